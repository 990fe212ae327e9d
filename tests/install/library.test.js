// librondo as its users meet it. The example and its build files are read from docs/library.md.
import assert from 'node:assert/strict';
import { copyFileSync, cpSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';

import { buildDir, found, read, repository, run, scratch } from './support.js';

const manual = read(repository, 'docs/library.md');
const blocks = [...manual.matchAll(/^```\w+\n(.*?)^```$/gms)].map((match) => match[1]);

function blockWith(text) {
  const block = blocks.find((candidate) => candidate.includes(text));
  assert.ok(block, `docs/library.md has no example with ${text}`);
  return block;
}

/** Moves the tree after installing it, so that a path written into it would fail. */
function install() {
  const home = scratch();
  run('cmake', ['--install', buildDir, '--prefix', join(home, 'first')]);
  renameSync(join(home, 'first'), join(home, 'moved'));
  return join(home, 'moved');
}

const prefix = install();
const includeDir = join(prefix, 'include');
const libDir = join(prefix, found(read(buildDir, 'CMakeCache.txt'), /_LIBDIR:PATH=(.*)/g)[0]);
const headers = readdirSync(join(includeDir, 'rondo'));

function exampleProject() {
  const project = scratch();
  writeFileSync(join(project, 'survivor.c'), blockWith('rondo_josephus_solve'));
  writeFileSync(join(project, 'order.c'), blockWith('rondo_josephus_next'));
  return project;
}

function assertAnswers(program, env) {
  const promise = new RegExp(`\`${basename(program)}.c\`, which\\sprints \`(.*?)\``);
  assert.equal(run(program, [], { env }).trim(), promise.exec(manual)[1]);
}

function buildWithCMake(lists, env) {
  const project = exampleProject();
  writeFileSync(join(project, 'CMakeLists.txt'), lists);
  run('cmake', ['-S', '.', '-B', 'build'], { cwd: project, env });
  run('cmake', ['--build', 'build'], { cwd: project });
  return join(project, 'build');
}

test('the example builds with pkg-config', () => {
  const cwd = exampleProject();
  const env = { PKG_CONFIG_LIBDIR: join(libDir, 'pkgconfig') };
  run('sh', ['-c', blockWith('pkg-config --cflags')], { cwd, env });
  assertAnswers(join(cwd, 'survivor'), { LD_LIBRARY_PATH: libDir });
});

test('both examples start from a prefix that the loader does not know', () => {
  const cwd = exampleProject();
  const env = { PKG_CONFIG_PATH: join(libDir, 'pkgconfig') };
  for (const name of ['survivor', 'order']) {
    run('sh', ['-c', blockWith('-rpath').replaceAll('survivor', name)], { cwd, env });
    assertAnswers(join(cwd, name));
  }
});

test('the example builds with find_package', () => {
  const build = buildWithCMake(blockWith('find_package'), { CMAKE_PREFIX_PATH: prefix });
  assertAnswers(join(build, 'survivor'));
});

/** A git repository of the working tree's library, with no api/, server/ or tests/. */
function libraryRepository() {
  const cwd = scratch();
  for (const name of ['CMakeLists.txt', 'cmake', 'core']) {
    cpSync(join(repository, name), join(cwd, name), { recursive: true });
  }
  const git = (...args) => run('git', args, { cwd, env: { GIT_CONFIG_GLOBAL: '/dev/null' } });
  git('init', '--initial-branch=main');
  git('add', '.');
  git('-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '-m', 'Copy');
  return pathToFileURL(cwd).href;
}

function environmentWithGmpAlone() {
  const directory = scratch();
  const source = run('pkg-config', ['--variable=pcfiledir', 'gmp']).trim();
  copyFileSync(join(source, 'gmp.pc'), join(directory, 'gmp.pc'));
  return { PKG_CONFIG_LIBDIR: directory, PKG_CONFIG_PATH: '' };
}

test("the example builds with FetchContent, from GMP alone, and keeps the parent's flags", () => {
  const fetch = blockWith('FetchContent').replace('<address>', libraryRepository());
  const lists = blockWith('find_package').replace(/find_package.*\n/, fetch);
  const env = { ...environmentWithGmpAlone(), CMAKE_EXPORT_COMPILE_COMMANDS: 'ON', CFLAGS: '' };
  const build = buildWithCMake(lists, env);
  assertAnswers(join(build, 'survivor'));

  const commands = JSON.parse(read(build, 'compile_commands.json'));
  const { command } = commands.find(({ file }) => file.endsWith('/survivor.c'));
  assert.deepEqual(found(command, / (-\w)/g), ['-I', '-c', '-o']);
  assert.match(found(command, / -I(\S+)/g).join(' '), /^\S+\/core\/include$/);
});

test('each header compiles alone, as C and as C++', () => {
  assert.deepEqual(headers, readdirSync(join(repository, 'core/include/rondo')));
  const strict = ['-Wall', '-Wextra', '-Wpedantic', '-Werror', '-fsyntax-only', '-I', includeDir];
  for (const header of headers) {
    const input = `#include <rondo/${header}>\n`;
    run('cc', [...strict, '-std=c11', '-x', 'c', '-'], { input });
    run('c++', [...strict, '-std=c++11', '-x', 'c++', '-'], { input });
  }
});

test('the library exports the functions of its headers, and nothing else', () => {
  const text = headers.map((header) => read(includeDir, 'rondo', header)).join('');
  const symbols = run('nm', ['--dynamic', '--defined-only', join(libDir, 'librondo.so')]);
  assert.deepEqual(found(symbols, /(\S+)$/gm), found(text, /\b(rondo_\w+)\(/g));
});

test('the library has a soname, and needs only GMP and the C library', () => {
  const dynamic = run('readelf', ['--dynamic', join(libDir, 'librondo.so')]);
  assert.deepEqual(found(dynamic, /SONAME.*\[(.*)\]/g), ['librondo.so.2']);
  assert.deepEqual(found(dynamic, /NEEDED.*\[(lib\w+)/g), ['libc', 'libgmp']);
});
