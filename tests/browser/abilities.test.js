// The page can ask whatever the API can answer.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useSite } from './browser.js';

describe('the page, for each thing that the API can do', () => {
  const site = useSite();
  const answerTo = async (query) => (await fetch(`${site.server.url}/solve/${query}`)).json();

  it('looks a seat up by name, and says where the count should begin', async (t) => {
    const view = await site.open(t, '?k=2&names=Ada%0ADoe, Jo%0ACy%0ADi%0AEd');
    await view.lookUp('doe, jo');
    assert.match(await view.text('.lookup'), /Doe, Jo \(seat 2\) leaves on turn 1\./);
    await view.press('Start there');
    assert.equal(await view.headline(), 'Doe, Jo (seat 2) survives');
    await view.lookUp('Flo');
    assert.match(await view.text('.lookup .error'), /^“Seat”: .*"Flo"/);
  });

  it('plays each further rule, in place of those that it cannot go with', async (t) => {
    const view = await site.open(t, '?n=7&k=2&reverse_every=2');
    for (const [act, name, value, query] of [
      [view.fill, 'k_opposite', '3', 'n=7&k=2&k_opposite=3'],
      [view.fill, 'k_by_seat', '3,1,-7,2,4', 'k=2&k_by_seat=3,1,-7,2,4'],
      [view.fill, 'n', '5', 'n=5&k=2&k_by_seat=3,1,-7,2,4'],
      [view.choose, 'k_sequence', 'primes', 'n=5&k_sequence=primes&reverse_every=2'],
      [view.fill, 'deal', 'UUD', 'n=5&deal=UUD'],
      [view.choose, 'across', 'true', 'n=5&across=true'],
    ]) {
      await act(name, value);
      assert.equal(view.query(), `?puzzle=josephus&${query}`);
      const { order } = await answerTo(`josephus?${query}&order`);
      assert.deepEqual(await view.texts('td > strong'), order.map(String), query);
    }
    await view.tap(0);
    await view.press('Try it');
    assert.equal(await view.headline(), 'Seat 1 survives');
  });

  it('opens a default beside a rule that excludes it, and sets that rule aside on typing', async (t) => {
    const view = await site.open(t, '?n=5&deal=UD&reverse_every=0');
    assert.equal(await view.headline(), 'Seat 3 survives');
    await view.fill('first_out', '2');
    assert.equal(await view.count('[name=deal][data-aside]'), 1);
    assert.doesNotMatch(view.query(), /deal/);
  });

  it('plays a line', async (t) => {
    const view = await site.open(t, '');
    await view.goTo('Line');
    await view.goTo('back and forth');
    assert.equal(await view.headline(), 'Seat 6 survives');
    await view.seek(6);
    assert.deepEqual(await view.texts('.gone .label'), ['1', '3', '5', '7', '8', '9']);
    assert.deepEqual(await view.texts('[aria-current] td'), ['6', '8', '2', 'back', '3']);
    await view.fill('n', '10^9');
    assert.equal(await view.headline(), 'Seat 534765398 survives');
  });

  it('shows claps', async (t) => {
    const view = await site.open(t, '?puzzle=counting&n=3&clap_on=7&target=14');
    assert.equal(await view.headline(), 'Seat 2 claps for 14');
    assert.deepEqual(await view.texts('.claps-table td'), ['1', '1', '0']);
    assert.equal(await view.count('td > .claps'), 2);
    await view.fill('spoken', '13');
    assert.equal(await view.headline(), 'Seat 3 says 15');
  });

  it('offers the values that fit a ? in a clock', async (t) => {
    const { answer } = await answerTo('clock?values=13?213');
    const view = await site.open(t, '?puzzle=clock&values=13?213');
    assert.deepEqual(await view.texts('.facts button'), answer.fills.map(String));
    assert.equal((await view.texts('.label'))[2], '?');
    await view.press('3');
    assert.equal(await view.field('values').inputValue(), '133213');

    await view.visit('?puzzle=clock&values=3333?3');
    assert.equal(await view.headline(), 'This clock has no solution');
    assert.equal((await view.texts('.label'))[4], '?');
  });
});
