// Arrows, and the token that travels round a ring and leaves one behind.
/** @import { Direction } from '../types.js' */
/** @import { Point } from './geometry.js' */
/** @import { RingLayout } from './ring.js' */
import { svg } from '../common/dom.js';
import { arc, pathThrough } from './geometry.js';

/** How far inward the arrow of a whole lap ends, so that it does not meet itself. */
const SPIRAL = 9;
export const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/**
 * @typedef {object} Move
 * @property {number} from a seat's index
 * @property {number} to
 * @property {Direction} direction
 * @property {boolean} laps it goes all the way round, once or more
 */

/**
 * The head is a shape of its own, as few viewers of a saved picture can colour an SVG marker.
 * @param {Point[]} points
 * @param {string} [kind] a class
 */
export function drawArrow(points, kind = '') {
  const [before, tip] = points.slice(-2);
  const angle = (Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI;
  const transform = `translate(${tip.x} ${tip.y}) rotate(${angle})`;
  return svg(
    'g',
    { class: `arrow ${kind}` },
    svg('path', { class: 'shaft', d: pathThrough(points) }),
    svg('path', { class: 'head', d: 'M3 0L-7 5L-5 0L-7 -5Z', transform }),
  );
}

/**
 * The seats travelled, negative when counterclockwise. Many laps are drawn as one.
 * @param {Move} move
 * @param {number} n
 */
function travelled({ from, to, direction, laps }, n) {
  const sign = direction === 'clockwise' ? 1 : -1;
  const partLap = (sign * (to - from) + n) % n;
  return sign * (laps ? n + partLap : partLap);
}

/**
 * @param {RingLayout} layout
 * @param {Move} move
 * @param {number} duration in milliseconds
 * @param {number} [inset] from the seats to the arrow
 */
export function drawMove(layout, move, duration, inset = layout.crowded ? 18 : 11) {
  const { n, crowded, step, radius, seatRadius } = layout;
  const sweep = travelled(move, n) * step;
  const [start, end] = [move.from * step, move.from * step + sweep];
  const r = crowded ? 10 : seatRadius + 2.5;
  const token = svg('circle', { class: 'token', cy: -radius, r, transform: `rotate(${end})` });
  if (sweep === 0) return [token];

  const arrow = drawArrow(arc(start, end, radius - seatRadius - inset, move.laps ? SPIRAL : 0));
  if (!reducedMotion.matches) {
    token.animate({ rotate: [`${-sweep}deg`, '0deg'] }, { duration, easing: 'ease-in-out' });
    arrow.animate({ opacity: [0, 1] }, duration);
  }
  return [arrow, token];
}
