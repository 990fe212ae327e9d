// Two replicas behind a real nginx with the shipped configuration.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { startNginx } from '../support/nginx.js';
import { eventually } from '../support/observe.js';
import { COSTLY, LIGHT, LONG_TRACE, paddedBody } from '../support/questions.js';
import { startRondo } from '../support/server.js';
import { askRaw } from '../support/wire.js';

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
    const serving = (replica) => eventually(() => replica.stdout().split('\n').length > 50);
    try {
      await Promise.all(replicas.map(serving));
      for (const turn of [0, 1, 0, 1]) {
        await replicas[turn].stop();
        replicas[turn] = await startRondo({ args: ['--port', `${replicas[turn].port}`] });
        await serving(replicas[turn]);
      }
    } finally {
      assert.deepEqual(await load.stop(), []);
    }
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
