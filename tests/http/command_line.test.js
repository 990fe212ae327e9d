// Flags, variables, the start-up line and --healthcheck.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { metrics } from '../support/observe.js';
import { neutralEnvironment, rondoBinary, withRondo } from '../support/server.js';
import { freePort } from '../support/wire.js';

function run(args, env = {}) {
  const options = { env: { ...neutralEnvironment(), PORT: '0', ...env }, timeout: 60_000 };
  return new Promise((resolve) =>
    execFile(rondoBinary(), args, options, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, stdout, stderr }),
    ),
  );
}

function assertOneLine({ code, stdout, stderr }, expectedCode, pattern) {
  assert.deepEqual({ code, stdout }, { code: expectedCode, stdout: '' });
  assert.match(stderr, /^rondo: \P{Cc}+\n$/u);
  assert.match(stderr, pattern);
}

const readFile = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

test('--version, /healthz, the image and kubernetes.yaml name the release of CMakeLists.txt', () =>
  withRondo([], async (rondo) => {
    const [, version] = /^project\(rondo VERSION (\S+)/m.exec(readFile('CMakeLists.txt'));
    assert.equal((await (await fetch(`${rondo.url}/healthz`)).json()).version, version);
    assert.equal(/image: rondo:(.*)/.exec(readFile('server/deploy/kubernetes.yaml'))[1], version);
    assert.equal(/image\.version="(.*)"/.exec(readFile('Dockerfile'))[1], version);
    assert.equal((await run(['--version'])).stdout, `rondo ${version}\n`);
  }));

test('Kubernetes runs the image as its own user and group', () => {
  const [, user, group] = /^USER (\d+):(\d+)$/m.exec(readFile('Dockerfile'));
  const pod = readFile('server/deploy/kubernetes.yaml');
  assert.match(pod, new RegExp(`runAsUser: ${user}\\s+runAsGroup: ${group}\\n`));
});

/** Each flag that --help lists, with its description and its default. */
async function flagsOfHelp() {
  const help = await run(['--help'], { RONDO_WORKERS: 'many' });
  assert.equal(help.code, 0, 'a broken environment does not stop --help');
  const listed = help.stdout.slice(help.stdout.indexOf('  --host'));
  const rows = listed.matchAll(/^ {2}(--\S+)(?: [A-Z]+)? +(.*?)(?:\s+\((.*)\))?$(?!\n +\()/gm);
  return [...rows].map(([, name, description, preset]) => ({ name, description, preset }));
}

test("the manual's table has each flag's description and default", async () => {
  const rows = readFile('docs/operations.md')
    .replaceAll('`', '')
    .matchAll(/^\| (--\w\S+) \|(.*)\|(.*)\|$/gm);
  const flags = await flagsOfHelp();
  const table = [...rows].map(([, name, preset, meaning], i) => ({
    name,
    description: meaning.trim().slice(0, flags[i]?.description.length).toLowerCase(),
    preset: preset.trim() || undefined,
  }));
  assert.ok(flags.length > 10);
  assert.deepEqual(
    table,
    flags.map((flag) => ({ ...flag, description: flag.description.toLowerCase() })),
  );
});

test("the man page has each flag's description and default", async () => {
  const plain = (text) => text.replace(/^\.\w+|[\s"\\]/gm, '').toLowerCase();
  const entries = readFile('docs/rondo.1')
    .split(/^\.(?:TP|SH).*\n/m)
    .map(plain);
  for (const { name, description, preset } of await flagsOfHelp()) {
    const wanted = [description, preset ? `Default: ${preset}.` : ''].map(plain);
    const fits = (entry) => entry.startsWith(name) && wanted.every((part) => entry.includes(part));
    assert.ok(entries.some(fits), `${name}: ${description} (${preset})`);
  }
});

test('the start-up line offers a request that works', () =>
  withRondo(['--base-path', '/p'], async (rondo) => {
    const [, url] = /^rondo .* curl '(.*)'\n$/.exec(rondo.stderr());
    assert.ok('answer' in (await (await fetch(url)).json()));
  }));

for (const [args, pattern] of [
  [['--prot', '1'], /no such flag: "--prot"/],
  [['\x1b[2J'], /"\\u001b\[2J"/],
  [['--port'], /value must follow: "--port"/],
  [['--port', '65536'], /--port takes a number from 0 to 65535, but got: "65536"/],
  [['--port=-1'], /--port takes/],
  [['--port', '80.5'], /--port takes/],
  [['--host', ''], /--host takes/],
  [['--workers', '0'], /--workers takes/],
  [['--max-memory', '256'], /at least 1M/],
  [['--max-body', '16X'], /--max-body takes/],
  [['--max-work', '1e99'], /--max-work takes/],
  [['--timeout', '0'], /--timeout takes/],
  [['--drain-delay', 'nan'], /--drain-delay takes/],
  [['--base-path', 'puzzles'], /--base-path takes/],
  [['--base-path', '//a.example'], /--base-path takes/],
  [['--cors-origin', 'https://a.example/'], /--cors-origin takes/],
  [['--cors-origin', 'a.example'], /--cors-origin takes/],
  [['--cors-origin', 'https://a.example,https://*.example'], /--cors-origin takes/],
  ...[':port', ':', ':0', ':080', ':65536', '?x', '#x', '@b.example'].map((ending) => [
    ['--cors-origin', `https://a.example${ending}`],
    /--cors-origin takes/,
  ]),
  [['--log', 'xml'], /json, text or off/],
]) {
  test(`${JSON.stringify(args)} gets one clear line`, async () =>
    assertOneLine(await run(args), 2, pattern));
}

test('a bad variable is named', async () =>
  assertOneLine(await run([], { RONDO_MAX_BODY: 'big' }), 2, /RONDO_MAX_BODY takes/));

test('a port in use gets one clear line', () =>
  withRondo([], async ({ port }) =>
    assertOneLine(await run(['--port', `${port}`]), 1, new RegExp(`${port}: .*in use.*--port`)),
  ));

test('a variable sets a flag, and the flag itself wins', async () => {
  const env = { RONDO_WORKERS: 'many', RONDO_MAX_MEMORY: '1.5G' };
  const seen = await withRondo(['--workers=3'], metrics, { env });
  assert.deepEqual([seen.workers, seen.memory_limit_bytes], [3, 1.5 * 2 ** 30]);
});

test('RONDO_PORT wins over PORT, unless Kubernetes has set it', async () => {
  const port = await freePort();
  for (const env of [
    { RONDO_PORT: `${port}`, PORT: '0' },
    { RONDO_PORT: 'tcp://127.0.0.1:80', PORT: `${port}` },
  ]) {
    await withRondo([], (rondo) => assert.equal(rondo.port, port), { env });
  }
});

test('--healthcheck tells whether a server is there', async () => {
  const env = await withRondo(['--base-path', '/p'], async ({ port }) => {
    const address = { RONDO_PORT: `${port}` };
    assert.deepEqual(await run(['--healthcheck'], address), { code: 0, stdout: '', stderr: '' });
    return address;
  });
  assertOneLine(await run(['--healthcheck'], env), 1, /cannot reach 127.0.0.1/);
});
