// The rows of every route's parameter table, as tests/api/print_parameters.c prints them.
import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';

import { rondoBinary } from './server.js';

const printer = join(dirname(rondoBinary()), 'tests/api/print_parameters');
export const parameterRows = JSON.parse(execFileSync(printer));

export const rowsOf = (path) => parameterRows.filter((row) => row.path === path);
