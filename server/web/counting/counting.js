// The counting game: the answer, then the token going round while the table fills in.
/** @import { CountingReply, CountingRow, Params, Puzzle, Sheet } from '../types.js' */
/** @import { Page } from '../common/pager.js' */
import { ask } from '../common/api.js';
import { find, html } from '../common/dom.js';
import { createPager, describePage, pageEndingAt } from '../common/pager.js';
import { only, questionOf } from '../common/params.js';
import { createPlayer, turnIn } from '../common/player.js';
import { TABLE_ROWS } from '../common/table.js';
import { digits, who } from '../common/words.js';
import { createRing } from '../drawing/ring.js';
import { MOST_SEATS_DRAWN, seatingOf } from '../drawing/seats.js';
import { drawTurn } from './circle.js';
import { ruleOf } from './rule.js';
import { legendFor, showClaps, showCountingTable } from './table.js';

const path = 'solve/counting';
/** A link may leave these to the API. The page then writes them out, so that an empty field is off. */
const CLASSIC_RULES = /** @type {const} */ (['reverse_on', 'skip_on']);
const NUMBERS_TO_A_PAGE = 500;
/** Longer numbers take several lines each, so a page holds fewer. */
const DIGITS_TO_A_LINE = 20;

/** @param {CountingReply['input']} input */
function isTargetClapped({ target, clap_on = [], clap_on_digit = [] }) {
  if (clap_on_digit.some((digit) => target.includes(digit))) return true;
  return clap_on.some((divisor) => BigInt(target) % BigInt(divisor) === 0n);
}

/** @param {CountingReply} reply */
function wordsFor({ input, answer }) {
  const facts = answer.claps ? [[showClaps(input, answer.claps)]] : [];
  const verb = isTargetClapped(input) ? ' claps for ' : ' says ';
  const headline = [html('mark', {}, ...who(answer)), verb, digits(input.target)];
  return { headline, facts, ...ruleOf(input) };
}

/**
 * The page for a link that has no `offset`: the last, unless the link names an earlier turn or
 * hides the answer.
 * @param {Params} params
 * @param {bigint} target
 * @param {bigint} size
 */
function openingOffset(params, target, size) {
  if (params.limit) return 0n;
  const lastPage = pageEndingAt(target, size);
  const hidden = params.view === 'play';
  const turn = turnIn(params.turn) ?? (hidden ? 0n : target);
  if (hidden && turn <= size) return 0n;
  return turn >= lastPage ? lastPage : turn - (turn % size);
}

/**
 * @param {CountingReply} reply
 * @param {Page<CountingRow>} [page] the one on show
 * @returns {Sheet}
 */
function sheetFor(reply, page) {
  const { input } = reply;
  const table = html('div');
  if (page?.rows.length) {
    showCountingTable(table, input, page.rows);
    if (page.end - page.offset < page.total) {
      table.prepend(html('p', {}, `${describePage(page)}, as on the screen.`));
    }
  }
  const sheet = { key: wordsFor(reply), people: input, steps: [table] };
  if (Number(input.n) > MOST_SEATS_DRAWN) return sheet;
  return { ...sheet, drawBlank: (canvas) => createRing(canvas).draw(seatingOf(input)) };
}

/** @type {Puzzle['mount']} */
function mount(tab) {
  const { root } = tab;
  const frame = find(root, '.frame');
  const ring = createRing(find(root, '.drawing', SVGSVGElement));
  const player = createPlayer(tab);
  /** @type {ReturnType<typeof createPager<CountingRow>>} */
  const pager = createPager(tab, path);

  /**
   * The two numbers before a page, which say how play stands as it opens.
   * @param {Params} params
   * @param {bigint} offset
   * @param {AbortSignal} signal
   */
  async function fetchLeadIn(params, offset, signal) {
    if (offset === 0n) return [];
    const from = pageEndingAt(offset, 2n);
    const wanted = { ...questionOf(params), offset: `${from}` };
    return (await pager.fetchPage(wanted, Number(offset - from), signal)).rows;
  }

  return async (params, signal) => {
    /** @type {CountingReply} */
    const reply = await ask(path, questionOf(params), signal);
    const { input } = reply;
    const unsaid = CLASSIC_RULES.filter((name) => !params[name]);
    if (unsaid.length > 0) {
      const rules = Object.fromEntries(unsaid.map((name) => [name, input[name].join() || 'none']));
      tab.edit({ ...rules, ...only(params, ['offset', 'turn']) }, { replace: true });
      return undefined;
    }
    const drawn = Number(input.n) <= MOST_SEATS_DRAWN;
    tab.showAnswer(wordsFor(reply), reply);
    root.classList.toggle('undrawn', !drawn);
    find(root, '.legend').replaceChildren(...legendFor(input));
    const size = drawn && input.target.length <= DIGITS_TO_A_LINE ? NUMBERS_TO_A_PAGE : TABLE_ROWS;
    const offset = `${openingOffset(params, BigInt(input.target), BigInt(size))}`;

    const page = await pager.open(signal, async () => {
      const page = await pager.fetchPage({ offset, ...params }, size, signal);
      const leadIn = drawn ? await fetchLeadIn(params, page.offset, signal) : [];
      const cells = showCountingTable(frame, input, page.rows);
      if (!drawn) return page;
      /** @type {(position: number, duration: number) => ReturnType<typeof drawTurn>} */
      const draw = (position, duration) => {
        const said = [...leadIn, ...page.rows.slice(0, position)];
        return drawTurn(ring, input, said.at(-2), said.at(-1), duration);
      };
      const opensAt = params.view === 'play' ? page.offset : undefined;
      player.load({ page, cells, draw }, { turn: params.turn, opensAt }, signal);
      return page;
    });
    return { offset: page?.offset, sheet: () => sheetFor(reply, page) };
  };
}

/** @type {NonNullable<Puzzle['explain']>} */
function explain({ code }, { clap_on, clap_on_digit }) {
  if (code !== 'too_much_work' || !(clap_on || clap_on_digit)) return undefined;
  return 'Claps are counted one by one, and these are too many. Count less far, or clear the claps.';
}

/** @type {Puzzle} */
export const counting = {
  path,
  example: { n: '10', target: '100', reverse_on: '7', skip_on: '11' },
  mount,
  explain,
};
