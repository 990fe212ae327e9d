// The Names panel: who was read from the roster, what is in doubt, and the taps that mend it.
/** @import { Offer, Params, Tab } from '../types.js' */
/** @import { Reading } from './reading.js' */
import { showWarnings } from '../common/answer.js';
import { button, find, html } from '../common/dom.js';
import { blanks, only, ROSTER } from '../common/params.js';
import { acceptFiles } from './file.js';
import { createPeople } from './people.js';
import { NOBODY, readRoster } from './reading.js';

/** Any further columns are in the menu. */
const MOST_COLUMN_BUTTONS = 8;
const MOST_COLUMNS_NUMBERED = 30;
const WITHHELD =
  'Some entries look like more than a name. So that they are not shared, seats go by number until they are mended or left out. ';

/** @param {Offer} column */
function labelFor({ value, label = value }) {
  return label === value ? `Under “${value}”` : label;
}

/**
 * The fields that lose their meaning with these changes. Seats that are left out belong to one list
 * of people, and a column belongs to a table for as long as its first line stays.
 * @param {Params} changes
 * @param {Params} state
 */
export function outdatedInRoster(changes, state) {
  const [before, after] = [state, changes].map(({ names = '' }) => names.split('\n', 1)[0]);
  if ('names' in changes && before !== after) return ['names_column', 'without'];
  return 'names' in changes || 'names_column' in changes ? ['without'] : [];
}

/**
 * The columns that could be read instead, as values for `names_column` with their labels.
 * @param {Reading} reading
 * @param {string} text
 * @returns {Map<string, string>}
 */
function otherColumns({ entries, offers }, text) {
  const columns = offers.filter((offer) => offer.parameter === 'names_column');
  if (columns.length > 0) return new Map(columns.map((offer) => [offer.value, labelFor(offer)]));
  // A refusal has no offers. Nor has "Ada, Red", which cannot be told from "Lovelace, Ada".
  const [line] = /^.*[\t,;|].*/m.exec(text) ?? [];
  if (!line || !entries.every((name) => /[,;]/.test(name))) return new Map();
  const cells = line.replace(/^\|/, '').split(/[\t,;|]/, MOST_COLUMNS_NUMBERED);
  return new Map(cells.map((cell, index) => [`${index + 1}`, `Column ${index + 1}: ${cell}`]));
}

/**
 * Brings the menu up to date. Columns that it already has keep their places, so that the arrow
 * keys can go through them.
 * @param {HTMLSelectElement} menu
 * @param {Map<string, string>} columns
 */
function offerColumns(menu, columns) {
  const [, ...options] = menu.options;
  for (const option of options) {
    if (!option.selected && !columns.has(option.value)) option.remove();
  }
  for (const [value, label] of columns) {
    const option = options.find((option) => option.value === value);
    if (option) option.text = label;
    else menu.add(new Option(label, value));
  }
}

/**
 * The offers that get a button. Columns do where the API urges another, and else have the menu.
 * @param {Reading} reading
 */
function buttonsFor({ warnings, offers }) {
  const columns = offers.filter((offer) => offer.parameter === 'names_column');
  const urged = columns.filter(({ warning }) =>
    warnings[Number(warning)].includes('names_column='),
  );
  const distinct = new Map(
    urged.map((offer) => [offer.value, { ...offer, label: labelFor(offer) }]),
  );
  const others = offers.filter((offer) => !columns.includes(offer));
  return [...others, ...[...distinct.values()].slice(0, MOST_COLUMN_BUTTONS)];
}

/** @param {Tab} tab */
export function createRoster(tab) {
  const { root } = tab;
  const menu = find(root, '[name=names_column]', HTMLSelectElement);
  const panel = find(root, '.roster');
  const doubts = find(root, '.doubts');
  const undo = find(root, '.undo-roster');
  const showPeople = createPeople(root, (without) => change({ without }));
  const forgetFile = acceptFiles(tab, (names) => change({ names, names_column: '' }));
  /** @type {{ before: Params, after: Params }[]} */
  const undoable = [];
  /** @type {Params | undefined} The state whose roster is on show. */
  let read;
  let reading = NOBODY;

  /** @type {(a: Params, b: Params, names: string[]) => boolean} */
  const agree = (a, b, names) => names.every((name) => a[name] === b[name]);

  /** @param {Params} changes */
  function change(changes) {
    const before = { ...blanks(ROSTER), ...only(tab.params, ['n', ...ROSTER]) };
    read = undefined; // The list has run ahead of the state, so it must be shown again.
    tab.edit(changes);
    undoable.push({ before, after: tab.params });
  }

  /** @param {Params} changes */
  function take(changes) {
    panel.focus({ preventScroll: true }); // The button is about to go.
    change(changes);
  }

  undo.addEventListener('click', () => {
    const last = undoable.pop();
    panel.focus({ preventScroll: true });
    forgetFile();
    if (last) tab.edit(last.before);
  });
  find(root, '[name=names]').addEventListener('input', forgetFile);

  /** @param {Params} params */
  function show(params) {
    const { entries, warnings, withheld } = reading;
    offerColumns(menu, otherColumns(reading, params.names ?? ''));
    doubts.replaceChildren(...showWarnings(root, { warnings, offers: buttonsFor(reading) }, take));
    if (withheld) {
      const whole = button(() => take({ names: JSON.stringify(entries) }), 'These are the names');
      doubts.append(html('p', { class: 'warning' }, WITHHELD, whole));
    }
    showPeople(reading, params.base === '0' ? 0 : 1);
  }

  return {
    forgetFile,

    /**
     * Reads the roster in `params`, unless it is the one that was read last, and shows it.
     * @param {Params} params
     * @param {AbortSignal} signal
     */
    async read(params, signal) {
      if (!read || !agree(read, params, [...ROSTER, 'base', 'n'])) {
        reading = await readRoster(params, signal);
        read = params;
        show(params);
      }
      if (!agree(undoable.at(-1)?.after ?? params, params, ROSTER)) undoable.length = 0;
      undo.hidden = undoable.length === 0;
      return reading;
    },
  };
}
