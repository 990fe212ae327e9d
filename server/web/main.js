// Builds the tabs, and opens the one that the address names.
import { clock } from './clock/clock.js';
import { readAddress } from './common/address.js';
import { find } from './common/dom.js';
import { addLabel } from './common/fields.js';
import { createTab } from './common/tab.js';
import { counting } from './counting/counting.js';
import { createToolbar } from './export/toolbar.js';
import { josephus } from './josephus/josephus.js';
import { line } from './line/line.js';
import { createRoster } from './roster/roster.js';

const PUZZLES = { josephus, line, counting, clock };

for (const slot of document.querySelectorAll('[data-template]')) {
  const template = find(document, `#${slot.getAttribute('data-template')}`, HTMLTemplateElement);
  slot.replaceWith(template.content.cloneNode(true));
}
document.querySelectorAll('[name][title]').forEach(addLabel);
// A browser would otherwise keep what was typed in its history, a roster included, and fill the
// fields in again after a reload, over what the link says.
for (const field of document.querySelectorAll('main :is(input, textarea, [name])'))
  field.setAttribute('autocomplete', 'off');

const toolbar = createToolbar(find(document, '.toolbar'));
const tabs = Object.entries(PUZZLES).map(([name, puzzle]) =>
  createTab(name, puzzle, toolbar, createRoster),
);

/**
 * @param {{ search: string, hash: string }} address
 * @param {boolean} step the back button returns to what is on show now
 */
function follow(address, step) {
  const { puzzle = '', ...params } = readAddress(address);
  const wanted = tabs.find((tab) => tab.name === puzzle.toLowerCase()) ?? tabs[0];
  tabs.filter((tab) => tab !== wanted).forEach((tab) => tab.close());
  wanted.open(params, step);
}

document.addEventListener('click', (event) => {
  const link = event.target instanceof Element && event.target.closest('a[href^="?"]');
  if (!(link instanceof HTMLAnchorElement)) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  follow(link, true);
});
addEventListener('popstate', () => follow(location, false));
follow(location, false);
