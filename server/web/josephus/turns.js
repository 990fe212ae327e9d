// How the turns of a Josephus game are asked for, listed and drawn.
/** @import { JosephusReply } from '../types.js' */
/** @import { Child } from '../common/dom.js' */
/** @import { Turns } from '../elimination/film.js' */
/** @import { RingLayout } from '../drawing/ring.js' */
/** @import { Row } from './circle.js' */
import { html } from '../common/dom.js';
import { directionCell, seatCell, varies } from '../common/table.js';
import { counted as amount, nameAt } from '../common/words.js';
import { MOST_SEATS_DRAWN } from '../drawing/seats.js';
import { countAloud } from './aloud.js';
import { drawTurns, lapsInWords, partsOf } from './circle.js';

/** In a larger circle, a page of rows could list megabytes of seats. */
const MOST_SEATS_COUNTED = 10_000;
const MOST_CARDS_LISTED = 6;

/** @typedef {Record<string, (row: Row) => Child>} Columns */

/** @type {Columns} */
const COLUMNS = { Turn: (row) => row.turn, Leaves: seatCell, From: (row) => row.from };

/**
 * The cards that go under the pile before one is dealt.
 * @param {Row} row
 */
function cardsUnder({ k, from, counted }) {
  const length = Number(k) - 1;
  if (length === 0) return 'none';
  if (!counted || length > MOST_CARDS_LISTED) return `${amount(length, 'card')}, from ${from}`;
  return Array.from({ length }, (_, place) => counted[place % counted.length]).join(', ');
}

/**
 * Two counters share a round. One that has a single row, and is not cut short by the end of the
 * page, is a round in which both chose the same seat.
 * @param {Row} row
 * @param {Row[]} rows
 * @param {JosephusReply['input']} input
 */
function counterOf(row, rows, { direction }) {
  const next = rows[rows.indexOf(row) + 1];
  const isAlone = next ? next.round !== row.round : row.remaining === '0';
  if (isAlone && row.direction === direction) return 'both';
  return html('span', {}, directionCell(row.direction), '\u00a0', row.k);
}

/**
 * The step and the direction get a column where they are not the same on every turn.
 * @param {Row[]} rows
 * @param {JosephusReply['input']} input
 * @returns {Columns}
 */
function columnsOf(rows, input) {
  const { Turn, Leaves, From } = COLUMNS;
  if (input.deal) return { Turn, Under: cardsUnder, Dealt: Leaves };
  if (input.across) return { Turn, Actor: From, Leaves };
  if (input.k_opposite && rows[0]?.round) {
    const Count = (/** @type {Row} */ row) => counterOf(row, rows, input);
    return { Round: (row) => row.round ?? '', ...COLUMNS, Count };
  }
  const columns = { ...COLUMNS };
  if (!input.k || varies(rows, 'k')) columns.Step = (row) => row.k;
  if (Number(input.reverse_every) > 0 || varies(rows, 'direction')) {
    columns.Direction = (row) => directionCell(row.direction);
  }
  return columns;
}

/**
 * @param {JosephusReply['input']} input
 * @returns {Turns<Row, RingLayout>}
 */
export function turnsOf(input) {
  const isDrawn = Number(input.n) <= MOST_SEATS_DRAWN;
  const isListed = Boolean(input.deal || input.k_opposite);
  const isCounted = isDrawn || (isListed && Number(input.n) <= MOST_SEATS_COUNTED);

  return {
    asks: isCounted ? { counted: 'true' } : {},
    columnsFor: (rows) => ({
      ...columnsOf(rows, input),
      ...(isDrawn && { Remain: (row) => row.remaining }),
    }),
    draw: (layout, played, duration) => drawTurns(input, layout, played, duration),
    countAloud: (layout, played, row) => countAloud(input, layout, played, row),
    remark(row) {
      if (input.across) return `: ${nameAt(input, row.from)} acts`;
      const { laps } = partsOf(row);
      return laps > 0n ? `, after ${lapsInWords(laps)}` : '';
    },
  };
}
