// What is drawn over a Josephus circle: the turn on which each seat left, and the latest count,
// as an arrow or number by number.
/** @import { Int, JosephusRow, People } from '../types.js' */
/** @import { Beat } from '../common/film.js' */
/** @import { Caption } from '../common/player.js' */
/** @import { RingLayout } from '../drawing/ring.js' */
import { svg } from '../common/dom.js';
import { counted as amount } from '../common/words.js';
import { drawMove, reducedMotion } from '../drawing/arrows.js';
import { polar } from '../drawing/geometry.js';

/** Smaller seats leave no room to write their turns beside them. */
const SMALLEST_NOTED_SEAT = 11;
const NOTE_INSET = 11;
const ARROW_INSET_PAST_NOTES = 27;
const LARGEST_NUMBER = 14;
/** A longer count lights several seats at a time. */
const MOST_BEATS = 10;
/** In digits: of a number that is written beside a seat, and of one in the caption. */
const [LONGEST_BESIDE_SEAT, LONGEST_IN_CAPTION] = [3, 6];

/** @typedef {JosephusRow & { counted?: Int[], round?: Int }} Row as `counted` makes it */

/**
 * A count goes round some whole laps, and then passes some seats, the last of which leaves.
 * @param {Row} row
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
const indexOf = ({ base }, seat) => Number(seat) - Number(base);

/** @type {(people: People, layout: RingLayout) => boolean} */
const hasNotes = ({ names }, { seatRadius }) => !names && seatRadius > SMALLEST_NOTED_SEAT;

/**
 * Just inside a seat.
 * @param {RingLayout} layout
 * @param {number} index
 */
function placeBeside({ step, radius, seatRadius }, index) {
  return polar(index * step, radius - seatRadius - NOTE_INSET);
}

/**
 * @param {People} people
 * @param {RingLayout} layout
 * @param {Row[]} played
 */
function drawNotes(people, layout, played) {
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

/**
 * @param {People} people
 * @param {Row} row
 * @param {Int} seat
 * @param {string} number what that seat says
 * @param {boolean} isDeal
 * @returns {Caption}
 */
function captionOf(people, row, seat, number, isDeal) {
  const name = people.names?.[indexOf(people, seat)] ?? `${isDeal ? 'Card' : 'Seat'} ${seat}`;
  const { laps } = partsOf(row);
  const after = laps > 0n ? `after ${lapsInWords(laps)}` : '';
  if (isDeal) return [name, number === row.k ? 'Dealt' : 'Under', after];
  const isLong = number.length > LONGEST_IN_CAPTION;
  return [`${name} says`, isLong ? `…${number.slice(1 - LONGEST_IN_CAPTION)}` : number, after];
}

/**
 * The count of a turn: its whole laps in one beat, and then each seat with its number. For those
 * who ask for less motion, every beat shows all the numbers.
 * @param {People} people
 * @param {RingLayout} layout
 * @param {Row[]} played the turns before it
 * @param {Row} row
 * @param {boolean} isDeal
 * @returns {Beat[]}
 */
export function countAloud(people, layout, played, row, isDeal) {
  const { laps, passed } = partsOf(row);
  const first = BigInt(row.k) - BigInt(passed.length - 1);
  const numbers = passed.map((_, place) => `${first + BigInt(place)}`);
  const isWritten = !layout.crowded && row.k.length <= LONGEST_BESIDE_SEAT;
  const size = Math.min(LARGEST_NUMBER, (layout.seatRadius * 2.5) / row.k.length);
  // The first of two counters has chosen a seat, which the second still counts.
  const gone = played.filter(({ seat }) => !row.counted?.includes(seat));

  /** @param {number} said how many of the passed seats have spoken */
  function beat(said) {
    const lit = passed.slice(0, said);
    const written = (isWritten ? lit : []).map((seat, place) => {
      const beside = placeBeside(layout, indexOf(people, seat));
      return svg('text', { class: 'said', 'font-size': size, ...beside }, numbers[place]);
    });
    const caption = captionOf(people, row, passed[said - 1], numbers[said - 1], isDeal);
    return { lit, overlay: [...drawNotes(people, layout, gone), ...written], caption };
  }

  const length = Math.min(passed.length, MOST_BEATS);
  if (reducedMotion.matches) return Array(length).fill(beat(passed.length));
  const beats = Array.from({ length }, (_, index) =>
    beat(Math.ceil(((index + 1) * passed.length) / length)),
  );
  if (laps === 0n) return beats;
  /** @type {Caption} */
  const caption = ['All count, for', lapsInWords(laps), ''];
  return [{ lit: row.counted ?? [], overlay: drawNotes(people, layout, gone), caption }, ...beats];
}
