// A roster is right or one tap from right, and only its names leave the page.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { namesOf, settled, useSite } from './browser.js';
import { copied, printed } from './toolbar.js';

const TABLE = 'Id;Name;Team\r\n1;Ada;Red\r\n2;Zoë;Blue\r\n3;Cy;Green\r\n';
const PRIVATE = /secret|Grade/;
const rowsOf = (length) =>
  Array.from({ length }, (_, row) => `secret${row},Pupil ${row + 1},secret@x.example,secret`);
const gradebook = (length) => ['ID,Name,Email,Grade', ...rowsOf(length)].join('\n');

/** Chooses a file, and waits until `outcome` is on show. */
async function load(view, content, outcome) {
  const file = { name: 'class.csv', mimeType: 'text/csv', buffer: Buffer.from(content) };
  await view.root.locator('[type=file]').setInputFiles(file);
  await view.root.locator('.roster').getByText(outcome).waitFor();
  await settled(view.page);
}

const staying = (view) => view.texts('.people [aria-pressed=false] bdi');

/** Notes every URL that is asked for, and every entry of the history with its state. */
async function watchAddresses({ page }) {
  const seen = [];
  page.on('request', (request) => seen.push(request.url()));
  await page.exposeFunction('note', (text) => seen.push(text));
  await page.evaluate(() =>
    navigation.addEventListener('currententrychange', () =>
      globalThis.note(JSON.stringify([location.href, history.state])),
    ),
  );
  return seen;
}

/** Everything that the page hands on, by the way that it goes. */
async function handedOn(view) {
  const ways = {
    address: view.page.url(),
    link: await copied(view, 'Share'),
    command: await copied(view, 'Copy as curl'),
    csv: await view.save('Download CSV'),
    picture: await view.save('Save the picture'),
    paper: await (await printed(view))[0].locator('..').textContent(),
  };
  await view.page.emulateMedia({ media: 'screen' });
  return Object.entries(ways);
}

