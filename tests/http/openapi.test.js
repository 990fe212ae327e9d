// openapi.yaml describes exactly what exists: the parameter tables, and the real replies.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, test } from 'node:test';

import Ajv from 'ajv/dist/2020.js';
import { parse } from 'yaml';

import { generate } from '../../scripts/generator/generate.js';
import { jsonBody, operations, puzzlePaths, resolve, spec, specText } from '../clients/spec.js';
import { lostInSilence, recordJson } from '../release/records.js';
import { parameterRows, rowsOf } from '../support/parameters.js';
import { randomQuestions } from '../support/random_questions.js';
import { startRondo } from '../support/server.js';

const ajv = new Ajv({ strict: false }).addSchema(spec, 'spec');

let rondo;
before(async () => (rondo = await startRondo({ args: ['--max-work', '20000000'] })));
after(() => rondo.stop());

const post = (path, body) =>
  fetch(rondo.url + path, { method: 'POST', body: JSON.stringify(body) });

/** Holds a reply to what the file says of its operation, and returns its body. */
async function conforming(path, method, reply) {
  const text = await reply.text();
  const documented = spec.paths[path][method].responses[reply.status];
  assert.ok(documented, `${method} ${path} has no ${reply.status}: ${text}`);
  const type = reply.headers.get('content-type').split(';')[0];
  const { schema } = resolve(documented).content[type];
  const body = type.endsWith('json') ? JSON.parse(text) : text;
  const valid = ajv.validate(schema.$ref ? `spec${schema.$ref}` : schema, body);
  assert.ok(valid, `${ajv.errorsText()} in ${text.slice(0, 2000)}`);
  return body;
}

test('the generated files are up to date; if not, run scripts/generate', async () => {
  const read = (name) => readFileSync(name, 'utf8');
  for (const [name, content] of Object.entries(await generate(parameterRows, read))) {
    assert.deepEqual(read(name).split('\n'), content.split('\n'));
  }
});

test('a YAML 1.1 reader finds the same in the file', () => {
  assert.deepEqual(parse(specText, { version: '1.1' }), spec);
});

test('the names that generated clients took from the last release are kept', () => {
  const released = recordJson('openapi.json');
  const places = new Map(operations.map(({ id, method, path }) => [id, `${method} ${path}`]));
  for (const [id, place] of Object.entries(released.operations)) {
    assert.equal(places.get(id), place);
  }
  for (const kind of ['schemas', 'responses']) {
    assert.deepEqual(lostInSilence(released[kind], Object.keys(spec.components[kind])), []);
  }
});

test('the file lists the routes and the version that the server does', async () => {
  const { detail } = await (await fetch(`${rondo.url}/nowhere`)).json();
  const listed = detail.match(/(?<= )\/([\w/.]*\w)?(?=[,. ])/g).filter((p) => p !== '/nowhere');
  assert.deepEqual(listed.sort(), Object.keys(spec.paths).sort());
  assert.equal((await (await fetch(`${rondo.url}/healthz`)).json()).version, spec.info.version);
});

test('every example is true', async () => {
  for (const { path, method, query, bodies, reply } of operations) {
    const asked =
      method === 'get'
        ? [fetch(`${rondo.url}${path}?${new URLSearchParams(query)}`)]
        : bodies.map(([, { value }]) => post(path, value));
    for (const [i, response] of (await Promise.all(asked)).entries()) {
      assert.equal(response.status, 200, path);
      const body = await conforming(path, method, response);
      if (i === 0 && rowsOf(path).length > 0) assert.deepEqual(body, reply, path);
    }
  }
  const { example } = spec.components.responses.BadRequest.content['application/problem+json'];
  assert.deepEqual(await (await post('/solve/josephus', { n: 0, k: 1 })).json(), example);
});

test('what few requests meet conforms too', async () => {
  const path = '/solve/josephus';
  const offered = await post('/solve/clock', { values: '8 21322233' });
  assert.ok((await conforming('/solve/clock', 'post', offered)).offers);
  const entry = await post(path, { n: 5, k: 2, at_turn: [1, 'x'] });
  assert.equal((await conforming(path, 'post', entry)).entry, 2);
  const batch = await post('/batch', { path, format: 'plain', requests: [{ n: 0, k: 1 }] });
  assert.equal((await conforming('/batch', 'post', batch)).request, 1);
  const headers = { 'Content-Encoding': 'gzip' };
  const encoded = await fetch(rondo.url + path, { method: 'POST', headers, body: '{}' });
  assert.equal((await conforming(path, 'post', encoded)).status, 415);
});

function asCsv(rows) {
  return [Object.keys(rows[0]), ...rows.map(Object.values)]
    .map((row) => `${row.map((cell) => [cell].flat().join(' ')).join()}\n`)
    .join('');
}

test('random replies conform, and their input, order and CSV tell the same story', async () => {
  const seen = new Set();
  // After the first 500, only those that have a parameter which no answer has had yet.
  const addsParameter = (path, question) =>
    Object.keys(question).some((name) => !seen.has(`${path} ${name}`));
  for (const [i, [path, question]] of [...randomQuestions(10000)].entries()) {
    if (i >= 500 && !addsParameter(path, question)) continue;
    const reply = await conforming(path, 'post', await post(path, question));
    seen.add(reply.code ?? reply.answer.reason?.code ?? path);
    if (reply.code) continue;
    Object.keys(question).forEach((name) => seen.add(`${path} ${name}`));

    const { integers } = question;
    for (const request of [question, reply.input]) {
      assert.ok(ajv.validate(`spec${jsonBody(path).schema.$ref}`, request), ajv.errorsText());
    }
    const again = await (await post(path, { ...reply.input, integers })).json();
    // The echo has the people as they were seated, and not how they came to be so.
    for (const origin of ['seed', 'columns', 'names_column']) delete reply.answer[origin];
    assert.deepEqual([again.input, again.answer], [reply.input, reply.answer]);
    const batch = await post('/batch', { path, requests: [{ ...reply.input, integers }] });
    assert.deepEqual(await conforming('/batch', 'post', batch), { path, results: [again] });
    await conforming(path, 'post', await post(path, { ...question, format: 'text' }));
    await conforming(path, 'post', await post(path, { ...reply.input, format: 'plain' }));
    if (reply.trace?.length > 0) {
      assert.equal(Number(reply.window.count), reply.trace.length);
      assert.deepEqual(
        reply.order,
        reply.trace.map((row) => row.seat),
      );
      const csv = await conforming(path, 'post', await post(path, { ...question, format: 'csv' }));
      if (reply.answer.fills?.length > 1) assert.ok(csv.offers);
      else assert.equal(csv, asCsv(reply.trace));
    }
  }
  const wanted = ['invalid_parameter', 'unreachable', 'bottleneck', ...puzzlePaths];
  // `format` is added above, and the rest must come from tests/support/random_questions.js.
  const rows = puzzlePaths.flatMap(rowsOf).filter(({ name }) => name !== 'format');
  wanted.push(...rows.map(({ path, name }) => `${path} ${name}`));
  assert.deepEqual(
    wanted.filter((kind) => !seen.has(kind)),
    [],
  );
});
