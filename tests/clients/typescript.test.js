// A client made with openapi-typescript and openapi-fetch compiles under `tsc --strict`, and gets
// right answers. The programs are calls.ts, one written here from the spec, and docs/clients.md.
import assert from 'node:assert/strict';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';

import { read, repository, run, scratch } from '../install/support.js';
import { randomQuestions } from '../support/random_questions.js';
import { startRondo } from '../support/server.js';
import { operations, puzzlePaths } from './spec.js';

const cwd = scratch();
const literal = JSON.stringify;
const questions = [...randomQuestions(500)];
const questionsTo = (path) => questions.filter(([to]) => to === path).map(([, body]) => body);

const manual = read(repository, 'docs/clients.md');
const manualCode = [...manual.matchAll(/^```ts\n(.*?)^```$/gms)].map(([, code]) => code).join('');

/** Each call that the spec suggests. Those that ask a puzzle have its `question`. */
const calls = operations.flatMap(({ path, method, query, bodies, replyTypes }) => {
  if (method === 'post') {
    return bodies.map(([, { value: body }]) => ({
      path,
      method,
      options: { body },
      question: body,
    }));
  }
  if (puzzlePaths.includes(path)) {
    return { path, method, options: { params: { query } }, question: query };
  }
  const parseAs = replyTypes.includes('application/json') ? 'json' : 'text';
  return { path, method, options: { parseAs } };
});

/** Prints the reply to each call. It also shows that the types admit the random questions. */
function programFromSpec() {
  const postBack = (path) =>
    `await rondo.POST('${path}', { body: data.input }); typed(data.answer);`;
  const printed = calls.map(
    ({ path, method, options }) => `{
      const { data, error } = await rondo.${method.toUpperCase()}('${path}', ${literal(options)});
      if (data === undefined) throw new Error(JSON.stringify(error));
      ${puzzlePaths.includes(path) ? postBack(path) : ''}
      console.log(JSON.stringify(data));
    }`,
  );
  const batches = puzzlePaths.map((path) => ['/batch', { path, requests: questionsTo(path) }]);
  const compiled = [...questions, ...batches].map(
    ([path, body]) => `rondo.POST('${path}', ${literal({ body })});`,
  );
  return `
    import createClient from 'openapi-fetch';
    import type { paths } from './rondo.js';
    type Json = 'application/json' | 'application/problem+json';
    const rondo = createClient<paths, Json>({ baseUrl: 'http://localhost:8080' });
    function typed<T extends object>(_: 0 extends 1 & T ? never : T) {} // refuses any and unknown
    ${printed.join('\n')}
    export function neverCalled() {\n${compiled.join('\n')}\n}`;
}

let rondo;
before(async () => {
  rondo = await startRondo({ args: ['--log', 'off'] });
  const aimed = (text) => text.replaceAll('http://localhost:8080', rondo.url);
  symlinkSync(join(repository, 'node_modules'), join(cwd, 'node_modules'));
  writeFileSync(join(cwd, 'package.json'), literal({ type: 'module' }));
  writeFileSync(join(cwd, 'spec.ts'), aimed(programFromSpec()));
  writeFileSync(join(cwd, 'manual.ts'), aimed(manualCode));
  writeFileSync(join(cwd, 'calls.ts'), aimed(read(repository, 'tests/clients/calls.ts')));

  const [generate] = manual.match(/^npx openapi-typescript .*/m);
  run('sh', ['-c', aimed(generate)], { cwd });
  const flags = ['--strict', '--skipDefaultLibCheck', '--target', 'es2022', '--module', 'nodenext'];
  try {
    run('npx', ['tsc', ...flags, 'spec.ts', 'manual.ts', 'calls.ts'], { cwd });
  } catch (error) {
    assert.fail(error.stdout.slice(0, 2000));
  }
});
after(() => rondo.stop());

const printedBy = (program) => run('node', [program], { cwd }).trimEnd().split('\n');
const ask = async (path, question) =>
  (await fetch(rondo.url + path, { method: 'POST', body: literal(question) })).json();

test('every operation and example gets the reply that a plain request does', async () => {
  const replies = printedBy('spec.js').map((line) => JSON.parse(line));
  assert.equal(replies.length, calls.length);
  for (const [i, { path, question }] of calls.entries()) {
    if (question) assert.deepEqual(replies[i], await ask(path, question));
  }
});

test('the obvious calls are right, and the slips do not compile', () => {
  assert.deepEqual(printedBy('calls.js'), ['done']);
});

test('the code of docs/clients.md prints what its comments say', () => {
  const promised = [...manualCode.matchAll(/console\.log\(.*\); \/\/ (.*)/g)];
  assert.deepEqual(
    printedBy('manual.js'),
    promised.map(([, line]) => line),
  );
});
