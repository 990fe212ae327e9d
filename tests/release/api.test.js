// A client written against the last release keeps working. replies.jsonl holds that release's
// replies to questions that use every route, parameter, reply field and CSV column.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';

import { eventually } from '../support/observe.js';
import { ENDLESS, NO_WORK_LIMIT } from '../support/questions.js';
import { startRondo, withRondo } from '../support/server.js';
import { breakOf } from './breaks.js';
import { recordedLines } from './records.js';

let rondo;
before(async () => (rondo = await startRondo()));
after(() => rondo.stop());

/** A reply may gain fields, and a sentence may be reworded. That is all. */
function assertKeeps(now, released, place) {
  if (place.endsWith('.detail')) {
    assert.equal(typeof now, 'string', place);
  } else if (typeof released !== 'object' || released === null) {
    assert.equal(now, released, `${place} was ${released}, and is ${now}`);
  } else {
    assert.equal(now?.constructor, released.constructor, place);
    if (Array.isArray(released)) assert.equal(now.length, released.length, place);
    for (const [key, value] of Object.entries(released)) {
      assertKeeps(now[key], value, `${place}.${key}`);
    }
  }
}

async function assertReplies(response, { status, type, warns, reply }) {
  const text = await response.text();
  assert.equal(response.status, status, text);
  assert.equal(response.headers.get('content-type').split(';')[0], type);
  if (warns) assert.ok(response.headers.has('rondo-warning'));
  if (reply) assertKeeps(type.endsWith('json') ? JSON.parse(text) : text, reply, 'reply');
}

/** The reply without the members that are named, such as 'input.k_cycle'. */
function less(reply, names = []) {
  const rest = structuredClone(reply);
  for (const keys of names.map((name) => name.split('.'))) {
    delete keys.slice(0, -1).reduce((part, key) => part[key], rest)[keys.at(-1)];
  }
  return rest;
}

for (const { path, request: recorded, reply, ...rest } of recordedLines('replies.jsonl')) {
  const was = `${path} ${JSON.stringify(recorded)}`;
  const request = { ...recorded, ...breakOf(was)?.instead };
  const released = { ...rest, reply: less(reply, breakOf(was)?.less) };
  test(was, async () => {
    const post = (body) => fetch(rondo.url + path, { method: 'POST', body });
    await assertReplies(await post(JSON.stringify(request)), released);
    const fitsForm = Object.values(request)
      .flat()
      .every((value) => typeof value !== 'object');
    if (released.status === 200 && fitsForm) {
      const form = new URLSearchParams(request);
      await assertReplies(await post(form), released);
      await assertReplies(await fetch(`${rondo.url}${path}?${form}`), released);
    }
  });
}

test('the page, the OpenAPI file and the probes', async () => {
  for (const [path, type, reply] of [
    ['/', 'text/html'],
    ['/openapi.yaml', 'application/yaml'],
    ['/healthz', 'application/json', { status: 'ok' }],
    ['/readyz', 'application/json', { status: 'ready' }],
  ]) {
    await assertReplies(await fetch(rondo.url + path), { status: 200, type, reply });
  }
  assert.match((await (await fetch(`${rondo.url}/healthz`)).json()).version, /^\d+\./);
});

// The remaining error codes need a broken body, or a server in a certain state.

function assertProblem(response, status, code, more = {}) {
  const reply = { type: `urn:rondo:${code}`, status, code, detail: '', ...more };
  return assertReplies(response, { status, type: 'application/problem+json', reply });
}

/** Asks until a reply has this status. */
function eventualReply(status, url) {
  return eventually(async () => {
    const response = await fetch(url);
    return response.status === status && response;
  });
}

test('malformed_request', async () => {
  const response = await fetch(`${rondo.url}/solve/josephus`, { method: 'POST', body: '{"n":\n]' });
  await assertProblem(response, 400, 'malformed_request', { line: 2, column: 1 });
});

test('body_too_large', () =>
  withRondo(['--max-body', '1K'], async ({ url }) => {
    const response = await fetch(`${url}/batch`, { method: 'POST', body: ' '.repeat(2000) });
    await assertProblem(response, 413, 'body_too_large', { maximum: 1024 });
  }));

test('unsupported_encoding', async () => {
  const request = { method: 'POST', headers: { 'Content-Encoding': 'gzip' }, body: '{}' };
  await assertProblem(await fetch(`${rondo.url}/batch`, request), 415, 'unsupported_encoding');
});

test('timed_out', () =>
  withRondo(['--timeout', '50ms', ...NO_WORK_LIMIT], async ({ url }) => {
    await assertProblem(await fetch(url + ENDLESS), 422, 'timed_out');
  }));

test('overloaded', () =>
  withRondo(['--workers', '1', '--timeout', '1000', ...NO_WORK_LIMIT], async ({ url }) => {
    const clients = Array.from({ length: 100 }, () => new AbortController());
    const first = await Promise.any(clients.map(({ signal }) => fetch(url + ENDLESS, { signal })));
    await assertProblem(first, 503, 'overloaded');
    clients.forEach((client) => client.abort());
  }));

test('shutting_down', () =>
  withRondo(['--drain-delay', '1000'], async ({ url, child }) => {
    child.kill('SIGTERM');
    await assertProblem(await eventualReply(503, `${url}/readyz`), 503, 'shutting_down');
  }));
