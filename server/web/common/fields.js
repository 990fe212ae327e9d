// A puzzle's fields, each named after its parameter. In index.html, data-seats marks those that hold
// seats, data-replaces lists what one clears besides the API's own exclusions, and data-blank says
// what an empty one means, where that is not the API's default. A field with data-words gives that
// parameter instead of its own when it holds words.
/** @import { Params } from '../types.js' */
import { find, html } from './dom.js';
import { LAYOUT, listIn } from './params.js';

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

/**
 * Wraps a control and the hint that follows it in a label, which takes over its title and class.
 * A menu with no choices of its own asks for No or Yes.
 * @param {Element} control
 */
export function addLabel(control) {
  const title = html('span', {}, control.getAttribute('title') ?? '');
  const label = html('label', { class: `field ${control.className}` }, title);
  const hint = control.nextElementSibling ?? '';
  for (const name of ['title', 'class']) control.removeAttribute(name);
  control.replaceWith(label);
  label.append(control, hint);
  if (control.matches('select:empty')) {
    control.append(new Option('No', 'false'), new Option('Yes', 'true'));
  }
}

/** @param {HTMLElement} root */
export function fieldsOf(root) {
  return /** @type {Field[]} */ ([...root.querySelectorAll('[name]')]);
}

/**
 * @param {HTMLElement} root
 * @param {string} [name]
 */
export function fieldNamed(root, name) {
  return fieldsOf(root).find((field) => namesOf(field).includes(name ?? ''));
}

/** @param {Field} field */
function namesOf({ name, dataset }) {
  return dataset.words ? [name, dataset.words] : [name];
}

/**
 * The changes that a field's text stands for.
 * @param {Field} field
 * @returns {Params}
 */
export function changesIn({ name, value, dataset: { words } }) {
  if (!words) return { [name]: value };
  // The e of 1e18 is no letter.
  return /(?<!\d)\p{L}/u.test(value)
    ? { [name]: '', [words]: value }
    : { [name]: value, [words]: '' };
}

/**
 * What the page calls a field: "Step" for the label "Step (k)", and undefined if it has none.
 * @param {Field | undefined} field
 */
export function labelOf(field) {
  const label = field?.closest('label')?.querySelector('span')?.textContent;
  const words = label?.replace(/^Or (an? )?| \(.*/g, '');
  return words && words[0].toUpperCase() + words.slice(1);
}

/**
 * What a field takes, in the page's own words.
 * @param {Field | undefined} field
 */
export function hintOf(field) {
  return field?.closest('label')?.querySelector('small')?.textContent.trim() ?? '';
}

/**
 * @param {HTMLSelectElement} select
 * @param {string} value
 */
function optionFor(select, value) {
  return [...select.options].find((option) => option.value.toLowerCase() === value.toLowerCase());
}

/**
 * Whether a value is blank, or the placeholder's words for a blank, such as "no limit".
 * @param {HTMLInputElement} field
 * @param {string} value
 */
function saysBlank({ placeholder }, value) {
  const words = value.trim().toLowerCase();
  return words === '' || (words === placeholder && !/\d/.test(words));
}

/**
 * A value as its field holds it. A menu's first choice is the default, which counts as a blank.
 * @param {Field} field
 * @param {string} value
 */
function heldBy(field, value) {
  if (field instanceof HTMLTextAreaElement) return value.replace(/\r\n?/g, '\n');
  if (field instanceof HTMLInputElement) {
    return saysBlank(field, value) ? (field.dataset.blank ?? '') : value.replace(/[\r\n]+/g, ' ');
  }
  const option = optionFor(field, value);
  return option?.index === 0 ? '' : (option?.value ?? value);
}

/**
 * Those of `params` that have a field and a value, in the order of the fields. The values stay as
 * they were typed, since reading them is the API's job.
 * @param {HTMLElement} root
 * @param {Params} params
 * @returns {Params}
 */
export function stateOf(root, params) {
  const pairs = fieldsOf(root).flatMap((field) =>
    namesOf(field)
      .filter((name) => params[name] !== undefined)
      .map((name) => [name, heldBy(field, params[name])]),
  );
  return Object.fromEntries(pairs.filter(([, value]) => value.trim() !== ''));
}

/**
 * A value that is not on offer is added for as long as it is chosen, so that the API can judge it.
 * @param {HTMLSelectElement} select
 * @param {string} value
 */
function choose(select, value) {
  const added = select.querySelector('.from-link');
  if (added && added.textContent !== value) added.remove();
  const option = value === '' ? select.options[0] : optionFor(select, value);
  (option ?? select.appendChild(html('option', { class: 'from-link', value }, value))).selected =
    true;
}

/**
 * Makes the fields say `state` and nothing else.
 * @param {HTMLElement} root
 * @param {Params} state
 * @param {Field} [typedIn] is left alone, as it may hold a first space or half a composed letter
 */
export function showFields(root, state, typedIn) {
  for (const field of fieldsOf(root)) {
    const { blank, words = '' } = field.dataset;
    const given = state[field.name] ?? state[words] ?? '';
    const held = given === blank ? '' : given;
    field.toggleAttribute('data-has-words', words in state);
    const value = (field.name === 'names' && listIn(held)?.join('\n')) || held;
    if (field instanceof HTMLSelectElement) choose(field, value);
    else if (field !== typedIn && field.value !== value) field.value = value;
  }
  const inPlay = fieldsOf(find(root, '.options')).filter(({ name }) => state[name]);
  find(root, '.options summary').dataset.count = `${inPlay.length}`;
}

/** @param {Element} element */
export function unfold(element) {
  element.closest('details')?.setAttribute('open', '');
}

/**
 * Gives a field to each of a link's parameters that only lay out a reply, so that it can be cleared.
 * @param {HTMLElement} root
 * @param {Params} params
 */
export function addLayoutFields(root, params) {
  root.querySelectorAll('label.from-link').forEach((label) => label.remove());
  for (const name of LAYOUT.filter((name) => params[name] && !fieldNamed(root, name))) {
    const parts = [html('span', {}, name), html('input', { name })];
    find(root, '.options .fields').prepend(html('label', { class: 'field from-link' }, ...parts));
  }
}

/**
 * The fields that these changes clear, such as a clock's picks when it gets new digits.
 * @param {HTMLElement} root
 * @param {Params} changes
 */
export function replacedBy(root, changes) {
  const given = fieldsOf(root).filter(({ name }) => changes[name]);
  return given.flatMap(({ dataset }) => dataset.replaces?.split(' ') ?? []);
}

/**
 * The changes that add `shift` to every seat number, so that the fields still mean the same seats
 * when the numbering changes. Names are left as they are.
 * @param {HTMLElement} root
 * @param {Params} state
 * @param {bigint} shift
 * @returns {Params}
 */
export function renumberSeats(root, state, shift) {
  /** @param {string} entry */
  function renumber(entry) {
    if (!/^\s*(seat:)?[\d\s.[\]]+$/i.test(entry)) return entry;
    return entry.replace(/\d+/g, (seat) => `${BigInt(seat) + shift}`);
  }
  const holders = fieldsOf(root).filter(({ name, dataset }) => dataset.seats && state[name]);
  return Object.fromEntries(
    holders.map(({ name, dataset }) => {
      // Where only one seat is taken, a comma marks thousands.
      const text = dataset.seats === 'one' ? state[name].replace(/,(?=\d)/g, '') : state[name];
      return [name, text.replace(/[^,;]+/g, renumber)];
    }),
  );
}
