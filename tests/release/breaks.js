// Each recorded request or command that today's rondo treats differently, under the heading of its
// entry in CHANGELOG.md. `instead` is the upgrade step, which must give the recorded result: the
// parameters to change, or the whole command. `less` names what has left the recorded reply.
export const BREAKS = {};

const all = Object.entries(BREAKS).flatMap(([entry, cases]) => cases.map((c) => ({ entry, ...c })));

/** `was` is a command, or a path and the JSON of a request. */
export const breakOf = (was) => all.find((each) => each.was === was);
