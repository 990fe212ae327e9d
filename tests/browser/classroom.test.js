// For a classroom: Why?, Print and Save the picture.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { listOf, namesOf, settled, useSite } from './browser.js';
import { copied, printed } from './toolbar.js';

describe('the page in a classroom', () => {
  const site = useSite();

  async function openWhy(t, query) {
    const view = await site.open(t, query);
    await view.unfold('Why?');
    await view.root.locator('.plot .current').waitFor();
    return view;
  }

  /** Checks the arithmetic of every line, and returns the last. */
  async function checkRecurrence(view) {
    const lines = (await view.texts('.reasoning li')).filter((line) => line.includes('mod'));
    for (const line of lines) {
      const [, before, k, less, size, more, result] =
        /\((\d+) \+ (\d+)(?: − (1))?\) mod (\d+)(?: \+ (1))? = (\d+)$/
          .exec(line)
          .map((part = 0, index) => index && BigInt(part));
      assert.equal(((before + k - less) % size) + more, result, line);
    }
    return lines.at(-1);
  }

  it("works the recurrence in the user's numbers, for the plain game only", async (t) => {
    const view = await openWhy(t, '?n=41&k=3');
    assert.equal(await checkRecurrence(view), 'J(41) = (28 + 3 − 1) mod 41 + 1 = 31');
    assert.equal(await view.count('.binary'), 0);
    await view.unfold('More options');
    await view.choose('base', '0');
    assert.equal(await checkRecurrence(view), 'J(41) = (27 + 3) mod 41 = 30');
    await view.fill('n', '10^18');
    const [survivor] = /\d+/.exec(await view.headline());
    assert.ok((await checkRecurrence(view)).endsWith(`= ${survivor}`));
    await view.fill('keep', '2');
    assert.equal(await view.count('.plot:visible'), 0);
  });

  it('rotates the bits for a step of 2', async (t) => {
    const view = await openWhy(t, '?n=41&k=2');
    assert.deepEqual(await view.texts('.binary li'), ['101001₂ = 41', '010011₂ = 19']);
  });

  it('plots the survivor against n, and picks an n by tap or key', async (t) => {
    const view = await openWhy(t, '?n=41&k=3');
    await view.root.locator('.plot circle').nth(29).click();
    await settled(view.page);
    assert.equal(await view.field('n').inputValue(), '30');
    assert.equal(await view.headline(), 'Seat 29 survives');
    await view.key('ArrowRight');
    assert.equal(await view.headline(), 'Seat 1 survives');
  });

  async function print(view, query) {
    await view.page.emulateMedia({ media: 'screen' });
    await view.visit(`?${query}`);
    return printed(view);
  }

  it('prints a blank puzzle with its rule, and the key on a page of its own', async (t) => {
    const view = await site.open(t, '');
    const { page } = view;
    for (const [query, seats, answer] of [
      ['n=200&k=3&of_seat=5&view=play', 200, /Seat 128 survives.*Order of leavingSeat 3Seat 6/s],
      ['puzzle=line&n=9&k=2&alternate&turn=3', 9, /survives.*leavingSeat 2Seat 4/s],
      ['puzzle=counting&n=10&target=100', 10, /Seat 1 says 100/],
      ['puzzle=clock&values=133213&played=2&view=play', 6, /the 1 at 12:00/],
    ]) {
      const [puzzle, key] = await print(view, query);
      assert.equal(await page.locator('main:visible, button:visible').count(), 0);
      assert.equal(await puzzle.locator('.seat:visible').count(), seats);
      assert.equal(await puzzle.locator('.gone, .winner, .arrow, .badge').count(), 0);
      const rule = await page.textContent('.puzzle:not([hidden]) .rules');
      assert.ok(rule && (await puzzle.textContent()).includes(rule), query);
      assert.match(await key.textContent(), answer);
      const pages = (await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g);
      assert.equal(pages.length, 2, query);
    }
  });

  it('prints what a drawing has no room for, and says which turns a key holds', async (t) => {
    const view = await site.open(t, '');
    const names = Array.from({ length: 65 }, (_, index) => `Doe, Jo ${index}`);
    const [crowd] = await print(view, `k=2&${listOf(names)}`);
    assert.deepEqual(await crowd.locator('li').allTextContents(), names);
    const [large] = await print(view, `puzzle=clock&values=${'1'.repeat(61)}`);
    assert.equal(await large.locator('li').count(), 61);
    const [, key] = await print(view, 'puzzle=counting&n=10&target=600');
    assert.match(await key.textContent(), /Turns 101 to 600 of 600/);
    const [clock] = await print(view, 'puzzle=clock&values=2132?233');
    const seat = await clock.locator('.seat').nth(4).textContent();
    assert.doesNotMatch(seat, /1\?/);
    assert.match(seat, /\?/);
  });

  it('numbers the survivors, with their seats', async (t) => {
    const names = ['Smith, Olivia', 'Li, Bo', 'Nguyen, Ava'];
    const view = await site.open(t, `?k=2&keep=2&${namesOf(names)}`);
    assert.deepEqual(await view.texts('.facts ol li'), [
      'Smith, Olivia (seat 1)',
      'Nguyen, Ava (seat 3)',
    ]);
  });

  it('shares a game with its answer hidden, until it is asked for', async (t) => {
    const view = await site.open(t, '');
    for (const [query, question, answer] of [
      ['n=41&k=3&seat=31&of_seat=31', 'Who is left at the end?', 'Seat 31 survives'],
      ['n=1000&k=3', 'Who is left at the end?', 'Seat 604 survives'],
      ['puzzle=line&n=9&k=2&first_leaves&alternate', 'Who is left at the end?', 'Seat 6 survives'],
      ['puzzle=counting&n=10&target=100', 'Who says 100?', 'Seat 1 says 100'],
    ]) {
      await view.visit(`?${query}`);
      await view.visit(await copied(view, 'Share'));
      assert.equal(await view.headline(), question);
      const telling = ['.winner', '.gone', 'td :is(strong, span)', '.lookup', '.why'];
      assert.equal(await view.count(telling.map((part) => `${part}:visible`).join()), 0, query);
      await view.press('Show the answer');
      assert.equal(await view.headline(), answer);
    }
  });

  it('says that the plot takes out the names', async (t) => {
    const view = await openWhy(t, '?names=Ann,Bo,Cy&k=2');
    assert.equal(await view.count('.drops-names:visible'), 1);
  });

  it('saves a picture that looks the same by itself', async (t) => {
    const names = ['</text><script>alert(1)</script>', 'Bo & Co', 'Cy'];
    const view = await site.open(t, `?k=2&${listOf(names)}`);
    const fillOf = (element) => getComputedStyle(element).fill;
    const picture = await view.save('Save the picture');
    const gold = await view.root.locator('.winner .disc').evaluate(fillOf);

    const alone = await site.newPage(t);
    await alone.goto(`data:image/svg+xml,${encodeURIComponent(picture)}`);
    assert.equal(await alone.locator('parsererror, script').count(), 0);
    const survivor = alone.locator('g', { hasText: 'Cy, survives' });
    assert.equal(await survivor.locator('circle').last().evaluate(fillOf), gold);
    const texts = await alone.locator('text').allTextContents();
    assert.ok(texts.includes('Bo & Co'));
    assert.ok(texts.join(' ').endsWith(await view.text('.rules')));
  });
});
