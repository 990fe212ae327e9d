// The clock puzzle: solved as its digits are typed, and played by tapping.
/** @import { ClockReply, ClockRow, Edit, Int, Params, Puzzle } from './types.js' */
/** @import { Board } from './clock-board.js' */
import { showAnswer } from './answer.js';
import { ask } from './api.js';
import { boardOf, nameOf, openSeats } from './clock-board.js';
import { drawFace } from './clock-face.js';
import { factsOf, headlineOf, listMoves, listRepairs } from './clock-words.js';
import { find } from './dom.js';
import { createPager } from './pager.js';
import { only, questionOf } from './params.js';
import { createRing } from './ring.js';
import { seatCell, showRows, TABLE_ROWS } from './table.js';

const path = 'solve/clock';
const MOST_SEATS_DRAWN = 60;
const NEW_GAME = { played: '', start: '', hint: '', offset: '' };
const DEALING = ['n', 'seed', 'unique'];

/** @type {Record<string, (row: ClockRow) => Node | string>} */
const COLUMNS = {
  Move: (row) => row.turn,
  Seat: seatCell,
  Value: (row) => row.value,
  Hand: (row) => row.hand ?? '',
};

/**
 * Values as one would type them.
 * @param {Int[]} values
 */
function typed(values) {
  return values.join(values.every((value) => value.length === 1) ? '' : ',');
}

/**
 * Swaps a request for a new clock for the clock itself, so that the link stays this one's.
 * @param {Params} params
 * @param {Edit} edit
 * @param {AbortSignal} signal
 */
async function deal(params, edit, signal) {
  /** @type {{ answer: { values: Int[] } }} */
  const { answer } = await ask('generate/clock', only(params, DEALING), signal);
  edit({ values: typed(answer.values), n: '', seed: '', unique: '' }, { replace: true });
}

/**
 * The buttons and the taps, which all work by changing fields.
 * @param {HTMLElement} root
 * @param {Edit} edit
 */
function createControls(root, edit) {
  const reveal = find(root, '.reveal');
  /** @type {Board | undefined} */
  let board;

  /** @param {number[]} played */
  function play(played) {
    if (!board) return;
    const { base } = board;
    board = { ...board, played }; // A quick second tap comes before the reply to the first.
    edit({ ...NEW_GAME, played: played.map((index) => index + base).join(',') });
  }

  /** @type {Record<string, () => void>} */
  const actions = {
    undo: () => board?.played.length && play(board.played.slice(0, -1)),
    restart: () => board?.played.length && play([]),
    'ask-hint': () => edit({ hint: 'true' }, { replace: true }),
    reveal: () => edit({ view: board?.playing ? '' : 'play' }, { replace: true }),
    deal() {
      const n = find(root, '.deal-size', HTMLSelectElement).value;
      const unique = find(root, '.deal-unique', HTMLInputElement).checked ? 'true' : '';
      edit({ ...NEW_GAME, values: '', n, unique, view: 'play' });
    },
  };
  for (const [name, action] of Object.entries(actions)) {
    find(root, `.${name}`).addEventListener('click', action);
  }

  return {
    /** @param {number} index */
    pick(index) {
      if (!board || root.classList.contains('stale')) return;
      if (openSeats(board).includes(index)) return play([...board.played, index]);
      const why = board.played.includes(index) ? 'is already cleared' : 'is not under a hand';
      find(root, '.refusal').textContent = `Not that one: ${nameOf(board, index)} ${why}.`;
    },

    /** @param {Board} shown */
    update(shown) {
      board = shown;
      find(root, '.refusal').textContent = '';
      reveal.textContent = board.playing ? 'Show solution' : 'Hide solution';
      for (const name of ['.undo', '.restart']) {
        find(root, name).ariaDisabled = `${board.played.length === 0}`;
      }
    },
  };
}

/** @type {Puzzle['mount']} */
function mount(root, edit) {
  const aside = find(root, '.beside');
  const controls = createControls(root, edit);
  const ring = createRing(find(root, '.ring', SVGSVGElement), controls.pick);
  const pager = createPager(root, edit);

  // Enter puts a phone's keypad away; the field takes line breaks only so that a paste stays whole.
  const field = find(root, '[name=values]');
  field.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    aside.focus({ preventScroll: true });
  });

  /**
   * @param {Board} board
   * @param {AbortSignal} signal
   */
  async function offerRepairs(board, signal) {
    const question = { values: typed(board.values), base: `${board.base}`, repairs: 'true' };
    /** @type {ClockReply} */
    const { answer } = await ask(path, question, signal);
    /** @param {Int[]} values */
    const mend = (values) => {
      aside.focus({ preventScroll: true }); // The button is about to go.
      edit({ ...NEW_GAME, values: typed(values) });
    };
    aside.replaceChildren(...listRepairs(board, answer.repairs ?? [], mend));
  }

  return async (params, signal) => {
    if (!params.values && params.n) return deal(params, edit, signal);
    root.classList.toggle('blank', !params.values);
    if (!params.values) {
      root.classList.remove('undrawn');
      return showAnswer(root, { headline: ['Type the digits, or deal a clock'] });
    }
    /** @type {ClockReply} */
    const reply = await ask(path, questionOf(params), signal);
    const drawn = reply.input.values.length <= MOST_SEATS_DRAWN;
    const board = boardOf(reply, drawn && params.view === 'play');
    showAnswer(root, {
      ...reply,
      headline: headlineOf(board),
      facts: factsOf(board, reply.answer),
    });
    root.classList.toggle('undrawn', !drawn);
    controls.update(board);
    if (!drawn) {
      showRows(find(root, '.frame'), await pager.rows(path, params, TABLE_ROWS, signal), COLUMNS);
      return;
    }
    drawFace(ring, board);
    aside.replaceChildren(...(board.impossible ? [] : listMoves(board)));
    if (board.impossible) await offerRepairs(board, signal);
  };
}

/** @type {Puzzle} */
export const clock = { path, example: {}, mount };
