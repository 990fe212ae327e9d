// The fetch client that orval makes from openapi.yaml compiles under `tsc --strict`, and gets right
// answers.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { repository, run, scratch } from '../install/support.js';
import { startRondo } from '../support/server.js';

const PROGRAM = `
  import { solveJosephus, solveJosephusByPost } from './client.js';

  const replies = [
    await solveJosephus({ n: 13, k_sequence: 'primes' }),
    await solveJosephus({ n: 7, deal: 'DU' }),
    await solveJosephusByPost({ n: 41, k: 3 }),
  ];
  for (const { status, data } of replies) {
    console.log(status === 200 && typeof data === 'object' ? data.answer.survivor : data);
  }`;

test("orval's fetch client compiles, and asks by GET and by POST", async (t) => {
  const rondo = await startRondo({ args: ['--log', 'off'] });
  t.after(() => rondo.stop());
  const cwd = scratch();
  const tool = (name, ...args) => run(join(repository, 'node_modules/.bin', name), args, { cwd });
  const output = { target: 'client.ts', client: 'fetch', baseUrl: rondo.url };
  const config = { rondo: { input: join(repository, 'openapi.yaml'), output } };
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ type: 'module' }));
  writeFileSync(join(cwd, 'orval.config.cjs'), `module.exports = ${JSON.stringify(config)};`);
  writeFileSync(join(cwd, 'main.ts'), PROGRAM);

  tool('orval', '--config', 'orval.config.cjs'); // on Node 18 it cannot load an ES module
  const flags = ['--strict', '--skipDefaultLibCheck', '--target', 'es2022', '--module', 'nodenext'];
  try {
    tool('tsc', ...flags, 'main.ts');
  } catch (error) {
    assert.fail(error.stdout.slice(0, 2000));
  }
  assert.equal(run('node', ['main.js'], { cwd }), '12\n6\n31\n');
});
