// Draws the counting game's circle as a number is said.
/** @import { CountingReply, CountingRow } from '../types.js' */
/** @import { Caption } from '../common/player.js' */
/** @import { Ring } from '../drawing/ring.js' */
import { html } from '../common/dom.js';
import { lastDigits } from '../common/words.js';
import { drawMove } from '../drawing/arrows.js';
import { seatingOf } from '../drawing/seats.js';
import { effectsOf } from './table.js';

/**
 * @param {CountingRow} row
 * @returns {Caption}
 */
function captionOf(row) {
  const { turn, seat, name = `Seat ${seat}`, claps } = row;
  const effects = html('span', {}, ...effectsOf({ ...row, claps: false }));
  return [`${name} ${claps ? 'claps for' : 'says'}`, lastDigits(turn), effects];
}

/**
 * @param {Ring} ring
 * @param {CountingReply['input']} input
 * @param {CountingRow | undefined} before the number before `row`, which says how play reached it
 * @param {CountingRow | undefined} row unset before the first number
 * @param {number} duration
 * @returns {Caption}
 */
export function drawTurn(ring, input, before, row, duration) {
  const seating = seatingOf(input);
  ring.draw(seating);
  const { n } = ring.layout;
  /** @type {(index: number, state: string) => void} */
  const mark = (index, state) =>
    ring.mark(index, state, seating.names?.[index] ?? `Seat ${seating.labels[index]}`);
  for (let index = 0; index < n; index++) mark(index, '');
  ring.overlay.replaceChildren();
  if (!row) return ['', 'Ready', ''];

  const [from, to] = [before ?? row, row].map(({ seat }) => Number(seat) - Number(input.base));
  const skipped = before?.skips ? Number(input.skip_seats) : 0;
  const sign = row.direction === 'clockwise' ? 1 : -1;
  for (let passed = 1; passed <= Math.min(skipped, n); passed++) {
    mark((from + sign * passed + n) % n, 'skipped');
  }
  mark(to, row.turn === input.target ? 'winner' : 'active');
  const move = { from, to, direction: row.direction, laps: Boolean(before) && skipped + 1 >= n };
  ring.overlay.append(...drawMove(ring.layout, move, duration));
  return captionOf(row);
}
