// Two replicas behind a real nginx with the shipped configuration.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once, setMaxListeners } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { TEMP_PATHS, startNginx } from '../support/nginx.js';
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
import { startRondo, whileFrozen, withRondo } from '../support/server.js';
import { askRaw, connect, head } from '../support/wire.js';

const shipped = readFileSync(new URL('../../server/deploy/nginx.conf', import.meta.url), 'utf8');

/** Changes addresses and the folder, and makes the `edits` that an operator might. */
function localised(replicas, port, folder, edits = []) {
  const changes = [
    ...edits,
    ['rondo-a:8080', `127.0.0.1:${replicas[0].port}`],
    ['rondo-b:8080', `127.0.0.1:${replicas[1].port}`],
    ['listen 8080', `listen 127.0.0.1:${port}`],
    [' /tmp/', ` ${folder}/`],
  ];
  changes.forEach(([from]) => assert.ok(shipped.includes(from), from));
  return changes.reduce((text, [from, to]) => text.replaceAll(from, to), shipped);
}

async function withGateway(args, body, { edits, launcher } = {}) {
  const replicas = [await startRondo({ args }), await startRondo({ args })];
  let gateway;
  try {
    gateway = await startNginx(
      (port, folder) => localised(replicas, port, folder, edits),
      launcher,
    );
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
    hasId: headers.has('x-request-id'),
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
  hasId: true,
};

async function assertPreflightPasses(url) {
  const headers = { ...FROM_A_PAGE, 'Access-Control-Request-Method': 'POST' };
  const reply = await fetch(`${url}/batch`, { method: 'OPTIONS', headers });
  assert.deepEqual([reply.status, reply.headers.get('access-control-allow-origin')], [204, '*']);
  assert.match(reply.headers.get('access-control-allow-headers'), /Content-Type/);
}

const accessLog = (gateway) =>
  gateway
    .stdout()
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));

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
    await assertPreflightPasses(url);
  }));

test('with both replicas frozen, the client is told to try again', () => {
  const askFrozen = ({ url }, [one, other]) =>
    whileFrozen(one, () =>
      whileFrozen(other, async () => {
        const reply = await fetch(url + LIGHT, { headers: FROM_A_PAGE });
        assert.deepEqual(await refusalOf(reply), TRY_AGAIN);
      }),
    );
  return withGateway([], askFrozen, { edits: [['read_timeout 120s', 'read_timeout 100ms']] });
});

test("each request is logged with its client and rondo's id, and never with a query or Referer", () =>
  withGateway(['--drain-timeout', '0'], async (gateway, replicas) => {
    const query = '?names=Lovelace,Hopper&k=2';
    const statuses = [];
    async function ask(path, ...headers) {
      const referer = `Referer: http://a.example/${query}`;
      const reply = await askRaw(gateway.port, 'GET', path + query, referer, ...headers);
      statuses.push(reply.status);
      return reply.headers['x-request-id'];
    }
    const ids = [];
    for (const header of ['Accept: */*', 'X-Request-Id: mine', 'X-Request-Id: <b>']) {
      ids.push(await ask('/solve/josephus', header));
      await eventually(() => replicas.some((replica) => replica.stdout().includes(ids.at(-1))));
    }
    assert.equal(ids[1], 'mine');
    await ask('/metrics');
    await ask('/%zz');
    await ask('/solve/josephus', 'Content-Length: 99999999');
    await ask('/solve/josephus', `X-Long: ${'x'.repeat(40_000)}`);
    const cut = await fetch(
      `${gateway.url}/solve/counting?names=Lovelace,Hopper&target=10^7&trace`,
    );
    await Promise.all(replicas.map((replica) => replica.stop()));
    await assert.rejects(cut.arrayBuffer());
    statuses.push(cut.status);
    ids.push(await ask('/solve/josephus'));
    assert.deepEqual(statuses, [200, 200, 200, 404, 400, 413, 400, 200, 503]);

    await eventually(() => accessLog(gateway).length === statuses.length);
    const entries = accessLog(gateway);
    assert.deepEqual(entries.map(({ status }) => Number(status)).sort(), statuses.sort());
    assert.ok(entries.every(({ client }) => client === '127.0.0.1'));
    assert.ok(ids.every((id) => entries.some((entry) => entry.id === id)));
    assert.match(entries.find(({ id }) => id === ids.at(-1)).replica_statuses, /^502, 502/);
    assert.doesNotMatch(gateway.stdout() + gateway.stderr(), /Lovelace|a\.example/);
  }));

test('with a soft limit of 1,024 files, as in Docker, one worker serves 1,200 clients', () => {
  async function crowd({ port }) {
    const clients = [];
    try {
      while (clients.length < 1200) {
        clients.push(await connect(port));
        await clients.at(-1).send(head('GET', LIGHT));
        assert.match(await clients.at(-1).until(/\r\n\r\n/), /^HTTP\/1.1 200 /);
      }
    } finally {
      clients.forEach((client) => client.close());
    }
  }
  const edits = [['worker_processes auto', 'worker_processes 1']];
  return withGateway([], crowd, { edits, launcher: ['prlimit', '--nofile=1024:'] });
});

/** The first refusal within `most` requests, if there is one. */
async function askUntilRefused(url, most) {
  for (let count = 0; count < most; count += 50) {
    const ask = () => fetch(url, { headers: FROM_A_PAGE });
    const replies = await Promise.all(Array.from({ length: 50 }, ask));
    const refused = replies.find((reply) => !reply.ok);
    await Promise.all(replies.map((reply) => reply === refused || reply.arrayBuffer()));
    if (refused) {
      return refused;
    }
  }
}

