// Dependencies point one way: server -> api -> core.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';

import { buildDir, found, repository, run } from './support.js';

const FORBIDDEN_INCLUDES = {
  core: /^(api|server|tests)\/|cjson|microhttpd|thread/i,
  api: /^(server|tests)\/|microhttpd|socket/i,
  server: /^tests\/|cjson|^rondo\/(?!common)/i,
};

for (const [layer, forbidden] of Object.entries(FORBIDDEN_INCLUDES)) {
  test(`${layer}/ includes nothing that belongs to another layer`, () => {
    const lines = run('grep', ['-rh', '--include=*.[ch]', '^#include', join(repository, layer)]);
    const strays = found(lines, /[<"](?:\.\.\/)*(.*)[>"]/g).filter((name) => forbidden.test(name));
    assert.deepEqual(strays, []);
  });
}

test('the core calls only GMP, and the C library for memory, strings and sorting', () => {
  const allowed =
    /^(__gmp\w+|[cm]alloc|realloc|free|(__)?(mem|str)\w+|qsort|bsearch|__stack_chk_\w+)$/;
  const symbols = run('nm', ['--dynamic', join(buildDir, 'core/librondo.so')]);
  const imports = found(symbols, / U (\w+)/g);
  assert.ok(imports.includes('free'));
  assert.deepEqual(
    imports.filter((name) => !allowed.test(name)),
    [],
  );
});
