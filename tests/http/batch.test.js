// A request in a batch gets what it gets alone.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { randomBelow } from '../support/questions.js';
import { randomQuestions } from '../support/random_questions.js';
import { withRondo } from '../support/server.js';

async function post(rondo, path, request) {
  const reply = await fetch(rondo.url + path, { method: 'POST', body: JSON.stringify(request) });
  return { status: reply.status, body: await reply.text() };
}

/** A batch has no room for a trace, and a seed makes a dealt clock the same each time. */
function* questions(count) {
  for (const [path, request] of randomQuestions(count, 20)) {
    const untraced = { ...request, trace: undefined, counted: undefined };
    yield [path, { ...(path === '/generate/clock' && { seed: 1 }), ...untraced }];
  }
}

test('a batch of one gives the bytes of its request, in JSON and in plain', () =>
  withRondo([], async (rondo) => {
    const seen = new Set();
    for (const [path, request] of questions(300)) {
      const note = `${path} ${JSON.stringify(request)}`;
      const batch = { path, requests: [request] };
      const alone = await post(rondo, path, request);
      const { body } = await post(rondo, '/batch', batch);
      const wrapped = `{"path":"${path}","results":[${alone.body.trimEnd()}]}\n`;
      assert.equal(body, alone.body.includes('too_much_work') ? alone.body : wrapped, note);

      const lines = await post(rondo, `${path}?format=plain`, request);
      const line = await post(rondo, '/batch?format=plain', batch);
      assert.equal(line.status, lines.status, note);
      if (line.status === 200) {
        assert.equal(line.body.slice(0, -1), lines.body.slice(0, -1).replaceAll('\n', '\t'), note);
        seen.add(path);
      }
    }
    assert.equal(seen.size, 8);
  }));

/** Values that a request overrides. Each would be refused, warned of, or seat other people. */
const OVERRIDDEN = { base: 7, names: 'Name\nAl\nAl', names_column: [], without: 'Nobody', k: 'x' };

test('a request gets the same with any of its parameters moved to the defaults', () =>
  withRondo([], async (rondo) => {
    const below = randomBelow(5);
    const named = [{ names: 'Al,Bo,Cy,Bo', without: 4, start: 'cy', of_seat: 'Bo', base: 1, k: 2 }];
    const asked = [...questions(300), ...Array(40).fill(['/solve/josephus', ...named])];
    for (const [path, whole] of asked) {
      const [defaults, request] = [{}, {}];
      for (const [name, value] of Object.entries(whole)) {
        const isDefault = below(3) > 0;
        (isDefault ? defaults : request)[name] = value;
        if (!isDefault && name in OVERRIDDEN) defaults[name] = OVERRIDDEN[name];
      }
      const alone = (await post(rondo, path, whole)).body.trimEnd();
      if (alone.includes('too_much_work')) continue;
      const batch = { path, defaults, requests: [request, whole, request] };
      const { body } = await post(rondo, '/batch', batch);
      const results = [alone, alone, alone].join();
      assert.equal(body, `{"path":"${path}","results":[${results}]}\n`, JSON.stringify(batch));
    }
  }));

test('too many values in all are blamed on the batch, not on a request', () =>
  withRondo([], async (rondo) => {
    const path = '/solve/josephus';
    const defaults = { n: 5, k_cycle: '1..100000' };
    for (const format of ['json', 'plain']) {
      const batch = { path, format, defaults, requests: Array(30).fill({ keep: 0 }) };
      const { status, body } = await post(rondo, '/batch', batch);
      assert.deepEqual([status, JSON.parse(body).request], [422, undefined]);
      assert.match(JSON.parse(body).detail, /^The batch holds more .* a default counts/);
    }
  }));

test('a costly request among light ones is answered in its place, or refuses the batch', () =>
  withRondo([], async (rondo) => {
    const path = '/solve/josephus';
    const light = Array.from({ length: 40 }, (_, i) => ({ n: i, k: 3 }));
    const requests = [...light, { n: '1e18', k: 10_000, of_seat: 5 }, ...light];
    const alone = await Promise.all(requests.map((request) => post(rondo, path, request)));
    const { results } = JSON.parse((await post(rondo, '/batch', { path, requests })).body);
    assert.deepEqual(
      results,
      alone.map(({ body }) => JSON.parse(body)),
    );
    const hopeless = { path, requests: [...requests, { n: '1e18', k: '1e12' }] };
    assert.equal(JSON.parse((await post(rondo, '/batch', hopeless)).body).code, 'too_much_work');
  }));

// Each has a size that sets its work, which is raised in small steps until it is refused.
const GROWING = [
  ['/solve/line', (k) => ({ n: '1e18', k, first_leaves: true, finish_pass: true })],
  ['/solve/counting', (size) => ({ n: 9, spoken: 100 * size, clap_on: 7, clap_on_digit: 7 })],
  ['/solve/josephus', (k) => ({ n: '1e18', k: 10 * k })],
  ['/solve/josephus', (size) => ({ n: '1e18', k: 99, order: true, offset: '9e17', limit: size })],
  ['/table/josephus', (k) => ({ n: '1e18', k: [k, 10 * k] })],
  ['/inverse/josephus', (size) => ({ n: size, save: '1..3' })],
];

test('a batch of one runs out of work where its request does, and gets the same advice', () =>
  withRondo(['--max-work', '5e6'], async (rondo) => {
    for (const [path, make] of GROWING) {
      const answered = [];
      for (let size = 16; ; size = Math.ceil(size * 1.25)) {
        const alone = await post(rondo, path, make(size));
        const inBatch = await post(rondo, '/batch', { path, requests: [make(size)] });
        assert.equal(inBatch.status, alone.status, `${path} at size ${size}`);
        assert.ok(inBatch.body.includes(alone.body.trimEnd()), `${path} at size ${size}`);
        if (alone.status !== 200) {
          break;
        }
        answered.push(size);
      }
      // A longer batch is priced first, which must not do any solving twice.
      const requests = [make(answered.at(-2)), {}];
      assert.equal((await post(rondo, '/batch', { path, requests })).status, 200, path);
    }
  }));
