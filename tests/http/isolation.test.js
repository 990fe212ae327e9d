// Costly requests: workers, their queue, and the ways in which work stops.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { cpuSeconds, eventually, logged, metrics, metricsReach } from '../support/observe.js';
import {
  CHEAP_ORDER,
  COSTLY,
  ENDLESS,
  HOPELESS_SEARCH,
  LIGHT,
  LONG_ROSTER,
  LONG_TRACE,
  NO_WORK_LIMIT,
  costlyTrace,
  paddedBody,
  plantedClock,
  randomBelow,
} from '../support/questions.js';
import { whileFrozen, withRondo } from '../support/server.js';
import { askRaw, begin, head, sendRaw } from '../support/wire.js';

const ONE_WORKER = ['--workers', '1', '--timeout', '1000', '--client-timeout', '1000'];
const AT_REST = {
  workers_busy: 0,
  quick_worker_busy: 0,
  queue_length: 0,
  quick_queue_length: 0,
  stream_queue_length: 0,
  memory_reserved_bytes: 0,
};
const withOneWorker = (body) => withRondo([...ONE_WORKER, ...NO_WORK_LIMIT], body);

async function occupy(rondo, busy = 1) {
  const client = await begin(rondo.port, head('GET', ENDLESS));
  await metricsReach(rondo, { workers_busy: busy });
  return client;
}

/** Occupies the worker and every place in the queue. */
async function saturate(rondo) {
  const capacity = (await metrics(rondo)).queue_capacity;
  const running = await occupy(rondo);
  const waiting = await Promise.all(Array.from({ length: capacity }, () => occupy(rondo)));
  await metricsReach(rondo, { queue_length: capacity });
  return { running, waiting };
}

test('workers work side by side, and cheap requests do not wait for them', () =>
  withRondo(['--workers', '3', ...NO_WORK_LIMIT], async (rondo) => {
    const clients = [await occupy(rondo, 1), await occupy(rondo, 2), await occupy(rondo, 3)];
    for (const target of [LIGHT, `${LONG_TRACE}&limit=20`, '/healthz', '/readyz']) {
      assert.equal((await askRaw(rondo.port, 'GET', target)).status, 200);
    }
    assert.equal((await metrics(rondo)).workers_busy, 3);
    clients.forEach((client) => client.close());
  }));

test('a large body waits for a worker, and is answered when one is free', () =>
  withOneWorker(async (rondo) => {
    const running = await occupy(rondo);
    const reply = fetch(`${rondo.url}/solve/josephus`, { method: 'POST', body: paddedBody(1e6) });
    await metricsReach(rondo, { queue_length: 1 });
    running.close();
    assert.equal((await (await reply).json()).answer.survivor, 31);
  }));

test('a full queue is a 503, and those who leave give up their places', () =>
  withOneWorker(async (rondo) => {
    const { running, waiting } = await saturate(rondo);
    const { status, headers, body } = await askRaw(rondo.port, 'GET', ENDLESS);
    assert.deepEqual([status, headers['retry-after']], [503, '1']);
    assert.equal(JSON.parse(body).code, 'overloaded');
    waiting.forEach((client) => client.close());
    await metricsReach(rondo, { workers_busy: 1, queue_length: 0 });
    running.close();
  }));

test('cheap work and streams go on while long jobs hold the worker and fill the queue', () =>
  withOneWorker(async (rondo) => {
    const { running, waiting } = await saturate(rondo);
    const ask = async (target, body) =>
      (await fetch(rondo.url + target, { method: body ? 'POST' : 'GET', body })).json();
    assert.ok((await ask(COSTLY)).answer.survivor);
    assert.equal((await ask(CHEAP_ORDER)).order.length, 10_000);
    assert.ok((await ask('/solve/josephus', LONG_ROSTER)).answer.survivor);
    assert.equal((await ask('/solve/clock', plantedClock(2000))).answer.solvable, true);
    assert.equal((await ask(costlyTrace(5000))).trace.length, 5000);
    [running, ...waiting].forEach((client) => client.close());
    await metricsReach(rondo, AT_REST);
  }));

test('a stream of costly rows waits for a worker, and leaves the quick worker free', () =>
  withOneWorker(async (rondo) => {
    const late = 'n=1e18&keep=0&offset=999999999990000000&limit=1e6';
    for (const target of [
      `/solve/josephus?${late}&k=1e5&format=csv`,
      `/solve/josephus?${late}&k_cycle=1e5,3&order`,
      `/solve/line?${late}&k=1e4&format=csv`, // JSON would first spend seconds on the survivors
    ]) {
      const reader = await begin(rondo.port, head('GET', target));
      await reader.until(/200 OK/);
      const running = await occupy(rondo);
      const waiting = { workers_busy: 1, queue_length: 0, stream_queue_length: 1 };
      await metricsReach(rondo, waiting);
      assert.equal((await (await fetch(rondo.url + CHEAP_ORDER)).json()).order.length, 10_000);
      await metricsReach(rondo, { ...waiting, quick_worker_busy: 0 });
      [reader, running].forEach((client) => client.close());
      await metricsReach(rondo, AT_REST);
    }
  }));

test('a search that does not end soon gives up the quick worker, and waits its turn', () =>
  withOneWorker(async (rondo) => {
    const running = await occupy(rondo);
    const searcher = await begin(rondo.port, head('GET', HOPELESS_SEARCH));
    await metricsReach(rondo, { queue_length: 1, quick_worker_busy: 0 });
    [searcher, running].forEach((client) => client.close());
  }));

