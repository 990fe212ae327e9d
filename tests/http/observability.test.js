// The log and the metrics.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import {
  cpuSeconds,
  eventually,
  logEntries,
  logged,
  metrics,
  metricsReach,
  residentMemory,
} from '../support/observe.js';
import { COSTLY, LIGHT, LONG_TRACE } from '../support/questions.js';
import { withRondo } from '../support/server.js';
import { askRaw, begin, head, idleConnection } from '../support/wire.js';

const TRACE_ID = '0af7651916cd43dd8448eb211c80319c';
const HOSTILE_PATH = '/%22%5C%0A%1B[2J%7F%FF';

test('each request gets one line, which is written before the process ends', () =>
  withRondo([], async (rondo) => {
    const targets = [LIGHT, COSTLY, `${LONG_TRACE}&limit=5000`, '/solve/clock', '/healthz'];
    const expected = [];
    for (const target of targets) {
      const reply = await fetch(rondo.url + target);
      const [path] = target.split('?');
      const { byteLength: bytes } = await reply.arrayBuffer();
      const id = reply.headers.get('x-request-id');
      expected.push({ id, method: 'GET', path, route: path, status: reply.status, bytes });
      if (!reply.ok) {
        expected.at(-1).code = 'missing_parameter';
      }
    }
    await rondo.stop();

    assert.equal(logEntries(rondo).length, targets.length);
    for (const wanted of expected) {
      const { time, duration_ms, ...rest } = await logged(rondo, { id: wanted.id });
      assert.deepEqual(rest, wanted);
      assert.equal(new Date(time).toISOString(), time);
      assert.ok(duration_ms > 0);
    }
  }));

test('only a valid traceparent gives a trace id', () =>
  withRondo([], async (rondo) => {
    const parent = 'b7ad6b7169203331';
    for (const [traceparent, expected] of [
      [`00-${TRACE_ID}-${parent}-01`, TRACE_ID],
      [`01-${TRACE_ID}-${parent}-01-later`, TRACE_ID],
      [`00-${TRACE_ID}-${parent}-01-later`],
      [`ff-${TRACE_ID}-${parent}-01`],
      [`00-${TRACE_ID.toUpperCase()}-${parent}-01`],
      [`00-${'0'.repeat(32)}-${parent}-01`],
      [`00-${TRACE_ID}-${'0'.repeat(16)}-01`],
      [`00-${'"'.repeat(32)}-${parent}-01`],
      [`00-${TRACE_ID}`],
    ]) {
      const { headers } = await askRaw(rondo.port, 'GET', LIGHT, `traceparent: ${traceparent}`);
      const entry = await logged(rondo, { id: headers['x-request-id'] });
      assert.equal(entry.trace_id, expected, traceparent);
    }
  }));

