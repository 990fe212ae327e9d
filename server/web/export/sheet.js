// The sheet for printing: the puzzle with a blank drawing, then the answer key on a page of its own.
/** @import { Sheet } from '../types.js' */
import { find, html, svg } from '../common/dom.js';
import { fieldsOf, labelOf } from '../common/fields.js';
import { LAYOUT } from '../common/params.js';

/**
 * The labelled fields that pose the puzzle. Those marked data-unprinted are about its answer.
 * @param {HTMLElement} root
 * @param {boolean} drawn a drawing of names or digits makes their field needless
 */
function listSettings(root, drawn) {
  const terms = fieldsOf(root).flatMap((field) => {
    const label = labelOf(field);
    if (!label || LAYOUT.includes(field.name) || 'unprinted' in field.dataset) return [];
    if (drawn && field instanceof HTMLTextAreaElement) return [];
    const typed = field instanceof HTMLSelectElement ? field.selectedOptions[0].text : field.value;
    const given = field instanceof HTMLSelectElement ? field.selectedIndex > 0 : typed.trim();
    const value = given ? typed : field.dataset.default;
    // A label explains an unusual rule in brackets, which a pupil needs too.
    const [, rule = ''] =
      /( \([^)]+ [^)]+\))/.exec(field.closest('label')?.textContent ?? '') ?? [];
    return value ? [html('div', {}, html('dt', {}, label, rule), html('dd', {}, value))] : [];
  });
  return html('dl', {}, ...terms);
}

/**
 * @param {HTMLElement} root the puzzle's tab
 * @param {Sheet} sheet
 */
export function layOutSheet(root, { key, drawBlank, drawSolved, steps = [] }) {
  const title = find(root, 'h2').textContent;
  const [blank, solved] = [drawBlank, drawSolved].map((draw) => {
    const canvas = svg('svg');
    draw?.(canvas);
    return draw ? [canvas] : [];
  });
  const puzzle = html(
    'section',
    {},
    html('p', { class: 'to-fill' }, 'Name'),
    html('h2', {}, title),
    html('p', {}, find(root, '.rules').textContent),
    listSettings(
      root,
      blank.some((canvas) => !canvas.matches('.crowded')),
    ),
    ...blank,
    html('p', { class: 'to-fill' }, 'Answer'),
  );
  const answerKey = html(
    'section',
    { class: 'key' },
    html('h2', {}, `Answer key: ${title}`),
    html('p', { class: 'verdict' }, ...key.headline),
    ...(key.facts ?? []).map((fact) => html('p', {}, ...fact)),
    ...solved,
    html('div', {}, ...steps),
  );
  return [puzzle, answerKey];
}
