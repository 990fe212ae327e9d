// Every `console` block of the README and the docs is run, and must print what it shows.
// In the output shown, "..." stands for any text.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { promisify } from 'node:util';

import { startRondo } from '../support/server.js';

let rondo;
before(async () => (rondo = await startRondo()));
after(() => rondo.stop());

function* examplesIn(page) {
  for (const [, block] of readFileSync(page, 'utf8').matchAll(/^```console\n(.*?)^```/gms)) {
    for (const example of block.split(/^\$ /m).slice(1)) {
      const [, command, output] = /^((?:.*\\\n)*.*)\n([^]*)$/.exec(example);
      yield { command, output };
    }
  }
}

function patternOf(output) {
  const literal = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return new RegExp(`^${output.trimEnd().split('...').map(literal).join('[^]*')}\\n$`);
}

const pages = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)];
const examples = pages
  .filter((page) => page.endsWith('.md'))
  .flatMap((page) => [...examplesIn(page)].map((example) => ({ page, ...example })));

test('the README and each puzzle page have examples', () => {
  for (const page of ['README.md', 'docs/josephus.md', 'docs/counting.md', 'docs/clock.md']) {
    assert.ok(
      examples.some((example) => example.page === page),
      page,
    );
  }
});

for (const { page, command, output } of examples) {
  test(`${page}: ${command}`, async () => {
    const aimed = command.replaceAll('localhost:8080', `127.0.0.1:${rondo.port}`);
    assert.notEqual(aimed, command, 'an example must ask localhost:8080');
    const { stdout } = await promisify(execFile)('bash', ['-c', aimed], {
      env: { PATH: process.env.PATH },
    });
    assert.match(stdout, patternOf(output));
  });
}
