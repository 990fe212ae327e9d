// How the turns of a line are listed and drawn.
/** @import { LineReply, LineRow } from '../types.js' */
/** @import { Turns } from '../elimination/film.js' */
/** @import { LineLayout } from './rows.js' */
import { svg } from '../common/dom.js';
import { seatCell } from '../common/table.js';
import { drawArrow } from '../drawing/arrows.js';

/** From the middle of the heading to each end of the arrows beside it. */
const [ARROW_NEAR, ARROW_FAR] = [100, 135];
const LARGEST_CHEVRON = 4;

/**
 * The end of the line at which a row's pass began.
 * @param {LineReply['input']} input
 * @param {LineRow} row
 */
function endOf({ alternate }, { pass }) {
  return alternate && BigInt(pass) % 2n === 0n ? 'back' : 'front';
}

/**
 * Names the pass, between two arrows, and marks the way that it has come from seat to seat.
 * @param {LineReply['input']} input
 * @param {LineLayout} layout
 * @param {LineRow} row
 */
function drawPass(input, { centres, seatRadius, heading }, row) {
  const end = endOf(input, row);
  const sign = end === 'front' ? 1 : -1;
  /** @param {number[]} distances along the pass, from the middle of the heading */
  const arrow = (...distances) =>
    drawArrow(distances.map((distance) => ({ x: heading.x + sign * distance, y: heading.y })));

  const index = Number(row.seat) - Number(input.base);
  const passed = end === 'front' ? centres.slice(0, index + 1) : centres.slice(index);
  const chevrons = passed.slice(1).flatMap(({ x, y }, before) => {
    if (y !== passed[before].y) return [];
    const half = (x - passed[before].x) / 2;
    const size = Math.min(half - seatRadius, LARGEST_CHEVRON);
    const tip = x - half + (sign * size) / 2;
    return `M${tip - sign * size} ${y - size}L${tip} ${y}L${tip - sign * size} ${y + size}`;
  });
  return [
    svg('text', { class: 'pass', ...heading }, `Pass ${row.pass}, from the ${end}`),
    arrow(-ARROW_FAR, -ARROW_NEAR),
    arrow(ARROW_NEAR, ARROW_FAR),
    svg('path', { class: 'chevrons', d: chevrons.join('') }),
  ];
}

/**
 * Shows the pass, rings the seat that has just left, and notes under each the turn on which it did.
 * @param {LineReply['input']} input
 * @param {LineLayout} layout
 * @param {LineRow[]} played
 */
function drawTurns(input, layout, played) {
  const row = played.at(-1);
  if (!row) return [];
  const { centres, seatRadius, noted } = layout;
  /** @param {LineRow} row */
  const placeOf = ({ seat }) => centres[Number(seat) - Number(input.base)];
  const notes = (noted ? played : []).map((row) => {
    const { x, y } = placeOf(row);
    return svg('text', { class: 'note', x, y: y + seatRadius + 10 }, row.turn);
  });
  const { x: cx, y: cy } = placeOf(row);
  const token = svg('circle', { class: 'token', cx, cy, r: seatRadius * 1.15 });
  return [...drawPass(input, layout, row), ...notes, token];
}

/**
 * @param {LineReply['input']} input
 * @returns {Turns<LineRow, LineLayout>}
 */
export function turnsOf(input) {
  return {
    columnsFor: () => ({
      Turn: (row) => row.turn,
      Leaves: seatCell,
      Pass: (row) => row.pass,
      ...(!input.k && { Step: (row) => row.k }),
      ...(input.alternate && { From: (row) => endOf(input, row) }),
      Remain: (row) => row.remaining,
    }),
    draw: (layout, played) => drawTurns(input, layout, played),
  };
}
