// Request ids, caching and CORS.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { COSTLY, LIGHT, LONG_TRACE } from '../support/questions.js';
import { withRondo } from '../support/server.js';
import { askRaw, begin, head, parseReply, sendRaw } from '../support/wire.js';

const headersOf = async (port, ...request) => (await askRaw(port, ...request)).headers;
const ALLOW_ORIGIN = 'access-control-allow-origin';
const FRESH_ID = /^[0-9a-f]{16}$/;

test('every kind of reply has an id of its own', () =>
  withRondo([], async ({ port }) => {
    const ids = new Set();
    const targets = [LIGHT, LIGHT, COSTLY, '/solve/josephus', '/batch', '/no', '/', '/metrics'];
    for (const target of targets) {
      ids.add((await headersOf(port, 'GET', target))['x-request-id']);
    }
    assert.equal([...ids].filter((id) => FRESH_ID.test(id)).length, targets.length);
  }));

test('every kind of reply forbids a Referer', () =>
  withRondo(['--base-path', '/p'], async ({ port }) => {
    for (const target of ['/p', '/p/', '/p/?names=Ada', '/p/web/main.js', `/p${LIGHT}`, '/no']) {
      assert.equal(
        (await headersOf(port, 'GET', target))['referrer-policy'],
        'no-referrer',
        target,
      );
    }
  }));

test("the caller's id is kept only if it is harmless", () =>
  withRondo([], async ({ port }) => {
    const echo = async (id) =>
      (await headersOf(port, 'GET', LIGHT, `x-request-id: ${id}`))['x-request-id'];
    for (const id of ['7', 'Root=1-67891233-abcdef', 'a.b_c:d/e+f', 'x'.repeat(128)]) {
      assert.equal(await echo(id), id);
    }
    for (const id of [
      '',
      'a b',
      'a"b',
      '<b>',
      'a\\',
      'a\x1b[2J',
      'caf\xe9',
      '=1',
      'x'.repeat(129),
    ]) {
      assert.match(await echo(id), FRESH_ID);
    }
  }));

test('a repeatable GET has a tag, which earns a 304', () =>
  withRondo([], async ({ port }) => {
    const targets = [LIGHT, COSTLY, `${LONG_TRACE}&limit=5000`, '/generate/clock?n=8&seed=1', '/'];
    const tags = new Set();
    for (const target of targets) {
      const first = await headersOf(port, 'GET', target);
      assert.equal(first['cache-control'], target === '/' ? 'no-cache' : 'public, max-age=3600');
      for (const known of [first.etag, `"other", W/${first.etag}`, '*']) {
        const { status, body, headers } = await askRaw(
          port,
          'GET',
          target,
          `If-None-Match: ${known}`,
        );
        assert.deepEqual([status, body, headers.etag], [304, '', first.etag]);
        assert.equal(headers['cache-control'], first['cache-control']);
      }
      assert.equal((await askRaw(port, 'GET', target, 'If-None-Match: "other"')).status, 200);
      tags.add(first.etag);
    }
    assert.equal(tags.size, targets.length);
  }));

test('replicas give the same tag and the same bytes', async () => {
  const ask = () => withRondo([], ({ port }) => askRaw(port, 'GET', LIGHT));
  const [one, other] = [await ask(), await ask()];
  assert.deepEqual([one.headers.etag, one.body], [other.headers.etag, other.body]);
});

test('no reply that holds a name is public', () =>
  withRondo([], async ({ port }) => {
    const spec = (await askRaw(port, 'GET', '/openapi.yaml')).body;
    const paths = spec.match(/(?<=^ {2})\/(\w+\/\w+|batch)(?=:$)/gm);
    const names = ['names=Ada,Bo,Cy', 'n%61mes=Ada&names=Bo', 'names=Name%0AAda%0ABo'];
    const rests = ['', '&k=2', '&k=2&trace', '&target=3', '&save=Ada', '&k=2&start=Ad'];
    const formats = ['json', 'plain', 'csv'].map((format) => `&format=${format}`);
    const combine = (starts, ends) => starts.flatMap((start) => ends.map((end) => start + end));
    const answered = new Set();
    for (const target of [paths, ['?'], names, rests, formats].reduce(combine)) {
      const { status, headers } = await askRaw(port, 'GET', target);
      const caching = status === 200 ? 'private, max-age=3600' : 'no-store';
      assert.equal(headers['cache-control'], caching, target);
      if (status === 200) {
        answered.add(target.split('?')[0]);
        for (const known of [headers.etag, '*']) {
          const again = await askRaw(port, 'GET', target, `If-None-Match: ${known}`);
          assert.deepEqual([again.status, again.headers['cache-control']], [304, caching], target);
        }
      }
    }
    assert.ok(answered.size >= 4, [...answered].join());
  }));

