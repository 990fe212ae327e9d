// The counting game's tables: who said what, as one would draw it by hand, and the claps.
/** @import { CountingReply, CountingRow, Int, People } from '../types.js' */
import { button, html } from '../common/dom.js';
import { directionCell, fillTable, seatCell, showRows } from '../common/table.js';
import { LONGEST_LIST, who } from '../common/words.js';
import { seatingOf } from '../drawing/seats.js';

const MOST_COLUMNS = 48;
const MOST_DIGITS = 7;
const EFFECTS = /** @type {const} */ (['claps', 'reverses', 'skips']);

/**
 * What a number does, as tags.
 * @param {Pick<CountingRow, 'claps' | 'reverses' | 'skips'>} row
 */
export function effectsOf(row) {
  const effects = EFFECTS.filter((effect) => row[effect]);
  return effects.flatMap((effect) => [html('span', { class: `effect ${effect}` }, effect), ' ']);
}

/**
 * The tags of the rules that are in play.
 * @param {CountingReply['input']} input
 */
export function legendFor(input) {
  /** @param {'clap' | 'reverse' | 'skip'} rule */
  const isOn = (rule) => Boolean(input[`${rule}_on`]?.length || input[`${rule}_on_digit`]?.length);
  const skips = isOn('skip') && input.skip_seats !== '0';
  return effectsOf({ claps: isOn('clap'), reverses: isOn('reverse'), skips });
}

/**
 * How often each player has clapped. A long table ends in a button that shows the rest.
 * @param {People} people
 * @param {Int[]} claps
 */
export function showClaps(people, claps, most = LONGEST_LIST) {
  const body = html('tbody');
  claps.slice(0, most).forEach((count, index) => {
    const player = who({ seat: `${index + Number(people.base)}`, name: people.names?.[index] });
    body.append(html('tr', {}, html('th', { scope: 'row' }, ...player), html('td', {}, count)));
  });
  const whole = html('div', { class: 'claps-table' });
  whole.append(html('table', {}, html('caption', {}, 'Claps'), body));
  const showAll = () => whole.replaceWith(showClaps(people, claps, claps.length));
  if (claps.length > most) whole.append(button(showAll, `and ${claps.length - most} more`));
  return whole;
}

/**
 * A line ends where play turns round or passes the edge.
 * @param {CountingRow} row
 * @param {CountingRow | undefined} before
 */
function startsLine(row, before) {
  if (row.direction !== before?.direction) return true;
  const rightward = Number(row.seat) - Number(before.seat);
  return row.direction === 'clockwise' ? rightward <= 0 : rightward >= 0;
}

/**
 * @param {HTMLElement} frame
 * @param {People} people
 * @param {CountingRow[]} rows
 */
function showColumns(frame, people, rows) {
  const { labels, names } = seatingOf(people);
  /** @type {HTMLElement[][]} */
  const lines = [];
  const cells = rows.map((row, index) => {
    if (startsLine(row, rows[index - 1])) lines.push(labels.map(() => html('td')));
    const cell = lines[lines.length - 1][Number(row.seat) - Number(people.base)];
    const effects = html('span', { class: 'spoken' }, ' ', ...effectsOf(row));
    const number = html('span', {}, row.turn, effects);
    number.classList.add(...EFFECTS.filter((effect) => row[effect]));
    cell.append(number);
    return cell;
  });
  const headings = names?.map((name) => html('bdi', { title: name }, name)) ?? labels;
  const body = lines.map((line) => html('tr', {}, ...line));
  fillTable(frame, headings, body, 'columns');
  return cells;
}

/**
 * Has a row for each number instead, where there are too many seats or digits for columns.
 * @param {HTMLElement} frame
 * @param {People} people
 * @param {CountingRow[]} rows
 * @returns {HTMLElement[]} an element for each row
 */
export function showCountingTable(frame, people, rows) {
  const fits =
    Number(people.n) <= MOST_COLUMNS && rows.every((row) => row.turn.length <= MOST_DIGITS);
  if (fits) return showColumns(frame, people, rows);
  return showRows(frame, rows, {
    Number: (row) => row.turn,
    Seat: seatCell,
    Direction: (row) => directionCell(row.direction),
    Effect: (row) => html('span', {}, ...effectsOf(row)),
  });
}