test("a client's text is escaped and cut, in both formats", async () => {
  for (const format of ['json', 'text']) {
    const rondo = await withRondo(['--log', format], async (running) => {
      await askRaw(running.port, 'G"T', HOSTILE_PATH + '%01'.repeat(5000));
      return running;
    });
    assert.match(rondo.stdout(), /^[ -~]{1000,2000}\n$/);
    const [, quoted] = /path"?[:=]("(\\.|[^"])*")/.exec(rondo.stdout());
    assert.equal(JSON.parse(quoted), '/"\\\n\x1b[2J\x7f\ufffd'.padEnd(200, '\x01'));
    assert.match(
      rondo.stdout(),
      format === 'json'
        ? /"status":404,"code":"not_found",/
        : / route=none status=404 code=not_found /,
    );
  }
});

test('--log off writes nothing', () =>
  withRondo(['--log', 'off'], async (rondo) => {
    await askRaw(rondo.port, 'GET', LIGHT);
    await rondo.stop();
    assert.equal(rondo.stdout(), '');
  }));

test('a stalled log reader stalls neither requests nor the exit', () =>
  withRondo([], async (rondo) => {
    rondo.child.stdout.pause();
    const wordy = head('HEAD', `/${'%01'.repeat(200)}`);
    await eventually(async () => {
      const last = head('GET', LIGHT, 'Connection: close');
      assert.match(
        await (
          await begin(rondo.port, wordy.repeat(500) + last)
        ).closed,
        /"survivor":31/,
      );
      return (await metrics(rondo)).log_dropped_lines_total > 0;
    });
    rondo.child.kill('SIGTERM');
    await once(rondo.child, 'exit');
    rondo.child.stdout.resume();
    await rondo.exited();
  }));

test('lines lost to a closed pipe or a full disk are counted, and do no harm', async () => {
  const fullDisk = ['sh', '-c', 'exec "$@" >/dev/full', 'sh'];
  for (const launcher of [[], fullDisk]) {
    const loseLines = async (rondo) => {
      const { stdout } = rondo.child;
      await eventually(() => stdout.destroy().closed);
      const burst = head('GET', LIGHT).repeat(499) + head('GET', LIGHT, 'Connection: close');
      const replies = await (await begin(rondo.port, burst)).closed;
      assert.equal(replies.match(/"survivor":31/g).length, 500);
      // Asking for the metrics loses a line too.
      await eventually(async () => {
        const now = await metrics(rondo);
        const lost = 500 + now['requests_total{route="/metrics",status="200"}'];
        return now.log_dropped_lines_total === lost || sleep(20);
      });
    };
    await withRondo([], loseLines, { launcher });
  }
});

test('metrics count by route and status, and take no label from a client', () =>
  withRondo([], async (rondo) => {
    for (const target of [LIGHT, LIGHT, '/solve/josephus', '/intruder', '/web/intruder']) {
      await askRaw(rondo.port, 'GET', target);
    }
    await metricsReach(rondo, {
      'requests_total{route="/solve/josephus",status="200"}': 2,
      'requests_total{route="/solve/josephus",status="400"}': 1,
      'requests_total{route="none",status="404"}': 2,
      'request_duration_seconds_bucket{route="/solve/josephus",le="+Inf"}': 3,
      'request_duration_seconds_count{route="/solve/josephus"}': 3,
    });
    assert.doesNotMatch(Object.keys(await metrics(rondo)).join(), /intruder/);
  }));

test('the counter of each error exists before its first error', () =>
  withRondo([], async (rondo) => {
    const now = await metrics(rondo);
    for (const status of [200, 400, 404, 405, 408, 413, 414, 415, 422, 431, 499, 503]) {
      assert.equal(now[`requests_total{route="/batch",status="${status}"}`], 0, `${status}`);
    }
  }));

test("the process's metrics agree with the kernel", async () => {
  const before = Date.now() / 1000;
  const check = async ({ pid, port }) => {
    const assertBetween = (least, name, most) =>
      assert.ok(
        least <= seen[name] && seen[name] <= most,
        `${least} ${name}=${seen[name]} ${most}`,
      );
    const client = await idleConnection(port);
    await client.send(head('GET', COSTLY));
    await client.until(/"survivor"/);
    const cpuBefore = cpuSeconds(pid);
    await client.send(head('GET', '/metrics'));
    const samples = (await client.until(/^process_max_fds .*\n/m)).matchAll(
      /^process_(\w+) (.+)/gm,
    );
    const seen = Object.fromEntries([...samples].map(([, name, value]) => [name, Number(value)]));

    assert.equal(seen.open_fds, readdirSync(`/proc/${pid}/fd`).length);
    assert.equal(seen.max_fds, 3000);
    assertBetween(before, 'start_time_seconds', Date.now() / 1000);
    assertBetween(cpuBefore, 'cpu_seconds_total', cpuSeconds(pid) + 0.02);
    const resident = residentMemory(pid).now * 1e6;
    assertBetween(resident / 2, 'resident_memory_bytes', resident * 2);
    assertBetween(resident, 'virtual_memory_bytes', Infinity);
  };
  await withRondo([], check, { launcher: ['prlimit', '--nofile=1024:3000'] });
});

test('the manual names each metric', () =>
  withRondo([], async ({ port }) => {
    const { body } = await askRaw(port, 'GET', '/metrics');
    const manual = readFileSync(new URL('../../docs/operations.md', import.meta.url), 'utf8');
    for (const name of body.match(/(?<=^# TYPE )\w+/gm)) {
      assert.ok(manual.includes(`\`${name}\``), name);
    }
  }));
