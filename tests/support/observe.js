// Watches a running server from outside: its metrics, its log and its process.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

import { askRaw } from './wire.js';

const PATIENCE_MS = 120_000;

/** Polls until `probe` gives something true, and returns that. Only a fault can take this long. */
export async function eventually(probe) {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const result = await probe();
    if (result) {
      return result;
    }
    await sleep(5);
  }
  throw new Error(`never came true: ${probe}`);
}

/** Each sample by its name and labels, less the prefix `rondo_`. */
export async function metrics(rondo) {
  const { body } = await askRaw(rondo.port, 'GET', '/metrics');
  const samples = [...body.matchAll(/^rondo_(\S+) (\S+)$/gm)];
  return Object.fromEntries(samples.map(([, name, value]) => [name, Number(value)]));
}

/** Waits until these metrics have these values. */
export function metricsReach(rondo, wanted) {
  return eventually(async () => {
    const now = await metrics(rondo);
    return Object.entries(wanted).every(([name, value]) => now[name] === value);
  });
}

/** The whole lines of the JSON log so far. */
export function logEntries(rondo) {
  const lines = rondo.stdout().split('\n').slice(0, -1);
  return lines.map((line) => JSON.parse(line));
}

/** Waits for the log's first entry with these fields. */
export function logged(rondo, wanted) {
  const fits = (entry) => Object.entries(wanted).every(([name, value]) => entry[name] === value);
  return eventually(() => logEntries(rondo).find(fits));
}

/** Resident memory in MB (10^6 bytes): `now`, and the `peak` since the process began. */
export function residentMemory(pid) {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  const read = (name) => (new RegExp(`${name}:\\s*(\\d+)`).exec(status)[1] * 1024) / 1e6;
  return { now: read('VmRSS'), peak: read('VmHWM') };
}
