// Source that was written against the last release still compiles, or the changelog says what to
// write instead.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';

import { repository } from '../install/support.js';
import { declaredNames } from './library.js';
import { lostInSilence, recordJson } from './records.js';

test('each name of the library is still declared, or is in the changelog', () => {
  const today = declaredNames(join(repository, 'core/include'));
  // The members of a type that is gone need no mention of their own.
  const released = recordJson('library.json').filter((name) => {
    const [type, member] = name.split('.');
    return !member || member === 'h' || today.includes(type);
  });
  assert.deepEqual(lostInSilence(released, today), []);
});
