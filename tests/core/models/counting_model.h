/* The counting game played as its rules are written, one number at a time. */
#ifndef TESTS_CORE_MODELS_COUNTING_MODEL_H
#define TESTS_CORE_MODELS_COUNTING_MODEL_H

#include <gmp.h>

#include <rondo/counting.h>

typedef struct {
    const rondo_counting *game;
    mpz_t turn, seat; /* `seat` is about to say `turn` */
    rondo_direction direction;
    mpz_t displacement; /* since the model began, clockwise positive */
} counting_model;

/* Begins with the game's `start` about to say `turn`. */
void counting_model_begin(counting_model *self, const rondo_counting *game, rondo_int turn);
/* Whether the rule holds for the number about to be said. */
bool counting_model_holds(const counting_model *self, const rondo_counting_rule *rule);
void counting_model_say(counting_model *self);
void counting_model_end(counting_model *self);

#endif
