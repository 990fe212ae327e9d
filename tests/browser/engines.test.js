// The page's main paths in the engines of Safari and Firefox. The other tests use Chromium.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { startRondo } from '../support/server.js';
import { ENGINES, startBrowser } from './engines/drivers.js';
import { createUser, KEYS } from './engines/user.js';

// scripts/test names the engines that it could install.
for (const engine of process.env.BROWSER_ENGINES?.split(' ') ?? Object.keys(ENGINES)) {
  describe(`the page in ${engine}`, () => {
    let server, browser, user;
    const open = (query) => user.open(`${server.url}/${query}`);
    const headline = () => user.text('.puzzle:not([hidden]) .headline');

    before(async () => {
      server = await startRondo({ args: ['--log', 'off'] });
      browser = await startBrowser(engine);
      await browser.send('SetWindowRect', { width: 1200, height: 900 });
      user = createUser(browser.send);
    });
    after(async () => {
      await browser?.stop();
      await server?.stop();
    });

    it('answers as one types, marks a wrong field, and goes back', async () => {
      await open('');
      assert.equal(await headline(), 'Seat 31 survives');
      await user.fill('#josephus [name=n]', '30');
      assert.equal(await headline(), 'Seat 29 survives');
      assert.equal(await user.query(), '?puzzle=josephus&n=30&k=3');
      await user.fill('#josephus [name=k]', 'x');
      assert.match(await user.text('label:has([name=k][aria-invalid]) + #error'), /Step/);
      await user.back();
      assert.equal(await headline(), 'Seat 29 survives');
    });

    it('takes names, looks a seat up, and plays to the end', async () => {
      await open('?n=4&k=2');
      await user.click('#josephus details:has([name=names]) > summary');
      await user.fill('#josephus [name=names]', 'Ada, Bo, Cy');
      assert.equal(await headline(), 'Cy (seat 3) survives');
      await user.click('#josephus .seat .disc', 1);
      assert.match(await user.text('.lookup [role=status]'), /^Bo \(seat 2\) leaves on turn 1/);
      await user.click('#josephus .back');
      assert.deepEqual(await user.texts('#josephus .winner'), []);
      await user.click('#josephus .play');
      await user.until(() => document.querySelector('#josephus .winner') !== null);
      assert.deepEqual(await user.texts('#josephus .winner .label'), ['3']);
    });

    it('presents a draw, which Space pauses and plays', async () => {
      await open('?k=2&names=Ada,Bo,Cy,Di');
      await user.click('#josephus .present');
      await user.click('#josephus .afresh');
      const address = await user.run(() => location.hash.replace(/&view=.*/, ''));
      await user.type('  ');
      await user.until(() => document.querySelector('.concealed') === null);
      assert.ok((await headline()).startsWith(await user.text('#josephus .winners bdi')));
      assert.ok((await user.run(() => location.hash)).startsWith(address));
      await user.click('#josephus .present');
      assert.deepEqual(await user.texts('.presenting'), []);
    });

    it('steps through a line and a count', async () => {
      await open('?puzzle=line&n=9&k=2&first_leaves=true&alternate=true');
      assert.equal(await headline(), 'Seat 6 survives');
      await user.click('#line .back');
      assert.equal((await user.texts('#line .seat.gone')).length, 7);
      await user.click('#counting-tab');
      await user.fill('#counting [name=n]', '10');
      await user.fill('#counting [name=target]', '100');
      assert.equal(await headline(), 'Seat 1 says 100');
      await user.click('#counting .back');
      assert.match(await user.text('#counting .caption'), /99/);
    });

    it('deals a clock, solves a typed one, and is played to the end', async () => {
      await open('?puzzle=clock');
      await user.click('.deal');
      assert.equal(await headline(), 'Pick any seat to start');
      await user.fill('[name=values]', `13?213${KEYS.Enter}`);
      assert.match(await headline(), /^Start on/);
      for (const index of [0, 1, 4, 3, 5, 2]) await user.click('#clock .seat .disc', index);
      assert.equal(await headline(), 'Cleared!');
      await user.click('#clock .undo');
      assert.match(await headline(), /^Next, the \? at 4:00, safe if/);
    });

    it('lays out a sheet to print', async () => {
      await open('?n=7&k=3');
      await user.run(() => dispatchEvent(new Event('beforeprint')));
      assert.equal((await user.texts('#sheet section:first-child .seat')).length, 7);
      assert.match(await user.text('#sheet .key'), /Seat 4 survives/);
    });

    it('keeps up with an arrow key that is held on the plot', async () => {
      await open('?n=5&k=3');
      await user.click('.why summary');
      await user.until(() => document.querySelector('.plot .current') !== null);
      await user.run(() => document.querySelector('.plot').focus());
      await user.hold('ArrowRight', 4000);
      await user.type(KEYS.ArrowLeft);
      const n = await user.run(() => document.querySelector('#josephus [name=n]').value);
      const reply = await fetch(`${server.url}/solve/josephus?n=${n}&k=3&format=plain`);
      assert.ok(n > 10, `n is only ${n}`);
      assert.equal(await headline(), `Seat ${parseInt(await reply.text())} survives`);
      assert.equal(await user.query(), `?puzzle=josephus&n=${n}&k=3`);
    });
  });
}
