// The people in a tab's state. `names` lists them all as JSON, `absent` says who is left out, and
// `won` who has won a draw. Those two go by name, so they outlast any edit of the list.
/** @import { Params } from '../types.js' */
import { listIn } from '../common/params.js';

/**
 * @typedef {object} Person
 * @property {string} name
 * @property {string} key the name, with a count that tells namesakes apart
 * @typedef {Person & { seed: string }} Winner
 *
 * @typedef {object} Roll
 * @property {Person[]} everyone
 * @property {Set<string>} absent their keys
 * @property {Winner[]} won in the order in which they won
 * @property {string} [seed] of the draw on show, whose winners are still in its game
 */

/**
 * @param {string[]} names
 * @returns {Person[]}
 */
export function peopleNamed(names) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  return names.map((name) => {
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return { name, key: `${counts.get(name)} ${name}` };
  });
}

/**
 * @param {Params} state
 * @returns {Roll}
 */
export function rollIn({ names, absent = '[]', won = '[]', seed }) {
  const everyone = peopleNamed(listIn(names) ?? []);
  const keys = new Set(everyone.map(({ key }) => key));
  return {
    everyone,
    absent: new Set(listIn(absent)?.filter((key) => keys.has(key))),
    won: JSON.parse(won).filter((/** @type {Winner} */ { key }) => keys.has(key)),
    seed,
  };
}

/** @param {unknown[]} list */
function asJson(list) {
  return list.length > 0 ? JSON.stringify(list) : '';
}

/** @param {Person[]} people */
export function namesOf(people) {
  return asJson(people.map(({ name }) => name));
}

/**
 * @param {Roll} roll
 * @returns {Params}
 */
export function stateOfRoll({ everyone, absent, won }) {
  return { names: namesOf(everyone), absent: asJson([...absent]), won: asJson(won) };
}

/**
 * Those who are in the game.
 * @param {Roll} roll
 */
export function playersIn({ everyone, absent, won, seed }) {
  const winners = new Set(won.filter((winner) => winner.seed !== seed).map(({ key }) => key));
  return everyone.filter(({ key }) => !absent.has(key) && !winners.has(key));
}

/**
 * The people of `next`, with the absences and wins that the same rows had in `earlier`, unless the
 * rows differ by more than a header that is left out.
 * @param {Roll} earlier
 * @param {Roll} next
 * @returns {Roll | undefined}
 */
export function renamed(earlier, next) {
  const shift = next.everyone.length - earlier.everyone.length;
  const longer = shift > 0 ? next : earlier;
  const byHeader = Math.abs(shift) === 1 && longer.absent.has(longer.everyone[0].key);
  if (shift !== 0 && !byHeader) return undefined;
  const now = new Map(earlier.everyone.map(({ key }, row) => [key, next.everyone[row + shift]]));
  const absent = [...earlier.absent].flatMap((key) => now.get(key)?.key ?? []);
  const won = earlier.won.map((winner) => ({ ...winner, ...now.get(winner.key) }));
  return { ...next, absent: new Set([...next.absent, ...absent]), won };
}
