// Runs one job at a time. A new one cancels the last, and one that meets an outage is run again.
/** @import { Job } from '../types.js' */
import { Outage } from './api.js';
import { reportTrouble } from './connection.js';

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 10_000;
const SLOW_MS = 6_000;
/** The gap between two keystrokes of someone who is still typing. */
export const KEYSTROKE_MS = 90;

/**
 * @param {Element} region is marked busy while a job runs
 * @param {(error: Error) => void} onFailure hears of every failure but a cancelled job's
 */
export function createJobs(region, onFailure) {
  let attempt = new AbortController();
  /** @type {Job} */
  let job = async () => {};
  let retryMs = FIRST_RETRY_MS;
  /** Runs out when an attempt has become slow, or when the next one is due. */
  let timer = 0;

  async function tryJob() {
    attempt.abort();
    attempt = new AbortController();
    const { signal } = attempt;
    clearTimeout(timer);
    timer = setTimeout(() => reportTrouble(tryJob, 'The server has not answered yet.'), SLOW_MS);
    region.ariaBusy = 'true';
    const failure = await job(signal).catch((error) => error);
    if (signal.aborted) return;

    clearTimeout(timer);
    region.ariaBusy = 'false';
    if (failure instanceof Outage) {
      reportTrouble(tryJob, `${failure.message} The page will keep trying.`);
      timer = setTimeout(tryJob, retryMs);
      retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
    } else {
      reportTrouble(tryJob);
    }
    if (failure) onFailure(failure);
  }

  function cancel() {
    attempt.abort();
    clearTimeout(timer);
    reportTrouble(tryJob);
    region.ariaBusy = 'false';
  }

  /** @param {Job} next */
  function run(next) {
    cancel();
    job = next;
    retryMs = FIRST_RETRY_MS;
    return tryJob();
  }

  return { run, cancel };
}

/**
 * Waits, and throws if the job was cancelled meanwhile.
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 */
export async function wait(milliseconds, signal) {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}
