/* The steps that must be listed in memory: those of a deal, and the primes of k_sequence. */
#ifndef CORE_JOSEPHUS_STEPS_H
#define CORE_JOSEPHUS_STEPS_H

#include "core/josephus/rules.h"

/* Gives the rules that list, if they need one. */
rondo_status josephus_make_steps(josephus_rules *rules, rondo_budget *budget);
uint64_t josephus_primes_cost(const josephus_rules *rules);

#endif
