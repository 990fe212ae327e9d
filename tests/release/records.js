// The record of what the last release's manual promised, taken from that release's own program.
// Whatever departs from it must have an entry in the changelog: see breaks.js.
import { readFileSync } from 'node:fs';

export const RELEASE = '1.2.0';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

export const changelog = read('../../CHANGELOG.md');

export const recordText = (file) => read(`${RELEASE}/${file}`);
export const recordJson = (file) => JSON.parse(recordText(file));
export const recordedLines = (file) => recordText(file).trim().split('\n').map(JSON.parse);

/** Those of the released names that are gone, and that the changelog does not mention. */
export function lostInSilence(released, today) {
  const isMentioned = (name) => new RegExp(`\\b${name.replaceAll('.', '\\.')}\\b`).test(changelog);
  return released.filter((name) => !today.includes(name) && !isMentioned(name));
}
