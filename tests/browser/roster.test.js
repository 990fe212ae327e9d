// A roster is right or one tap from right, and only its names leave the page.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { describe, it } from 'node:test';
import { promisify } from 'node:util';
import { namesOf, settled, useSite } from './browser.js';
import { copied, printed } from './toolbar.js';

const TABLE = 'Id;Name;Team\r\n1;Ada;Red\r\n2;Zoë;Blue\r\n3;Cy;Green\r\n';
const PRIVATE = /secret|Grade/;
const rowsOf = (length) =>
  Array.from({ length }, (_, row) => `secret${row},Pupil ${row + 1},secret@x.example,secret`);
const gradebook = (length) => ['ID,Name,Email,Grade', ...rowsOf(length)].join('\n');

/** Chooses a file, and waits until `outcome` is on show. */
async function load(view, content, outcome, mimeType = 'text/csv') {
  const file = { name: 'class.csv', mimeType, buffer: Buffer.from(content) };
  await view.root.locator('[type=file]').setInputFiles(file);
  await view.root.locator('.roster').getByText(outcome).first().waitFor();
  await settled(view.page);
}

const staying = (view) => view.texts('.people [aria-pressed=false] bdi');

async function openNames(site, t, address) {
  const view = await site.open(t, address);
  await view.unfold('Names');
  return view;
}

