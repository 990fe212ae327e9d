// Sorts the parameters of a link into those that pose the puzzle and the rest.
/** @import { Params } from '../types.js' */

/** The page's own parameters, which the API does not take. */
export const PAGE_ONLY = ['view', 'turn', 'seat'];

/** The API's parameters that only lay out its reply. */
export const LAYOUT = ['trace', 'order', 'offset', 'limit', 'format', 'integers'];

/** What a tab's state says of its people besides their names. It is in no link and no request. */
export const UNLINKED = ['absent', 'won'];

/** The parameters that give a roster, which may hold more than names. */
export const ROSTER = ['names', 'names_column', 'doubts', 'without', ...UNLINKED];

/** The parameters whose values are words of rondo's own. */
const WORDED = ['view', 'direction', 'k_sequence', 'format', 'integers'];
const NOT_A_NAME = /^(true|false|none|all|(\P{L}|(?<=\d)e)*)$/iu;
const A_DEAL = /^[UD]+$/;

/**
 * Whether these parameters must stay out of URLs, which gateways log. Text in a field for numbers
 * counts too, since it may be a name that was typed in the wrong place.
 * @param {Params} params
 */
export function mayHoldNames(params) {
  const values = Object.values(without(params, WORDED));
  const mayBeName = (/** @type {string} */ value) => !NOT_A_NAME.test(value) && !A_DEAL.test(value);
  return Boolean(params.names) || values.some(mayBeName);
}

/**
 * The list that `text` holds as JSON, if it is one of strings. The API takes that as it stands.
 * @param {unknown} text
 * @returns {string[] | undefined}
 */
export function listIn(text) {
  if (typeof text !== 'string' || !text.startsWith('["')) return undefined;
  try {
    /** @type {unknown[]} */
    const list = JSON.parse(text);
    return list.every((item) => typeof item === 'string') ? list : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {Params} params
 * @param {string[]} names
 * @returns {Params}
 */
export function without(params, names) {
  return Object.fromEntries(Object.entries(params).filter(([name]) => !names.includes(name)));
}

/**
 * Those of `names` that have a value.
 * @param {Record<string, unknown>} params
 * @param {string[]} names
 * @returns {Params}
 */
export function only(params, names) {
  const given = names.filter((name) => params[name]);
  return Object.fromEntries(given.map((name) => [name, String(params[name])]));
}

/**
 * The changes that clear these fields.
 * @param {string[]} names
 * @returns {Params}
 */
export function blanks(names) {
  return Object.fromEntries(names.map((name) => [name, '']));
}

/**
 * The parameters that decide the answer.
 * @param {Params} params
 */
export function questionOf(params) {
  return without(params, [...PAGE_ONLY, ...LAYOUT]);
}
