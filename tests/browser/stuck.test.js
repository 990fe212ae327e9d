// A player at the real game, who has one hand for the page and cannot take a pick back.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { PHONE, settled, SIDEWAYS, useSite } from './browser.js';

const site = useSite();
const open = (t, query) => site.open(t, `?puzzle=clock&values=${query}`, PHONE);
const offers = (view) => view.texts('.facts .choices button');
/** The digits, and the number of seats cleared. */
const game = async (view) => [await view.field('values').inputValue(), await view.count('.gone')];

async function select(view, from, to = from + 1) {
  await view.field('values').focus();
  await view
    .field('values')
    .evaluate((field, range) => field.setSelectionRange(...range), [from, to]);
}

describe('a change of digits', () => {
  it('keeps the picks when a ? is typed over, or erased and filled in', async (t) => {
    const view = await open(t, '2132?233&played=2,1,7');
    await select(view, 4);
    await view.key('2');
    assert.deepEqual(await game(view), ['21322233', 3]);
    await view.press('Undo');
    assert.deepEqual(await game(view), ['2132?233', 3]);

    await select(view, 5, 5);
    await view.key('Backspace');
    await view.field('values').blur();
    await select(view, 4, 4);
    await view.key('2');
    assert.deepEqual(await game(view), ['21322233', 3]);
  });

  it('keeps the picks that a mended digit allows, and Undo returns the rest', async (t) => {
    const view = await open(t, '21322233&played=2,1,7,4&view=play');
    await select(view, 0);
    await view.key('3');
    assert.deepEqual(await game(view), ['31322233', 2]);
    assert.match(await view.text('.notice'), /to 3, which rules out the last 2 picks/);
    await view.press('Undo');
    assert.deepEqual(await game(view), ['21322233', 4]);
    await view.paste('values', '21322133');
    assert.deepEqual(await game(view), ['21322133', 4]);
    assert.equal(await view.headline(), '4 to go');
  });

  it('carries no pick to a new clock, and Undo returns them, after Deal too', async (t) => {
    const view = await open(t, '21322233&played=2,1,7');
    for (const replace of [
      () => view.paste('values', '11111111'),
      () =>
        view
          .field('values')
          .selectText()
          .then(() => view.type('values', '21322231')),
      () => view.press('Deal a clock'),
      () => view.press('Start over'),
    ]) {
      await replace();
      assert.equal(await view.count('.gone'), 0);
      await view.press('Undo');
      assert.deepEqual(await game(view), ['21322233', 3]);
    }
  });

  it('keeps a hint beside what it says of a tap', async (t) => {
    const view = await open(t, '21322233&played=2&hint=true');
    await view.tap(4);
    assert.match(await view.text('.notice'), /not under a hand\.Hint: /);
  });

  it('brings a dealt clock into view', async (t) => {
    const view = await open(t, '21322233');
    await view.root.locator('.deal').evaluate((button) => button.scrollIntoView());
    await view.press('Deal a clock');
    assert.ok((await view.field('values').boundingBox()).y >= 0);
  });

  it('adds no tap to picks that were taken back a moment ago', async (t) => {
    const view = await open(t, '21322233&played=2,1');
    const release = await view.delay(/solve/);
    await view.root.getByRole('button', { name: 'Start over' }).click();
    await view.root.locator('.seat').nth(6).dispatchEvent('click');
    await release();
    assert.deepEqual(await game(view), ['21322233', 0]);
  });

  it("takes off a link's picks one by one", async (t) => {
    const view = await open(t, '21322233&played=[2, 1, 7]');
    for (const cleared of [2, 1, 0]) {
      await view.press('Undo');
      assert.deepEqual(await game(view), ['21322233', cleared]);
    }
  });

  it('ends the unknown seats of a link with their clock', async (t) => {
    const view = await open(t, '21322233&unknown=5&played=2');
    assert.deepEqual(await game(view), ['2132?233', 1]);
    await view.paste('values', '133213');
    assert.equal(view.query(), '?puzzle=clock&values=133213');
    assert.equal(await view.headline(), 'Start on the 1 at 12:00');
  });
});

