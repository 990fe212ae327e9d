// Why that seat survives the plain game: the recurrence in the user's own numbers, the binary
// rotation for a step of 2, and a plot. Every survivor in it comes from the API.
/** @import { Int, JosephusReply, Reply, Tab } from '../types.js' */
/** @import { Result } from './plot.js' */
import { ask } from '../common/api.js';
import { find, html } from '../common/dom.js';
import { createJobs } from '../common/jobs.js';
import { explain } from '../common/messages.js';
import { counted, joined } from '../common/words.js';
import { createPlot } from './plot.js';

/** A longer recurrence shows only so many lines from each of its ends. */
const LINES_AT_EACH_END = 5n;
const MOST_LINES = 12n;
/** A new plot runs from 1 to the first of these beyond n. */
const PLOT_ENDS = [32n, 64n, 128n, 256n, 512n];
/** Beyond those, it shows the run of so many that holds n. */
const PLOT_RUN = 64n;
const PLAIN_ONLY =
  'The reasoning is shown for the plain game: one step, counted clockwise from the first seat ' +
  'until one is left.';

/** @typedef {[bigint, bigint]} Range The least and the most people. */

/**
 * @param {bigint} n
 * @returns {Range}
 */
function plotRange(n) {
  const end = PLOT_ENDS.find((end) => n < end);
  if (end) return [1n, end];
  const start = n - (n % PLOT_RUN);
  return [start, start + PLOT_RUN];
}

/**
 * The circles whose survivors the recurrence shows.
 * @param {bigint} n
 * @returns {Range[]}
 */
function workedRanges(n) {
  if (n <= MOST_LINES) return [[1n, n]];
  return [
    [1n, LINES_AT_EACH_END],
    [n - LINES_AT_EACH_END, n],
  ];
}

/**
 * @param {Range[]} ranges
 * @param {JosephusReply['input']} input
 * @param {AbortSignal} signal
 * @returns {Promise<Result[]>}
 */
async function askSurvivors(ranges, { k, base }, signal) {
  const n = ranges.map((range) => range.join('..')).join();
  /** @type {Reply<{ n: Int[] }, { survivors: Int[][] }>} */
  const { input, answer } = await ask('table/josephus', { n, k, base }, signal);
  return answer.survivors.map(([seat], row) => ({
    n: BigInt(input.n[row]),
    survivor: BigInt(seat),
  }));
}

/**
 * The ways in which a game is not that of the textbooks.
 * @param {JosephusReply['input']} input
 */
function departuresOf(input) {
  const { k, k_by_seat, k_opposite, reverse_every, start, first_out, base, direction, keep } =
    input;
  if (!k || k_by_seat) return ['another rule gives the steps'];
  const departures = {
    'there is a second counter': k_opposite,
    'the count turns round': Number(reverse_every) > 0,
    [`seat ${first_out} leaves before anyone counts`]: first_out,
    [`the count begins at seat ${start}`]: start && start !== base,
    'it goes counterclockwise': direction !== 'clockwise',
    [keep === '0' ? 'everyone leaves' : `${keep} people survive`]: keep !== '1',
  };
  return Object.keys(departures).filter((words) => departures[words]);
}

/**
 * @param {JosephusReply['input']} input
 * @param {Result[]} results for one run of circles, or for two with a gap
 */
function showRecurrence({ k, base }, results) {
  /** @type {(before: unknown, size: unknown) => string} */
  const formula = (before, size) =>
    base === '0' ? `(${before} + ${k}) mod ${size}` : `(${before} + ${k} − 1) mod ${size} + 1`;

  const lines = results.map(({ n, survivor }, index) => {
    const before = results[index - 1];
    if (before && before.n !== n - 1n) return html('li', {}, '⋮');
    const worked = before ? `${formula(before.survivor, n)} = ` : '';
    return html('li', {}, `J(${n}) = ${worked}`, html('strong', {}, `${survivor}`));
  });
  const idea =
    `Let J(n) be the seat that survives among n people. Once the first has left, the rest play ` +
    `the same game with one person fewer, begun ${counted(k ?? '', 'seat')} further round. So ` +
    `J(n) = ${formula('J(n − 1)', 'n')}.`;
  return [html('h3', {}, 'One person at a time'), html('p', {}, idea), html('ol', {}, ...lines)];
}

/** @param {JosephusReply} reply */
function showRotation({ input: { n, k, base }, answer }) {
  if (k !== '2') return [];
  const rest = BigInt(n).toString(2).slice(1);
  const [moved, survivor] = [() => html('mark', {}, '1'), html('strong', {}, answer.survivors[0])];
  const idea =
    base === '0'
      ? 'With a step of 2, write n in binary, drop its leading 1 and put a 0 at the end.'
      : 'With a step of 2, write n in binary and move its leading 1 to the end.';
  const lines = [
    html('li', {}, moved(), `${rest}₂ = ${n}`),
    html('li', {}, rest, base === '0' ? '0' : moved(), '₂ = ', survivor),
  ];
  return [
    html('h3', {}, 'In binary'),
    html('p', {}, idea),
    html('ol', { class: 'binary' }, ...lines),
  ];
}

/** @param {Tab} tab */
export function createWhy(tab) {
  const root = find(tab.root, '.why', HTMLDetailsElement);
  const working = find(root, '.reasoning');
  const figure = find(root, 'figure');
  const drawPlot = createPlot(find(root, '.plot', SVGSVGElement), (n) => {
    picked = n;
    tab.edit({ n: `${n}`, names: '' });
  });
  const jobs = createJobs(root, (error) => {
    figure.hidden = true;
    working.replaceChildren(html('p', { class: 'error' }, explain(tab.root, error)));
  });
  /** @type {JosephusReply | undefined} */
  let reply;
  /** @type {Range} */
  let range = [0n, 0n];
  /** The n that was last picked on the plot, for which the plot holds still. */
  let picked = 0n;

  /** Nothing is asked until the fold is opened. */
  function update() {
    if (!reply || !root.open) return;
    const shown = reply;
    const { input } = shown;
    const departures = departuresOf(input);
    if (departures.length > 0) {
      figure.hidden = true;
      return working.replaceChildren(html('p', {}, `${PLAIN_ONLY} Here, ${joined(departures)}.`));
    }
    const n = BigInt(input.n);
    if (n !== picked || n < range[0] || n > range[1]) range = plotRange(n);
    jobs.run(async (signal) => {
      const [worked, plotted] = await Promise.all([
        askSurvivors(workedRanges(n), input, signal),
        askSurvivors([range], input, signal),
      ]);
      working.replaceChildren(...showRecurrence(input, worked), ...showRotation(shown));
      find(root, '.drops-names').hidden = !input.names;
      drawPlot(plotted, n);
      figure.hidden = false;
    });
  }
  root.addEventListener('toggle', update);

  return {
    stop() {
      jobs.cancel();
      reply = undefined;
    },

    /** @param {JosephusReply} shown */
    show(shown) {
      reply = shown;
      root.hidden = false;
      update();
    },
  };
}
