// Requests chosen for what they cost the service, whatever their answers.

/** Answered on the I/O thread. The survivor is 31. */
export const LIGHT = '/solve/josephus?n=41&k=3';

/** Needs a worker, but only as a quick job. */
export const COSTLY = '/solve/josephus?n=10^18&k=300000';

/** Keeps a worker for hours, on a server that has the flags NO_WORK_LIMIT. */
export const ENDLESS = '/solve/josephus?n=10^18&k=10^12';
export const NO_WORK_LIMIT = ['--max-work', '1e18'];

/** Hundreds of megabytes of rows that cost next to nothing. */
export const LONG_TRACE = '/solve/counting?n=10&target=10^7&trace=true';

/** As many rows as asked for, each of which needs a worker. */
export const costlyTrace = (rows) =>
  `/solve/josephus?n=10^18&k=100&keep=0&offset=999999999990000000&trace=true&limit=${rows}`;

/** A stream of 10,000 rows, whose price is known to be about a tenth of a second. */
export const CHEAP_ORDER = '/solve/josephus?n=10^18&k=1000&keep=0&order&offset=9e17&limit=10000';

/** A search that uses up all the work that it is given. */
export const HOPELESS_SEARCH = '/inverse/josephus?n=1e9&save=1';

/** A light question with 500 names, which is too long to be read on an event loop. */
export const LONG_ROSTER = JSON.stringify({
  names: Array.from({ length: 500 }, (_, seat) => `A student with the number ${seat}`),
  k: 3,
});

/** A clock that is refused, but only after each of its values has become a thousand digits. */
export const hugeValues = (count) => JSON.stringify({ values: Array(count).fill('1e999') });

/** A seeded function that gives 0 to bound - 1 (Park and Miller's generator). */
export function randomBelow(seed) {
  return (bound) => (seed = (seed * 48271) % 2147483647) % bound;
}

/** The body for a solvable clock: each seat of a shuffled order points to the next. */
export function plantedClock(seats) {
  const below = randomBelow(1);
  const order = Int32Array.from({ length: seats }, (_, seat) => seat);
  for (let i = seats - 1; i > 0; i--) {
    const j = below(i + 1);
    [order[i], order[j]] = [order[j], order[i]];
  }
  const values = new Int32Array(seats).fill(1);
  for (let i = 1; i < seats; i++) {
    const distance = Math.abs(order[i] - order[i - 1]);
    values[order[i - 1]] = Math.min(distance, seats - distance);
  }
  return `{"values":[${values}]}`;
}

/** A light question in a URL of exactly `bytes`, whose reply has several Rondo-Warning headers. */
export const urlWithWarnings = (bytes) =>
  '/solve/josephus?n=7&k=2&order&at_turn=1&of_seat=1&format=plain&keep=1'.padEnd(bytes, '+');

/** A light question in a body of exactly `bytes`. */
export const paddedBody = (bytes) => '{"n":41,"k":3}'.padEnd(bytes);
