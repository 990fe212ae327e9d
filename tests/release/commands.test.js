// A shell script written against the last release keeps working. Each line of commands.jsonl is a
// command, with its exit code and what it printed to a pipe. The words on stderr may change.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { dirname, resolve } from 'node:path';
import { test } from 'node:test';

import { rondoBinary } from '../support/server.js';
import { breakOf } from './breaks.js';
import { recordedLines } from './records.js';

const env = { PATH: `${dirname(resolve(rondoBinary()))}:${process.env.PATH}` };

for (const { command: was, status, stdout } of recordedLines('commands.jsonl')) {
  const command = breakOf(was)?.instead ?? was;
  test(was, () => {
    const now = spawnSync('bash', ['--norc', '-c', command], { env, input: '', encoding: 'utf8' });
    assert.deepEqual({ status: now.status, stdout: now.stdout }, { status, stdout }, now.stderr);
    if (status !== 0) assert.match(now.stderr, /^rondo: /);
  });
}
