// What the toolbar does where one file cannot hold an answer.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useSite } from './browser.js';

const site = useSite();

describe('Download CSV', () => {
  it('offers each value of a clock’s ?, as one file cannot hold both', async (t) => {
    const view = await site.open(t, '?puzzle=clock&values=313231?4');
    await view.page.getByRole('button', { name: 'Download CSV' }).click();
    assert.match(await view.save('With 4'), /^\d+,7,4,/m);
    assert.match(view.query(), /%3F/);
  });
});
