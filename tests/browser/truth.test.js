// The page says and draws only what is so.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useSite } from './browser.js';

describe('what the page says', () => {
  const site = useSite();
  const arrowLength = (view) => view.root.locator('.shaft').evaluate((s) => s.getTotalLength());

  it('draws no survivors, of this circle or the last, while the trace is cut', async (t) => {
    const view = await site.open(t, '?n=30&k=3');
    await view.page.route(/trace=/, (route) => route.abort());
    await view.fill('n', '41');
    assert.equal(await view.headline(), 'Seat 31 survives');
    assert.equal(await view.count('.seat:visible, .player:visible, td:visible'), 0);
  });

  it('never says that a survivor leaves', async (t) => {
    const view = await site.open(t, '?n=41&k=3&keep=2&of_seat=3,16,31');
    assert.match(
      await view.text('.facts'),
      /Leaving: seat 3 on turn 1\.Surviving: seat 16, seat 31\./,
    );
    await view.visit('?n=41&k=3&at_turn=41');
    assert.match(await view.text('.facts'), /^Never played, as the game is over: turn 41\.$/);
  });

  it('offers no rescue when everyone leaves', async (t) => {
    const view = await site.open(t, '?n=41&k=3&keep=0');
    await view.tap(30);
    assert.equal(await view.text('.lookup [role=status]'), 'Seat 31 leaves on turn 41.');
  });

  it('offers the smallest step that gives a seat any of the places', async (t) => {
    const survivors = async (k) => {
      const reply = await fetch(`${site.server.url}/solve/josephus?n=41&keep=10&k=${k}`);
      return (await reply.json()).answer.survivors;
    };
    let smallest = 1;
    while (!(await survivors(smallest)).includes(6)) smallest++;
    const view = await site.open(t, '?n=41&k=3&keep=10');
    await view.tap(5);
    assert.match(await view.text('.lookup'), new RegExp(`A step of ${smallest} would save it`));
  });

  it('reads the seat box as one seat', async (t) => {
    const view = await site.open(t, '?n=2000&k=2');
    await view.lookUp('1,234');
    assert.match(await view.text('.lookup'), /Seat 1234 leaves on turn 617\./);
    await view.lookUp('1,2');
    assert.match(await view.text('.lookup [role=status]'), /^“Seat”/);
  });

  it('saves a trace that Excel can read, and the turns on show of a long one', async (t) => {
    const view = await site.open(t, '?n=5&k=2');
    const whole = await fetch(`${site.server.url}/solve/josephus?n=5&k=2&format=csv`);
    assert.equal(await view.save('Download CSV'), `\ufeff${await whole.text()}`);
    await view.page.getByText('The survivor is not in it').waitFor();
    await view.visit('?n=5&k=2&keep=0');
    assert.equal((await view.save('Download CSV')).trim().split('\n').length, 6);
    await view.page.getByText('Saved the whole trace.', { exact: true }).waitFor();

    await view.visit('?puzzle=counting&n=10&target=10^30');
    const lines = (await view.save('Download CSV')).trim().split('\n');
    assert.equal(lines.length, 1001);
    assert.ok(lines.at(-1).startsWith(`${10n ** 30n},`));

    await view.visit('?puzzle=clock&values=2222');
    await view.page.getByRole('button', { name: 'Download CSV' }).click();
    await view.page.getByText('There are no turns to save.').waitFor();
  });

  it("calls a clock's seats by the places that its face shows", async (t) => {
    const view = await site.open(t, '?puzzle=clock&values=21322233&played=1,7,2,3,6,8,5');
    assert.match(await view.text('.facts'), /cleared: the 3 at 3:00 and the 3 at 9:00\./);
    assert.equal(
      (await view.texts('.sublabel')).join(' '),
      '12:00 1:30 3:00 4:30 6:00 7:30 9:00 10:30',
    );
    for (const rest of ['&played=1,2', '&solutions=2', '9', '&played=1,7&hint']) {
      await view.visit(`?puzzle=clock&values=21322233${rest}`);
      assert.doesNotMatch(await view.root.innerText(), /seats? \d/i);
    }
    await view.visit('?puzzle=clock&n=30&seed=1');
    const [place] = /#\d+$/.exec(await view.headline());
    assert.ok((await view.texts('.note')).includes(place));
  });

  it('plays the last turn, and counts one as one', async (t) => {
    const view = await site.open(t, '?n=5&k=2&offset=3');
    await view.root.getByLabel('Speed').selectOption('3'); // Too fast to count aloud.
    await view.press('Step forward');
    assert.equal(await view.text('.caption'), 'Turn 4: seat 5 leavesSeat 3survives');
    assert.equal(await view.count('.arrow'), 1);
    await view.visit('?n=5&k=2&keep=0&turn=4');
    assert.match(await view.text('.caption'), /1 remains$/);
  });

  it('draws a count of whole laps as a lap, and a count of one as none', async (t) => {
    const view = await site.open(t, '?n=5&k=6&turn=1');
    assert.ok((await arrowLength(view)) > 500);
    await view.visit('?n=5&k=1&turn=1');
    assert.equal(await view.count('.arrow'), 0);
  });

  it('draws a skip at the start of a page, and between two players', async (t) => {
    const view = await site.open(t, '?puzzle=counting&n=10&target=1000&offset=77&turn=78');
    assert.equal(await view.text('.skipped .label'), '4');
    await view.visit('?puzzle=counting&n=2&target=20&turn=12');
    assert.equal(await view.count('.skipped'), 1);
    assert.ok((await arrowLength(view)) > 500);
  });
});
