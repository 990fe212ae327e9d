// What is in sight on a phone, and what the options do to each other.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { namesOf, PHONE, settled, SIDEWAYS, useSite } from './browser.js';
import { printed } from './toolbar.js';

const CLASS = namesOf(
  Array.from(
    { length: 30 },
    (_, index) =>
      `Maryam Mirzakhani ${'I'.repeat(index % 3)}${String.fromCharCode(97 + (index % 26))}`,
  ),
);
const GAME = ['.main', '.headline', '.drawing', '.play'];

const site = useSite();

async function assertInSight(view, selectors, context) {
  for (const selector of selectors) {
    const box = await view.page.locator(`${selector}:visible`).first().boundingBox();
    const fits = box.y >= 0 && box.y + box.height <= view.page.viewportSize().height;
    assert.ok(fits, `${context}: ${selector} spans ${box.y} to ${box.y + box.height}`);
  }
}

describe('the first screen of a phone', () => {
  for (const puzzle of ['josephus', 'line', 'counting']) {
    it(`says what rondo is, and has the question, the drawing and Play, for ${puzzle} and its examples`, async (t) => {
      const view = await site.open(t, `?puzzle=${puzzle}`, PHONE);
      const parts = ['h1', 'header p', 'h2', '.examples a', ...GAME];
      await assertInSight(view, parts, puzzle);
      for (const example of await view.root.locator('.examples a').all()) {
        await example.click();
        await settled(view.page);
        const isDrawn = await view.page.locator('.puzzle:visible:not(.undrawn)').count();
        await assertInSight(view, isDrawn ? parts : ['.headline'], await example.textContent());
      }
    });
  }

  it('has the game beside the question when it is on its side', async (t) => {
    const view = await site.open(t, '', PHONE);
    for (const puzzle of ['josephus', 'line', 'counting']) {
      await view.visit(`?puzzle=${puzzle}`);
      for (const size of SIDEWAYS) {
        await view.page.setViewportSize(size);
        await assertInSight(view, ['nav', 'h2', ...GAME], `${puzzle} at ${size.width}`);
        assert.equal(await view.page.evaluate(() => document.body.scrollWidth), size.width);
      }
    }
  });

  it('opens a link on its game, with Names and More options folded', async (t) => {
    const view = await site.open(t, '', PHONE);
    for (const game of [
      `josephus#k=3&keep=3&start=4&${CLASS}`,
      `josephus#k=3&${CLASS}`,
      'josephus&k_by_seat=3,-1,2,5,-4&k=4&of_seat=all',
      `line#k=2&first_leaves=true&${CLASS}`,
      'line&k=2&n=100',
      'line&k=2&n=360',
      `counting#target=100&clap_on=7&start=2&${CLASS}`,
    ]) {
      for (const link of [game, `${game}&view=play`]) {
        await view.page.goto('about:blank');
        await view.visit(`${site.server.url}/?puzzle=${link}`);
        assert.equal(await view.page.locator('details[open]').count(), 0);
        await assertInSight(view, GAME, link.slice(0, 40));
      }
    }
  });

  it('folds away what is for programmers, and says what the small numbers are', async (t) => {
    const view = await site.open(t, '', PHONE);
    assert.doesNotMatch(await view.page.locator('body').innerText(), /curl|OpenAPI/);
    await assertInSight(view, ['.drawing-key'], 'the key');
    await view.seek(0);
    assert.equal(await view.count('.note, .drawing-key:visible'), 0);
  });

  it('has the answer before any note', async (t) => {
    const view = await site.open(t, '?puzzle=line&n=10&k=20', PHONE);
    assert.match(await view.text('.facts > :first-child'), /^Left at the end/);
    assert.match(await view.text('.facts > .warning:last-child'), /too short/);
  });

  it('cuts nothing off, but in a box whose edges show that there is more', async (t) => {
    const view = await site.open(t, '', PHONE);
    for (const game of [
      `counting#target=100&clap_on=7&${CLASS}`,
      `josephus#k=3&keep=29&${CLASS}`,
      `josephus&k=3&k_by_seat=${Array(40).fill(3)}&of_seat=all`,
      'josephus&k=3&n=10^300',
      'clock&values=444444444444',
    ]) {
      await view.visit(`?puzzle=${game}`);
      const clipped = await view.page.locator('body').evaluate((body) => {
        body.querySelectorAll('details').forEach((fold) => (fold.open = true));
        const isCut = (box) => {
          const { overflowY, backgroundAttachment } = getComputedStyle(box);
          const hasMore = overflowY !== 'visible' && box.scrollHeight > box.clientHeight + 1;
          return hasMore && box.clientHeight > 1 && !backgroundAttachment.includes('local');
        };
        const boxes = [...body.querySelectorAll(':not(textarea, svg, svg *)')];
        return boxes.filter(isCut).map((box) => `${box.localName}.${box.className}`);
      });
      assert.deepEqual(clipped, [], game.slice(0, 40));
    }
  });
});

