// The address says a tab's state: ?puzzle=josephus&n=41&k=3, in the API's own names.
// The history entry holds what a reload must keep besides: every tab's address, and who is left out.
/** @import { Params } from '../types.js' */
import { fitsInUrl, toQuery } from './api.js';

/**
 * WebKit throws when a page changes its address 100 times in 30 s. So the page has a few changes in
 * hand, and earns them back at a steady pace: 20 + 30 s / 400 ms is 95.
 */
const [MOST_CHANGES_IN_HAND, EARN_EVERY_MS] = [20, 400];
/** Browsers refuse an address much longer than this. */
const LONGEST_ADDRESS = 1_000_000;

/**
 * Reads parameters as the API does: in any case, bare for true, or repeated to make a list.
 * @param {{ search: string, hash: string }} address
 * @returns {Params}
 */
export function readAddress({ search, hash }) {
  const pairs = [search.slice(1), hash.includes('=') ? hash.slice(1) : '']
    .flatMap((part) => part.split('&'))
    .filter(Boolean)
    .map((pair) => (pair.includes('=') ? pair : `${pair}=true`));
  const params = new Map();
  for (const [key, value] of new URLSearchParams(pairs.join('&'))) {
    const name = key.toLowerCase().replace(/\[\]$/, '');
    const separator = name === 'names' ? '\n' : ',';
    params.set(name, params.has(name) ? params.get(name) + separator + value : value);
  }
  return Object.fromEntries(params);
}

/**
 * A question that is long or has names goes after the #, which a browser never sends.
 * @param {string} puzzle
 * @param {Params} params
 */
export function addressOf(puzzle, params) {
  const query = toQuery(params);
  const separator = fitsInUrl(params) ? '&' : '#';
  return `?puzzle=${puzzle}${query && separator}${query}`;
}

/**
 * @typedef {object} Place Where a tab stands.
 * @property {string} address
 * @property {Params} [unlinked] the part of its state that differs from the address
 */

/** @type {Record<string, Place>} By the name of the tab. */
const places = { ...history.state };

let changesInHand = MOST_CHANGES_IN_HAND;
/** @type {{ address: string, replace: boolean } | undefined} A change that waits its turn. */
let overdue;

/**
 * Where a tab stood last. After Back or Forward, that is where the history entry has it.
 * @param {string} name
 * @param {boolean} [inHistory]
 * @returns {Place | undefined}
 */
export function placeOf(name, inHistory = false) {
  return (inHistory ? history.state : places)?.[name];
}

function catchUp() {
  if (overdue && changesInHand > 0) {
    const { address, replace } = overdue;
    const url = address.length > LONGEST_ADDRESS ? address.split('#')[0] : address;
    const same = new URL(url, location.href).href === location.href;
    history[replace || same ? 'replaceState' : 'pushState'](places, '', url);
    overdue = undefined;
    if (changesInHand-- === MOST_CHANGES_IN_HAND) setTimeout(earnChange, EARN_EVERY_MS);
  }
  document.documentElement.toggleAttribute('data-address-overdue', Boolean(overdue));
}

function earnChange() {
  if (++changesInHand < MOST_CHANGES_IN_HAND) setTimeout(earnChange, EARN_EVERY_MS);
  catchUp();
}

/**
 * Changes the address: at once, or a little later in a flood of changes, of which the last counts.
 * @param {string} name of the tab
 * @param {Place} place
 * @param {boolean} replace adds no step for the back button
 */
export function goTo(name, place, replace) {
  places[name] = place;
  overdue = { address: place.address, replace: replace && (overdue?.replace ?? true) };
  catchUp();
}

// The change belongs to the entry that was just left.
addEventListener('popstate', () => (overdue = undefined));
