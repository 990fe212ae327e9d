// Shows what the API has to say: the cause of an error, its offers, and the hint of its field.
/** @import { Offer, Params } from '../types.js' */
/** @import { Field } from './fields.js' */
import { Problem } from './api.js';
import { button, find, html } from './dom.js';
import { fieldNamed, hintOf, labelOf, unfold } from './fields.js';

const TOO_MUCH_WORK = 'This is more work than the server allows. Try smaller numbers.';

/** A full stop within double quotes is part of what the user typed, and ends no sentence. */
const FIRST_SENTENCE = /^(?:"(?:[^"\\]|\\.)*"|[^"])*?[.?](?= |$)/;
/** Text that the user typed, in its double quotes, or else a word. */
const TOKEN = /"(?:[^"\\]|\\.)*"|\b([a-z_]+)\b/g;
/**
 * Some names, such as `start` and `names`, are ordinary words too. They count as names at the
 * start of a sentence, after a few words that bring one in, and in a list of names.
 */
const BEFORE_A_NAME = /(^|\b(In|of|without|Give) |”(,| and| or) )$/;

/**
 * The first sentence of an error or a warning, with each parameter called by its field's label.
 * The other sentences are advice on writing a request, which the page does for the user.
 * @param {HTMLElement} root
 * @param {string} message
 */
export function causeIn(root, message) {
  const [sentence] = FIRST_SENTENCE.exec(message) ?? [message];
  let [said, position] = ['', 0];
  for (const { 0: token, 1: word, index } of sentence.matchAll(TOKEN)) {
    said += sentence.slice(position, index);
    position = index + token.length;
    const isName = word && (/_|^.$/.test(word) || BEFORE_A_NAME.test(said));
    const label = isName && labelOf(fieldNamed(root, word));
    said += label ? `“${label}”` : token;
  }
  return said + sentence.slice(position);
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
  return causeIn(root, error.message);
}

/**
 * A button for each reading that an error offers.
 * @param {Offer[]} offers
 * @param {(changes: Params) => void} take
 */
export function offerButtons(offers, take) {
  return offers.map(({ parameter, value, label }) =>
    button(() => take({ [parameter]: value }), label),
  );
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
 * @param {string} cause
 * @param {Field} [field]
 * @param {HTMLElement[]} [buttons] the ways past the error, which make a hint needless
 */
export function showError(root, cause, field, buttons = []) {
  clearError(root);
  const isQuestion = buttons.length > 0;
  const advice = isQuestion ? html('div', { class: 'actions' }, ...buttons) : hintOf(field);
  const kind = isQuestion ? 'error asks' : 'error';
  const message = html('div', { id: 'error', class: kind, role: 'alert' }, html('p', {}, cause));
  message.append(advice);

  const label = field?.closest('label');
  if (!field || !label || field.closest('[hidden], .pager')) {
    return find(root, '.ask .fields').append(message);
  }
  label.after(message);
  field.setAttribute('aria-invalid', 'true');
  field.setAttribute('aria-describedby', message.id);
  unfold(field);
}
