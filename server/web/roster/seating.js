// Keeps the fields that hold seats, such as the start, on the same people when the seating changes.
/** @import { Params, Tab } from '../types.js' */
/** @import { Person } from './people.js' */
import { fieldsOf } from '../common/fields.js';

const SEAT = /^(?:seat:)?(\d+)$/i;
/** A name that cannot be taken for a number, a list or the word "all". */
const PLAIN_NAME = /^(?!all$)\p{L}[\p{L}\p{M} .'’-]*$/iu;

/** @type {(people: Person[], text: string) => Person[]} */
const called = (people, text) =>
  people.filter(({ name }) => name.toLowerCase() === text.toLowerCase());

/** @param {HTMLElement} root */
export function seatFields(root) {
  return fieldsOf(root).flatMap(({ name, dataset }) => (dataset.seats ? [name] : []));
}

/**
 * The changes after which each such field means the same person, or is clear if they have gone.
 * People are written by name where that is safe, since a name holds through any edit of the list.
 * The seats of a draw are not those of the list, and end with the draw.
 * @param {Tab} tab
 * @param {Person[]} before as they are seated
 * @param {Person[]} after
 * @returns {Params}
 */
export function reseat({ root, params }, before, after) {
  if (params.seed) return {};
  const base = Number(params.base ?? 1);

  /** @param {string} text */
  function follow(text) {
    const [, seat] = SEAT.exec(text) ?? [];
    const person = called(before, text)[0] ?? before[Number(seat) - base];
    if (!person) return text;
    const index = after.findIndex(({ key }) => key === person.key);
    if (index < 0) return '';
    const isPlain = PLAIN_NAME.test(person.name) && called(after, person.name).length === 1;
    return isPlain ? person.name : `seat:${index + base}`;
  }

  const holders = fieldsOf(root).filter(({ name, dataset }) => dataset.seats && params[name]);
  return Object.fromEntries(
    holders.map(({ name, dataset }) => {
      const text = params[name].trim();
      const isOne = dataset.seats === 'one' || called(before, text).length > 0;
      const entries = isOne ? [text] : text.split(/\s*[,;]\s*|(?<=\d)\s+(?=\d)/);
      return [name, entries.map(follow).filter(Boolean).join(', ')];
    }),
  );
}
