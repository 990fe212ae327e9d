// A plot of the survivor against the number of people, on which a tap or an arrow key picks one.
import { svg } from '../common/dom.js';

const [WIDTH, HEIGHT] = [400, 220];
const [LEFT, RIGHT, TOP, BOTTOM] = [34, WIDTH - 10, 20, HEIGHT - 22];
/** A longer number on an axis is shown by its last digits. */
const LONGEST_LABEL = 12;
/** @type {Record<string, number | undefined>} */
const KEY_STEPS = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

/** @typedef {{ n: bigint, survivor: bigint }} Result */

/**
 * @param {bigint} number
 * @param {number} x
 * @param {number} y
 * @param {string} anchor
 */
function drawLabel(number, x, y, anchor, prefix = '') {
  const text = `${number}`.length > LONGEST_LABEL ? `…${`${number}`.slice(-6)}` : `${number}`;
  return svg('text', { x, y, 'text-anchor': anchor }, prefix + text);
}

/**
 * @param {SVGSVGElement} canvas
 * @param {(n: bigint) => void} onPick
 */
export function createPlot(canvas, onPick) {
  /** @type {Result[]} */
  let results = [];
  let current = 0;

  /** @param {number} index of a point, or past an end of the plot */
  function pick(index) {
    const n = results[0].n + BigInt(index);
    if (n < 1n) return;
    current = index;
    onPick(n);
  }

  canvas.setAttribute('viewBox', `0 0 ${WIDTH} ${HEIGHT}`);
  canvas.addEventListener('click', ({ clientX }) => {
    const { left, width } = canvas.getBoundingClientRect();
    const x = ((clientX - left) / width) * WIDTH;
    const share = Math.max(0, Math.min((x - LEFT) / (RIGHT - LEFT), 1));
    pick(Math.round(share * (results.length - 1)));
  });
  canvas.addEventListener('keydown', (event) => {
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    pick(current + step);
  });

  /**
   * @param {Result[]} shown for consecutive numbers of people
   * @param {bigint} n the one to mark
   */
  return function draw(shown, n) {
    results = shown;
    current = results.findIndex((result) => result.n === n);
    const seats = results.map((result) => result.survivor);
    const lowest = seats.reduce((a, b) => (a < b ? a : b));
    const highest = seats.reduce((a, b) => (a > b ? a : b));
    const dots = seats.map((seat, index) => {
      // Dividing as integers first keeps numbers of any length within a float's range.
      const height = Number(((seat - lowest) * 1000n) / (highest - lowest || 1n)) / 1000;
      const cx = LEFT + ((RIGHT - LEFT) * index) / (results.length - 1);
      const cy = BOTTOM - 5 - (BOTTOM - 5 - TOP) * height;
      if (index === current) return svg('circle', { class: 'current', cx, cy, r: 5 });
      return svg('circle', { cx, cy, r: results.length > 100 ? 1.4 : 2.2 });
    });
    canvas.replaceChildren(
      svg('path', { class: 'axes', d: `M${LEFT - 6} ${TOP - 4}V${BOTTOM}H${RIGHT}` }),
      drawLabel(highest, 0, TOP - 9, 'start', 'seat '),
      ...(`${lowest}`.length <= 3 ? [drawLabel(lowest, LEFT - 10, BOTTOM - 1, 'end')] : []),
      drawLabel(results[0].n, LEFT - 4, HEIGHT - 5, 'start', 'n = '),
      drawLabel(results[results.length - 1].n, RIGHT, HEIGHT - 5, 'end'),
      ...dots,
    );
    canvas.setAttribute('aria-valuemax', `${results.length - 1}`);
    canvas.setAttribute('aria-valuenow', `${current}`);
    canvas.setAttribute('aria-valuetext', `With ${n}, seat ${seats[current]} survives`);
  };
}
