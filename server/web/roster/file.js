// Takes a roster from a file that is chosen, or dropped anywhere on the page.
/** @import { Tab } from '../types.js' */
import { find } from '../common/dom.js';
import { unfold } from '../common/fields.js';

const chooserOnShow = () => document.querySelector('.puzzle:not([hidden]) [type=file]');

// Left to itself, a browser would leave the page to show a dropped file.
document.addEventListener('dragover', (event) => {
  if (!event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  event.dataTransfer.dropEffect = chooserOnShow() ? 'copy' : 'none';
});
document.addEventListener('drop', (event) => {
  const chooser = chooserOnShow();
  if (!event.dataTransfer?.files.length || !(chooser instanceof HTMLInputElement)) return;
  event.preventDefault();
  chooser.files = event.dataTransfer.files;
  chooser.dispatchEvent(new Event('change'));
});

/**
 * @param {Tab} tab
 * @param {(text: string) => void} onText
 * @returns {() => void} takes away what is said of the last file
 */
export function acceptFiles({ root }, onText) {
  const chooser = find(root, '[type=file]', HTMLInputElement);
  const note = find(root, '.file-note');
  const encoding = find(root, '.encoding');
  const menu = find(encoding, 'select', HTMLSelectElement);
  let [name, bytes] = ['', new ArrayBuffer(0)];

  function forget() {
    note.textContent = '';
    encoding.hidden = true;
    menu.selectedIndex = 0;
  }

  function decode() {
    let text;
    try {
      text = new TextDecoder(menu.value, { fatal: true }).decode(bytes);
    } catch {
      const tried = menu.selectedOptions[0].text;
      note.textContent = `${name} is not ${tried} text. Choose its encoding, or save a workbook as CSV.`;
      encoding.hidden = false;
      return;
    }
    note.textContent = text.trim() ? '' : `${name} is empty, so nothing has changed.`;
    if (text.trim()) onText(text);
  }

  chooser.addEventListener('change', async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    forget();
    unfold(chooser);
    try {
      [name, bytes] = [file.name, await file.arrayBuffer()];
      decode();
    } catch {
      note.textContent = `${file.name} cannot be read.`;
    }
    chooser.value = ''; // Otherwise choosing the same file again would do nothing.
  });
  menu.addEventListener('change', decode);
  return forget;
}
