import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useSite } from './browser.js';

describe('the counting page', () => {
  const site = useSite();

  it('opens with the current turn in sight', async (t) => {
    const view = await site.open(t, '?puzzle=counting&n=10&target=10^30');
    await view.page.waitForFunction(() => {
      const frame = document.querySelector('#counting .frame');
      const current = frame.querySelector('[aria-current=step]');
      return current.getBoundingClientRect().bottom <= frame.getBoundingClientRect().bottom + 1;
    });
  });

  it('stays on the first page of a hidden game, over a reload', async (t) => {
    const view = await site.open(t, '?puzzle=counting&n=5&target=600&view=play');
    await view.seek(278);
    await view.reload();
    assert.equal(await view.text('.range'), 'Turns 1 to 500 of 600');
  });

  it('opens on ten players counting to 100, with a column per seat', async (t) => {
    const view = await site.open(t, '?puzzle=counting');
    assert.equal(await view.headline(), 'Seat 1 says 100');
    assert.equal(await view.count('tbody tr'), 29);
    assert.match((await view.texts('tbody td:nth-child(5)')).join('|'), /\|77 reverses skips/);
  });

  it('shows reversals and skips as they happen, and fills in the table', async (t) => {
    const view = await site.open(t, '?puzzle=counting');
    await view.root.getByRole('slider').fill('7');
    assert.match(await view.text('.caption'), /Seat 7 says7reverses/);
    assert.equal(await view.count('td > span:visible'), 7);
    await view.root.getByRole('slider').fill('11');
    assert.match(await view.text('.caption'), /Seat 3 says11skips/);
    await view.press('Step forward');
    assert.equal(await view.text('.skipped .label'), '2');
    assert.equal(await view.text('.active .label'), '1');
  });

  it('writes out the classic rules of a link, and takes an empty field for off', async (t) => {
    const view = await site.open(t, '?puzzle=counting&n=10&target=100&turn=7');
    const typed = () =>
      Promise.all(['reverse_on', 'skip_on'].map((n) => view.field(n).inputValue()));
    assert.deepEqual(await typed(), ['7', '11']);
    assert.match(await view.text('.caption'), /says7/);
    assert.deepEqual(await view.texts('.legend .effect'), ['reverses', 'skips']);
    await view.fill('reverse_on', '');
    assert.deepEqual(await view.texts('.legend .effect'), ['skips']);
    await view.fill('skip_on', '');
    await view.reload();
    assert.deepEqual(await typed(), ['', '']);
    assert.equal(await view.headline(), 'Seat 10 says 100');
    assert.equal(await view.count('.legend .effect, .warning'), 0);
  });

  it('has a table of the claps', async (t) => {
    const view = await site.open(t, '?puzzle=counting&n=4&spoken=20&clap_on=7&clap_on_digit=7');
    assert.deepEqual(await view.texts('.claps-table th'), ['Seat 1', 'Seat 2', 'Seat 3', 'Seat 4']);
    assert.deepEqual(await view.texts('.claps-table td'), ['2', '1', '1', '0']);
    assert.deepEqual(await view.texts('.legend .effect'), ['claps']);
    await view.fill('n', '305');
    await view.press('and 5 more');
    assert.equal(await view.count('.claps-table td'), 305);
  });

  it('opens a long count on its last page', async (t) => {
    const view = await site.open(
      t,
      '?puzzle=counting&n=7&target=10^100&reverse_on=none&skip_on=none',
    );
    const googol = 10n ** 100n;
    assert.equal(await view.headline(), `Seat ${googol % 7n} says ${googol}`);
    assert.equal(await view.text('[aria-current] td:first-child'), `${googol}`);
    await view.press('First');
    assert.match(await view.text('tbody tr:first-child'), /^1/);
    assert.equal(await view.count('.winner'), 0);
  });
});
