// The CPU time of large replies: node tests/bench/replies_bench.js BUILD_DIR [WORD]
// If RONDO_BASELINE is the path of another build's program, each is also held against that.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

import { plantedClock, randomBelow } from '../support/questions.js';
import { startRondo } from '../support/server.js';
import { median, report } from './server/measure.js';

const ROUNDS = 5;
const [build, word = ''] = process.argv.slice(2);
const baseline = process.env.RONDO_BASELINE;
const programs = [resolve(build, 'rondo'), ...(baseline ? [resolve(baseline)] : [])];

/** The builds take turns at `sample`, which gives CPU seconds and a digest of the output. */
async function compare(work, sample) {
  if (!work.includes(word)) return;
  const times = programs.map(() => []);
  const digests = new Set();
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, program] of programs.entries()) {
      const { seconds, digest } = await sample(program);
      times[i].push(seconds * 1000);
      digests.add(digest);
    }
  }
  const [ours, theirs] = times.map(median);
  if (!baseline) return report(work, `${ours.toFixed(0)} ms`);
  const figure = `${(theirs / ours).toFixed(1)}x (${ours.toFixed(0)} against ${theirs.toFixed(0)} ms)`;
  report(work, digests.size > 1 ? `${figure}, other bytes` : figure);
}

/** User and system time, which the scheduler counts in nanoseconds for each thread. */
function threadSeconds(pid) {
  const read = (thread) => parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8'));
  return readdirSync(`/proc/${pid}/task`).reduce((sum, thread) => sum + read(thread) / 1e9, 0);
}

const overHttp = (target, body) => async (program) => {
  process.env.RONDO_BINARY = program;
  const rondo = await startRondo();
  try {
    const before = threadSeconds(rondo.pid);
    const reply = await fetch(rondo.url + target, { method: 'POST', body });
    assert.equal(reply.status, 200, target);
    const hash = createHash('sha1');
    for await (const piece of reply.body) hash.update(piece);
    return { seconds: threadSeconds(rondo.pid) - before, digest: hash.digest('hex') };
  } finally {
    await rondo.stop();
  }
};

const cwd = mkdtempSync(join(tmpdir(), 'rondo-bench-'));
const inShell = (words) => (program) => {
  const command = `TIMEFORMAT='%3U %3S'; time "$0" ${words}`;
  const { status, stdout, stderr } = spawnSync('bash', ['-c', command, program], { cwd });
  assert.equal(status, 0, String(stderr));
  const [user, system] = String(stderr).trim().split(/\s/).slice(-2).map(Number);
  return { seconds: user + system, digest: String(stdout) };
};

const list = (length, entry) => Array.from({ length }, (_, i) => entry(i));
const names = (count) => list(count, (i) => `${i % 10 ? 'Mary' : 'Zoë'} Smith${i}`);

async function traces() {
  const games = [
    ['josephus', '/solve/josephus?n=1e6&k=3&keep=0'],
    ['line', '/solve/line?n=1e6&k=3&first_leaves&keep=0'],
    ['counting', '/solve/counting?n=10&target=1e6'],
    ['counting, with names', '/solve/counting?target=1e6', JSON.stringify({ names: names(30) })],
    ['clock, with its reading and solving', '/solve/clock?base=1', plantedClock(1e6)],
  ];
  for (const format of ['json', 'csv']) {
    for (const [game, target, body] of games) {
      const sample = overHttp(`${target}&trace&format=${format}`, body);
      await compare(`trace of 10^6 rows, ${format}: ${game}`, sample);
    }
  }
}

async function batches() {
  const below = randomBelow(2);
  const sizes = list(100_000, () => 1 + below(1e9));
  const questions = sizes.map((n) => ({ n, at_turn: 1 + below(n) }));
  const whole = { requests: questions.map((question) => ({ ...question, k: 2 })) };
  const withDefaults = { defaults: { k: 2 }, requests: questions };
  for (const [work, batch] of [
    ['batch of 100,000 at_turn questions', whole],
    ['batch of the same, with defaults', withDefaults],
    ['batch of the same, with defaults, as plain', { ...withDefaults, format: 'plain' }],
  ]) {
    await compare(work, overHttp('/batch?path=/solve/josephus', JSON.stringify(batch)));
  }
}

async function eachLine() {
  const people = names(10_000);
  writeFileSync(join(cwd, 'class'), people.join('\n'));
  writeFileSync(join(cwd, 'steps'), list(1000, (i) => 2 + (i % 20)).join('\n'));
  writeFileSync(join(cwd, 'starts'), list(1000, (i) => `3 ${people[i * 7]}`).join('\n'));
  for (const [work, words] of [
    ['one line', '--each k <<<3'],
    ['1,000 steps', '--each k <steps'],
    ['1,000 names to look up', '--each k,of_seat <starts'],
    ['1,000 draws of three', 'keep=0 order limit=3 --each k <steps'],
  ]) {
    await compare(
      `each with a roster of 10,000: ${work}`,
      inShell(`josephus names=@class ${words}`),
    );
  }
}

try {
  for (const section of [traces, batches, eachLine]) await section();
} finally {
  rmSync(cwd, { recursive: true });
}
