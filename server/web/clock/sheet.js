// A clock for printing.
/** @import { ClockReply, Sheet } from '../types.js' */
import { numbered } from '../common/words.js';
import { createRing } from '../drawing/ring.js';
import { boardOf, givenValues, nameOf, untouched } from './board.js';
import { drawFace, MOST_SEATS_DRAWN } from './face.js';
import { wordsFor } from './words.js';

/**
 * The clock from its start, whatever has been played or hidden.
 * @param {ClockReply} reply
 * @returns {Sheet}
 */
export function sheetFor({ input, answer }) {
  const solution = answer.path ?? answer.restart_path ?? null;
  const begun = input.played?.length || input.start;
  const reason = solution || begun ? undefined : answer.reason;
  const { fills, suits } = answer;
  const fresh = { solvable: Boolean(solution), path: solution, reason, fills, suits };
  const unplayed = { input: { ...input, played: [] }, answer: fresh };
  const board = boardOf(unplayed, false, unplayed);
  const picks = board.path.map((index) => nameOf(board, index));
  const sheet = { key: wordsFor(board, fresh), steps: [numbered(picks)] };
  const values = givenValues(board);
  if (values.length > MOST_SEATS_DRAWN) {
    const seats = numbered(
      values.map((value) => `the ${value}`),
      input.base,
    );
    return { ...sheet, givens: ['The seats, clockwise from the top:', seats] };
  }
  return {
    ...sheet,
    drawBlank: (canvas) => drawFace(createRing(canvas), { ...untouched(board), values }),
    drawSolved: (canvas) => drawFace(createRing(canvas), board),
  };
}
