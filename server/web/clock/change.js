// A repair or a fill changes the digits, and Undo has to take that back in its turn. So the link
// keeps the old digits as `was`, with the number of picks made before the change: "2132?233@3".
/** @import { Int, Params } from '../types.js' */
/** @import { Board } from './board.js' */
import { joined } from '../common/words.js';
import { asPlayed, asTyped, givenValues, nameOf } from './board.js';

/** @param {string} was */
function read(was) {
  const [digits, picks] = was.split('@');
  return { digits, picks: Number(picks) || 0 };
}

/**
 * @param {string} digits
 * @param {number} picks
 */
function write(digits, picks) {
  return digits && picks > 0 ? `${digits}@${picks}` : digits;
}

/**
 * The edit that gives the clock other values.
 * @param {Board} board
 * @param {Int[]} values
 * @param {number[]} kept the picks that stay
 * @returns {Params}
 */
export function changeTo(board, values, kept) {
  const was = write(asTyped(givenValues(board)), kept.length);
  return { values: asTyped(values), unknown: '', played: asPlayed(board, kept), was };
}

/**
 * What `was` becomes when play moves on, or back, to so many picks.
 * @param {number} count
 */
export function wasAfter(count, was = '') {
  const { digits, picks } = read(was);
  return write(digits, Math.min(picks, count));
}

/**
 * The digits before the change, unless there was none or a pick has followed it.
 * @param {Board} board
 */
export function digitsToRestore({ played }, was = '') {
  const { digits, picks } = read(was);
  return played.length <= picks ? digits : '';
}

/**
 * Says what was changed, while that is the next thing to undo.
 * @param {Board} board
 * @param {string} [was]
 */
export function describeChange(board, was) {
  const digits = digitsToRestore(board, was);
  const before = { ...board, values: digits.split(digits.includes(',') ? ',' : '') };
  if (before.values.length !== board.values.length) return '';
  const changes = board.values.flatMap((value, index) =>
    value === before.values[index] ? [] : [`${nameOf(before, index)} to ${value}`],
  );
  return changes.length > 0 ? `Changed ${joined(changes)}. Undo takes it back.` : '';
}
