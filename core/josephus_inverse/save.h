/* The two ways to find a step that saves seats. Both take a goal in which some turn depends on the
 * step, and no `first_out` seat is saved. */
#ifndef CORE_JOSEPHUS_INVERSE_SAVE_H
#define CORE_JOSEPHUS_INVERSE_SAVE_H

#include "core/josephus_inverse/goal.h"

enum { RESIDUES_MAX_SEATS = 1 << 18 };

/* For n up to RESIDUES_MAX_SEATS. */
inverse_solver inverse_save_by_residues;
/* For any n, but it never proves that there is no step. */
inverse_solver inverse_save_by_trial;

#endif
