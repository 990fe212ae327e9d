/* A clock whose values repeat every p seats looks the same when turned by p, and so do its paths.
 * Each is a turned copy of just one path that starts below p, so only those starts are searched. */
#ifndef CORE_CLOCK_SYMMETRY_H
#define CORE_CLOCK_SYMMETRY_H

#include "core/clock/rules.h"

/* The least such p, which divides n. It is n once a move is played. */
rondo_status clock_period(const rondo_clock *clock, rondo_budget *budget, uint32_t *period);

#endif