test("one line limits each client, with a 429 in rondo's form", async () => {
  await withGateway([], async ({ url }) => assert.ok(!(await askUntilRefused(url + LIGHT, 500))));
  async function exceed({ url }) {
    const refused = await askUntilRefused(url + LIGHT, 200);
    const { type, status, code } = await refused.clone().json();
    assert.deepEqual([type, status, code], [`urn:rondo:${code}`, 429, 'too_many_requests']);
    assert.deepEqual(await refusalOf(refused), { ...TRY_AGAIN, status: 429, isKnown: false });
    await assertPreflightPasses(url);
    assert.equal((await fetch(`${url}/web/main.js`)).status, 200);
  }
  // The slow rate keeps the client over its limit, however slow this machine is.
  const edits = [
    ['# limit_req ', 'limit_req '],
    ['rate=30r/s', 'rate=1r/m'],
  ];
  await withGateway([], exceed, { edits });
});

test('every format and every file is compressed, and its weakened tag still earns a 304', () =>
  withGateway([], async ({ url }, [replica]) => {
    const traces = ['json', 'csv', 'text'].map(
      (format) => `${LONG_TRACE}&limit=999&format=${format}`,
    );
    const page = await (await fetch(url)).text();
    const files = page.match(/(?<=(src|href)=")[^"]+\.(js|css)/g).map((path) => `/${path}`);
    for (const target of [...traces, '/', '/openapi.yaml', ...files]) {
      const [reply, direct] = [await fetch(url + target), await fetch(replica.url + target)];
      const text = await direct.text();
      assert.ok((await reply.text()) === text, target);
      assert.ok(text.length < 1024 || reply.headers.get('content-encoding') === 'gzip', target);
      const headers = { 'If-None-Match': reply.headers.get('etag') };
      assert.equal((await fetch(url + target, { headers })).status, 304, target);
    }
  }));

test('compressed rows come as they are made', async () => {
  const rows = 'turn,seat\n1,3\n';
  // This replica never ends its reply, so the rows can only arrive if nothing holds them back.
  const replica = createServer((_, reply) => {
    reply.writeHead(200, { 'Content-Type': 'text/csv', 'X-Accel-Buffering': 'no' }).write(rows);
  });
  await once(replica.listen(0, '127.0.0.1'), 'listening');
  const replicas = [replica.address(), replica.address()];
  const gateway = await startNginx((port, folder) => localised(replicas, port, folder));
  try {
    const reply = await fetch(gateway.url);
    assert.equal(reply.headers.get('content-encoding'), 'gzip');
    assert.equal(Buffer.from((await reply.body.getReader().read()).value).toString(), rows);
  } finally {
    await gateway.stop();
    replica.close();
  }
});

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

/** Nothing but proxy_pass, so it speaks HTTP/1.0 to rondo, and a stream has no last chunk. */
const byDefault = ([replica], port, folder) => `
  pid ${folder}/nginx.pid;
  error_log stderr;
  events {}
  http {
    access_log off;
    ${TEMP_PATHS}
    server { listen 127.0.0.1:${port}; location / { proxy_pass ${replica.url}; } }
  }`;

async function behind(configure, args, body) {
  const rondo = await startRondo({ args });
  const gateway = await startNginx((port, folder) => configure([rondo, rondo], port, folder));
  try {
    await body(gateway, rondo);
  } finally {
    rondo.child.kill('SIGKILL');
    await gateway.stop();
  }
}

for (const [name, configure, encoding] of [
  ['the shipped gateway', localised, 'gzip'],
  ["nginx's defaults", byDefault, null],
]) {
  for (const signal of ['SIGTERM', 'SIGKILL']) {
    test(`behind ${name}, a CSV that ${signal} cuts is an error to the client`, () =>
      behind(configure, ['--drain-timeout', '0'], async ({ url }, rondo) => {
        const reply = await fetch(`${url}${LONG_TRACE}&format=csv`);
        assert.deepEqual([reply.status, reply.headers.get('content-encoding')], [200, encoding]);
        rondo.child.kill(signal);
        await assert.rejects(reply.arrayBuffer());
      }));
  }

  test(`behind ${name}, a CSV that --timeout cuts is an error to the client`, () =>
    behind(configure, ['--timeout', '50ms'], async ({ url }) => {
      const reply = await fetch(`${url}${LONG_TRACE}&format=csv`);
      assert.equal(reply.status, 200);
      await assert.rejects(reply.arrayBuffer());
    }));

  test(`behind ${name}, a finished CSV is whole`, () =>
    behind(configure, [], async ({ url }) => {
      const reply = await fetch(`${url}${LONG_TRACE}&format=csv&limit=100000`);
      assert.match((await reply.text()).slice(-50), /\n100000,.*\r?\n$/);
    }));
}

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
      await eventually(() => accessLog(gateway).length === 12);
      const delayed = accessLog(gateway).filter((entry) => /504/.test(entry.replica_statuses));
      assert.ok(delayed.length > 0 && delayed.length < 5, `${delayed.length} of 12`);
    } finally {
      await Promise.all([silent.stop(), gateway?.stop()]);
    }
  }));

test('with both replicas silent, the client is told to try again', async () => {
  const silent = await silentPort();
  const edits = [['connect_timeout 2s', 'connect_timeout 100ms']];
  let gateway;
  try {
    gateway = await startNginx((port, folder) => localised([silent, silent], port, folder, edits));
    const reply = await fetch(gateway.url + LIGHT, { headers: FROM_A_PAGE });
    assert.deepEqual(await refusalOf(reply), TRY_AGAIN);
    await assertPreflightPasses(gateway.url);
  } finally {
    await Promise.all([silent.stop(), gateway?.stop()]);
  }
});
