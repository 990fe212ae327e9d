#include "tests/support/suite.h"

#include <stdlib.h>
#include <string.h>

static rondo_budget *current;
static rondo_budget *numbers;

rondo_budget *fresh_budget(void) {
    rondo_budget_free(current);
    current = rondo_budget_new(RONDO_DEFAULT_WORK, NULL);
    EXPECT(current, "out of memory");
    return current;
}

rondo_int number(const char *digits) {
    rondo_int value;
    EXPECT(rondo_int_parse(digits, numbers, &value) == RONDO_OK, "not a number: %s", digits);
    return value;
}

rondo_int repeated_digit(char digit, size_t length) {
    char digits[RONDO_MAX_DIGITS + 1] = {0};
    return number(memset(digits, digit, length));
}

static void set_up(void) {
    numbers = rondo_budget_new(0, NULL);
}

static void tear_down(void) {
    rondo_budget_free(current);
    rondo_budget_free(numbers);
    current = NULL;
}

int main(int argc, char **argv) {
    TCase *tests = tcase_create("all");
    tcase_set_timeout(tests, 0); /* no test depends on the speed of the machine */
    tcase_add_checked_fixture(tests, set_up, tear_down);
    add_tests(tests);

    Suite *suite = suite_create(argc > 0 ? argv[0] : "rondo");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
