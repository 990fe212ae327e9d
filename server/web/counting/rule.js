// The rule of a counting game, in words from which it can be played.
/** @import { CountingReply, Int } from '../types.js' */
import { capitalised, counted, inFull, personAt } from '../common/words.js';

/**
 * "a multiple of 7 or a number that contains a 3", or nothing if the rule is off.
 * @param {Int[]} [divisors]
 * @param {Int[]} [digits]
 */
function numbersFor(divisors = [], digits = []) {
  const multiples = divisors.length > 0 && `a multiple of ${inFull(divisors, 'or')}`;
  const containing = digits.length > 0 && `a number with the digit ${inFull(digits, 'or')} in it`;
  return [multiples, containing].filter(Boolean).join(', or ');
}

/** @param {CountingReply['input']} input */
export function ruleOf(input) {
  const { n, base, start, direction, target, skip_seats } = input;
  const reversing = numbersFor(input.reverse_on, input.reverse_on_digit);
  const skipping = skip_seats !== '0' && numbersFor(input.skip_on, input.skip_on_digit);
  const clapping = numbersFor(input.clap_on, input.clap_on_digit);
  const skipped = skip_seats === '1' ? 'player is' : `${skip_seats} players are`;
  const sentences = [
    `${counted(n, 'player sits', 'players sit')} in a circle, numbered clockwise from ${base}.`,
    `${capitalised(personAt(input, start))} counts 1, the next ${direction} counts 2, and so on.`,
    reversing && `After ${reversing}, play turns round.`,
    skipping && `After ${skipping}, the next ${skipped} skipped.`,
    reversing && skipping && 'If a number does both, play turns first.',
    clapping &&
      `On ${clapping}, the player claps instead of speaking, and the number still counts.`,
  ];
  return {
    rule: sentences.filter(Boolean).join(' '),
    question: clapping
      ? `Whose turn is ${target}, and how often has each player clapped by then?`
      : `Who says ${target}?`,
  };
}
