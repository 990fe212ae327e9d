// The answer in words: a headline, the rule, the facts, and the server's warnings.
/** @import { Offer, Params, Tab, Words } from '../types.js' */
import { button, find, html } from './dom.js';
import { fieldNamed, labelOf } from './fields.js';
import { withLabels } from './messages.js';

/** @param {number} length of a headline, in characters */
function sizeFor(length) {
  if (length > 120) return 'huge';
  return length > 36 ? 'long' : 'short';
}

/**
 * Each warning, with a button for each reading that it offers.
 * @param {HTMLElement} root
 * @param {{ warnings?: string[], offers?: Offer[] }} reply
 * @param {(changes: Params) => void} take
 */
export function showWarnings(root, { warnings = [], offers = [] }, take) {
  return warnings.map((warning, index) => {
    const own = offers.filter((offer) => Number(offer.warning) === index);
    const buttons = own.map(({ parameter, value, label }) => {
      const words = label ?? `Set “${labelOf(fieldNamed(root, parameter))}” to ${value}`;
      return button(() => take({ [parameter]: value }), words);
    });
    return html(
      'p',
      { class: 'warning' },
      withLabels(root, warning),
      ...buttons.flatMap((one) => [' ', one]),
    );
  });
}

/**
 * @param {Tab} tab
 * @param {Words} words
 * @param {{ warnings?: string[], offers?: Offer[] }} reply
 * @param {string[]} [aboutRoster] warnings that the Names panel shows
 */
export function showAnswer(tab, words, reply, aboutRoster = []) {
  const { root } = tab;
  const heading = find(root, '.headline');
  /** @param {Params} changes */
  function take(changes) {
    heading.focus({ preventScroll: true }); // The button is about to go.
    tab.edit(changes);
  }

  const { rule, question } = words;
  const concealed = question !== undefined && tab.params.view === 'play';
  const reveal = button(() => take({ view: '' }), 'Show the answer');
  const { headline, facts = [] } = concealed ? { headline: [question], facts: [[reveal]] } : words;
  root.classList.toggle('concealed', concealed);
  if (rule) find(root, '.rules').textContent = rule;
  heading.replaceChildren(...headline);
  heading.dataset.length = sizeFor(heading.textContent.length);

  const isNew = (/** @type {number} */ index) =>
    !aboutRoster.includes(reply.warnings?.[index] ?? '');
  const cautions = showWarnings(root, reply, take).filter((_, index) => isNew(index));
  const sentences = facts.map((fact) => html('div', {}, ...fact));
  find(root, '.facts').replaceChildren(...cautions, ...sentences);
}
