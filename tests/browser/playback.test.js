// What playback shows of a turn, and the Why? fold beside it.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { settled, useSite } from './browser.js';

const site = useSite();

describe('the line', () => {
  it('shows the pass and its direction on the drawing', async (t) => {
    const view = await site.open(t, '?puzzle=line&n=9&k=2&alternate=true');
    /** For each gap that the pass has crossed, 1 if its mark points right, and -1 if left. */
    async function marks() {
      const path = await view.root.locator('.chevrons').getAttribute('d');
      return [...path.matchAll(/M(\S+) \S+L(\S+)/g)].map(([, tail, tip]) => Math.sign(tip - tail));
    }
    await view.seek(2);
    assert.equal(await view.text('.drawing .pass'), 'Pass 1, from the front');
    assert.deepEqual(await marks(), [1, 1, 1]);
    await view.seek(5);
    assert.equal(await view.text('.drawing .pass'), 'Pass 2, from the back');
    assert.deepEqual(await marks(), [-1, -1]);
    await view.visit('?puzzle=line&n=9&k=2&turn=5');
    assert.equal(await view.text('.drawing .pass'), 'Pass 2, from the front');
  });
});

describe('Why?', () => {
  async function openWhy(t, query) {
    const view = await site.open(t, query);
    await view.unfold('Why?');
    await view.root.locator('.plot .current').waitFor();
    return view;
  }

  it('says why it does not apply, and comes back', async (t) => {
    const view = await openWhy(t, '?n=41&k=3');
    const reasons = {
      'k=3&keep=2&start=4': 'the count begins at seat 4 and 2 survive',
      'k=3&direction=counterclockwise': 'it goes counterclockwise',
      'k=3&first_out=1': 'seat 1 leaves before anyone counts',
      'k=3&reverse_every=2&keep=0': 'the count turns round and everyone leaves',
      'k=3&k_opposite=2': 'there is a second counter',
      'across=true': 'another rule gives the steps',
    };
    for (const [query, reason] of Object.entries(reasons)) {
      await view.visit(`?n=41&${query}`);
      await view.unfold('Why?');
      await view.root.getByText(`Here, ${reason}.`).waitFor();
      assert.equal(await view.count('.plot:visible'), 0);
    }
    await view.fill('k', '3');
    await view.root.locator('.plot .current').waitFor();
  });

  it('holds the plot still while points are picked, and moves on past its end', async (t) => {
    const view = await openWhy(t, '?n=41&k=3');
    const axes = await view.texts('.plot text');
    for (const n of [7, 64]) {
      await view.root
        .locator('.plot circle')
        .nth(n - 1)
        .click();
      await settled(view.page);
      assert.equal(await view.field('n').inputValue(), `${n}`);
      assert.deepEqual(await view.texts('.plot text'), axes);
    }
    await view.key('ArrowRight');
    assert.equal(await view.field('n').inputValue(), '65');
    assert.equal(await view.count('.plot circle'), 128);
  });
});
