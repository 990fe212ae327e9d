import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, it } from 'node:test';
import { startRondo } from '../support/server.js';
import { listOf, namesOf, PHONE, settled, useSite } from './browser.js';
import { copied } from './toolbar.js';

const HOSTILE = ['<img src=x>', `"it's" $HOME`, '</text><script>alert(1)</script>'];

describe('the page', () => {
  const site = useSite();

  it('shows that a request is slow, and cancels it when the input changes', async (t) => {
    const view = await site.open(t, '');
    const held = new Promise((resolve) => view.page.route(/n=20&/, resolve));
    await view.field('n').fill('20');
    await held;
    await view.root.getByText('Working…').waitFor();
    const cancelled = view.page.waitForEvent('requestfailed');
    await view.fill('n', '30');
    assert.match((await cancelled).url(), /n=20&/);
    assert.equal(await view.headline(), 'Seat 29 survives');
  });

  it('never draws a reply that arrives after a newer one', async (t) => {
    const view = await site.open(t, '');
    // Holds a reply back at the point where cancelling the request no longer stops it.
    await view.page.evaluate(() => {
      const { json } = Response.prototype;
      Response.prototype.json = async function () {
        const reply = await json.call(this);
        if (reply.input.n === '20') await new Promise((resolve) => (globalThis.release = resolve));
        return reply;
      };
    });
    await view.field('n').fill('20');
    await view.page.waitForFunction(() => 'release' in globalThis);
    await view.fill('n', '30');
    await view.page.evaluate(() => globalThis.release());
    assert.equal(await view.headline(), 'Seat 29 survives');
  });

  it('goes back a whole edit at a time, across puzzles', async (t) => {
    const view = await site.open(t, '?puzzle=josephus&n=41&k=3');
    await view.field('n').selectText();
    for (const digit of '30') await view.key(digit);
    await view.goTo('Counting');
    assert.equal(await view.headline(), 'Seat 1 says 100');
    await view.back();
    assert.equal(await view.headline(), 'Seat 29 survives');
    await view.back();
    assert.equal(await view.field('n').inputValue(), '41');
    assert.equal(await view.headline(), 'Seat 31 survives');
  });

  it('shows names as text, and quotes them for the shell', async (t) => {
    const view = await site.open(t, `?puzzle=josephus&k=3&${listOf(HOSTILE)}`);
    await view.tap(0);
    assert.match(await view.text('.lookup p:first-child'), /^<img src=x> \(seat 1\)/);
    assert.equal(await view.count('img, script'), 0);

    // Names are sent as a body, where quotes are not percent-encoded.
    for (const names of [HOSTILE, Array(40).fill(HOSTILE).flat()]) {
      await view.paste('names', JSON.stringify(names));
      const command = await copied(view, 'Copy as curl');
      const reply = execFileSync('sh', ['-c', `${command} -s --noproxy '*'`]);
      assert.deepEqual(JSON.parse(reply).input.names, names);
    }
  });

  it('moves the token only for those who have not asked for less motion', async (t) => {
    const view = await site.open(t, '?puzzle=counting');
    const stepAndCountAnimations = () =>
      view.root.evaluate((root) => {
        root.querySelector('.back').click();
        root.querySelector('.forward').click();
        return root.querySelector('.token').getAnimations().length;
      });
    assert.equal(await stepAndCountAnimations(), 1);
    await view.page.emulateMedia({ reducedMotion: 'reduce' });
    assert.equal(await stepAndCountAnimations(), 0);
  });

  it('never scrolls sideways on a phone, and names every control', async (t) => {
    const names = namesOf(['W'.repeat(200), 'Ada', 'W'.repeat(100)]);
    const view = await site.open(t, '', PHONE);
    for (const query of [
      `josephus&k=3&${names}`,
      'josephus&n=10^300&k=3',
      `counting&target=9&${names}`,
      'counting&n=41&target=1000',
      'clock&values=133133&count',
    ]) {
      await view.page.goto(`${site.server.url}/?puzzle=${query}`);
      await settled(view.page);
      assert.equal(
        await view.page.evaluate(() => document.documentElement.scrollWidth),
        PHONE.viewport.width,
        query,
      );
      const outline = await view.page.locator('body').ariaSnapshot();
      assert.doesNotMatch(outline, /- (button|textbox|combobox|slider|checkbox|link)(:|$)/m, query);
    }
  });

  it('works under a path prefix', async (t) => {
    const server = await startRondo({ args: ['--base-path', '/games/rondo', '--log', 'off'] });
    t.after(server.stop);
    const view = await site.open(t, `${server.url}?puzzle=counting`);
    assert.equal(await view.headline(), 'Seat 1 says 100');
    assert.ok((await view.page.textContent('.command')).includes(`${server.url}/solve/counting?`));
    await view.page.getByText('For programmers').click();
    const link = view.page.getByRole('link', { name: 'OpenAPI file' });
    assert.equal(await link.evaluate(({ href }) => href), `${server.url}/openapi.yaml`);
  });

  it("lets another origin's page post a question", async (t) => {
    const elsewhere = createServer((_, response) => {
      response.setHeader('Content-Type', 'text/html');
      response.end('<!doctype html>');
    });
    await once(elsewhere.listen(0, '127.0.0.1'), 'listening');
    t.after(() => elsewhere.close());
    const page = await site.newPage(t);
    await page.goto(`http://127.0.0.1:${elsewhere.address().port}/`);
    const reply = await page.evaluate(async (url) => {
      const headers = { 'Content-Type': 'application/json' };
      return (await fetch(url, { method: 'POST', headers, body: '{"n":41,"k":3}' })).json();
    }, `${site.server.url}/solve/josephus`);
    assert.equal(reply.answer.survivor, 31);
  });
});
