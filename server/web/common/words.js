// Numbers, people and lists, as the page writes them.
/** @import { Int, People, Seat } from '../types.js' */
/** @import { Child } from './dom.js' */
import { button, html } from './dom.js';

export const LONGEST_LIST = 300;
/** In digits. */
export const LONGEST_IN_CAPTION = 6;
/** Nobody would play a longer list of steps by hand. */
const LONGEST_RULE_LIST = 1000;
/** In characters. */
const [WIDEST_COLUMN, ROOM_FOR_NUMBER] = [28, 4];

/**
 * Digits in groups of three. The gaps are only drawn, so a copy is the bare number.
 * @param {Int} integer
 */
export function digits(integer) {
  const groups = integer.length > 5 ? integer.split(/(?<=\d)(?=(?:\d{3})+$)/) : [integer];
  return html('span', { class: 'digits' }, ...groups.map((group) => html('span', {}, group)));
}

/**
 * A number for a caption. Of a long one, the last digits are the ones that change.
 * @param {Int} integer
 */
export function lastDigits(integer) {
  const isLong = integer.length > LONGEST_IN_CAPTION;
  return isLong ? `…${integer.slice(1 - LONGEST_IN_CAPTION)}` : integer;
}

/**
 * "1 remains" or "2 remain".
 * @param {Int | number | bigint} count
 * @param {string} one
 * @param {string} [many]
 */
export function counted(count, one, many = `${one}s`) {
  return `${count} ${`${count}` === '1' ? one : many}`;
}

/**
 * "a, b and c", or "a, b or c".
 * @param {string[]} items
 * @param {'and' | 'or'} [word]
 */
export function joined(items, word = 'and') {
  const type = word === 'or' ? 'disjunction' : 'conjunction';
  return new Intl.ListFormat('en-GB', { type }).format(items);
}

/**
 * A list within a rule.
 * @param {string[]} items
 * @param {'and' | 'or'} [word]
 */
export function inFull(items, word) {
  const more = items.length - LONGEST_RULE_LIST;
  return joined(more > 0 ? [...items.slice(0, LONGEST_RULE_LIST), `${more} more`] : items, word);
}

/**
 * A person, to begin a sentence. A name stays as it was written.
 * @param {string} text
 */
export function capitalised(text) {
  return text.replace(/^seat /, 'Seat ');
}

/**
 * "Ada (seat 3)" or "seat 3". The seat tells two Adas apart, and ends a name that has a comma.
 * @param {Seat} seat
 */
export function person({ seat, name }) {
  return name === undefined ? `seat ${seat}` : `${name} (seat ${seat})`;
}

/**
 * @param {People} people
 * @param {Int} seat
 */
export function personAt({ names, base }, seat) {
  return person({ seat, name: names?.[Number(seat) - Number(base)] });
}

/**
 * "Ada" or "seat 3", for a caption, which has the drawing to tell two Adas apart.
 * @param {People} people
 * @param {Int} seat
 */
export function nameAt({ names, base }, seat) {
  return names?.[Number(seat) - Number(base)] ?? `seat ${seat}`;
}

/** @param {Int} keep */
export function areLeft(keep) {
  return `${keep === '0' ? 'nobody is' : counted(keep, 'person is', 'people are')} left`;
}

/**
 * What a game of leaving asks.
 * @param {Int} keep
 */
export function whoIsLeft(keep) {
  return keep === '0' ? 'In what order do they leave?' : 'Who is left at the end?';
}

/**
 * A numbered list, in as many columns as fit.
 * @param {(Child | Child[])[]} items
 * @param {Int} [start]
 */
export function numbered(items, start = '1') {
  const list = html('ol', { class: 'numbered', start });
  for (const item of items) list.append(html('li', {}, ...[item].flat()));
  const widest = [...list.children].reduce((most, li) => Math.max(most, li.textContent.length), 0);
  list.style.columnWidth = `${Math.min(widest, WIDEST_COLUMN) + ROOM_FOR_NUMBER}ch`;
  return list;
}

/**
 * "Ada (seat 3)" or "Seat 3", to begin a sentence.
 * @param {Seat} seat
 * @returns {Child[]}
 */
export function who({ seat, name }) {
  if (name === undefined) return ['Seat ', digits(seat)];
  return [html('bdi', {}, name), ` (seat ${seat})`];
}

/**
 * A list. A long one ends in a button that shows the rest.
 * @param {string[]} items
 */
export function listed(items, separator = ', ') {
  const list = html('span', {}, items.slice(0, LONGEST_LIST).join(separator));
  if (items.length <= LONGEST_LIST) return list;
  const showAll = () => {
    list.replaceChildren(items.join(separator));
    list.tabIndex = -1;
    list.focus({ preventScroll: true });
  };
  list.append(' ', button(showAll, `and ${items.length - LONGEST_LIST} more`));
  return list;
}
