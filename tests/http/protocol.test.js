// Bodies, framing, and what libmicrohttpd gets wrong when left to itself.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { logged, metricsReach } from '../support/observe.js';
import { COSTLY, LIGHT, paddedBody, urlWithWarnings } from '../support/questions.js';
import { whileFrozen, withRondo } from '../support/server.js';
import { askRaw, begin, head, idleConnection, parseReply, sendRaw } from '../support/wire.js';

const post = (...headers) => head('POST', '/solve/josephus', ...headers);
const chunk = (text) => `${text.length.toString(16)}\r\n${text}\r\n`;
const plain = (body) => post('Connection: close', `Content-Length: ${body.length}`) + body;
const chunked = (body) =>
  post('Connection: close', 'Transfer-Encoding: chunked') +
  [body.slice(0, 5), body.slice(5), ''].map(chunk).join('');
const SMALL_BODIES = ['--max-body', '100K'];
const MAX_BODY = 100 * 1024;

function assertTooLarge({ status, body }) {
  const { code, maximum } = JSON.parse(body);
  assert.deepEqual([status, code, maximum], [413, 'body_too_large', MAX_BODY]);
}

test('one connection serves pipelined requests of every kind, in order', () =>
  withRondo([], async ({ port }) => {
    const targets = [LIGHT, COSTLY, '/no', '/solve/josephus', '/healthz'];
    const requests = targets.map((target) => head('GET', target));
    const client = await begin(port, requests.join('') + plain(paddedBody(20)));
    const statuses = (await client.closed).match(/(?<=^HTTP\/1.1 )\d+/gm);
    assert.deepEqual(statuses.map(Number), [200, 200, 404, 400, 200, 200]);
  }));

test('a body may be as long as the limit and no longer, however it is framed', () =>
  withRondo(SMALL_BODIES, async (rondo) => {
    for (const frame of [plain, chunked]) {
      const fitting = await sendRaw(rondo.port, frame(paddedBody(MAX_BODY)));
      assert.equal(JSON.parse(fitting.body).answer.survivor, 31);
      assertTooLarge(await sendRaw(rondo.port, frame(paddedBody(MAX_BODY + 1))));
    }
    await metricsReach(rondo, { memory_reserved_bytes: 0 });
  }));

test('a client that sends all of a long body before it reads still gets its 413', () =>
  withRondo(SMALL_BODIES, async ({ port }) => {
    for (const frame of [plain, chunked]) {
      const client = await begin(port, '');
      assert.ifError(await client.send(frame(paddedBody(20e6))));
      assertTooLarge(parseReply(await client.closed));
    }
  }));

test('a 413 comes before the body if the client waits, or if the body is vast', () =>
  withRondo(SMALL_BODIES, async ({ port }) => {
    assertTooLarge(await sendRaw(port, post('Content-Length: 200000', 'Expect: 100-continue')));
    assertTooLarge(await sendRaw(port, post('Content-Length: 10000000000')));
  }));

test('a request whose end is in doubt is refused, and nothing after it is read', () =>
  withRondo([], async ({ port }) => {
    for (const headers of [
      ['Content-Length: 0', 'Content-Length: 5'],
      ['Content-Length: 5', 'Transfer-Encoding: chunked'],
      ['Transfer-Encoding: chunked', 'Content-Length: 0'],
      ['Transfer-Encoding: chunked', 'Transfer-Encoding: identity'],
      ['Transfer-Encoding: gzip, chunked'],
      ['Content-Length : 5'],
      ['Content-Length: -5'],
      ['Content-Length: 5, 0'],
    ]) {
      const request = head('POST', LIGHT, ...headers) + chunk('') + head('GET', '/healthz');
      const { status, body } = await sendRaw(port, request);
      assert.ok(status === 400 || status === 501, `${status} for ${headers}`);
      assert.doesNotMatch(body, /200 OK/);
    }
  }));

test('the query reaches the api as it was sent', () =>
  withRondo([], async ({ url }) => {
    const ask = async (query) => (await fetch(`${url}/solve/josephus?${query}`)).json();
    assert.equal((await ask('n=41%00x&k=3')).status, 400);
    assert.equal((await ask('n=5&k=2&order')).order.length, 4);
    assert.deepEqual((await ask('names=a+b,c%2Bd%26e&k=1')).input.names, ['a b', 'c+d&e']);
  }));

// The server empties the query in libmicrohttpd's own buffer. This fails if the library ignores
// that, forbids it, or loses its place in what follows.
test('a query may have thousands of arguments, and what follows it is still read', () =>
  withRondo([], async ({ port }) => {
    const crowded = head('GET', LIGHT + '&at_turn=1'.repeat(2000), 'X-Request-Id: kept');
    const replies = await (await begin(port, crowded + plain(paddedBody(20)))).closed;
    const [first, second] = replies.split(/(?=^HTTP\/1.1 )/m).map(parseReply);
    assert.equal(first.headers['x-request-id'], 'kept');
    assert.equal(first.body.match(/"turn":1\b/g).length, 2000);
    assert.equal(JSON.parse(second.body).answer.survivor, 31);
  }));

