// The typos that may explain an impossible clock.
/** @import { Int } from '../types.js' */
/** @import { Board } from './board.js' */
import { button, html } from '../common/dom.js';
import { nameOf, placeOf } from './board.js';

/**
 * @typedef {Map<number, Int[]>} Repairs The values that would mend the clock, by seat.
 * @typedef {(values: Int[]) => void} Mend Gives the clock on show these values.
 */

/**
 * A button for each value that a seat could be changed to.
 * @param {Board} board
 * @param {number} index
 * @param {Int[]} values
 * @param {Mend} mend
 */
export function offerRepairs(board, index, values, mend) {
  const offers = values.map((value) => {
    const offer = button(() => mend(board.values.with(index, value)), value);
    offer.ariaLabel = `Change ${nameOf(board, index)} to ${value}`;
    return offer;
  });
  return html('span', { class: 'choices' }, ...offers);
}

/**
 * @param {Board} board
 * @param {Repairs} repairs
 * @param {Mend} mend
 */
export function listRepairs(board, repairs, mend) {
  if (repairs.size === 0) return [html('p', { class: 'hint' }, 'No single change mends it.')];
  const rows = [...repairs].map(([index, values]) => {
    const seat = html('span', {}, `${placeOf(board, index)}: `, html('b', {}, board.values[index]));
    return html('li', {}, seat, '→', offerRepairs(board, index, values, mend));
  });
  return [html('h3', {}, 'A typo? Tap the right digit'), html('ul', { class: 'repairs' }, ...rows)];
}
