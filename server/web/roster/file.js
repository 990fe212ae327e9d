// Takes a roster from a file that is chosen, or dropped anywhere on the page.
/** @import { Tab } from '../types.js' */
import { find } from '../common/dom.js';
import { unfold } from '../common/fields.js';

/** How a file begins if it is a zip archive or an older Office file, as workbooks are. */
const WORKBOOKS = ['PK\x03\x04', '\xd0\xcf\x11\xe0'];
/** @type {Record<string, string>} */
const BYTE_ORDER_MARKS = { '\xff\xfe': 'utf-16le', '\xfe\xff': 'utf-16be' };

const chooserOnShow = () => document.querySelector('.puzzle:not([hidden]) [type=file]');

/**
 * The text, unless the bytes are not in this encoding.
 * @param {ArrayBuffer} bytes
 * @param {string} encoding
 */
function decoded(bytes, encoding) {
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    // UTF-16 passes for most other encodings, but is then full of NULs.
    return text.includes('\0') ? undefined : text;
  } catch {
    return undefined;
  }
}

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
  }

  function decode() {
    const text = decoded(bytes, menu.value);
    if (text === undefined) {
      note.textContent = `${name} is not ${menu.selectedOptions[0].text} text. Choose its encoding.`;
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
    const content = await file.arrayBuffer().catch(() => undefined);
    chooser.value = ''; // Otherwise choosing the same file again would do nothing.
    const head = String.fromCharCode(...new Uint8Array(content?.slice(0, 4) ?? []));
    if (!content || file.type.startsWith('image/')) {
      note.textContent = `${file.name} cannot be read as text, so nothing has changed.`;
    } else if (WORKBOOKS.includes(head)) {
      note.textContent = `${file.name} is a workbook or a document. Save it as CSV, or paste its cells.`;
    } else {
      [name, bytes] = [file.name, content];
      menu.value = BYTE_ORDER_MARKS[head.slice(0, 2)] ?? 'utf-8';
      decode();
    }
  });
  menu.addEventListener('change', decode);
  return forget;
}