test('a body with a Content-Encoding is a 415, however it is framed', () =>
  withRondo([], async ({ port }) => {
    const encoded = (request, encoding) =>
      sendRaw(port, request.replace('\r\n', `\r\nContent-Encoding: ${encoding}\r\n`));
    const waiting = post('Content-Length: 20', 'Expect: 100-continue');
    for (const request of [plain(paddedBody(20)), chunked(paddedBody(20)), waiting]) {
      const { status, headers, body } = await encoded(request, 'gzip');
      assert.deepEqual([status, headers['accept-encoding']], [415, 'identity']);
      assert.equal(JSON.parse(body).code, 'unsupported_encoding');
    }
    assert.equal((await encoded(plain(paddedBody(20)), 'Identity')).status, 200);
    assert.equal((await askRaw(port, 'GET', LIGHT, 'Content-Encoding: gzip')).status, 200);
  }));

test('a URL or headers beyond 32 KB get an error from the library', () =>
  withRondo([], async (rondo) => {
    const long = 'x'.repeat(33_000);
    assert.equal((await askRaw(rondo.port, 'GET', `/${long}`)).status, 414);
    assert.equal((await askRaw(rondo.port, 'GET', LIGHT, `Cookie: ${long}`)).status, 431);
    await logged(rondo, { route: '/solve/josephus' });
  }));

test('a request that leaves no room for the headers of its reply gets a 414 or a 431', () =>
  withRondo([], async (rondo) => {
    const ask = (target, ...headers) => askRaw(rondo.port, 'GET', target, ...headers);
    const cookies = (count) =>
      `Cookie: ${Array.from({ length: count }, (_, i) => `c${i}=x`).join('; ')}`;
    const long = (bytes) => `X-Long: ${'x'.repeat(bytes)}`;
    for (const [from, to, step, askWith] of [
      [31_000, 33_000, 16, (bytes) => ask(urlWithWarnings(bytes))],
      [31_000, 33_000, 16, (bytes) => ask(`${LIGHT}&trace&keep=1`.padEnd(bytes, '+'))],
      [31_000, 33_000, 16, (bytes) => ask(urlWithWarnings(0), long(bytes))],
      [200, 600, 2, (count) => ask(LIGHT, cookies(count))],
    ]) {
      let statuses = '';
      for (let size = from; size <= to; size += step) {
        const { status, headers, body } = await askWith(size);
        statuses += `${status} `;
        if (headers['transfer-encoding']) assert.ok(body.endsWith('\r\n0\r\n\r\n'), `${size}`);
      }
      assert.match(statuses, /^(200 )+(414 |431 )+$/);
    }
    await logged(rondo, { route: '/solve/josephus', status: 414, broken_off: undefined });
  }));

test('bytes that are not HTTP do no harm', () =>
  withRondo([], async (rondo) => {
    const badChunk = `${post('Transfer-Encoding: chunked')}zz\r\n`;
    for (const junk of [
      '\x16\x03\x01\0\r\n\r\n',
      'GET\r\n\r\n',
      'GET  HTTP/1.1\r\n\r\n',
      badChunk,
    ]) {
      const client = await begin(rondo.port, junk);
      client.socket.end();
      assert.doesNotMatch(await client.closed, /200 OK/);
    }
    await metricsReach(rondo, { connections: 1, memory_reserved_bytes: 0 });
  }));

test('a client that closes halfway through is let go long before its timeout', () =>
  withRondo(['--client-timeout', '1000'], async (rondo) => {
    // The bytes and the close arrive together.
    await whileFrozen(rondo, async () => {
      for (const start of ['GET /hea', post('Content-Length: 100') + '{"n":', head('GET', LIGHT)]) {
        (await begin(rondo.port, start)).socket.end();
      }
    });
    await logged(rondo, { method: 'POST', status: 499 });
    await metricsReach(rondo, { connections: 1, memory_reserved_bytes: 0 });
  }));

test('a multiple of 128 connections, all ready at once, are all answered', () =>
  withRondo(['--client-timeout', '1000'], async (rondo) => {
    const clients = await Promise.all(
      Array.from({ length: 512 }, () => idleConnection(rondo.port)),
    );
    for (const count of [128, 256, 512]) {
      const ready = clients.slice(0, count);
      const request = head('GET', LIGHT, `X-Request-Id: r${count}`);
      await whileFrozen(rondo, () => Promise.all(ready.map(({ send }) => send(request))));
      await Promise.all(ready.map(({ until }) => until(new RegExp(`: r${count}\r\n`))));
    }
    clients.forEach((client) => client.close());
  }));
