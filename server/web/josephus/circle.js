// What is drawn over a Josephus circle: the turn on which each seat left, and the latest count.
/** @import { Int, JosephusRow, People } from '../types.js' */
/** @import { RingLayout } from '../drawing/ring.js' */
import { svg } from '../common/dom.js';
import { counted as amount, LONGEST_IN_CAPTION } from '../common/words.js';
import { drawMove } from '../drawing/arrows.js';
import { polar } from '../drawing/geometry.js';

/** Smaller seats leave no room to write their turns beside them. */
const SMALLEST_NOTED_SEAT = 11;
const NOTE_INSET = 11;
const ARROW_INSET_PAST_NOTES = 27;

/**
 * @typedef {{ k: Int, seat: Int, counted?: Int[] }} Count It ends on `seat`.
 * @typedef {JosephusRow & Count & { round?: Int }} Row as `counted` makes it
 */

/**
 * A count goes round some whole laps, and then passes some seats, the last of which leaves.
 * @param {Count} count
 */
export function partsOf({ k, seat, counted = [seat] }) {
  const laps = (BigInt(k) - 1n) / BigInt(counted.length);
  return { laps, passed: counted.slice(0, counted.indexOf(seat) + 1) };
}

/** @param {bigint} laps */
export function lapsInWords(laps) {
  const { length } = `${laps}`;
  return length > LONGEST_IN_CAPTION ? `10^${length - 1} laps or more` : amount(laps, 'lap');
}

/** @type {(people: People, seat: Int) => number} */
export const indexOf = ({ base }, seat) => Number(seat) - Number(base);

/** @type {(people: People, layout: RingLayout) => boolean} */
const hasNotes = ({ names }, { seatRadius }) => !names && seatRadius > SMALLEST_NOTED_SEAT;

/**
 * Just inside a seat.
 * @param {RingLayout} layout
 * @param {number} index
 */
export function placeBeside({ step, radius, seatRadius }, index) {
  return polar(index * step, radius - seatRadius - NOTE_INSET);
}

/**
 * @param {People} people
 * @param {RingLayout} layout
 * @param {Row[]} played
 */
export function drawNotes(people, layout, played) {
  return (hasNotes(people, layout) ? played : []).map(({ seat, turn }) =>
    svg('text', { class: 'note', ...placeBeside(layout, indexOf(people, seat)) }, turn),
  );
}

/**
 * @param {People} people
 * @param {RingLayout} layout
 * @param {Row[]} played
 * @param {number} duration
 */
export function drawTurns(people, layout, played, duration) {
  const row = played.at(-1);
  if (!row) return [];
  const [from, to] = [row.from, row.seat].map((seat) => indexOf(people, seat));
  const move = { from, to, direction: row.direction, laps: partsOf(row).laps > 0n };
  const inset = hasNotes(people, layout) ? ARROW_INSET_PAST_NOTES : undefined;
  return [...drawNotes(people, layout, played), ...drawMove(layout, move, duration, inset)];
}
