// Asks the API how a seat could survive: with which step, or with the count begun where.
/** @import { Int, JosephusReply, Params } from '../types.js' */
import { ask } from '../common/api.js';
import { only } from '../common/params.js';

/** So many steps are tried one by one when there are several places to win. */
const STEPS_TRIED = 1000;

/**
 * The smallest of the first steps with which `seat` is among the last `keep`.
 * @param {Params} circle
 * @param {Int} seat
 * @param {Int} keep
 * @param {AbortSignal} signal
 */
async function trySteps(circle, seat, keep, signal) {
  const requests = Array.from({ length: STEPS_TRIED }, (_, index) => ({ k: `${index + 1}` }));
  const defaults = { ...circle, keep: '0', of_seat: seat };
  /** @type {{ results: Partial<JosephusReply>[] }} */
  const { results } = await ask('batch', { path: '/solve/josephus', defaults, requests }, signal);
  const lastTurn = BigInt(circle.n) - BigInt(keep);
  const saving = results.find(({ answer }) => BigInt(answer?.of_seat?.[0].turn ?? 0) > lastTurn);
  return saving?.input?.k;
}

/**
 * A plain step that makes `seat` a survivor, or null if there is none.
 * @param {JosephusReply['input']} input
 * @param {Int} seat
 * @param {AbortSignal} signal
 */
export async function findStep(input, seat, signal) {
  const circle = only(input, ['n', 'base', 'direction', 'start', 'first_out']);
  // The API searches for the very last place, and any other would do as well.
  const step = input.keep !== '1' && (await trySteps(circle, seat, input.keep, signal));
  if (step) return step;
  /** @type {{ answer: { k: Int | null } }} */
  const { answer } = await ask('inverse/josephus', { ...circle, save: seat }, signal);
  return answer.k;
}

/**
 * The seat from which the same count leaves `seat` last.
 * @param {JosephusReply['input']} input
 * @param {Int} seat
 * @param {AbortSignal} signal
 */
export async function findStart(input, seat, signal) {
  const question = { ...only(input, ['n', 'k', 'base', 'direction']), save: seat };
  /** @type {{ answer: { start: Int | null } }} */
  const { answer } = await ask('inverse/josephus', question, signal);
  return answer.start;
}
