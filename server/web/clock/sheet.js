// A clock for printing.
/** @import { ClockReply, Sheet } from '../types.js' */
import { numbered } from '../common/words.js';
import { createRing } from '../drawing/ring.js';
import { boardOf, givenValues, nameOf, untouched } from './board.js';
import { drawFace, MOST_SEATS_DRAWN } from './face.js';
import { wordsFor } from './words.js';

/**
 * The clock from its start, whatever has been played or hidden.
 * @param {ClockReply} unplayed
 * @returns {Sheet}
 */
export function sheetFor(unplayed) {
  const board = { ...boardOf(unplayed, false, unplayed), hinted: [] };
  const picks = board.path.map((index) => nameOf(board, index));
  const sheet = { key: wordsFor(board), steps: [numbered(picks)] };
  const values = givenValues(board);
  if (values.length > MOST_SEATS_DRAWN) {
    const seats = values.map((value) => `the ${value}`);
    const givens = ['The seats, clockwise from the top:', numbered(seats, `${board.base}`)];
    return { ...sheet, givens };
  }
  return {
    ...sheet,
    drawBlank: (canvas) => drawFace(createRing(canvas), { ...untouched(board), values }),
    drawSolved: (canvas) => drawFace(createRing(canvas), board),
  };
}
