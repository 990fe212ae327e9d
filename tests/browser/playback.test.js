// What playback shows of a turn, and the Why? fold beside it.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { namesOf, PHONE, settled, useSite } from './browser.js';

const site = useSite();

describe('a count', () => {
  /** Steps forward on a clock that stands still, and gives what each beat shows. */
  async function beatsOf(t, query, options) {
    const view = await site.open(t, query, options);
    await view.page.clock.install({ time: 0 });
    await view.page.clock.pauseAt(60_000);
    await view.press('Step forward');
    const beats = [];
    while (await view.count('.figure.counting')) {
      const [lit, said] = [await view.texts('.active .label'), await view.texts('.said, .word')];
      const caption = (await view.texts('.caption > span')).join(' ').trim();
      beats.push([lit.join(), said.join(), caption]);
      await view.page.clock.runFor(350);
    }
    return { view, beats };
  }

  it('lights each seat with its number, and only then lets one leave', async (t) => {
    const { view, beats } = await beatsOf(t, '?n=7&k=3&turn=2');
    assert.deepEqual(beats, [
      ['7', '1', 'Seat 7 says 1'],
      ['1,7', '1,2', 'Seat 1 says 2'],
      ['1,2,7', '1,2,3', 'Seat 2 says 3'],
    ]);
    assert.deepEqual(await view.texts('.gone .label'), ['2', '3', '6']);
    assert.equal(await view.count('.active, .said'), 0);
  });

  it('shows whole laps as a number', async (t) => {
    const { view, beats } = await beatsOf(t, '?names=Ada,Bo,Cy&k=8&turn=0');
    assert.deepEqual(beats, [
      ['1,2,3', '', 'All count, for 2 laps'],
      ['1', '7', 'Ada says 7 after 2 laps'],
      ['1,2', '7,8', 'Bo says 8 after 2 laps'],
    ]);
    assert.match(await view.text('.caption'), /Turn 1, after 2 laps/);
  });

  it('is short however long the step', async (t) => {
    const { beats } = await beatsOf(t, '?n=200&k=10^30&turn=0');
    assert.equal(beats.length, 11);
    assert.equal(beats.at(-1)[2], 'Seat 200 says …00000 after 10^27 laps or more');
  });

  it('is made by both counters, each by name, before anyone leaves', async (t) => {
    const { view, beats } = await beatsOf(t, '?n=4&k=2&k_opposite=4&turn=0');
    assert.deepEqual(
      beats.map(([, , caption]) => caption),
      [
        ...[1, 2].map((seat) => `Seat ${seat} says ${seat} first counter`),
        ...[4, 3, 2, 1].map((seat) => `Seat ${seat} says ${5 - seat} second counter`),
      ],
    );
    assert.deepEqual(await view.texts('.gone .label'), ['2']);
    await view.press('Step forward');
    assert.deepEqual(await view.texts('.gone .label'), ['1', '2']);
  });

  it('of the second counter ends on the seat that the API says, in every round', async (t) => {
    for (const game of [
      'n=5&k=3&k_opposite=3',
      'n=9&k=2&k_opposite=11&start=4&direction=counterclockwise',
    ]) {
      const { trace } = await (
        await fetch(`${site.server.url}/solve/josephus?${game}&keep=0&trace&counted`)
      ).json();
      for (const round of new Set(trace.map((row) => row.round))) {
        const rows = trace.filter((row) => row.round === round);
        const query = `?${game}&keep=0&turn=${rows[0].turn - 1}`;
        const { beats } = await beatsOf(t, query, { reducedMotion: 'reduce' });
        const choice = RegExp(`^Seat ${rows.at(-1).seat} says \\d+ second counter`);
        assert.match(beats.at(-1)[2], choice, `${game}, round ${round}`);
      }
    }
  });

  it('across the circle says who acts', async (t) => {
    const { view, beats } = await beatsOf(t, '?names=Ada,Bo,Cy,Di,Ed&across&turn=1');
    assert.deepEqual(beats, [
      ['2', '', 'Bo acts'],
      ['4', '1', 'Bo counts 1 of 2 places'],
      ['4,5', '1,2', 'Bo counts 2 of 2 places'],
    ]);
    assert.match(await view.text('.caption'), /^Turn 2: Bo actsEdleaves/);
  });

  it('ends on a number of people that cannot be read as a seat', async (t) => {
    const view = await site.open(t, '?n=9&k=2&keep=3');
    assert.deepEqual((await view.texts('.caption > span')).slice(1), ['3 people', 'survive']);
    assert.equal(await view.headline(), 'Seats 3, 7 and 9 survive');
  });

  it('by a rhyme lights each seat with its word, lap after lap', async (t) => {
    const { view, beats } = await beatsOf(
      t,
      '?names=Ada,Bo,Cy&rhyme=Eeny, meeny - miny moe!&turn=0',
    );
    assert.deepEqual(beats, [
      ['1', 'Eeny', 'Ada says Eeny'],
      ['1,2', 'meeny', 'Bo says meeny'],
      ['1,2,3', 'miny', 'Cy says miny'],
      ['1', 'moe', 'Ada says moe'],
    ]);
    assert.deepEqual(await view.texts('.gone .label'), ['1']);
  });

  it('of a deal names the cards', async (t) => {
    const { beats } = await beatsOf(t, '?n=5&deal=DU&turn=1');
    assert.deepEqual(
      beats.map(([, , caption]) => caption),
      ['Card 2 Under', 'Card 3 Dealt'],
    );
  });

  it('stands still for those who ask for less motion', async (t) => {
    const { beats } = await beatsOf(t, '?n=7&k=3&turn=0', { reducedMotion: 'reduce' });
    assert.deepEqual(beats, Array(3).fill(['1,2,3', '1,2,3', 'Seat 3 says 3']));
  });

  it('is left out at speed, and cut short by what the user does next', async (t) => {
    const { view } = await beatsOf(t, '?n=7&k=3&turn=0');
    await view.press('Step forward');
    assert.deepEqual(await view.texts('.gone .label'), ['3']);
    await view.seek(4);
    await view.page.clock.runFor(5000);
    assert.deepEqual(await view.texts('.gone .label'), ['2', '3', '6', '7']);
    await view.root.getByLabel('Speed').selectOption('3');
    await view.press('Step forward');
    assert.equal(await view.count('.gone'), 5);
  });
});

