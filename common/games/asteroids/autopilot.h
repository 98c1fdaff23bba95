/* Flies the ship for the solver.
 *
 * The pilot turns to the foe that it can hit soonest, and fires. Before each stretch it plays a
 * copy of the game ahead, and swerves first if that would end in a wreck. A lost game is tried
 * again by a pilot that looks further. */
#pragma once

#include "play/solver.h"

void pf_space_search (PfSearch *search);
