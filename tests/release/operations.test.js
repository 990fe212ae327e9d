// A deployment, a dashboard or a log query written against the last release keeps working.
// operations.json has that release's flags, log fields and metrics. A metric's `sample` is what
// follows its name after one light request.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';

import { logged } from '../support/observe.js';
import { LIGHT } from '../support/questions.js';
import { neutralEnvironment, rondoBinary, withRondo } from '../support/server.js';
import { recordJson } from './records.js';

const variableOf = (flag) => `RONDO_${flag.slice(2).replaceAll('-', '_').toUpperCase()}`;

function run(args, env = {}) {
  const options = { env: { ...neutralEnvironment(), PORT: '0', ...env }, timeout: 10_000 };
  return spawnSync(rondoBinary(), args, { ...options, encoding: 'utf8' });
}

async function assertConfigured({ url }) {
  assert.match(url, /\/p$/);
  const served = await (await fetch(`${url}/metrics`)).text();
  assert.match(served, /^rondo_workers 3$/m);
  assert.match(served, /^rondo_memory_limit_bytes 67108864$/m);
}

test('--help, --version and --healthcheck', () =>
  withRondo([], ({ port }) => {
    assert.match(run(['--help']).stdout, /--port/);
    assert.match(run(['--version']).stdout, /^rondo \d+\.\d+\.\d+\n$/);
    assert.equal(run(['--healthcheck', '--port', String(port)]).status, 0);
  }));

const { flags, logFields, metrics } = recordJson('operations.json');

test('it serves with every flag', () => withRondo(Object.entries(flags).flat(), assertConfigured));

test('it serves with every variable', () => {
  const variables = Object.entries(flags).map(([flag, value]) => [variableOf(flag), value]);
  return withRondo([], assertConfigured, { env: Object.fromEntries(variables) });
});

// A variable that is no longer read would go unnoticed above.
test('each variable is read, as a bad value stops the start', () => {
  for (const variable of [...Object.keys(flags).map(variableOf), 'PORT']) {
    const { status, stderr } = run([], { [variable]: '? ?' });
    assert.ok(status === 1 || status === 2, `${variable}: ${stderr}`);
  }
});

test('the fields of the log, and the metrics with their types and labels', () =>
  withRondo([], async (rondo) => {
    const traceparent = `00-${'a'.repeat(32)}-${'b'.repeat(16)}-01`;
    await (await fetch(rondo.url + LIGHT, { headers: { traceparent } })).text();
    const entry = await logged(rondo, { status: 200 });
    logFields.forEach((field) => assert.ok(field in entry, field));

    const served = await (await fetch(`${rondo.url}/metrics`)).text();
    for (const [name, { type, sample }] of Object.entries(metrics)) {
      assert.ok(served.includes(`# TYPE ${name} ${type}\n`), `${name} is not a ${type}`);
      assert.ok(served.includes(`\n${name}${sample}`), `there is no ${name}${sample}`);
    }
  }));
