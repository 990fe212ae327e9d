// Errors and warnings are in the page's words, not the API's.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { PHONE, useSite } from './browser.js';

/** A parameter's name, a request's syntax, or the API's advice on writing one. */
const JARGON = /JSON|[a-z]_[a-z]|[a-z]=|[{}]|Write it|parameter|\b[nk]\b/;
const COUNTING = 'puzzle=counting&n=10';

describe("the page's words", () => {
  const site = useSite();

  it('call every field by its label', async (t) => {
    const view = await site.open(t, '');
    for (const [query, words] of [
      [COUNTING, 'Fill in “Count to”.'],
      ['k=3', 'Fill in “People”.'],
      ['n=5&k=0', '“Step”'],
      ['n=5&k=2.5', '“Step”'],
      ['n=x&k=2', '“People”'],
      ['n=5&k=2&skip=1', '“Skip”'],
      ['n=5&k=2&keep=7', '“Survivors”'],
      ['n=5&k=2&of_seat=9', '“Look up seats”'],
      ['n=5&k=2&of_seat=1,2.5', '“Look up seats”'],
      ['n=5&k=2&at_turn=7', '“Look up turns”'],
      ['n=5&k=2&start=1&first_out=2', '“Count from seat”'],
      ['n=5&k=2&names=a,b,c', '“People”'],
      ['n=5&deal=UU', '“Card deal”'],
      ['n=5&deal=UD&across', '“Card deal” and “Whoever is across”'],
      ['n=5&k=2&k_by_seat=1,2,3', '“Each seat’s own step”'],
      ['n=10^18&k=10^12', 'more work than the server allows'],
      [`${COUNTING}&target=9&skip_on_digit=33`, '“Skip on digits”'],
      [`${COUNTING}&target=9&reverse_on=0`, 'An empty field is off.'],
      [`${COUNTING}&target=10^30&clap_on=7`, 'Claps are counted one by one'],
      ['puzzle=counting&n=10^6&target=9&clap_on=7', 'Claps are counted for up to'],
      ['puzzle=line&n=10^7&k=2&passes=1', '5000000 would be left'],
      ['puzzle=clock&values=21a3', '“a” is not a digit.'],
      ['puzzle=clock&values=1111&start=9', '“Start on seat”'],
      ['puzzle=clock&n=5&unique', 'No clock of 5 seats has exactly one solution.'],
    ]) {
      await view.visit(`?${query}`);
      const message = (await view.texts('#error, .warning')).join(' ');
      assert.ok(message.includes(words), `${query}: ${message}`);
      assert.doesNotMatch(message, JARGON, query);
    }
  });

  it("put an error's offers on buttons, each of which leads to an answer, on every tab", async (t) => {
    const view = await site.open(t, '', PHONE);
    for (const [query, headlines] of [
      ['names=1,2,4,5&k=2&start=4', ['4 (seat 3) survives', '5 (seat 4) survives']],
      ['puzzle=line&n=5&k_cycle=3^1+1', ['Seats 1, 2 and 3 survive', 'Seat 5 survives']],
      [
        'puzzle=counting&names=1,2,4,5&target=2&start=4',
        ['5 (seat 4) says 2', '1 (seat 1) says 2'],
      ],
      ['puzzle=clock&values=821322233', ['Start on the 1 at 1:30', 'Start on the 1 at 2:30']],
    ]) {
      for (const [index, headline] of headlines.entries()) {
        await view.page.goto('about:blank');
        await view.visit(`${site.server.url}/?${query}`);
        const offers = await view.texts('#error button');
        assert.equal(offers.length, headlines.length, query);
        await view.press(offers[index]);
        assert.deepEqual([await view.count('#error'), await view.headline()], [0, headline], query);
        assert.ok(
          await view.root.evaluate((tab) => tab.matches(':focus-within')),
          'the focus stays',
        );
      }
    }
  });

  it('mark only the field that is wrong, whichever was edited last', async (t) => {
    const view = await site.open(t, '?puzzle=counting');
    const marked = () => view.texts('label:has([aria-invalid]):has(+ [role=alert]) > span');
    await view.fill('n', 'ten');
    await view.fill('skip_on', 'x');
    assert.deepEqual(await marked(), ['Players (n)']);
    assert.equal(await view.count('.headline:visible, .seat:visible, td:visible'), 0);
    await view.fill('n', '10');
    assert.deepEqual(await marked(), ['Skip on']);
    await view.fill('skip_on', '11');
    assert.equal(await view.count('[role=alert], [aria-invalid]'), 0);
  });

  it('find no fault with a clock that cannot be whole yet', async (t) => {
    const view = await site.open(t, '?puzzle=clock');
    for (const digit of '155133') {
      await view.key(digit);
      assert.equal(await view.count('.warning, .error, .evidence, .repair'), 0);
      assert.match(await view.headline(), /^\d seats? so far/);
    }
    await view.key('Enter');
    assert.equal(await view.count('.warning'), 1);
  });

  it('pass over a double tap', async (t) => {
    const view = await site.open(t, '?puzzle=clock&values=133213&view=play');
    await view.tap(0);
    await view.tap(0);
    assert.equal(await view.headline(), '5 to go');
    assert.equal(await view.text('.notice'), '');
  });

  it('answer every press of Hint', async (t) => {
    const view = await site.open(t, '');
    for (const [clock, hint] of [
      ['133213', 'Hint: pick the 1 at 12:00.'],
      ['133213&played=2', 'Hint: no pick wins from here. Undo a move.'],
      ['133213&played=1,2,5,4,6,3', 'Hint: nothing is left to pick.'],
      ['2222', 'Hint: no pick can help. Check the digits.'],
    ]) {
      await view.visit(`?puzzle=clock&values=${clock}`);
      await view.press('Hint');
      assert.equal(await view.text('.notice:visible'), hint);
    }
  });
});
