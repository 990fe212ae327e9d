// What the clock's tab asks the API.
/** @import { ClockReply, Int, Params } from '../types.js' */
/** @import { Board } from './board.js' */
import { ask, Problem } from '../common/api.js';
import { only, without } from '../common/params.js';
import { asPlayed, asTyped } from './board.js';

export const PATH = 'solve/clock';
export const CLOCK = ['values', 'unknown', 'base'];
export const PICKS = ['played', 'start'];

/** The API looks for repairs up to this size. */
const MOST_SEATS_REPAIRED = 100;

/** @type {(question: Params, signal: AbortSignal) => Promise<ClockReply>} */
const solve = (question, signal) => ask(PATH, question, signal);

/**
 * The reply, and the `unplayed` one about the clock without its picks. If the picks are refused,
 * both are about that, so that it can still be drawn beside the refusal.
 * @param {Params} question
 * @param {AbortSignal} signal
 * @param {boolean} [typing] a `doubt` about the digits is then put off, as more may follow
 * @returns {Promise<{
 *   reply: ClockReply, unplayed: ClockReply, refusal?: Problem, doubt?: Problem
 * }>}
 */
export async function askAbout(question, signal, typing) {
  try {
    const reply = await solve(question, signal);
    const begun = PICKS.some((name) => question[name]);
    return { reply, unplayed: begun ? await solve(only(question, CLOCK), signal) : reply };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    // The last reading on offer is the digits as they stand.
    const values = typing && error.parameter === 'values' && error.offers.at(-1)?.value;
    if (values) return { ...(await askAbout({ ...question, values }, signal)), doubt: error };
    if (!PICKS.includes(error.parameter ?? '')) throw error;
    const reply = await solve(without(question, PICKS), signal);
    return { reply, unplayed: reply, refusal: error };
  }
}

/**
 * The turn, from 0, of the pick that lost a clock which could have been cleared.
 * @param {Board} board
 * @param {Params} question
 * @param {AbortSignal} signal
 */
export async function losingTurn(board, question, signal) {
  // The first `safe` picks can still win, and the first `lost` cannot.
  let [safe, lost] = [0, board.played.length];
  while (lost - safe > 1) {
    const middle = Math.floor((safe + lost) / 2);
    const played = asPlayed(board, board.played.slice(0, middle));
    const { answer } = await solve({ ...only(question, CLOCK), played }, signal);
    if (answer.solvable) safe = middle;
    else lost = middle;
  }
  return safe;
}

/**
 * The values that would each mend an impossible clock, for each seat that has any, in seat order.
 * @param {Board} board
 * @param {AbortSignal} signal
 */
export async function askRepairs({ impossible, unknown, values }, signal) {
  if (!impossible || unknown.length > 0 || values.length > MOST_SEATS_REPAIRED) return undefined;
  const { answer } = await solve({ values: `[${values}]`, base: '0', repairs: 'true' }, signal);
  /** @type {Map<number, Int[]>} */
  const repairs = new Map();
  for (const { seat, value } of answer.repairs ?? []) {
    repairs.set(Number(seat), [...(repairs.get(Number(seat)) ?? []), value]);
  }
  return repairs;
}

/**
 * @param {Params} wanted `n`, and perhaps `seed` and `unique`
 * @param {AbortSignal} signal
 */
export async function askForClock(wanted, signal) {
  /** @type {{ answer: { values: Int[] } }} */
  const { answer } = await ask('generate/clock', wanted, signal);
  return asTyped(answer.values);
}
