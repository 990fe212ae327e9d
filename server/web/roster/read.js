// Has rondo read a roster. That may be a table with addresses or grades in it, so it is posted
// here and goes nowhere else.
/** @import { Params } from '../types.js' */
/** @import { Roll } from './people.js' */
import { ask, Problem } from '../common/api.js';
import { listIn, only, without } from '../common/params.js';
import { peopleNamed, rollIn } from './people.js';

/**
 * @typedef {object} Source How a list of people was come by.
 * @property {string} text
 * @property {string[]} remarks on what was passed over
 * @property {(string | number)[]} [columns] a table's headings, or else its columns' numbers
 * @property {number[]} [names_column] the numbers of the columns that were read
 */

/**
 * @param {Params} question
 * @param {AbortSignal} signal
 * @returns {Promise<{ answer: Partial<Source> & { names: string[] }, warnings?: string[] }>}
 */
function askRoster(question, signal) {
  return ask('read/roster', question, signal).catch((error) => {
    // Of the parameters that a roster is read with, only this one has a field in sight.
    throw error instanceof Problem ? Object.assign(error, { parameter: 'names' }) : error;
  });
}

/**
 * The keys of those among `everyone` who are not among `staying`, which has the same order.
 * @param {string[]} everyone
 * @param {string[]} staying
 */
function keysLeftOut(everyone, staying) {
  const keys = [];
  let found = 0;
  for (const { name, key } of peopleNamed(everyone)) {
    if (name === staying[found]) found++;
    else keys.push(key);
  }
  return keys;
}

/**
 * The people in a state. Text is sent to be read, and a list that was read before is not.
 * @param {Params} state
 * @param {AbortSignal} signal
 * @returns {Promise<{ roll: Roll, source?: Source }>}
 */
export async function readRoster(state, signal) {
  if (!state.names || (listIn(state.names) && !state.without)) return { roll: rollIn(state) };

  const question = only(state, ['names', 'names_column', 'doubts', 'without', 'base']);
  const { answer, warnings = [] } = await askRoster(question, signal);
  const { names: staying, ...table } = answer;

  // Those whom a link or an offer leaves out belong in the list too, so that they can come back.
  const isWhole = !state.without && state.doubts !== 'drop';
  const whole = { ...without(question, ['without']), doubts: 'keep' };
  const everyone = isWhole ? staying : (await askRoster(whole, signal)).answer.names;
  const roll = rollIn({ ...state, names: JSON.stringify(everyone) });
  for (const key of keysLeftOut(everyone, staying)) roll.absent.add(key);
  return { roll, source: { ...table, text: state.names, remarks: warnings } };
}
