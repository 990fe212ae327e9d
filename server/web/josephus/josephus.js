// The Josephus puzzle: the answer, then the circle turn by turn, or pages of a circle too large.
/** @import { JosephusReply, JosephusRow, Puzzle, Turn } from '../types.js' */
/** @import { RingLayout } from '../drawing/ring.js' */
import { ask } from '../common/api.js';
import { createElimination, survivorsInWords } from '../common/elimination.js';
import { questionOf } from '../common/params.js';
import { listed } from '../common/words.js';
import { createRing } from '../drawing/ring.js';
import { createLookup } from './lookup.js';
import { turnsOf } from './turns.js';
import { createWhy } from './why.js';

const path = 'solve/josephus';

/** @param {JosephusReply} reply */
function wordsFor(reply) {
  const { headline, facts } = survivorsInWords(reply, 'circle');
  const { survivors, at_turn = [], of_seat = [] } = reply.answer;
  // The API plays these questions to the very end, so it gives a survivor a turn too.
  const surviving = new Set(survivors);
  /** @param {Turn} row */
  const person = ({ seat, name }) => name ?? `seat ${seat}`;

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
    const { input } = reply;
    tab.showAnswer(wordsFor(reply), reply);
    lookup.show(params, reply);
    why.show(reply);
    return showOrder(
      { reply, words: wordsFor(reply), turns: turnsOf(input, params) },
      params,
      signal,
    );
  };
}

/** @type {Puzzle} */
export const josephus = { path, example: { n: '41', k: '3' }, mount };