describe('a clock with ?', () => {
  it('says for which values the route is safe, and marks those that have lost', async (t) => {
    const view = await open(t, '313231?4');
    assert.match(await view.headline(), /, safe if “\?” is 2 or 4$/);
    assert.deepEqual(await offers(view), ['2', '4']);
    await view.visit('?puzzle=clock&values=313231?4&played=7');
    assert.match(await view.headline(), /, safe if “\?” is 2$/);
    await view.visit('?puzzle=clock&values=313231?4&played=5,2,3,8,4,6');
    assert.deepEqual(await offers(view), ['2', '4 lost']);
    await view.press('Hide solution');
    assert.deepEqual(await offers(view), ['2', '4']);
  });

  it('leads to the end, whichever of the safe values the game shows', async (t) => {
    const view = await open(t, '');
    for (const digit of '24') {
      await view.visit('?puzzle=clock&values=313231?4');
      for (let move = 0; move < 8; move++) {
        const isUnknown = (await view.text('.winner .label')) === '?';
        await view.tap(
          (await view.texts('.sublabel')).indexOf(await view.text('.winner .sublabel')),
        );
        if (isUnknown) await view.press(digit);
      }
      assert.deepEqual(await game(view), [`313231${digit}4`, 8]);
      assert.equal(await view.headline(), 'Cleared!');
    }
  });

  it('keeps the picks when a value is chosen, and undoes each step in turn', async (t) => {
    const view = await open(t, '2132?233');
    for (const index of [1, 0, 6]) await view.tap(index);
    await view.press('2');
    assert.deepEqual(await game(view), ['21322233', 3]);
    assert.equal(await view.text('.notice'), 'Changed the ? at 6:00 to 2. Undo takes it back.');
    await view.tap(3);
    for (const expected of [
      ['21322233', 3],
      ['2132?233', 3],
      ['2132?233', 2],
    ]) {
      await view.press('Undo');
      assert.deepEqual(await game(view), expected);
    }
  });

  it('takes a move that any offered value allows, and narrows the offers', async (t) => {
    const view = await open(t, '11555?434665');
    await view.tap(5);
    assert.deepEqual(await offers(view), ['2', '4', '6']);
    await view.tap(4);
    assert.match(await view.text('.notice'), /not under a hand/);
    await view.tap(9);
    assert.deepEqual(await offers(view), ['4']);
    assert.match(await view.headline(), /^Next, /);
  });

  it('sees a dead end', async (t) => {
    const view = await open(t, '2132?233&view=play&played=2,1,7,4,6,8,3');
    assert.equal(await view.headline(), 'A dead end');
  });

  it('keeps its hands, its offers and its sheet after a losing pick', async (t) => {
    const view = await open(t, '2132?233&view=play');
    for (const index of [0, 2, 7, 4]) await view.tap(index);
    assert.deepEqual(await view.texts('.open .sublabel'), ['1:30', '4:30', '7:30', '9:00']);
    assert.deepEqual(await offers(view), ['1', '2', '3', '4']);
    assert.equal(await view.page.locator('.toolbar [aria-disabled=true]').count(), 0);
    await view.page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    assert.match(await view.page.locator('#sheet .key').textContent(), /Start on.*if “\?” is 1/);
    await view.tap(6);
    assert.equal(await view.headline(), '3 to go');
    assert.deepEqual(await offers(view), ['2']);
  });
});

describe('a clock with no solution', () => {
  it('says so as its last digit is typed, with no Enter', async (t) => {
    const view = await open(t, '');
    await view.type('values', '133133');
    assert.equal(await view.headline(), '6 seats so far: no solution');
    assert.equal(await view.count('.badge.repair'), 4);
    await view.press('Change the 3 at 4:00 to 1');
    assert.match(await view.headline(), /^Start on/);

    await view.field('values').selectText();
    await view.type('values', '222422');
    assert.equal(await view.headline(), '6 seats so far: no solution');
    await view.press('That is all');
    assert.equal(await view.headline(), 'This clock has no solution');
  });

  it('lists the repairs in seat order, and takes one from a tap on the face', async (t) => {
    const view = await open(t, '133133&played=1,2');
    const places = (await view.texts('.beside li')).map((row) => row.split(': ')[0]);
    assert.deepEqual(places, ['2:00', '4:00', '8:00', '10:00']);
    await view.tap(3);
    assert.equal(await view.text('.notice'), 'No change to the 1 at 6:00 mends the clock.');
    await view.tap(4);
    assert.deepEqual(await game(view), ['133113', 2]);
    await view.press('Undo');
    await view.root.locator('.badge.repair').first().tap();
    await settled(view.page);
    assert.deepEqual(await game(view), ['113133', 2]);
  });

  it('asks which value, where a tapped seat has several repairs', async (t) => {
    const view = await open(t, '22222222');
    await view.tap(2);
    assert.deepEqual(await view.texts('.notice button'), ['1', '3']);
    await view.root.locator('.notice button').last().tap();
    await settled(view.page);
    assert.deepEqual(await game(view), ['22322222', 0]);
  });
});

