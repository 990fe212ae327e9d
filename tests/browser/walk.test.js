// A seeded random walk over whatever controls each tab has. After each step, the page must show
// what a fresh load of its address shows, agree with the API, and have thrown nothing. It must
// also pass the guards of walk/guards.js.
// WALK_SEEDS=3,4 and WALK_STEPS=200 walk elsewhere and further. WALK_LOG=1 lists the steps.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { useSite } from './browser.js';
import { undoLosses, watchRequests } from './walk/guards.js';
import { judge, judgeRefusedRoster } from './walk/judge.js';
import { rightTexts, STRAY_KEYS, WRONG_TEXTS } from './walk/texts.js';

const SEEDS = (process.env.WALK_SEEDS ?? '1').split(',').map(Number);
const STEPS = Number(process.env.WALK_STEPS ?? 35);
const STARTS = {
  'on the Josephus tab': 'josephus&n=12&k=3',
  'with a class': 'josephus#k=3&start=4&names=Ada,Bo,Cy,Di,Ed,Flo&without=Bo',
  'in a draw': 'josephus#k=2&seed=7&names=Ada,Bo,Cy,Di,Ed,Flo',
  'on the Line tab': 'line&n=9&k=2',
  'on the Counting tab': 'counting&n=5&target=30',
  'on the Clock tab': 'clock&values=2132?233&view=play&played=1,3',
};
/** How often each kind of action is taken, where the page has a control for it. */
const WEIGHTS = {
  field: 6,
  button: 6,
  seat: 4,
  menu: 2,
  slider: 2,
  link: 1,
  file: 1,
  back: 2,
  away: 1,
  share: 1,
};
/** These leave what is held on purpose, and the browser's own buttons return to it. */
const RETRACING = /^(back|share|tap Undo)$/;
const STEPS_REPORTED = 3;
/** Painting takes most of the time, and nobody looks. */
const OPTIONS = { viewport: { width: 1000, height: 100 }, reducedMotion: 'reduce' };

function createDice(seed) {
  let state = seed;
  const share = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  return { share, chance: (p) => share() < p, pick: (items) => items[~~(share() * items.length)] };
}

/** Opens a page with the visitor in it. `visitor.name(...)` calls that function in the page. */
async function newVisitor(site, t) {
  const page = await site.newPage(t, OPTIONS);
  await page.addInitScript({ path: fileURLToPath(new URL('walk/visitor.js', import.meta.url)) });
  const call = (name, args) => page.evaluate(([n, a]) => window.visitor[n](...a), [name, args]);
  return {
    page,
    checkRequests: watchRequests(page),
    visitor: new Proxy(
      {},
      {
        get:
          (_, name) =>
          (...args) =>
            call(name, args),
      },
    ),
  };
}

/** What to put in a control. Most texts are right, so that the walk gets beyond the errors. */
function choiceFor({ kind, name, marked }, dice) {
  if (kind === 'file') return { text: dice.pick(rightTexts('names')) };
  if (kind !== 'field') return { share: dice.share() };
  if (!marked && dice.chance(0.1)) return { how: 'add', text: dice.pick(STRAY_KEYS) };
  const texts = dice.chance(0.2) ? WRONG_TEXTS : rightTexts(name);
  return { how: dice.pick(['type', 'paste']), text: dice.pick(texts) };
}

/** Takes one action, and says what it was. */
async function act(walker, dice) {
  const { page, visitor } = walker;
  const controls = await visitor.controls();
  const marked = controls.find((control) => control.marked && control.kind === 'field');
  if (marked && dice.chance(0.6)) {
    const erase = !marked.main && { how: 'type', text: '' };
    return visitor.use(marked, erase || choiceFor(marked, dice));
  }

  const elsewhere = {
    back: () => page.goBack(),
    async share() {
      const link = await visitor.share();
      if (link) await page.goto(link);
    },
    away: () =>
      page.evaluate(() => {
        const own = document.querySelector('nav [aria-current]');
        (own.nextElementSibling ?? own.previousElementSibling).click();
        own.click();
      }),
  };
  const previousAddress = () => navigation.entries()[navigation.currentEntry.index - 1]?.url;
  const tabOf = (address) => address && new URL(address).searchParams.get('puzzle');
  if (tabOf(await page.evaluate(previousAddress)) !== tabOf(page.url())) delete elsewhere.back;

  const kinds = Object.entries(WEIGHTS)
    .filter(([kind]) => kind in elsewhere || controls.some((control) => control.kind === kind))
    .flatMap(([kind, weight]) => Array(weight).fill(kind));
  // Taps come in runs, or no game would get far.
  const tapsOn = walker.kind === 'seat' && kinds.includes('seat') && dice.chance(0.6);
  const kind = (walker.kind = tapsOn ? 'seat' : dice.pick(kinds));
  if (kind in elsewhere) return elsewhere[kind]().then(() => kind);

  let some = controls.filter((control) => control.kind === kind);
  if (some.some((control) => control.main) && dice.chance(0.4))
    some = some.filter((control) => control.main);
  const group = dice.pick([...new Set(some.map((control) => control.group))]);
  const control = dice.pick(some.filter((control) => control.group === group));
  return visitor.use(control, choiceFor(control, dice));
}

