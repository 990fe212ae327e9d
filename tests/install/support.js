// What the install tests share.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

import { rondoBinary } from '../support/server.js';

export const repository = fileURLToPath(new URL('../..', import.meta.url));
export const buildDir = dirname(resolve(rondoBinary()));

export const read = (...path) => readFileSync(join(...path), 'utf8');

/** The first group of every match, sorted, each once. */
export const found = (text, pattern) =>
  [...new Set([...text.matchAll(pattern)].map((match) => match[1]))].sort();

/** Returns what the command printed, and throws if it failed. */
export function run(command, args, { env, ...options } = {}) {
  const environment = { ...process.env, LC_ALL: 'C', ...env };
  return execFileSync(command, args, {
    encoding: 'utf8',
    stdio: 'pipe',
    env: environment,
    ...options,
  });
}

/** An empty directory away from the checkout, removed when the tests end. */
export function scratch() {
  const directory = mkdtempSync(join(tmpdir(), 'rondo-'));
  process.once('exit', () => rmSync(directory, { recursive: true, force: true }));
  return directory;
}
