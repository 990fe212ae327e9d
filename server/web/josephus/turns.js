// How the turns of a Josephus game are asked for, listed and drawn.
/** @import { JosephusReply, JosephusRow, Params } from '../types.js' */
/** @import { Child } from '../common/dom.js' */
/** @import { Turns } from '../common/film.js' */
/** @import { RingLayout } from '../drawing/ring.js' */
import { directionCell, seatCell, varies } from '../common/table.js';
import { MOST_SEATS_DRAWN } from '../drawing/seats.js';
import { drawTurns } from './circle.js';

/**
 * The step and the direction get a column where they are not the same on every turn.
 * @param {JosephusReply['input']} input
 * @param {JosephusRow[]} rows
 */
function columnsFor(input, rows) {
  /** @type {Record<string, (row: JosephusRow) => Child>} */
  const columns = { Turn: (row) => row.turn, Leaves: seatCell, From: (row) => row.from };
  if (!input.k || varies(rows, 'k')) columns.Step = (row) => row.k;
  if (Number(input.reverse_every) > 0 || varies(rows, 'direction')) {
    columns.Direction = (row) => directionCell(row.direction);
  }
  if (Number(input.n) <= MOST_SEATS_DRAWN) columns.Remain = (row) => row.remaining;
  return columns;
}

/**
 * @param {JosephusReply['input']} input
 * @param {Params} _params as they were typed
 * @returns {Turns<JosephusRow, RingLayout>}
 */
export function turnsOf(input, _params) {
  return {
    columnsFor: (rows) => columnsFor(input, rows),
    draw: (layout, played, duration) => drawTurns(input, layout, played, duration),
  };
}
