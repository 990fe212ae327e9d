// `counted`, through the real program: every rule, format and window, and its limits.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';

import { gamesOfEveryRule, playOut } from '../support/counted_games.js';
import { startRondo } from '../support/server.js';

let rondo;
before(async () => (rondo = await startRondo({ args: ['--log', 'off'] })));
after(() => rondo.stop());

const post = (path, body) =>
  fetch(rondo.url + path, { method: 'POST', body: JSON.stringify(body) });
const ask = (question) => post('/solve/josephus', { counted: true, ...question });
const json = async (question) => (await ask(question)).json();
const lines = async (question) => (await (await ask(question)).text()).trimEnd().split('\n');

test('each row tells the turn as it is played, in any window', async () => {
  for (const [i, game] of [...gamesOfEveryRule(60)].entries()) {
    const [offset, limit] = i % 3 ? [0, game.n] : [i % game.n, 1 + (i % 4)];
    const { trace } = await json({ ...game, offset, limit });
    const turns = playOut(game).map(({ round, speakers }) => ({
      seat: speakers.at(-1),
      from: speakers[0],
      k: speakers.length,
      round: game.k_opposite && round,
      counted: [...new Set(speakers)],
    }));
    assert.deepEqual(
      trace.map(({ seat, from, k, round, counted }) => ({ seat, from, k, round, counted })),
      turns.slice(offset, offset + limit),
      JSON.stringify(game),
    );
  }
});

test('CSV and text have the same cells as JSON, and the rest of the reply is as without it', async () => {
  for (const game of gamesOfEveryRule(4)) {
    const { trace, ...rest } = await json({ ...game, order: true });
    const cells = [Object.keys(trace[0]), ...trace.map(Object.values)].map((row) =>
      row.map((cell) => [cell].flat().join(' ')),
    );
    const csv = await lines({ ...game, format: 'csv' });
    assert.deepEqual(csv, cells.map(String));
    const table = (await lines({ ...game, format: 'text' })).slice(-cells.length);
    assert.deepEqual(
      table.map((line) => line.trim().split(/ {2,}/)),
      cells,
    );
    assert.deepEqual(rest, await json({ ...game, order: true, counted: false }));
  }
});

test('names stay in line after the seats, and integers may be strings', async () => {
  assert.deepEqual((await lines({ names: 'Ada,Bo,Cy', k: 3, format: 'text' })).slice(-3), [
    'turn  seat  from  k  direction         remaining  counted  name',
    '   1     3     1  3  clockwise                 2  1 2 3    Cy',
    '   2     1     1  3  clockwise                 1  1 2      Ada',
  ]);
  const { trace } = await json({ n: 3, k: '10^30', integers: 'string' });
  assert.deepEqual(trace[0].counted, ['1', '2', '3']);
});

test('a row may list a million seats', async () => {
  const { trace } = await json({ n: 1e6, k: '2^70', integers: 'string', keep: 0, limit: 1 });
  assert.equal(trace[0].counted.length, 1e6);
  const [, row] = await lines({ n: 1e6, across: true, format: 'csv', limit: 1 });
  assert.ok(row.endsWith(' 500000 500001'));
});

test('more is refused, with a limit that would do', async () => {
  const tooMany = await json({ n: 1_000_001, k: 3, limit: 1 });
  assert.deepEqual([tooMany.status, tooMany.parameter, tooMany.maximum], [422, 'n', 1e6]);
  for (const format of ['json', 'csv']) {
    const tooLong = await json({ n: 20_000, k: 1000, format });
    assert.deepEqual([tooLong.status, tooLong.parameter, tooLong.maximum], [422, 'limit', 1e7]);
    assert.match(tooLong.detail, /a limit of 10000\./);
  }
  // The limit is on the seats that are listed, and not on what the longest step could list.
  const k_by_seat = Array.from({ length: 5000 }, (_, seat) => (seat === 7 ? 10_000 : 1));
  assert.equal((await json({ k_by_seat, k: 1 })).trace.length, 4999);
});

test('it is refused wherever a trace is', async () => {
  const game = { n: 5, k: 2, counted: true };
  assert.equal((await json({ ...game, format: 'plain' })).parameter, 'counted');
  assert.equal((await (await post('/solve/line', game)).json()).code, 'unknown_parameter');
  const batch = await post('/batch', { path: '/solve/josephus', requests: [game] });
  assert.equal((await batch.json()).results[0].parameter, 'counted');
});

test('a plain order lists everyone, and other formats stop at the survivor', async () => {
  const order = { n: 7, k: 3, counted: false, order: true, format: 'plain' };
  assert.deepEqual(await lines(order), ['3 6 2 7 5 1 4']);
  assert.equal((await ask(order)).headers.get('rondo-warning'), null);
  assert.deepEqual(await lines({ ...order, keep: 1 }), ['3 6 2 7 5 1']);
  assert.deepEqual(await lines({ ...order, order: false }), ['4']);
  assert.equal((await lines({ ...order, format: 'csv' })).length, 1 + 6);
  assert.deepEqual((await json({ ...order, format: 'json' })).order, [3, 6, 2, 7, 5, 1]);
});
