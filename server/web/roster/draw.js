// A fair draw. It is the tab's own game with a `seed`, by which the API seats the people at random.
/** @import { Params, Tab } from '../types.js' */
/** @import { Roll, Winner } from './people.js' */
import { find, html } from '../common/dom.js';
import { blanks, questionOf, without } from '../common/params.js';
import { peopleNamed, playersIn, stateOfRoll } from './people.js';
import { allowPresenting } from './present.js';
import { seatFields } from './seating.js';

/** These change neither who plays nor who wins. */
const HARMLESS = ['won', 'base', 'of_seat', 'at_turn'];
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

/** @param {Winner} winner */
function itemFor({ name, seed }) {
  const proof = html('small', { class: 'hint' }, ` seed ${seed}`);
  return html('li', {}, html('strong', {}, html('bdi', {}, name)), proof);
}

/** @param {Tab} tab */
export function createDraw(tab) {
  const root = find(tab.root, '.draw');
  const stopPresenting = allowPresenting(tab.root);
  /** @type {{ all?: Roll, rest?: Roll }} Whom each button would draw from, if it can be used. */
  let rolls = {};
  /** The draw that was last on show, and one that is to be played once it is. */
  let [shownSeed, dueSeed] = ['', ''];

  /** @param {Roll} [roll] */
  function draw(roll) {
    if (!roll) return;
    dueSeed = newSeed();
    // A count that begins at a given person would decide that person's fate.
    const cleared = blanks([...seatFields(tab.root), 'at_turn']);
    tab.edit({ ...cleared, ...stateOfRoll(roll), seed: dueSeed, view: 'play' });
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
     * With other people or another rule, a seed would name a winner whom nobody has drawn. So such
     * a change makes the next draw, which is hidden until it is played.
     * @param {Params} changes
     * @returns {Params}
     */
    followUp(changes) {
      const { seed } = tab.params;
      const seats = seed && 'names' in changes ? blanks(seatFields(tab.root)) : {};
      const ends = changes.seed === '' || changes.names?.trim() === '' || changes.k_by_seat;
      if (seed && ends) return { ...seats, seed: '', view: '', won: '' };
      if ('seed' in changes) return { won: '' };
      const isPosed = Object.keys(without(questionOf(changes), HARMLESS)).length > 0;
      return seed && seed === shownSeed && isPosed
        ? { ...seats, seed: newSeed(), view: 'play' }
        : seats;
    },

    /**
     * @param {Roll} roll
     * @param {string[] | undefined} names of those who win the game on show
     * @param {AbortSignal} signal
     */
    showWinners(roll, names, signal) {
      const { seed = '', view, turn = '', offset = '' } = tab.params;
      const [isDue, isHidden] = [seed && seed === dueSeed, view === 'play'];
      const hasNoTurns = playersIn(roll).length === names?.length;
      if (isDue && isHidden && (hasNoTurns || tab.root.matches('.undrawn'))) {
        return tab.edit({ view: '' }, { replace: true });
      }
      if (seed && names?.length && !isHidden && roll.won.at(-1)?.seed !== seed) {
        // A draw that has been seen goes on record, where no later change can alter it.
        const { won } = stateOfRoll({
          ...roll,
          won: [...roll.won, ...winnersNamed(roll, names, seed)],
        });
        return tab.edit({ won, turn, offset }, { replace: true });
      }

      const rest = { ...roll, seed: undefined };
      const canGoOn = roll.won.length > 0 && playersIn(rest).length >= (names?.length || Infinity);
      rolls = { all: { ...rest, won: [] }, rest: canGoOn ? rest : undefined };
      signal.addEventListener('abort', () => (rolls = {}));

      if (!names) stopPresenting();
      root.hidden = !names;
      root.classList.toggle('begun', Boolean(seed));
      find(root, '.again').ariaDisabled = `${!canGoOn}`;
      find(root, 'p').textContent = seed && `Seated at random, by seed ${seed}.`;
      find(root, '.winners').replaceChildren(...roll.won.map(itemFor));
      [shownSeed, dueSeed] = [names ? seed : '', ''];
      if (isDue && isHidden) find(tab.root, '.play').click();
    },
  };
}
