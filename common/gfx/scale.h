/* Resizes images. Both functions replace the target's pixels, which the source must not share. */
#pragma once

#include "gfx/image.h"

/* Stretches the source over `rect`, clipped to the target. Each pixel takes the one under its
 * centre, so edges stay crisp, and only the visible part costs time. */
void pf_scale_nearest (PfImage *target, PfRect rect, const PfImage *source);

/* Fits the source to the whole target. Each pixel is the average of the area that it covers, so
 * nothing vanishes however far it is reduced, and a target of one pixel gets the mean colour.
 * Halving exactly is much the fastest. */
void pf_scale_box (PfImage *target, const PfImage *source);
