// One puzzle's tab. Its state is one set of parameters. Typing, a tap or a link makes a new state,
// and the fields, the address, the answer and any error all follow from that alone.
/** @import { Params, Puzzle, Roster, Tab } from '../types.js' */
/** @import { Toolbar } from '../export/toolbar.js' */
/** @import { Field } from './fields.js' */
import { addressOf, goTo, placeOf } from './address.js';
import { showAnswer } from './answer.js';
import { Outage, Problem } from './api.js';
import { createAside } from './aside.js';
import { find } from './dom.js';
import * as fields from './fields.js';
import { createJobs, KEYSTROKE_MS, wait } from './jobs.js';
import { clearError, explain, offerButtons, showError } from './messages.js';
import { blanks, LAYOUT, only, questionOf, ROSTER, UNLINKED, without } from './params.js';
import { createUndo } from './undo.js';
import { joined } from './words.js';

/** An error waits this long for the next keystroke, as "10^" is on its way to "10^18". */
const GRACE_MS = 600;
/** What other sites add to a link that passes through them. */
const TRACKING = /^(utm_|mc_|_)|(cl?id|shid)$/;
/** These go when they are pressed, and would take the keyboard's focus with them. */
const PASSING_BUTTONS = ':is(#error, .facts, .beside, .notice) button';
const NOBODY = { kept: {}, asked: blanks(ROSTER) };

