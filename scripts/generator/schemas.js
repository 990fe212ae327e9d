// What one row becomes in openapi.yaml: its description, its schema and the schema of its echo.
//
// Swagger UI fills each field of a form, and sends each default in a query, where it may clash with
// another parameter. A blank `examples` or `example` stops that, as rondo reads a blank as not given.
/** @import { Row } from './rows.js' */
import { areAlternatives } from './rows.js';

/** @typedef {Record<string, any>} Schema */

/** @param {string} name */
export const ref = (name) => ({ $ref: `#/components/schemas/${name}` });

/** @param {Row} row */
const isList = ({ kind }) => kind === 'integers' || kind === 'seats';

/**
 * @param {Row} row
 * @param {Row[]} rows of its route
 */
export function descriptionOf(row, rows) {
  const first = rows.slice(0, rows.indexOf(row)).find((other) => areAlternatives(row, other));
  const conflicts = row.conflicts.map((name) => `\`${name}\``).join(', ');
  const takesName = row.kind.startsWith('seat') && rows.some(({ kind }) => kind === 'names');
  const sentences = [
    row.description,
    first && `Instead of \`${first.name}\`.`,
    row.details,
    conflicts && `Not with ${conflicts.replace(/, (?!.*,)/, ' or ')}.`,
    takesName && 'A name may stand for a seat; `seat:5` is always seat 5.',
  ];
  return sentences.filter(Boolean).join(' ');
}

/**
 * The bounds of an integer, or of each in a list. Where it may be negative, a row bounds its size.
 * @param {Row} row
 */
function boundsOf(row) {
  const [min, max] = [BigInt(row.min), BigInt(row.max)];
  if (row.takesNegative) {
    return { minimum: -max, maximum: max, ...(min > 0 && { not: { const: 0 } }) };
  }
  return { ...(min > 0 && { minimum: min }), ...(max > 0 && { maximum: max }) };
}

/** @param {Row} row */
const lengthOf = ({ fewest, most }) => ({
  ...(fewest > 0 && { minItems: fewest }),
  maxItems: most,
});

/**
 * @param {Row} row
 * @returns {Schema}
 */
function wordOf({ name, words }) {
  return name === 'direction' ? ref('Direction') : { type: 'string', enum: words };
}

/**
 * @param {Row} row
 * @returns {Schema}
 */
function valuesOf(row) {
  const blank = { examples: [''] };
  const text = { type: 'string' };
  switch (row.kind) {
    case 'boolean':
      return ref('BooleanInput');
    case 'word':
      return row.fallback
        ? wordOf(row)
        : { anyOf: [wordOf(row), { ...text, const: '' }], ...blank };
    case 'string':
      return {
        ...(row.name === 'names_column' ? { anyOf: [text, { type: 'integer' }] } : text),
        ...blank,
      };
    case 'integer':
    case 'seat':
      return { ...ref('IntegerInput'), ...boundsOf(row) };
    case 'integers':
    case 'seats': {
      const items = boundsOf(row);
      const list = ref(row.takesNegative ? 'SignedListInput' : 'ListInput');
      return { ...list, ...(Object.keys(items).length > 0 && { items }), ...lengthOf(row) };
    }
    case 'names': {
      const items = { anyOf: [{ type: ['string', 'number'] }, ref('Person')] };
      return { anyOf: [text, { type: 'array', items }], ...blank, ...lengthOf(row) };
    }
    default:
      throw new Error(`${row.name} of ${row.path} is of a kind that only /batch takes`);
  }
}

/** @param {Row} row */
function defaultOf(row) {
  const { kind, fallback } = row;
  if (!fallback) return {};
  if (kind === 'word') return { default: fallback };
  return { default: isList(row) ? [] : JSON.parse(fallback), example: '' };
}

/**
 * What a body may give for the row.
 * @param {Row} row
 * @returns {Schema}
 */
export const inputOf = (row) => ({ ...valuesOf(row), ...defaultOf(row) });

/**
 * What a query may give, where that is less. Clients leave an empty array out of a query, and they
 * send an array of one name as a string, which would then be split at its commas.
 * @param {Row} row
 * @returns {Schema | undefined}
 */
export function narrowerQueryOf(row) {
  if (row.kind === 'names') return { type: 'string' };
  return row.blankIsNone ? ref('ListAsText') : undefined;
}

/**
 * @param {Row} row
 * @returns {Schema}
 */
export function echoOf(row) {
  if (row.kind === 'word') return wordOf(row);
  if (row.kind === 'boolean' || row.kind === 'string') return { type: row.kind };
  if (row.kind === 'names') return ref('NameList');
  const seats = isList(row) ? { type: 'array', items: ref('EchoedSeat') } : ref('EchoedSeat');
  const isPerson = row.kind.startsWith('seat') && !row.path.endsWith('clock');
  const numbers = isPerson ? seats : ref(isList(row) ? 'IntegerList' : 'Integer');
  return row.takesAll ? { anyOf: [numbers, { type: 'string', const: 'all' }] } : numbers;
}

/** @param {Row} row */
export function isAlwaysEchoed({ echo, required, fallback }) {
  return echo === 'always' || (echo === 'if_set' && (required || fallback !== ''));
}
