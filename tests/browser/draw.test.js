// A draw on the page: fair, quick enough to watch, and repeatable from its seed.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { namesOf, PHONE, settled, useSite } from './browser.js';
import { copied, printed } from './toolbar.js';

const AGAIN = 'Again, without the winner';
const RHYME = 'eeny meeny miny moe catch a tiger by the toe';
const FIVE = ['Ada', 'Bo', 'Cy', 'Di', 'Ed'];
const pupils = (length) => Array.from({ length }, (_, index) => `Pupil ${index + 1}`);

const site = useSite();

const winners = (view) => view.texts('.winners li:visible bdi');
const seated = (view) => view.texts('.drawing .name');
const seedOn = async (view) => /\d+/.exec(await view.text('.draw > p'))?.[0];

async function revealed(view) {
  await view.root.locator('.headline mark').waitFor();
  await settled(view.page);
}

/** Drags playback to its end, and waits for the answer. */
async function finish(view) {
  await view.root.getByRole('slider', { name: 'Turn' }).press('End');
  await revealed(view);
}

async function drawOut(view, button) {
  await view.press(button);
  await finish(view);
}

async function askApi(puzzle, question) {
  const request = { method: 'POST', body: JSON.stringify(question) };
  return (await fetch(`${site.server.url}/solve/${puzzle}`, request)).json();
}

describe('a draw', () => {
  it('is on offer once there are names, on the first screen of a phone', async (t) => {
    const view = await site.open(t, '?n=5&k=2', PHONE);
    assert.equal(await view.count('.draw:visible'), 0);
    await view.goTo('7 friends');
    const { y, height } = await view.root.locator('.afresh').boundingBox();
    assert.ok(y + height <= PHONE.viewport.height);
  });

  for (const [puzzle, rule] of [
    ['josephus', { rhyme: RHYME }],
    ['josephus', { k: '3' }],
    ['line', { k: '2' }],
  ]) {
    const query = new URLSearchParams({ puzzle, ...rule });
    it(`hides its winner, and plays thirty out in half a minute, for ${query}`, async (t) => {
      const names = pupils(30);
      const view = await site.open(t, `?${query}&${namesOf(names)}`);
      await view.page.clock.install({ time: 0 });
      await view.page.clock.pauseAt(60_000);
      await view.press('Draw');
      const { answer } = await askApi(puzzle, { ...rule, names, seed: await seedOn(view) });

      await view.page.clock.runFor(10_000);
      assert.equal(await view.headline(), 'Who is left at the end?');
      assert.equal(await view.count('.winner, .winners li:visible'), 0);
      assert.equal(await view.root.getByText(AGAIN).isEnabled(), false);
      await view.page.clock.runFor(19_000);
      await revealed(view);
      assert.deepEqual(await winners(view), answer.survivor_names);
      assert.ok((await view.headline()).startsWith(answer.survivor_names[0]));
    });
  }

  it('has a new seed each time, which Share and the seed field repeat', async (t) => {
    const view = await site.open(t, `?k=3&${namesOf(pupils(12))}`);
    await drawOut(view, 'Draw');
    const [seed, seating, won] = [await seedOn(view), await seated(view), await winners(view)];
    const link = await copied(view, 'Share');
    await drawOut(view, 'Draw');
    assert.notEqual(await seedOn(view), seed);
    await view.fill('seed', seed);
    assert.deepEqual([await seated(view), await winners(view)], [seating, won]);

    const friend = await site.open(t, link);
    assert.deepEqual([await seated(friend), await winners(friend)], [seating, []]);
    await finish(friend);
    assert.deepEqual(await winners(friend), won);
  });

  it('keeps its winners through Again, Undo, a reload and Print', async (t) => {
    const view = await site.open(t, `?rhyme=${RHYME}&names=${FIVE}&without=Bo`);
    await drawOut(view, 'Draw');
    await drawOut(view, AGAIN);
    const two = await winners(view);
    await drawOut(view, AGAIN);
    await view.press('Undo');
    assert.deepEqual(await winners(view), two);
    await view.reload();
    assert.deepEqual(await winners(view), two);
    assert.doesNotMatch(await copied(view, 'Share'), RegExp(`22(Bo|${two[0]})%`));

    await drawOut(view, AGAIN);
    await drawOut(view, AGAIN);
    const all = await winners(view);
    assert.deepEqual(all.toSorted(), ['Ada', 'Cy', 'Di', 'Ed']);
    assert.equal(await view.root.getByText(AGAIN).isEnabled(), false);
    const seed = await seedOn(view);
    const [puzzle, key] = await printed(view);
    assert.match(await puzzle.innerText(), RegExp(`“${RHYME}”.* seed ${seed}\\.`));
    assert.deepEqual(await key.locator('.winners bdi:visible').allTextContents(), all);

    await view.page.emulateMedia({ media: 'screen' });
    await view.press('Draw');
    assert.deepEqual([(await seated(view)).length, await winners(view)], [4, []]);
    await view.press('Undo');
    assert.deepEqual(await winners(view), all);
  });

  it('takes several winners at a time, and each namesake once', async (t) => {
    const view = await site.open(t, '?k=2&keep=2&names=["Ada","Ada","Ada","Ada","Ada"]');
    await drawOut(view, 'Draw');
    await drawOut(view, AGAIN);
    assert.deepEqual([(await seated(view)).length, (await winners(view)).length], [3, 4]);
    assert.equal(await view.root.getByText(AGAIN).isEnabled(), false);
  });

  it('does not begin its count at a given person, whose fate that would fix', async (t) => {
    const view = await site.open(t, `?k=2&names=${FIVE}&start=Di`);
    await view.press('Draw');
    assert.doesNotMatch(view.query(), /start/);
  });

  it('makes the next draw, hidden, when the rule or the people change', async (t) => {
    const view = await site.open(t, `?k=2&names=${FIVE}&seed=7`);
    async function addFlo() {
      await view.unfold('Names');
      await view.root.getByLabel('Add one person').fill('Flo');
      await view.key('Enter');
    }
    for (const change of [addFlo, () => view.fill('k', '4')]) {
      const [won, seed] = [await winners(view), await seedOn(view)];
      await change();
      assert.equal(await view.headline(), 'Who is left at the end?');
      assert.notEqual(await seedOn(view), seed);
      await view.reload();
      assert.deepEqual(await winners(view), won);
      assert.deepEqual([...won, ...(await seated(view))].toSorted(), [...FIVE, 'Flo']);
      await finish(view);
      assert.equal((await winners(view)).length, won.length + 1);
    }
  });

  it('is still a draw when someone is left out during its count', async (t) => {
    const view = await site.open(t, `?k=3&${namesOf(pupils(30))}`);
    await view.unfold('Names');
    await view.press('Draw');
    await view.press('Pupil 1');
    await finish(view);
    const question = { k: 3, names: pupils(30).slice(1), seed: await seedOn(view) };
    const { answer } = await askApi('josephus', question);
    assert.deepEqual(await winners(view), answer.survivor_names);
  });

  it('keeps its winners and absentees when a table’s columns change', async (t) => {
    const rows = ['First name,Last name', 'Ada,Byron', 'Bo,Diddley', 'Cy,Twombly', 'Di,Prima'];
    const view = await site.open(t, `?k=2&seed=7&without=1&${namesOf(rows)}`);
    const [firstName] = (await winners(view))[0].split(' ');
    await view.unfold('Names');
    await view.unfold('Column');
    await view.root.getByRole('checkbox', { name: 'Last name' }).click();
    await view.press('Use First name');
    assert.deepEqual(await winners(view), [firstName]);
    assert.deepEqual(await view.texts('.people [aria-pressed=true]'), ['Ada', firstName]);
  });

  it('forgets a winner who is then left out', async (t) => {
    const view = await site.open(t, `?k=2&names=${FIVE}`);
    await drawOut(view, 'Draw');
    const [absentee] = await winners(view);
    await view.unfold('Names');
    await view.press(absentee);
    assert.deepEqual(await winners(view), []);
    assert.deepEqual(await view.texts('.people [aria-pressed=true]'), [absentee]);
  });

  it('names its winner at once where there are too many to draw', async (t) => {
    const view = await site.open(t, `#k=2&${namesOf(pupils(400))}`);
    await view.press('Draw');
    const question = { k: 2, names: pupils(400), seed: await seedOn(view) };
    assert.deepEqual(
      await winners(view),
      (await askApi('josephus', question)).answer.survivor_names,
    );
  });

  it('is made once for a link that has shuffle and no seed', async (t) => {
    const view = await site.open(t, `?k=2&names=${FIVE}&shuffle`);
    assert.match(view.query(), RegExp(`&seed=${await seedOn(view)}$`));
    await view.visit(`?k=2&names=${FIVE}&shuffle=no`);
    assert.deepEqual([await seedOn(view), await seated(view)], [undefined, FIVE]);
  });
});

