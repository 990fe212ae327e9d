// Two builds share an ETag only if they have the same sources.
import assert from 'node:assert/strict';
import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { LIGHT } from '../support/questions.js';
import { rondoBinary, withRondo } from '../support/server.js';
import { askRaw } from '../support/wire.js';
import { read, repository, run, scratch } from './support.js';

test('the sources alone decide the fingerprint, and it decides the tags', async () => {
  const folder = scratch();
  for (const part of ['CMakeLists.txt', 'cmake', 'core', 'api', 'server', 'openapi.yaml']) {
    cpSync(join(repository, part), join(folder, part), { recursive: true });
  }
  const cmake = (...args) => run('cmake', args, { cwd: folder });
  cmake('-B', 'build', '-DRONDO_TESTS=OFF');
  function fingerprint() {
    cmake('--build', 'build', '--target', 'fingerprint');
    return /= "(\w+)"/.exec(read(folder, 'build/server/fingerprint.c'))[1];
  }
  const prints = [fingerprint()];
  for (const file of ['core/base/word.h', 'api/api.c', 'server/http/reply.c']) {
    appendFileSync(join(folder, file), '\n');
    prints.push(fingerprint());
  }
  assert.equal(new Set(prints).size, prints.length);

  // To swap the fingerprint in a copy of the program is much quicker than a second build.
  const program = readFileSync(rondoBinary());
  assert.ok(program.includes(prints[0]), 'the same sources give the same fingerprint');
  program.write(prints[1], program.indexOf(prints[0]));
  const copy = join(folder, 'rondo');
  writeFileSync(copy, program, { mode: 0o755 });
  const tag = async ({ port }) => (await askRaw(port, 'GET', LIGHT)).headers.etag;
  const launcher = ['sh', '-c', 'exec "$0"', copy];
  assert.notEqual(await withRondo([], tag, { launcher }), await withRondo([], tag));
});
