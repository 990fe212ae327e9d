// Play, pause, step, scrub and speed. A position is the number of a page's turns that have been
// played. Playback runs on from page to page, and the link keeps its place as `turn`.
/** @import { Tab } from '../types.js' */
/** @import { Child } from './dom.js' */
/** @import { Page } from './pager.js' */
import { find, html } from './dom.js';
import { pageEndingAt } from './pager.js';
import { follow } from './table.js';

const TURN_MS = 700;
/** The share of a turn that is spent moving. */
const MOVING = 0.7;
/** Up to this speed, a film may count aloud before each turn, at so long a beat. */
const [FASTEST_ALOUD, BEAT_MS] = [1, 350];
/** A draw is played within this time, and a count in it is hurried to no shorter a beat. */
const [DRAW_MS, SHORTEST_BEAT_MS] = [28_000, 100];
/** Nobody would watch a longer game from its start, so Play repeats only its last page. */
const LONGEST_REPLAY = 10_000n;

/**
 * @typedef {[Child, Child, Child]} Caption The lines under or inside a drawing; the second is large.
 *
 * @typedef {object} Film
 * @property {Page<unknown>} page
 * @property {HTMLElement[]} cells where each of the page's turns stands in the table
 * @property {(position: number, duration: number) => Caption} draw may move for `duration` ms
 * @property {(position: number) => (() => Caption)[]} [beatsAfter] each draws a moment of the
 *   count that leads to the next position
 */

/**
 * The turn that a link names, if it names one.
 * @param {string} [text]
 */
export function turnIn(text = '') {
  return /^\d+$/.test(text) ? BigInt(text) : undefined;
}

