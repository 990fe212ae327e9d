// The counting game: the answer, then the token going round while the table fills in.
/** @import { CountingReply, CountingRow, Puzzle } from './types.js' */
/** @import { Ring } from './ring.js' */
import { digits, showAnswer, sizeOf, who } from './answer.js';
import { ask } from './api.js';
import { effectsOf, showCountingTable } from './counting-table.js';
import { find, html } from './dom.js';
import { createPager, lastPage } from './pager.js';
import { questionOf } from './params.js';
import { createPlayer } from './player.js';
import { createRing, MOST_SEATS_DRAWN, seatingOf } from './ring.js';
import { follow, TABLE_ROWS } from './table.js';
import { drawToken, travelled } from './token.js';

const path = 'solve/counting';
const NUMBERS_TO_A_PAGE = 500;

/** @param {CountingReply} reply */
function wordsFor({ input, answer, warnings }) {
  const net = answer.displacement.replace('-', '');
  const way = net === answer.displacement ? 'clockwise' : 'counterclockwise';
  return {
    headline: [html('mark', {}, ...who(answer)), ' says ', digits(input.target)],
    facts: [[`Play arrives ${answer.direction}. Net seats travelled: `, digits(net), ` ${way}.`]],
    warnings,
  };
}

/**
 * Shows play reaching `row` from the row before it, over any seats that were skipped.
 * @param {Ring} ring
 * @param {CountingReply['input']} input
 * @param {CountingRow[]} past
 * @param {number} duration
 */
function drawTurn(ring, { base, names, target }, past, duration) {
  const { n } = ring.layout;
  /** @type {(index: number, state: string) => void} */
  const mark = (index, state) =>
    ring.mark(index, state, names?.[index] ?? `Seat ${index + Number(base)}`);
  for (let index = 0; index < n; index++) mark(index, '');
  ring.overlay.replaceChildren();
  const row = past.at(-1);
  if (!row) return;
  const [from, to] = [past.at(-2) ?? row, row].map(({ seat }) => Number(seat) - Number(base));
  const move = { from, to, direction: row.direction };
  const distance = travelled(move, n);
  for (let passed = 1; passed < Math.abs(distance); passed++) {
    mark((from + passed * Math.sign(distance) + n) % n, 'skipped');
  }
  mark(to, row.turn === target ? 'winner' : 'active');
  ring.overlay.append(...drawToken(ring.layout, move, duration));
}

/** @param {CountingRow | undefined} row */
function captionOf(row) {
  if (!row) return [html('span'), html('span', {}, 'Ready'), html('span')];
  const number = row.turn.length > 7 ? `…${row.turn.slice(-6)}` : row.turn;
  return [
    html('span', {}, `${row.name ?? `Seat ${row.seat}`} says`),
    html('span', {}, number),
    html('span', {}, ...effectsOf(row)),
  ];
}

/** @type {Puzzle['mount']} */
function mount(root, edit) {
  const [frame, caption] = [find(root, '.frame'), find(root, '.caption')];
  const ring = createRing(find(root, '.ring', SVGSVGElement));
  const player = createPlayer(root);
  const pager = createPager(root, edit);

  /**
   * @param {CountingReply['input']} input
   * @param {CountingRow[]} rows
   * @param {HTMLElement[]} cells
   * @returns {import('./player.js').Draw}
   */
  function film(input, rows, cells) {
    ring.draw(seatingOf(input));
    return (position, duration) => {
      drawTurn(ring, input, rows.slice(0, position), duration);
      caption.replaceChildren(...captionOf(rows[position - 1]));
      follow(frame, cells, position);
      return [...caption.children].map((line) => line.textContent).join(' ');
    };
  }

  return async (params, signal) => {
    /** @type {CountingReply} */
    const reply = await ask(path, questionOf(params), signal);
    const { input } = reply;
    const drawn = Number(sizeOf(input)) <= MOST_SEATS_DRAWN;
    showAnswer(root, wordsFor(reply));
    root.classList.toggle('undrawn', !drawn);
    const size = drawn && input.target.length <= 30 ? NUMBERS_TO_A_PAGE : TABLE_ROWS;
    const offset = params.limit ? '0' : `${lastPage(BigInt(input.target), BigInt(size))}`;
    /** @type {CountingRow[]} */
    const rows = await pager.rows(path, { offset, ...params }, size, signal);
    const cells = showCountingTable(frame, input, rows);
    if (drawn) player.load({ turns: rows.length, draw: film(input, rows, cells) }, signal);
  };
}

/** @type {Puzzle} */
export const counting = {
  path,
  example: { n: '10', target: '100', reverse_on: '7', skip_on: '11' },
  mount,
};
