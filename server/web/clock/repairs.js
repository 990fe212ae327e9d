// The typos that may explain an impossible clock.
/** @import { ClockReply, Tab } from '../types.js' */
/** @import { Board } from './board.js' */
import { ask } from '../common/api.js';
import { button, html } from '../common/dom.js';
import { asTyped, nameOf, placeOf } from './board.js';
import { changeTo } from './change.js';

/** The API looks for repairs up to this size. */
export const MOST_SEATS_REPAIRED = 100;

/** @typedef {{ index: number, value: string }} Change */

/**
 * Likeliest first: mending a value that the game never deals, then the nearest digit.
 * @param {Board} board
 * @param {AbortSignal} signal
 * @returns {Promise<Change[]>}
 */
export async function askRepairs({ values }, signal) {
  const question = { values: asTyped(values), base: '0', repairs: 'true' };
  /** @type {ClockReply} */
  const { answer } = await ask('solve/clock', question, signal);
  /** @param {Change} change */
  function unlikeliness({ index, value }) {
    const typed = Number(values[index]);
    const dealt = typed >= 1 && typed <= values.length / 2;
    return dealt ? Math.abs(typed - Number(value)) : 0;
  }
  const changes = (answer.repairs ?? []).map(({ seat, value }) => ({ index: Number(seat), value }));
  return changes.sort((a, b) => unlikeliness(a) - unlikeliness(b));
}

/**
 * @param {Board} board
 * @param {Change[]} repairs
 * @param {Tab['edit']} edit
 * @param {(chosen?: Change) => void} [onPoint] hears which one the pointer or the focus is on
 */
export function listRepairs(board, repairs, edit, onPoint) {
  if (repairs.length === 0) return [html('p', { class: 'hint' }, 'No single change mends it.')];
  const { values } = board;
  const offers = repairs.map((repair) => {
    const { index, value } = repair;
    const take = () => edit(changeTo(board, values.with(index, value), []));
    const change = html('strong', {}, `${values[index]}→${value}`);
    const offer = button(take, change, ` ${placeOf(board, index)}`);
    offer.ariaLabel = `Change ${nameOf(board, index)} to ${value}`;
    for (const type of ['pointerenter', 'focus'])
      offer.addEventListener(type, () => onPoint?.(repair));
    for (const type of ['pointerleave', 'blur']) offer.addEventListener(type, () => onPoint?.());
    return html('li', {}, offer);
  });
  const heading = html('h3', {}, `A typo? (${repairs.length})`);
  return [heading, html('ul', { class: 'repairs' }, ...offers)];
}
