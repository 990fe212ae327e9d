// What must hold whatever the walk does: no name is in a request's URL or headers, and nothing
// that a user has built up is lost for good.
import assert from 'node:assert/strict';
import { A_NAME, A_PRIVATE_CELL } from './texts.js';

const plain = (text) => new URLSearchParams(`text=${text.replaceAll('&', ' ')}`).get('text');

/** Watches every request of a page. What it returns throws if any so far has given a name away. */
export function watchRequests(page) {
  const pending = [];
  page.on('request', (request) => {
    // A request that was cut off may never get its full headers.
    const headers = request.allHeaders().catch(() => request.headers());
    pending.push(headers.then((all) => [request, Object.values(all)]));
  });
  return async () => {
    for (const [request, headers] of await Promise.all(pending.splice(0))) {
      const [sent] = request.url().split('#');
      for (const text of [sent, ...headers].map(plain)) {
        assert.doesNotMatch(text, A_NAME, `a name was sent in ${text}`);
      }
      if (sent.endsWith('/read/roster')) continue;
      assert.doesNotMatch(request.postData() ?? '', A_PRIVATE_CELL, `a cell was sent to ${sent}`);
    }
  };
}

/**
 * If any of the picks and people held `before` have gone, Undo must bring them all back within as
 * many presses as there were actions. Returns the number of presses.
 */
export async function undoLosses({ visitor }, before, actions) {
  let held = await visitor.holdings();
  const lost = () => before.filter((item) => !held.includes(item));
  const atFirst = lost();
  let presses = 0;
  for (; lost().length > 0 && presses < actions; presses++) {
    await visitor.undo();
    held = await visitor.holdings();
  }
  assert.deepEqual(lost(), [], `Undo does not bring back ${atFirst.join(', ')}`);
  return presses;
}
