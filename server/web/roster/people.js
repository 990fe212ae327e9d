// The people of a roster as a list. A tap leaves one out, or brings one back.
/** @import { Reading } from './reading.js' */
import { button, find, html } from '../common/dom.js';
import { counted } from '../common/words.js';

const MOST_LISTED = 300;

/**
 * @param {HTMLElement} root
 * @param {(seats: string) => void} onLeaveOut hears of everyone who is now left out
 */
export function createPeople(root, onLeaveOut) {
  const list = find(root, '.people');
  const count = find(root, '.head-count');
  let [absent, base] = [new Set([0]), 1];

  /** @param {number} index */
  function toggle(index) {
    if (!absent.delete(index)) absent.add(index);
    const seats = [...absent].map((index) => index + base);
    onLeaveOut(seats.sort((a, b) => a - b).join(','));
  }

  /**
   * @param {Reading} reading
   * @param {number} firstSeat
   */
  return function show({ entries, offers, ...reading }, firstSeat) {
    [absent, base] = [new Set(reading.absent), firstSeat];
    const doubts = offers.filter((offer) => offer.parameter === 'without');
    const doubtful = new Set(doubts.flatMap((offer) => offer.value.split(',').map(Number)));
    const listed = entries.slice(0, MOST_LISTED);

    // The buttons are kept, so that the one that was tapped keeps the focus.
    while (list.children.length > listed.length) list.lastChild?.remove();
    for (let index = list.children.length; index < listed.length; index++) {
      list.append(html('li', {}, button(toggle.bind(null, index))));
    }
    list.querySelectorAll('button').forEach((control, index) => {
      const out = absent.has(index);
      const marks = !out && doubtful.has(index + base) ? [html('em', {}, ' doubtful')] : [];
      control.ariaPressed = `${out}`;
      control.replaceChildren(
        html('small', {}, `${index + base} `),
        html('bdi', {}, listed[index]),
      );
      control.append(...marks);
    });

    const people = counted(entries.length - absent.size, 'person', 'people');
    const out = absent.size > 0 ? `, and ${absent.size} left out` : '';
    const part = listed.length < entries.length ? ` Here are the first ${listed.length}.` : '';
    count.textContent = `${people}${out}.${part} Tap one to leave out or bring back.`;
    count.hidden = list.hidden = entries.length === 0;
  };
}
