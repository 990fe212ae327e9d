/* A clock's trace is its path, replayed through the rules. */
#ifndef API_PUZZLES_CLOCK_TRACE_H
#define API_PUZZLES_CLOCK_TRACE_H

#include "api/puzzles/clock/state.h"

extern const trace_source CLOCK_TRACE;

#endif