test('nothing else may be stored', () =>
  withRondo([], async ({ port }) => {
    for (const [method, target] of [
      ['POST', LIGHT],
      ['GET', '/generate/clock?n=8'],
      ['GET', '/solve/josephus?n=0&k=1'],
      ['GET', '/healthz'],
      ['GET', '/readyz'],
      ['GET', '/metrics'],
      ['GET', '/no'],
    ]) {
      const { status, headers } = await askRaw(port, method, target, 'If-None-Match: *');
      assert.notEqual(status, 304, target);
      assert.deepEqual([headers['cache-control'], headers.etag], ['no-store', undefined], target);
    }
  }));

test('a GET with a body is not cached, since its URL is not the whole question', () =>
  withRondo([], async ({ port }) => {
    const headers = ['Connection: close', 'Content-Length: 3'];
    const reply = await sendRaw(port, head('GET', '/solve/josephus?n=41', ...headers) + 'k=3');
    assert.deepEqual([reply.status, reply.headers['cache-control']], [200, 'no-store']);
  }));

test('any origin may call by default, but never /metrics', () =>
  withRondo([], async ({ port }) => {
    for (const target of [LIGHT, '/no', '/openapi.yaml']) {
      const headers = await headersOf(port, 'GET', target, 'Origin: https://a.example');
      assert.equal(headers[ALLOW_ORIGIN], '*');
      assert.match(headers['access-control-expose-headers'], /X-Request-Id, ETag, Retry-After/);
    }
    for (const method of ['GET', 'OPTIONS']) {
      const headers = await headersOf(port, method, '/metrics', 'Origin: https://a.example');
      assert.doesNotMatch(Object.keys(headers).join(), /access-control/);
    }
  }));

test('a preflight allows a JSON POST', () =>
  withRondo([], async ({ port }) => {
    const asking = ['Origin: https://a.example', 'Access-Control-Request-Method: POST'];
    const headers = await headersOf(port, 'OPTIONS', '/batch', ...asking);
    assert.equal(headers[ALLOW_ORIGIN], '*');
    assert.match(headers['access-control-allow-methods'], /POST/);
    assert.match(headers['access-control-allow-headers'], /Content-Type/);
  }));

test('the preflight of a mistyped path succeeds, so that the page can read the 404', () =>
  withRondo([], async ({ port }) => {
    const origin = 'Origin: https://a.example';
    const asking = 'Access-Control-Request-Method: POST';
    const { status, headers } = await askRaw(port, 'OPTIONS', '/solve/josefus', origin, asking);
    assert.deepEqual([status, headers[ALLOW_ORIGIN]], [204, '*']);
    assert.match(headers['access-control-allow-methods'], /POST/);
    assert.equal((await askRaw(port, 'POST', '/solve/josefus', origin, asking)).status, 404);
    assert.equal((await askRaw(port, 'OPTIONS', '/solve/josefus', origin)).status, 404);
  }));

const ORIGINS =
  'https://a.example, http://b.example:81,https://C.example:443,http://[::1]:80,http://d.example:443,app://e_1:65535';

test('a list admits exactly its origins', () =>
  withRondo(['--cors-origin', ORIGINS], async ({ port }) => {
    for (const [origin, admitted] of [
      ['https://a.example', true],
      ['http://b.example:81', true],
      ['http://b.example', false],
      ['https://a.example.c.example', false],
      ['https://c.example', true],
      ['http://[::1]', true],
      ['http://d.example:443', true],
      ['http://d.example', false],
      ['app://e_1:65535', true],
      ['', false],
      ['null', false],
    ]) {
      const headers = await headersOf(port, 'GET', LIGHT, `Origin: ${origin}`);
      assert.equal(headers[ALLOW_ORIGIN], admitted ? origin : undefined);
      assert.equal(headers.vary, 'Origin');
    }
  }));

test('none admits no origin', () =>
  withRondo(['--cors-origin', 'none'], async ({ port }) => {
    const headers = await headersOf(port, 'OPTIONS', LIGHT, 'Origin: none');
    assert.doesNotMatch(Object.keys(headers).join(), /access-control/);
  }));

test('each warning that the body has no place for is a header, which a page may read', () =>
  withRondo([], async ({ port }) => {
    const warnings = async (format) => {
      const target = `/solve/counting?n=5&names_column=Nom&target=9&clap_on=3&clap_on=&format=${format}`;
      const request = head('GET', target, 'Connection: close', 'Origin: https://a.example');
      const text = await (await begin(port, request)).closed;
      const { headers, body } = parseReply(text);
      assert.match(headers['access-control-expose-headers'], /Rondo-Warning/);
      return { body, sent: text.match(/(?<=^Rondo-Warning: )[ -~]+(?=\r$)/gm) ?? [] };
    };
    const json = await warnings('json');
    const inBody = JSON.parse(json.body).warnings;
    assert.equal(inBody.length, 2);
    assert.deepEqual(json.sent, []);
    for (const format of ['csv', 'plain']) {
      assert.deepEqual((await warnings(format)).sent, inBody, format);
    }
  }));
