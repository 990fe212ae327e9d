// openapi.yaml describes exactly what exists: the parameter tables, and the real replies.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, before, test } from 'node:test';

import Ajv from 'ajv/dist/2020.js';
import { parse } from 'yaml';

import { randomQuestions } from '../support/random_questions.js';
import { rondoBinary, startRondo } from '../support/server.js';

const spec = parse(readFileSync('openapi.yaml', 'utf8'));
const ajv = new Ajv({ strict: false }).addSchema(spec, 'spec');
const tables = execFileSync(join(dirname(rondoBinary()), 'tests/api/print_parameters'))
  .toString()
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const puzzlePaths = [...new Set(tables.map((row) => row.path))];

let rondo;
before(async () => (rondo = await startRondo({ args: ['--max-work', '20000000'] })));
after(() => rondo.stop());

/** A node with all that it refers to folded in. */
function resolve({ $ref, ...own }) {
  const follow = (node, key) => node[key];
  return $ref ? { ...resolve($ref.split('/').slice(1).reduce(follow, spec)), ...own } : own;
}

const jsonBody = (path) => spec.paths[path].post.requestBody.content['application/json'];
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

function describedRow(path, request, name) {
  const schema = resolve(request.properties[name]);
  const list = schema.type.includes('array');
  const bounds = list ? schema.items : schema;
  return {
    path,
    name,
    list: Number(list),
    boolean: Number(schema.type.includes('boolean')),
    required: Number(request.required?.includes(name) ?? false),
    fallback: schema.default?.length === 0 ? 'none' : String(schema.default ?? ''),
    min: bounds.minimum ?? 0,
    max: bounds.maximum ?? 0,
    fewest: schema.minItems ?? 0,
    most: schema.maxItems ?? 0,
    words: schema.enum ?? [],
  };
}

test('the file and the parameter tables agree', () => {
  const byName = (a, b) => `${a.path} ${a.name}`.localeCompare(`${b.path} ${b.name}`);
  const described = Object.keys(spec.paths)
    .filter((path) => spec.paths[path].post)
    .flatMap((path) => {
      const request = resolve(jsonBody(path).schema);
      return Object.keys(request.properties).map((name) => describedRow(path, request, name));
    });
  assert.deepEqual(described.sort(byName), [...tables].sort(byName));
});

test('a query takes what a body does', () => {
  for (const path of puzzlePaths.filter((each) => spec.paths[each].get)) {
    const { schema } = jsonBody(path);
    const { properties, required = [] } = resolve(schema);
    assert.deepEqual(
      spec.paths[path].get.parameters.map((p) => [p.name, p.schema.$ref, p.required ?? false]),
      Object.keys(properties).map((name) => [
        name,
        `${schema.$ref}/properties/${name}`,
        required.includes(name),
      ]),
    );
  }
});

test('the file lists the routes and the version that the server does', async () => {
  const { detail } = await (await fetch(`${rondo.url}/nowhere`)).json();
  const listed = detail.match(/(?<= )\/([\w/.]*\w)?(?=[,. ])/g).filter((p) => p !== '/nowhere');
  assert.deepEqual(listed.sort(), Object.keys(spec.paths).sort());
  assert.equal((await (await fetch(`${rondo.url}/healthz`)).json()).version, spec.info.version);
});

test('every example is true', async () => {
  for (const [path, { get, post: byPost }] of Object.entries(spec.paths)) {
    if (get) {
      const examples = (get.parameters ?? []).filter((p) => 'example' in p);
      const query = new URLSearchParams(examples.map((p) => [p.name, p.example]));
      const reply = await fetch(`${rondo.url}${path}?${query}`);
      assert.equal(reply.status, 200, path);
      await conforming(path, 'get', reply);
    }
    if (byPost) {
      const reply = await post(path, jsonBody(path).example);
      assert.equal(reply.status, 200, path);
      const body = await conforming(path, 'post', reply);
      const { example } = resolve(byPost.responses[200]).content['application/json'];
      assert.deepEqual(body, example, path);
    }
  }
  const { example } = spec.components.responses.BadRequest.content['application/problem+json'];
  assert.deepEqual(await (await post('/solve/josephus', { n: 0, k: 1 })).json(), example);
});

function asCsv(rows) {
  return [Object.keys(rows[0]), ...rows.map(Object.values)]
    .map((row) => `${row.join()}\n`)
    .join('');
}

test('random replies conform, and their input, order and CSV tell the same story', async () => {
  const seen = new Set();
  for (const [path, question] of randomQuestions(400)) {
    const reply = await conforming(path, 'post', await post(path, question));
    seen.add(reply.code ?? reply.answer.reason?.code ?? path);
    if (reply.code) continue;

    const { integers } = question;
    const again = await (await post(path, { ...reply.input, integers })).json();
    assert.deepEqual([again.input, again.answer], [reply.input, reply.answer]);
    const batch = await post('/batch', { path, requests: [{ ...reply.input, integers }] });
    assert.deepEqual(await conforming('/batch', 'post', batch), { results: [again] });
    await conforming(path, 'post', await post(path, { ...question, format: 'text' }));
    if (reply.trace?.length > 0) {
      assert.equal(Number(reply.window.count), reply.trace.length);
      assert.deepEqual(
        reply.order,
        reply.trace.map((row) => row.seat),
      );
      const csv = await conforming(path, 'post', await post(path, { ...question, format: 'csv' }));
      assert.equal(csv, asCsv(reply.trace));
    }
  }
  const wanted = ['invalid_parameter', 'unreachable', 'bottleneck', ...puzzlePaths.slice(0, -1)];
  assert.deepEqual(
    wanted.filter((kind) => !seen.has(kind)),
    [],
  );
});
