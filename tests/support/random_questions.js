// Seeded questions to every puzzle route, mostly valid, with options in any combination.
import { randomBelow } from './questions.js';

export function* randomQuestions(count, seed = 1) {
  const below = randomBelow(seed);
  const from = (low, high) => low + below(high - low + 1);
  const pick = (...choices) => choices[below(choices.length)];
  const maybe = (options) => pick({}, options);
  const list = (length, low, high) => Array.from({ length }, () => from(low, high));

  const names = (n) => Array.from({ length: n }, (_, i) => `Name ${i}`);
  const roster = (n) =>
    pick(
      { names: names(n).map((name) => ({ name })) },
      { names: ['Name', ...names(n)].join('\n') },
      { names: `${names(n).join(',7,B\n')},7,B`, names_column: 1 },
      { names: ['Absent', ...names(n)], without: ['absent'] },
      { names: ['# Club', ...names(n), 'NAME 0'].join('\n'), doubts: 'drop' },
    );
  const draw = () => maybe({ seed: below(99), ...maybe({ shuffle: true }) });
  const people = (n) => pick({ n }, { n }, { names: names(n), ...draw() }, roster(n));
  const circle = (n) => pick(people(n), people(n), { n: pick('2^53', '2^64', '10^30') });
  const heading = () => maybe({ direction: 'counterclockwise' });
  const beginning = (n) => pick({}, { start: from(1, n) }, { first_out: from(1, n) });
  const rows = (more) =>
    maybe({ trace: true, ...more, order: true, offset: below(4), limit: from(1, 30) });

  const step = () => pick({ k: from(1, 20) }, { skip: below(5) }, { rhyme: 'Ip, dip - sky blue' });
  const steadyRule = (n) => ({
    ...circle(n),
    ...pick(step(), step(), { k_cycle: list(3, 1, 9) }),
    ...beginning(n),
    ...maybe({ reverse_every: below(4) }),
  });
  const otherRule = (n) => ({
    ...pick(
      { ...people(n), k_sequence: pick('naturals', 'squares', 'cubes', 'primes') },
      { ...circle(n), deal: pick('DU', 'UDD', 'UUDU') },
      { ...circle(n), across: true },
      { ...step(), k_by_seat: list(n, 1, 9).map((size) => pick(size, -size)) },
      { ...people(n), ...step(), k_opposite: from(1, 9) },
    ),
    ...maybe({ start: from(1, n) }),
  });
  const claps = (n) => ({
    ...people(n),
    [pick('target', 'spoken')]: from(1, 99),
    ...pick({ clap_on: list(2, 2, 9) }, { clap_on_digit: [below(10)] }),
  });

  const makers = {
    '/solve/josephus': (n) => ({
      ...pick(steadyRule, steadyRule, otherRule)(n),
      ...heading(),
      ...maybe({ keep: below(3) }),
      ...maybe({ at_turn: list(2, 1, n) }),
      ...maybe({ of_seat: pick('all', list(2, 1, n)) }),
      ...rows(n % 3 === 0 && { counted: true }),
    }),
    '/solve/counting': (n) => ({
      ...pick({ ...circle(n), target: pick(from(1, 99), '10^19', '10^40') }, claps(n)),
      ...maybe({ skip_on: list(below(2), 2, 9), reverse_on_digit: [below(10)] }),
      ...maybe({ reverse_on: list(below(3), 1, 9) }),
      ...maybe({ skip_on_digit: list(2, 0, 9), skip_seats: below(4) }),
      ...maybe({ start: from(1, n) }),
      ...heading(),
      ...rows(),
    }),
    '/solve/clock': (n) => ({
      values: list(n, pick(0, 1, 1, 1), Math.ceil(n / 2)),
      ...pick({}, {}, { start: from(1, n) }, { played: list(2, 1, n) }),
      ...maybe({ solutions: pick('all', 2) }),
      ...pick({}, {}, {}, { unknown: [from(1, n)] }),
      ...maybe({ count: true, hint: true, repairs: true }),
      ...rows(),
    }),
    '/inverse/josephus': (n) => ({
      ...people(n),
      [pick('save', 'sequence')]: list(from(1, 3), 1, n),
      ...pick(
        { k: from(1, 20) },
        { rhyme: 'Ip dip do' },
        { ...beginning(n), ...maybe({ min_k: pick(5, '10^25') }) },
      ),
      ...heading(),
    }),
    '/table/josephus': (n) => ({
      n: pick(`1..${n}`, list(3, 1, 99), [n, '10^30']),
      k: pick('2..5', from(1, 20), list(2, 1, 99)),
    }),
    '/solve/line': (n) => ({
      ...circle(n),
      ...pick({ k: from(2, 5) }, { k_cycle: list(2, 2, 5) }),
      ...maybe({ first_leaves: true }),
      ...maybe({ alternate: true }),
      ...maybe({ keep: below(4), finish_pass: pick(true, false) }),
      ...pick({}, {}, { passes: from(1, 3) }),
      ...rows(),
    }),
    '/read/roster': (n) => roster(n),
    '/generate/clock': (n) => ({ n, ...maybe({ seed: below(99) }), ...maybe({ unique: true }) }),
  };

  for (let i = 0; i < count; i++) {
    const path = pick(...Object.keys(makers));
    const shown = { ...maybe({ base: 0 }), integers: pick('safe', 'string') };
    yield [path, { ...makers[path](from(1, 13)), ...shown }];
  }
}
