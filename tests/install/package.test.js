// The Debian package, unpacked away from the checkout.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { startRondo } from '../support/server.js';
import { buildDir, found, read, repository, run, scratch } from './support.js';

const root = scratch();
run('cpack', ['-G', 'DEB', '-B', root], { cwd: buildDir });
const [deb] = readdirSync(root).filter((name) => name.endsWith('.deb'));
run('dpkg-deb', ['--raw-extract', join(root, deb), join(root, 'unpacked')]);
process.chdir(join(root, 'unpacked'));
process.env.RONDO_BINARY = join(process.cwd(), 'usr/bin/rondo');

test('it depends on the libraries that it uses', () => {
  const [depends] = found(read('DEBIAN/control'), /^Depends: (.*)/gm);
  assert.deepEqual(found(depends, /(lib[a-z]+)/g), [
    'libc',
    'libcjson',
    'libcsv',
    'libgmp',
    'libmicrohttpd',
    'libunistring',
  ]);
});

test('it has dpkg run ldconfig', () => {
  assert.equal(read('DEBIAN/triggers'), 'activate-noawait ldconfig\n');
});

test('its program serves a puzzle, the page and the OpenAPI file', async () => {
  const server = await startRondo();
  const get = async (path) => (await fetch(server.url + path)).text();
  try {
    assert.equal(JSON.parse(await get('/solve/josephus?n=41&k=3')).answer.survivor, 31);
    assert.equal(await get('/'), read(repository, 'server/web/index.html'));
    assert.equal(await get('/openapi.yaml'), read(repository, 'openapi.yaml'));
  } finally {
    await server.stop();
  }
});

test('its manual page is compressed and well formed, and has the same flags as --help', () => {
  const page = run('zcat', ['usr/share/man/man1/rondo.1.gz']);
  assert.equal(run('sh', ['-c', 'groff -man -ww -z 2>&1'], { input: page }), '');

  const help = run('usr/bin/rondo', ['--help']);
  const documented = found(page.replaceAll('\\-', '-'), /^\.TP\n\.BI? "?(--[a-z-]+)/gm);
  assert.ok(documented.includes('--port'));
  assert.deepEqual(documented, found(help, /^ +(--[a-z-]+)/gm));
});
