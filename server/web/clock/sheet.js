// A clock for printing.
/** @import { ClockReply, Sheet } from '../types.js' */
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
  const fresh = { solvable: Boolean(solution), path: solution, reason, fills: answer.fills };
  const opening = { input: { ...input, played: [] }, answer: fresh };
  const board = boardOf(opening, false, opening);
  const picks = board.path.map((index, turn) => `${turn + 1}. ${nameOf(board, index)}`);
  const sheet = { key: wordsFor(board, fresh), steps: [picks.join('\n')] };
  if (board.values.length > MOST_SEATS_DRAWN) return sheet;
  const values = givenValues(board);
  return {
    ...sheet,
    drawBlank: (canvas) => drawFace(createRing(canvas), { ...untouched(board), values }),
    drawSolved: (canvas) => drawFace(createRing(canvas), board),
  };
}
