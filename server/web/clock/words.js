// A clock in words: the verdict, the reason, the hint and the moves. Seats go by `nameOf` alone.
/** @import { ClockReply, Words } from '../types.js' */
/** @import { Child } from '../common/dom.js' */
/** @import { Board } from './board.js' */
import { html } from '../common/dom.js';
import { counted, digits, joined, listed } from '../common/words.js';
import { choicesAt, handsOf, LARGEST_IN_GAME, nameOf, placeOf, SMALLEST_IN_GAME } from './board.js';
import { MOST_SEATS_DRAWN } from './face.js';
import { condition } from './choices.js';

const MOST_SEATS_NAMED = 13;

/**
 * @param {Board} board
 * @param {number[]} indexes
 */
function namesOf(board, indexes) {
  const names = indexes.slice(0, MOST_SEATS_NAMED).map((index) => nameOf(board, index));
  if (indexes.length > names.length) names.push(`${indexes.length - names.length} more`);
  return joined(names);
}

/**
 * A sentence of the API's, with each "seat 3" called by its place, as the face has no seat numbers.
 * @param {Board} board
 * @param {string} sentence
 */
export function withPlaces(board, sentence) {
  return sentence.replace(/\bseat (\d+)\b/g, (match, seat) => {
    const index = Number(seat) - board.base;
    return index in board.values ? `the seat at ${placeOf(board, index)}` : match;
  });
}

/**
 * @param {Board} board
 * @returns {Child[]}
 */
function headlineOf(board) {
  const { values, played, next, reason } = board;
  const left = values.length - played.length;
  if (board.impossible) return ['This clock has no solution'];
  if (reason) return [reason === 'dead_end' ? 'A dead end' : 'No way to win from here'];
  if (left === 0) return [html('mark', {}, 'Cleared!')];
  if (next === undefined) return [played.length ? `${left} to go` : 'Pick any seat to start'];
  const pick = [played.length ? 'Next, ' : 'Start on ', html('mark', {}, nameOf(board, next))];
  const ifSafe = condition(board, board.safe);
  return ifSafe ? [...pick, ', ', html('small', {}, `safe${ifSafe}`)] : pick;
}

/** @param {Board} board */
function reasonOf(board) {
  const seats = namesOf(board, board.evidence);
  if (board.impossible && board.unknown.length > 0) return 'No value in place of “?” gives one.';
  switch (board.reason) {
    case 'dead_end': {
      const open = choicesAt(board, board.played[board.played.length - 1]).length > 1;
      return `${open ? 'Whichever value is right, both' : 'Both'} hands point to what is already cleared: ${seats}.`;
    }
    case 'unreachable':
      if (board.played.length > 0) return `Nothing still in play points to ${seats}.`;
      return `Nothing points to ${seats}, and only one of them can be picked first.`;
    case 'bottleneck':
      return `The only way into ${seats} is from ${namesOf(board, board.feeders)}. Each seat leads on just once, so that is too few.`;
    case 'split':
      return `No hand leads between the group of ${seats} and the rest, so one run of picks cannot clear both.`;
    default:
      return 'Every order of picks gets stuck before the end.';
  }
}

/**
 * @param {Board} board
 * @param {Partial<ClockReply['answer']>} [answer]
 * @returns {Words & { facts: Child[][] }}
 */
export function wordsFor(board, { count, solutions = [] } = {}) {
  const { values, played, path, playing, reason } = board;
  const ifAssumed = condition(board);
  /** @type {Child[][]} */
  const facts = [];
  if (values.length > LARGEST_IN_GAME) facts.push([`A clock of ${values.length} seats.`]);
  if (values.length > MOST_SEATS_DRAWN && playing && !board.impossible)
    facts.push(['It is too large to draw. Type your picks in “Seats picked”, under More options.']);
  if (path.length > played.length && ifAssumed)
    facts.push([`The moves that follow a “?” win${ifAssumed}.`]);
  if (reason) facts.push([reasonOf(board)]);
  if (count)
    facts.push([`Solutions${played.length ? ' from here' : ''}: `, digits(count), `${ifAssumed}.`]);
  if (solutions.length > 0 && playing) {
    facts.push(['The list of solutions is hidden too.']);
  } else if (solutions.length > 0) {
    const ways = solutions.map((path) =>
      path.map((seat) => placeOf(board, Number(seat) - board.base)).join(' → '),
    );
    facts.push([listed(ways, '\n')]);
  }
  return { headline: headlineOf(board), facts };
}

/**
 * What is said of a clock that may be only half typed.
 * @param {Board} board
 * @returns {Words}
 */
export function wordsSoFar({ values, impossible }) {
  const verdict = impossible && values.length >= SMALLEST_IN_GAME ? ': no solution' : '';
  return { headline: [`${counted(values.length, 'seat')} so far${verdict}`] };
}

/** @param {Board} board */
export function lossOf(board) {
  const { played, lostOn } = board;
  if (lostOn === undefined) return 'The clock can still be cleared from the start.';
  return `Move ${lostOn + 1} lost it: ${nameOf(board, played[lostOn])}.`;
}

/** @param {Board} board */
export function hintFor(board) {
  const { values, played, hinted } = board;
  if (board.impossible) return 'Hint: no pick can help. Check the digits.';
  if (played.length === values.length) return 'Hint: nothing is left to pick.';
  if (hinted.length === 0) return 'Hint: no pick wins from here. Undo a move.';
  if (hinted.length === 1) return `Hint: pick ${nameOf(board, hinted[0])}${condition(board)}.`;
  return `Hint: ${namesOf(board, hinted)} can each still win${condition(board)}.`;
}

/**
 * @param {Board} board
 * @param {number} turn from 0
 */
function wayTo({ values, path }, turn) {
  if (turn === 0) return ['', 'start'];
  const [from, to, n] = [path[turn - 1], path[turn], values.length];
  // No value that the game deals goes more than half way round.
  const hop = Math.min(Math.abs(to - from), n - Math.abs(to - from));
  const [left, right] = handsOf(n, from, values[from] === '?' ? `${hop}` : values[from]);
  if (left === right) return ['↔', 'either way'];
  return to === left ? ['↺', 'counterclockwise'] : ['↻', 'clockwise'];
}

/** @param {Board} board */
export function listMoves(board) {
  if (board.path.length === 0) return [html('p', { class: 'hint' }, 'Tap a seat to pick it.')];
  const moves = board.path.map((index, turn) => {
    const [sign, way] = wayTo(board, turn);
    const move = html(
      'li',
      { class: turn < board.played.length ? 'done' : '' },
      html('strong', {}, board.values[index]),
      html('span', { class: 'place' }, ` ${placeOf(board, index)} `),
      html('span', { class: 'sign', 'aria-hidden': 'true' }, sign),
      html('span', { class: 'way' }, way),
    );
    move.ariaCurrent = turn === board.played.length ? 'step' : null;
    return move;
  });
  return [html('h3', {}, `Moves (${moves.length})`), html('ol', { class: 'moves' }, ...moves)];
}
