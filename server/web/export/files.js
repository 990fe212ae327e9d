// Saves what is on show as a file: the trace as CSV, or the drawing as SVG.
/** @import { Int, Params, Shown } from '../types.js' */
import { ask, askForCsv } from '../common/api.js';
import { find, html, svg } from '../common/dom.js';
import { pageEndingAt } from '../common/pager.js';
import { questionOf } from '../common/params.js';
import { drawName, widthOf } from '../drawing/names.js';

/** The file is held in memory, and rows deep in a huge circle are costly. */
const WHOLE_CSV_ROWS = 1_000_000n;
const PART_CSV_ROWS = 1000n;
/** Without this mark, Excel does not read a file as UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

/** What the page's style sheets set on a drawing, and a file of its own has to carry. */
const PAINT = ['fill', 'stroke', 'stroke-width', 'stroke-dasharray', 'stroke-linecap', 'opacity'];
const TYPE = ['font-size', 'font-weight', 'text-anchor', 'dominant-baseline', 'text-decoration'];
const [BORDER, CAPTION_LINE, CAPTION_SIZE] = [12, 18, 14];
const [RULE_LINE, RULE_SIZE] = [12, 9];

/**
 * @param {string} name
 * @param {BlobPart[]} parts
 * @param {string} type
 */
function save(name, parts, type) {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  html('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Saves the whole trace, or the part of a long one that includes the page on show.
 * @param {string} path
 * @param {Params} params
 * @param {Partial<Shown>} shown
 * @param {AbortSignal} signal
 * @returns {Promise<string>} what was saved
 */
export async function saveTrace(path, params, { offset = 0n, csvNote }, signal) {
  const question = questionOf(params);
  /** @type {{ window: { total: Int } }} */
  const { window } = await ask(path, { ...question, trace: 'true', limit: '1' }, signal);
  const total = BigInt(window.total);
  if (total === 0n) return 'There are no turns to save.';

  const whole = total <= WHOLE_CSV_ROWS;
  const lastPart = pageEndingAt(total, PART_CSV_ROWS);
  const from = offset < lastPart ? offset : lastPart;
  const part = whole ? undefined : { offset: `${from}`, limit: `${PART_CSV_ROWS}` };
  const csv = await askForCsv(path, { ...question, ...part }, signal);
  save(`${path.split('/').at(-1)}.csv`, [BYTE_ORDER_MARK, csv], 'text/csv');
  const saved = whole
    ? 'Saved the whole trace.'
    : `The trace is long: saved turns ${from + 1n} to ${from + PART_CSV_ROWS}.`;
  return csvNote ? `${saved} ${csvNote}` : saved;
}

/**
 * A copy of the drawing's parts, each with its looks written on it.
 * @param {SVGSVGElement} drawing
 */
function selfContained(drawing) {
  drawing.getAnimations({ subtree: true }).forEach((animation) => animation.finish());
  const copy = /** @type {SVGSVGElement} */ (drawing.cloneNode(true));
  const copies = copy.querySelectorAll('*');
  drawing.querySelectorAll('*').forEach((original, index) => {
    const part = copies[index];
    if (original.matches('.target')) return part.remove();
    for (const name of ['class', 'role', 'tabindex']) part.removeAttribute(name);
    if (original.matches('title, tspan')) return;
    const style = getComputedStyle(original);
    for (const name of original.matches('text') ? [...PAINT, ...TYPE] : PAINT) {
      part.setAttribute(name, style.getPropertyValue(name));
    }
  });
  return [...copy.children];
}

/**
 * Breaks text into lines, which SVG does not do by itself.
 * @param {string} text
 * @param {number} ems
 */
function wrap(text, ems) {
  /** @type {string[]} */
  const lines = [];
  // A number too long for a line is broken too.
  for (const word of text.match(/\S{1,40}/gu) ?? []) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf([longer]) <= ems) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/**
 * Saves the drawing as it stands, over the rule and its caption, or else the headline.
 * @param {string} name
 * @param {HTMLElement} root the puzzle's tab
 */
export function savePicture(name, root) {
  const drawing = find(root, '.drawing', SVGSVGElement);
  const said = root.querySelector('.caption')?.children ?? [find(root, '.headline')];
  const caption = [...said].map((line) => line.textContent.trim()).filter(Boolean);
  const rule = find(root, '.rules').textContent;
  const inner = drawing.viewBox.baseVal;
  const x = inner.x + inner.width / 2;
  const ruleTop = inner.y + inner.height + 2 * BORDER + caption.length * CAPTION_LINE;
  const ruleLines = wrap(rule, inner.width / RULE_SIZE).map((line, index) =>
    svg('text', { x, y: ruleTop + (index + 0.5) * RULE_LINE, 'font-size': RULE_SIZE }, line),
  );
  const box = {
    x: inner.x - BORDER,
    y: inner.y - BORDER,
    width: inner.width + 2 * BORDER,
    height: ruleTop + ruleLines.length * RULE_LINE - inner.y + 2 * BORDER,
  };
  const card = getComputedStyle(find(root, '.stage'));
  const lines = caption.map((line, index) => {
    const y = inner.y + inner.height + BORDER + (index + 0.5) * CAPTION_LINE;
    const room = { width: inner.width, size: CAPTION_SIZE, lines: 1 };
    return drawName(line, room, { x, y, anchor: 'middle' });
  });
  const picture = svg(
    'svg',
    {
      viewBox: Object.values(box).join(' '),
      width: 2 * box.width,
      height: 2 * box.height,
      'font-family': card.fontFamily,
    },
    svg('title', {}, caption.join(' ')),
    svg('rect', { ...box, fill: card.backgroundColor }),
    ...selfContained(drawing),
    svg('g', { fill: card.color, 'text-anchor': 'middle' }, ...lines, ...ruleLines),
  );
  save(`${name}.svg`, [new XMLSerializer().serializeToString(picture)], 'image/svg+xml');
}
