#include "tests/core/models/josephus_model.h"

#include <stdlib.h>

#include "core/base/integer.h"

/* Each seat's nearest neighbour in each rondo_direction. */
typedef size_t neighbours[2];

static neighbours *seat_everyone(size_t n) {
    neighbours *beside = calloc(n, sizeof *beside);
    if (!beside) {
        abort();
    }
    for (size_t seat = 0; seat < n; seat++) {
        beside[seat][RONDO_CLOCKWISE] = (seat + 1) % n;
        beside[seat][RONDO_COUNTERCLOCKWISE] = (seat + n - 1) % n;
    }
    return beside;
}

static void leave(neighbours *beside, size_t seat) {
    const size_t after = beside[seat][RONDO_CLOCKWISE];
    const size_t before = beside[seat][RONDO_COUNTERCLOCKWISE];
    beside[before][RONDO_CLOCKWISE] = after;
    beside[after][RONDO_COUNTERCLOCKWISE] = before;
}

static rondo_direction opposite_of(rondo_direction direction) {
    return direction == RONDO_CLOCKWISE ? RONDO_COUNTERCLOCKWISE : RONDO_CLOCKWISE;
}

/* A row's `from`, `k` and `direction` describe a count. This finds the seat on which it ends. */
static size_t count_round(neighbours *beside, size_t size, const rondo_josephus_row *count) {
    size_t seat = count->from.word;
    /* Whole laps change nothing. */
    for (size_t moves = (int_mod_word(count->k, size) + size - 1) % size; moves > 0; moves--) {
        seat = beside[seat][count->direction];
    }
    return seat;
}

static void write_row(rondo_josephus_row *rows, size_t turn, size_t n, rondo_josephus_row count,
                      size_t seat) {
    count.seat = int_of(seat);
    count.turn = int_of(turn);
    count.round = count.round.word > 0 ? count.round : count.turn;
    count.remaining = int_of(n - turn);
    rows[turn - 1] = count;
}

static uint64_t next_prime(uint64_t number) {
    for (number++;; number++) {
        uint64_t divisor = 2;
        while (divisor * divisor <= number && number % divisor != 0) {
            divisor++;
        }
        if (divisor * divisor > number) {
            return number;
        }
    }
}

/* The step of the i-th count, from 1. */
static rondo_int step_of(const rondo_josephus *puzzle, uint64_t i, rondo_int last_step) {
    switch (puzzle->k_sequence) {
    case RONDO_NATURALS:
        return int_of(i);
    case RONDO_SQUARES:
        return int_of(i * i);
    case RONDO_CUBES:
        return int_of(i * i * i);
    case RONDO_PRIMES:
        return int_of(next_prime(last_step.word));
    default:
        return puzzle->k_cycle_length ? puzzle->k_cycle[(i - 1) % puzzle->k_cycle_length]
                                      : puzzle->k;
    }
}

static void play_one_counter(const rondo_josephus *puzzle, neighbours *beside,
                             rondo_josephus_row *rows) {
    const size_t n = puzzle->n.word;
    rondo_josephus_row count = {
        .from = puzzle->start, .k = int_of(1), .direction = puzzle->direction};
    uint64_t counts = 0;
    if (!puzzle->first_out) {
        count.k = step_of(puzzle, ++counts, count.k);
    }
    for (size_t turn = 1; turn <= n; turn++) {
        const size_t seat = count_round(beside, n - turn + 1, &count);
        write_row(rows, turn, n, count, seat);
        leave(beside, seat);
        if (puzzle->reverse_every.word && turn % puzzle->reverse_every.word == 0) {
            count.direction = opposite_of(count.direction);
        }
        if (puzzle->k_by_seat) {
            const int128 step = puzzle->k_by_seat[seat];
            count.k = int_of((uint64_t)(step > 0 ? step : -step));
            count.direction = step > 0 ? RONDO_CLOCKWISE : RONDO_COUNTERCLOCKWISE;
        } else {
            count.k = step_of(puzzle, ++counts, count.k);
        }
        count.from = int_of(beside[seat][count.direction]);
    }
}

static void play_two_counters(const rondo_josephus *puzzle, neighbours *beside,
                              rondo_josephus_row *rows) {
    const size_t n = puzzle->n.word;
    const rondo_direction back = opposite_of(puzzle->direction);
    rondo_josephus_row counts[] = {
        {.from = puzzle->start, .k = puzzle->k, .direction = puzzle->direction},
        {.from = int_of(beside[puzzle->start.word][back]),
         .k = puzzle->k_opposite,
         .direction = back}};
    for (size_t done = 0; done < n;) {
        const size_t seats[] = {count_round(beside, n - done, &counts[0]),
                                count_round(beside, n - done, &counts[1])};
        for (size_t i = 0; i < 2; i++) {
            counts[i].round.word++;
            size_t next = beside[seats[i]][counts[i].direction];
            if (next == seats[1 - i]) {
                next = beside[next][counts[i].direction];
            }
            if (i == 0 || seats[1] != seats[0]) {
                write_row(rows, ++done, n, counts[i], seats[i]);
            }
            counts[i].from = int_of(next);
        }
        leave(beside, seats[0]);
        leave(beside, seats[1]);
    }
}

/* The pile is a ring whose top moves on as each card goes under. */
static void play_deal(const rondo_josephus *puzzle, neighbours *beside, rondo_josephus_row *rows) {
    const size_t n = puzzle->n.word;
    size_t top = puzzle->start.word;
    rondo_josephus_row count = {.from = puzzle->start, .direction = puzzle->direction};
    for (size_t dealt = 0, i = 0; dealt < n; i = puzzle->deal[i + 1] ? i + 1 : 0) {
        const size_t card = top;
        top = beside[card][puzzle->direction];
        count.k.word++;
        if (puzzle->deal[i] == 'D') {
            write_row(rows, ++dealt, n, count, card);
            leave(beside, card);
            count.from = int_of(top);
            count.k = int_of(0);
        }
    }
}

static void play_across(const rondo_josephus *puzzle, neighbours *beside,
                        rondo_josephus_row *rows) {
    const size_t n = puzzle->n.word;
    rondo_josephus_row count = {.from = puzzle->start, .direction = puzzle->direction};
    for (size_t turn = 1, left = n; turn <= n; turn++, left--) {
        count.k = int_of(left / 2 + 1);
        const size_t seat = count_round(beside, left, &count);
        write_row(rows, turn, n, count, seat);
        leave(beside, seat);
        count.from = int_of(beside[count.from.word][puzzle->direction]);
    }
}

void josephus_model(const rondo_josephus *puzzle, rondo_josephus_row *rows) {
    neighbours *beside = seat_everyone(puzzle->n.word);
    if (puzzle->k_opposite.word > 0) {
        play_two_counters(puzzle, beside, rows);
    } else if (puzzle->deal) {
        play_deal(puzzle, beside, rows);
    } else if (puzzle->across) {
        play_across(puzzle, beside, rows);
    } else {
        play_one_counter(puzzle, beside, rows);
    }
    free(beside);
}
