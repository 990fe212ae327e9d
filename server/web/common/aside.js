// Some rules cannot stand together. Choosing one takes the others out of the question, but their
// text stays in their fields, struck through, and is back in play once nothing stands in its way.
/** @import { Params, Puzzle } from '../types.js' */
import { EXCLUSIONS } from './exclusions.js';
import { fieldNamed, fieldsOf, stateOf } from './fields.js';
import { only, without } from './params.js';

/**
 * @param {HTMLElement} root
 * @param {Puzzle} puzzle
 */
export function createAside(root, { path, example }) {
  /** @type {Params} What is set aside, the latest first. */
  let aside = {};

  /** @param {string} name */
  const excludedBy = (name) => EXCLUSIONS[`/${path}`]?.[name]?.split(' ') ?? [];
  /** @type {(params: Params, name: string) => boolean} */
  const clashes = (params, name) =>
    Object.keys(params).some(
      (other) => excludedBy(other).includes(name) || excludedBy(name).includes(other),
    );

  return {
    /**
     * The state once these changes are made.
     * @param {Params} state
     * @param {Params} changes
     */
    settle(state, changes) {
      const given = Object.keys(stateOf(root, changes));
      const beaten = only(without(state, Object.keys(changes)), given.flatMap(excludedBy));
      aside = { ...beaten, ...without(aside, Object.keys(changes)) };
      const next = { ...without(state, Object.keys(beaten)), ...changes };

      // A link may have had a rule in place of a main field, which must not be left empty.
      const lacking = Object.entries(example).filter(([name]) => clashes(state, name));
      for (const [name, value] of [...Object.entries(aside), ...lacking]) {
        if (name in next || clashes(stateOf(root, next), name)) continue;
        next[name] = value;
        delete aside[name];
      }
      return next;
    },

    /**
     * Puts the text that is set aside into its fields, which the state has left empty.
     * @param {Params} state
     */
    show(state) {
      for (const field of fieldsOf(root)) field.removeAttribute('data-aside');
      // Beside a list of names, another number of people would only confuse.
      for (const [name, value] of Object.entries(without(aside, state.names ? ['n'] : []))) {
        const field = fieldNamed(root, name);
        if (!(field instanceof HTMLInputElement) || field.value) continue;
        field.value = value;
        field.toggleAttribute('data-aside', true);
      }
    },

    forget() {
      aside = {};
    },
  };
}
