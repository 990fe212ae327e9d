// The metrics and the alerts, as Prometheus's own checker sees them.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

import { LIGHT } from '../support/questions.js';
import { withRondo } from '../support/server.js';
import { askRaw } from '../support/wire.js';

test('promtool accepts the metrics', () =>
  withRondo([], async ({ port }) => {
    await askRaw(port, 'GET', LIGHT);
    const { body } = await askRaw(port, 'GET', '/metrics');
    execFileSync('promtool', ['check', 'metrics'], { input: body });
  }));

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

test('each alert fires on trouble, and only then', () => {
  execFileSync('promtool', ['test', 'rules', pathOf('alerts.yaml')]);
});

test('the alerts use metrics that rondo has', () =>
  withRondo([], async ({ port }) => {
    const { body } = await askRaw(port, 'GET', '/metrics');
    const rules = readFileSync(pathOf('../../server/deploy/alerts.yaml'), 'utf8');
    for (const name of rules.match(/\brondo_\w+/g)) {
      assert.ok(body.includes(`# TYPE ${name} `), name);
    }
  }));
