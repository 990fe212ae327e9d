import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { PHONE, settled, useSite } from './browser.js';

/** What a phone's keypad and address bar leave of its height. */
const ABOVE_KEYPAD = 450;

/** 133213 has one solution. */
async function onlyPath(site) {
  const reply = await fetch(`${site.server.url}/solve/clock?values=133213&base=0`);
  return (await reply.json()).answer.path;
}

describe('the clock page', () => {
  const site = useSite();

  it('draws and solves the digits as they come, all above the keypad', async (t) => {
    const view = await site.open(t, '', PHONE);
    await view.goTo('Clock');
    await view.page.setViewportSize({ ...PHONE.viewport, height: ABOVE_KEYPAD });
    assert.equal(await view.field('values').getAttribute('inputmode'), 'numeric');
    for (const digit of '111') await view.key(digit);
    assert.deepEqual(await view.texts('.seat .label'), ['1', '1', '1']);
    await view.page.keyboard.type('1111111111');
    await settled(view.page);
    assert.match(await view.headline(), /^Start on the 1 at \d+:\d0$/);
    assert.equal(await view.count('.arrow'), 12);
    assert.equal(await view.count('.moves li'), 13);
    for (const part of ['[name=values]', '.ring', '.moves li:last-child']) {
      const { y, height } = await view.root.locator(part).boundingBox();
      assert.ok(y >= 0 && y + height <= ABOVE_KEYPAD, `${part} spans ${y} to ${y + height}`);
    }
  });

  it('is played by tapping, with hints, refusals and undo', async (t) => {
    const [first, ...rest] = await onlyPath(site);
    const view = await site.open(t, '?puzzle=clock&values=133213&view=play', PHONE);
    assert.equal(await view.count('.arrow, .winner, .moves li'), 0);
    await view.tap(rest[0]);
    await view.press('Hint');
    assert.match(await view.headline(), /No way to win|dead end/);
    await view.press('Undo');
    await view.press('Hint');
    assert.equal(await view.text('.winner .sublabel'), `${first * 2 || 12}:00`);

    await view.tap(first);
    await view.tap(rest[0]);
    await view.tap(first);
    assert.match(await view.text('.notice'), /already cleared/);
    assert.equal(await view.headline(), '4 to go');
    for (const index of rest.slice(1)) await view.tap(index);
    assert.equal(await view.headline(), 'Cleared!');
  });

  it('can be played by keyboard alone', async (t) => {
    const view = await site.open(t, '?puzzle=clock');
    await view.page.keyboard.type('133213');
    await settled(view.page);
    await view.key('Tab');
    let focused = 0;
    for (const index of await onlyPath(site)) {
      for (; focused !== index; focused = (focused + 1) % 6) await view.key('ArrowRight');
      await view.key('Enter');
    }
    assert.equal(await view.headline(), 'Cleared!');
  });

  it('deals a clock with its solution hidden', async (t) => {
    const view = await site.open(t, '?puzzle=clock');
    await view.root.getByLabel('Seats to deal').selectOption('11');
    await view.press('Deal a clock');
    assert.match(view.query(), /^\?puzzle=clock&values=\d{11}&view=play$/);
    assert.equal(await view.count('.moves li'), 0);
    await view.press('Show solution');
    assert.equal(await view.count('.moves li'), 11);
    await view.back();
    assert.equal(view.query(), '?puzzle=clock');
  });

  it('shows why a clock has no solution, and mends a typo', async (t) => {
    // Nothing points to seats 1 and 4.
    const view = await site.open(t, '?puzzle=clock&values=133133');
    assert.equal(await view.headline(), 'This clock has no solution');
    assert.match(await view.text('.facts'), /^Nothing points to the 1 at 12:00 and the 1 at 6:00,/);
    assert.deepEqual(await view.texts('.seat.evidence .sublabel'), ['12:00', '6:00']);
    await view.root.locator('.choices button').first().click();
    await settled(view.page);
    assert.match(await view.headline(), /^Start on/);
  });

  it('takes played moves and counts from a link', async (t) => {
    const view = await site.open(t, '?puzzle=clock&values=2,1,3,2,2,2,3,3&base=0&count');
    assert.equal(await view.text('.facts'), 'Solutions: 15.');
    await view.fill('played', '0,6,3');
    assert.deepEqual(await view.texts('.moves .done .way'), [
      'start',
      'counterclockwise',
      'counterclockwise',
    ]);
  });

  it('lists the moves of a clock too large to draw', async (t) => {
    const view = await site.open(t, '?puzzle=clock&n=500&seed=1');
    assert.equal(await view.count('tbody tr'), 20);
    assert.equal(await view.text('.range'), 'Turns 1 to 20 of 500');
  });

  it('keeps solutions hidden on a dealt clock, which has no unreadable seats', async (t) => {
    const view = await site.open(t, '?puzzle=clock&values=21322233&unknown=5&solutions=3');
    assert.match(await view.text('.facts'), /→/);
    await view.press('Deal a clock');
    assert.doesNotMatch(view.query(), /unknown/);
    assert.doesNotMatch(await view.root.locator('.stage').innerText(), /→|\?/);
    await view.press('Show solution');
    assert.match(await view.text('.facts'), /→/);
  });

  it('solves a clock that is typed or pasted in place of a dealt one', async (t) => {
    const view = await site.open(t, '?puzzle=clock');
    for (const enter of [
      () => view.paste('values', '133213'),
      async () => {
        await view.field('values').press('End');
        for (let seat = 0; seat < 8; seat++) await view.key('Backspace');
        await view.type('values', '133213');
      },
    ]) {
      await view.press('Deal a clock');
      await enter();
      assert.equal(await view.headline(), 'Start on the 1 at 12:00');
    }
    await view.press('Deal a clock');
    await view.paste('values', '133213');
    await view.back();
    assert.equal(await view.headline(), 'Pick any seat to start');
  });

  it('hides the solution of a clock too large to draw', async (t) => {
    const view = await site.open(t, '?puzzle=clock&n=200&seed=1&view=play');
    assert.equal(await view.headline(), 'Pick any seat to start');
    assert.equal(await view.count('tbody tr:visible'), 0);
    await view.press('Show solution');
    assert.equal(await view.count('tbody tr:visible'), 20);
    await view.press('Hide solution');
    assert.equal(await view.count('tbody tr:visible'), 0);
  });

  it('leaves room to wrap between values of two digits', async (t) => {
    const values = Array(32).fill(1).with(31, 16);
    const view = await site.open(t, `?puzzle=clock&values=${values}&played=1&view=play`, PHONE);
    assert.equal(await view.field('values').inputValue(), values.join(', '));
    await view.tap(1);
    assert.equal(await view.count('.gone'), 2);
  });

  it('shows every digit of the moves in big text', async (t) => {
    const view = await site.open(t, '?puzzle=clock&n=12&seed=1', PHONE);
    const clipped = await view.root.locator('.beside').evaluate((list) => {
      // As a phone's setting does, this enlarges the text and not the layout.
      for (const move of list.querySelectorAll('li')) move.style.fontSize = '17px';
      const parts = [list, ...list.querySelectorAll('li, strong')];
      return parts.filter((part) => part.scrollWidth > part.clientWidth).length;
    });
    assert.equal(clipped, 0);
  });
});