/** One action, or a few in a hurry: before the last is answered, or while it plays. */
async function step(walker, dice) {
  const actions = [await act(walker, dice)];
  while (dice.chance(0.35)) {
    const pause = dice.pick([10, 60, 150, 1000]);
    await walker.visitor.pass(pause);
    actions.push(`wait ${pause} ms`, await act(walker, dice));
  }
  await walker.visitor.rest();
  return actions;
}

async function compareWithFreshLoad(walker, fresh, address, leftOut) {
  // An address that differs only after its # would not load the page afresh.
  await fresh.page.goto('about:blank');
  await fresh.page.goto(address);
  await fresh.visitor.pass(1);
  await fresh.visitor.setFolds(await walker.visitor.folds());
  await fresh.visitor.rest();
  const [walked, loaded] = await Promise.all(
    [walker, fresh].map(({ visitor }) => visitor.everything(leftOut)),
  );
  const only = (lines, others) => lines.filter((line) => !others.includes(line)).slice(0, 5);
  const differences = { walked: only(walked, loaded), loaded: only(loaded, walked) };
  const same = walked.join('\n') === loaded.join('\n');
  assert.ok(same, `unlike a fresh load: ${JSON.stringify(differences, null, 1)}`);
}

/** The address has only those who stay, and nobody while a roster is refused. */
async function check(walker, fresh, address) {
  const { origin, search, hash } = new URL(address);
  const linked = Object.fromEntries(new URLSearchParams(`${search}&${hash.slice(1)}`));
  const claims = await walker.visitor.claims();
  assert.deepEqual(
    JSON.parse(linked.names ?? '[]'),
    claims.players,
    'the address has other people',
  );
  if (claims.fields.names?.trim() && !linked.names) return judgeRefusedRoster(claims, origin);
  await judge(claims, origin, linked);
  await compareWithFreshLoad(walker, fresh, address, await walker.visitor.unlinked());
}

describe('a random walk', () => {
  const site = useSite();

  for (const seed of SEEDS) {
    for (const [place, start] of Object.entries(STARTS)) {
      it(`finds nothing untrue ${place}, from seed ${seed}`, async (t) => {
        const dice = createDice(seed * 7919 + start.length);
        const [walker, fresh] = [await newVisitor(site, t), await newVisitor(site, t)];
        await walker.page.goto(`${site.server.url}/?puzzle=${start}`);
        await walker.visitor.setFolds(Array(9).fill(true));
        await walker.visitor.rest();

        const [steps, faults] = [[`open ${start}`], new Map()];
        while (steps.length <= STEPS) {
          const held = await walker.visitor.holdings();
          const taken = await step(walker, dice);
          const address = await walker.page.evaluate(() => location.href);
          steps.push(
            `${steps.length}. ${taken.join('; ')}\n      ${address.replace(/^[^?]*/, '')}`,
          );
          try {
            await check(walker, fresh, address);
            await Promise.all([walker, fresh].map((one) => one.checkRequests()));
            if (taken.some((action) => RETRACING.test(action))) continue;
            const presses = await undoLosses(walker, held, taken.length);
            // The walk would not get far if every loss stayed undone.
            if (presses > 0 && dice.chance(0.7)) await walker.visitor.goBack(presses);
          } catch (error) {
            const report = [...steps.slice(-STEPS_REPORTED), error.message].join('\n');
            if (!faults.has(error.message)) faults.set(error.message, report);
            await walker.page.reload();
            await walker.visitor.rest();
          }
        }
        if (process.env.WALK_LOG) console.log(steps.join('\n'));
        assert.ok(faults.size === 0, [...faults.values()].join('\n\n'));
      });
    }
  }
});