describe('a roster on the page', () => {
  const site = useSite();

  for (const [query, rows] of [
    ['n=41&k=3&seat=2', 5],
    ['puzzle=line&n=9&k=2', 65],
    ['puzzle=counting&n=9&target=20', 5],
  ]) {
    it(`hands on its names and nothing else, from ${query}`, async (t) => {
      const view = await site.open(t, `?${query}`);
      const seen = await watchAddresses(view);
      await load(view, gradebook(rows), `${rows} people.`);
      await view.press('Step back');
      for (const [way, text] of await handedOn(view)) {
        assert.match(text, /Pupil[ +]2/, way);
        assert.doesNotMatch(text, PRIVATE, way);
      }
      await view.goTo('Clock');
      assert.ok(seen.some((text) => text.includes('-tab') && text.includes('Pupil')));
      assert.doesNotMatch(seen.join('\n'), PRIVATE);
    });
  }

  it('hands on no row of a table until its column is known', async (t) => {
    const view = await site.open(t, '?n=41&k=2');
    const seen = await watchAddresses(view);
    await load(view, rowsOf(3).join('\n'), '3 people.');
    assert.equal(await view.headline(), 'Seat 3 survives');
    for (const [way, text] of await handedOn(view)) assert.doesNotMatch(text, PRIVATE, way);
    await view.press('Column 2: Pupil 1');
    assert.equal(await view.headline(), 'Pupil 3 (seat 3) survives');
    assert.doesNotMatch(seen.join('\n'), PRIVATE);

    await view.fill('names', 'Byron,Ada\nGauss,Carl');
    await view.press('These are the names');
    await view.reload();
    assert.equal(await view.headline(), 'Byron,Ada (seat 1) survives');
  });

  it('hands on no entry that holds more than a name, however it was read', async (t) => {
    const view = await site.open(t, '?n=41&k=2');
    const seen = await watchAddresses(view);
    await view.unfold('Names');
    for (const text of [
      'Ada | secret\nBo | secret',
      'Ada    secret\nBo    secret',
      'Ada, secret@x.example\nBo, secret@y.example',
      'Ada <secret@x.example>; Bo <secret@y.example>',
      '70071, Ada\n70072, Bo',
      '70071,Ada,',
      '[["Ada","secret"],["Bo","secret"]]',
      'Student,Kid\n70071,Ada\n70072,Bo',
      'Name,Note\nAda,x\n"Bo,secret\nCy",x',
      'ID,Name,Email\n1,Ada,a@x.example\nBo,secret@x.example\n3,Cy,c@x.example',
    ]) {
      await view.fill('names', text);
      assert.match(view.query(), /^\?puzzle=josephus&n=\d&k=2$/, text);
    }
    await view.root.locator('.people button').nth(1).click();
    await settled(view.page);
    assert.equal(await view.headline(), 'Ada (seat 1) survives');
    assert.doesNotMatch(seen.join('\n'), /secret|7007/);

    await view.fill('names', 'a@x.example, b@x.example');
    assert.equal(await view.headline(), 'a@x.example (seat 1) survives');
  });

  it('keeps a table off paper when there is no sheet to print', async (t) => {
    const view = await site.open(t, `?${namesOf([gradebook(3)])}`);
    assert.equal(await view.error(), 'Fill in “Step”.');
    await view.page.emulateMedia({ media: 'print' });
    assert.equal(await view.count('[name=names]:visible, .doubts:visible'), 0);
  });

  it('opens a released link to a whole table, and leaves only its names in the address', async (t) => {
    const table = 'ID,Who,Grade\nsecret,"Doe, Jo",secret\nsecret,Name,secret\nsecret,Cy,secret';
    const view = await site.open(t, `?k=2&names_column=Who&${namesOf([table])}`);
    assert.doesNotMatch(view.page.url(), PRIVATE);
    await view.reload();
    assert.equal(await view.field('names').inputValue(), 'Doe, Jo\nName\nCy');
    assert.equal(await view.headline(), 'Cy (seat 3) survives');
  });

  it('marks the doubtful, leaves them out in one tap, and takes that back', async (t) => {
    const view = await site.open(t, `?k=2&${namesOf(['Ada', 'Bo', 'Ada', 'Cy', 'Bo'])}`);
    assert.deepEqual(await view.texts('.people button:has(em) small'), ['3 ', '5 ']);
    assert.equal(await view.count('.warning:visible'), 1);
    await view.root.locator('.doubts button').click();
    await settled(view.page);
    assert.deepEqual(await staying(view), ['Ada', 'Bo', 'Cy']);
    assert.equal(await view.headline(), 'Cy (seat 3) survives');
    assert.equal(await view.count('.warning:visible, .people em'), 0);
    await view.press('Undo');
    assert.equal(await view.count('.seat'), 5);
    assert.equal(await view.count('.undo-roster:visible'), 0);
  });

  it('leaves out an absent pupil, also after a reload, and shares only those who stay', async (t) => {
    const view = await site.open(t, '?k=2&names=Ada,Bo,Cy,Di&without=bo');
    await view.press('4 Di');
    await view.reload();
    await view.unfold('More options');
    await view.choose('base', '0');
    assert.deepEqual(await staying(view), ['Ada', 'Cy']);
    assert.doesNotMatch(await copied(view, 'Share'), /Bo|Di|without/);
    await view.press('1 Bo');
    assert.deepEqual(await view.texts('.drawing .name'), ['Ada', 'Bo', 'Cy']);
    await view.fill('without', 'Zed');
    assert.match(await view.error(), /“Left out”.*Zed/);
    await view.fill('names', 'Ed,Flo');
    assert.equal(view.query(), '?puzzle=josephus#k=2&names=Ed,Flo&base=0');
  });

  it('keeps a chosen column for as long as its table', async (t) => {
    const view = await site.open(t, '?n=41&k=2');
    await load(view, `\ufeff${TABLE}`, '3 people.');
    await view.choose('names_column', 'Team');
    await view.goTo('Line');
    await view.goTo('Josephus');
    await view.fill('names', TABLE.replace('Green', 'Gold'));
    assert.equal(await view.headline(), 'Gold (seat 3) survives');
    await view.fill('names', 'Ed\nFlo');
    assert.equal(await view.headline(), 'Ed (seat 1) survives');
    assert.equal(await view.count('.column:visible'), 0);

    await view.fill('names', 'Name,Kid\n,Gus\n,Hal');
    assert.match(await view.error(), /no name/);
    await view.choose('names_column', '2');
    assert.deepEqual(await staying(view), ['Gus', 'Hal']);
  });

  it('asks for the encoding of a file that is not UTF-8, and passes over an empty one', async (t) => {
    const view = await site.open(t, '?k=2&names=Ed,Flo');
    await load(view, Buffer.from(TABLE, 'latin1'), 'is not UTF-8');
    assert.deepEqual(await staying(view), ['Ed', 'Flo']);
    for (const [encoding, name] of [
      ['windows-1251', 'Zoл'],
      ['windows-1252', 'Zoë'],
    ]) {
      await view.root.getByLabel('encoding').selectOption(encoding);
      await settled(view.page);
      assert.deepEqual(await staying(view), ['Ada', name, 'Cy']);
    }
    await load(view, '\n', 'is empty');
    assert.deepEqual(await staying(view), ['Ada', 'Zoë', 'Cy']);
    assert.equal(await view.count('.encoding:visible'), 0);
  });

  it('answers for a table too long for any address', async (t) => {
    const view = await site.open(t, '?n=41&k=2');
    const rows = Array.from({ length: 10_000 }, (_, row) => `Pupil ${row + 1},${'x'.repeat(220)}`);
    await load(view, ['Name,Remarks', ...rows].join('\n'), '10000 people.');
    assert.equal(await view.headline(), 'Pupil 3617 (seat 3617) survives');
  });

  it('takes a file that is dropped anywhere, which Undo takes back', async (t) => {
    const view = await site.open(t, '?puzzle=counting&n=10&target=2');
    const dataTransfer = await view.page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(['Ada\nBo\n'], 'class.csv'));
      return transfer;
    });
    await view.page.locator('header').dispatchEvent('drop', { dataTransfer });
    await view.root.getByText('Bo (seat 2) says 2').waitFor();
    await view.press('Undo');
    assert.equal(view.query(), '?puzzle=counting&n=10&target=2');
  });
});
