// The answer is right, or rondo asks. Seeded questions to every route are written as people write
// them, slips and all. No answer may have offers, and each offer must get past its error.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';

import { parameterRows } from '../support/parameters.js';
import { randomBelow } from '../support/questions.js';
import { randomQuestions } from '../support/random_questions.js';
import { startRondo } from '../support/server.js';

let rondo;
before(async () => (rondo = await startRondo({ args: ['--log', 'off'] })));
after(() => rondo.stop());

const below = randomBelow(7);
const pick = (...choices) => choices[below(choices.length)];
const count = (length, make) => Array.from({ length }, (_, i) => make(i));

function clockAsTyped(n) {
  const deal = () => count(n, () => 1 + below(Math.floor(n / 2)));
  const digits = deal();
  const hidden = digits.map((digit, seat) => (seat === n - 2 || below(9) === 0 ? '?' : digit));
  const inGroups = (list) => list.join('').replace(/.{4}/g, '$& ');
  return pick(
    inGroups(digits),
    inGroups([9, ...digits.slice(1)]),
    `${n}\n${digits.join(pick(' ', ''))}`,
    [...digits, 0].join(pick(' ', ',', '')),
    `${digits.join(' ')}\n${deal().join('')}`,
    `1\n${digits[1]} ${digits[2]}\n2`,
    hidden.join(''),
    hidden.join(','),
  );
}

function rosterAsTyped(n) {
  const names = count(n, (i) => `${'ABCDEFGHIJKLM'[i]}ell Ray`);
  return pick(
    count(n, (i) => String(2 * i + 1)),
    count(n, (i) => n - i).join(','),
    [...names, names[0]],
    [...names, names[0]].join('\n'),
    ['2031', ...names].join('\n'),
    ['Child,House', ...names.map((name, i) => `${name},${i % 2 ? 'Red' : 'Blue'}`)].join('\n'),
  );
}

/** Each kind of parameter has its own slips. */
function slipOf({ name, kind }, n) {
  if (name === 'values') return clockAsTyped(Math.max(n, 5));
  if (name === 'names') return rosterAsTyped(n);
  if (kind === 'seat') return pick(`${1 + below(n)}`, 'Aell Ray', 'aell', `${below(13)}:00`);
  if (kind === 'seats') return pick(`${1 + below(n)}`, '1,3', '2..3', 'Aell Ray', '3:30');
  if (kind === 'integers' && name !== 'n') return pick('2^2 1', '3,2^3 1 2^2 1');
  return undefined;
}

function* slips() {
  const questions = [...randomQuestions(2500, 11), ...count(150, () => ['/read/roster', {}])];
  for (const [path, question] of questions) {
    const n = 3 + below(11);
    const request = { ...question, ...pick({}, {}, { format: pick('plain', 'csv', 'text') }) };
    for (const row of parameterRows.filter((row) => row.path === path)) {
      const isMain = row.name === 'values' || (row.name === 'names' && !('k_by_seat' in request));
      const slip = (isMain || row.name in request) && below(3) > 0 ? slipOf(row, n) : undefined;
      if (slip !== undefined) request[row.name] = slip;
      if (slip !== undefined && row.name === 'names') delete request.n;
    }
    if (request.format === 'plain') ['trace', 'counted'].forEach((key) => delete request[key]);
    yield [path, request];
  }
}

/** Text goes in a form, as curl -d sends it, and the rest goes as JSON. */
async function ask(path, request) {
  const entries = Object.entries(request);
  const query = new URLSearchParams(entries.filter(([, value]) => typeof value === 'string'));
  const body = JSON.stringify(Object.fromEntries(entries.filter(([name]) => !query.has(name))));
  const response = await fetch(`${rondo.url}${path}?${query}`, { method: 'POST', body });
  const text = await response.text();
  return { status: response.status, ...(text.startsWith('{') && { reply: JSON.parse(text) }) };
}

test('no answer has offers, and each offer gets past its error', async () => {
  const asked = new Set();
  async function follow(path, request, depth) {
    const about = `${path} ${JSON.stringify(request)}`;
    const { status, reply } = await ask(path, request);
    assert.ok(status < 500 && depth < 10, about);
    if (status !== 400) assert.equal(reply?.offers, undefined, about);
    for (const { parameter, value, label } of reply?.offers?.slice(0, depth < 2 ? 4 : 1) ?? []) {
      asked.add(`${path} ${parameter}`);
      assert.ok(label && reply.detail.includes(' Try '), about);
      const next = await follow(path, { ...request, [parameter]: value }, depth + 1);
      assert.notEqual(next?.detail, reply.detail, `${about} with ${parameter}=${value}`);
      if (next?.parameter === parameter && !next.offers) {
        // What is offered can be read. It may yet be a seat that the game has no use for.
        assert.doesNotMatch(next.detail, /not an integer|nobody/, `${about} with ${value}`);
      }
    }
    return reply;
  }
  for (const [path, request] of slips()) await follow(path, request, 0);

  const wanted = {
    '/solve/josephus': ['start', 'without', 'of_seat', 'k_cycle', 'doubts', 'names_column'],
    '/inverse/josephus': ['save', 'doubts'],
    '/solve/line': ['k_cycle', 'doubts'],
    '/solve/counting': ['start', 'skip_on'],
    '/solve/clock': ['values', 'start', 'format'],
    '/table/josephus': ['k'],
    '/read/roster': ['doubts', 'names_column'],
  };
  for (const [path, names] of Object.entries(wanted)) {
    names.forEach((name) => assert.ok(asked.has(`${path} ${name}`), `${path} ${name}`));
  }
});

test('an echo can be posted back, though its seats are the names of others', async () => {
  let tried = 0;
  for (const [path, request] of slips()) {
    if (!Array.isArray(request.names)) continue;
    Object.assign(request, { format: 'json', integers: 'string' });
    const { status, reply } = await ask(path, request);
    if (status !== 200 || reply.answer.seed) continue;
    const body = JSON.stringify({ ...reply.input, integers: request.integers });
    const again = await (await fetch(rondo.url + path, { method: 'POST', body })).json();
    assert.deepEqual(again.answer, reply.answer, body);
    tried += body.includes('seat:');
  }
  assert.ok(tried > 10, `${tried}`);
});

test('each request of a batch gets its own offers', async () => {
  const requests = [{ values: '8 21322233' }, { values: '21322233' }, {}];
  const defaults = { values: '213222330' };
  const { reply } = await ask('/batch', { path: '/solve/clock', requests, defaults });
  assert.deepEqual(
    reply.results.map(({ offers }) => offers?.at(-1).value),
    ['[8,21322233]', undefined, '[2,1,3,2,2,2,3,3,0]'],
  );
  const plain = await ask('/batch', { path: '/solve/clock', requests, defaults, format: 'plain' });
  assert.deepEqual(plain.reply.offers, reply.results[0].offers);
});
