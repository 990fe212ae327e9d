// Dependencies point one way: server -> api -> core, and within each of them.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';

import { buildDir, found, read, repository, run } from './support.js';

function sourcesOf(layer) {
  const names = readdirSync(join(repository, layer), { recursive: true });
  const sources = names.filter((name) => /\.[ch]$/.test(name)).map((name) => `${layer}/${name}`);
  assert.ok(sources.length > 0);
  return sources;
}

/** Each include of the layer as [file, header], with a public header under its full path. */
function includesOf(layer) {
  return sourcesOf(layer).flatMap((file) =>
    found(read(repository, file), /^#\s*include\s*[<"](.*)[>"]/gm).map((header) => [
      file,
      header.replace(/^rondo\//, 'core/include/$&'),
    ]),
  );
}

function assertNoInclude(layer, isWrong) {
  const wrong = includesOf(layer).filter(([file, header]) => isWrong(header, file));
  assert.deepEqual(wrong, []);
}

const FORBIDDEN_INCLUDES = {
  core: /^(api|server|tests)\/|cjson|microhttpd|thread/i,
  api: /^(server|tests)\/|^core\/(?!base\/|include\/)|microhttpd|socket/i,
  server: /^tests\/|^core\/(?!base\/|include\/rondo\/common)|^api\/puzzles|cjson/i,
};

for (const [layer, forbidden] of Object.entries(FORBIDDEN_INCLUDES)) {
  test(`${layer}/ includes nothing that is private to another layer`, () =>
    assertNoInclude(layer, (header) => forbidden.test(header) || header.includes('..')));
}

/** The parts of a layer. Each may include only those after it. */
const PARTS = {
  server: ['main.c', 'command', 'runtime', 'http', 'observe', 'config', 'base'],
  api: 'routes.c api.c api.h batch.c batch.h puzzles call decode roster encode base'.split(' '),
};

for (const [layer, parts] of Object.entries(PARTS)) {
  test(`each part of ${layer}/ includes only those after it`, () => {
    const place = (file) => parts.indexOf(file.split('/')[1]);
    assert.deepEqual(
      sourcesOf(layer).filter((file) => place(file) < 0),
      [],
    );
    assertNoInclude(
      layer,
      (header, file) => header.startsWith(`${layer}/`) && place(header) < place(file),
    );
  });
}

test("the page's folders import one way, and only the shared ones", () => {
  // Each of these may import those before it, and every other folder may import them all.
  const shared = ['common', 'drawing', 'elimination'];
  const rank = (file) => shared.indexOf(dirname(file)) + 1 || Infinity;
  const web = join(repository, 'server/web');
  const modules = readdirSync(web, { recursive: true }).filter((name) => /\/.*\.js$/.test(name));
  const imports = modules.flatMap((file) =>
    found(read(web, file), /^(?:import|\}).* from '\.\.\/(.*)';$/gm).map((other) => [file, other]),
  );
  assert.ok(imports.length > 0);
  assert.deepEqual(
    imports.filter(([file, other]) => rank(other) >= rank(file)),
    [],
  );
});

/** A module is a header and the source file of the same name. */
const moduleOf = (file) => file.replace(/\.[ch]$/, '');

for (const layer of ['core', 'api', 'server']) {
  test(`no modules of ${layer}/ include each other, even by way of others`, () => {
    let links = includesOf(layer)
      .map((pair) => pair.map(moduleOf))
      .filter(([from, to]) => from !== to);
    // A link from a module that nothing includes, or to one that includes nothing, is in no cycle.
    for (let before; before !== links.length;) {
      before = links.length;
      const [including, included] = [0, 1].map((end) => new Set(links.map((link) => link[end])));
      links = links.filter(([from, to]) => included.has(from) && including.has(to));
    }
    assert.deepEqual(links, []);
  });
}

test('only the adapters and the registry name a puzzle, outside comments', () => {
  const mayName = /^api\/(puzzles\/|routes\.c$)/;
  const code = (file) => read(repository, file).replace(/\/\*.*?\*\//gs, '');
  const naming = sourcesOf('api').filter((file) =>
    /josephus|counting|clock(?!wise)/i.test(code(file)),
  );
  assert.ok(naming.includes('api/routes.c'));
  assert.deepEqual(
    naming.filter((file) => !mayName.test(file)),
    [],
  );
});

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
