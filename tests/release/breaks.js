// Each recorded request or command that today's rondo treats differently, under the heading of its
// entry in CHANGELOG.md. `instead` is the upgrade step, which must give the recorded result: the
// parameters to change, or the whole command. `less` names what has left the recorded reply.
export const BREAKS = {
  'A line of zeros in `--each` may be a question': [
    {
      was: String.raw`printf '7 1\n0 0\n7 3\n' | rondo josephus k=2 --each n,at_turn`,
      instead: String.raw`printf '7 1\n0 0\n7 3\n' | sed '/^0 0$/q' | rondo josephus k=2 --each n,at_turn`,
    },
  ],
  '`deal` and `across` are told as they were asked': [
    {
      was: '/solve/josephus {"n":5,"deal":"DU","trace":true}',
      instead: { deal: null, k_cycle: [2], start: 5 },
    },
    {
      was: '/solve/josephus {"n":5,"deal":"DU","format":"csv"}',
      instead: { deal: null, k_cycle: [2], start: 5 },
    },
    {
      was: '/solve/josephus {"n":5,"deal":"UUD","keep":0,"trace":true}',
      instead: { deal: null, k_cycle: [3] },
    },
    {
      was: '/solve/josephus {"n":5,"across":true,"trace":true}',
      instead: { across: null, k_cycle: [2, 1], first_out: 3 },
    },
    {
      was: '/solve/josephus {"n":5,"across":true,"format":"csv"}',
      instead: { across: null, k_cycle: [2, 1], first_out: 3 },
    },
    {
      was: '/solve/josephus {"n":"10^18","across":true}',
      less: ['input.k_cycle', 'input.first_out'],
    },
    { was: '/solve/josephus {"n":"10^30","deal":"UDD"}', less: ['input.k_cycle'] },
  ],
  'A counting rule replaces the classic game': [
    { was: '/solve/counting {"n":10,"target":30,"reverse_on":[3]}', instead: { skip_on: [11] } },
    {
      was: String.raw`/solve/counting {"names":"ID,Name,Team\n1,Ada,Red\n2,Bo,Blue\n3,Cy,Green\n","names_column":2,"target":15,"clap_on":[7],"skip_seats":2,"reverse_on_digit":[4],"skip_on_digit":[5],"base":0,"direction":"counterclockwise","trace":true,"order":true,"offset":1,"limit":2,"integers":"number"}`,
      instead: { reverse_on: [7], skip_on: [11] },
      less: ['offers'],
    },
    {
      was: '/solve/counting {"n":10,"target":100,"skip_on":""}',
      instead: { skip_on: null },
      less: ['offers'],
    },
    {
      was: 'rondo counting 10 30 reverse_on=3',
      instead: 'rondo counting 10 30 reverse_on=3 skip_on=11',
    },
  ],
  'A plain order lists everyone': [
    { was: '/solve/josephus {"n":7,"k":3,"order":true,"format":"plain"}', instead: { keep: 1 } },
    { was: 'rondo josephus 7 3 order', instead: 'rondo josephus 7 3 order keep=1' },
  ],
  'A clock is read as the game would deal it': [
    {
      was: '/solve/clock {"values":"1534 2622 4555","repairs":true}',
      instead: { values: '[1534,2622,4555]' },
      less: ['offers'],
    },
    {
      was: '/solve/clock {"values":"8 2 1 3 2 2 2 3 3","count":true,"format":"plain"}',
      instead: { values: '[8 2 1 3 2 2 2 3 3]' },
    },
  ],
  'A clock with unknown seats gets the safest opening': [
    {
      was: '/solve/clock {"values":"21322233","unknown":[2,3],"base":0}',
      less: ['input.values', 'answer.path'],
    },
    {
      was: '/solve/clock {"values":"1?32?3","count":true,"format":"plain"}',
      instead: { values: '113213' },
    },
    { was: "rondo clock '21?22233' count", instead: 'rondo clock 21122233 count' },
  ],
  "A number may be someone's name": [
    {
      was: '/solve/josephus {"names":"1,2,4,5,6,7","k":2,"without":"5"}',
      instead: { without: 'seat:5' },
    },
  ],
  'A doubtful roster is asked about': [
    {
      was: String.raw`/inverse/josephus {"names":"ID,Name,Team\n1,Ada,Red\n2,Bo,Blue\n3,Cy,Green\n","names_column":"Team","k":2,"save":["Red"],"direction":"counterclockwise"}`,
      less: ['offers'],
    },
    {
      was: String.raw`/solve/josephus {"names":"ID,Name,Team\n1,Ada,Red\n2,Bo,Blue\n3,Cy,Green\n","k":2}`,
      less: ['offers'],
    },
    {
      was: String.raw`/solve/josephus {"names":"ID,Name,Team\n1,Ada,Red\n2,Bo,Blue\n3,Cy,Green\n","names_column":"Team","k":2}`,
      less: ['offers'],
    },
    {
      was: String.raw`/solve/josephus {"names":"ID,Name,Team\n1,Ada,Red\n2,Bo,Blue\n3,Cy,Green\n","names_column":1,"k":2}`,
      less: ['offers'],
    },
    {
      was: String.raw`/solve/josephus {"names":"Ada\nBo\nAda\nCy","k":2}`,
      instead: { doubts: 'keep' },
      less: ['offers'],
    },
    { was: String.raw`/solve/josephus {"names":"Ada, Bo,\nCy, Di","k":2}`, less: ['offers'] },
    {
      was: String.raw`/solve/josephus {"names":"Class 7B;;\nID;Last name;First name\n17;Lovelace;Ada\n18;Gauss;Carl\n","k":2}`,
      less: ['offers'],
    },
    {
      was: String.raw`/solve/line {"names":"ID,Name,Team\n1,Ada,Red\n2,Bo,Blue\n3,Cy,Green\n","names_column":"Team","k":2,"trace":true}`,
      less: ['offers'],
    },
  ],
};

const all = Object.entries(BREAKS).flatMap(([entry, cases]) => cases.map((c) => ({ entry, ...c })));

/** `was` is a command, or a path and the JSON of a request. */
export const breakOf = (was) => all.find((each) => each.was === was);
