// The names that librondo's headers declare.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

import { found, run } from '../install/support.js';

/** Headers, macros, enumerators, types and functions; and members, as `type.member`. */
export function declaredNames(includeDir) {
  const headers = readdirSync(join(includeDir, 'rondo'));
  const input = headers.map((header) => `#include <rondo/${header}>\n`).join('');
  const source = run('cc', ['-E', '-dD', '-P', '-I', includeDir, '-x', 'c', '-'], { input });
  const structs = source.matchAll(/struct\s*\w*\s*\{([^{}]*)\}\s*(rondo_\w+);/g);
  const members = [...structs].flatMap(([, body, type]) =>
    [...body.matchAll(/\(\*(\w+)\)[^;]*|(\w+)\s*[,;]/g)].map(
      ([, hook, member]) => `${type}.${hook ?? member}`,
    ),
  );
  return [...headers, ...found(source, /\b(rondo_\w+)(?<!_h)\b/gi), ...members];
}
