// The field for a clock's digits, which a phone fills from its number pad.
/** @import { Tab } from '../types.js' */
/** @import { Board } from './board.js' */
/** @import { KeepPicks } from './controls.js' */
import { find } from '../common/dom.js';
import { givenValues } from './board.js';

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
 * The values in a text, if it has one for each seat of this clock.
 * @param {string} text
 * @param {Board} board
 */
function valuesFor(text, { values }) {
  const readings = [text.match(/\d+|\?/g), text.match(/[\d?]/g)];
  return readings.find((reading) => reading?.length === values.length);
}

/**
 * Whether a text is this clock, but for its unknown values and one typo.
 * @param {string} text
 * @param {Board} board
 */
function isSameClock(text, board) {
  const [before, after] = [givenValues(board), valuesFor(text, board)];
  return after && before.filter((value, at) => value !== '?' && value !== after[at]).length <= 1;
}

/**
 * @param {Tab} tab
 * @param {HTMLElement} next gets the focus when the digits are done
 * @param {{ currentBoard: () => Board | undefined, keepPicks: KeepPicks }} controls
 */
export function connectField(tab, next, { currentBoard, keepPicks }) {
  const { root, note } = tab;
  const field = find(root, '[name=values]', HTMLTextAreaElement);
  /** @type {Board | undefined} The game before the typing, which may take a seat out for a moment. */
  let game;
  /** The digits and the picks as the last key left them. */
  let typed = '';
  const digitsAndPicks = () => `${tab.params.values} ${tab.params.played}`;
  /** Whether the key replaces all of the digits. */
  let afresh = false;

  const beforeTyping = () =>
    (afresh = field.selectionEnd - field.selectionStart === field.textLength);
  field.addEventListener('beforeinput', beforeTyping);

  // The field hears of an input first. The tab then drops the picks, and the document hears last.
  field.addEventListener('input', () => {
    if (digitsAndPicks() !== typed) game = currentBoard();
  });
  document.addEventListener('input', ({ target }) => {
    if (target !== field) return;
    // A new clock is to be solved from its start, while a mended one stays as hidden as it was.
    if (afresh && !(game && isSameClock(field.value, game))) {
      game = undefined;
      if (tab.params.view) note({ view: '' });
    }
    const values = game?.played.length && valuesFor(field.value, game);
    if (game && values) note({ start: '', played: keepPicks(game, values) });
    typed = digitsAndPicks();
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

  /** A phone's keypad would hide the face, unless all above the field is scrolled away. */
  function makeRoom() {
    fit();
    const { bottom } = find(root, '.figure').getBoundingClientRect();
    if (bottom > (visualViewport?.height ?? innerHeight)) field.closest('label')?.scrollIntoView();
  }

  function spaceOut() {
    const values = spacedOut(field.value);
    if (values !== field.value) note({ values });
    fit();
  }
  field.addEventListener('blur', spaceOut);
  addEventListener('resize', () => root.hidden || fit());

  return { element: field, fit, makeRoom, spaceOut };
}
