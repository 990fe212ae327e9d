// Playing a clock. Its buttons and taps all work by changing fields, so the address keeps up.
/** @import { Int, Params, Tab } from '../types.js' */
/** @import { Child } from '../common/dom.js' */
/** @import { Board } from './board.js' */
/** @import { Repairs } from './choices.js' */
import { find, html } from '../common/dom.js';
import { counted, joined } from '../common/words.js';
import { askForClock } from './ask.js';
import {
  asPlayed,
  asTyped,
  givenValues,
  legalPicks,
  nameOf,
  openSeats,
  LARGEST_IN_GAME,
  SMALLEST_IN_GAME,
} from './board.js';
import { offerRepairs } from './choices.js';
import { spacedOut } from './field.js';

/** @typedef {{ board: Board, params: Params, repairs?: Repairs }} OnShow `params` led to it. */
/** @typedef {(board: Board, values: Int[]) => string} KeepPicks gives the new `played`. */

/** No clock of these sizes has exactly one solution. */
const NEVER_UNIQUE = ['5', '7'];
const USUAL_SIZE = 8;
const NO_PICKS = { played: '', start: '', hint: '' };

/**
 * @param {Tab} tab
 * @param {() => void} onDeal
 */
function connectDealer({ root, edit, run }, onDeal) {
  const size = find(root, '.deal-size', HTMLSelectElement);
  const unique = find(root, '.deal-unique', HTMLInputElement);

  for (let n = SMALLEST_IN_GAME; n <= LARGEST_IN_GAME; n++) {
    size.add(new Option(`${n} seats`, `${n}`, false, n === USUAL_SIZE));
  }

  function followSize() {
    unique.disabled = NEVER_UNIQUE.includes(size.value);
    find(root, '.never-unique').hidden = !unique.disabled;
  }
  size.addEventListener('change', followSize);
  followSize();

  // The game on show stays in the fields until its successor has come.
  find(root, '.deal').addEventListener('click', () => {
    const wanted = { n: size.value, unique: `${unique.checked && !unique.disabled}` };
    onDeal();
    run(async (signal) => {
      edit({ values: await askForClock(wanted, signal), view: 'play' });
      find(root, '[name=values]').scrollIntoView({ block: 'nearest' });
    });
  });
}

/**
 * What tells one game from another.
 * @param {Params} params
 */
function gameIn({ values = '', base, played, start }) {
  return JSON.stringify([spacedOut(values), base, played, start]);
}

/**
 * @param {Board} board
 * @param {Int[]} values that take the place of its own
 * @param {number} dropped how many picks they forbid
 */
function describeChange(board, values, dropped) {
  const given = { ...board, values: givenValues(board) };
  const changes = values.flatMap((value, index) =>
    value === given.values[index] ? [] : [`${nameOf(given, index)} to ${value}`],
  );
  const loss = dropped > 0 ? `, which rules out the last ${counted(dropped, 'pick')}` : '';
  return changes.length > 0 ? `Changed ${joined(changes)}${loss}. Undo takes it back.` : '';
}

/** @param {Tab} tab */
export function createControls(tab) {
  const { root, edit } = tab;
  const notice = find(root, '.notice');
  /** @type {OnShow | undefined} */
  let shown;
  /** What the last change did, to be said along with its answer. */
  let news = '';
  /** What is said of the board on show, such as a hint. It stays while taps come and go. */
  let standing = '';

  /** The board on show, unless the fields have moved on to another game. */
  function currentBoard() {
    return shown && gameIn(shown.params) === gameIn(tab.params) ? shown.board : undefined;
  }

  /** @param {Child[]} words */
  function say(...words) {
    notice.replaceChildren(
      words[0] ? html('span', { class: 'about-tap' }, ...words) : '',
      standing,
    );
  }

  /** @type {KeepPicks} Keeps the picks that new values allow, and says what has changed. */
  function keepPicks(board, values) {
    const kept = legalPicks(values, board.played);
    news = describeChange(board, values, board.played.length - kept.length);
    return asPlayed(board, kept);
  }

  /** @param {Int[]} values */
  function mend(values) {
    const board = currentBoard();
    if (board) edit({ values: asTyped(values), played: keepPicks(board, values) });
  }

  /**
   * Plays a seat. On an impossible clock, it mends a seat that may be the typo.
   * @param {number} index
   */
  function tap(index) {
    const board = currentBoard();
    if (!shown || !board) return;
    const [name, repairs] = [nameOf(board, index), shown.repairs?.get(index)];
    if (repairs?.length === 1) return mend(board.values.with(index, repairs[0]));
    if (repairs) return say(`Change ${name} to `, offerRepairs(board, index, repairs, mend));
    if (shown.repairs) return say(`No change to ${name} mends the clock.`);
    if (index === board.played.at(-1)) return; // The second half of a double tap.
    if (board.played.includes(index)) return say(`Not that one: ${name} is already cleared.`);
    if (!openSeats(board).includes(index)) return say(`Not that one: ${name} is not under a hand.`);
    const played = [...board.played, index];
    edit({ ...NO_PICKS, played: asPlayed(board, played) });
    // A quick second tap comes before the reply to the first.
    shown = { board: { ...board, played }, params: tab.params };
  }

  /** @type {Record<string, () => void>} */
  const actions = {
    restart: () => edit(NO_PICKS),
    'ask-hint': () => edit({ hint: 'true' }, { replace: true }),
    reveal: () => edit({ view: tab.params.view === 'play' ? '' : 'play' }, { replace: true }),
  };
  for (const [name, action] of Object.entries(actions)) {
    const control = find(root, `.${name}`);
    control.addEventListener('click', () => control.ariaDisabled === 'true' || action());
  }
  connectDealer(tab, () => (shown = undefined));

  return {
    currentBoard,
    keepPicks,
    mend,
    tap,
    showTheWay: () => edit({ ...NO_PICKS, view: '' }),

    /** @param {Params} params */
    showButtons({ played, start, view }) {
      find(root, '.reveal').textContent = view === 'play' ? 'Show solution' : 'Hide solution';
      find(root, '.restart').ariaDisabled = `${!played && !start}`;
    },

    /**
     * @param {OnShow} next
     * @param {string} [remark]
     */
    update(next, remark = '') {
      shown = next;
      standing = remark;
      say(news);
      news = '';
    },
  };
}