describe('a hidden answer', () => {
  it('is given once the game is played to its end', async (t) => {
    const view = await site.open(t, '?n=41&k=3&view=play');
    await finish(view);
    assert.equal(await view.headline(), 'Seat 31 survives');
  });
});

describe('Present', () => {
  const sizeOfName = async (view) => (await view.root.locator('.name').first().boundingBox()).width;

  for (const viewport of [{ width: 1280, height: 720 }, PHONE.viewport]) {
    it(`has only the game on a screen ${viewport.width} wide, and all of it`, async (t) => {
      const view = await site.open(t, '', { viewport });
      for (const names of [
        FIVE,
        pupils(30),
        pupils(30).map((name) => `${name} Montgomery-Featherstonehaugh`),
      ]) {
        await view.visit(`?k=3&seed=7&${namesOf(names)}`);
        const before = await sizeOfName(view);
        await view.press('Present');
        // A phone's drawing is already as wide as its screen.
        assert.ok((await sizeOfName(view)) > before * (viewport === PHONE.viewport ? 0.99 : 1.2));
        const others = view.page.locator(':is(header, footer, .ask, .side, .rules):visible');
        assert.equal(await others.count(), 0);
        for (const part of ['.drawing', '.caption', '.player', '.draw']) {
          const { x, y, width, height } = await view.root.locator(part).boundingBox();
          const fits = x + width <= viewport.width && y + height <= viewport.height - 10;
          assert.ok(fits && x >= 0 && y >= 0, part);
        }
        await view.press('Leave');
      }
    });
  }

  it('plays on Space, whichever button has the focus, and leaves on Escape', async (t) => {
    const view = await site.open(t, `?k=3&${namesOf(pupils(30))}`);
    const playLabel = () => view.root.locator('.play').getAttribute('aria-label');
    await view.press('Present');
    await view.page.waitForFunction(() => document.fullscreenElement);
    await view.press('Draw');
    const seed = await seedOn(view);
    await view.key('Space');
    assert.equal(await playLabel(), 'Play');
    await view.key('Space');
    assert.deepEqual([await playLabel(), await seedOn(view)], ['Pause', seed]);
    await view.key('Escape');
    await view.page.waitForFunction(() => !document.fullscreenElement);
    assert.equal(await view.count('.ask:visible'), 1);
  });
});
