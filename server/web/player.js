// Play, pause, step, scrub and speed, over positions 0 (nothing yet) to the number of turns.
import { find } from './dom.js';

const TURN_MS = 700;
/** The share of a turn that is spent moving. */
const MOVING = 0.7;

/**
 * @callback Draw
 * @param {number} position
 * @param {number} duration how long getting there may take, in milliseconds
 * @returns {string} what has just happened, for a screen reader
 */

/** @param {HTMLElement} root */
export function createPlayer(root) {
  const play = find(root, '.play');
  const scrubber = find(root, '.scrubber', HTMLInputElement);
  const speed = find(root, '.speed', HTMLSelectElement);
  const narration = find(root, '.narration');
  const turnMs = () => TURN_MS / Number(speed.value);
  const atEnd = () => scrubber.value === scrubber.max;
  /** @type {Draw} */
  let draw = () => '';
  let timer = 0;

  /** @param {number} position */
  function seek(position, duration = 0) {
    scrubber.valueAsNumber = position;
    scrubber.ariaValueText = draw(scrubber.valueAsNumber, duration);
  }

  function pause() {
    clearTimeout(timer);
    timer = 0;
    play.ariaLabel = 'Play';
  }

  function advance() {
    seek(scrubber.valueAsNumber + 1, turnMs() * MOVING);
    if (atEnd()) pause();
    else timer = setTimeout(advance, turnMs());
  }

  function start() {
    if (atEnd()) seek(0);
    play.ariaLabel = 'Pause';
    timer = setTimeout(advance, turnMs() / 2);
  }

  /** @param {1 | -1} change */
  function step(change) {
    pause();
    seek(scrubber.valueAsNumber + change, change > 0 && !atEnd() ? turnMs() * MOVING : 0);
    narration.textContent = scrubber.ariaValueText;
  }

  play.addEventListener('click', () => (timer ? pause() : start()));
  find(root, '.back').addEventListener('click', () => step(-1));
  find(root, '.forward').addEventListener('click', () => step(1));
  scrubber.addEventListener('input', () => {
    pause();
    seek(scrubber.valueAsNumber);
  });

  return {
    /**
     * @param {{ turns: number, position?: number, draw: Draw }} film opens at its end by default
     * @param {AbortSignal} signal stops it
     */
    load(film, signal) {
      pause();
      signal.addEventListener('abort', pause);
      draw = film.draw;
      scrubber.max = `${film.turns}`;
      seek(film.position ?? film.turns);
    },
  };
}
