// What the circle and the line share: people leave one by one, and some survive.
/** @import { Departure, Params, People, Reply, Shown, Survivors, Tab, Words } from '../types.js' */
/** @import { Seats } from '../drawing/seats.js' */
/** @import { Child } from '../common/dom.js' */
/** @import { Game } from './film.js' */
import { find, html } from '../common/dom.js';
import { createPager } from '../common/pager.js';
import { questionOf } from '../common/params.js';
import { createPlayer, turnIn } from '../common/player.js';
import { showRows, TABLE_ROWS } from '../common/table.js';
import { joined, listed, numbered, who } from '../common/words.js';
import { MOST_SEATS_DRAWN } from '../drawing/seats.js';
import { drawScene, filmOf } from './film.js';

/** So many survivors, in so many characters, are named in the headline. */
const [MOST_IN_HEADLINE, LONGEST_IN_HEADLINE] = [4, 40];

/**
 * @param {Reply<People, Survivors>} reply
 * @returns {{ headline: Child[], facts: Child[][] }}
 */
export function survivorsInWords({ answer: { survivors, survivor_names: names } }) {
  /** @type {Child[][]} */
  const facts = [];
  if (survivors.length === 0) return { headline: ['Everyone leaves'], facts };
  if (survivors.length === 1) {
    const survivor = who({ seat: survivors[0], name: names?.[0] });
    return { headline: [html('mark', {}, ...survivor), ' survives'], facts };
  }
  const few = names ? joined(names) : `Seats ${joined(survivors)}`;
  const fits = survivors.length <= MOST_IN_HEADLINE && few.length <= LONGEST_IN_HEADLINE;
  if (names) facts.push([numbered(survivors.map((seat, at) => who({ seat, name: names[at] })))]);
  else if (!fits) facts.push(['Left at the end: seats ', listed(survivors), '.']);
  const subject = fits ? few : `${survivors.length} people`;
  return { headline: [html('mark', {}, subject), ' survive'], facts };
}

/**
 * Makes a function that shows the order of leaving: turn by turn on the seats, or in pages where
 * they are too many to draw.
 * @template {Departure} Row
 * @template Layout
 * @param {Tab} tab
 * @param {string} path
 * @param {(canvas: SVGSVGElement, onPick?: (index: number) => void) => Seats<Layout>} createSeats
 * @param {(index: number) => void} [onPick]
 */
export function createElimination(tab, path, createSeats, onPick) {
  const frame = find(tab.root, '.frame');
  const onScreen = createSeats(find(tab.root, '.drawing', SVGSVGElement), onPick);
  const player = createPlayer(tab);
  /** @type {ReturnType<typeof createPager<Row>>} */
  const pager = createPager(tab, path);

  /**
   * @param {Game<Row, Layout> & { words: Words }} game
   * @param {Params} params
   * @param {AbortSignal} signal
   * @returns {Promise<Shown>}
   */
  return async function show(game, params, signal) {
    const { reply, words, turns } = game;
    const asked = { ...params, ...turns.asks };
    const drawn = Number(reply.input.n) <= MOST_SEATS_DRAWN;
    tab.root.classList.toggle('undrawn', !drawn);

    const page = await pager.open(signal, async () => {
      const page = await (drawn
        ? pager.fetchPage(questionOf(asked), MOST_SEATS_DRAWN, signal)
        : pager.fetchPage(asked, TABLE_ROWS, signal));
      const { rows } = page;
      const cells = showRows(frame, rows, turns.columnsFor(rows));
      if (!drawn) return page;
      const opensAt = turnIn(params.offset) ?? (params.view === 'play' ? 0n : undefined);
      const where = { turn: params.turn, opensAt };
      player.load({ page, cells, ...filmOf(onScreen, game, rows) }, where, signal);
      return page;
    });

    const sheet = { key: words, people: reply.input };
    const winners = reply.answer.survivor_names;
    if (!page || !drawn) return { winners, offset: page?.offset, sheet: () => sheet };
    const { rows } = page;
    return {
      winners,
      sheet: () => ({
        ...sheet,
        steps: rows.length > 0 ? [html('h3', {}, 'Order of leaving'), numbered(rows.map(who))] : [],
        drawBlank: (canvas) => drawScene(createSeats(canvas), game, [], false),
        drawSolved: (canvas) => drawScene(createSeats(canvas), game, rows, true),
      }),
    };
  };
}
