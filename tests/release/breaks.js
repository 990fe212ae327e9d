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
};

const all = Object.entries(BREAKS).flatMap(([entry, cases]) => cases.map((c) => ({ entry, ...c })));

/** `was` is a command, or a path and the JSON of a request. */
export const breakOf = (was) => all.find((each) => each.was === was);
