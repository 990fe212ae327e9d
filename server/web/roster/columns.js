// Chooses a table's column of names, or several to join. Nothing is read until the button is
// pressed, so no other column gets into the address on the way.
/** @import { Params } from '../types.js' */
/** @import { Source } from './read.js' */
import { find, html } from '../common/dom.js';
import { peopleNamed } from './people.js';

/** @param {string[]} columns */
const areNumbers = (columns) => columns.every((column, index) => column === `${index + 1}`);

/**
 * @param {HTMLElement} root
 * @param {(changes: Params) => void} onChoice
 */
export function createColumns(root, onChoice) {
  const fold = find(root, '.columns', HTMLDetailsElement);
  const confirm = find(fold, 'button');
  /** @type {Source | undefined} */
  let shown;
  /** @type {string[]} Once a reading has shown a table's headings, they hold for the next. */
  let headings = [];
  /** @type {number[]} Indexes, in the order in which they were ticked. */
  let chosen = [];

  /** @type {(indexes: number[]) => string} */
  const inWords = (indexes) => indexes.map((index) => headings[index]).join(' + ');

  /** @param {number[]} indexes */
  function choose(indexes) {
    chosen = indexes;
    confirm.textContent = `Use ${inWords(chosen)}`;
    confirm.hidden = chosen.length === 0;
  }

  /** @type {(heading: string, index: number) => HTMLElement} */
  function boxFor(heading, index) {
    const box = html('input', { type: 'checkbox' });
    box.checked = chosen.includes(index);
    box.addEventListener('change', () =>
      choose(box.checked ? [...chosen, index] : chosen.filter((other) => other !== index)),
    );
    return html('label', {}, box, ' ', html('bdi', {}, heading || `${index + 1}`));
  }

  confirm.addEventListener('click', () => {
    // Given numbers, rondo may take unknown headings for a person, who is then left out.
    const [header] = peopleNamed([chosen.map((index) => headings[index]).join(' ')]);
    const absent = areNumbers(headings) ? '' : JSON.stringify([header.key]);
    const names_column = chosen.map((index) => index + 1).join(',');
    onChoice({ names: shown?.text ?? '', names_column, absent });
  });

  /** @param {Source} [source] */
  return function show(source) {
    fold.hidden = !source?.columns;
    if (source === shown) return;
    const columns = source?.columns?.map(String) ?? [];
    if (source?.text !== shown?.text || !areNumbers(columns)) headings = columns;
    shown = source;
    choose(source?.names_column?.map((number) => number - 1) ?? []);
    fold.open = false;
    find(fold, 'summary').textContent = `Column: ${inWords(chosen)}`;
    find(fold, '.actions').replaceChildren(...headings.map(boxFor));
  };
}
