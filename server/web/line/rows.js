// Arranges a line of seats in rows, to be read like text.
/** @import { Point } from '../drawing/geometry.js' */
/** @import { Arrange } from '../drawing/seats.js' */
import { svg } from '../common/dom.js';
import { drawName, LARGEST_NAME } from '../drawing/names.js';
import { createSeats, drawDisc } from '../drawing/seats.js';

const WIDTH = 400;
const MOST_SEATS_NAMED = 60;
const MOST_SEATS_NOTED = 100;
const COLUMNS = { named: 5, noted: 10, crowded: 20 };
const LARGEST_SEAT = 18;
/** Under each seat, for its name or for the turn on which it left. */
const [ROOM_FOR_NAME, ROOM_FOR_NOTE] = [32, 13];
/** Above the seats, to say which pass it is. */
const ROOM_FOR_PASS = 26;

/** @typedef {{ centres: Point[], seatRadius: number, noted: boolean, heading: Point }} LineLayout */

/** @type {Arrange<LineLayout>} */
function arrangeRows({ labels, names }) {
  const n = labels.length;
  const named = names && n <= MOST_SEATS_NAMED ? names : undefined;
  const noted = !named && n <= MOST_SEATS_NOTED;
  let fewest = COLUMNS.crowded;
  if (named) fewest = COLUMNS.named;
  if (noted) fewest = COLUMNS.noted;
  const width = WIDTH / Math.min(fewest, n);
  const seatRadius = Math.min(width * 0.4, LARGEST_SEAT);
  let height = seatRadius * 2.5;
  if (named) height += ROOM_FOR_NAME;
  if (noted) height += ROOM_FOR_NOTE;
  // A long line gets more columns, as a tall drawing would have to shrink to fit the screen.
  const columns = Math.max(Math.min(fewest, n), Math.ceil(Math.sqrt((n * height) / width)));
  const across = columns * width;

  const centres = labels.map((_, index) => ({
    x: ((index % columns) + 0.5) * width,
    y: ROOM_FOR_PASS + Math.floor(index / columns) * height + seatRadius * 1.35,
  }));
  const seats = centres.map(({ x, y }, index) => {
    const disc = drawDisc({ x, y }, seatRadius, labels[index]);
    if (!named) return disc;
    const room = { width: width - 6, size: LARGEST_NAME, lines: 2 };
    return [...disc, drawName(named[index], room, { x, y: y + seatRadius + 18, anchor: 'middle' })];
  });
  const backdrop = centres
    .filter((_, index) => index % columns === 0)
    .map(({ x, y }, row) => {
      const end = centres[Math.min((row + 1) * columns, n) - 1];
      return svg('path', { class: 'track', d: `M${x} ${y}H${end.x}` });
    });
  return {
    layout: { centres, seatRadius, noted, heading: { x: across / 2, y: ROOM_FOR_PASS / 2 } },
    viewBox: `0 0 ${across} ${ROOM_FOR_PASS + Math.ceil(n / columns) * height + 2}`,
    classes: 'captioned-below',
    backdrop,
    seats,
  };
}

/** @param {SVGSVGElement} canvas */
export function createRows(canvas) {
  return createSeats(canvas, arrangeRows);
}
