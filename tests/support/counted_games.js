// Seeded Josephus games of every rule, each played as its rule is worded, one number at a time.
import { randomBelow } from './questions.js';

const PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
const SEQUENCES = {
  naturals: (i) => i + 1,
  squares: (i) => (i + 1) ** 2,
  cubes: (i) => (i + 1) ** 3,
  primes: (i) => PRIMES[i],
};

/** The step of the i-th count, from 0, among so many people. */
function stepOf({ k, skip, k_cycle, k_sequence, deal, across }, i, people) {
  if (k_cycle) return k_cycle[i % k_cycle.length];
  if (k_sequence) return SEQUENCES[k_sequence](i);
  if (deal) return deal.repeat(i + 1).split('D')[i].length + 1;
  if (across) return Math.floor(people / 2) + 1;
  return k ?? skip + 1;
}

/** For each turn, its round and who said each number. Whoever said the last one leaves. */
export function playOut(game) {
  const { n, base, first_out, k_by_seat, k_opposite, reverse_every, across } = game;
  const taken = new Set(Array.from({ length: n }, (_, i) => base + i));
  function next(seat, way) {
    const beside = ((seat - base + way + n) % n) + base;
    return taken.has(beside) || taken.size === 0 ? beside : next(beside, way);
  }
  function count({ from, way, k }) {
    const speakers = [from];
    while (speakers.length < k) speakers.push(next(speakers.at(-1), way));
    return speakers;
  }

  const way = game.direction === 'clockwise' ? 1 : -1;
  const first = { from: first_out ?? game.start, way };
  const second = { from: next(first.from, -way), way: -way, k: k_opposite };
  const counters = k_opposite ? [first, second] : [first];
  const turns = [];
  let counts = 0;
  first.k = first_out === undefined ? stepOf(game, counts++, n) : 1;
  for (let round = 1; taken.size > 0; round++) {
    const said = counters.map(count);
    for (const speakers of said) {
      if (taken.delete(speakers.at(-1))) turns.push({ round, speakers });
    }
    const own = k_by_seat?.[said[0].at(-1) - base];
    first.k = own ? Math.abs(own) : stepOf(game, counts++, taken.size);
    if (own) first.way = Math.sign(own);
    if (round % reverse_every === 0) first.way *= -1;
    counters.forEach((one, i) => (one.from = next(said[i].at(across ? 0 : -1), one.way)));
  }
  return turns;
}

/** So many games of each rule, in which everyone leaves. */
export function* gamesOfEveryRule(count, seed = 1) {
  const below = randomBelow(seed);
  const pick = (...choices) => choices[below(choices.length)];
  const step = () => 1 + below(pick(4, 25));
  const list = (length, make) => Array.from({ length }, make);
  for (let i = 0; i < count; i++) {
    const [n, base] = [1 + ((i * 5 + 6) % PRIMES.length), below(2)];
    const start = () => ({ start: base + below(n) });
    const beginning = () => pick(start(), { first_out: base + below(n) });
    const reversals = () => pick({}, { reverse_every: 1 + below(3) });
    const letters = () => list(below(4), () => pick('U', 'U', 'D')).join('');
    const rules = [
      { ...pick({ k: step() }, { skip: below(5) }), ...beginning(), ...reversals() },
      { k_cycle: list(3, step), ...beginning(), ...reversals() },
      { k_sequence: pick(...Object.keys(SEQUENCES)), ...beginning(), ...reversals() },
      { deal: `${letters()}D${letters()}`, ...start() },
      { across: true, ...start() },
      { k: step(), k_by_seat: list(n, () => step() * pick(1, -1)), ...beginning() },
      { k: step(), k_opposite: step(), ...start() },
    ];
    for (const rule of rules) {
      yield { n, base, ...rule, direction: pick('clockwise', 'counterclockwise'), keep: 0 };
    }
  }
}
