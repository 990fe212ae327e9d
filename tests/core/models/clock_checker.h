/* Checks the solver's answers against the rules alone. Each function gives NULL, or the fault. */
#ifndef TESTS_CORE_MODELS_CLOCK_CHECKER_H
#define TESTS_CORE_MODELS_CLOCK_CHECKER_H

#include <rondo/clock.h>

const char *clock_path_fault(const rondo_clock *clock, const uint32_t *path);
/* Checks the path, or else the evidence. Up to 12 seats it also tries every set of seats, to see
 * that no reason is simpler and no evidence smaller. */
const char *clock_answer_fault(const rondo_clock *clock, const rondo_clock_answer *answer);

#endif
