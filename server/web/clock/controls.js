// Playing a clock. Its buttons and taps all work by changing fields, so the address keeps up.
/** @import { Int, Params, Tab } from '../types.js' */
/** @import { Board } from './board.js' */
import { ask } from '../common/api.js';
import { find } from '../common/dom.js';
import { asPlayed, asTyped, nameOf, openSeats } from './board.js';
import { digitsToRestore, wasAfter } from './change.js';
import { spacedOut } from './field.js';

/** No clock of these sizes has exactly one solution. */
const NEVER_UNIQUE = ['5', '7'];
const NO_PICKS = { played: '', start: '', hint: '' };

/**
 * @param {Params} wanted `n`, and perhaps `seed` and `unique`
 * @param {AbortSignal} signal
 */
export async function askForClock(wanted, signal) {
  /** @type {{ answer: { values: Int[] } }} */
  const { answer } = await ask('generate/clock', wanted, signal);
  return asTyped(answer.values);
}

/**
 * @param {Tab} tab
 * @param {() => void} onDeal
 */
function connectDealer({ root, edit, run }, onDeal) {
  const size = find(root, '.deal-size', HTMLSelectElement);
  const unique = find(root, '.deal-unique', HTMLInputElement);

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
      edit({ values: await askForClock(wanted, signal), unknown: '', view: 'play' });
    });
  });
}

/**
 * What tells one clock from another.
 * @param {Params} params
 */
function clockIn({ values = '', unknown, base }) {
  return JSON.stringify([spacedOut(values), unknown, base]);
}

/** @param {Tab} tab */
export function createControls(tab) {
  const { root, edit } = tab;
  const notice = find(root, '.notice');
  /** @type {{ board: Board, params: Params } | undefined} */
  let shown;

  /** The board on show, unless the fields have moved on to another clock. */
  function currentBoard() {
    return shown && clockIn(shown.params) === clockIn(tab.params) ? shown.board : undefined;
  }

  /**
   * @param {Board} board
   * @param {number[]} played
   */
  function play(board, played) {
    // A quick second tap comes before the reply to the first.
    if (shown) shown.board = { ...board, played };
    const was = wasAfter(played.length, tab.params.was);
    edit({ ...NO_PICKS, played: asPlayed(board, played), was });
  }

  /** Takes back the last pick or change of digits, or else picks that the API refused. */
  function undo() {
    const board = currentBoard();
    if (!board) return;
    const { played, start, was } = tab.params;
    const refused = (played || start) && board.played.length === 0;
    const values = digitsToRestore(board, was);
    if (values && !refused) edit({ values, played: asPlayed(board, board.played) });
    else play(board, board.played.slice(0, -1));
  }

  /** @type {Record<string, () => void>} */
  const actions = {
    undo,
    restart() {
      const board = currentBoard();
      if (board) play(board, []);
      else edit(NO_PICKS);
    },
    'ask-hint': () => edit({ hint: 'true' }, { replace: true }),
    reveal: () => edit({ view: tab.params.view === 'play' ? '' : 'play' }, { replace: true }),
  };
  for (const [name, action] of Object.entries(actions)) {
    const control = find(root, `.${name}`);
    control.addEventListener('click', () => control.ariaDisabled === 'true' || action());
  }
  connectDealer(tab, () => (shown = undefined));

  /** @param {Params} params */
  function showButtons({ played, start, was, view }) {
    find(root, '.reveal').textContent = view === 'play' ? 'Show solution' : 'Hide solution';
    find(root, '.undo').ariaDisabled = `${!played && !start && !was}`;
    find(root, '.restart').ariaDisabled = `${!played && !start}`;
  }

  return {
    showButtons,

    /** @param {number} index */
    pick(index) {
      const board = currentBoard();
      if (!board || index === board.played.at(-1)) return; // The second half of a double tap.
      if (openSeats(board).includes(index)) return play(board, [...board.played, index]);
      const why = board.played.includes(index) ? 'is already cleared' : 'is not under a hand';
      notice.textContent = `Not that one: ${nameOf(board, index)} ${why}.`;
    },

    /**
     * @param {Board} board
     * @param {Params} params that it answers
     * @param {string} remark what to say under the buttons
     */
    update(board, params, remark) {
      shown = { board, params };
      notice.textContent = remark;
    },
  };
}
