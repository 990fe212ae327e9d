// The rule of a Josephus game, in words from which it can be played.
/** @import { JosephusReply } from '../types.js' */
import { areLeft, capitalised, counted, inFull, personAt, whoIsLeft } from '../common/words.js';

/** @type {Record<string, string>} */
const SEQUENCES = {
  naturals: '1, 2, 3, 4 and so on',
  squares: 'the squares: 1, 4, 9, 16 and so on',
  cubes: 'the cubes: 1, 8, 27, 64 and so on',
  primes: 'the primes: 2, 3, 5, 7 and so on',
};

/**
 * The words of a rhyme, as the API counts them, less the punctuation round each.
 * @param {string} rhyme
 */
export function wordsOf(rhyme) {
  return rhyme.match(/[\p{L}\p{N}](\S*[\p{L}\p{N}\p{M}])?/gu) ?? [];
}

/**
 * Whether every turn has the same step and the same direction.
 * @param {JosephusReply['input']} input
 */
export function hasOneStep({ k, k_by_seat, k_opposite, reverse_every }) {
  return Boolean(k) && !k_by_seat && !k_opposite && !Number(reverse_every);
}

/**
 * How a count is made, where one counter goes round.
 * @param {JosephusReply['input']} input
 */
function countingRule(input) {
  const { k, k_cycle, k_sequence, k_by_seat, start = '', first_out, direction, base } = input;
  const first = capitalised(personAt(input, first_out ?? start));
  const words = wordsOf(input.rhyme ?? '').map((word) => `“${word}”`);
  const [one = '1', last = k] = [words[0], words.at(-1)];
  const begins = `${first} says ${one}, and the count goes ${direction}.`;
  const ends = `Whoever says ${input.rhyme ? `the last word, ${last},` : (last ?? 'the step')} leaves`;
  if (k_by_seat) {
    const steps = k_by_seat.map((step, index) => `${step} for seat ${index + Number(base)}`);
    return [
      first_out ? `${first} leaves first.` : `${begins} ${ends} first.`,
      `Whoever has just left gives the next step, which is counted ${direction} if it is positive`,
      'and the other way if it is negative. Their neighbour on that side says 1, and whoever reaches',
      `the step leaves. The steps are ${inFull(steps)}.`,
    ];
  }
  const steps = k_cycle ? `${inFull(k_cycle)}, over and over` : SEQUENCES[k_sequence ?? ''];
  const every = input.reverse_every;
  const turning = every === '1' ? 'someone leaves' : `${every} more have left`;
  return [
    first_out ? `${first} leaves first, and the count goes ${direction} from there.` : begins,
    `${ends}. After each leaver, the next one says ${one}.`,
    k ? '' : `The steps are, count by count, ${steps}.`,
    every === '0'
      ? ''
      : `Each time ${turning}${first_out ? ', the first included' : ''}, the direction changes, ` +
        `so the neighbour on the other side says ${one}.`,
  ];
}

/** @param {JosephusReply['input']} input */
function twoCountersRule(input) {
  const { k, k_opposite, start = '', direction } = input;
  const [n, base] = [input.n, input.base].map(BigInt);
  const reach = input.rhyme ? 'through the rhyme, with its first word' : `to ${k}, with 1`;
  const clockwise = direction === 'clockwise';
  const before = ((BigInt(start) - base + (clockwise ? n - 1n : 1n)) % n) + base;
  return [
    `One count goes ${direction} ${reach} on ${personAt(input, start)}.`,
    `Another goes the other way to ${k_opposite}, with 1 on ${personAt(input, `${before}`)}.`,
    'Both choose before anyone leaves. Then the first choice leaves, and next the second, unless it',
    'is the same. Each count starts again at 1 with the next one still there past its own choice.',
  ];
}

/** @param {JosephusReply['input']} input */
function turnsRule(input) {
  const { deal, across, start = '', direction } = input;
  const first = personAt(input, start);
  if (deal) {
    return [
      `Take them as a pile of cards, with ${first} on top and the rest under it in ${direction} order.`,
      `Follow ${deal} over and over: at U the top card goes under the pile,`,
      'and at D it is dealt, and leaves.',
    ];
  }
  if (across) {
    return [
      `${capitalised(first)} acts first. Halve the number of people left, rounding down: whoever`,
      `is that many places ${direction} from the actor leaves. Then the actor’s ${direction}`,
      'neighbour acts.',
    ];
  }
  return input.k_opposite ? twoCountersRule(input) : countingRule(input);
}

/** @param {JosephusReply['input']} input */
export function ruleOf(input) {
  const { n, base, keep } = input;
  const sentences = [
    `${counted(n, 'person stands', 'people stand')} in a circle, numbered clockwise from ${base}.`,
    input.rhyme && `They count with a rhyme, a word each: “${input.rhyme.trim()}”.`,
    ...turnsRule(input),
    `Play stops when ${areLeft(keep)}.`,
  ];
  return { rule: sentences.filter(Boolean).join(' '), question: whoIsLeft(keep) };
}
