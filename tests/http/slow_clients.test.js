// Slow senders, slow readers, idle connections, and too many of them.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { eventually, logEntries, logged, metrics, metricsReach } from '../support/observe.js';
import { COSTLY, LIGHT, LONG_TRACE, costlyTrace, paddedBody } from '../support/questions.js';
import { startRondo, whileFrozen, withRondo } from '../support/server.js';
import {
  askRaw,
  begin,
  connect,
  head,
  idleConnection,
  parseReply,
  stalledReader,
} from '../support/wire.js';

const IMPATIENT = ['--client-timeout', '300ms'];

/** Sends `start`, and then a byte at a time until the server closes. */
async function dribble(port, start) {
  const client = await begin(port, start);
  const timer = setInterval(() => client.send('x'), 50);
  return client.closed.finally(() => clearInterval(timer));
}

test('a client that dribbles or says nothing is dropped, at whatever point', () =>
  withRondo(IMPATIENT, async (rondo) => {
    const replies = await Promise.all([
      begin(rondo.port, '').then((client) => client.closed),
      dribble(rondo.port, 'GET /'),
      dribble(rondo.port, 'GET /healthz HTTP/1.1\r\nX-Slow: '),
      dribble(rondo.port, head('POST', '/batch', 'Content-Length: 1000000')),
    ]);
    assert.deepEqual(replies, ['', '', '', '']);
    await logged(rondo, { route: '/batch', status: 408 });
  }));

test('an idle connection is closed in the end', () =>
  withRondo(IMPATIENT, async ({ port }) => {
    assert.equal(parseReply(await (await idleConnection(port)).closed).status, 200);
  }));

test('a steady client may take longer than the timeout, to send and to read', () =>
  withRondo(['--client-timeout', '2'], async ({ port, url }) => {
    const [parts, size] = [30, 20_000];
    async function send() {
      const headers = ['Connection: close', `Content-Length: ${parts * size}`];
      const client = await begin(port, head('POST', '/solve/josephus', ...headers));
      for (let part = 0; part < parts; part++) {
        await client.send(part ? ' '.repeat(size) : paddedBody(size));
        await sleep(100);
      }
      assert.equal(parseReply(await client.closed).status, 200);
    }
    async function read() {
      let bytes = 0;
      for await (const piece of (await fetch(`${url}${LONG_TRACE}&limit=200000`)).body) {
        const megabytes = Math.floor(bytes / 1e6);
        bytes += piece.length;
        await sleep(Math.floor(bytes / 1e6) > megabytes ? 200 : 0);
      }
      assert.ok(bytes > 10e6);
    }
    await Promise.all([send(), read()]);
  }));

test('a reader has time to get through what it took quickly', () =>
  withRondo(['--client-timeout', '1'], async ({ url }) => {
    let bytes = 0;
    for await (const piece of (await fetch(`${url}${LONG_TRACE}&limit=600000`)).body) {
      if (bytes < 5e6 && bytes + piece.length >= 5e6) {
        await sleep(2500); // as long as the kernel may hide steady reading from the server
      }
      bytes += piece.length;
    }
    assert.ok(bytes > 30e6);
  }));

test('a reader that stalls is dropped, and its memory comes back', () =>
  withRondo(IMPATIENT, async (rondo) => {
    for (const target of [LONG_TRACE, costlyTrace(200_000)]) {
      const client = await stalledReader(rondo.port, target);
      await logged(rondo, { route: target.split('?')[0], status: 200, broken_off: true });
      await metricsReach(rondo, { memory_reserved_bytes: 0 });
      client.close();
    }
  }));

/** Reads a stream slowly, and stops when rondo has handed its last bytes to the kernel. */
async function lagBehind(rondo, version, rows) {
  const id = `${version}-${rows}`;
  const request = head('GET', `${LONG_TRACE}&format=csv&limit=${rows}`, `X-Request-Id: ${id}`);
  const client = await connect(rondo.port);
  client.socket.pause();
  await client.send(request.replace('HTTP/1.1', `HTTP/${version}`));
  while (!logEntries(rondo).some((entry) => entry.id === id)) {
    client.socket.read(4096);
    await sleep(10);
  }
  return client;
}

