// Turns a roster into its names. A roster may be a table with addresses or grades in it, so it is
// posted here and goes nowhere else: the address and the puzzles get only what this returns.
/** @import { JosephusReply, Offer, Params } from '../types.js' */
import { ask, Problem } from '../common/api.js';
import { only } from '../common/params.js';

/**
 * @typedef {object} Reading
 * @property {string[]} entries everyone who was read, left out or not
 * @property {Set<number>} absent the indexes of the entries that are left out
 * @property {string[]} warnings
 * @property {Offer[]} offers
 * @property {boolean} withheld those who stay look like more than names, so they are not passed on
 * @property {Params} linked what stands for the roster in the address
 * @property {Params} asked what stands for it in a question: only those who stay
 * @property {Problem} [refusal]
 */

/** @type {Reading} */
export const NOBODY = {
  entries: [],
  absent: new Set(),
  warnings: [],
  offers: [],
  withheld: false,
  linked: {},
  asked: {},
};

/** More cells than "Lovelace, Ada" has, or cells with no space between them. */
const ROW = /[\t|]|[,;](\S|.*[,;])/;
/** Cells that were not split, or an ID or a mark that a comma sets off, as in "Ada, 11". */
const CELLS = /[\t\n|]| {3}|^\["|^\d{4,}[,;]|[,;] *\d[\d.]*%?$/;
/** An email address, or an ID. */
const DATUM = /\S@\S|^\d{4,}$/;

/** @param {string} text */
function withoutSeparators(text) {
  return text.replace(/[\s,;"，、；]/g, '');
}

/**
 * The text, if it holds these names and nothing else. Otherwise the names as JSON, which the API
 * takes as it stands.
 * @param {string[]} names
 * @param {Params} params that they were read from
 */
function spell(names, { names: text, names_column }) {
  const same = !names_column && withoutSeparators(text) === withoutSeparators(names.join(''));
  return same ? text : JSON.stringify(names);
}

/**
 * Whether any entry looks like more than a name, however it came to be read.
 * @param {JosephusReply} reply
 * @param {Params} params that it was read from
 */
function holdsMore({ input: { names = [] }, offers = [] }, { names: text, names_column }) {
  if (text.startsWith('["')) return false; // This is how the page writes names that are confirmed.
  if (names.some((name) => CELLS.test(name))) return true;
  if (names.some((name) => DATUM.test(name))) {
    // In a list of nothing but addresses or IDs, they are what people go by.
    const isPlainList = spell(names, { names: text, names_column }) === text;
    return !isPlainList || !names.every((name) => DATUM.test(name) && !name.includes(' '));
  }
  if (names_column || !offers.some((offer) => offer.parameter === 'names_column')) return false;
  const lines = new Set(text.split('\n').map(withoutSeparators));
  return names.some((name) => ROW.test(name) && lines.has(withoutSeparators(name)));
}

/**
 * @param {Params} params
 * @param {AbortSignal} signal
 * @returns {Promise<Reading>}
 */
export async function readRoster(params, signal) {
  if (!params.names) return NOBODY;

  /**
   * The echo of the cheapest game there is says who was read.
   * @param {Params} more
   * @returns {Promise<JosephusReply | Problem>}
   */
  function read(more) {
    const question = { ...only(params, ['names', 'names_column', 'base']), k: '1', keep: '0' };
    return ask('solve/josephus', { ...question, ...more }, signal).catch((error) => {
      if (error instanceof Problem) return error;
      throw error;
    });
  }

  let whole = await read({});
  // One name alone is taken only with n=1. Any other n is for the puzzle to judge.
  if (whole instanceof Problem && params.n) whole = await read({ n: params.n });
  if (whole instanceof Problem) return { ...NOBODY, refusal: whole };

  const { names: entries = [], base } = whole.input;
  const { without } = params;
  // Asking when they leave turns the names among those left out into seats.
  const [rest, found] = without
    ? await Promise.all([read({ without }), read({ of_seat: without })])
    : [whole, whole];
  const seats = found instanceof Problem ? [] : (found.answer.of_seat ?? []);
  const staying = rest instanceof Problem ? whole : rest;
  const { input, warnings = [], offers = [] } = staying;
  const suspect = holdsMore(whole, params);
  const withheld = suspect && holdsMore({ ...staying, offers: whole.offers }, params);
  /** @type {Params} */
  const asked = withheld ? { n: input.n } : { names: spell(input.names ?? [], params) };
  return {
    entries,
    absent: new Set(seats.map(({ seat }) => Number(seat) - Number(base))),
    warnings,
    offers,
    withheld,
    linked: suspect ? asked : { names: spell(entries, params), ...only(params, ['without']) },
    asked,
    refusal: rest instanceof Problem ? rest : undefined,
  };
}
