/* What librondo 1.1.0 declared, without the comments. Never change this file. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    RONDO_OK,
    RONDO_IMPOSSIBLE,
    RONDO_INVALID,
    RONDO_TOO_LARGE,
    RONDO_OUT_OF_WORK,
    RONDO_STOPPED,
    RONDO_OUT_OF_MEMORY,
} rondo_status;

const char *rondo_status_name(rondo_status status);

const char *rondo_version(void);

typedef enum { RONDO_CLOCKWISE, RONDO_COUNTERCLOCKWISE } rondo_direction;

typedef struct rondo_budget rondo_budget;

#define RONDO_DEFAULT_WORK UINT64_C(5000000000)

typedef struct {
    bool (*stop)(void *context);
    bool (*reserve)(void *context, size_t bytes);
    void (*release)(void *context, size_t bytes);
    void *context;
} rondo_hooks;

rondo_budget *rondo_budget_new(uint64_t work, const rondo_hooks *hooks);
uint64_t rondo_budget_left(const rondo_budget *budget);
void rondo_budget_free(rondo_budget *budget);

#define RONDO_MAX_DIGITS 1000

typedef struct {
    uint64_t word;
    const struct rondo_big *big;
} rondo_int;

#define RONDO_INT_TEXT_SIZE 1088

rondo_status rondo_int_parse(const char *digits, rondo_budget *budget, rondo_int *value);

size_t rondo_int_format(rondo_int value, char text[RONDO_INT_TEXT_SIZE]);

typedef struct {
    rondo_int offset;
    uint64_t count;
    bool seats_only;
} rondo_window;

typedef struct {
    rondo_int n;
    rondo_int k;
    const rondo_int *k_cycle;
    size_t k_cycle_length;
    rondo_int start;
    bool first_out;
    rondo_direction direction;
    rondo_int reverse_every;
} rondo_josephus;

typedef struct {
    size_t keep;
    const rondo_int *at_turn;
    size_t at_turn_count;
    const rondo_int *of_seat;
    size_t of_seat_count;
} rondo_josephus_question;

typedef struct {
    const rondo_int *survivors;
    const rondo_int *seats;
    const rondo_int *turns;
} rondo_josephus_answer;

uint64_t rondo_josephus_cost(const rondo_josephus *puzzle, const rondo_josephus_question *question);
rondo_status rondo_josephus_solve(const rondo_josephus *puzzle,
                                  const rondo_josephus_question *question, rondo_budget *budget,
                                  rondo_josephus_answer *answer);

typedef struct {
    rondo_int seat, turn, from, k, remaining;
    rondo_direction direction;
} rondo_josephus_row;

typedef struct rondo_josephus_cursor rondo_josephus_cursor;

uint64_t rondo_josephus_trace_cost(const rondo_josephus *puzzle, rondo_window window);
rondo_status rondo_josephus_open(const rondo_josephus *puzzle, rondo_window window,
                                 rondo_budget *budget, rondo_josephus_cursor **cursor);

rondo_status rondo_josephus_next(rondo_josephus_cursor *cursor, const rondo_josephus_row **rows,
                                 size_t *count);

typedef enum {
    RONDO_NO_SEQUENCE,
    RONDO_NATURALS,
    RONDO_SQUARES,
    RONDO_CUBES,
    RONDO_PRIMES
} rondo_sequence;

#define RONDO_MAX_VARIANT_SEATS 1000000000
#define RONDO_MAX_SEQUENCE_SEATS 1000000

typedef struct {
    rondo_sequence k_sequence;
    const int64_t *k_by_seat;
    rondo_int k_opposite;
} rondo_josephus_variant;

uint64_t rondo_josephus_variant_cost(const rondo_josephus *puzzle,
                                     const rondo_josephus_variant *variant,
                                     const rondo_josephus_question *question);
rondo_status rondo_josephus_variant_solve(const rondo_josephus *puzzle,
                                          const rondo_josephus_variant *variant,
                                          const rondo_josephus_question *question,
                                          rondo_budget *budget, rondo_josephus_answer *answer);
uint64_t rondo_josephus_variant_trace_cost(const rondo_josephus *puzzle,
                                           const rondo_josephus_variant *variant,
                                           rondo_window window);
rondo_status rondo_josephus_variant_open(const rondo_josephus *puzzle,
                                         const rondo_josephus_variant *variant, rondo_window window,
                                         rondo_budget *budget, rondo_josephus_cursor **cursor);

typedef struct {
    const rondo_int *n;
    size_t n_count;
    const rondo_int *k;
    size_t k_count;
} rondo_josephus_table;

uint64_t rondo_josephus_table_cost(const rondo_josephus_table *table);

rondo_status rondo_josephus_table_solve(const rondo_josephus_table *table, rondo_budget *budget,
                                        const rondo_int **survivors);

typedef struct {
    rondo_int n;
    rondo_int start;
    bool first_out;
    rondo_direction direction;
    rondo_int min_k;
    const rondo_int *seats;
    size_t seat_count;
} rondo_josephus_goal;

rondo_status rondo_josephus_step_to_save(const rondo_josephus_goal *goal, rondo_budget *budget,
                                         rondo_int *k);

rondo_status rondo_josephus_step_for_sequence(const rondo_josephus_goal *goal, rondo_budget *budget,
                                              rondo_int *k);

rondo_status rondo_josephus_start_to_save(const rondo_josephus *puzzle, const rondo_int *seats,
                                          size_t seat_count, rondo_budget *budget,
                                          rondo_int *start);
rondo_status rondo_josephus_start_for_sequence(const rondo_josephus *puzzle, const rondo_int *seats,
                                               size_t seat_count, rondo_budget *budget,
                                               rondo_int *start);

typedef struct {
    rondo_int n;
    rondo_int k;
    const rondo_int *k_cycle;
    size_t k_cycle_length;
    bool first_leaves;
    bool alternate;
    bool finish_pass;
    uint64_t keep;
    uint64_t passes;
} rondo_line;

typedef struct {
    rondo_int survivor_count;
    const rondo_int *survivors;
    bool stuck;
} rondo_line_answer;

uint64_t rondo_line_cost(const rondo_line *line, size_t most);

rondo_status rondo_line_solve(const rondo_line *line, size_t most, rondo_budget *budget,
                              rondo_line_answer *answer);

typedef struct {
    rondo_int seat, turn, pass, k, remaining;
} rondo_line_row;

typedef struct rondo_line_cursor rondo_line_cursor;

uint64_t rondo_line_trace_cost(const rondo_line *line, rondo_window window);
rondo_status rondo_line_open(const rondo_line *line, rondo_window window, rondo_budget *budget,
                             rondo_line_cursor **cursor);

rondo_status rondo_line_next(rondo_line_cursor *cursor, const rondo_line_row **rows, size_t *count);

#define RONDO_COUNTING_MAX_DIVISORS 100

typedef struct {
    const uint64_t *divisors;
    size_t divisor_count;
    unsigned digits;
} rondo_counting_rule;

typedef struct {
    rondo_int n;
    rondo_int start;
    rondo_direction direction;
    rondo_counting_rule reverse, skip;
    uint64_t skip_seats;
} rondo_counting;

typedef struct {
    rondo_int seat;
    rondo_direction direction;
    rondo_int distance;
    rondo_direction net_direction;
} rondo_counting_answer;

uint64_t rondo_counting_cost(const rondo_counting *game, rondo_int target);
rondo_status rondo_counting_solve(const rondo_counting *game, rondo_int target,
                                  rondo_budget *budget, rondo_counting_answer *answer);

typedef struct {
    rondo_int seat, turn;
    rondo_direction direction;
    bool reverses, skips;
} rondo_counting_row;

typedef struct rondo_counting_cursor rondo_counting_cursor;

uint64_t rondo_counting_trace_cost(const rondo_counting *game, rondo_window window);
rondo_status rondo_counting_open(const rondo_counting *game, rondo_window window,
                                 rondo_budget *budget, rondo_counting_cursor **cursor);

rondo_status rondo_counting_next(rondo_counting_cursor *cursor, const rondo_counting_row **rows,
                                 size_t *count);

#define RONDO_CLAPS_MAX_SEATS 100000

typedef struct {
    rondo_counting game;
    rondo_counting_rule rule;
} rondo_claps;

uint64_t rondo_claps_cost(const rondo_claps *claps, rondo_int target);
rondo_status rondo_claps_tally(const rondo_claps *claps, rondo_int target, rondo_budget *budget,
                               const uint64_t **tally);

rondo_status rondo_claps_target(const rondo_claps *claps, rondo_int spoken, rondo_budget *budget,
                                rondo_int *target);

typedef struct {
    rondo_int seat, turn;
    rondo_direction direction;
    bool reverses, skips, claps;
} rondo_claps_row;

typedef struct rondo_claps_cursor rondo_claps_cursor;

uint64_t rondo_claps_trace_cost(const rondo_claps *claps, rondo_window window);
rondo_status rondo_claps_open(const rondo_claps *claps, rondo_window window, rondo_budget *budget,
                              rondo_claps_cursor **cursor);
rondo_status rondo_claps_next(rondo_claps_cursor *cursor, const rondo_claps_row **rows,
                              size_t *count);

#define RONDO_CLOCK_MAX_SEATS 1000000

typedef struct {
    const uint32_t *seats;
    size_t count;
} rondo_seats;

typedef struct {
    size_t n;
    const uint32_t *values;
    rondo_seats played;
} rondo_clock;

typedef struct {
    uint32_t left, right;
} rondo_clock_hands;

rondo_clock_hands rondo_clock_hands_after(const rondo_clock *clock, uint32_t seat);

rondo_status rondo_clock_legal_moves(const rondo_clock *clock, rondo_budget *budget, size_t *count);

typedef enum {
    RONDO_CLOCK_DEAD_END,
    RONDO_CLOCK_UNREACHABLE,
    RONDO_CLOCK_BOTTLENECK,
    RONDO_CLOCK_SPLIT,
    RONDO_CLOCK_EXHAUSTED,
} rondo_clock_reason;

typedef struct {
    const uint32_t *path;
    rondo_clock_reason reason;
    rondo_seats seats, from;
} rondo_clock_answer;

rondo_status rondo_clock_solve(const rondo_clock *clock, rondo_budget *budget,
                               rondo_clock_answer *answer);

typedef struct {
    const uint32_t *const *paths;
    size_t count;
    bool complete;
} rondo_clock_solutions;

rondo_status rondo_clock_list(const rondo_clock *clock, size_t most, rondo_budget *budget,
                              rondo_clock_solutions *solutions);

rondo_status rondo_clock_count(const rondo_clock *clock, rondo_budget *budget, rondo_int *count);

rondo_status rondo_clock_hint(const rondo_clock *clock, rondo_budget *budget, rondo_seats *next);

typedef struct {
    uint32_t seat, value;
} rondo_clock_repair;

rondo_status rondo_clock_repairs(const rondo_clock *clock, rondo_budget *budget,
                                 const rondo_clock_repair **repairs, size_t *count);

typedef struct {
    const uint32_t *values;
    size_t count;
} rondo_clock_fills;

rondo_status rondo_clock_fill(const rondo_clock *clock, rondo_seats unknown, rondo_budget *budget,
                              rondo_clock_fills *fills);

typedef struct {
    const uint32_t *values;
    const uint32_t *path;
} rondo_clock_deal;

rondo_status rondo_clock_generate(size_t n, uint64_t seed, bool unique, rondo_budget *budget,
                                  rondo_clock_deal *deal);
