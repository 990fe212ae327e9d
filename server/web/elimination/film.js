// Draws a game in which people leave, as it stands after some of its turns.
/** @import { Departure, Int, Params, People, Reply, Survivors } from '../types.js' */
/** @import { Seats } from '../drawing/seats.js' */
/** @import { Child } from '../common/dom.js' */
/** @import { Caption, Film } from '../common/player.js' */
import { counted } from '../common/words.js';
import { seatingOf } from '../drawing/seats.js';

/** @typedef {{ lit: Int[], overlay: SVGElement[], caption: Caption }} Beat A moment of a count. */

/**
 * @template Row, Layout
 * @typedef {object} Turns How a puzzle shows the rows of its trace.
 * @property {Params} [asks] what to add to the request for them
 * @property {(rows: Row[]) => Record<string, (row: Row) => Child>} columnsFor
 * @property {(layout: Layout, played: Row[], duration: number) => SVGElement[]} draw what goes
 *   over the seats once these turns are played
 * @property {(layout: Layout, played: Row[], row: Row) => Beat[]} [countAloud] what leads up to `row`
 * @property {(row: Row) => string} [remark] follows the number of its turn in the caption
 */

/**
 * @template Row, Layout
 * @typedef {{ reply: Reply<People, Survivors>, turns: Turns<Row, Layout> }} Game
 */

/**
 * Marks who has left. Only a seat that the answer names is ever drawn as a survivor.
 * @param {Seats<unknown>} seats
 * @param {Reply<People, Survivors>} reply
 * @param {Departure[]} played
 * @param {boolean} over
 * @param {Int[]} [lit] the seats that have counted so far
 */
function markSeats(seats, { input, answer }, played, over, lit = []) {
  const turns = new Map(played.map((row) => [row.seat, row.turn]));
  const survivors = new Set(over ? answer.survivors : []);
  seatingOf(input).labels.forEach((seat, index) => {
    const person = [`Seat ${seat}`, input.names?.[index]].filter(Boolean).join(', ');
    if (lit.includes(seat)) seats.mark(index, 'active', `${person}, counts`);
    else if (turns.has(seat))
      seats.mark(index, 'gone', `${person}, left on turn ${turns.get(seat)}`);
    else if (survivors.has(seat)) seats.mark(index, 'winner', `${person}, survives`);
    else seats.mark(index, '', `${person}, still in`);
  });
}

/**
 * @param {Reply<People, Survivors>} reply
 * @param {Departure | undefined} row the turn just played
 * @param {boolean} over
 * @param {string} [remark]
 * @returns {Caption}
 */
function captionOf({ input, answer }, row, over, remark = '') {
  const { survivors, survivor_names: names } = answer;
  // A bare number in the middle of a circle would be read as a seat.
  const people = (/** @type {Int | number} */ count) => counted(count, 'person', 'people');
  if (!row) return ['At the start', people(input.n), over ? 'and nobody leaves' : ''];
  if (!over) {
    const remaining = counted(row.remaining, 'remains', 'remain');
    return [`Turn ${row.turn}${remark}`, row.name ?? `Seat ${row.seat}`, `leaves; ${remaining}`];
  }
  const lastTurn = `Turn ${row.turn}: ${row.name ?? `seat ${row.seat}`} leaves`;
  if (survivors.length === 0) return [lastTurn, 'Nobody', 'is left'];
  if (survivors.length === 1) return [lastTurn, names?.[0] ?? `Seat ${survivors[0]}`, 'survives'];
  return [lastTurn, people(survivors.length), 'survive'];
}

/**
 * @template {Departure} Row
 * @template Layout
 * @param {Seats<Layout>} seats
 * @param {Game<Row, Layout>} game
 * @param {Row[]} played
 * @param {boolean} over
 */
export function drawScene(seats, { reply, turns }, played, over, duration = 0) {
  seats.draw(seatingOf(reply.input));
  markSeats(seats, reply, played, over);
  seats.overlay.replaceChildren(...turns.draw(seats.layout, played, duration));
  const row = played.at(-1);
  return captionOf(reply, row, over, row && turns.remark?.(row));
}

/**
 * @template {Departure} Row
 * @template Layout
 * @param {Seats<Layout>} seats
 * @param {Game<Row, Layout>} game
 * @param {Row[]} rows the whole trace
 * @returns {Omit<Film, 'page' | 'cells'>}
 */
export function filmOf(seats, game, rows) {
  return {
    draw: (at, duration) => drawScene(seats, game, rows.slice(0, at), at === rows.length, duration),

    beatsAfter(at) {
      const { reply, turns } = game;
      const played = rows.slice(0, at);
      const beats = rows[at] && turns.countAloud?.(seats.layout, played, rows[at]);
      return (beats ?? []).map(({ lit, overlay, caption }) => () => {
        markSeats(seats, reply, played, false, lit);
        seats.overlay.replaceChildren(...overlay);
        return caption;
      });
    },
  };
}
