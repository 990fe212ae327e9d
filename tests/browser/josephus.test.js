import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { settled, useSite } from './browser.js';

describe('the Josephus page', () => {
  const site = useSite();

  it('opens on 41 and 3, solved, and follows the fields', async (t) => {
    const view = await site.open(t, '');
    assert.equal(await view.headline(), 'Seat 31 survives');
    assert.equal(await view.count('.seat.gone'), 40);
    assert.equal(await view.text('.seat.winner .label'), '31');
    await view.fill('n', '30');
    assert.equal(await view.headline(), 'Seat 29 survives');
    assert.equal(view.query(), '?puzzle=josephus&n=30&k=3');
  });

  it('steps both ways, scrubs, plays and pauses', async (t) => {
    const view = await site.open(t, '?puzzle=josephus&n=41&k=3');
    await view.root.getByRole('slider').fill('2');
    assert.deepEqual(await view.texts('.gone .label'), ['3', '6']);
    await view.press('Step forward');
    assert.deepEqual(await view.texts('[aria-current] td'), ['3', '9', '7', '38']);
    await view.press('Step back');
    assert.match(await view.text('.caption'), /Turn 2.*Seat 6/);

    await view.press('Play');
    await view.root.locator('.gone').nth(2).waitFor();
    await view.press('Pause');
    assert.equal(await view.count('.winner'), 0);
    await view.root.getByLabel('Speed').selectOption('10');
    await view.press('Play');
    await view.root.locator('.winner').waitFor();
    assert.equal(await view.root.locator('.play').getAttribute('aria-label'), 'Play');
  });

  it('tells when a tapped seat falls, and which step saves it', async (t) => {
    const view = await site.open(t, '?puzzle=josephus&n=41&k=3');
    await view.tap(15);
    assert.match(await view.text('.lookup'), /Seat 16 leaves on turn 40\.A step of \d+ would/);
    await view.press('Try it');
    assert.equal(await view.headline(), 'Seat 16 survives');
  });

  it('shows exact digits at any size, and pages through the trace', async (t) => {
    const view = await site.open(t, '?puzzle=josephus&n=10^18&k=2');
    // With k = 2 the survivor is 2(n - 2^m) + 1, for the largest 2^m up to n.
    const survivor = (n) => 2n * (n - (1n << BigInt(n.toString(2).length - 1))) + 1n;
    assert.equal(await view.headline(), `Seat ${survivor(10n ** 18n)} survives`);
    assert.equal(await view.root.locator('.ring').isVisible(), false);
    await view.press('Next');
    assert.equal((await view.texts('tbody td'))[1], '42');
    await view.press('Last');
    assert.equal(await view.text('tbody tr:last-child td:first-child'), '9'.repeat(18));

    await view.fill('n', '10^999');
    assert.equal(await view.headline(), `Seat ${survivor(10n ** 999n)} survives`);
    assert.equal((await view.texts('tbody td'))[0], '1');
  });

  it('keeps the answer when a page of the trace is refused', async (t) => {
    const view = await site.open(t, '?puzzle=josephus&n=1000&k=2&offset=soon');
    assert.equal(await view.headline(), 'Seat 977 survives');
    assert.match(await view.text('.pager .error'), /soon/);
    await view.fill('offset', '990');
    assert.equal(await view.text('.range'), 'Turns 991 to 999 of 999');
  });

  it('takes more names than a URL holds, and keeps them over a reload', async (t) => {
    const view = await site.open(t, '?puzzle=josephus&n=41&k=2');
    const names = Array.from({ length: 513 }, (_, index) => `${index + 1}, ${'é'.repeat(20)}`);
    await view.paste('names', JSON.stringify(names));
    await view.page.reload();
    await settled(view.page);
    assert.equal(await view.headline(), `${names[2]} (seat 3) survives`);
  });

  it('honours every parameter of a link, however it is written', async (t) => {
    const view = await site.open(
      t,
      '?puzzle=josephus&N=5&skip=1&base=0&at_turn[]=1&at_turn[]=2&trace',
    );
    assert.equal(await view.headline(), 'Seat 2 survives');
    assert.match(await view.text('.facts'), /seat 1 on turn 1, seat 3 on turn 2/);
    assert.equal(await view.field('skip').inputValue(), '1');
    await view.fill('k', '3');
    assert.equal(await view.headline(), 'Seat 3 survives');
    assert.doesNotMatch(view.query(), /skip/);
  });
});
