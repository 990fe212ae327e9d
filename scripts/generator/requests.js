// The request half of openapi.yaml: each route's query, request and echo, and the parts they share.
/** @import { Row } from './rows.js' */
/** @import { Schema } from './schemas.js' */
import { stringify } from 'yaml';

import { byPath } from './rows.js';
import { descriptionOf, echoOf, inputOf, isAlwaysEchoed, narrowerQueryOf, ref } from './schemas.js';

/**
 * A row, with what the file says of it.
 * @typedef {object} Entry
 * @property {Row} row
 * @property {string} description
 * @property {Schema} input
 * @property {unknown} [example]
 */

/**
 * @typedef {object} Route
 * @property {string} path
 * @property {string} title what the names of its schemas begin with
 * @property {Entry[]} entries
 */

const NAMES_IN_A_QUERY = 'In a query it is one string; POST takes an array.';

/** @type {(a: unknown, b: unknown) => boolean} */
const areEqual = (a, b) => stringify(a) === stringify(b);

/**
 * Generated clients take their names of types from these, so a released one must stay.
 * @param {Row} row
 */
function componentName({ path, name, words }) {
  if (name === 'direction') return 'StartingDirection';
  if (name === 'format' && path === '/batch') return 'BatchFormat';
  if (name === 'format' && !words.includes('csv')) return 'FormatWithoutTrace';
  return name.replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase());
}

/**
 * @param {Row[]} rows of one route
 * @param {Record<string, unknown>} examples
 * @returns {Entry[]}
 */
function entriesOf(rows, examples) {
  return rows.map((row) => {
    const example = examples[row.name];
    return {
      row,
      description: descriptionOf(row, rows),
      input: inputOf(row),
      example: Array.isArray(example) ? example.join() : example,
    };
  });
}

/**
 * The route's handwritten POST gives its title, and its first example is the example of its query.
 * @param {string} path
 * @param {Row[]} rows
 * @param {Schema} paths the file's
 * @returns {Route}
 */
function routeOf(path, rows, paths) {
  const body = paths[path]?.post?.requestBody.content['application/json'];
  if (!body) throw new Error(`openapi.yaml has no POST of JSON to ${path}`);
  const title = body.schema.$ref.match(/(\w+)Request$/)[1];
  return { path, title, entries: entriesOf(rows, Object.values(body.examples)[0].value) };
}

/**
 * @param {Entry} a
 * @param {Entry} b
 */
const takeTheSame = (a, b) => a.row.name === b.row.name && areEqual(a.input, b.input);

/**
 * The entries that get a schema with a name: those that several routes take, and those with a
 * default, as openapi-typescript makes a property required if its default is written in place.
 * @param {Entry[]} all
 */
function chooseNamed(all) {
  /** @type {Map<string, Entry>} */
  const named = new Map();
  for (const entry of all) {
    const name = componentName(entry.row);
    const isShared = all.some((other) => other !== entry && takeTheSame(entry, other));
    if ((entry.row.fallback || isShared) && !named.has(name)) named.set(name, entry);
  }
  return named;
}

/**
 * The schema of an entry, without its description. A query's `example` overwrites the `examples` of
 * its schema in Swagger UI, so that schema has its own.
 * @param {Entry} entry
 * @param {Map<string, Entry>} named
 * @returns {Schema}
 */
function schemaOf(entry, named) {
  const name = componentName(entry.row);
  const model = named.get(name);
  return {
    ...(model && takeTheSame(entry, model) ? ref(name) : entry.input),
    ...(entry.example !== undefined && { examples: [entry.example] }),
  };
}

/**
 * @param {Entry[]} entries
 * @param {Map<string, Entry>} named
 */
function propertiesOf(entries, named) {
  const properties = entries.map((entry) => {
    const { row, description } = entry;
    const isSaid = named.get(componentName(row))?.description === description;
    return [row.name, { ...(!isSaid && { description }), ...schemaOf(entry, named) }];
  });
  return Object.fromEntries(properties);
}

/**
 * @param {Entry} entry
 * @param {Map<string, Entry>} named
 */
function queryOf(entry, named) {
  const { row, description, example } = entry;
  return {
    name: row.name,
    in: 'query',
    ...(row.required && { required: true }),
    description: row.kind === 'names' ? `${description} ${NAMES_IN_A_QUERY}` : description,
    schema: narrowerQueryOf(row) ?? schemaOf(entry, named),
    ...(example !== undefined && { example }),
  };
}

