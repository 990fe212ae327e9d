// The one banner that says when the server is out of reach or slow, and offers to try again.
import { find } from './dom.js';

const banner = find(document, '#connection');

/** @type {Map<() => void, string>} What is wrong, for each job that waits, by how to retry it. */
const troubles = new Map();

function retryAll() {
  [...troubles.keys()].forEach((retry) => retry());
}

find(banner, 'button').addEventListener('click', retryAll);
addEventListener('online', retryAll);

/**
 * @param {() => void} retry
 * @param {string} [trouble] left out once it is over
 */
export function reportTrouble(retry, trouble) {
  if (trouble) troubles.set(retry, trouble);
  else troubles.delete(retry);
  const [message = ''] = troubles.values();
  const text = find(banner, '[role=alert]');
  banner.hidden = message === '';
  // A screen reader would repeat a message that was written again.
  if (text.textContent !== message) text.textContent = message;
}