describe('the table', () => {
  it('tells each game as it was asked', async (t) => {
    const tables = {
      'n=5&across=true': ['Turn Actor Leaves Remain', '1 1 3 4', '2 2 5 3', '3 4 1 2', '4 2 4 1'],
      'n=4&deal=DUU': ['Turn Under Dealt Remain', '1 none 1 3', '2 2, 3 4 2', '3 2, 3 2 1'],
      'n=5&k=3&k_opposite=3': [
        'Round Turn Leaves From Count Remain',
        '1 1 3 1 both 4',
        '2 2 1 4 ↻ 3 3',
        '2 3 5 2 ↺ 3 2',
        '3 4 2 2 ↻ 3 1',
      ],
      'n=1000&across=true&limit=2': ['Turn Actor Leaves', '1 1 501', '2 2 502'],
      'n=10^9&across=true&limit=1': ['Turn Actor Leaves', '1 1 500000001'],
      'n=10^9&deal=UUD&limit=1': ['Turn Under Dealt', '1 2 cards, from 1 3'],
    };
    const view = await site.open(t, '');
    for (const [query, wanted] of Object.entries(tables)) {
      await view.visit(`?${query}`);
      const lines = await view.root.locator('.rows tr').allInnerTexts();
      assert.deepEqual(
        lines.map((line) => line.replace(/\s+/g, ' ')),
        wanted,
      );
    }
  });
});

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

  it('keeps each name whole in its table, on a phone', async (t) => {
    const names = namesOf(['Maximiliana', 'Bartholomew', 'Konstantinos', 'Anastasia', 'Bo']);
    const view = await site.open(t, `?puzzle=line&${names}&k_cycle=2,3,1&alternate=true`, PHONE);
    const lines = await view.root.locator('.rows bdi').evaluateAll((cells) =>
      cells.map((cell) => {
        const range = document.createRange();
        range.selectNodeContents(cell);
        return range.getClientRects().length;
      }),
    );
    assert.deepEqual(lines, [1, 1, 1, 1]);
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
      'k=3&keep=2&start=4': 'the count begins at seat 4 and 2 people survive',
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
