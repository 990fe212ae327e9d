// Two replicas behind a real nginx with the shipped configuration.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once, setMaxListeners } from 'node:events';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { startNginx } from '../support/nginx.js';
import { eventually } from '../support/observe.js';
import {
  COSTLY,
  ENDLESS,
  LIGHT,
  LONG_TRACE,
  NO_WORK_LIMIT,
  paddedBody,
  urlWithWarnings,
} from '../support/questions.js';
import { startRondo, withRondo } from '../support/server.js';
import { askRaw, connect } from '../support/wire.js';

const shipped = readFileSync(new URL('../../server/deploy/nginx.conf', import.meta.url), 'utf8');

/** Changes addresses and the folder, and nothing else. */
function localised(replicas, port, folder) {
  const changes = [
    ['rondo-a:8080', `127.0.0.1:${replicas[0].port}`],
    ['rondo-b:8080', `127.0.0.1:${replicas[1].port}`],
    ['listen 8080', `listen 127.0.0.1:${port}`],
    [' /tmp/', ` ${folder}/`],
  ];
  changes.forEach(([from]) => assert.ok(shipped.includes(from), from));
  return changes.reduce((text, [from, to]) => text.replaceAll(from, to), shipped);
}

async function withGateway(args, body) {
  const replicas = [await startRondo({ args }), await startRondo({ args })];
  let gateway;
  try {
    gateway = await startNginx((port, folder) => localised(replicas, port, folder));
    await body(gateway, replicas);
  } finally {
    await Promise.all([gateway, ...replicas].map((server) => server?.stop()));
  }
}

/** Clients that each repeat one kind of request until `stop()`, which gives the failures. */
function steadyLoad(url) {
  const failures = [];
  let running = true;
  async function repeat([target, body]) {
    while (running) {
      const reply = fetch(url + target, { method: body ? 'POST' : 'GET', body });
      const result = await reply.then((whole) => whole.json()).catch((error) => error);
      if (!result.answer) {
        failures.push([target, result]);
      }
    }
  }
  const clients = [
    ...Array(4).fill([LIGHT]),
    ...Array(4).fill(['/solve/josephus', paddedBody(20)]),
    ['/solve/josephus', paddedBody(100_000)],
    [COSTLY],
    [`${LONG_TRACE}&limit=5000`],
  ].map(repeat);
  return { stop: () => ((running = false), Promise.all(clients).then(() => failures)) };
}

test('no request fails while each replica restarts in turn', () =>
  withGateway([], async (gateway, replicas) => {
    const load = steadyLoad(gateway.url);
    const served = () =>
      replicas
        .map((replica) => replica.stdout())
        .join('')
        .split('\n').length;
    const serveMore = (before = served()) => eventually(() => served() > before + 100);
    try {
      await serveMore();
      for (const turn of [0, 1, 0, 1]) {
        await replicas[turn].stop();
        replicas[turn] = await startRondo({ args: ['--port', `${replicas[turn].port}`] });
        await serveMore();
      }
    } finally {
      assert.deepEqual(await load.stop(), []);
    }
  }));

/** All that a client goes by in a refusal. Of rondo's two 503s, `isKnown` takes either. */
async function refusalOf(reply) {
  const { status, headers } = reply;
  const text = await reply.text();
  const type = headers.get('content-type');
  const problem = type === 'application/problem+json' ? JSON.parse(text) : {};
  return {
    status,
    fields: Object.keys(problem).sort(),
    isKnown: /^urn:rondo:(overloaded|shutting_down) \1$/.test(`${problem.type} ${problem.code}`),
    retryAfter: headers.get('retry-after'),
    origin: headers.get('access-control-allow-origin'),
    showsRetryAfter: /Retry-After/.test(headers.get('access-control-expose-headers')),
    caching: headers.get('cache-control'),
  };
}

const FROM_A_PAGE = { Origin: 'https://a.example' };
const TRY_AGAIN = {
  status: 503,
  fields: ['code', 'detail', 'status', 'title', 'type'],
  isKnown: true,
  retryAfter: '1',
  origin: '*',
  showsRetryAfter: true,
  caching: 'no-store',
};

