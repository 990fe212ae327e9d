// A tab's Undo buttons. Each takes back the last change of the question, whatever made it.
/** @import { Params, Puzzle } from '../types.js' */
import { LAYOUT, PAGE_ONLY, without } from './params.js';

const MOST_STEPS_KEPT = 500;

/**
 * Whether two states differ only in how they are shown.
 * @param {Params} one
 * @param {Params} other
 */
function areAlike(one, other) {
  const names = Object.keys(without({ ...one, ...other }, [...PAGE_ONLY, ...LAYOUT]));
  return names.every((name) => one[name] === other[name]);
}

/**
 * @param {HTMLElement} root
 * @param {Puzzle} puzzle
 * @param {(state: Params) => void} restore
 */
export function createUndo(root, puzzle, restore) {
  /** @type {Params[]} The oldest is first. */
  let earlier = [];
  /** @type {Params} */
  let current = {};

  /** A link comes with no earlier states, but its puzzle may be able to tell the last of them. */
  function previous() {
    const changes = puzzle.stepBack?.(current);
    return (
      earlier.findLast((state) => !areAlike(state, current)) ??
      (changes && { ...current, ...changes })
    );
  }

  root.addEventListener('click', ({ target }) => {
    const state = target instanceof Element && target.closest('button.undo') && previous();
    if (!state) return;
    earlier = earlier.slice(0, Math.max(earlier.indexOf(state), 0));
    restore(state);
  });

  return {
    /** Keeps the present state, as a change is about to replace it. */
    mark() {
      earlier = [...earlier.slice(1 - MOST_STEPS_KEPT), current];
    },

    forget() {
      earlier = [];
    },

    /** @param {Params} state */
    follow(state) {
      current = state;
      const disabled = `${!previous()}`;
      for (const button of root.querySelectorAll('button.undo')) button.ariaDisabled = disabled;
    },
  };
}
