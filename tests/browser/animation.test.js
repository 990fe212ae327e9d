// The animation of docs/clients.md, saved and opened as a reader would, against every rule.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { read, repository, scratch } from '../install/support.js';
import { gamesOfEveryRule, playOut } from '../support/counted_games.js';
import { useSite } from './browser.js';

/** In the browser: notes what is on show at each pause, and skips the pause. */
function recordPauses() {
  const texts = (selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent);
  globalThis.pauses = [];
  globalThis.setTimeout = (resume) => {
    const { textContent, dataset } = document.querySelector('[data-says]');
    globalThis.pauses.push(`${textContent} says ${dataset.says}; out: ${texts('.out')}`);
    resume();
  };
}

/** The last lap of each count, among those who were in when its round began. */
function pausesOf(game) {
  const turns = playOut(game);
  return turns.flatMap(({ round, speakers }) => {
    const out = turns.filter((turn) => turn.round < round).map((turn) => turn.speakers.at(-1));
    out.sort((a, b) => a - b);
    const said = speakers.map((seat, i) => `${seat} says ${i + 1}; out: ${out}`);
    return said.slice(speakers.lastIndexOf(speakers[0]));
  });
}

describe('the animation of docs/clients.md', () => {
  const site = useSite();

  it('shows each rule as it is played', async (t) => {
    const [, source] = /^```html\n(.*?)^```$/ms.exec(read(repository, 'docs/clients.md'));
    const file = join(scratch(), 'animation.html');
    writeFileSync(file, source.replace('http://localhost:8080', site.server.url));
    const page = await site.newPage(t);
    await page.addInitScript(recordPauses);
    for (const game of gamesOfEveryRule(3)) {
      const query = new URLSearchParams(game);
      await page.goto(`${pathToFileURL(file)}?${query}`);
      await page.waitForFunction((n) => document.querySelectorAll('.out').length === n, game.n);
      assert.deepEqual(await page.evaluate('pauses'), pausesOf(game), `${query}`);
    }
  });
});
