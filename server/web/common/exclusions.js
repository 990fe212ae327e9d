// Written by scripts/generate from the parameter rows in api/. Edit those, and not this.

/**
 * For each puzzle and parameter, those that cannot stand beside it or that it makes needless.
 * @type {Record<string, Record<string, string>>}
 */
export const EXCLUSIONS = {
  '/solve/josephus': {
    names: 'n',
    shuffle: 'k_by_seat',
    seed: 'k_by_seat',
    k: 'skip rhyme k_cycle k_sequence deal across',
    skip: 'k rhyme k_cycle k_sequence deal across',
    rhyme: 'k skip k_cycle k_sequence deal across',
    k_cycle: 'k skip rhyme k_sequence deal across k_by_seat k_opposite',
    k_sequence: 'k skip rhyme k_cycle deal across k_by_seat k_opposite',
    deal: 'k skip rhyme k_cycle k_sequence across k_by_seat k_opposite first_out reverse_every',
    across: 'k skip rhyme k_cycle k_sequence deal k_by_seat k_opposite first_out reverse_every',
    k_by_seat: 'n shuffle seed k_cycle k_sequence deal across k_opposite reverse_every',
    k_opposite: 'k_cycle k_sequence deal across k_by_seat first_out reverse_every',
    start: 'first_out',
    first_out: 'deal across k_opposite start',
    reverse_every: 'deal across k_by_seat k_opposite',
  },
  '/solve/counting': {
    names: 'n',
    target: 'spoken',
    spoken: 'target',
  },
  '/solve/clock': {
    played: 'start',
    start: 'played',
  },
  '/solve/line': {
    names: 'n',
    k: 'k_cycle',
    k_cycle: 'k',
  },
};
