// Fits people's names into a drawing: on two lines, then smaller, and only then cut short.
import { svg } from '../common/dom.js';

export const LARGEST_NAME = 14;
export const SMALLEST_NAME = 8;
export const LINE_HEIGHT = 1.1;

const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement('canvas').getContext('2d')
);
// A survivor's name is bold, so that is the width to allow for.
ruler.font = `bold 100px ${getComputedStyle(document.body).fontFamily}`;

/**
 * The width of the widest line, in ems.
 * @param {string[]} lines
 */
export function widthOf(lines) {
  return Math.max(...lines.map((line) => ruler.measureText(line).width)) / 100;
}

/**
 * Breaks a name at the space or hyphen that leaves it narrowest.
 * @param {string} name
 * @param {number} mostLines 1 or 2
 */
export function linesOf(name, mostLines) {
  const breaks = mostLines > 1 ? [...name.matchAll(/[ -](?=\S)/g)] : [];
  const ways = breaks.map(({ index }) => [name.slice(0, index + 1), name.slice(index + 1)]);
  return ways.reduce((best, way) => (widthOf(way) < widthOf(best) ? way : best), [name]);
}

/**
 * @param {string} line
 * @param {number} ems
 */
function cutTo(line, ems) {
  if (widthOf([line]) <= ems) return line;
  const letters = [...line];
  while (letters.length > 1 && widthOf([`${letters.join('')}…`]) > ems) letters.pop();
  return `${letters.join('')}…`;
}

/**
 * @param {string} name
 * @param {{ width: number, size: number, lines: number }} room the most that it may take of each
 * @param {{ x: number, y: number, anchor: 'start' | 'middle' | 'end', tilt?: number }} place
 */
export function drawName(name, room, { x, y, anchor, tilt = 0 }) {
  const fits = widthOf([name]) * room.size <= room.width;
  const lines = linesOf(name, fits ? 1 : room.lines);
  const fitted = Math.min(room.size, room.width / widthOf(lines));
  const size = Math.max(fitted, SMALLEST_NAME);
  const spans = lines.map((line, index) => {
    const below = (index - (lines.length - 1) / 2) * LINE_HEIGHT * size;
    return svg('tspan', { x, y: y + below }, size > fitted ? cutTo(line, room.width / size) : line);
  });
  const transform = `rotate(${tilt} ${x} ${y})`;
  const looks = { class: 'name', 'text-anchor': anchor, 'font-size': size, transform };
  return svg('text', looks, ...spans);
}
