// The count that leads to a turn of a Josephus game, seat by seat, with what each seat says.
/** @import { Int, JosephusReply } from '../types.js' */
/** @import { Beat } from '../elimination/film.js' */
/** @import { Caption } from '../common/player.js' */
/** @import { RingLayout } from '../drawing/ring.js' */
/** @import { Count, Row } from './circle.js' */
import { svg } from '../common/dom.js';
import { counted, lastDigits } from '../common/words.js';
import { drawMove, reducedMotion } from '../drawing/arrows.js';
import { polar } from '../drawing/geometry.js';
import { widthOf } from '../drawing/names.js';
import { seatingOf } from '../drawing/seats.js';
import { drawNotes, indexOf, lapsInWords, partsOf, placeBeside } from './circle.js';
import { wordsOf } from './rules.js';

/** A longer count lights several seats at a time. */
const MOST_BEATS = 10;
const [LARGEST_NUMBER, WORD_SIZE] = [14, 14];
/** In digits. */
const LONGEST_BESIDE_SEAT = 3;

/** @typedef {JosephusReply['input']} Input */

/** @type {(input: Input, seat: Int) => string} */
const nameOf = (input, seat) =>
  input.names?.[indexOf(input, seat)] ?? `${input.deal ? 'Card' : 'Seat'} ${seat}`;

/**
 * A count: its whole laps in one beat, and then each seat with its number. For those who ask for
 * less motion, every beat shows all the numbers.
 * @param {Input} input
 * @param {RingLayout} layout
 * @param {Count} count
 * @param {(name: string, number: string) => [string, string]} say the first two lines of a caption
 * @param {string} [remark] the last line
 * @returns {Beat[]}
 */
function beatsOf(input, layout, count, say, remark = '') {
  const { laps, passed } = partsOf(count);
  const first = BigInt(count.k) - BigInt(passed.length - 1);
  const numbers = passed.map((_, place) => `${first + BigInt(place)}`);
  const isWritten = !layout.crowded && count.k.length <= LONGEST_BESIDE_SEAT;
  const size = Math.min(LARGEST_NUMBER, (layout.seatRadius * 2.5) / count.k.length);
  const last = [remark, laps > 0n && `after ${lapsInWords(laps)}`].filter(Boolean).join(', ');

  /** @type {(said: number) => Beat} `said` is how many of the passed seats have spoken. */
  function beat(said) {
    const lit = passed.slice(0, said);
    const overlay = (isWritten ? lit : []).map((seat, place) => {
      const beside = placeBeside(layout, indexOf(input, seat));
      return svg('text', { class: 'said', 'font-size': size, ...beside }, numbers[place]);
    });
    const lines = say(nameOf(input, passed[said - 1]), numbers[said - 1]);
    return { lit, overlay, caption: [...lines, last] };
  }

  const length = Math.min(passed.length, MOST_BEATS);
  if (reducedMotion.matches) return Array(length).fill(beat(passed.length));
  const beats = Array.from({ length }, (_, index) =>
    beat(Math.ceil(((index + 1) * passed.length) / length)),
  );
  if (laps === 0n) return beats;
  /** @type {Caption} */
  const caption = ['All count, for', lapsInWords(laps), remark];
  return [{ lit: count.counted ?? [], overlay: [], caption }, ...beats];
}

/** @type {(name: string, number: string) => [string, string]} */
const sayNumber = (name, number) => [`${name} says`, lastDigits(number)];

/**
 * A seat that is lit, with a word on it in place of its number.
 * @param {RingLayout} layout
 * @param {number} index
 * @param {string} word
 */
function drawWord({ step, radius, seatRadius }, index, word) {
  const height = 2 * Math.max(seatRadius, WORD_SIZE);
  const width = Math.max(height, (widthOf([word]) + 1) * WORD_SIZE);
  // A long word reaches inward, clear of the seat's name.
  const { x: seatX, y } = polar(index * step, radius);
  const x = seatX * (1 - (width - height) / 2 / radius);
  const box = { x: x - width / 2, y: y - height / 2, width, height, rx: height / 2 };
  const text = svg('text', { x, y, 'font-size': WORD_SIZE }, word);
  return svg('g', { class: 'word' }, svg('rect', box), text);
}

