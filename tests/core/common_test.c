#include <string.h>

#include "core/base/integer.h"
#include "tests/support/suite.h"
#include "tests/support/sweep.h"

static const char *decimal(rondo_int value) {
    static char text[RONDO_INT_TEXT_SIZE];
    rondo_int_format(value, text);
    return text;
}

START_TEST(every_length_of_number_round_trips_up_to_the_limit) {
    char digits[RONDO_MAX_DIGITS + 2] = {0};
    for (size_t length = 1; length <= RONDO_MAX_DIGITS; length++) {
        digits[length - 1] = '9';
        const rondo_int value = number(digits);
        EXPECT(strcmp(decimal(value), digits) == 0, "%zu digits", length);
        EXPECT(int_within_limit(value), "%zu digits", length);
    }
    int_slot slot;
    rondo_int beyond = int_add(number(digits), int_of(1), &slot);
    ck_assert(!int_within_limit(beyond));
    ck_assert_int_eq(rondo_int_parse(decimal(beyond), fresh_budget(), &beyond), RONDO_TOO_LARGE);
}
END_TEST

START_TEST(only_digits_are_numbers) {
    const char *refused[] = {"", "-1", "1 ", "1e3", "0x10"};
    rondo_int value;
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        ck_assert_int_eq(rondo_int_parse(refused[i], fresh_budget(), &value), RONDO_INVALID);
    }
    ck_assert_str_eq(decimal(number("000")), "0");
}
END_TEST

START_TEST(arithmetic_crosses_two_to_the_64_both_ways) {
    int_slot slot;
    const rondo_int above = int_add(int_of(UINT64_MAX), int_of(1), &slot);
    ck_assert_str_eq(decimal(above), "18446744073709551616");
    ck_assert_int_gt(int_compare(above, int_of(UINT64_MAX)), 0);
    ck_assert_uint_eq(int_mod_word(above, 1000), 616);

    const rondo_int below = int_sub(above, int_of(2), &slot);
    ck_assert_ptr_null(below.big);
    ck_assert_uint_eq(below.word, UINT64_MAX - 1);
}
END_TEST

START_TEST(a_refused_charge_takes_nothing) {
    rondo_budget *budget = fresh_budget();
    ck_assert_int_eq(budget_charge(budget, RONDO_DEFAULT_WORK + 1), RONDO_OUT_OF_WORK);
    ck_assert_int_eq(budget_charge(budget, RONDO_DEFAULT_WORK), RONDO_OK);
    ck_assert_uint_eq(rondo_budget_left(budget), 0);
    ck_assert_ptr_null(budget_alloc(budget, SIZE_MAX / 2, 4));
}
END_TEST

static rondo_status juggle_blocks(rondo_budget *budget, const void *context) {
    (void)context;
    char *kept = budget_alloc(budget, 1, 1);
    const uint64_t mark = budget_mark(budget);
    char *scratch = kept ? budget_alloc(budget, 1, 1) : NULL;
    kept = scratch ? budget_resize(budget, kept, 1000, 1000) : NULL;
    if (!kept) {
        return RONDO_OUT_OF_MEMORY;
    }
    TRY(budget_reserve(budget, 1000));
    budget_release(budget, scratch);
    budget_rewind(budget, mark);
    kept[999999] = 1; /* a block keeps its age when it is resized */
    return budget_spend(budget, BUDGET_POLL_INTERVAL);
}

START_TEST(a_budget_gives_back_all_that_it_reserves) {
    sweep_allocations(juggle_blocks, NULL);
    sweep_polls(juggle_blocks, NULL);
}
END_TEST

START_TEST(every_status_has_a_name_of_its_own) {
    ck_assert_str_eq(rondo_status_name(RONDO_OUT_OF_WORK), "out_of_work");
    ck_assert_str_eq(rondo_status_name((rondo_status)(RONDO_OUT_OF_MEMORY + 1)), "unknown");
    for (int a = RONDO_OK; a <= RONDO_OUT_OF_MEMORY + 1; a++) {
        for (int b = RONDO_OK; b < a; b++) {
            ck_assert_str_ne(rondo_status_name((rondo_status)a),
                             rondo_status_name((rondo_status)b));
        }
    }
}
END_TEST

START_TEST(the_version_is_that_of_the_shared_library) {
    ck_assert(strncmp(rondo_version(), "2.", 2) == 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, every_status_has_a_name_of_its_own);
    tcase_add_test(tests, the_version_is_that_of_the_shared_library);
    tcase_add_test(tests, every_length_of_number_round_trips_up_to_the_limit);
    tcase_add_test(tests, only_digits_are_numbers);
    tcase_add_test(tests, arithmetic_crosses_two_to_the_64_both_ways);
    tcase_add_test(tests, a_refused_charge_takes_nothing);
    tcase_add_test(tests, a_budget_gives_back_all_that_it_reserves);
}
