// A reply about a clock, in the terms that drawing it needs. Seats are indexed from 0.
/** @import { ClockReply, Int } from '../types.js' */

/** The sizes of the game's clocks. Up to the largest, a seat has room for its time of day. */
export const [SMALLEST_IN_GAME, LARGEST_IN_GAME] = [5, 13];

/**
 * @typedef {object} Position All that decides which picks are legal.
 * @property {Int[]} values as the face shows them
 * @property {number[]} unknown the seats whose values cannot be read, in order
 * @property {Int[][]} fills each list of values for those seats that gives the clock a solution
 * @property {number[]} played
 *
 * @typedef {ReturnType<typeof boardOf>} Board
 */

/**
 * The seats under the counterclockwise and the clockwise hand.
 * @param {number} n
 * @param {number} index the seat picked
 * @param {Int} value
 */
export function handsOf(n, index, value) {
  const distance = Number(BigInt(value) % BigInt(n));
  return [(index - distance + n) % n, (index + distance) % n];
}

/**
 * The fills that allow the picks made. One that has lost stays, as it may be the true one.
 * @param {Position} position
 */
export function openFills({ values, unknown, fills, played }) {
  return unknown.reduce((open, index, column) => {
    const turn = played.indexOf(index);
    if (turn < 0 || turn === played.length - 1) return open;
    return open.filter((fill) =>
      handsOf(values.length, index, fill[column]).includes(played[turn + 1]),
    );
  }, fills);
}

/**
 * The values that a seat may have. With no fill to go by, they are all that the game deals.
 * @param {Position} position
 * @param {number} index
 */
export function choicesAt(position, index) {
  const column = position.unknown.indexOf(index);
  if (column < 0) return [position.values[index]];
  const offered = new Set(openFills(position).map((fill) => fill[column]));
  if (offered.size > 0) return [...offered];
  return Array.from({ length: position.values.length / 2 }, (_, at) => `${at + 1}`);
}

/**
 * The seats that a hand may point to once `index` is picked.
 * @param {Position} position
 * @param {number | undefined} index
 */
export function handsAfter(position, index) {
  if (index === undefined) return [];
  const n = position.values.length;
  return [...new Set(choicesAt(position, index).flatMap((value) => handsOf(n, index, value)))];
}

/**
 * The seats that the rules let one pick now, whether or not they win.
 * @param {Position} position
 */
export function openSeats(position) {
  const { values, played } = position;
  const reached = played.length > 0 ? handsAfter(position, played.at(-1)) : [...values.keys()];
  return reached.filter((index) => !played.includes(index));
}

/**
 * The picks up to the first that the rules forbid on a clock of these values, which may have "?".
 * @param {Int[]} values
 * @param {number[]} picks
 */
export function legalPicks(values, picks) {
  const unknown = [...values.keys()].filter((index) => values[index] === '?');
  const illegal = picks.findIndex(
    (pick, turn) =>
      !openSeats({ values, unknown, fills: [], played: picks.slice(0, turn) }).includes(pick),
  );
  return illegal < 0 ? picks : picks.slice(0, illegal);
}

/**
 * @param {ClockReply} reply
 * @param {boolean} playing the player wants to find the way alone
 * @param {ClockReply} unplayed the reply without the picks.
 */
export function boardOf({ input, answer }, playing, unplayed) {
  const base = Number(input.base);
  /** @param {Int[] | null} [seats] */
  const indexes = (seats) => (seats ?? []).map((seat) => Number(seat) - base);
  const played = indexes(input.played ?? (input.start ? [input.start] : []));
  const unknown = indexes(input.unknown);
  const position = { values: input.values, unknown, fills: unplayed.answer.fills ?? [], played };
  const solved = answer.solvable && !playing;
  const impossible = !unplayed.answer.solvable;

  /** @param {number} index */
  function valueAt(index) {
    const choices = choicesAt(position, index);
    return choices.length === 1 ? choices[0] : '?';
  }

  // The API gives no evidence while a value is unknown, so a dead end is seen from the hands.
  const stuck = played.length < input.values.length && openSeats(position).length === 0;
  const advised = !playing || Boolean(answer.next);
  const assumed = unknown.map((index) => input.values[index]);
  // From an unknown seat, the path goes on for the assumed values alone.
  const onUnknown = unknown.some((index) => index === played.at(-1));
  const told = impossible || advised ? answer.reason : undefined;
  return {
    ...position,
    values: input.values.map((_, index) => valueAt(index)),
    base,
    playing,
    impossible,
    /** The fill that the path, the hint and the count are about. */
    assumed,
    /** The fills for which the path is safe, as far as the next unknown seat. */
    safe: (!onUnknown && answer.suits) || [assumed],
    /** The fills that can still win, if the player is to be told. */
    winning: advised || stuck ? answer.fills : undefined,
    /** The pick to make now, if the player is to be told. */
    next: advised ? indexes(answer.path).at(played.length) : undefined,
    /** The turn, from 0, of the pick after which no way could win. `losingTurn` finds it. */
    lostOn: /** @type {number | undefined} */ (undefined),
    /** Why it cannot be cleared, if the player is to be told. */
    reason: stuck ? 'dead_end' : told?.code,
    /** The picks on show: those played, then the solution's. */
    path: solved ? indexes(answer.path) : played,
    hinted: indexes(answer.next),
    /** The seats that the reason is about, and those that point to them. */
    evidence: stuck
      ? handsAfter(position, played.at(-1)).sort((a, b) => a - b)
      : indexes(told?.seats),
    feeders: indexes(told?.from),
  };
}

/**
 * Whether the picks have lost a clock that could have been cleared.
 * @param {Board} board
 */
export function isLost({ reason, impossible }) {
  return Boolean(reason) && !impossible;
}

/**
 * The same clock, with no pick made and nothing said about it.
 * @param {Board} board
 * @returns {Board}
 */
export function untouched(board) {
  const none = { played: [], path: [], hinted: [], evidence: [], feeders: [] };
  return { ...board, ...none, impossible: false, reason: undefined, next: undefined };
}

/**
 * The values as they were given, with "?" for each unknown one.
 * @param {Position} position
 */
export function givenValues({ values, unknown }) {
  return values.map((value, index) => (unknown.includes(index) ? '?' : value));
}

/**
 * The one name for a seat's place, which the face shows too: "9:00", or "#31" on a large clock.
 * @param {Board} board
 * @param {number} index
 */
export function placeOf({ values, base }, index) {
  if (values.length > LARGEST_IN_GAME) return `#${index + base}`;
  const halfHours = Math.round((index * 24) / values.length);
  return `${Math.floor(halfHours / 2) || 12}:${halfHours % 2 ? '30' : '00'}`;
}

/**
 * "the 3 at 9:00"
 * @param {Board} board
 * @param {number} index
 */
export function nameOf(board, index) {
  return `the ${board.values[index]} at ${placeOf(board, index)}`;
}

/**
 * Values as one would type them.
 * @param {Int[]} values
 */
export function asTyped(values) {
  return values.join(values.every((value) => value.length === 1) ? '' : ',');
}

/**
 * The value of `played` for these picks.
 * @param {Board} board
 * @param {number[]} picks
 */
export function asPlayed({ base }, picks) {
  return picks.map((index) => index + base).join(',');
}
