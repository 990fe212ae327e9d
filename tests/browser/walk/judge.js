// Judges what the page claims by what the API says of the same address.
import assert from 'node:assert/strict';
import { only, questionOf } from '../../../server/web/common/params.js';

const PICKS = ['played', 'start'];

async function ask(url, question) {
  const query = new URLSearchParams({ ...question, integers: 'string' });
  const response = await fetch(`${url}?${query}`);
  return response.ok ? response.json() : { problem: await response.json() };
}

const fieldFor = (parameter) => (parameter === 'rhyme' ? 'k' : parameter);
const who = (seat, name) => (name ? `${name} (seat ${seat})` : `Seat ${seat}`);

function judgeSurvivors({ headline }, { answer: { survivors, survivor_names: names } }, hidden) {
  let expected = `${survivors.length} people survive`;
  const few = (names ? '' : 'Seats ') + new Intl.ListFormat('en-GB').format(names ?? survivors);
  if (survivors.length <= 4 && few.length <= 40) expected = `${few} survive`;
  if (survivors.length === 0) expected = 'Everyone leaves';
  if (survivors.length === 1) expected = `${who(survivors[0], names?.[0])} survives`;
  assert.equal(headline === expected, !hidden, `"${headline}", where ${expected}`);
}

function judgeCounting({ headline }, { input, answer }, hidden) {
  const says =
    headline.startsWith(who(answer.seat, answer.name)) && headline.endsWith(input.target);
  assert.equal(says, !hidden, `"${headline}", where it is seat ${answer.seat}`);
}

/** The seats that can be picked next, on any of the clocks that the picks so far allow. */
function legalPicks({ input, answer: { fills } }, played) {
  const n = input.values.length;
  const unknown = (input.unknown ?? []).map((seat) => seat - input.base);
  const clocks = (fills ?? [[]]).map((fill) =>
    input.values.map((value, index) => Number(fill[unknown.indexOf(index)] ?? value)),
  );
  const leads = (clock, from, to) =>
    [to - from, from - to].some((d) => (d - clock[from]) % n === 0);
  const allows = (clock, picks) => picks.slice(1).every((to, at) => leads(clock, picks[at], to));
  if (!clocks.some((clock) => allows(clock, played))) return undefined;
  return [...Array(n).keys()].filter(
    (next) => !played.includes(next) && clocks.some((clock) => allows(clock, [...played, next])),
  );
}

function clockHeadline({ input, answer }, opening, played, hidden) {
  const left = input.values.length - played.length;
  if (!opening.answer.solvable) return /^This clock has no solution$/;
  if (left === 0 && answer.solvable) return /^Cleared!$/;
  const legal = legalPicks(opening, played);
  if (!legal) return /^(A dead end|No way to win from here|Cleared!|\d+ to go)$/;
  if (legal.length === 0) return /^A dead end$/;
  if (hidden && !answer.next) return played.length ? RegExp(`^${left} to go$`) : /^Pick any seat/;
  if (!answer.solvable) return /^No way to win from here$/;
  const next = answer.path[played.length];
  const value = input.unknown ? '[\\d?]+' : input.values[next - input.base];
  return RegExp(`^(Start on|Next,) the ${value} at `);
}

function judgeClock(claims, reply, hidden, opening) {
  const { input } = reply;
  const played = (input.played ?? [input.start ?? []].flat()).map((seat) => seat - input.base);
  assert.match(claims.headline, clockHeadline(reply, opening, played, hidden));
  if (hidden) assert.ok(!claims.facts.includes('→') && !claims.rows, 'a hidden solution shows');
  if (played.length === 0 || input.values.length > 60) return;
  const unmarked = legalPicks(opening, played)?.filter((seat) => !claims.underHands.includes(seat));
  assert.deepEqual(unmarked ?? [], [], 'a legal pick is under no hand');
}

const JUDGES = {
  josephus: judgeSurvivors,
  line: judgeSurvivors,
  counting: judgeCounting,
  clock: judgeClock,
};

/** Throws unless the API refuses the roster in the fields too, and the page says so beside it. */
export async function judgeRefusedRoster({ fields, marked, printable }, url) {
  const roster = only(fields, ['names', 'names_column', 'doubts', 'without']);
  const { problem } = await ask(`${url}/read/roster`, roster);
  assert.ok(problem, 'a roster that can be read is not in the address');
  assert.deepEqual({ marked, printable }, { marked: ['names'], printable: false });
}

/** Throws unless the page's `claims` are true of `params`. */
export async function judge(claims, url, { puzzle, ...params }) {
  const given = Object.entries(questionOf(params)).filter(([, value]) => value.trim());
  const question = Object.fromEntries(given);
  assert.ok(!claims.busy, 'the page is still busy');
  if (puzzle === 'clock' && !question.values) return assert.match(claims.headline, /^Type the/);

  const route = `${url}/solve/${puzzle}`;
  const { problem, ...reply } = await ask(route, question);
  const blamed = claims.marked.filter((name) => name === fieldFor(problem?.parameter));
  assert.deepEqual(claims.marked, blamed, `${claims.marked} is marked, and not at fault`);
  assert.equal(Boolean(claims.error), Boolean(problem), claims.error ?? problem?.detail);
  assert.equal(claims.printable, !problem, 'Print is on if, and only if, there is an answer');
  if (problem) return;

  const unplayed = Object.entries(question).filter(([name]) => !PICKS.includes(name));
  const opening = puzzle === 'clock' && (await ask(route, Object.fromEntries(unplayed)));
  JUDGES[puzzle](claims, reply, params.view === 'play', opening);
}
