// One puzzle's tab. Its state is one set of parameters. Typing, a tap or a link makes a new state,
// and the fields, the address, the answer and any error all follow from that alone.
/** @import { Params, Puzzle, Tab } from '../types.js' */
/** @import { Toolbar } from '../export/toolbar.js' */
/** @import { Reading } from '../roster/reading.js' */
/** @import { Field } from './fields.js' */
import { NOBODY } from '../roster/reading.js';
import { createRoster, outdatedInRoster } from '../roster/roster.js';
import { addressOf, goTo } from './address.js';
import { showAnswer } from './answer.js';
import { Outage, Problem } from './api.js';
import { find } from './dom.js';
import * as fields from './fields.js';
import { createJobs, KEYSTROKE_MS, wait } from './jobs.js';
import { clearError, explain, showError } from './messages.js';
import { blanks, LAYOUT, only, questionOf, ROSTER, without } from './params.js';
import { createUndo } from './undo.js';
import { joined } from './words.js';

/** An error waits this long for the next keystroke, as "10^" is on its way to "10^18". */
const GRACE_MS = 600;
/** What other sites add to a link that passes through them. */
const TRACKING = /^(utm_|mc_|_)|(cl?id|shid)$/;

/**
 * Where playback stands has no meaning in another puzzle, or on another page of the trace.
 * @param {Params} changes
 * @param {Params} state
 */
function outdatedBy(changes, state) {
  const posed = Object.keys(questionOf(changes)).some((name) => name !== 'base');
  if (posed) return ['offset', 'turn', ...outdatedInRoster(changes, state)];
  return 'offset' in changes ? ['turn'] : [];
}

/**
 * Whether an input event is one key, rather than a paste or a choice from a menu.
 * @param {Event} [event]
 */
function isKeystroke(event) {
  if (!(event instanceof InputEvent)) return false;
  return event.data?.length === 1 || event.inputType.startsWith('deleteContent');
}

/**
 * @param {string} name
 * @param {Puzzle} puzzle
 * @param {Toolbar} toolbar
 */
