// A program built against any release of librondo runs with this one, and needs no rebuild.
// The compiler is asked the same questions about each release's rondo.h and about today's headers.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { buildDir, found, repository, run, scratch } from '../install/support.js';
import { recordText, releases } from './records.js';

const includeDir = join(repository, 'core/include');
const today = readdirSync(join(includeDir, 'rondo'))
  .map((header) => `#include <rondo/${header}>\n`)
  .join('');

const cc = (input, ...args) =>
  run('cc', ['-std=c11', '-I', includeDir, ...args, '-x', 'c', '-'], { input });

/** The names of the members of each public struct, in order. */
function structsOf(headers) {
  const structs = cc(headers, '-E', '-P').matchAll(/struct\s*\w*\s*\{([^{}]*)\}\s*(rondo_\w+);/g);
  const membersOf = (body) =>
    [...body.matchAll(/\(\*(\w+)\)[^;]*|(\w+)\s*[,;]/g)].map(([, hook, name]) => hook ?? name);
  return Object.fromEntries([...structs].map(([, body, name]) => [name, membersOf(body)]));
}

/** Compiles and runs a program that prints each expression with its value. */
function evaluate(headers, expressions) {
  const program = join(scratch(), 'evaluate');
  const lines = expressions.map((e) => `printf("%s = %lld\\n", "${e}", (long long)(${e}));\n`);
  cc(`${headers}#include <stdio.h>\nint main(void) {\n${lines.join('')}}\n`, '-o', program);
  return run(program, []).trim().split('\n');
}

function assertSameValues(released, expressions) {
  assert.ok(expressions.length > 0);
  assert.deepEqual(evaluate(today, expressions), evaluate(released, expressions));
}

for (const release of releases) {
  const released = recordText(release, 'rondo.h');

  // A member added where there was padding moves nothing, but an old caller leaves rubbish in it.
  test(`${release}: no struct has gained or lost a member`, () => {
    const structs = structsOf(today);
    for (const [name, members] of Object.entries(structsOf(released))) {
      assert.deepEqual({ [name]: structs[name] }, { [name]: members });
    }
  });

  test(`${release}: each type keeps its size, and each member its place and size`, () => {
    const types = found(released, /\} (rondo_\w+);/g);
    const members = Object.entries(structsOf(released)).flatMap(([struct, names]) =>
      names.flatMap((name) => [`offsetof(${struct}, ${name})`, `sizeof((${struct} *)0)->${name}`]),
    );
    assertSameValues(released, [
      ...types.flatMap((t) => [`sizeof(${t})`, `_Alignof(${t})`]),
      ...members,
    ]);
  });

  test(`${release}: each enumerator and macro keeps its value`, () => {
    assertSameValues(released, found(released, /\b(RONDO_\w+)/g));
  });

  test(`${release}: each function keeps its type, and librondo.so.1 exports it`, () => {
    // C refuses a second declaration of a function unless it agrees with the first.
    const prototypes = found(released, /^(\w[\w *]*\brondo_\w+\([^;]*;)/gm);
    cc(today + prototypes.join('\n'), '-fsyntax-only');

    const symbols = run('nm', [
      '--dynamic',
      '--defined-only',
      join(buildDir, 'core/librondo.so.1'),
    ]);
    const exported = found(symbols, / T (\w+)/g);
    const functions = found(released, /\b(rondo_\w+)\(/g);
    assert.equal(prototypes.length, functions.length);
    assert.deepEqual(
      functions.filter((name) => !exported.includes(name)),
      [],
    );
  });
}