describe('digits that could be read in two ways', () => {
  it('raise no question while they are typed', async (t) => {
    const view = await open(t, '');
    // On the way, the first digit counts the five or six that follow it.
    for (const clock of ['512121345432', '6 1 2 3 1 2 3 4 5 6 4 5', '1534 2622 4555']) {
      await view.fill('values', '');
      for (const key of clock) {
        await view.key(key);
        assert.equal(
          await view.count('#error, .warning'),
          0,
          await view.field('values').inputValue(),
        );
      }
      assert.equal(await view.count('.seat'), 12);
    }
  });

  it('are asked about once the typing is done', async (t) => {
    const view = await open(t, '');
    await view.type('values', '821322233');
    assert.match(await view.headline(), /^9 seats so far/);
    await view.press('That is all');
    await view.root.locator('#error button').first().tap();
    await settled(view.page);
    assert.deepEqual(await game(view), ['21322233', 0]);
  });
});

describe('a lost game', () => {
  it('names the pick that lost it, and gives the way from the start in one tap', async (t) => {
    const played = [1, 7, 2, 3, 6, 8, 5];
    const wins = async (count) => {
      const query = `values=21322233&played=${played.slice(0, count)}`;
      return (await (await fetch(`${site.server.url}/solve/clock?${query}`)).json()).answer
        .solvable;
    };
    let move = 1;
    while (await wins(move)) move++;
    assert.ok(move > 1 && move < played.length);

    const view = await open(t, `21322233&played=${played}&view=play`);
    assert.match(await view.text('.facts'), RegExp(`^Move ${move} lost it: the \\d at \\d`));
    assert.equal(await view.text('.badge.losing'), `${move}`);
    await view.press('Show the way from the start');
    assert.match(await view.headline(), /^Start on/);
    assert.equal(await view.count('.moves li'), 8);
    await view.press('Undo');
    assert.equal(await view.headline(), 'A dead end');
  });
});

describe('the phone', () => {
  /** Those of the parts that are not wholly on the screen. */
  const outOfSight = (view, selector) =>
    view.root.locator(selector).evaluateAll((parts) =>
      parts
        .filter((part) => {
          const { top, bottom, right, height } = part.getBoundingClientRect();
          return height === 0 || top < 0 || bottom > innerHeight || right > innerWidth;
        })
        .map((part) => part.textContent),
    );

  it('opens on the question, the examples and Deal', async (t) => {
    const view = await open(t, '');
    assert.deepEqual(await outOfSight(view, 'h2, .examples a, [name=values], .deal'), []);
  });

  it('shows the question, the face, the moves and the buttons, either way up', async (t) => {
    const view = await open(t, '');
    const parts = 'h2:visible, [name=values], .headline, .ring, .moves li, .stage button:visible';
    for (const clock of ['3445125266266', '313231?4', '21322233&played=1,7,2,3,6,8,5']) {
      await view.visit(`?puzzle=clock&values=${clock}`);
      for (const size of [PHONE.viewport, ...SIDEWAYS]) {
        await view.page.setViewportSize(size);
        assert.deepEqual(await outOfSight(view, parts), [], `${clock} at ${size.width}`);
      }
    }
  });

  it('shows every digit after it is turned', async (t) => {
    const view = await open(t, '');
    await view.page.setViewportSize(SIDEWAYS[0]);
    await view.paste('values', '1, '.repeat(12) + '1');
    await view.page.setViewportSize(PHONE.viewport);
    const field = await view.field('values').elementHandle();
    await view.page.waitForFunction((field) => field.scrollHeight <= field.clientHeight, field);
    assert.ok((await field.boundingBox()).height > 60, 'the digits take two lines');
  });

  it('cuts off no repair, and has the first ones on its first screen', async (t) => {
    const view = await open(t, '222222222222');
    assert.equal(await view.count('.repairs button'), 36);
    assert.deepEqual(await outOfSight(view, '.repairs li:first-child'), []);
    const hidden = (list) => list.scrollHeight - list.clientHeight;
    assert.equal(await view.root.locator('.beside').evaluate(hidden), 0);
  });

  it('prints the puzzle on one page and its key on another, either way up', async (t) => {
    const view = await open(t, '344512526626?');
    for (const landscape of [false, true]) {
      for (const format of ['A4', 'Letter']) {
        const pdf = await view.page.pdf({ format, landscape });
        assert.equal(pdf.toString('latin1').match(/\/Type \/Page\b/g).length, 2, format);
      }
    }
  });

  it("gives the field's own hint for what is no digit", async (t) => {
    const view = await open(t, '21a3');
    assert.match(await view.error(), /^“a” is not a digit\.Type a digit for each seat[^.]*\.$/);
  });
});
