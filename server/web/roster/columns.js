// Chooses a table's column of names, or several to join. Nothing is read until the button is
// pressed, so no other column gets into the address on the way.
/** @import { Params } from '../types.js' */
/** @import { Source } from './read.js' */
import { find, html } from '../common/dom.js';

/**
 * @param {HTMLElement} root
 * @param {(changes: Params) => void} onChoice
 */
export function createColumns(root, onChoice) {
  const fold = find(root, '.columns', HTMLDetailsElement);
  const confirm = find(fold, 'button');
  /** @type {Source | undefined} */
  let shown;
  /** @type {number[]} Indexes, in the order in which they were ticked. */
  let chosen = [];

  /** @type {(indexes: number[]) => string} */
  const inWords = (indexes) => indexes.map((index) => shown?.columns?.[index]).join(' + ');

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
    const { text = '', columns = [] } = shown ?? {};
    // A heading also tells rondo which row is the header, so it is better than a number.
    const values = chosen.map((index) => {
      const heading = columns[index];
      const isUnique = columns.indexOf(heading) === columns.lastIndexOf(heading);
      return isUnique && /^\p{L}[^,]*$/u.test(heading) ? heading : `${index + 1}`;
    });
    onChoice({ names: text, names_column: values.join(',') });
  });

  /** @param {Source} [source] */
  return function show(source) {
    fold.hidden = !source?.columns;
    if (source === shown) return;
    shown = source;
    choose(source?.names_column?.map((number) => Number(number) - 1) ?? []);
    fold.open = false;
    find(fold, 'summary').textContent = `Column: ${inWords(chosen)}`;
    find(fold, '.actions').replaceChildren(...(source?.columns ?? []).map(boxFor));
  };
}
