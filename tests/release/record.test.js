// A break goes into breaks.js and the changelog, and never into the record.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';

import { BREAKS } from './breaks.js';
import { changelog, recordedLines, recordText, RELEASE } from './records.js';

test('the record is as it was taken', () => {
  const files = readdirSync(new URL(RELEASE, import.meta.url)).sort();
  const digest = createHash('sha256').update(files.map(recordText).join('')).digest('hex');
  assert.equal(digest, '39bf6a4280f337fbc9da473eeed70509b2208746e18225f456257812ebc8cca0');
});

test('each break is of something recorded, and has its entry in the changelog', () => {
  const recorded = [
    ...recordedLines('commands.jsonl').map(({ command }) => command),
    ...recordedLines('replies.jsonl').map((line) => `${line.path} ${JSON.stringify(line.request)}`),
  ];
  for (const [entry, cases] of Object.entries(BREAKS)) {
    assert.ok(changelog.includes(`### ${entry}\n`), entry);
    cases.forEach(({ was }) => assert.ok(recorded.includes(was), was));
  }
});
