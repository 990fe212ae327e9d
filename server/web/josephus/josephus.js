// The Josephus puzzle: the answer, then the circle turn by turn, or pages of a circle too large.
/** @import { JosephusReply, JosephusRow, Puzzle } from '../types.js' */
/** @import { RingLayout } from '../drawing/ring.js' */
import { ask } from '../common/api.js';
import { questionOf } from '../common/params.js';
import { listed, person } from '../common/words.js';
import { createRing } from '../drawing/ring.js';
import { createElimination, survivorsInWords } from '../elimination/elimination.js';
import { createLookup } from './lookup.js';
import { ruleOf, wordsOf } from './rules.js';
import { turnsOf } from './turns.js';
import { createWhy } from './why.js';

const path = 'solve/josephus';
const SURVIVOR_NOTE = 'The survivor is not in it: set “Survivors” to 0 (keep=0) to list everyone.';

/** @param {JosephusReply} reply */
function wordsFor(reply) {
  const { headline, facts } = survivorsInWords(reply);
  const { survivors, at_turn = [], of_seat = [] } = reply.answer;
  // The API plays these questions to the very end, so it gives a survivor a turn too.
  const surviving = new Set(survivors);

  const leaving = [...at_turn, ...of_seat].filter((row) => !surviving.has(row.seat));
  const staying = of_seat.filter((row) => surviving.has(row.seat));
  const unplayed = at_turn.filter((row) => surviving.has(row.seat));
  const lists = {
    Leaving: leaving.map((row) => `${person(row)} on turn ${row.turn}`),
    Surviving: staying.map(person),
    'Never played, as the game is over': unplayed.map((row) => `turn ${row.turn}`),
  };
  for (const [title, items] of Object.entries(lists)) {
    if (items.length > 0) facts.push([`${title}: `, listed(items), '.']);
  }
  return { headline, facts };
}

/** @type {Puzzle['mount']} */
function mount(tab) {
  const lookup = createLookup(tab);
  const why = createWhy(tab);
  /** @type {ReturnType<typeof createElimination<JosephusRow, RingLayout>>} */
  const showOrder = createElimination(tab, path, createRing, lookup.pick);

  return async (params, signal) => {
    signal.addEventListener('abort', () => [lookup, why].forEach((part) => part.stop()));
    /** @type {JosephusReply} */
    const reply = await ask(path, questionOf(params), signal);
    // To all that takes a step, a rhyme is the number of its words.
    if (reply.input.rhyme) reply.input.k = `${wordsOf(reply.input.rhyme).length}`;
    const words = { ...wordsFor(reply), ...ruleOf(reply.input) };
    tab.showAnswer(words, reply);
    if (params.view !== 'play') {
      lookup.show(params, reply);
      why.show(reply);
    }
    const turns = turnsOf(reply.input);
    const shown = await showOrder({ reply, words, turns }, params, signal);
    return { ...shown, csvNote: params.keep ? undefined : SURVIVOR_NOTE };
  };
}

/** @type {Puzzle} */
export const josephus = { path, example: { n: '41', k: '3' }, mount };
