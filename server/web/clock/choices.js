// The values that a player can choose from: fills, which have one value for each "?" of a clock,
// and repairs, each of which undoes a typo that may explain an impossible one.
/** @import { Int } from '../types.js' */
/** @import { Child } from '../common/dom.js' */
/** @import { Board } from './board.js' */
import { button, html } from '../common/dom.js';
import { joined } from '../common/words.js';
import { nameOf, openFills, placeOf } from './board.js';

/**
 * @typedef {Map<number, Int[]>} Repairs The values that would mend the clock, by seat.
 * @typedef {(values: Int[]) => void} Mend Gives the clock on show these values.
 */

const MOST_FILLS_OFFERED = 40;
const MOST_FILLS_SAID = 6;

/**
 * "if “?” is 2 or 4". It is empty when the picks leave only one fill, as nothing is then in doubt.
 * @param {Board} board
 * @param {Int[][]} fills
 */
export function condition(board, fills = [board.assumed]) {
  if (openFills(board).length < 2) return '';
  const said = fills.slice(0, MOST_FILLS_SAID).map((fill) => fill.join(' & '));
  if (fills.length > said.length) said.push(`one of ${fills.length - said.length} more`);
  return ` if ${board.unknown.length > 1 ? 'the “?” are' : '“?” is'} ${joined(said, 'or')}`;
}

/**
 * What the unknown values may be, as buttons that fill them in. Those that have lost are marked.
 * @param {Board} board
 * @param {Mend} mend
 * @returns {Child[][]}
 */
export function offerFills(board, mend) {
  const { values, unknown, winning } = board;
  if (board.fills.length === 0) return [];
  const fills = openFills(board);
  if (fills.length === 0) return [['No value that gives a solution allows these picks.']];

  /** @param {Int[]} fill */
  function offer(fill) {
    const filled = values.map((value, index) => fill[unknown.indexOf(index)] ?? value);
    const lost = winning && !winning.some((other) => `${other}` === `${fill}`);
    const label = fill.join(' & ');
    return button(() => mend(filled), ...(lost ? [html('s', {}, label), ' lost'] : [label]));
  }
  const places = joined(unknown.map((index) => placeOf(board, index)));
  const unlisted = fills.length - MOST_FILLS_OFFERED;
  return [
    [
      `Tap what you see at ${places}: `,
      html('span', { class: 'choices' }, ...fills.slice(0, MOST_FILLS_OFFERED).map(offer)),
      unlisted > 0 ? ` and ${unlisted} more` : '',
    ],
  ];
}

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
