// The docs' tables and the page's fields agree with the rows of the parameter tables.
// Each test lists all that it finds wrong.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

import { parameterRows, rowsOf } from '../support/parameters.js';

const paths = [...new Set(parameterRows.map((row) => row.path))];
const groups = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/**
 * Each parameter of a table headed "Parameter | Default | Meaning". It is about the routes that the
 * last heading to name a route did, or about any route if there has been no such heading.
 */
function* entriesOf(page) {
  let routes = paths;
  let inTable = false;
  for (const line of readFileSync(page, 'utf8').split('\n')) {
    const named = paths.filter((path) => line.startsWith('#') && line.includes(path));
    if (named.length > 0) routes = named;
    const [, first, fallback] = line.split('|').map((cell) => cell.trim());
    if (inTable && first) {
      for (const name of groups(first, /`(\w+)`/g)) yield { page, routes, name, fallback, line };
    }
    inTable =
      line.startsWith('|') && (inTable || (first === 'Parameter' && fallback === 'Default'));
  }
}

const entries = readdirSync('docs')
  .filter((name) => name.endsWith('.md'))
  .flatMap((name) => [...entriesOf(`docs/${name}`)]);
const isAbout = (entry, row) => entry.name === row.name && entry.routes.includes(row.path);

test("the docs' tables have no parameter that the routes lack", () => {
  const strays = entries.filter((entry) => !parameterRows.some((row) => isAbout(entry, row)));
  assert.deepEqual(
    strays.map(({ page, name }) => `${page}: ${name}`),
    [],
  );
});

test("the docs' tables have every parameter, with its default and its words", () => {
  const faults = parameterRows.flatMap((row) => {
    const about = entries.filter((entry) => isAbout(entry, row));
    const entry = about.find(({ routes }) => routes !== paths) ?? about[0];
    if (!entry) return `${row.path}: ${row.name} is in no table`;

    const place = `${entry.page}: ${row.name} of ${row.path}`;
    const stated = row.required ? 'required' : row.fallback;
    if (stated && !entry.fallback.split(/\W+/).includes(stated)) {
      return `${place} should have "${stated}" under Default`;
    }
    const said = entries.filter(({ name }) => name === row.name).map(({ line }) => line);
    const unsaid = row.words.filter((word) => !said.join().includes(word));
    return unsaid.map((word) => `${place} does not mention ${word}`);
  });
  assert.deepEqual(faults, []);
});

/** Each tab of the page, with its fields. A tab is named as the last segment of its routes is. */
function tabsOf(html) {
  const template = (id) =>
    html.match(new RegExp(`<template id="${id}">.*?</template\\s*>`, 's'))[0];
  return [...html.matchAll(/<section id="(\w+)" class="puzzle.*?(?=<section id=|<\/main>)/gs)].map(
    ([section, puzzle]) => {
      const whole = section.replace(/data-template="([\w-]+)"/g, (_, id) => template(id));
      const tags = whole.match(/<(input|textarea)\b[^>]*>|<select\b.*?<\/select/gs);
      return { puzzle, fields: tags.map(fieldOf).filter((field) => field.name) };
    },
  );
}

function fieldOf(tag) {
  const attribute = (name) => groups(tag, new RegExp(`\\s${name}="([^"]*)"`, 'g'))[0];
  const options = [...tag.matchAll(/<option(?: value="([^"]*)")?[^>]*>([^<]*)/g)];
  const isYesOrNo = tag.endsWith('></select');
  return {
    name: attribute('name'),
    ofWords: attribute('data-words'),
    hidden: attribute('type') === 'hidden',
    options: isYesOrNo ? ['false', 'true'] : options.map(([, value, text]) => value ?? text),
    placeholder: attribute('placeholder'),
  };
}

const tabs = tabsOf(readFileSync('server/web/index.html', 'utf8'));

/** The page sets these itself, or has a button for them. */
const WITHOUT_FIELD = [
  'trace',
  'counted',
  'order',
  'limit',
  'format',
  'integers',
  'repairs',
  'without',
];

test('the page has a tab for each puzzle, with a field for each parameter', () => {
  const solved = parameterRows.filter(({ path }) => path.startsWith('/solve/'));
  const missing = solved.filter(({ path, name }) => {
    const tab = tabs.find(({ puzzle }) => path === `/solve/${puzzle}`);
    const given = tab?.fields.flatMap((field) => [field.name, field.ofWords]) ?? [];
    return !WITHOUT_FIELD.includes(name) && !given.includes(name);
  });
  assert.deepEqual(
    missing.map(({ path, name }) => `${path}: ${name}`),
    [],
  );
});

// A hidden field holds the page's own state.
test("each field that can be seen is a parameter, and shows that parameter's default", () => {
  const faults = tabs.flatMap(({ puzzle, fields }) =>
    fields.flatMap(({ name, hidden, options, placeholder }) => {
      const row = rowsOf(`/solve/${puzzle}`).find((each) => each.name === name);
      if (hidden) return [];
      if (!row) return `${puzzle}: ${name} is no parameter`;

      const shown = options[0] ?? placeholder?.match(/^(\d+|none)$/)?.[0];
      if (row.fallback && shown !== undefined && shown !== row.fallback) {
        return `${puzzle}: ${name} shows ${shown}, but its default is ${row.fallback}`;
      }
      const unlisted = row.words.filter((word) => !options.includes(word));
      return unlisted.map((word) => `${puzzle}: ${name} does not offer ${word}`);
    }),
  );
  assert.deepEqual(faults, []);
});
