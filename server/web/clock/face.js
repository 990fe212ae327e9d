// Draws a clock: its values, the picks as numbered arrows, the hands, why it cannot be cleared,
// and the values that would mend it.
/** @import { Ring, RingLayout } from '../drawing/ring.js' */
/** @import { Board } from './board.js' */
/** @import { Repairs } from './choices.js' */
import { svg } from '../common/dom.js';
import { drawArrow } from '../drawing/arrows.js';
import { bow, polar } from '../drawing/geometry.js';
import { choicesAt, handsAfter, LARGEST_IN_GAME, nameOf, openSeats, placeOf } from './board.js';

export const MOST_SEATS_DRAWN = 60;
/** The room round the seats: for badges, and on a large clock for the seats' places too. */
const [MARGIN, LARGE_MARGIN] = [26, 42];

/**
 * @param {RingLayout} layout
 * @param {number} from
 * @param {number} to
 * @param {string} kind
 */
function drawHop({ step, radius, seatRadius }, from, to, kind) {
  return drawArrow(bow(polar(from * step, radius), polar(to * step, radius), seatRadius + 3), kind);
}

/** @param {RingLayout} layout */
function badgeRadius({ n, seatRadius }) {
  return Math.min(n > LARGEST_IN_GAME ? 10 : 14, seatRadius);
}

/**
 * @param {RingLayout} layout
 * @param {number} index
 * @param {string} label
 * @param {string} kind
 */
function drawBadge(layout, index, label, kind) {
  const r = badgeRadius(layout);
  const { x, y } = polar(index * layout.step, layout.outer + r * 0.8);
  const size = r * Math.min(1.2, 2.8 / label.length);
  const text = svg('text', { x, y, 'font-size': size }, label);
  return svg('g', { class: `badge ${kind}` }, svg('circle', { cx: x, cy: y, r }), text);
}

/**
 * The places of a large clock's seats, beyond the badges and along the spokes.
 * @param {RingLayout} layout
 * @param {Board} board
 */
function drawPlaces(layout, board) {
  return board.values.map((_, index) => {
    const angle = index * layout.step;
    const { x, y } = polar(angle, layout.outer + badgeRadius(layout) * 1.8 + 12);
    const transform = `rotate(${layout.n > 30 ? (angle % 180) - 90 : 0} ${x} ${y})`;
    return svg('text', { class: 'note', x, y, transform }, placeOf(board, index));
  });
}

/**
 * @param {RingLayout} layout
 * @param {Board} board
 */
function drawPath(layout, { path, played, lostOn }) {
  /** @param {number} turn from 0 */
  function kind(turn) {
    if (turn === lostOn) return 'losing';
    if (turn < played.length) return 'done';
    return turn === played.length ? 'next' : 'later';
  }
  return [
    ...path.slice(1).map((to, turn) => drawHop(layout, path[turn], to, kind(turn + 1))),
    ...path.map((index, turn) => drawBadge(layout, index, `${turn + 1}`, kind(turn))),
  ];
}

/**
 * @param {RingLayout} layout
 * @param {Board} board
 */
function drawHands({ step, radius, seatRadius }, board) {
  const { values, played } = board;
  if (played.length === 0 || played.length === values.length) return [];
  const last = played[played.length - 1];
  const kind = choicesAt(board, last).length > 1 ? 'hand perhaps' : 'hand';
  const hands = handsAfter(board, last).map((index) => {
    const d = `M-6 0L0 ${seatRadius + 8 - radius}L6 0Z`;
    return svg('path', { class: kind, d, transform: `rotate(${index * step})` });
  });
  return [...hands, svg('circle', { class: 'hand', r: 9 })];
}

/**
 * Every hand that still leads into the seats at fault.
 * @param {RingLayout} layout
 * @param {Board} board
 */
function drawEvidence(layout, board) {
  const { values, played, evidence } = board;
  const pointing = [...values.keys()].filter((index) => !played.slice(0, -1).includes(index));
  return pointing.flatMap((from) =>
    handsAfter(board, from)
      .filter((to) => to !== from && evidence.includes(to))
      .map((to) => drawHop(layout, from, to, 'evidence')),
  );
}

/**
 * @param {Board} board
 * @param {number} index
 * @param {number[]} open the seats that can be picked
 * @returns {[string, string]} how the seat is drawn, and the same in words
 */
function stateOf(board, index, open) {
  const { path, played, evidence, feeders, hinted } = board;
  const turn = path.indexOf(index) + 1;
  if (played.includes(index)) return ['gone', `cleared on move ${turn}`];
  if (evidence.includes(index)) return ['evidence', 'hard to reach'];
  if (feeders.includes(index)) return ['feeder', 'points to the seats that are hard to reach'];
  if (hinted.includes(index)) return ['winner', 'wins from here'];
  if (turn === played.length + 1) return ['winner', `move ${turn}, the next`];
  if (played.length > 0 && open.includes(index)) return ['open', 'under a hand'];
  return ['', turn ? `move ${turn}` : 'not cleared'];
}

/**
 * @param {Ring} ring
 * @param {Board} board
 */
export function drawFace(ring, board) {
  const large = board.values.length > LARGEST_IN_GAME;
  const labels = board.values.map((value, index) =>
    board.unknown.includes(index) && value !== '?' ? `${value}?` : value,
  );
  const sublabels = board.values.map((_, index) => placeOf(board, index));
  const seating = large ? { margin: LARGE_MARGIN } : { sublabels, margin: MARGIN };
  ring.draw({ ...seating, labels, kind: 'clock-face' });
  const open = openSeats(board);
  board.values.forEach((_, index) => {
    const [state, words] = stateOf(board, index, open);
    ring.mark(index, state, `${nameOf(board, index)}, ${words}`);
  });

  const { layout } = ring;
  const explaining = board.evidence.length > 0 && board.reason !== 'dead_end';
  ring.overlay.replaceChildren(
    ...drawHands(layout, board),
    ...(explaining ? drawEvidence(layout, board) : []),
    ...drawPath(layout, board),
    ...(large ? drawPlaces(layout, board) : []),
  );
}

/**
 * Puts beside each seat the value that would mend the clock, or a sign that there are several.
 * @param {Ring} ring
 * @param {Repairs} repairs
 * @param {(index: number) => void} onTap
 */
export function drawRepairs({ layout, overlay }, repairs, onTap) {
  for (const [index, values] of repairs) {
    const badge = drawBadge(layout, index, values.length > 1 ? '…' : `→${values[0]}`, 'repair');
    overlay.appendChild(badge).addEventListener('click', () => onTap(index));
  }
}
