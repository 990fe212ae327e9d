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
const itemFor = ({ name, seed }, kind) =>
  html('li', { class: kind }, html('bdi', {}, name), ' ', html('small', {}, `seed ${seed}`));

/**
 * @param {Tab} tab
 * @param {() => Roll} rollNow
 */
export function createDraw(tab, rollNow) {
  const root = find(tab.root, '.draw');
  const again = find(root, '.again');
  /** @type {Roll | undefined} For the next draw. Unset unless that can be made. */
  let rest;
  /** The draw that is to be played once it is on show. */
  let dueSeed = '';
  const stopPresenting = allowPresenting(tab.root);

  /** @param {Roll} roll */
  function draw(roll) {
    dueSeed = newSeed();
    const view = playersIn(roll).length <= MOST_SEATS_DRAWN ? 'play' : '';
    // A count that begins at a given person would decide that person's fate.
    const cleared = blanks([...seatFields(tab.root), 'at_turn']);
    tab.edit({ ...cleared, ...stateOfRoll(roll), seed: dueSeed, view });
  }
  find(root, '.afresh').addEventListener('click', () => draw({ ...rollNow(), won: [] }));
  again.addEventListener('click', () => rest && draw(rest));

  return {
    /** A link may ask for a draw and have no seed, but every request must get the same seating. */
    prepare() {
      const { shuffle, seed } = tab.params;
      if (shuffle) tab.note({ shuffle: '', seed: seed ?? (OFF.test(shuffle) ? '' : newSeed()) });
    },

    /**
     * @param {string[] | undefined} names of those who win the game on show
     * @param {AbortSignal} signal
     */
    showWinners(names, signal) {
      signal.addEventListener('abort', () => (rest = undefined));
      const [roll, { seed, view }] = [rollNow(), tab.params];
      const latest = seed && names ? winnersNamed(roll, names, seed) : [];
      const next = { ...roll, won: [...roll.won, ...latest] };
      const isPlaying = latest.length > 0 && view === 'play';
      const areEnough = playersIn(next).length >= (names?.length || Infinity);
      rest = next.won.length > 0 && areEnough && !isPlaying ? next : undefined;

      if (!names) stopPresenting();
      root.hidden = !names;
      root.classList.toggle('begun', next.won.length > 0);
      again.ariaDisabled = `${!rest}`;
      find(root, '.hint').textContent = seed ? `Seated at random, by seed ${seed}.` : '';
      find(root, '.winners').replaceChildren(
        ...roll.won.map((winner) => itemFor(winner, 'earlier')),
        ...latest.map((winner) => itemFor(winner, 'latest')),
      );
      if (isPlaying && seed === dueSeed) find(tab.root, '.play').click();
      dueSeed = '';
    },
  };
}
