// Each line in the table of docs/problems.md prints the output beside it, which is the one that was
// published with the problem. manual.test.js runs that page's recipes.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { rondoBinary } from '../support/server.js';

const [, , ...rows] = readFileSync('docs/problems.md', 'utf8').match(/^\|.*/gm);

for (const row of rows) {
  const [, problem, line, output] = row.split('|').map((cell) => cell.replaceAll('`', '').trim());
  test(problem, () => {
    assert.match(line, /^rondo [\w =,.'-]+$/, 'a shell must read the line as plain words');
    const args = line
      .match(/(?:[^ ']|'[^']*')+/g)
      .slice(1)
      .map((word) => word.replaceAll("'", ''));
    const { status, stdout, stderr } = spawnSync(rondoBinary(), args, { encoding: 'utf8' });
    assert.deepEqual({ status, stdout, stderr }, { status: 0, stdout: `${output}\n`, stderr: '' });
  });
}
