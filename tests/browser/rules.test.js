// The rule on the screen, the sheet and the picture is the rule of the game that was solved.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useSite } from './browser.js';

/** For each puzzle: games that differ from each other, and what the rule of each must say. */
const GAMES = {
  josephus: [
    ['n=7&k=3', /^7 people .* from 1\. Seat 1 says 1, .* goes clockwise\. Whoever says 3 leaves/],
    ['n=7&skip=3&base=0&keep=2', /from 0\. Seat 0 says 1.* says 4 leaves.* when 2 people are left/],
    ['names=Al,Bo&k=3&start=bo&direction=counterclockwise', /Bo \(seat 2\) says 1.* counterclock/],
    ['n=7&k=3&first_out=2&reverse_every=2', /Seat 2 leaves first.* 2 more have left, the first/],
    ['n=7&k_cycle=2,5&keep=0', /2 and 5, over and over.* nobody is left/],
    ['names=Al,Bo&k=3&shuffle&seed=7', /seated at random, by seed 7/],
    ['n=7&k_sequence=primes', /2, 3, 5, 7 and so on/],
    ['n=5&deal=du', /seat 1 on top.* Follow DU over/],
    ['names=Al,Bo,Cy&deal=du&start=cy', /with Cy \(seat 3\) on top/],
    ['n=5&across&start=2', /^[^.]*\. Seat 2 acts first\. Halve/],
    ['k_by_seat=3,-1,2&k=4', /says 4 leaves first.* 3 for seat 1, -1 for seat 2 and 2 for seat 3/],
    ['k_by_seat=3,-1,2&k=4&first_out=2', /^[^4]*Seat 2 leaves first[^4]*$/],
    ['k_by_seat=3,-1,2&k=4&direction=counterclockwise', /counterclockwise if it is positive/],
    [
      'n=7&rhyme=Ip, dip - doo!',
      /word each: “Ip, dip - doo!”\. Seat 1 says “Ip”.* word, “doo”, leaves/,
    ],
    ['n=9&k=4&k_opposite=3', /clockwise to 4, with 1 on seat 1.* way to 3, with 1 on seat 9/],
  ],
  line: [
    ['n=9&k=2&base=0', /from 0 at the front.* passes, from the front,.* says 2, 4, 6 and so on/],
    [
      'n=9&k=3&first_leaves&alternate',
      /then from the back.* says 1, 4, 7 and.* 1 person is left\.$/,
    ],
    ['names=Al,Bo&k=2&shuffle&seed=7', /seated at random, by seed 7/],
    ['n=9&k=3&passes=2', /or after 2 passes, or when the line is too short/],
    ['n=40&k_cycle=2,3&keep=3&finish_pass', /2 and 3\. .* the pass that leaves 3 or fewer\.$/],
  ],
  counting: [
    ['n=5&target=9', /multiple of 7, play turns round.* of 11, the next player is.* turns first/],
    ['names=Al,Bo&target=9&shuffle&seed=7', /seated at random, by seed 7/],
    ['n=5&target=9&start=2&direction=counterclockwise', /Seat 2 counts 1, the next counterclock/],
    ['n=5&target=9&base=0&skip_seats=2&skip_on_digit=3', /from 0.* digit 3 in it, the next 2 pl/],
    ['n=5&target=9&reverse_on=3,4&reverse_on_digit=5', /of 3 or 4, or a number with the digit 5/],
    [
      'n=5&target=9&reverse_on=none&skip_on=none&clap_on=3&clap_on_digit=4',
      /and so on\. On a multiple of 3, or a number with the digit 4 in it, the player claps/,
    ],
  ],
};
/** The fields that do not bear on the rule. `spoken` is echoed as the `target` of the question. */
const BESIDE_THE_RULE = /^(names.*|doubts|without|at_turn|of_seat|spoken|view|turn|seat|offset)$/;

describe('the rule in words', () => {
  const site = useSite();

  for (const [puzzle, games] of Object.entries(GAMES)) {
    it(`follows every field of ${puzzle}`, async (t) => {
      const view = await site.open(t, `?puzzle=${puzzle}`);
      const tried = games.flatMap(([query]) => [...new URLSearchParams(query).keys()]);
      const fields = await view.root.locator('[name]').evaluateAll((all) => all.map((f) => f.name));
      const untried = fields.filter((name) => !tried.includes(name) && !BESIDE_THE_RULE.test(name));
      assert.deepEqual(untried, []);
      for (const [query, rule] of games) {
        await view.visit(`?puzzle=${puzzle}&${query}`);
        assert.match(await view.text('.rules'), rule, query);
      }
    });
  }

  it('heads the table by the same rule, however a link spells it', async (t) => {
    const view = await site.open(t, '?n=5&across=1');
    assert.deepEqual(await view.texts('thead th'), ['Turn', 'Actor', 'Leaves', 'Remain']);
  });
});