async function add(view, name) {
  await view.root.getByLabel('Add one person').fill(name);
  await view.key('Enter');
}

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
      assert.doesNotMatch(await view.root.innerText(), /secret/);
      assert.doesNotMatch(await view.field('names').inputValue(), PRIVATE);
      await view.goTo('Clock');
      assert.ok(seen.some((text) => text.includes('puzzle=clock') && text.includes('Pupil')));
      assert.doesNotMatch(seen.join('\n'), PRIVATE);
    });
  }

  it('posts names, also as curl, and has them only after the # of an address', async (t) => {
    const view = await site.open(t, '?k=2&names=Ada,Bo,Cy&start=Bo');
    const names = encodeURIComponent('["Ada","Bo","Cy"]').replaceAll('%2C', ',');
    assert.equal(view.query(), `?puzzle=josephus#k=2&names=${names}&start=Bo`);
    assert.match(await copied(view, 'Share'), /\?puzzle=josephus#/);
    const command = await copied(view, 'Copy as curl');
    assert.match(command, /^curl '[^?]*' -d /);
    const { stdout } = await promisify(execFile)('sh', ['-c', command]);
    assert.deepEqual(JSON.parse(stdout).answer.survivor_names, ['Ada']);

    await view.visit('?n=5&k=2');
    const seen = await watchAddresses(view);
    await view.fill('deal', 'Ada');
    await view.fill('deal', '');
    await view.fill('n', 'Ada, Bo');
    assert.doesNotMatch(seen.map((text) => text.split('#')[0]).join(), /Ada/);
  });

  it('hands on nothing of a table until its column is chosen', async (t) => {
    const view = await site.open(t, '?n=41&k=2');
    const seen = await watchAddresses(view);
    await load(view, 'Kid,Carer\nAda,secret\nBo,secretly\nCy,secrets', 'Under "Kid"');
    assert.equal(view.query(), '?puzzle=josephus&k=2');
    assert.doesNotMatch(await copied(view, 'Share'), PRIVATE);
    await view.press('Under "Kid"');
    assert.equal(await view.headline(), 'Cy (seat 3) survives');
    assert.doesNotMatch(seen.join('\n'), PRIVATE);
  });

  it('reads a text once, and then puts it away', async (t) => {
    const view = await openNames(site, t, '?n=41&k=2');
    let reads = 0;
    view.page.on('request', (request) => (reads += request.url().endsWith('/read/roster')));
    await view.paste('names', gradebook(3));
    assert.equal(await view.count('[name=names]:visible, .warning:visible, #error'), 0);
    await view.press('Pupil 2');
    await add(view, 'Mary Jane');
    await view.fill('k', '3');
    await view.reload();
    assert.deepEqual(await staying(view), ['Pupil 1', 'Pupil 3', 'Mary Jane']);
    assert.equal(reads, 1);
  });

  it('leaves typed names alone until the user moves on', async (t) => {
    const view = await openNames(site, t, '?n=41&k=2');
    await view.type('names', 'Ada, Bo, ');
    await view.type('names', 'Cy');
    assert.equal(await view.field('names').inputValue(), 'Ada, Bo, Cy');
    await view.press('Step back');
    assert.equal(await view.count('[name=names]:visible'), 0);
    assert.deepEqual(await staying(view), ['Ada', 'Bo', 'Cy']);
  });

  it('keeps a table off paper when there is no sheet to print', async (t) => {
    const view = await site.open(t, `?k=2&${namesOf(['Kid,Carer', 'Ada,Jo', 'Bo,Li'])}`);
    assert.equal(await view.count('[name=names]:visible'), 1);
    await view.page.emulateMedia({ media: 'print' });
    assert.equal(await view.count('[name=names]:visible, #error:visible'), 0);
  });

  it('opens a released link to a whole table, and leaves only its names in the address', async (t) => {
    const table = 'ID,Who,Grade\nsecret,"Doe, Jo",secret\nsecret,Name,secret\nsecret,Cy,secret';
    const view = await site.open(t, `?k=2&names_column=Who&${namesOf([table])}`);
    assert.doesNotMatch(view.page.url(), PRIVATE);
    await view.reload();
    assert.equal(await view.field('names').inputValue(), 'Doe, Jo\nName\nCy');
    assert.equal(await view.headline(), 'Cy (seat 3) survives');
  });

  it('asks about the doubtful, and Undo returns to the question', async (t) => {
    const view = await site.open(t, `?k=2&${namesOf(['Ada', 'Bo', 'Ada', 'Cy', 'Bo'])}`);
    assert.match(await view.error(), /may not be people.*"Ada".*"Bo"/);
    await view.press('Leave them out');
    assert.deepEqual(await staying(view), ['Ada', 'Bo', 'Cy']);
    await view.press('Undo');
    await view.press('Keep them');
    await view.root.locator('.people button').nth(2).click();
    await add(view, 'Di');
    await view.reload();
    assert.deepEqual(await view.texts('.drawing .name'), ['Ada', 'Bo', 'Cy', 'Bo', 'Di']);
  });

  it('brings back a pupil who was left out along with a row of points', async (t) => {
    const rows = [
      'Name,Email,Quiz',
      'Points,,10',
      'Al,,7',
      'Bo,b@x.org,8',
      'Cy,c@x.org,9',
      'Di,d@x.org,4',
    ];
    const view = await site.open(t, `?k=2&${namesOf(rows)}`);
    await view.press('Leave them out');
    await view.press('Al');
    assert.deepEqual(await staying(view), ['Al', 'Bo', 'Cy', 'Di']);
  });

  it('knows who is left out through a reload, a latecomer and an edit, but no link does', async (t) => {
    const view = await openNames(site, t, '?k=2&names=Ada,Bo,Cy,Di&without=bo');
    await view.press('Di');
    await view.goTo('Line');
    await view.reload();
    await view.goTo('Josephus');
    await view.unfold('Names');
    await add(view, 'Ed');
    await view.fill('names', 'Flo\nAda\nBo\nCy\nDi\nEd');
    assert.deepEqual(await view.texts('.drawing .name'), ['Flo', 'Ada', 'Cy', 'Ed']);
    for (const [way, text] of await handedOn(view))
      assert.doesNotMatch(text, /\b(Bo|Di)\b|22(Bo|Di)/, way);
    await view.press('Bo');
    assert.deepEqual(await staying(view), ['Flo', 'Ada', 'Bo', 'Cy', 'Ed']);
    await view.press('Clear');
    assert.equal(view.query(), '?puzzle=josephus&n=5&k=2');
    await view.press('Undo');
    assert.deepEqual(await view.texts('.people [aria-pressed=true]'), ['Di']);
  });

  it('keeps the start and the seats looked up on the same people', async (t) => {
    const view = await openNames(site, t, '?k=2&names=Ada,Bo,Cy,Di,Ed&start=4&seat=4&of_seat=1,3');
    await view.press('Ada');
    assert.match(await view.text('.rules'), /Di \(seat 3\) says 1/);
    assert.match(await view.text('.lookup'), /Di \(seat 3\)/);
    assert.equal(await view.field('of_seat').inputValue(), 'Cy');
    await view.press('Di');
    assert.doesNotMatch(view.query(), /Di|start|[#&]seat/);
  });

  it('tells a seat from a person whose name is a number', async (t) => {
    const view = await openNames(site, t, '?k=2&names=["4","1","2","3"]');
    await view.tap(2);
    assert.match(await view.text('.lookup'), /2 \(seat 3\) leaves/);
    await view.press('Start there');
    assert.equal(await view.headline(), '2 (seat 3) survives');
    await view.press('4');
    assert.match(await view.text('.rules'), /2 \(seat 2\) says 1/);
  });

  it('asks whether a number that is looked up is a name or a seat', async (t) => {
    const view = await site.open(t, '?k=2&names=1,2,4,5');
    await view.lookUp('4');
    await view.press('The person named 4');
    assert.match(await view.text('.lookup'), /4 \(seat 3\) leaves on turn 3/);
  });

  it('reads an echo that has "seat:4" for a seat', async (t) => {
    const view = await site.open(t, '');
    for (const [query, rule, headline] of [
      ['k=2&start=5&of_seat=5', '5 (seat 4) says 1', '5 (seat 4) survives'],
      ['k=2&first_out=5', '5 (seat 4) leaves first', '4 (seat 3) survives'],
      ['k=2&k_opposite=1&start=5', 'with 1 on 4 (seat 3)', '2 (seat 2) survives'],
      ['puzzle=counting&target=3&start=5', '5 (seat 4) counts 1', '2 (seat 2) says 3'],
    ]) {
      await view.visit(`?${query}&names=1,2,4,5`);
      assert.ok((await view.text('.rules')).includes(rule), await view.text('.rules'));
      assert.equal(await view.headline(), headline);
      await view.seek(0);
      await view.press('Step forward');
      assert.doesNotMatch(await view.root.locator('.results').innerHTML(), /seat:|NaN|undefined/);
    }
  });

  it('joins the columns that are ticked, and reads none before it is told to', async (t) => {
    const view = await site.open(t, '?n=41&k=2');
    await load(view, `\ufeff${TABLE}`, '3 people.');
    const seen = await watchAddresses(view);
    await view.unfold(/^Column: Name$/);
    for (const column of ['Name', 'Team', 'Name']) {
      await view.root.getByRole('checkbox', { name: column }).click();
    }
    assert.deepEqual(seen, []);
    await view.press('Use Team + Name');
    assert.deepEqual(await staying(view), ['Red Ada', 'Blue Zoë', 'Green Cy']);
    await view.press('Undo');
    assert.equal(await view.text('.columns summary'), 'Column: Name');
    await view.fill('names', 'Ed\nFlo');
    assert.equal(await view.count('.columns:visible'), 0);
  });

  it('does not seat a header of unknown words when the columns change', async (t) => {
    const view = await site.open(t, `?k=2&${namesOf(['Kid,Clan', 'Ada,Byron', 'Bo,Diddley'])}`);
    await view.press('Under "Kid"');
    await view.unfold('Column: Kid');
    await view.root.getByRole('checkbox', { name: 'Clan' }).click();
    await view.press('Use Kid + Clan');
    assert.deepEqual(await staying(view), ['Ada Byron', 'Bo Diddley']);
    await view.unfold('Column: Kid + Clan');
    await view.root.getByRole('checkbox', { name: 'Kid' }).click();
    await view.press('Use Clan');
    assert.deepEqual(await staying(view), ['Byron', 'Diddley']);
  });

  it('reads UTF-16 either way round, and says what a file that is not text is', async (t) => {
    const view = await site.open(t, '?k=2&names=Ed,Flo');
    await load(view, 'PK\x03\x04\0\0', 'is a workbook');
    await load(view, '<svg>\n</svg>', 'cannot be read as text', 'image/svg+xml');
    await load(view, Buffer.from('Ada\nBo', 'utf16le').swap16(), 'is not UTF-8');
    await view.root.getByLabel('encoding').selectOption('windows-1252');
    assert.match(await view.text('.file-note'), /is not Western/);
    assert.deepEqual(await staying(view), ['Ed', 'Flo']);
    await view.root.getByLabel('encoding').selectOption('utf-16be');
    await settled(view.page);
    assert.deepEqual(await staying(view), ['Ada', 'Bo']);
    await load(view, Buffer.from(`\ufeff${TABLE}`, 'utf16le').swap16(), '3 people');
    await load(view, Buffer.from('\ufeffZoë\nLi', 'utf16le'), '2 people');
    assert.deepEqual(await staying(view), ['Zoë', 'Li']);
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
    assert.match(view.query(), /^\?puzzle=counting&n=10&target=2\b/);
  });
});
