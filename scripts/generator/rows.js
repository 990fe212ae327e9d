// The rows of the parameter tables, and how those of one route bear on each other.

/**
 * A row as tests/api/print_parameters.c prints it. api/'s `parameter` says what the fields mean.
 * @typedef {object} Row
 * @property {string} path of its route
 * @property {string} name
 * @property {'boolean' | 'word' | 'string' | 'object' | 'integer' | 'seat' | 'integers' | 'seats'
 *   | 'names' | 'objects'} kind
 * @property {'if_set' | 'always' | 'if_used' | 'never'} echo
 * @property {string} description
 * @property {string} details
 * @property {string} fallback
 * @property {string} replaces
 * @property {string} min in decimal, as it may be beyond 2^53
 * @property {string} max in decimal too
 * @property {number} fewest
 * @property {number} most
 * @property {number} choice
 * @property {boolean} required by itself, and not as one of several alternatives
 * @property {boolean} takesAll
 * @property {boolean} takesNegative
 * @property {boolean} blankIsNone
 * @property {string[]} words
 * @property {string[]} conflicts each conflict is listed by just one of its two rows
 */

/**
 * The rows of each route, by its path.
 * @param {Row[]} rows
 */
export function byPath(rows) {
  return new Map(rows.map(({ path }) => [path, rows.filter((row) => row.path === path)]));
}

/**
 * @param {Row} a
 * @param {Row} b
 */
export function areAlternatives(a, b) {
  return a !== b && a.path === b.path && a.choice !== 0 && a.choice === b.choice;
}

/**
 * Whether a form must clear `other` when `row` is filled in.
 * @param {Row} row
 * @param {Row} other of the same route
 */
export function excludes(row, other) {
  const conflict = row.conflicts.includes(other.name) || other.conflicts.includes(row.name);
  return conflict || areAlternatives(row, other) || row.replaces === other.name;
}