export function createTab(name, puzzle, toolbar) {
  const root = find(document, `#${name}`);
  const link = find(document, `#${name}-tab`, HTMLAnchorElement);
  const jobs = createJobs(root, showFailure);
  const undo = createUndo(root, puzzle, (earlier) => {
    setState(earlier);
    setAside.clear();
    lastTypedIn = undefined;
    answer(true);
  });
  /** @type {Params} */
  let state = {};
  /** @type {Reading | undefined} The state's roster. Until it is read, the address has to wait. */
  let people;
  /** Whether the headline answers the state. */
  let answered = false;
  /** Whether the next address is a step for the back button. */
  let stepDue = false;
  /** @type {Field | undefined} Typing on in this field adds no step for the back button. */
  let lastTypedIn;
  /** @type {Map<string, { value: string, cleared: Params }>} What typing in a field has replaced. */
  const setAside = new Map();

  /** @type {Tab} */
  const tab = {
    root,
    get params() {
      return state;
    },
    edit(changes, { replace = false } = {}) {
      if (!replace) undo.mark();
      const given = Object.keys(changes).filter((name) => changes[name]);
      const replaced = given.flatMap((name) => fields.replacedBy(root, puzzle.path, name));
      setState({ ...without(state, [...outdatedBy(changes, state), ...replaced]), ...changes });
      lastTypedIn = undefined;
      answer(!replace);
    },
    note(changes) {
      setState({ ...state, ...changes });
      showAddress();
    },
    run: jobs.run,
    showAnswer(words, reply = {}) {
      answered = true;
      root.classList.remove('stale', 'refused');
      clearError(root);
      showAnswer(tab, words, reply, people?.warnings);
    },
  };
  const roster = fields.fieldNamed(root, 'names') && createRoster(tab);
  const show = puzzle.mount(tab);

  /**
   * @param {Params} params
   * @param {Field} [typedIn]
   */
  function setState(params, typedIn) {
    state = fields.stateOf(root, params);
    fields.showFields(root, state, typedIn);
    find(root, '.ignored').textContent = '';
    undo.follow(state);
  }

  function showAddress() {
    if (!people) return;
    const linked = fields.stateOf(root, { ...people.linked, ...without(state, ROSTER) });
    // A link with no parameters at all opens on the example.
    const empty = Object.keys(linked).length === 0;
    const address = addressOf(name, empty ? blanks(Object.keys(puzzle.example)) : linked);
    link.setAttribute('href', address);
    goTo(address, !stepDue);
    stepDue = false;
  }

  /** @param {Error} error */
  function showFailure(error) {
    const outage = error instanceof Outage;
    root.classList.toggle('stale', !answered);
    root.classList.toggle('refused', !answered && !outage);
    if (outage) return clearError(root); // The banner speaks for it.
    const problem = error instanceof Problem ? error : undefined;
    const text = (problem && puzzle.explain?.(problem, state, root)) ?? explain(root, error);
    showError(root, text, fields.fieldNamed(root, problem?.parameter));
  }

  /**
   * Brings the address and the answer up to date with the state.
   * @param {boolean} step the back button returns to the state before
   * @param {Event} [input] what changed a field. More may follow, so the question waits a little.
   */
  function answer(step, input) {
    const typing = isKeystroke(input);
    [answered, people] = [false, undefined];
    stepDue ||= step;
    toolbar.withdraw();
    jobs.run(async (signal) => {
      if (input) await wait(KEYSTROKE_MS, signal);
      const reading = roster ? await roster.read(state, signal) : NOBODY;
      signal.throwIfAborted();
      people = reading;
      showAddress();
      const params = fields.stateOf(root, { ...people.asked, ...without(state, ROSTER) });
      const source = { name, puzzle, root, params };
      toolbar.offer(source);
      try {
        if (people.refusal) throw people.refusal;
        toolbar.offer(source, await show(params, signal, typing));
      } catch (error) {
        if (typing && error instanceof Problem) await wait(GRACE_MS, signal);
        throw error;
      }
    });
  }

  /**
   * The state once a field has a new value. It clears the fields that it replaces, and they all
   * come back if the typing is erased again.
   * @param {Field} field
   * @returns {Params}
   */
  function stateAfterTyping({ name, value }) {
    const next = { ...without(state, outdatedBy({ [name]: value }, state)), [name]: value };
    // After an error, the numbering is more likely being changed to suit the seats as typed.
    if (name === 'base' && value !== (state.base ?? '1') && !root.querySelector('#error')) {
      return { ...next, ...fields.renumberSeats(root, state, value === '0' ? -1n : 1n) };
    }
    const held = fields.stateOf(root, next)[name] ?? '';
    const aside = setAside.get(name);
    if (aside?.value === held) {
      setAside.delete(name);
      return { ...aside.cleared, ...next };
    }
    const cleared = held ? only(state, fields.replacedBy(root, puzzle.path, name)) : {};
    if (Object.keys(cleared).length > 0) setAside.set(name, { value: state[name] ?? '', cleared });
    return without(next, Object.keys(cleared));
  }

  root.addEventListener('input', (event) => {
    const field = /** @type {Field} */ (event.target);
    if (!field.name) return;
    if (field !== lastTypedIn) undo.mark();
    setState(stateAfterTyping(field), field);
    answer(field !== lastTypedIn, event);
    lastTypedIn = field;
  });
  root.addEventListener('focusout', () => (lastTypedIn = undefined));

  function close() {
    jobs.cancel();
    clearError(root);
    root.hidden = true;
    link.ariaCurrent = null;
  }

  /**
   * @param {Params} linked the parameters of a link
   * @param {boolean} step the back button returns to where the link was
   */
  function open(linked, step) {
    root.hidden = false;
    link.ariaCurrent = 'page';
    document.title = `${link.textContent} · rondo`;
    [stepDue, lastTypedIn] = [false, undefined];
    setAside.clear();

    fields.addLayoutFields(root, linked);
    const keys = Object.keys(linked).filter((key) => !TRACKING.test(key));
    const ignored = keys.filter((key) => !fields.fieldNamed(root, key) && !LAYOUT.includes(key));
    // Coming back to a tab keeps its table, of which its address has only the names.
    const back = step && addressOf(name, linked) === link.getAttribute('href');
    const opened = Object.keys(state).length > 0;
    if (!step || !opened) undo.forget();
    else if (!back) undo.mark();
    if (back && opened) setState(state);
    else setState(keys.length > ignored.length ? linked : puzzle.example);
    roster?.forgetFile();
    const quoted = joined(ignored.map((key) => `“${key}”`));
    find(root, '.ignored').textContent = quoted && `Ignored in the link: ${quoted}.`;
    for (const field of fields.fieldsOf(root)) if (state[field.name]) fields.unfold(field);
    answer(step);
    const empty = root.querySelector('[data-start-here]:placeholder-shown');
    if (empty instanceof HTMLElement) empty.focus();
  }

  return { name, open, close };
}
