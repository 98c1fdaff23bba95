/* Changes the extent of a map. Tiles beyond the new edges are dropped; objects are all kept. */
#pragma once

#include "model/state.h"

/* Whether a level like this one, but of that size, is within the limits in base/limits.h. */
bool ed_resize_is_allowed (const PfLevel *level, PfCell size);

/* Where a map of `size` lies over this one. `anchor`
 * says which side stays put, from 0 (left, top) through 1 (middle) to 2 (right, bottom). */
PfRect ed_resize_area (const PfLevel *level, PfCell size, PfCell anchor);

/* Makes `area` the whole map. An infinite map only loses the tiles outside it. */
void ed_resize (EdState *state, PfRect area);

/* A map that stops being infinite takes the size of what is painted, if that is allowed. */
void ed_resize_set_infinite (EdState *state, bool infinite);
