/* The Josephus problem, counted out seat by seat as people would. */
#ifndef TESTS_CORE_MODELS_JOSEPHUS_MODEL_H
#define TESTS_CORE_MODELS_JOSEPHUS_MODEL_H

#include <rondo/josephus.h>

/* Fills the rows of all n turns, but for `counted`. n is small; the steps may be of any size. */
void josephus_model(const rondo_josephus *puzzle, rondo_josephus_row *rows);

#endif
