/* Looks for the clear with the fewest shots, for the level's queue and one seed.
 *
 * It is a beam search: each round plays every distinct landing from the most promising boards of
 * the round before. It is repeated with ever wider beams, each of which only counts if it does
 * better. The work is fixed and not timed, so given the time the answer is always the same. */
#pragma once

#include "play/solver.h"

/* A solution's `detail` is a GByteArray of the colours that its win fires, or NULL. */
void pf_bubbles_search (PfSearch *search);
