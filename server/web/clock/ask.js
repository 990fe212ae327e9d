// What the clock's tab asks the API.
/** @import { ClockReply, Int, Params } from '../types.js' */
/** @import { Board } from './board.js' */
import { ask, Problem } from '../common/api.js';
import { only, without } from '../common/params.js';
import { asPlayed, asTyped } from './board.js';

export const PATH = 'solve/clock';
export const CLOCK = ['values', 'unknown', 'base'];
export const PICKS = ['played', 'start'];

/** @type {(question: Params, signal: AbortSignal) => Promise<ClockReply>} */
const solve = (question, signal) => ask(PATH, question, signal);

/**
 * The reply, and the `unplayed` one that `boardOf` needs. If the picks are refused, both are about
 * the clock without them, so that it can still be drawn beside the refusal.
 * @param {Params} question
 * @param {AbortSignal} signal
 * @returns {Promise<{ reply: ClockReply, unplayed: ClockReply, refusal?: Problem }>}
 */
export async function askAbout(question, signal) {
  try {
    const reply = await solve(question, signal);
    const narrowed = reply.answer.fills && PICKS.some((name) => question[name]);
    return { reply, unplayed: narrowed ? await solve(only(question, CLOCK), signal) : reply };
  } catch (error) {
    if (!(error instanceof Problem) || !PICKS.includes(error.parameter ?? '')) throw error;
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
 * @param {Params} question
 * @param {AbortSignal} signal
 */
export async function askRepairs({ values }, signal) {
  const { answer } = await solve({ values, base: '0', repairs: 'true' }, signal);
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
