// The clock puzzle: solved as its digits are typed, and played by tapping.
/** @import { ClockReply, ClockRow, Params, Puzzle, Tab } from '../types.js' */
/** @import { Board } from './board.js' */
import { ask, Problem } from '../common/api.js';
import { find } from '../common/dom.js';
import { createPager } from '../common/pager.js';
import { only, questionOf, without } from '../common/params.js';
import { showRows, TABLE_ROWS } from '../common/table.js';
import { createRing } from '../drawing/ring.js';
import { boardOf, LARGEST_IN_GAME, placeOf, untouched } from './board.js';
import { describeChange } from './change.js';
import { askForClock, createControls } from './controls.js';
import { drawFace, drawRepairs, MOST_SEATS_DRAWN } from './face.js';
import { connectField } from './field.js';
import { offerFills } from './fills.js';
import { askRepairs, listRepairs, MOST_SEATS_REPAIRED } from './repairs.js';
import { sheetFor } from './sheet.js';
import { hintFor, listMoves, withPlaces, wordsFor, wordsSoFar } from './words.js';

const path = 'solve/clock';
const CLOCK = ['values', 'unknown', 'base'];
const DEALING = ['n', 'seed', 'unique'];
const PICKS = ['played', 'start'];

/**
 * The reply, and the `opening` that `boardOf` needs. If the picks are refused, both are about the
 * clock without them, so that it can still be drawn beside the refusal.
 * @param {Params} question
 * @param {AbortSignal} signal
 * @returns {Promise<{ reply: ClockReply, opening: ClockReply, refusal?: Problem }>}
 */
async function askAbout(question, signal) {
  try {
    /** @type {ClockReply} */
    const reply = await ask(path, question, signal);
    const narrowed = reply.answer.fills && PICKS.some((name) => question[name]);
    const opening = narrowed ? await ask(path, only(question, CLOCK), signal) : reply;
    return { reply, opening };
  } catch (error) {
    if (!(error instanceof Problem) || !PICKS.includes(error.parameter ?? '')) throw error;
    /** @type {ClockReply} */
    const reply = await ask(path, without(question, PICKS), signal);
    return { reply, opening: reply, refusal: error };
  }
}

