// The service over HTTP on loopback: node tests/bench/server_bench.js BUILD_DIR [SECTION]
import { join } from 'node:path';

import { measureHeavy } from './server/heavy.js';
import { measureLimits } from './server/limits.js';
import { measureLoad } from './server/load.js';

const sections = { load: measureLoad, limits: measureLimits, heavy: measureHeavy };
const [build, only] = process.argv.slice(2);
if (!build || (only && !Object.hasOwn(sections, only))) {
  console.error(`Usage: server_bench.js BUILD_DIR [${Object.keys(sections).join('|')}]`);
  process.exit(2);
}

process.env.RONDO_BINARY = join(build, 'rondo');
for (const name of only ? [only] : Object.keys(sections)) {
  await sections[name](build);
}
