// The page as a user meets it, with real clicks and keys, through WebDriver's commands.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { isSettled, PATIENCE_MS } from '../browser.js';

export const KEYS = { Enter: '\uE007', ArrowLeft: '\uE012' };

function watchForErrors() {
  document.thrown = [];
  addEventListener('error', (event) => document.thrown.push(event.message));
  addEventListener('unhandledrejection', (event) => document.thrown.push(`${event.reason}`));
  addEventListener('securitypolicyviolation', (event) => document.thrown.push(event.blockedURI));
}

function centreOf(selector, index) {
  const element = document.querySelectorAll(selector)[index];
  element.scrollIntoView({ block: 'center', behavior: 'instant' });
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

/** WebDriver waits for the page after each key. A keyboard does not, so the repeats are made here. */
async function repeatKey(key, milliseconds) {
  const start = performance.now();
  for (let due = 0; due < milliseconds; due += 30) {
    const early = start + due - performance.now();
    if (early > 0) await new Promise((resolve) => setTimeout(resolve, early));
    const repeat = { key, repeat: true, bubbles: true, cancelable: true };
    document.activeElement.dispatchEvent(new KeyboardEvent('keydown', repeat));
  }
}

export function createUser(send) {
  const run = (script, ...args) =>
    send('ExecuteScript', { script: `return (${script})(...arguments)`, args });
  const perform = (type, actions) =>
    send('PerformActions', { actions: [{ type, id: type, actions }] });
  const press = (value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }));
  const texts = (selector) =>
    run((s) => [...document.querySelectorAll(s)].map((part) => part.textContent), selector);

  async function until(script, ...args) {
    for (const deadline = Date.now() + PATIENCE_MS; !(await run(script, ...args)); await sleep(25))
      assert.ok(Date.now() < deadline, `waited in vain for ${script} ${args}`);
  }

  async function settle() {
    await until(isSettled);
    assert.deepEqual(await run(() => document.thrown), []);
  }

  async function click(selector, index = 0) {
    await perform('pointer', [
      { type: 'pointerMove', ...(await run(centreOf, selector, index)) },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ]);
    await settle();
  }

  async function type(keys) {
    await perform('key', [...keys].flatMap(press));
    await settle();
  }

  return {
    run,
    until,
    texts,
    click,
    type,
    text: async (selector) => (await texts(selector)).join(''),
    query: () => run(() => location.search),

    async open(url) {
      await send('Navigate', { url });
      await run(watchForErrors);
      await settle();
    },

    async fill(selector, text) {
      await click(selector);
      await run(() => document.activeElement.select());
      await type(text);
    },

    async hold(key, milliseconds) {
      await run(repeatKey, key, milliseconds);
      await settle();
    },

    async back() {
      const before = await run(() => location.href);
      await run(() => history.back());
      await until((href) => location.href !== href, before);
      await settle();
    },
  };
}