/** @type {Puzzle['mount']} */
function mount(tab) {
  const { root, edit } = tab;
  const aside = find(root, '.beside');
  const field = connectField(tab, aside);
  const controls = createControls(tab);
  const ring = createRing(find(root, '.drawing', SVGSVGElement), controls.pick);
  /** @type {ReturnType<typeof createPager<ClockRow>>} */
  const pager = createPager(tab, path);

  /** @type {Tab['edit']} Takes a repair or a fill, whose button is about to go. */
  const take = (changes) => {
    aside.focus({ preventScroll: true });
    edit(changes);
  };

  /** @param {Board} board */
  function showMoves(board) {
    aside.replaceChildren(...(board.impossible ? [] : listMoves(board)));
    const current = aside.querySelector('[aria-current], .done:last-child');
    if (current instanceof HTMLElement)
      aside.scrollTop = current.offsetTop - aside.clientHeight / 2;
  }

  /**
   * The moves of a clock too large to draw, a page at a time.
   * @param {Board} board
   * @param {Params} params
   * @param {AbortSignal} signal
   */
  function showTable(board, params, signal) {
    aside.replaceChildren();
    if (board.playing) return undefined;
    return pager.open(signal, async () => {
      const page = await pager.fetchPage(params, TABLE_ROWS, signal);
      showRows(find(root, '.frame'), page.rows, {
        Move: (row) => row.turn,
        Place: (row) => placeOf(board, Number(row.seat) - board.base),
        Value: (row) => row.value,
        Hand: (row) => row.hand ?? '',
      });
      return page;
    });
  }

  /**
   * @param {Board} board
   * @param {AbortSignal} signal
   */
  async function showRepairs(board, signal) {
    const { length } = board.values;
    if (!board.impossible || board.unknown.length > 0 || length > MOST_SEATS_REPAIRED) return;
    const repairs = await askRepairs(board, signal);
    const singleOut = length <= MOST_SEATS_DRAWN ? drawRepairs(ring, repairs) : undefined;
    aside.replaceChildren(...listRepairs(board, repairs, take, singleOut));
    aside.scrollTop = 0;
  }

  /**
   * Holds back what is wrong with a clock until its field is left.
   * @param {Board} board
   * @param {Params} params
   */
  function showUnfinished(board, params) {
    const calm = board.impossible ? untouched(board) : board;
    tab.showAnswer(wordsSoFar(calm));
    controls.update(calm, params, '');
    drawFace(ring, calm);
    showMoves(calm);
  }

  /**
   * With no digits, a link may ask for a clock to be dealt. That clock then takes the request's
   * place, so that the link stays this clock's.
   * @param {Params} params
   * @param {AbortSignal} signal
   */
  async function showBlank(params, signal) {
    root.classList.remove('undrawn', 'large');
    ring.draw({ labels: [] });
    ring.overlay.replaceChildren();
    tab.showAnswer({ headline: ['Type the digits, or deal a clock'] });
    if (!params.n) return;
    const values = await askForClock(only(params, DEALING), signal);
    edit({ values, ...only(params, [...PICKS, 'hint', 'repairs']) }, { replace: true });
  }

  return async (params, signal, keystroke) => {
    field.fit();
    controls.showButtons(params);
    root.classList.toggle('blank', !params.values);
    if (!params.values) {
      await showBlank(params, signal);
      return undefined;
    }

    const typing = () => keystroke && document.activeElement === field.element;
    // The API refuses a dash until the next number follows it.
    const values = typing() ? params.values.replace(/(?<=\d)\s*-\s*$/, '') : params.values;
    const { reply, opening, refusal } = await askAbout({ ...questionOf(params), values }, signal);
    const { length } = reply.input.values;
    const drawn = length <= MOST_SEATS_DRAWN;
    const board = boardOf(reply, params.view === 'play', opening);
    root.classList.toggle('undrawn', !drawn);
    root.classList.toggle('large', length > LARGEST_IN_GAME);
    root.classList.toggle('playing', board.playing);
    if (typing()) field.fit();
    else field.spaceOut();
    const unfinished = typing() && length < LARGEST_IN_GAME && (board.impossible || reply.warnings);
    if (unfinished || values !== params.values) {
      field.element.addEventListener('blur', () => edit({}, { replace: true }), { signal });
    }
    if (unfinished) {
      showUnfinished(board, params);
      return undefined;
    }

    const { headline, facts } = wordsFor(board, reply.answer);
    const warnings = reply.warnings?.map((warning) => withPlaces(board, warning));
    const fills = offerFills(board, take);
    tab.showAnswer({ headline, facts: [...fills, ...facts] }, { ...reply, warnings });
    let remark = describeChange(board, params.was);
    if (refusal) remark = 'The picks under More options cannot be played, so none is shown.';
    if (reply.answer.next) remark = hintFor(board);
    controls.update(board, params, remark);
    if (drawn) {
      drawFace(ring, board);
      showMoves(board);
    }
    const page = drawn ? undefined : await showTable(board, params, signal);
    await showRepairs(board, signal);
    if (refusal) throw Object.assign(refusal, { message: withPlaces(board, refusal.message) });
    return { offset: page?.offset, sheet: () => sheetFor(opening) };
  };
}

/** @type {NonNullable<Puzzle['explain']>} */
function explain({ code, parameter }, { values = '', n }) {
  if (code !== 'invalid_parameter') return undefined;
  const [stray] = /[^\p{Nd}\s,;?[\]-]/u.exec(values) ?? [];
  if (parameter === 'values' && stray) {
    return `“${stray}” is not a digit. Type a digit for each seat, or ? for one that you cannot read.`;
  }
  if (parameter === 'unique') {
    return `No clock of ${n} seats has only one solution. Deal one of 6 seats, or of 8 or more.`;
  }
  return undefined;
}

/** @param {Params} params */
function fresh(params) {
  return { ...only(params, [...CLOCK, ...DEALING]), view: 'play' };
}

/** @type {Puzzle} */
export const clock = { path, example: {}, mount, explain, fresh };
