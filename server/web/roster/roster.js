// The Names panel. Text that is typed, pasted or loaded is read once, and gives way to a list of
// people, on which every later change is made.
/** @import { Params, Roster, Tab } from '../types.js' */
/** @import { Roll } from './people.js' */
/** @import { Source } from './read.js' */
import { find } from '../common/dom.js';
import { blanks, listIn } from '../common/params.js';
import { createColumns } from './columns.js';
import { createDraw } from './draw.js';
import { acceptFiles } from './file.js';
import { createList } from './list.js';
import { namesOf, peopleNamed, playersIn, renamed, rollIn, stateOfRoll } from './people.js';
import { readRoster } from './read.js';
import { reseat } from './seating.js';

/** These say how to read one text, and mean nothing for another. */
const HOW_TO_READ = ['names_column', 'doubts', 'without'];
const NOBODY = rollIn({});
const OTHER_ROWS =
  'These columns give other rows, so nobody is left out or has won. Undo goes back.';

/**
 * @param {Tab} tab
 * @returns {Roster}
 */
export function createRoster(tab) {
  const panel = find(tab.root, '.roster');
  const text = find(panel, '[name=names]');
  const newcomer = find(panel, '.newcomer input', HTMLInputElement);
  const showList = createList(panel, change);
  const showColumns = createColumns(panel, changeColumns);
  const draw = createDraw(tab);
  const forgetFile = acceptFiles(tab, (names) => startAfresh({ names, seed: '' }));
  /** @type {Map<string, Source>} By the names that each gave, so that Undo finds it again. */
  const sources = new Map();
  /** The people on show. There are none while a text waits for an answer to a question. */
  let roll = NOBODY;
  /** @type {string | undefined} The text that they were read from, while it is still on show. */
  let draft;
  /** Whether the text was last changed by hand, so that more typing may follow. */
  let typed = false;
  /** @type {{ text: string, roll: Roll } | undefined} A table that is being read by other columns. */
  let former;

  const stateOfList = () => ({ ...blanks(HOW_TO_READ), ...stateOfRoll(roll) });

  /** @param {Roll} next */
  function change(next) {
    tab.edit({ ...reseat(tab, playersIn(roll), playersIn(next)), ...stateOfRoll(next) });
  }

  /** @param {Params} changes that bring other people, or none */
  function startAfresh(changes) {
    panel.focus({ preventScroll: true }); // The control that was used may be about to go.
    const cleared = { ...reseat(tab, playersIn(roll), []), ...stateOfRoll(NOBODY) };
    tab.edit({ ...cleared, ...changes });
  }

  /** @param {Params} changes */
  function changeColumns(changes) {
    former = { text: changes.names, roll };
    startAfresh(changes);
  }

  /** @param {Roll} next as the state's roster was just read */
  function withFormer(next) {
    const earlier = former?.text === tab.params.names ? former?.roll : undefined;
    former = undefined;
    if (!earlier || playersIn({ ...earlier, seed: undefined }).length === earlier.everyone.length) {
      return next;
    }
    const same = renamed(earlier, next);
    if (!same) find(panel, '.file-note').textContent = OTHER_ROWS;
    return same ?? next;
  }

  function putTextAway() {
    if (document.activeElement === text && roll.everyone.length > 0) {
      panel.focus({ preventScroll: true });
    }
    draft = undefined;
    panel.classList.toggle('listed', roll.everyone.length > 0);
    tab.note(stateOfList());
  }

  /** @param {Roll} next */
  function show(next) {
    roll = next;
    const source = sources.get(namesOf(roll.everyone));
    panel.classList.toggle('empty', roll.everyone.length === 0);
    find(panel, '.remarks').textContent = source?.remarks.join(' ') ?? '';
    showColumns(source);
    showList(roll);
    draw.prepare();
  }

  text.addEventListener('input', (event) => {
    typed = !(event instanceof InputEvent && /^insertFrom(Paste|Drop)/.test(event.inputType));
    forgetFile();
  });

  // Typed text goes on a click, and not on losing the focus, which would move things under a finger.
  tab.root.addEventListener(
    'click',
    ({ target }) => {
      if (!draft || draft !== tab.params.names || !(target instanceof Element)) return;
      const isElsewhere = document.activeElement !== text && !target.closest('.as-text');
      if (isElsewhere || target.closest('button')) putTextAway();
    },
    { capture: true },
  );

  find(panel, '.edit-names').addEventListener('click', () => {
    panel.classList.remove('listed');
    text.focus();
    typed = true;
    // Seats are turned into names now, since lines may be added above them.
    tab.edit(reseat(tab, playersIn(roll), playersIn(roll)), { replace: true });
  });
  find(panel, '.clear-names').addEventListener('click', () => {
    forgetFile();
    startAfresh({ n: `${playersIn(roll).length}` });
  });
  find(panel, '.undo').addEventListener('click', forgetFile);

  function addNewcomer() {
    const name = newcomer.value.trim();
    newcomer.value = '';
    newcomer.focus();
    const names = [...roll.everyone.map((person) => person.name), name];
    if (name) change({ ...roll, everyone: peopleNamed(names) });
  }
  find(panel, '.newcomer button').addEventListener('click', addNewcomer);
  newcomer.addEventListener('keydown', ({ key, isComposing }) => {
    if (key === 'Enter' && !isComposing) addNewcomer();
  });

  return {
    followUp(changes) {
      if (!('names' in changes)) return draw.followUp(changes);
      // A column belongs to a table for as long as its first line stays.
      const [before, after] = [tab.params, changes].map(
        ({ names = '' }) => names.split('\n', 1)[0],
      );
      const outdated = before === after ? ['doubts', 'without'] : HOW_TO_READ;
      return { ...blanks(outdated), ...draw.followUp(changes) };
    },

    showWinners: (names, signal) => draw.showWinners(roll, names, signal),

    async read(signal) {
      const { names } = tab.params;
      if (!listIn(names)) panel.classList.remove('listed');
      try {
        const reading = await readRoster(tab.params, signal);
        if (reading.source) sources.set(namesOf(reading.roll.everyone), reading.source);
        show(withFormer(reading.roll));
      } catch (error) {
        signal.throwIfAborted();
        draft = undefined;
        show(NOBODY);
        throw error;
      }
      if (typed && document.activeElement === text) draft = names;
      else putTextAway();
      const kept = stateOfList();
      return { kept, asked: { ...kept, names: namesOf(playersIn(roll)) } };
    },
  };
}
