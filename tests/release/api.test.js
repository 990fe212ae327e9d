// A client written against any release keeps working. Each replies.jsonl holds a release's replies
// to questions that use every route, parameter, reply field and CSV column that it brought.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';

import { eventually } from '../support/observe.js';
import { ENDLESS, NO_WORK_LIMIT } from '../support/questions.js';
import { startRondo, withRondo } from '../support/server.js';
import { recordedLines } from './records.js';

let rondo;
before(async () => (rondo = await startRondo()));
after(() => rondo.stop());

/** A reply may gain fields, warnings and offers, and a sentence may be reworded. That is all. */
function assertKeeps(now, released, place) {
  if (place.endsWith('.detail')) {
    assert.equal(typeof now, 'string', place);
  } else if (place.endsWith('.warnings')) {
    assert.equal(typeof now?.[0], 'string', place);
  } else if (place.endsWith('.offers')) {
    for (const offer of released) {
      const kept = now?.find((o) => o.parameter === offer.parameter && o.value === offer.value);
      assert.ok(kept, `${place} has lost ${JSON.stringify(offer)}`);
      Object.keys(offer).forEach((key) => assert.equal(typeof kept[key], typeof offer[key], key));
    }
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

for (const { release, path, request, ...released } of recordedLines('replies.jsonl')) {
  test(`${release}: ${path} ${JSON.stringify(request)}`, async () => {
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
  assert.match((await (await fetch(`${rondo.url}/healthz`)).json()).version, /^1\./);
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
