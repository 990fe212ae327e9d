// How the turns of a line are listed and drawn.
/** @import { LineReply, LineRow, People } from '../types.js' */
/** @import { Child } from '../common/dom.js' */
/** @import { Turns } from '../common/film.js' */
/** @import { LineLayout } from './rows.js' */
import { svg } from '../common/dom.js';
import { seatCell } from '../common/table.js';

/** @param {LineReply['input']} input */
function columnsFor({ k, alternate }) {
  /** @type {Record<string, (row: LineRow) => Child>} */
  const columns = { Turn: (row) => row.turn, Leaves: seatCell, Pass: (row) => row.pass };
  if (!k) columns.Step = (row) => row.k;
  if (alternate) columns.From = (row) => (BigInt(row.pass) % 2n === 1n ? 'front' : 'back');
  columns.Remain = (row) => row.remaining;
  return columns;
}

/**
 * Rings the seat that has just left, and notes under each the turn on which it did.
 * @param {People} people
 * @param {LineLayout} layout
 * @param {LineRow[]} played
 */
function drawTurns({ base }, { centres, seatRadius, noted }, played) {
  const places = played.map(({ seat }) => centres[Number(seat) - Number(base)]);
  const last = places.at(-1);
  if (!last) return [];
  const token = svg('circle', { class: 'token', cx: last.x, cy: last.y, r: seatRadius * 1.15 });
  if (!noted) return [token];
  const notes = places.map(({ x, y }, index) =>
    svg('text', { class: 'note', x, y: y + seatRadius + 10 }, played[index].turn),
  );
  return [...notes, token];
}

/**
 * @param {LineReply['input']} input
 * @returns {Turns<LineRow, LineLayout>}
 */
export function turnsOf(input) {
  return {
    columnsFor: () => columnsFor(input),
    draw: (layout, played) => drawTurns(input, layout, played),
  };
}
