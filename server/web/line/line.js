// People in a line, counted off pass after pass: the answer, then the line turn by turn.
/** @import { LineReply, LineRow, Puzzle } from '../types.js' */
/** @import { LineLayout } from './rows.js' */
import { ask } from '../common/api.js';
import { createElimination, survivorsInWords } from '../common/elimination.js';
import { questionOf } from '../common/params.js';
import { createRows } from './rows.js';
import { turnsOf } from './turns.js';

const path = 'solve/line';

/** @type {Puzzle['mount']} */
function mount(tab) {
  /** @type {ReturnType<typeof createElimination<LineRow, LineLayout>>} */
  const showOrder = createElimination(tab, path, createRows);

  return async (params, signal) => {
    /** @type {LineReply} */
    const reply = await ask(path, questionOf(params), signal);
    tab.showAnswer(survivorsInWords(reply, 'line'), reply);
    return showOrder(
      { reply, words: survivorsInWords(reply, 'line'), turns: turnsOf(reply.input) },
      params,
      signal,
    );
  };
}

/** @type {Puzzle} */
export const line = { path, example: { n: '30', k: '2', alternate: 'true' }, mount };
