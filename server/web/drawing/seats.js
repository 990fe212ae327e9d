// Draws seats in some arrangement, and lets a finger, a mouse or the keyboard pick one.
// Seats are indexed from 0 here, whatever they are labelled.
/** @import { People } from '../types.js' */
/** @import { Point } from './geometry.js' */
import { svg } from '../common/dom.js';

export const MOST_SEATS_DRAWN = 360;
/** A longer name does not fit a caption in the middle of a ring. */
const LONGEST_INNER_NAME = 10;
/** @type {Record<string, number | undefined>} */
const KEY_STEPS = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
};

/**
 * @typedef {object} Seating
 * @property {string[]} labels written on the seats
 * @property {string[]} [sublabels] written small under the labels
 * @property {string[]} [names] written beside them
 * @property {string} [kind] a class for the drawing
 * @property {number} [margin] room to leave round them
 */

/**
 * @template Layout
 * @typedef {(seating: Seating) => {
 *   layout: Layout, viewBox: string, classes: string, backdrop: SVGElement[], seats: SVGElement[][]
 * }} Arrange Works out where the seats go, and draws the parts of each.
 */

/**
 * @template Layout
 * @typedef {object} Seats
 * @property {Layout} layout
 * @property {SVGGElement} overlay for what a puzzle draws besides the seats
 * @property {(seating: Seating) => void} draw
 * @property {(index: number, state: string, description: string) => void} mark gives a seat a
 *   class that drawing.css draws, and says the same in words
 */

/**
 * A seat with its label on it.
 * @param {Point} centre
 * @param {number} r
 * @param {string} label
 * @param {string} [sublabel]
 */
export function drawDisc({ x, y }, r, label, sublabel) {
  const size = r * Math.min(1.05, 2.5 / label.length);
  const parts = [
    svg('circle', { class: 'halo', cx: x, cy: y, r: r + Math.min(3.5, r / 3) }),
    svg('circle', { class: 'disc', cx: x, cy: y, r }),
    svg('text', { class: 'label', x, y: sublabel ? y - r * 0.25 : y, 'font-size': size }, label),
  ];
  if (!sublabel) return parts;
  const small = { class: 'sublabel', x, y: y + r * 0.48, 'font-size': r * 0.5 };
  return [...parts, svg('text', small, sublabel)];
}

/**
 * Makes the seats buttons that share one tab stop; the arrow keys go round.
 * @param {SVGGElement[]} seats
 * @param {(index: number) => void} onPick
 */
function makePickable(seats, onPick) {
  seats.forEach((seat, index) => {
    seat.setAttribute('role', 'button');
    seat.tabIndex = index === 0 ? 0 : -1;
    seat.addEventListener('click', () => onPick(index));
    seat.addEventListener('keydown', (event) => {
      const step = KEY_STEPS[event.key];
      if (step) {
        const next = seats.at((index + step) % seats.length);
        seats.forEach((other) => (other.tabIndex = other === next ? 0 : -1));
        next?.focus();
      } else if (event.key === 'Enter' || event.key === ' ') onPick(index);
      else return;
      event.preventDefault();
    });
  });
}

/**
 * @template Layout
 * @param {SVGSVGElement} canvas
 * @param {Arrange<Layout>} arrange
 * @param {(index: number) => void} [onPick]
 * @returns {Seats<Layout>}
 */
export function createSeats(canvas, arrange, onPick) {
  /** @type {SVGGElement[]} */
  let groups = [];
  let drawn = '';
  if (onPick) {
    canvas.setAttribute('role', 'group');
    canvas.setAttribute('aria-label', 'Seats. Arrow keys go round, Enter picks one.');
  }

  return {
    layout: arrange({ labels: [] }).layout,
    overlay: svg('g', { class: 'overlay', 'aria-hidden': 'true' }),

    draw(seating) {
      // Seats that stay the same keep the keyboard's focus.
      if (drawn === JSON.stringify(seating)) return;
      drawn = JSON.stringify(seating);
      const { layout, viewBox, classes, backdrop, seats } = arrange(seating);
      this.layout = layout;
      groups = seats.map((parts) => svg('g', { class: 'seat' }, svg('title'), ...parts));
      if (onPick) makePickable(groups, onPick);
      canvas.setAttribute('viewBox', viewBox);
      canvas.setAttribute('class', `drawing ${classes} ${seating.kind ?? ''}`);
      const longNames = seating.names?.some((name) => name.length > LONGEST_INNER_NAME);
      if (seating.names) canvas.classList.add(longNames ? 'captioned-below' : 'named');
      canvas.replaceChildren(...backdrop, ...groups, this.overlay);
    },

    mark(index, state, description) {
      groups[index].setAttribute('class', `seat ${state}`);
      groups[index].children[0].textContent = description;
    },
  };
}

/**
 * The seats as the API numbers and names them.
 * @param {People} people
 * @returns {Seating}
 */
export function seatingOf({ n, names, base }) {
  const length = Number(n);
  return { labels: Array.from({ length }, (_, index) => `${index + Number(base)}`), names };
}
