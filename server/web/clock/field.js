// The field for a clock's digits, which a phone fills from its number pad.
/** @import { Tab } from '../types.js' */
import { find } from '../common/dom.js';

/** A phone's field holds so many characters on one line. */
const ONE_LINE = 16;

/**
 * A browser sees "3,16,5" as one word, and wraps it in mid-number. Spaces show it where to wrap.
 * @param {string} values
 */
export function spacedOut(values) {
  const mayWrapWrongly = values.length > ONE_LINE && /\d\d/.test(values);
  return mayWrapWrongly ? values.replace(/([,;])(?=[1-9?])/g, '$1 ') : values;
}

/**
 * @param {Tab} tab
 * @param {HTMLElement} next gets the focus when the digits are done
 */
export function connectField(tab, next) {
  const { root, note } = tab;
  const field = find(root, '[name=values]', HTMLTextAreaElement);

  // Whoever starts the digits afresh wants them solved, while a stray key gives nothing away.
  // The tab hears of the input before the document does, so Back still finds the old clock hidden.
  let afresh = false;
  const beforeTyping = () =>
    (afresh = field.selectionEnd - field.selectionStart === field.textLength);
  field.addEventListener('beforeinput', beforeTyping);
  document.addEventListener('input', ({ target }) => {
    if (target === field && afresh && tab.params.view) note({ view: '' });
  });

  // Enter puts a phone's keypad away. The field takes line breaks only so that a paste stays whole.
  field.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    next.focus({ preventScroll: true });
  });

  // These buttons stand in for the keys that a number pad lacks.
  for (const key of root.querySelectorAll('.keys button')) {
    key.addEventListener('mousedown', (event) => event.preventDefault()); // The pad stays open.
    key.addEventListener('click', () => {
      const data = key.textContent.trim();
      field.focus();
      beforeTyping();
      field.setRangeText(data, field.selectionStart, field.selectionEnd, 'end');
      field.dispatchEvent(new InputEvent('input', { data, bubbles: true }));
    });
  }

  /** Makes the field as tall as its text, so that a long paste can be checked. */
  function fit() {
    field.style.height = '';
    field.style.height = `${field.scrollHeight + field.offsetHeight - field.clientHeight}px`;
  }

  function spaceOut() {
    const values = spacedOut(field.value);
    if (values !== field.value) note({ values });
    fit();
  }
  field.addEventListener('blur', spaceOut);

  return { element: field, fit, spaceOut };
}
