// One seat of a Josephus circle: when it leaves, and what would save it. The link keeps it as `seat`.
/** @import { Int, JosephusReply, Params, Tab } from '../types.js' */
/** @import { Child } from '../common/dom.js' */
import { ask, Outage, Problem } from '../common/api.js';
import { button, find, html } from '../common/dom.js';
import { createJobs, KEYSTROKE_MS, wait } from '../common/jobs.js';
import { explain, offerButtons } from '../common/messages.js';
import { blanks, only, questionOf, without } from '../common/params.js';
import { digits, who } from '../common/words.js';
import { findStart, findStep } from './rescue.js';
import { hasOneStep } from './rules.js';

const path = 'solve/josephus';
/** The search for a step takes about n² moves, so in a larger circle it waits to be asked for. */
const MOST_SEATS_SEARCHED_AT_ONCE = 3000;

/** @typedef {JosephusReply & { params: Params }} Game */

/**
 * A seat that the page has chosen, written so that it cannot be taken for someone's name.
 * @param {Game} game
 * @param {Int | number} seat
 */
function exactly({ input }, seat) {
  return input.names ? `seat:${seat}` : `${seat}`;
}

/**
 * When the seat that the API takes `text` for would leave, if the game were played to the last.
 * @param {Game} game
 * @param {string} text a seat's number or name
 * @param {AbortSignal} signal
 */
async function askFate(game, text, signal) {
  // As `start` takes one seat and not a list, the API reads "1,234" and "Doe, Jo" whole.
  const people = { n: game.input.n, ...only(game.params, ['names', 'seed', 'base']) };
  /** @type {JosephusReply} */
  const { input } = await ask(path, { ...people, k: '1', keep: '0', start: text }, signal);
  const of_seat = exactly(game, input.start ?? input.base);
  const question = { ...without(questionOf(game.params), ['at_turn']), keep: '0', of_seat };
  /** @type {JosephusReply} */
  const { answer } = await ask(path, question, signal);
  return answer.of_seat?.[0];
}

/** @param {Tab} tab */
export function createLookup(tab) {
  const root = find(tab.root, '.lookup');
  const field = find(root, 'input', HTMLInputElement);
  const result = find(root, '[role=status]');
  const jobs = createJobs(root, showFailure);
  /** @type {Game | undefined} */
  let game;
  /** The question and seat that the result answers in full. */
  let answered = '';

  /** @param {Error} error */
  function showFailure(error) {
    if (error instanceof Outage) return;
    // The seat was sent as `start`, but it was not typed in that field.
    const text = explain(tab.root, error).replace(/^“[^”]*”/, '“Seat”');
    const gaveUp = error instanceof Problem && /too_much_work|timed_out/.test(error.code ?? '');
    result.querySelector('.searching')?.remove();
    const buttons = offerButtons(error instanceof Problem ? error.offers : [], ({ start }) => {
      field.value = start;
      changeSeat();
    });
    const kind = buttons.length > 0 ? 'error asks' : 'error';
    result.append(
      html('p', { class: kind }, gaveUp ? 'That search is too long.' : text, ...buttons),
    );
  }

  /** @type {(words: Child[], action: string, changes: Params) => HTMLElement} */
  function offer(words, action, changes) {
    const tryIt = button(() => tab.edit(changes), action);
    return html('p', {}, ...words, ' ', tryIt);
  }

  /**
   * @param {Game} game
   * @param {Int} seat
   * @param {HTMLElement} line where the outcome goes
   * @param {AbortSignal} signal
   */
  async function offerStep({ params, input }, seat, line, signal) {
    line.className = 'searching';
    line.replaceChildren('Which step would save it?');
    const k = await findStep(input, seat, signal);
    if (k === null) return line.replaceWith(html('p', {}, 'No step would save it.'));
    const ending = hasOneStep(input) ? ' would save it.' : ', with no other rule, would save it.';
    const otherRules = blanks(['reverse_every', 'k_by_seat', 'k_opposite']);
    const headCount = params.k_by_seat && !params.names ? { n: input.n } : undefined;
    const words = ['A step of ', html('strong', {}, digits(k)), ending];
    line.replaceWith(offer(words, 'Try it', { ...otherRules, ...headCount, k }));
  }

  /**
   * @param {Game} game
   * @param {Int} seat
   * @param {AbortSignal} signal
   */
  async function offerRescues(game, seat, signal) {
    const { input } = game;
    const line = result.appendChild(html('p'));
    if (Number(input.n) <= MOST_SEATS_SEARCHED_AT_ONCE) {
      await offerStep(game, seat, line, signal);
    } else {
      const search = () => {
        answered = '';
        jobs.run(async (signal) => {
          await offerStep(game, seat, line, signal);
          answered = asked();
        });
      };
      line.append(button(search, 'Search for a step that saves it'));
    }
    if (!hasOneStep(input) || input.first_out) return;
    const start = await findStart(input, seat, signal);
    if (start === null) return;
    const words = ['A start at ', html('strong', {}, digits(start)), ' would save it.'];
    result.append(offer(words, 'Start there', { start: exactly(game, start) }));
  }

  const asked = () => JSON.stringify([game && questionOf(game.params), field.value]);

  /** @param {AbortSignal} signal */
  async function lookUp(signal) {
    answered = '';
    result.replaceChildren();
    if (!game || field.value.trim() === '') return;
    await wait(KEYSTROKE_MS, signal);
    const { input, answer, params } = game;
    const fate = await askFate(game, field.value, signal);
    if (!fate) return;
    const survives = answer.survivors.includes(fate.seat);
    const ending = survives ? ['survives'] : ['leaves on turn ', digits(fate.turn)];
    result.append(html('p', {}, ...who(fate), ' ', html('strong', {}, ...ending), '.'));
    // No step saves anyone in a draw, where another rule means another seating.
    const canBeSaved = !survives && input.keep !== '0' && !params.seed;
    if (canBeSaved) await offerRescues(game, fate.seat, signal);
    answered = asked();
  }

  function changeSeat() {
    tab.note({ seat: field.value });
    return jobs.run(lookUp);
  }
  field.addEventListener('input', changeSeat);
  // Each button in the result goes when it is pressed, and would take the focus with it.
  result.addEventListener('click', () => result.focus({ preventScroll: true }), { capture: true });

  return {
    /** @param {number} index */
    async pick(index) {
      if (!game) return;
      field.value = exactly(game, index + Number(game.input.base));
      await changeSeat();
      root.scrollIntoView({ block: 'nearest' });
    },

    stop() {
      jobs.cancel();
      game = undefined;
    },

    /**
     * @param {Params} params
     * @param {JosephusReply} reply
     */
    show(params, reply) {
      game = { ...reply, params };
      // A seat may have been typed since `params` were the state.
      const { seat: value = '' } = tab.params;
      if (field.value !== value) field.value = value;
      if (asked() !== answered) jobs.run(lookUp);
    },
  };
}
