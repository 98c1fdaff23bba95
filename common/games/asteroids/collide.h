/* Finds what hits what, to the pixel, over the edges of the field and at any speed.
 *
 * Everything has moved already. A pair is taken back along its relative motion and brought forward
 * a pixel at a time, so that neither can jump over the other. */
#pragma once

#include "games/asteroids/space.h"

/* Later than any moment of a tick, which runs from 0 to 1. */
#define PF_NO_CONTACT 2.0

/* The first moment of the last tick at which the two masks overlapped, or PF_NO_CONTACT. */
double pf_fliers_contact (const PfSpaceStage *stage, const PfFlier *a, const PfFlier *b);

/* Marks as struck each missile and the first foe in its way, and the ship and what it has met. */
void pf_space_collide (const PfSpace *space);
