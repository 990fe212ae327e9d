/* Reads the path off a finished board. */
#ifndef CORE_CLOCK_PATH_H
#define CORE_CLOCK_PATH_H

#include "core/clock/board.h"

/* Writes the seats from `start` to the end. */
rondo_status clock_read_path(const clock_board *board, uint32_t start, uint32_t *path);

#endif
