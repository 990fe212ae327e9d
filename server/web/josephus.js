// The Josephus puzzle: the answer, then the circle turn by turn, or pages of a circle too large.
/** @import { JosephusReply, JosephusRow, Puzzle, Turn } from './types.js' */
/** @import { Child } from './dom.js' */
/** @import { Ring } from './ring.js' */
import { digits, listed, showAnswer, sizeOf, who } from './answer.js';
import { ask } from './api.js';
import { find, html, svg } from './dom.js';
import { polar } from './geometry.js';
import { createLookup } from './josephus-lookup.js';
import { createPager } from './pager.js';
import { questionOf } from './params.js';
import { createPlayer } from './player.js';
import { createRing, MOST_SEATS_DRAWN, seatingOf } from './ring.js';
import { follow, seatCell, showRows, TABLE_ROWS } from './table.js';
import { drawToken } from './token.js';

const path = 'solve/josephus';

/** @type {Record<string, (row: JosephusRow) => Child>} */
const COLUMNS = {
  Turn: (row) => row.turn,
  Leaves: seatCell,
  'Count from': (row) => row.from,
  Left: (row) => row.remaining,
};

/**
 * @param {JosephusReply} reply
 * @returns {Child[]}
 */
function headlineOf({ answer: { survivors, survivor_names: names } }) {
  if (survivors.length === 0) return ['Everyone leaves'];
  if (survivors.length > 1) return [html('mark', {}, `${survivors.length} people`), ' survive'];
  return [html('mark', {}, ...who({ seat: survivors[0], name: names?.[0] })), ' survives'];
}

/** @param {JosephusReply} reply */
function factsOf({ input, answer }) {
  /** @param {Turn} row */
  const fate = ({ seat, name, turn }) => `${name ?? `seat ${seat}`} on turn ${turn}`;
  const { survivors, survivor_names: names, at_turn = [], of_seat = [] } = answer;
  const asked = [...at_turn, ...of_seat];
  const facts = [['In a circle of ', digits(sizeOf(input)), `, numbered from ${input.base}.`]];
  if (survivors.length > 1) facts.push([`Left at the end: ${listed(names ?? survivors)}.`]);
  if (asked.length > 0) facts.push([`Leaving: ${listed(asked.map(fate))}.`]);
  return facts;
}

/**
 * Marks every seat, and writes beside those that have gone the turn on which they went.
 * @param {Ring} ring
 * @param {JosephusReply['input']} input
 * @param {JosephusRow[]} past
 * @param {boolean} over
 */
function markSeats(ring, { base, names }, past, over) {
  const { n, step, radius, seatRadius } = ring.layout;
  const turns = new Map(past.map((row) => [Number(row.seat) - Number(base), row.turn]));
  for (let index = 0; index < n; index++) {
    const turn = turns.get(index);
    const fate = turn ? `left on turn ${turn}` : over ? 'survives' : 'still in';
    const title = [`Seat ${index + Number(base)}`, names?.[index], fate].filter(Boolean);
    ring.mark(index, turn ? 'gone' : over ? 'winner' : '', title.join(', '));
  }
  const notes = [...turns].map(([index, turn]) =>
    svg('text', { class: 'note', ...polar(index * step, radius - seatRadius - 11) }, turn),
  );
  ring.overlay.replaceChildren(...(seatRadius > 11 ? notes : []));
}

/**
 * @param {JosephusRow | undefined} row
 * @param {number} n
 */
function captionOf(row, n) {
  const lines = row
    ? [`Turn ${row.turn}`, row.name ?? `Seat ${row.seat}`, `leaves, and ${row.remaining} left`]
    : ['At the start', `${n}`, 'in the circle'];
  return lines.map((line) => html('span', {}, line));
}

/** @type {Puzzle['mount']} */
function mount(root, edit) {
  const [frame, caption] = [find(root, '.frame'), find(root, '.caption')];
  const lookup = createLookup(find(root, '.lookup'), edit);
  const ring = createRing(find(root, '.ring', SVGSVGElement), lookup.pick);
  const player = createPlayer(root);
  const pager = createPager(root, edit);

  /**
   * @param {JosephusReply['input']} input
   * @param {JosephusRow[]} rows
   * @returns {import('./player.js').Draw}
   */
  function film(input, rows) {
    const lines = showRows(frame, rows, COLUMNS);
    const base = Number(input.base);
    ring.draw(seatingOf(input));
    return (position, duration) => {
      const row = rows[position - 1];
      markSeats(ring, input, rows.slice(0, position), position === rows.length);
      if (row) {
        const move = { ...row, from: Number(row.from) - base, to: Number(row.seat) - base };
        const inset = ring.layout.seatRadius > 11 ? 27 : 13;
        ring.overlay.append(...drawToken(ring.layout, move, duration, inset));
      }
      caption.replaceChildren(...captionOf(row, ring.layout.n));
      follow(frame, lines, position);
      return [...caption.children].map((line) => line.textContent).join(' ');
    };
  }

  return async (params, signal) => {
    const question = questionOf(params);
    /** @type {JosephusReply} */
    const reply = await ask(path, question, signal);
    const drawn = Number(sizeOf(reply.input)) <= MOST_SEATS_DRAWN;
    showAnswer(root, { ...reply, headline: headlineOf(reply), facts: factsOf(reply) });
    lookup.reset(question, reply.input, signal);
    root.classList.toggle('undrawn', !drawn);
    if (!drawn) {
      showRows(frame, await pager.rows(path, params, TABLE_ROWS, signal), COLUMNS);
      return;
    }
    /** @type {JosephusRow[]} */
    const rows = await pager.rows(path, question, MOST_SEATS_DRAWN, signal);
    const position = Number(params.offset) >= 0 ? Number(params.offset) : undefined;
    player.load({ turns: rows.length, position, draw: film(reply.input, rows) }, signal);
  };
}

/** @type {Puzzle} */
export const josephus = { path, example: { n: '41', k: '3' }, mount };