describe('More options', () => {
  it('has every field in a group, with a hint', async (t) => {
    const { page } = await site.open(t, '');
    const explained = page.locator('.options fieldset:has(legend) label:has(small) [name]');
    assert.equal(await explained.count(), await page.locator('.options [name]').count());
  });

  it('keeps the answer in sight of its last field, and leads back to the game', async (t) => {
    const view = await site.open(t, '?n=41&k=3', PHONE);
    const scrollToField = () =>
      view.field('of_seat').evaluate((field) => {
        scrollBy(0, field.getBoundingClientRect().bottom + 10 - innerHeight);
      });
    await view.fill('of_seat', '16');
    await scrollToField();
    await assertInSight(view, ['[name=of_seat]', '.outcome'], 'a phone');
    const outcome = await view.root.locator('.outcome').evaluate(({ dataset }) => ({ ...dataset }));
    assert.deepEqual(outcome, {
      headline: 'Seat 31 survives',
      facts: 'Leaving: seat 16 on turn 40.',
    });
    await view.press('Go to the game');
    await assertInSight(view, ['.headline', '.drawing', '.play'], 'back at the game');

    await view.page.setViewportSize({ ...PHONE.viewport, width: 1366 });
    await view.fill('of_seat', '17');
    await scrollToField();
    await assertInSight(view, ['[name=of_seat]', '.drawing', '.play'], 'a desktop');
  });

  it('takes the words of any placeholder', async (t) => {
    const view = await site.open(t, '');
    for (const tab of ['Josephus', 'Line', 'Counting']) {
      await view.goTo(tab);
      const headline = await view.headline();
      const fields = await view.root
        .locator('.ask input[name]:placeholder-shown:not(.roster *)')
        .evaluateAll((all) => all.map(({ name, placeholder }) => [name, placeholder]));
      assert.ok(fields.length > 0);
      for (const [name, placeholder] of fields) {
        await view.fill(name, placeholder);
        assert.deepEqual([await view.count('#error'), await view.headline()], [0, headline], name);
      }
    }
  });

  it('keeps the text of every field and blames none, whichever rule follows whichever', async (t) => {
    const RULES = {
      skip: '1',
      k_cycle: '2,3',
      deal: 'UD',
      reverse_every: '2',
      first_out: '2',
      k_opposite: '2',
      k_by_seat: '1,2,3,-1,2',
    };
    const view = await site.open(t, '');
    for (const [first, value] of Object.entries(RULES)) {
      await view.visit('?n=5&k=3');
      await view.fill(first, value);
      const typed = { n: '5', k: '3', [first]: value };
      for (const name of Object.keys(RULES).filter((name) => name !== first)) {
        await view.fill(name, (typed[name] = RULES[name]));
        const shown = await view.root
          .locator('[name]')
          .evaluateAll((all) =>
            all.filter((f) => f.matches('input') && f.value).map((f) => [f.name, f.value]),
          );
        assert.deepEqual(Object.fromEntries(shown), typed, `${name} after ${first}`);
        assert.deepEqual(await view.texts('#error'), [], `${name} after ${first}`);
      }
    }
  });

  it('takes a rhyme or a number in Step, and prints the rhyme', async (t) => {
    const view = await site.open(t, '?n=7&k=3');
    await view.fill('k', 'Ip dip dog out');
    assert.match(view.query(), /n=7&rhyme=Ip\+dip\+dog\+out$/);
    await view.reload();
    assert.equal(await view.field('k').inputValue(), 'Ip dip dog out');
    assert.equal(await view.headline(), 'Seat 2 survives');
    await view.fill('k', '1e1');
    assert.equal(view.query(), '?puzzle=josephus&n=7&k=1e1');
    await view.back();
    const [sheet] = await printed(view);
    assert.match(await sheet.textContent(), /“Ip dip dog out”/);
  });

  it('brings back what a rule set aside, and fills a main field that a link left out', async (t) => {
    const view = await site.open(t, '?n=5&k=2&reverse_every=2');
    await view.choose('across', 'true');
    assert.equal(view.query(), '?puzzle=josephus&n=5&across=true');
    assert.equal(await view.count('[data-aside]'), 2);
    await view.choose('across', 'false');
    assert.equal(view.query(), '?puzzle=josephus&n=5&k=2&reverse_every=2');

    await view.visit('?n=5&deal=UD');
    await view.fill('k_opposite', '2');
    assert.equal(view.query(), '?puzzle=josephus&n=5&k=3&k_opposite=2');
  });
});
