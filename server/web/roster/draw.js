// A fair draw. It is the tab's own game with a `seed`, by which the API seats the people at random.
/** @import { Tab } from '../types.js' */
/** @import { Roll, Winner } from './people.js' */
import { find, html } from '../common/dom.js';
import { blanks } from '../common/params.js';
import { MOST_SEATS_DRAWN } from '../drawing/seats.js';
import { peopleNamed, playersIn, stateOfRoll } from './people.js';
import { allowPresenting } from './present.js';
import { seatFields } from './seating.js';

const OFF = /^(false|no|off|0)$/i;

/** Below 2^53, like the seeds that rondo draws, so that any program holds it exactly. */
const newSeed = () => `${crypto.getRandomValues(new BigUint64Array(1))[0] >> 11n}`;

/**
 * @param {Roll} roll
 * @param {string[]} names of those who have won, of whom some may be namesakes
 * @param {string} seed
 * @returns {Winner[]}
 */
function winnersNamed(roll, names, seed) {
  const players = playersIn(roll);
  const keys = peopleNamed(players.map(({ name }) => name)).map(({ key }) => key);
  const byKey = new Map(keys.map((key, index) => [key, players[index]]));
  return peopleNamed(names).map(({ name, key }) => ({ name, key, ...byKey.get(key), seed }));
}

/** @type {(winner: Winner, kind: string) => HTMLElement} */
function itemFor({ name, seed }, kind) {
  const proof = html('small', { class: 'hint' }, ` seed ${seed}`);
  return html('li', { class: kind }, html('strong', {}, html('bdi', {}, name)), proof);
}

/** @param {Tab} tab */
export function createDraw(tab) {
  const root = find(tab.root, '.draw');
  const stopPresenting = allowPresenting(tab.root);
  /** @type {{ all?: Roll, rest?: Roll }} Whom each button would draw from, if it can be used. */
  let rolls = {};
  /** The last draw that was made here, and whether it has yet to be played. */
  let made = { seed: '', isDue: false };

  /** @param {Roll} [roll] */
  function draw(roll) {
    if (!roll) return;
    made = { seed: newSeed(), isDue: true };
    const view = playersIn(roll).length <= MOST_SEATS_DRAWN ? 'play' : '';
    // A count that begins at a given person would decide that person's fate.
    const cleared = blanks([...seatFields(tab.root), 'at_turn']);
    tab.edit({ ...cleared, ...stateOfRoll(roll), seed: made.seed, view });
  }
  find(root, '.afresh').addEventListener('click', () => draw(rolls.all));
  find(root, '.again').addEventListener('click', () => draw(rolls.rest));

  return {
    /** A link may ask for a draw and have no seed, but every request must get the same seating. */
    prepare() {
      const { shuffle, seed } = tab.params;
      if (shuffle) tab.note({ shuffle: '', seed: seed ?? (OFF.test(shuffle) ? '' : newSeed()) });
    },

    /**
     * @param {Roll} roll
     * @param {string[] | undefined} names of those who win the game on show
     * @param {AbortSignal} signal
     */
    showWinners(roll, names, signal) {
      const { seed, view } = tab.params;
      const isNew = seed && names && roll.won.at(-1)?.seed !== seed;
      const latest = isNew ? winnersNamed(roll, names, seed) : [];
      const isPlaying = latest.length > 0 && view === 'play';
      const rest = { ...roll, won: [...roll.won, ...latest], seed: undefined };
      if (latest.length > 0 && !isPlaying && seed === made.seed) {
        // A draw that has been seen goes on record, where no later change of rule can alter it.
        return tab.edit({ won: stateOfRoll(rest).won }, { replace: true });
      }

      const areEnough = playersIn(rest).length >= (names?.length || Infinity);
      const canGoOn = rest.won.length > 0 && areEnough && !isPlaying;
      rolls = { all: { ...rest, won: [] }, rest: canGoOn ? rest : undefined };
      signal.addEventListener('abort', () => (rolls = {}));

      if (!names) stopPresenting();
      root.hidden = !names;
      root.classList.toggle('begun', rest.won.length > 0);
      find(root, '.again').ariaDisabled = `${!canGoOn}`;
      find(root, 'p').textContent = seed ? `Seated at random, by seed ${seed}.` : '';
      find(root, '.winners').replaceChildren(
        ...roll.won.map((winner) => itemFor(winner, 'on-record')),
        ...latest.map((winner) => itemFor(winner, 'latest')),
      );
      if (isPlaying && made.isDue && seed === made.seed) find(tab.root, '.play').click();
      made.isDue = false;
    },
  };
}
