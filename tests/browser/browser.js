// Drives the page in a real Chromium, against the real program.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { after, before } from 'node:test';
import { chromium } from 'playwright-core';
import { startRondo } from '../support/server.js';

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
export const SIDEWAYS = [
  { width: 740, height: 360 },
  { width: 844, height: 390 },
  { width: 667, height: 375 },
];
export const PATIENCE_MS = 30_000;
/** Chromium logs every refused or cut request, and the tests cause some on purpose. */
const REFUSAL = /status of (400|422|503)|net::ERR_(FAILED|CONNECTION_\w+|EMPTY_RESPONSE)/;

export function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  // The shell has no window round the page, and loads one in a third of the time.
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!path) throw new Error('Install chromium, or set CHROMIUM to its path.');
  return path;
}

export const namesOf = (names) => `names=${encodeURIComponent(names.join('\n'))}`;
/** Names that are taken as they stand, however odd. */
export const listOf = (names) => `names=${encodeURIComponent(JSON.stringify(names))}`;

/** Runs in the page. Whether it has drawn the answer to its last question, and has its address. */
export const isSettled = () =>
  document.querySelector('.puzzle:not([hidden])') !== null &&
  !document.querySelector('[aria-busy=true], [data-address-overdue]');

export async function settled(page) {
  await page.waitForFunction(isSettled);
}

/** The puzzle on show, as a user meets it. Each action waits for its answer. */
function viewOf(page) {
  const root = page.locator('.puzzle:visible');
  const field = (name) => root.locator(`[name=${name}]`);
  /** A field, once the fold that it is in has been opened. */
  async function reach(name) {
    const fold = root.locator(`details:not([open]):has([name=${name}]) > summary`);
    if (await fold.count()) await fold.click();
    const edit = root.getByRole('button', { name: 'Edit', exact: true });
    if (name === 'names' && (await edit.isVisible())) await edit.click();
    return field(name);
  }
  const settling =
    (action) =>
    async (...args) => {
      await action(...args);
      await settled(page);
    };
  return {
    page,
    root,
    field,
    fill: settling(async (name, value) => (await reach(name)).fill(value)),
    paste: settling(async (name, value) => {
      await page.evaluate((text) => navigator.clipboard.writeText(text), value);
      await (await reach(name)).selectText();
      await field(name).press('ControlOrMeta+V');
    }),
    press: settling((name) => root.getByRole('button', { name, exact: true }).click()),
    tap: settling((index) => root.locator('.seat .disc').nth(index).click({ force: true })),
    key: settling((key) => page.keyboard.press(key)),
    type: settling(async (name, text) => (await reach(name)).pressSequentially(text)),
    choose: settling(async (name, value) => (await reach(name)).selectOption(value)),
    unfold: settling((title) => root.locator('summary', { hasText: title }).click()),
    lookUp: settling((text) => root.locator('.lookup input').fill(text)),
    seek: (position) => root.getByRole('slider', { name: 'Turn' }).fill(`${position}`),
    visit: settling((query) => page.goto(new URL(query, page.url()).href)),
    reload: settling(() => page.reload()),
    /** Presses a button of the toolbar, and reads the file that it saves. */
    async save(name) {
      const download = page.waitForEvent('download');
      await page.getByRole('button', { name }).click();
      return readFile(await (await download).path(), 'utf8');
    },
    /** Holds back the requests that match, until the function that it returns is called. */
    async delay(pattern) {
      let release;
      const released = new Promise((resolve) => (release = resolve));
      await page.route(pattern, (route) => released.then(() => route.continue()));
      return settling(release);
    },
    back: settling(() => page.goBack()),
    goTo: settling((name) => page.getByRole('link', { name, exact: true }).click()),
    text: (selector) => root.locator(selector).textContent(),
    texts: (selector) => root.locator(selector).allTextContents(),
    count: (selector) => root.locator(selector).count(),
    headline: () => root.locator('.headline').textContent(),
    error: () => root.locator('#error').textContent(),
    query: () => page.url().replace(/^[^?]*/, ''),
  };
}

/** Gives the enclosing suite one server and one browser. */
export function useSite() {
  let browser;
  const site = {
    /** A page whose every error, broken security policy included, fails the test. */
    async newPage(t, options = {}) {
      const context = await browser.newContext({
        viewport: { width: 1366, height: 900 },
        permissions: ['clipboard-read', 'clipboard-write'],
        ...options,
      });
      context.setDefaultTimeout(PATIENCE_MS);
      const page = await context.newPage();
      const errors = [];
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('console', (message) => {
        if (message.type() === 'error' && !REFUSAL.test(message.text()))
          errors.push(message.text());
      });
      t.after(async () => {
        await context.close();
        assert.deepEqual(errors, []);
      });
      return page;
    },

    async open(t, address, options) {
      const page = await site.newPage(t, options);
      await page.goto(new URL(address, `${site.server.url}/`).href);
      await settled(page);
      return viewOf(page);
    },
  };

  before(async () => {
    site.server = await startRondo({ args: ['--log', 'off'] });
    browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
  });
  after(async () => {
    await browser?.close();
    await site.server?.stop();
  });
  return site;
}
