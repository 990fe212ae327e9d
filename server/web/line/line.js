// People in a line, counted off pass after pass: the answer, then the line turn by turn.
/** @import { LineReply, LineRow, Puzzle } from '../types.js' */
/** @import { LineLayout } from './rows.js' */
import { ask } from '../common/api.js';
import { questionOf } from '../common/params.js';
import { createElimination, survivorsInWords } from '../elimination/elimination.js';
import { createRows } from './rows.js';
import { ruleOf } from './rule.js';
import { turnsOf } from './turns.js';

const path = 'solve/line';

/** @type {Puzzle['mount']} */
function mount(tab) {
  /** @type {ReturnType<typeof createElimination<LineRow, LineLayout>>} */
  const showOrder = createElimination(tab, path, createRows);

  return async (params, signal) => {
    /** @type {LineReply} */
    const reply = await ask(path, questionOf(params), signal);
    const words = { ...survivorsInWords(reply), ...ruleOf(reply.input) };
    tab.showAnswer(words, reply);
    const shown = await showOrder({ reply, words, turns: turnsOf(reply.input) }, params, signal);
    const allLeave = reply.answer.survivors.length === 0;
    return { ...shown, csvNote: allLeave ? undefined : 'Whoever is left at the end is not in it.' };
  };
}

/** @type {Puzzle} */
export const line = { path, example: { n: '30', k: '2', alternate: 'true' }, mount };
