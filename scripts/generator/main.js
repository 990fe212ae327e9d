// Reads the parameter rows from its input, and writes the generated files.
import { readFileSync, writeFileSync } from 'node:fs';

import { generate } from './generate.js';

const files = await generate(JSON.parse(readFileSync(0, 'utf8')), (name) =>
  readFileSync(name, 'utf8'),
);
for (const [name, content] of Object.entries(files)) writeFileSync(name, content);