/**
 * A count by the step. A rhyme is said in full, however many laps it takes.
 * @param {Input} input
 * @param {RingLayout} layout
 * @param {Row} row
 * @param {string} [remark]
 * @returns {Beat[]}
 */
function beatsOfStep(input, layout, row, remark = '') {
  const { turn, seat, counted: seats = [seat] } = row;
  const isByStep = turn === '1' ? !input.first_out : !input.k_by_seat;
  if (!input.rhyme || !isByStep) return beatsOf(input, layout, row, sayNumber, remark);
  return wordsOf(input.rhyme).map((word, said) => {
    const place = said % seats.length;
    return {
      lit: seats.slice(0, place + 1),
      overlay: [drawWord(layout, indexOf(input, seats[place]), word)],
      caption: [`${nameOf(input, seats[place])} says`, word, remark],
    };
  });
}

/**
 * Keeps a ring round one seat through some beats.
 * @param {RingLayout} layout
 * @param {number} index
 * @param {Beat[]} beats
 */
function withRing(layout, index, beats) {
  const ring = drawMove(layout, { from: index, to: index, direction: 'clockwise', laps: false }, 0);
  return beats.map((beat) => ({ ...beat, overlay: [...beat.overlay, ...ring] }));
}

/**
 * The actor, and then the places from the actor to whoever is across.
 * @param {Input} input
 * @param {RingLayout} layout
 * @param {Row} row
 */
function beatsAcross(input, layout, { from, seat, counted: seats = [] }) {
  const [actor, places] = [nameOf(input, from), seats.slice(1)];
  const count = { k: `${places.length}`, seat, counted: places };
  const remark = `of ${counted(places.length, 'place')}`;
  return withRing(layout, indexOf(input, from), [
    { lit: [from], overlay: [], caption: ['', actor, 'acts'] },
    ...beatsOf(input, layout, count, (_, number) => [`${actor} counts`, number], remark),
  ]);
}

/**
 * The second counter's count. It is walked here, as it has no row when both choose the same seat.
 * @param {Input} input
 * @param {Row[]} played the rounds before it, whose last row is this counter's last choice
 * @returns {Count}
 */
function secondCount(input, played) {
  const { k_opposite: k = '1', start = input.base, direction } = input;
  const { labels } = seatingOf(input);
  if (direction === 'clockwise') labels.reverse();
  const next = labels.indexOf(played.at(-1)?.seat ?? start) + 1;
  const gone = new Set(played.map((row) => row.seat));
  const seats = [...labels.slice(next), ...labels.slice(0, next)].filter((seat) => !gone.has(seat));
  return { k, counted: seats, seat: seats[Number((BigInt(k) - 1n) % BigInt(seats.length))] };
}

/**
 * Both counters choose before anyone leaves, so both counts come before the first turn of a round.
 * @param {Input} input
 * @param {RingLayout} layout
 * @param {Row[]} played
 * @param {Row} row
 */
function beatsOfRound(input, layout, played, row) {
  if (played.at(-1)?.round === row.round) return [];
  const first = beatsOfStep(input, layout, row, 'first counter');
  const second = beatsOf(input, layout, secondCount(input, played), sayNumber, 'second counter');
  return [...first, ...withRing(layout, indexOf(input, row.seat), second)];
}

/**
 * @param {Input} input
 * @param {RingLayout} layout
 * @param {Row[]} played the turns before `row`
 * @param {Row} row
 * @returns {Beat[]}
 */
export function countAloud(input, layout, played, row) {
  function beats() {
    if (input.across) return beatsAcross(input, layout, row);
    if (input.k_opposite) return beatsOfRound(input, layout, played, row);
    if (!input.deal) return beatsOfStep(input, layout, row);
    return beatsOf(input, layout, row, (card, said) => [card, said === row.k ? 'Dealt' : 'Under']);
  }
  const notes = drawNotes(input, layout, played);
  return beats().map((beat) => ({ ...beat, overlay: [...notes, ...beat.overlay] }));
}
