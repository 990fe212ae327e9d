// Nothing that was typed or played is lost.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useSite } from './browser.js';

describe('what the page keeps', () => {
  const site = useSite();

  it('keeps the turn on show in the link, over a reload and for Back', async (t) => {
    const view = await site.open(t, '?n=41&k=3');
    await view.seek(23);
    await view.press('Step forward');
    await view.goTo('Counting');
    await view.seek(7);
    await view.page.waitForURL(/turn=7/);
    await view.reload();
    assert.match(await view.text('.caption'), /says7/);
    await view.back();
    assert.match(await view.text('.caption'), /^Turn 24/);
    await view.fill('n', '30');
    assert.equal(view.query(), '?puzzle=josephus&n=30&k=3');
  });

  it("stays within WebKit's limit on changes of address, and ends on the last", async (t) => {
    const view = await site.open(t, '?n=8&k=3');
    await view.page.clock.install({ time: 0 });
    await view.page.clock.pauseAt(60_000);
    await view.root.evaluate((root) => {
      globalThis.changes = 0;
      navigation.addEventListener('currententrychange', () => globalThis.changes++);
      const scrubber = root.querySelector('.scrubber');
      for (let turn = 0; turn < 125; turn++) {
        setTimeout(() => {
          scrubber.value = turn % 7;
          scrubber.dispatchEvent(new Event('input'));
        }, turn * 230);
      }
    });
    await view.page.clock.runFor(30_000);
    const changes = await view.page.evaluate(() => globalThis.changes);
    assert.ok(changes > 50 && changes < 100, `${changes} changes`);
    assert.equal(view.query(), '?puzzle=josephus&n=8&k=3&turn=5');
  });

  it('keeps every field empty over a reload', async (t) => {
    const view = await site.open(t, '');
    await view.fill('n', '');
    await view.fill('k', '');
    await view.reload();
    assert.equal(await view.field('n').inputValue(), '');
  });

  it('keeps the other tabs over a reload', async (t) => {
    const view = await site.open(t, '?puzzle=clock&values=133213&view=play');
    await view.tap(0);
    await view.goTo('Josephus');
    await view.fill('n', '30');
    await view.goTo('Counting');
    await view.reload();
    await view.goTo('Clock');
    assert.equal(await view.headline(), '5 to go');
    await view.goTo('Josephus');
    assert.equal(await view.headline(), 'Seat 29 survives');
  });

  it('keeps a lookup while paging, and in the link', async (t) => {
    const view = await site.open(t, '?n=1000&k=2');
    await view.lookUp('10');
    await view.press('Next');
    assert.match(await view.text('.lookup'), /Seat 10 leaves on turn 5\./);
    await view.reload();
    assert.match(await view.text('.lookup'), /Seat 10 leaves on turn 5\./);
  });

  it('brings back what a field replaced when its typing is erased', async (t) => {
    const view = await site.open(t, '?n=41&k=3');
    await view.unfold('Names');
    await view.type('names', 'A,B');
    assert.equal(await view.field('n').inputValue(), '');
    await view.fill('names', '');
    assert.equal(await view.headline(), 'Seat 31 survives');
  });

  it('keeps a solution hidden, and the picks, through a stray key', async (t) => {
    const view = await site.open(t, '?puzzle=clock&values=21322233&played=1,7&view=play');
    await view.field('values').press('End');
    await view.key('1');
    assert.equal(await view.count('.arrow'), 0);
    await view.key('Backspace');
    assert.equal(await view.headline(), '6 to go');
  });

  it('ignores what is not its own in a link, and names what may be a slip', async (t) => {
    const view = await site.open(t, '?n=30&k=3&utm_source=mail&fbclid=x');
    assert.equal(await view.headline(), 'Seat 29 survives');
    assert.equal(await view.text('.ignored'), '');
    await view.visit('?utm_source=mail&kep=2');
    assert.equal(await view.headline(), 'Seat 31 survives');
    assert.equal(await view.text('.ignored'), 'Ignored in the link: “kep”.');
  });

  it('deals every size on offer, and keeps the game when a deal fails', async (t) => {
    const view = await site.open(t, '?puzzle=clock');
    await view.root.getByLabel('With only one solution').check();
    for (let n = 5; n <= 13; n++) {
      await view.root.getByLabel('Seats to deal').selectOption(`${n}`);
      await view.press('Deal a clock');
      assert.equal(await view.count('.seat'), n);
    }
    await view.tap(0);
    const game = view.query();
    await view.page.route(/generate/, (route) => route.abort());
    await view.press('Deal a clock');
    assert.equal(view.query(), game);
  });

  it('means the same seats when the numbering changes', async (t) => {
    const view = await site.open(t, '?puzzle=clock&values=21322233&played=1,7');
    await view.choose('base', '0');
    assert.deepEqual(await view.texts('.gone .sublabel'), ['12:00', '9:00']);
    await view.visit('?n=2000&k=2&start=1,000&of_seat=3,4');
    await view.choose('base', '0');
    assert.match(view.query(), /start=999&base=0&of_seat=2,3/);
  });

  it('shares the fresh puzzle', async (t) => {
    const view = await site.open(t, '?puzzle=clock&values=133213&played=1,2,5,4,6,3');
    assert.equal(await view.headline(), 'Cleared!');
    await view.page.getByRole('button', { name: 'Share' }).click();
    await view.page.getByText('Copied a link').waitFor();
    await view.visit(await view.page.evaluate(() => navigator.clipboard.readText()));
    assert.equal(await view.headline(), 'Pick any seat to start');
  });

  it('opens the links that the manual promises', async (t) => {
    const view = await site.open(t, '');
    for (const [link, headline] of [
      ['?puzzle=josephus&n=41&k=3&format=csv&order&integers=string', /^Seat 31 survives$/],
      ['?puzzle=josephus#names=Ada,Bo,Cy&k=2', /^Cy \(seat 3\) survives$/],
      ['?puzzle=counting&names=Ada,Carl,Emmy&target=30&skip_on=none', /^Carl \(seat 2\) says 30$/],
      ['?puzzle=clock&values=21322233&played=1,7', /^Next, /],
      ['?puzzle=clock&values=2222&repairs', /no solution/],
      ['?puzzle=clock&n=9&seed=1&unique&view=play', /^Pick any seat/],
    ]) {
      await view.visit(link);
      assert.match(await view.headline(), headline, link);
      assert.equal(await view.text('.ignored'), '', link);
    }
    await view.visit('?puzzle=josephus&n=41&k=3&offset=24');
    assert.match(await view.text('.caption'), /^Turn 24/);
    await view.visit('?puzzle=josephus&n=1000&k=3&offset=24&limit=5');
    assert.equal(await view.text('.range'), 'Turns 25 to 29 of 999');
  });
});