test('quick jobs have a bounded queue too, and the metrics show it', () =>
  withOneWorker(async (rondo) => {
    const running = await occupy(rondo);
    const crowd = await whileFrozen(rondo, () =>
      Promise.all(Array.from({ length: 200 }, () => begin(rondo.port, head('GET', COSTLY)))),
    );
    await logged(rondo, { status: 503, code: 'overloaded' });
    const asking = crowd.map((client) => client.send(head('GET', COSTLY).repeat(100)));
    await eventually(async () => {
      const now = await metrics(rondo);
      assert.ok(now.quick_queue_length <= now.queue_capacity);
      return now.quick_queue_length > 0 && now.quick_worker_busy === 1;
    });
    await Promise.all(asking);
    [running, ...crowd].forEach((client) => client.socket.resetAndDestroy());
    await metricsReach(rondo, AT_REST);
  }));

test('work stops when its client leaves, by a close or by a reset', () =>
  withOneWorker(async (rondo) => {
    for (const leave of ['destroy', 'resetAndDestroy']) {
      (await occupy(rondo)).socket[leave]();
      await metricsReach(rondo, AT_REST);
    }
    await logged(rondo, { route: '/solve/josephus', status: 499 });
  }));

test('a stream stops when its client leaves', () =>
  withOneWorker(async (rondo) => {
    for (const target of [LONG_TRACE, costlyTrace(200_000)]) {
      const client = await begin(rondo.port, head('GET', target));
      await client.until(/"turn"/);
      client.close();
      await logged(rondo, { route: target.split('?')[0], broken_off: true });
      await metricsReach(rondo, AT_REST);
    }
  }));

test('--timeout ends a computation with a 422', () =>
  withRondo(['--timeout', '100ms', ...NO_WORK_LIMIT], async ({ port }) => {
    const { status, body } = await askRaw(port, 'GET', ENDLESS);
    assert.deepEqual([status, JSON.parse(body).code], [422, 'timed_out']);
  }));

test('--timeout counts only computing, so a request that is kept from the CPU loses none', () =>
  withRondo(['--timeout', '400ms', ...NO_WORK_LIMIT], async (rondo) => {
    const client = await begin(rondo.port, head('GET', ENDLESS, 'Connection: close'));
    await eventually(() => cpuSeconds(rondo.pid) >= 0.1);
    await whileFrozen(rondo, () => sleep(500));
    assert.match(await client.closed, /timed_out/);
    assert.ok(cpuSeconds(rondo.pid) >= 0.38);
  }));

test('--timeout breaks off a long stream, however cheap its rows, and the client can tell', () =>
  withRondo(['--timeout', '200ms', ...NO_WORK_LIMIT], async (rondo) => {
    for (const target of [costlyTrace(5e6), `${LONG_TRACE}&format=text`]) {
      const reply = await fetch(rondo.url + target);
      assert.equal(reply.status, 200);
      await assert.rejects(reply.body.pipeTo(new WritableStream()));
      await logged(rondo, { route: target.split('?')[0], code: 'timed_out', broken_off: true });
    }
  }));

test('--max-work is a 422, whether it is above or below the first try', async () => {
  for (const work of ['100000', '1000000']) {
    await withRondo(['--max-work', work], async ({ port }) => {
      const { status, body } = await askRaw(port, 'GET', COSTLY);
      assert.deepEqual([status, JSON.parse(body).code], [422, 'too_much_work']);
    });
  }
});

test('streams arrive whole, of unknown length, with buffering turned off', () =>
  withRondo([], async ({ url }) => {
    const rows = 10_000;
    const targets = [`${LONG_TRACE}&limit=${rows}`, costlyTrace(rows), costlyTrace(rows)];
    for (const reply of await Promise.all(targets.map((target) => fetch(url + target)))) {
      assert.equal(reply.headers.get('x-accel-buffering'), 'no');
      assert.equal(reply.headers.get('transfer-encoding'), 'chunked');
      const { trace } = await reply.json();
      assert.equal(trace.length, rows);
      assert.ok(trace.every((row, i) => BigInt(row.turn) - BigInt(trace[0].turn) === BigInt(i)));
    }
  }));

test('an HTTP/1.0 client gets a whole stream, without chunks', () =>
  withRondo([], async ({ port }) => {
    const { body } = await sendRaw(port, `GET ${costlyTrace(5000)} HTTP/1.0\r\n\r\n`);
    assert.equal(JSON.parse(body).trace.length, 5000);
  }));

test('clients that leave at any moment, in any way, leave nothing behind', () =>
  withRondo([...NO_WORK_LIMIT, '--client-timeout', '1000'], async (rondo) => {
    const below = randomBelow(1);
    const pick = (choices) => choices[below(choices.length)];
    const requests = [
      ...[LIGHT, COSTLY, ENDLESS, LONG_TRACE, costlyTrace(200_000)].map((to) => head('GET', to)),
      head('HEAD', costlyTrace(200_000)),
      head('POST', '/solve/josephus', 'Content-Length: 100000') + paddedBody(100_000),
    ];
    async function comeAndGo() {
      for (let visit = 0; visit < 25; visit++) {
        const both = pick(requests) + pick(requests);
        const { socket } = await begin(
          rondo.port,
          both.slice(0, pick([below(both.length), undefined])),
        );
        await sleep(pick([0, 1, 5, 20]));
        socket[pick(['destroy', 'resetAndDestroy'])]();
      }
    }
    await Promise.all(Array.from({ length: 12 }, comeAndGo));
    await metricsReach(rondo, { ...AT_REST, connections: 1 });
  }));
