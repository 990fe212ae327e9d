// How well the service keeps to its memory, and how soon it gives up work that nobody wants.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

import { metrics, metricsReach, residentMemory } from '../../support/observe.js';
import { ENDLESS, NO_WORK_LIMIT, plantedClock } from '../../support/questions.js';
import { withRondo } from '../../support/server.js';
import { begin, head } from '../../support/wire.js';
import { repeat, report, timedRequest } from './measure.js';

function crowdOfClocks(clock) {
  return withRondo(['--max-memory', '256M'], async (rondo) => {
    const posts = Array.from({ length: 24 }, () => timedRequest(`${rondo.url}/solve/clock`, clock));
    const replies = await Promise.all(posts);
    const count = (status) => replies.filter((reply) => reply.status === status).length;
    const { peak } = residentMemory(rondo.pid);
    const figure = `${peak.toFixed(0)} MB; ${count(200)} got 200, ${count(503)} got 503`;
    const met = peak < 320 && count(200) > 0 && count(200) + count(503) === 24;
    report('24 million-seat clocks at once, in 256M', figure, '320 MB', met);
  });
}

/** From the client's close until the worker is free, which includes freeing the memory. */
async function timeToStop(rondo, request, headStart) {
  const client = await begin(rondo.port, request);
  await metricsReach(rondo, { workers_busy: 1 });
  await sleep(headStart);
  const left = performance.now();
  client.close();
  while ((await metrics(rondo)).workers_busy) {
    await sleep(1);
  }
  const milliseconds = performance.now() - left;
  assert.equal(await client.closed, '', 'the work ended before the client left');
  return milliseconds;
}

function departures(clock) {
  const requests = {
    'a long count': head('GET', ENDLESS),
    'a million-seat clock': head('POST', '/solve/clock', `Content-Length: ${clock.length}`) + clock,
  };
  return withRondo(NO_WORK_LIMIT, async (rondo) => {
    for (const [name, request] of Object.entries(requests)) {
      const worst = Math.max(...(await repeat(8, (run) => timeToStop(rondo, request, run * 15))));
      const figure = `${worst.toFixed(1)} ms, the worst of 8`;
      report(`stopping ${name} after its client leaves`, figure, '100 ms', worst < 100);
    }
  });
}

export async function measureLimits() {
  const clock = Buffer.from(plantedClock(1e6));
  await crowdOfClocks(clock);
  await departures(clock);
}