/** @param {Error} error is thrown again unless the server refused the question */
function asRefusal(error) {
  if (error instanceof Problem) return error;
  throw error;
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
 * @param {(tab: Tab) => Roster} createRoster is called if the tab takes names
 */
export function createTab(name, puzzle, toolbar, createRoster) {
  const root = find(document, `#${name}`);
  root.tabIndex = -1;
  const link = find(document, `#${name}-tab`, HTMLAnchorElement);
  link.setAttribute('href', placeOf(name)?.address ?? `?puzzle=${name}`);
  const jobs = createJobs(root, showFailure);
  const undo = createUndo(root, puzzle, (earlier) => {
    aside.forget();
    setState(earlier);
    lastTypedIn = undefined;
    answer(true);
  });
  /** @type {Params} */
  let state = {};
  /** @type {Awaited<ReturnType<Roster['read']>> | undefined} The address waits until they are read. */
  let people;
  /** Whether the headline answers the state. */
  let answered = false;
  /** Whether the next address is a step for the back button. */
  let stepDue = false;
  /** @type {Field | undefined} Typing on in this field adds no step for the back button. */
  let lastTypedIn;
  const aside = createAside(root, puzzle);

  /** @type {Tab} */
  const tab = {
    root,
    get params() {
      return state;
    },
    edit(changes, { replace = false } = {}) {
      if (!replace) undo.mark();
      setState(stateAfter(changes));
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
      showAnswer(tab, words, reply);
    },
  };
  const roster = fields.fieldNamed(root, 'names') && createRoster(tab);
  const show = puzzle.mount(tab);

  /**
   * Where playback stands has no meaning in another puzzle, or on another page of the trace.
   * @param {Params} changes
   */
  function outdatedBy(changes) {
    const posed = Object.keys(questionOf(changes)).some((name) => name !== 'base');
    if (posed) return ['offset', 'turn'];
    return 'offset' in changes ? ['turn'] : [];
  }

  /** @param {Params} changes */
  function stateAfter(changes) {
    const outdated = [...outdatedBy(changes), ...fields.replacedBy(root, changes)];
    return aside.settle(without(state, outdated), { ...roster?.followUp(changes), ...changes });
  }

  /**
   * @param {Params} params
   * @param {Field} [typedIn]
   */
  function setState(params, typedIn) {
    state = { ...fields.stateOf(root, params), ...only(params, UNLINKED) };
    fields.showFields(root, state, typedIn);
    aside.show(state);
    undo.follow(state);
  }

  function showAddress() {
    if (!people) return;
    const linked = fields.stateOf(root, { ...state, ...people.asked });
    // A link with no parameters at all opens on the example.
    const empty = Object.keys(linked).length === 0;
    const address = addressOf(name, empty ? blanks(Object.keys(puzzle.example)) : linked);
    link.setAttribute('href', address);
    const unlinked = UNLINKED.some((name) => people?.kept[name]) ? people.kept : undefined;
    goTo(name, { address, unlinked }, !stepDue);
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
    const buttons = offerButtons(problem?.offers ?? [], tab.edit);
    showError(root, text, fields.fieldNamed(root, problem?.parameter), buttons);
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
    find(root, '.ignored').textContent = '';
    toolbar.withdraw();
    jobs.run(async (signal) => {
      if (input) await wait(KEYSTROKE_MS, signal);
      try {
        const read = roster ? await roster.read(signal).catch(asRefusal) : NOBODY;
        signal.throwIfAborted();
        people = read instanceof Problem ? NOBODY : read;
        showAddress();
        const params = fields.stateOf(root, { ...state, ...people.asked });
        const source = { name, puzzle, root, params };
        toolbar.offer(source);
        if (read instanceof Problem) throw read;
        const shown = await show(params, signal, typing);
        toolbar.offer(source, shown);
        roster?.showWinners(shown?.winners, signal);
      } catch (error) {
        if (typing && error instanceof Problem) await wait(GRACE_MS, signal);
        throw error;
      }
    });
  }

  /**
   * The state once a field has a new value.
   * @param {Field} field
   */
  function stateAfterTyping(field) {
    const { name, value } = field;
    // After an error, the numbering is more likely being changed to suit the seats as typed.
    if (name !== 'base' || value === (state.base ?? '1') || root.querySelector('#error')) {
      return stateAfter(fields.changesIn(field));
    }
    return {
      ...state,
      base: value,
      ...fields.renumberSeats(root, state, value === '0' ? -1n : 1n),
    };
  }

  /** @param {Event} event */
  function keepFocus({ target }) {
    if (!(target instanceof Element && target.closest(PASSING_BUTTONS))) return;
    // The headline is out of sight while the question is refused.
    const keeper = root.matches('.refused') ? root : find(root, '.headline');
    keeper.focus({ preventScroll: true });
  }

  root.addEventListener('input', (event) => {
    const field = /** @type {Field} */ (event.target);
    if (!field.name) return;
    if (field !== lastTypedIn) undo.mark();
    setState(stateAfterTyping(field), field);
    answer(field !== lastTypedIn, event);
    lastTypedIn = field;
  });
  root.addEventListener('click', keepFocus, { capture: true });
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
    aside.forget();

    fields.addLayoutFields(root, linked);
    const keys = Object.keys(linked).filter((key) => !TRACKING.test(key));
    const ignored = keys.filter((key) => !fields.fieldNamed(root, key) && !LAYOUT.includes(key));
    const place = placeOf(name, !step);
    const back = addressOf(name, linked) === place?.address;
    const opened = Object.keys(state).length > 0;
    if (!step || !opened) undo.forget();
    else if (!back) undo.mark();
    const given = { ...without(linked, UNLINKED), ...(back && place.unlinked) };
    // Coming back to a tab keeps a roster that is still to be mended, which its address lacks.
    if (step && back && opened) setState(state);
    else setState(keys.length > ignored.length ? given : puzzle.example);
    // A link opens on its game.
    const folds = back ? [] : root.querySelectorAll(':is(.ask, .more) details');
    for (const fold of folds) fold.removeAttribute('open');
    answer(step);
    const quoted = joined(ignored.map((key) => `“${key}”`));
    find(root, '.ignored').textContent = quoted && `Ignored in the link: ${quoted}.`;
    const empty = root.querySelector('[data-start-here]:placeholder-shown');
    if (empty instanceof HTMLElement) empty.focus();
  }

  return { name, open, close };
}
