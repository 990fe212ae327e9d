// Makes the text of each generated file from the parameter rows.
/** @import { Row } from './rows.js' */
import { format, resolveConfig } from 'prettier';
import { Document, isCollection, isPair, parse, visit } from 'yaml';

import { describeRequests } from './requests.js';
import { byPath, excludes } from './rows.js';

const EXCLUSIONS_FILE = 'server/web/common/exclusions.js';
const YAML_WIDTH = 120;

/** A stretch of openapi.yaml that is written here, with its indentation and its title. */
const REGION = /^( *)# Generated: (.*)\n[^]*?^ *# End of generated\.$/gm;

/**
 * @param {unknown} value
 * @param {string} indent
 */
function toYaml(value, indent) {
  // `compat` puts quotes round 'n', which a YAML 1.1 reader would take for false.
  const document = new Document(value, { compat: 'yaml-1.1', aliasDuplicateObjects: false });
  const lineWidth = YAML_WIDTH - indent.length;
  visit(document, (_, node, ancestors) => {
    if (!isCollection(node) || ancestors.length === 1) return;
    const parent = ancestors.at(-1);
    const column = 2 * ancestors.filter(isCollection).length;
    const key = isPair(parent) ? `${parent.key}: ` : '';
    node.flow = column + key.length + String(node).replace(/[:,{}]/g, '$& ').length <= lineWidth;
  });
  return document.toString({ lineWidth, singleQuote: true }).replace(/^(?=.)/gm, indent);
}

/**
 * @param {Row[]} rows
 * @param {string} current the text of openapi.yaml, whose handwritten parts are kept
 * @param {string} version
 */
function writeOpenapi(rows, current, version) {
  const regions = describeRequests(rows, parse(current).paths);
  const written = current.replace(REGION, (_, indent, title) => {
    if (!regions.has(title)) throw new Error(`openapi.yaml asks for "${title}", which is unknown`);
    const content = toYaml(regions.get(title), indent);
    regions.delete(title);
    return `${indent}# Generated: ${title}\n${content}${indent}# End of generated.`;
  });
  const [missing] = regions.keys();
  if (missing) throw new Error(`openapi.yaml has no place marked "# Generated: ${missing}"`);
  return written.replace(/^ {2}version: .*/m, `  version: ${version}`);
}

/** @param {Row[]} rows */
async function writeExclusions(rows) {
  const solved = rows.filter(({ path }) => path.startsWith('/solve/'));
  const routes = [...byPath(solved)].flatMap(([path, own]) => {
    const lists = own.flatMap((row) => {
      const names = own.filter((other) => excludes(row, other)).map(({ name }) => name);
      return names.length > 0 ? `${row.name}: '${names.join(' ')}',` : [];
    });
    return lists.length > 0 ? `'${path}': {\n${lists.join('\n')}},` : [];
  });
  const source = `// Written by scripts/generate from the parameter rows in api/. Edit those, and not this.

    /**
     * For each puzzle and parameter, those that cannot stand beside it or that it makes needless.
     * @type {Record<string, Record<string, string>>}
     */
    export const EXCLUSIONS = {\n${routes.join('\n')}};`;
  return format(source, { ...(await resolveConfig(EXCLUSIONS_FILE)), parser: 'babel' });
}

/**
 * @param {Row[]} rows
 * @param {(name: string) => string} read gives the text of a file of the repository
 * @returns {Promise<Record<string, string>>} the text that each file should have, by its name
 */
export async function generate(rows, read) {
  const version = read('CMakeLists.txt').match(/^project\(rondo VERSION (\S+)/m)?.[1];
  if (!version) throw new Error('CMakeLists.txt names no version');
  return {
    'openapi.yaml': writeOpenapi(rows, read('openapi.yaml'), version),
    [EXCLUSIONS_FILE]: await writeExclusions(rows),
  };
}
