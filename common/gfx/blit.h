/* Draws one image on another, pixel for pixel.
 *
 * (x, y) is where the top left corner of the flipped source lands, and whatever falls outside the
 * target is clipped. The two must not share pixels. Results equal pixman's, bit for bit, on every
 * processor. What is drawn many times is faster as a sprite: see gfx/sprite.h. */
#pragma once

#include "gfx/image.h"

/* Applied in this order, as in Tiled. The values are the top three bits of a gid. */
typedef enum {
  PF_BLIT_UPRIGHT = 0,
  PF_BLIT_TRANSPOSE = 1, /* swaps x and y, and so width and height */
  PF_BLIT_FLIP_Y = 2,
  PF_BLIT_FLIP_X = 4,
} PfBlitFlips;

enum {
  PF_OPAQUE = 255,
};

/* Replaces the target's pixels, alpha included. */
void pf_blit_copy (PfImage *target, int x, int y, const PfImage *source, PfBlitFlips flips);

/* Lays the source over the target, with an opacity from 0 to PF_OPAQUE. */
void pf_blit_blend (PfImage *target, int x, int y, const PfImage *source, PfBlitFlips flips,
                    uint8_t opacity);
