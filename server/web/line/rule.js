// The rule of a line, in words from which the game can be played.
/** @import { LineReply } from '../types.js' */
import { areLeft, counted, inFull, whoIsLeft } from '../common/words.js';

/** @param {LineReply['input']} input */
function whoLeaves({ k, k_cycle = [], first_leaves }) {
  if (!k) {
    const saying = first_leaves ? '1, 1 + k, 1 + 2k and so on' : 'a multiple of k';
    const steps = `k takes these values pass by pass, over and over: ${inFull(k_cycle)}`;
    return `Whoever says ${saying} leaves, where ${steps}.`;
  }
  const numbers = [0n, 1n, 2n].map((times) => times * BigInt(k) + BigInt(first_leaves ? 1 : k));
  return `Whoever says ${numbers.join(', ')} and so on leaves.`;
}

/** @param {LineReply['input']} input */
function whenItEnds({ k, k_cycle = [], first_leaves, keep, finish_pass, passes }) {
  const ends = [
    finish_pass ? `after the pass that leaves ${keep} or fewer` : `as soon as ${areLeft(keep)}`,
  ];
  if (passes) ends.push(`after ${counted(passes, 'pass', 'passes')}`);
  const canStall = (k ? [k] : k_cycle).every((step) => BigInt(step) > BigInt(keep) + 1n);
  if (canStall && !first_leaves) ends.push('when the line is too short for anyone to leave');
  return `Play stops ${ends.join(', or ')}.`;
}

/** @param {LineReply['input']} input */
export function ruleOf(input) {
  const { n, base, alternate, keep } = input;
  const from = alternate ? 'first from the front, then from the back, and so on' : 'from the front';
  const sentences = [
    `${counted(n, 'person stands', 'people stand')} in a line, numbered from ${base} at the front.`,
    `They count off in passes, ${from}, and each pass starts at 1.`,
    whoLeaves(input),
    whenItEnds(input),
  ];
  return { rule: sentences.join(' '), question: whoIsLeft(keep) };
}
