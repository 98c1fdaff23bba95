/* Shapes of one bit a pixel, for exact collisions.
 *
 * A mask is trimmed to its shape, and remembers where that lies from its origin. It never changes,
 * so threads may share it. No drawing library has a part in making one, so the same input gives the
 * same bits on every machine. */
#pragma once

#include "gfx/image.h"

typedef struct PfMask PfMask;

/* The pixels whose centres are inside a polygon, by the even-odd rule. The caller keeps its size
 * within reason. */
PfMask *pf_mask_from_polygon (const PfPoint *corners, size_t count);

/* The pixels that are at least half opaque. The origin is the image's top left corner. */
PfMask *pf_mask_from_image (const PfImage *image);

void pf_mask_free (PfMask *mask);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PfMask, pf_mask_free)

/* The smallest rectangle around the shape. */
PfRect pf_mask_bounds (const PfMask *mask);

/* False anywhere outside the bounds. */
bool pf_mask_get (const PfMask *mask, PfCell pixel);

/* Whether the two share a pixel, with the origin of `b` at `offset` from that of `a`. It compares
 * 64 pixels at a time. */
bool pf_mask_overlaps (const PfMask *a, const PfMask *b, PfCell offset);
