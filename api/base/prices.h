/* The work that this layer charges, in units of about a nanosecond.
 *
 * tests/bench/api_bench.c sends the largest request of each kind, and prints how long the default
 * work limit would last at that rate. api_worst_bench.c searches for requests that outrun them. */
#ifndef API_BASE_PRICES_H
#define API_BASE_PRICES_H

enum {
    /* A request pays for decoding once, by its size. JSON such as 1,1,1 takes twice as long as
     * other text, but MAX_VALUES bounds it. A default that a batch must read again pays again. */
    WORK_PER_REQUEST_BYTE = 40,
    WORK_PER_CALL = 1000,
    WORK_PER_SUGGESTION = 10000,
    WORK_PER_WARNING = 500,
    WORK_PER_REFUSAL = 1000, /* wording it, for one request of a batch */

    /* A range, a power or a batch's defaults make much from few bytes, and some text is read many
     * times over, so values pay as well. */
    WORK_PER_VALUE_BYTE = 4,
    WORK_PER_ENTRY = 20,
    WORK_PER_BIG_ENTRY = 300, /* of a range; it gets a block of its own */
    WORK_PER_POWER = 300,     /* each term or factor of an integer that is not just a few digits */
    WORK_PER_DIGIT = 4,
    WORK_PER_STUDIED_BYTE = 40, /* of a clock, or of seats by name: each is tried in several ways */
    WORK_PER_HEADING = 3000,    /* a cell near the top of a roster, which may be one */
    WORK_PER_FOLD = 100, /* taking the letter case from a stretch of a name that is not ASCII */
    WORK_PER_FOLDED_BYTE = 50,
    WORK_PER_PROBE = 40, /* of the table in which names are found */
    WORK_PER_CELL = 80,  /* of a roster, each time that it is split off or compared */
    WORK_PER_CELL_BYTE = 3,
    WORK_PER_PROFILE = 10000,  /* finding the sorts of the first cells of a column */
    WORK_PER_ROSTER_ROW = 100, /* checking it for every doubt */

    /* Turning arguments into a puzzle, and a clock's path into rows. */
    WORK_PER_PRICED_ENTRY = 100, /* of a list, in finding the price of solving */
    WORK_PER_SORTED_SEAT = 150,  /* in looking for a seat that is listed twice */
    WORK_PER_DIVISOR_PAIR = 20,  /* the price of a counting game compares each divisor with each */
    WORK_PER_REDUCED_VALUE = 10, /* of a clock, taken modulo n */
    WORK_PER_REPLAYED_ROW = 30,
    WORK_PER_DRAWN_SEED = 1000,
    WORK_PER_SHUFFLED_NAME = 40,

    /* Writing an answer. */
    WORK_PER_ANSWER_BYTE = 2,
    WORK_PER_ANSWER_LIMB = 100,

    /* Writing rows takes 1 a byte, but more with large integers, and more again for names. */
    WORK_PER_BIG_ROW_BYTE = 6,
    WORK_PER_NAME_BYTE = 2,
};

#endif