/** @param {Tab} tab */
export function createPlayer(tab) {
  const { root, edit, note } = tab;
  const play = find(root, '.play');
  const scrubber = find(root, '.scrubber', HTMLInputElement);
  const speed = find(root, '.speed', HTMLSelectElement);
  const caption = find(root, '.caption');
  const figure = find(root, '.figure');
  const frame = find(root, '.frame');
  const narration = find(root, '.narration');
  /** @type {Film | undefined} Unset while the next one is fetched. */
  let film;
  /** The turn on show, and the one that a link without `turn` shows. */
  let [turn, openingTurn] = [0n, 0n];
  /** @type {bigint | undefined} Playback goes on if the next film opens at this turn. */
  let resumeAt;
  let timer = 0;
  /** Runs out when the next beat of a count is due, or a hidden answer that has been played to. */
  let beatTimer = 0;

  /** @type {(page: Page<unknown>) => boolean} */
  const isDraw = ({ total, size }) => Boolean(tab.params.seed) && total <= size;

  /** @param {Caption} lines */
  function showCaption(lines) {
    caption.replaceChildren(...lines.map((line) => html('span', {}, line)));
  }

  /**
   * @param {Film} film
   * @param {bigint} wanted
   */
  function draw({ page, cells, draw }, wanted, duration = 0) {
    const position = Math.max(0, Math.min(Number(wanted - page.offset), cells.length));
    turn = page.offset + BigInt(position);
    scrubber.valueAsNumber = position;
    clearTimeout(beatTimer);
    figure.classList.remove('counting');
    showCaption(draw(position, duration));
    scrubber.ariaValueText = [...caption.children].map((line) => line.textContent).join(' ');
    follow(frame, cells, position);
    if (position > 0 && turn === page.total && tab.params.view === 'play') {
      beatTimer = setTimeout(() => edit({ view: '' }, { replace: true }), duration);
    }
  }

  /** @param {bigint} wanted a turn, on this page or another */
  function seek(wanted, duration = 0) {
    if (!film || wanted < 0n || wanted > film.page.total) return;
    const { offset, end, size } = film.page;
    if (offset <= wanted && wanted <= end) {
      draw(film, wanted, duration);
      note({ turn: turn === openingTurn ? '' : `${turn}` });
      return;
    }
    let otherPage = end;
    if (wanted < offset) otherPage = wanted === 0n ? 0n : pageEndingAt(offset, size);
    resumeAt = timer ? wanted : undefined;
    edit({ offset: `${otherPage}`, turn: `${wanted}` }, { replace: true });
  }

  /** Shows the turn whose count is being drawn, if there is one. */
  function endCount() {
    if (film && figure.classList.contains('counting')) draw(film, turn);
  }

  /**
   * Plays a turn. It is at once the turn on show, in the table and the link, and only the drawing
   * lags behind for the count. So whatever the user does next may cut the count short.
   * @param {ReturnType<typeof planTurn>} plan
   */
  function advance({ beats, beatMs, turnMs }) {
    seek(turn + 1n, beats.length > 0 ? 0 : turnMs * MOVING);
    /** @param {number} index */
    function showBeat(index) {
      if (index === beats.length) return endCount();
      figure.classList.add('counting');
      showCaption(beats[index]());
      clearTimeout(beatTimer);
      beatTimer = setTimeout(() => showBeat(index + 1), beatMs);
    }
    showBeat(0);
  }

  /** The next turn's count and pace. With no time to follow the count, it is left out. */
  function planTurn(mostMs = Infinity) {
    const rate = Number(speed.value);
    const beats =
      (rate <= FASTEST_ALOUD && film?.beatsAfter?.(Number(turn - film.page.offset))) || [];
    const scale = Math.min(1, mostMs / (beats.length * BEAT_MS + TURN_MS));
    if (BEAT_MS * scale < SHORTEST_BEAT_MS) {
      return { beats: [], beatMs: 0, turnMs: Math.min(TURN_MS, mostMs) / rate };
    }
    return { beats, beatMs: (BEAT_MS * scale) / rate, turnMs: (TURN_MS * scale) / rate };
  }

  /**
   * A draw starts fast and slows towards its end: with r turns to go, a turn gets 1/r of a share.
   * Those fractions add up to at most 1 + ln(turns).
   */
  function timeForTurn() {
    if (!film || !isDraw(film.page)) return Infinity;
    const { total } = film.page;
    return DRAW_MS / (1 + Math.log(Number(total))) / Number(total - turn);
  }

  function pause() {
    clearTimeout(timer);
    timer = 0;
    play.ariaLabel = 'Play';
  }

  /** @param {number} delay before the next turn, in milliseconds */
  function playAfter(delay) {
    play.ariaLabel = 'Pause';
    timer = setTimeout(() => {
      const plan = planTurn(timeForTurn());
      playAfter(plan.beats.length * plan.beatMs + plan.turnMs);
      advance(plan);
      if (turn === film?.page.total) pause();
    }, delay);
  }

  function start() {
    if (!film) return;
    const { offset, end, total } = film.page;
    playAfter(planTurn().turnMs / 2);
    if (turn >= total && total <= LONGEST_REPLAY) seek(0n);
    else if (turn === end) seek(offset);
  }

  /** @param {1n | -1n} change */
  function step(change) {
    pause();
    if (change > 0n) advance(planTurn());
    else seek(turn - 1n);
    narration.textContent = scrubber.ariaValueText;
  }

  // The frame gets its final size only once the trace is shown.
  new ResizeObserver(() => {
    if (film) follow(frame, film.cells, Number(turn - film.page.offset));
  }).observe(frame);

  play.addEventListener('click', () => {
    endCount();
    if (timer) pause();
    else start();
  });
  find(root, '.back').addEventListener('click', () => step(-1n));
  find(root, '.forward').addEventListener('click', () => step(1n));
  scrubber.addEventListener('input', () => {
    pause();
    if (film) seek(film.page.offset + BigInt(scrubber.value));
  });

  return {
    /**
     * @param {Film} next
     * @param {{ turn?: string, opensAt?: bigint }} where `opensAt` holds if the link has no `turn`
     * @param {AbortSignal} signal stops it
     */
    load(next, where, signal) {
      signal.addEventListener('abort', () => {
        pause();
        endCount();
        clearTimeout(beatTimer);
        film = undefined;
      });
      film = next;
      openingTurn = where.opensAt ?? film.page.end;
      scrubber.max = `${film.cells.length}`;
      draw(film, turnIn(where.turn) ?? openingTurn);
      if (turn === resumeAt && turn < film.page.total) playAfter(planTurn().turnMs);
      resumeAt = undefined;
    },
  };
}
