// The command line, as whole processes: node tests/bench/shell_bench.js BUILD_DIR
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

import { randomBelow } from '../support/questions.js';
import { median, report } from './server/measure.js';

const cwd = mkdtempSync(join(tmpdir(), 'rondo-bench-'));
const env = { PATH: `${resolve(process.argv[2])}:${process.env.PATH}` };

/** The median wall time of five runs, the output, and the peak memory of a command after `peak`. */
function measure(command) {
  const peak = 'peak() { /usr/bin/time -f "peak %M" "$@"; }';
  const runs = Array.from({ length: 5 }, () => {
    const began = performance.now();
    const run = spawnSync('bash', ['--norc', '-o', 'pipefail', '-c', `${peak}; ${command}`], {
      cwd,
      env,
      encoding: 'utf8',
    });
    assert.equal(run.status, 0, run.stderr);
    return { ...run, seconds: (performance.now() - began) / 1000 };
  });
  return {
    seconds: median(runs.map((run) => run.seconds)),
    output: Number(runs[0].stdout),
    megabytes: /peak (\d+)/.exec(runs[0].stderr)?.[1] / 1000,
  };
}

function writeLines(name, count, line) {
  writeFileSync(join(cwd, name), Array.from({ length: count }, (_, i) => `${line(i)}\n`).join(''));
}

function startUp() {
  const each = (command) =>
    measure(`for i in {1..200}; do ${command}; done >/dev/null`).seconds * 5;
  const [rondo, factor] = [each('rondo josephus 41 3'), each('factor 41')];
  const figure = `${(rondo / factor).toFixed(1)}x (${rondo.toFixed(2)} against ${factor.toFixed(2)} ms)`;
  report('rondo josephus 41 3, against factor 41', figure);
}

function eachLine() {
  const below = randomBelow(1);
  writeLines('queries', 200_000, () => {
    const n = 1 + below(1e9);
    return `${n} ${1 + below(n)}`;
  });
  const each = 'peak rondo josephus k=2 --each n,at_turn | wc -l';
  const [few, all] = [measure(`head -n 2000 queries | ${each}`), measure(`<queries ${each}`)];
  assert.equal(all.output, 200_000);
  const memory = `${all.megabytes.toFixed(1)} MB; ${few.megabytes.toFixed(1)} MB for 2,000`;
  report('--each, 200,000 lines', `${all.seconds.toFixed(3)} s, ${memory}`, '1 s', all.seconds < 1);
}

function wholeOrder() {
  const { seconds, output, megabytes } = measure(
    'peak rondo josephus 1e7 1009 keep=0 order | wc -c',
  );
  assert.equal(output, 78_888_897);
  const figure = `${megabytes.toFixed(1)} MB, ${seconds.toFixed(3)} s`;
  report('the order of 10^7 through a pipe', figure, '48 MB', megabytes < 48);
}

function lineOrder() {
  const plainLoop = resolve(process.argv[2], 'tests/bench/line_bench');
  const [ours, plain] = ['rondo line 1e7 3 order', `"${plainLoop}" --plain`].map((command) =>
    measure(`${command} | wc -c`),
  );
  assert.equal(ours.output, plain.output);
  const ratio = plain.seconds / ours.seconds;
  const figure = `${ratio.toFixed(1)}x (${ours.seconds.toFixed(3)} against ${plain.seconds.toFixed(3)} s)`;
  report('the order of a line of 10^7, against a plain loop', figure, '1x', ratio >= 1);
}

function rosters() {
  const name = (i) => `${i % 10 ? 'Mary' : 'Zoë'} Smith${i}`;
  writeLines('class', 100_001, (i) => (i ? `${i};"${name(i)}";7B;s${i}@example.org` : 'ID;Name;;'));
  writeLines('names', 100_000, (i) => name(1 + i));
  writeLines('seats', 100_000, (i) => name(1 + ((i * 7919) % 100_000)).toUpperCase());
  for (const [work, words, wanted] of [
    ['a table of 100,000 rows', 'names=@class', 2],
    ['100,000 names in of_seat', 'names=@names of_seat=@seats', 100_000],
  ]) {
    const { seconds, output } = measure(`rondo josephus k=3 ${words} | wc -w`);
    assert.equal(output, wanted);
    report(work, `${seconds.toFixed(3)} s`, '0.3 s', seconds < 0.3);
  }
}

try {
  [startUp, eachLine, wholeOrder, lineOrder, rosters].forEach((section) => section());
} finally {
  rmSync(cwd, { recursive: true });
}