for (const [version, ending] of [
  ['1.0', ''],
  ['1.1', '\r\n0\r\n\r\n'],
]) {
  test(`over HTTP/${version} a slow reader gets all of a finished stream, even after a kill`, async () => {
    // How much is left in the kernel at the end depends on the length.
    const lengths = [20_000, 21_000, 22_000, 23_000, 24_000, 25_000];
    const rondo = await startRondo();
    const clients = await Promise.all(lengths.map((rows) => lagBehind(rondo, version, rows)));
    rondo.child.kill('SIGKILL');
    await once(rondo.child, 'close');
    clients.forEach((client) => client.socket.resume());
    for (const [i, client] of clients.entries()) {
      const lastRow = new RegExp(`\n${lengths[i]},.*\r?\n${ending}$`);
      assert.match((await client.closed).slice(-80), lastRow);
    }
  });
}

test('slow clients hold no worker', () =>
  withRondo(['--workers', '1', '--client-timeout', '1000'], async (rondo) => {
    const clients = [
      await stalledReader(rondo.port, costlyTrace(200_000)),
      await begin(rondo.port, head('POST', '/batch', 'Content-Length: 99999') + paddedBody(50_000)),
    ];
    assert.equal((await askRaw(rondo.port, 'GET', COSTLY)).status, 200);
    await metricsReach(rondo, { workers_busy: 0, queue_length: 0, connections: 3 });
    clients.forEach((client) => client.close());
  }));

/** Calls `body` with a server that has no connection open, and its small limit on them. */
function withFewDescriptors(body) {
  async function withLimit(rondo) {
    const descriptors = () => readdirSync(`/proc/${rondo.pid}/fd`).length;
    const atRest = descriptors();
    const limit = (await metrics(rondo)).connections_limit;
    await eventually(() => descriptors() <= atRest);
    await body(rondo, limit);
  }
  return withRondo(['--client-timeout', '1000'], withLimit, {
    launcher: ['prlimit', '--nofile=400'],
  });
}

/** Fills the server with half-sent POSTs, and then gives the replies to `requests`. */
async function askPastLimit(rondo, limit, extra, requests) {
  const halfSent = head('POST', '/batch', 'Content-Length: 100') + '{';
  const open = (texts) => Promise.all(texts.map((text) => begin(rondo.port, text)));
  const [holders, latecomers, askers] = await whileFrozen(rondo, async () => [
    await open(Array(limit).fill(halfSent)),
    await open(extra),
    await open(requests),
  ]);
  const replies = await Promise.all([...askers, ...latecomers].map((client) => client.closed));
  holders.forEach((client) => client.close());
  return replies;
}

test('past the connection limit, probes and preflights are answered, behind any crowd', () =>
  withFewDescriptors(async (rondo, limit) => {
    const stuck = [
      '',
      'GET /hea',
      'GET / HTTP/1.1\r\n',
      head('POST', '/batch', 'Content-Length: 9'),
    ];
    const crowd = Array.from({ length: 200 }, (_, i) => stuck[i % stuck.length]);
    const replies = await askPastLimit(rondo, limit, crowd, [
      ...['/healthz', '/readyz', '/metrics'].map((path) => head('GET', path)),
      head('OPTIONS', '/batch', 'Access-Control-Request-Method: POST'),
    ]);
    const statuses = replies.slice(0, 4).map((reply) => parseReply(reply).status);
    assert.deepEqual(statuses, [200, 200, 200, 204]);
  }));

test('past the connection limit, any other request gets a 503 that a page can see', () =>
  withFewDescriptors(async (rondo, limit) => {
    const origin = 'Origin: https://a.example';
    const replies = await askPastLimit(
      rondo,
      limit,
      ['', ''],
      [
        head('GET', LIGHT, origin),
        head('POST', '/batch', origin, 'Content-Length: 2') + '{}',
        head('POST', '/batch', origin, 'Content-Length: 2') + '{',
      ],
    );
    for (const { status, headers, body } of replies.slice(0, 3).map(parseReply)) {
      assert.deepEqual([status, headers['retry-after'], headers.connection], [503, '1', 'close']);
      assert.equal(headers['access-control-allow-origin'], '*');
      assert.equal(JSON.parse(body).code, 'overloaded');
    }
    await eventually(async () => (await metrics(rondo)).connections_refused_total >= 3);
  }));

test('near the limit, idle connections make room', () =>
  withFewDescriptors(async (rondo, limit) => {
    const idle = await Promise.all(Array.from({ length: limit }, () => begin(rondo.port, '')));
    await eventually(async () => (await metrics(rondo)).connections < limit * 0.9);
    idle.forEach((client) => client.close());
  }));
