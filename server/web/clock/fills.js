// The values that can stand in place of a clock's "?".
/** @import { Int, Tab } from '../types.js' */
/** @import { Child } from '../common/dom.js' */
/** @import { Board } from './board.js' */
import { button, html } from '../common/dom.js';
import { joined } from '../common/words.js';
import { openFills, placeOf } from './board.js';
import { changeTo } from './change.js';

const MOST_FILLS_OFFERED = 40;

/**
 * ", if “?” is 2", to end a sentence that may not hold for the other fills.
 * @param {Board} board
 */
export function proviso(board) {
  if (!board.assumed || openFills(board).length < 2) return '';
  return `, if ${board.assumed.length > 1 ? 'the “?” are' : '“?” is'} ${joined(board.assumed)}`;
}

/**
 * What the unknown values may be, as buttons that fill them in and keep the picks.
 * @param {Board} board
 * @param {Tab['edit']} edit
 * @returns {Child[][]}
 */
export function offerFills(board, edit) {
  const { values, unknown, played } = board;
  if (board.fills.length === 0) return [];
  const fills = openFills(board);
  if (fills.length === 0) return [['No value that gives a solution allows these picks.']];

  /** @param {Int[]} fill */
  function offer(fill) {
    const filled = values.map((value, index) => fill[unknown.indexOf(index)] ?? value);
    return button(() => edit(changeTo(board, filled, played)), fill.join(', '));
  }
  const places = joined(unknown.map((index) => placeOf(board, index)));
  const which = fills.length === 1 ? 'only this' : 'any of these';
  const claim = played.length > 0 ? 'is still possible' : 'gives a solution';
  const unlisted = fills.length - MOST_FILLS_OFFERED;
  return [
    [
      `At ${places}, ${which} ${claim}: `,
      html('span', { class: 'fills' }, ...fills.slice(0, MOST_FILLS_OFFERED).map(offer)),
      unlisted > 0 ? ` and ${unlisted} more` : '',
    ],
  ];
}
