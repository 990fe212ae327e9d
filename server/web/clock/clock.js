// The clock puzzle: solved as its digits are typed, and played by tapping.
/** @import { ClockReply, ClockRow, Params, Puzzle } from '../types.js' */
/** @import { Board } from './board.js' */
import { button, find, html } from '../common/dom.js';
import { createPager } from '../common/pager.js';
import { only, questionOf } from '../common/params.js';
import { showRows, TABLE_ROWS } from '../common/table.js';
import { createRing } from '../drawing/ring.js';
import { askAbout, askForClock, askRepairs, CLOCK, losingTurn, PATH, PICKS } from './ask.js';
import {
  asTyped,
  boardOf,
  givenValues,
  isLost,
  LARGEST_IN_GAME,
  placeOf,
  SMALLEST_IN_GAME,
  untouched,
} from './board.js';
import { listRepairs, offerFills } from './choices.js';
import { createControls } from './controls.js';
import { drawFace, drawRepairs, MOST_SEATS_DRAWN } from './face.js';
import { connectField } from './field.js';
import { sheetFor } from './sheet.js';
import { hintFor, listMoves, lossOf, withPlaces, wordsFor, wordsSoFar } from './words.js';

const DEALING = ['n', 'seed', 'unique'];

/** @type {Puzzle['mount']} */
function mount(tab) {
  const { root, edit } = tab;
  const aside = find(root, '.beside');
  const controls = createControls(tab);
  const field = connectField(tab, aside, controls);
  const ring = createRing(find(root, '.drawing', SVGSVGElement), controls.tap);
  /** @type {ReturnType<typeof createPager<ClockRow>>} */
  const pager = createPager(tab, PATH);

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
   * @param {ClockReply} reply
   * @param {boolean} mayGrow more digits may follow, and give it a solution
   * @param {AbortSignal} signal
   */
  function showWords(board, reply, mayGrow, signal) {
    const { headline, facts } = wordsFor(board, reply.answer);
    const wayOut = button(controls.showTheWay, 'Show the way from the start');
    facts.unshift(...offerFills(board, controls.mend));
    if (isLost(board)) facts.unshift([lossOf(board), ' ', wayOut]);
    const warnings = reply.warnings?.map((warning) => withPlaces(board, warning));
    const showFinal = () => tab.showAnswer({ headline, facts }, { warnings });
    if (!mayGrow || !board.impossible) return showFinal();
    tab.showAnswer({ ...wordsSoFar(board), facts });
    field.element.addEventListener('blur', showFinal, { signal });
  }

  /**
   * Holds back what is wrong with a clock that cannot be whole yet, until its field is left.
   * @param {Board} board
   * @param {Params} params
   * @returns {undefined} nothing to save or print
   */
  function showUnfinished(board, params) {
    const calm = board.impossible ? untouched(board) : board;
    tab.showAnswer(wordsSoFar(board));
    controls.update({ board: calm, params });
    drawFace(ring, calm);
    const done = button(() => field.element.blur(), 'That is all');
    aside.replaceChildren(html('p', { class: 'hint' }, 'Keep typing, or:'), done);
  }

  /**
   * With no digits, a link may ask for a clock to be dealt. That clock then takes the request's
   * place, so that the link stays this clock's.
   * @param {Params} params
   * @param {AbortSignal} signal
   * @returns {Promise<undefined>}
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
    if (!params.values) return showBlank(params, signal);

    const typing = () => keystroke && document.activeElement === field.element;
    // The API refuses a dash until the next number follows it.
    const values = typing() ? params.values.replace(/(?<=\d)\s*-\s*$/, '') : params.values;
    const question = { ...questionOf(params), values };
    const { reply, unplayed, refusal, doubt } = await askAbout(question, signal, typing());
    const board = boardOf(reply, params.view === 'play', unplayed);
    if (params.unknown) {
      // A link's unknown seats become "?" in the digits, so that they end with this clock.
      edit({ ...params, values: asTyped(givenValues(board)), unknown: '' }, { replace: true });
      return undefined;
    }
    const { length } = board.values;
    const drawn = length <= MOST_SEATS_DRAWN;
    root.classList.toggle('undrawn', !drawn);
    root.classList.toggle('large', length > LARGEST_IN_GAME);
    root.classList.toggle('playing', board.playing);
    if (typing()) field.makeRoom();
    else field.spaceOut();

    const mayGrow = () => typing() && length < LARGEST_IN_GAME;
    const unfinished = doubt || (mayGrow() && (length < SMALLEST_IN_GAME || reply.warnings));
    if (unfinished || values !== params.values) {
      const finish = () => edit({}, { replace: true });
      if (typing()) field.element.addEventListener('blur', finish, { signal });
      else finish(); // The field was left while the reply was on its way.
    }
    if (unfinished) return showUnfinished(board, params);

    if (isLost(board) && drawn) board.lostOn = await losingTurn(board, question, signal);
    const repairs = await askRepairs(board, signal);
    showWords(board, reply, mayGrow(), signal);
    let remark = reply.answer.next && hintFor(board);
    if (refusal) remark = 'The picks under More options cannot be played, so none is shown.';
    controls.update({ board, params, repairs }, remark);
    if (drawn) {
      drawFace(ring, board);
      showMoves(board);
    }
    const page = drawn ? undefined : await showTable(board, params, signal);
    if (repairs) aside.replaceChildren(...listRepairs(board, repairs, controls.mend));
    if (repairs && drawn) drawRepairs(ring, repairs, controls.tap);
    if (refusal) throw Object.assign(refusal, { message: withPlaces(board, refusal.message) });
    return { offset: page?.offset, sheet: () => sheetFor(unplayed) };
  };
}

/** @type {NonNullable<Puzzle['explain']>} */
function explain({ parameter }, { values = '' }) {
  const [stray] = /[^\p{Nd}\s,;?[\]-]/u.exec(values) ?? [];
  return parameter === 'values' && stray ? `“${stray}” is not a digit.` : undefined;
}

/** @param {Params} params */
function fresh(params) {
  return { ...only(params, [...CLOCK, ...DEALING]), view: 'play' };
}

/** @type {NonNullable<Puzzle['stepBack']>} Takes off the last pick, which may be a time. */
function stepBack({ played = '', start }) {
  const picks = played.match(/[\d:]+(\s*o.?clock)?/gi) ?? [];
  return played || start
    ? { played: picks.slice(0, -1).join(','), start: '', hint: '' }
    : undefined;
}

/** @type {Puzzle} */
export const clock = { path: PATH, example: {}, mount, explain, fresh, stepBack };