test('overloaded replicas that restart in turn refuse with 503, and answer light requests', () => {
  const args = ['--workers', '1', '--timeout', '1000', '--drain-timeout', '0', ...NO_WORK_LIMIT];
  return withGateway(args, async ({ url }, replicas) => {
    const refusals = [];
    const lightStatuses = new Set();
    const everyone = new AbortController();
    const { signal } = everyone;
    setMaxListeners(0, signal);
    async function repeat(target, method, note) {
      while (!signal.aborted) {
        await fetch(url + target, { method, headers: FROM_A_PAGE, signal })
          .then(note)
          .catch((error) => signal.aborted || refusals.push(error));
        await sleep(20);
      }
    }
    // Each replica holds 33 of the heavy requests, so the others are refused again and again.
    const noteHeavy = async (reply) => refusals.push(await refusalOf(reply));
    const noteLight = (reply) => (lightStatuses.add(reply.status), reply.text());
    const clients = [repeat(LIGHT, 'GET', noteLight), repeat(LIGHT, 'POST', noteLight)];
    for (let i = 0; i < 75; i++) clients.push(repeat(ENDLESS, i % 2 ? 'GET' : 'POST', noteHeavy));
    const refuseMore = (before = refusals.length) =>
      eventually(() => refusals.length > before + 50);
    try {
      await refuseMore();
      for (const turn of [0, 1]) {
        await replicas[turn].stop();
        await refuseMore();
        replicas[turn] = await startRondo({ args: [...args, '--port', `${replicas[turn].port}`] });
        await refuseMore();
      }
    } finally {
      everyone.abort();
      await Promise.all(clients);
    }
    refusals.forEach((refusal) => assert.deepEqual(refusal, TRY_AGAIN));
    assert.deepEqual([...lightStatuses], [200]);
  });
});

test('with no replica running, the client is told to try again', () =>
  withGateway([], async ({ url }, replicas) => {
    await Promise.all(replicas.map((replica) => replica.stop()));
    for (const target of [LIGHT, '/page.html']) {
      assert.deepEqual(
        await refusalOf(await fetch(url + target, { headers: FROM_A_PAGE })),
        TRY_AGAIN,
      );
    }
  }));

test('a URL at the limit of length gets an answer or a 414', () =>
  withGateway([], async ({ port }) => {
    const statuses = new Set();
    for (let length = 31_000; length < 33_000; length += 100) {
      statuses.add((await askRaw(port, 'GET', urlWithWarnings(length))).status);
    }
    assert.deepEqual(
      [...statuses].filter((status) => status !== 431),
      [200, 414],
    );
  }));

test('a trace that breaks off is an error to the client', () =>
  withGateway(['--drain-timeout', '0'], async (gateway, replicas) => {
    const reply = await fetch(gateway.url + LONG_TRACE);
    assert.equal(reply.status, 200);
    await Promise.all(replicas.map((replica) => replica.stop()));
    await assert.rejects(reply.arrayBuffer());
  }));

test('the gateway hides /metrics, however it is spelled', () =>
  withGateway([], async ({ port }) => {
    assert.equal((await askRaw(port, 'GET', '/healthz')).status, 200);
    for (const path of ['/metrics', '/metrics/', '/%6detrics', '/metrics%2F', '/metrics?x']) {
      assert.equal((await askRaw(port, 'GET', path)).status, 404, path);
    }
  }));

test("a body over the limit gets rondo's own 413", () =>
  withGateway([], async ({ url }) => {
    const reply = await fetch(`${url}/batch`, { method: 'POST', body: paddedBody(2 ** 24 + 1) });
    assert.equal((await reply.json()).code, 'body_too_large');
  }));

test('cookies are not passed on, and a long redirect comes back whole', () =>
  withGateway(['--base-path', '/p'], async ({ port }) => {
    const cookie = `Cookie: a=${'x'.repeat(20_000)}`;
    assert.equal((await askRaw(port, 'GET', `/p${LIGHT}`, cookie)).status, 200);
    const query = 'names='.padEnd(20_000, 'Ada,');
    assert.ok((await askRaw(port, 'GET', `/p?${query}`)).headers.location === `/p/?${query}`);
  }));

/** A port that ignores new connections, like a lost host: its backlog is full, and stays so. */
async function silentPort() {
  const listenAndFreeze = `
    const server = net.createServer().listen({ host: '127.0.0.1', port: 0, backlog: 1 }, () => {
      fs.writeSync(1, String(server.address().port));
      process.kill(process.pid, 'SIGSTOP');
    });`;
  const child = spawn(process.execPath, ['-e', listenAndFreeze]);
  const port = Number((await once(child.stdout, 'data'))[0]);
  const queued = [await connect(port), await connect(port)];
  return { port, stop: () => (queued.forEach(({ close }) => close()), child.kill('SIGKILL')) };
}

test('a silent replica delays a request now and then, not every second one', () =>
  withRondo([], async (rondo) => {
    const silent = await silentPort();
    let gateway;
    try {
      gateway = await startNginx((port, folder) => localised([silent, rondo], port, folder));
      for (let count = 0; count < 12; count++) {
        assert.equal((await askRaw(gateway.port, 'GET', LIGHT)).status, 200);
      }
    } finally {
      await Promise.all([silent.stop(), gateway?.stop()]);
    }
    const delayed = gateway.stderr().match(/upstream timed out/g).length;
    assert.ok(delayed < 5, `${delayed} of 12`);
  }));
