// Puts the API's errors and warnings into the page's words, and shows an error beside its field.
/** @import { Field } from './fields.js' */
import { Problem } from './api.js';
import { find, html } from './dom.js';
import { fieldNamed, labelOf, unfold } from './fields.js';

const TOO_MUCH_WORK = 'This is more work than the server allows. Try smaller numbers.';

/** Phrases that only make sense to someone who writes requests, and what the page says instead. */
const REWRITES = /** @type {const} */ ([
  [/^Entry 1 of (\w+):/, '$1:'],
  [/^Entry (\d+) of (\w+)/, '$2 (item $1)'],
  [/With base=\d, seats/, 'Seats'],
  [/ Leave out [^.]* with without=[\d,]*\.$/, ''],
  [/, or [^.,]*(format=|ask for the order)[^.]*/g, ''],
  [/ [A-Z][^."]*(JSON|A query|format=)[^.]*\./g, ''],
  [/heading, give it as names_column/, 'heading, remove its line'],
  [/give (it as )?names_column[:.].*/, 'choose the names_column.'],
  [/such as \w+=/, 'such as '],
  [/\b(?:add|send|use) (\w+)=/g, 'set $1='],
  [/\bLeave out /g, 'Clear '],
]);

/** Text that the user typed, in its double quotes; or else a word, and any = after it. */
const TOKEN = /"(?:[^"\\]|\\.)*"|\b([a-z_]+)\b(=?)/g;
/**
 * Some names, such as `start` and `names`, are ordinary words too. They count as names at the
 * start of a sentence, after a few words that bring one in, and in a list of names.
 */
const BEFORE_A_NAME = /(^|\. |\b(In|of|without|Give|a smaller) |”(,| and| or) )$/;

/**
 * A sentence of the API's, with each parameter called by its field's label.
 * @param {HTMLElement} root
 * @param {string} sentence
 */
export function withLabels(root, sentence) {
  const plain = REWRITES.reduce((text, [from, to]) => text.replace(from, to), sentence);
  let [said, position] = ['', 0];
  for (const { 0: token, 1: word, 2: equals, index } of plain.matchAll(TOKEN)) {
    said += plain.slice(position, index);
    position = index + token.length;
    const isName = word && (/_|^.$/.test(word) || equals || BEFORE_A_NAME.test(said));
    const label = isName && labelOf(fieldNamed(root, word));
    if (!label) said += token;
    else if (!equals) said += `“${label}”`;
    else said += said.endsWith('set ') ? `“${label}” to ` : `“${label}” set to `;
  }
  return said + plain.slice(position);
}

/**
 * @param {HTMLElement} root
 * @param {Error} error
 */
export function explain(root, error) {
  if (!(error instanceof Problem)) return error.message;
  if (error.code === 'too_much_work' || error.code === 'timed_out') return TOO_MUCH_WORK;
  if (error.code === 'body_too_large') return 'This is more text than the server takes.';
  const label = labelOf(fieldNamed(root, error.parameter));
  if (error.code === 'missing_parameter' && label) return `Fill in “${label}”.`;
  return withLabels(root, error.message);
}

/** @param {HTMLElement} root */
export function clearError(root) {
  root.querySelector('#error')?.remove();
  for (const field of root.querySelectorAll('[aria-invalid]')) {
    field.removeAttribute('aria-invalid');
    field.removeAttribute('aria-describedby');
  }
}

/**
 * Marks the field at fault, and puts the message beside it. With no such field in sight, the
 * message goes under the main fields.
 * @param {HTMLElement} root
 * @param {string} text
 * @param {Field} [field]
 */
export function showError(root, text, field) {
  clearError(root);
  const message = html('p', { id: 'error', class: 'error', role: 'alert' }, text);
  const label = field?.closest('label');
  if (!field || !label || field.closest('[hidden], .pager')) {
    return find(root, '.ask .fields').append(message);
  }
  label.after(message);
  field.setAttribute('aria-invalid', 'true');
  field.setAttribute('aria-describedby', message.id);
  unfold(field);
}
