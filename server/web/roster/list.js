// Shows the people as a list. A tap leaves one out, or brings one back.
/** @import { Roll } from './people.js' */
import { button, find, html } from '../common/dom.js';
import { counted } from '../common/words.js';
import { playersIn } from './people.js';

const MOST_LISTED = 300;

/**
 * @param {HTMLElement} root
 * @param {(roll: Roll) => void} onChange
 */
export function createList(root, onChange) {
  const list = find(root, '.people');
  const count = find(root, '.head-count');
  const summary = find(root.parentElement ?? root, 'summary');
  /** @type {Roll} */
  let roll;

  /** @param {number} index */
  function toggle(index) {
    const { key } = roll.everyone[index];
    const absent = new Set(roll.absent);
    const won = roll.won.filter((winner) => winner.key !== key);
    if (playersIn(roll).includes(roll.everyone[index])) absent.add(key);
    else absent.delete(key);
    const next = { everyone: roll.everyone, absent, won };
    if (playersIn(next).length > 0) onChange(next);
    else count.textContent = 'Someone has to stay.';
  }

  /** @param {Roll} next */
  return function show(next) {
    roll = next;
    const listed = roll.everyone.slice(0, MOST_LISTED);
    const players = new Set(playersIn(roll));

    // The buttons are kept, so that the one that was tapped keeps the focus.
    while (list.children.length > listed.length) list.lastChild?.remove();
    for (let index = list.children.length; index < listed.length; index++) {
      list.append(html('li', {}, button(toggle.bind(null, index))));
    }
    list.querySelectorAll('button').forEach((control, index) => {
      control.ariaPressed = `${!players.has(listed[index])}`;
      control.replaceChildren(html('bdi', {}, listed[index].name));
    });

    summary.dataset.count = `${players.size}`;
    const others = roll.everyone.length - players.size;
    const out = others > 0 ? `, and ${others} left out` : '';
    const part =
      listed.length < roll.everyone.length ? ` Here are the first ${listed.length}.` : '';
    const people = counted(players.size, 'person', 'people');
    count.textContent = `${people}${out}.${part} Tap one to leave out or bring back.`;
  };
}
