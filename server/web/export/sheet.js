// The sheet for printing: the puzzle with a blank drawing, then the answer key on a page of its own.
/** @import { Sheet } from '../types.js' */
import { find, html, svg } from '../common/dom.js';
import { numbered } from '../common/words.js';

/**
 * @param {HTMLElement} root the puzzle's tab
 * @param {Sheet} sheet
 */
export function layOutSheet(root, { key, people, givens = [], drawBlank, drawSolved, steps = [] }) {
  const title = find(root, 'h2').textContent;
  const [blank, solved] = [drawBlank, drawSolved].map((draw) => {
    const canvas = svg('svg');
    draw?.(canvas);
    return draw ? [canvas] : [];
  });
  const unnamed = people?.names && !blank[0]?.querySelector('.name');
  const winners = root.querySelector('.draw:not([hidden]) .winners:has(li)');
  const puzzle = html(
    'section',
    {},
    html('p', { class: 'to-fill' }, 'Name'),
    html('h2', {}, title),
    html('p', {}, find(root, '.rules').textContent),
    ...givens,
    ...(unnamed ? [html('h3', {}, 'Seats'), numbered(people.names ?? [], people.base)] : []),
    ...blank,
    html('p', { class: 'question' }, key.question ?? ''),
    html('p', { class: 'to-fill' }, 'Answer'),
  );
  const answerKey = html(
    'section',
    { class: 'key' },
    html('h2', {}, `Answer key: ${title}`),
    html('p', { class: 'verdict' }, ...key.headline),
    ...(key.facts ?? []).map((fact) => html('div', {}, ...fact)),
    ...(winners ? [html('h3', {}, 'Winners so far'), winners.cloneNode(true)] : []),
    ...solved,
    html('div', {}, ...steps),
  );
  return [puzzle, answerKey];
}
