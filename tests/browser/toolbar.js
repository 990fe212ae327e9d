// What the toolbar's buttons give.

/** The text that Share or Copy as curl puts on the clipboard. */
export async function copied({ page }, name) {
  const fold = page.locator('.toolbar details:not([open]) > summary');
  if (name !== 'Share' && (await fold.count())) await fold.click();
  await page.getByRole('button', { name }).click();
  await page.getByText(name === 'Share' ? 'Copied a link' : 'Copied.').waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** The sheet's puzzle and key. The page is left as it looks on paper. */
export async function printed({ page }) {
  await page.evaluate(() => (window.print = () => dispatchEvent(new Event('beforeprint'))));
  await page.getByRole('button', { name: 'Print' }).click();
  await page.emulateMedia({ media: 'print' });
  return page.locator('#sheet section').all();
}