/** @param {Entry[]} entries */
const namesOf = (entries) => entries.map(({ row }) => row.name);

/** @param {Route} route */
const requiredOf = ({ entries }) => entries.filter(({ row }) => row.required);

/**
 * A batch may take any parameter from its `defaults`, so it needs a schema where none is required.
 * @param {Route} route
 */
const lenientName = (route) => route.title + (requiredOf(route).length ? 'Parameters' : 'Request');

const CLOSED = { type: 'object', additionalProperties: false };

/**
 * @param {Route} route
 * @param {Map<string, Entry>} named
 */
function requestSchemas(route, named) {
  const required = requiredOf(route);
  // The required properties are written again, as hey-api would overlook a `required` by itself.
  const strict = {
    allOf: [ref(lenientName(route))],
    required: namesOf(required),
    properties: propertiesOf(required, named),
  };
  return {
    ...(required.length > 0 && { [`${route.title}Request`]: strict }),
    [lenientName(route)]: { ...CLOSED, properties: propertiesOf(route.entries, named) },
  };
}

/**
 * `path` decides what `requests` and `defaults` may hold, so there is a form for each route.
 * @param {Row[]} rows of /batch
 * @param {Route[]} routes
 */
function batchSchema(rows, routes) {
  const required = rows.filter((row) => row.required).map(({ name }) => name);
  const properties = rows.map((row) => {
    const own = { description: row.description, ...(row.most > 0 && { maxItems: row.most }) };
    return [row.name, row.fallback ? ref(componentName(row)) : own];
  });
  const forms = routes.map((route) => ({
    required,
    properties: {
      path: { type: 'string', const: route.path },
      requests: { type: 'array', items: ref(lenientName(route)) },
      defaults: ref(lenientName(route)),
    },
  }));
  return { ...CLOSED, required, properties: Object.fromEntries(properties), oneOf: forms };
}

/** @param {Route} route */
function echoSchema({ entries }) {
  const echoed = entries.filter(({ row }) => row.echo !== 'never');
  return {
    ...CLOSED,
    required: namesOf(echoed.filter(({ row }) => isAlwaysEchoed(row))),
    properties: Object.fromEntries(echoed.map(({ row }) => [row.name, echoOf(row)])),
  };
}

/**
 * Each route's query. A parameter that is the same in several is written once, and referred to.
 * @param {Route[]} routes
 * @param {Map<string, Entry>} named
 */
function describeQueries(routes, named) {
  const all = routes.flatMap(({ entries }) => entries.map((entry) => queryOf(entry, named)));
  /** @type {Schema} */
  const shared = {};
  /** @param {Entry} entry */
  function describe(entry) {
    const query = queryOf(entry, named);
    const name = componentName(entry.row);
    if (all.filter((other) => areEqual(other, query)).length > 1) shared[name] ??= query;
    const isShared = areEqual(shared[name], query);
    return isShared ? { $ref: `#/components/parameters/${name}` } : query;
  }
  return { shared, queries: routes.map(({ entries }) => entries.map(describe)) };
}

/**
 * @param {Row[]} rows
 * @param {Schema} paths as openapi.yaml has them
 * @returns {Map<string, unknown>} what belongs in each generated stretch, by its title
 */
export function describeRequests(rows, paths) {
  const batchRows = rows.filter(({ path }) => path === '/batch');
  const puzzles = byPath(rows.filter((row) => !batchRows.includes(row)));
  const routes = [...puzzles].map(([path, own]) => routeOf(path, own, paths));
  const batchWords = entriesOf(
    batchRows.filter((row) => row.fallback),
    {},
  );
  const named = chooseNamed([...routes.flatMap(({ entries }) => entries), ...batchWords]);
  const { shared, queries } = describeQueries(routes, named);

  const parameters = [...named].map(([name, { description, input }]) => [
    name,
    { description, ...input },
  ]);
  const requests = Object.assign({}, ...routes.map((route) => requestSchemas(route, named)));
  const echoes = routes.map((route) => [`${route.title}Echo`, echoSchema(route)]);
  const regions = new Map(
    routes.map(({ path }, i) => [`the query of ${path}`, /** @type {unknown} */ (queries[i])]),
  );
  return regions
    .set('the query parameters that several routes take', shared)
    .set(
      'the parameters that several routes take, or that have a default',
      Object.fromEntries(parameters),
    )
    .set('the requests', { ...requests, BatchRequest: batchSchema(batchRows, routes) })
    .set('the echoes, each of which can be posted back', Object.fromEntries(echoes));
}
