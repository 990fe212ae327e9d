/* The loops that depend on the size of the numbers. map_bench.c includes this once for each type,
 * with NUMBER as the type and NAMED(name) to tell the copies apart. Seats are numbered from 0. */

static NUMBER NAMED(number)(rondo_int value) {
    return (NUMBER)(value.big ? (uint128)value.big->limbs[1] << 64 | value.big->limbs[0]
                              : value.word);
}

/* Grows the circle to `end`, taking in one jump the additions that do not wrap round. */
static NUMBER NAMED(grow)(NUMBER seat, NUMBER size, NUMBER end, uint64_t k) {
    while (size < end) {
        NUMBER turns = size < k ? 1 : (size - 1 - seat) / (k - 1) + 1;
        turns = turns < end - size ? turns : end - size;
        size += turns;
        seat = (seat + turns * k) % size;
    }
    return seat;
}

static uint64_t NAMED(seat_with_one_k)(const cell *self, NUMBER seat, NUMBER size) {
    const NUMBER n = NAMED(number)(self->n);
    if (self->reverse_every.word == 0) {
        return (uint64_t)NAMED(grow)(seat, size, n, self->k);
    }
    const NUMBER every = NAMED(number)(self->reverse_every);
    for (NUMBER turns = (n - size) % every;; turns = every) {
        seat = NAMED(grow)(seat, size, size + turns, self->k);
        size += turns;
        if (size == n) {
            return (uint64_t)seat;
        }
        seat = size - 1 - seat;
    }
}

/* Who counts `count` when `left` are left. With a cycle, a jump takes whole cycles. */
static uint64_t NAMED(seat)(const cell *self, uint64_t count, uint64_t left) {
    NUMBER size = left;
    NUMBER seat = (count - 1) % size;
    if (self->step_count == 1) {
        return NAMED(seat_with_one_k)(self, seat, size);
    }
    const NUMBER n = NAMED(number)(self->n);
    const uint64_t spared = self->counted - self->step_count;
    for (size_t step = (size_t)((n - size) % self->step_count); size < n;) {
        if (size - 1 - seat >= spared && n - size >= self->step_count) {
            const NUMBER most = (n - size) / self->step_count;
            NUMBER cycles = (size - 1 - seat) / spared;
            cycles = cycles < most ? cycles : most;
            seat += cycles * self->counted;
            size += cycles * self->step_count;
        } else {
            step = (step > 0 ? step : self->step_count) - 1;
            seat = (seat + self->steps[step].word) % ++size;
        }
    }
    return (uint64_t)seat;
}

/* Follows a seat forwards until it empties. */
static uint64_t NAMED(turn)(const cell *self) {
    const NUMBER n = NAMED(number)(self->n);
    const NUMBER every = self->reverse_every.word ? NAMED(number)(self->reverse_every) : n;
    NUMBER position = NAMED(number)(self->seat);
    NUMBER size = n;
    NUMBER turns = every;
    for (size_t step = 0; position < size;) {
        assert(size > 0 && self->step_count > 0 && self->counted > 0);
        if (turns == 0) {
            position = size - 1 - position;
            turns = every;
        } else if (position >= self->counted && turns >= self->step_count) {
            NUMBER cycles = position / self->counted;
            cycles = cycles * self->step_count <= turns ? cycles : turns / self->step_count;
            position -= cycles * self->counted;
            size -= cycles * self->step_count;
            turns -= cycles * self->step_count;
        } else {
            const uint64_t k = self->steps[step].word;
            /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): size is above position */
            const NUMBER back = k < size ? k : k % size;
            position = position >= back ? position - back : position + (size - back);
            step = step + 1 < self->step_count ? step + 1 : 0;
            size--;
            turns--;
        }
    }
    return (uint64_t)(n - size);
}

/* The first of each pass leaves. This keeps every length, and then follows the survivor back. */
static uint64_t NAMED(line_survivor)(const cell *self, bool alternate) {
    NUMBER *lengths = zeroed(self->k * 64 * int_limbs(self->n), sizeof *lengths);
    size_t passes = 0;
    for (NUMBER length = NAMED(number)(self->n); length > 1; length -= (length - 1) / self->k + 1) {
        lengths[alternate ? passes : 0] = length;
        passes++;
    }
    NUMBER place = 0;
    while (passes-- > 0) {
        place += place / (self->k - 1) + 1;
        place = alternate && passes > 0 ? lengths[passes] - 1 - place : place;
    }
    free(lengths);
    return (uint64_t)place;
}
