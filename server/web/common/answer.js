// The answer in words: a headline, the rule, the facts, and the server's warnings.
/** @import { Tab, Words } from '../types.js' */
import { button, find, html } from './dom.js';
import { causeIn } from './messages.js';

/** @param {number} length of a headline, in characters */
function sizeFor(length) {
  if (length > 70) return 'huge';
  return length > 22 ? 'long' : 'short';
}

/**
 * @param {Tab} tab
 * @param {Words} words
 * @param {{ warnings?: string[], answer?: { seed?: string } }} reply
 */
export function showAnswer(tab, words, { warnings = [], answer }) {
  const { root } = tab;
  const heading = find(root, '.headline');

  const { rule, question } = words;
  const concealed = question !== undefined && tab.params.view === 'play';
  const reveal = button(() => tab.edit({ view: '' }), 'Show the answer');
  const { headline, facts = [] } = concealed ? { headline: [question], facts: [[reveal]] } : words;
  root.classList.toggle('concealed', concealed);
  const seating = answer?.seed ? ` They were seated at random, by seed ${answer.seed}.` : '';
  if (rule) find(root, '.rules').textContent = rule + seating;
  heading.replaceChildren(...headline);
  heading.dataset.length = sizeFor(heading.textContent.length);

  const cautions = warnings.map((text) => html('p', { class: 'warning' }, causeIn(root, text)));
  const sentences = facts.map((fact) => html('div', {}, ...fact));
  find(root, '.facts').replaceChildren(...sentences, ...cautions);

  // On a phone, More options pushes the game out of sight, so it has a copy of the answer.
  const brief = sentences.filter((sentence) => !sentence.querySelector('button, ol, table'));
  const outcome = find(root, '.outcome');
  outcome.dataset.headline = heading.textContent;
  outcome.dataset.facts = brief.map((sentence) => sentence.textContent).join(' ');
  outcome.onclick = () => find(root, '.stage').scrollIntoView();
}
