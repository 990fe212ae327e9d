// Each folder here is the record of one release, and never changes. To guard another, add a folder.
import { existsSync, readdirSync, readFileSync } from 'node:fs';

const here = new URL('.', import.meta.url);

export const releases = readdirSync(here).filter((name) => /^\d+\.\d+\.\d+$/.test(name));

export const recordText = (release, file) =>
  readFileSync(new URL(`${release}/${file}`, here), 'utf8');

export const recordJson = (release, file) => JSON.parse(recordText(release, file));

/** The lines of a .jsonl file from every release that has one, each with its `release`. */
export function recordedLines(file) {
  const lines = releases
    .filter((release) => existsSync(new URL(`${release}/${file}`, here)))
    .flatMap((release) =>
      recordText(release, file)
        .trim()
        .split('\n')
        .map((line) => ({ release, ...JSON.parse(line) })),
    );
  if (lines.length === 0) throw new Error(`No release has recorded ${file}.`);
  return lines;
}
