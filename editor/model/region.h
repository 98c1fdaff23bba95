/* Finds the cells that a fill, a wand or a shape covers. Each function adds them to a mask. */
#pragma once

#include "level/level.h"

/* The cells in `bounds` that are joined to `start` through the value that it has. */
void ed_region_flood (PfGrid *mask, const PfLevel *level, const PfGrid *cells, PfRect bounds,
                      PfCell start);

/* Every cell in `bounds` that has `value`. */
void ed_region_same (PfGrid *mask, const PfGrid *cells, PfRect bounds, uint32_t value);

void ed_region_line (PfGrid *mask, const PfLevel *level, PfCell from, PfCell to);
void ed_region_rectangle (PfGrid *mask, PfRect area, bool filled);
void ed_region_ellipse (PfGrid *mask, PfRect area, bool filled);

/* The cells that the level's game does not have. They get a value that is no gid. */
void ed_region_missing (PfGrid *mask, const PfLevel *level);

/* Empties those cells of a mask or a layer. */
void ed_region_drop_missing (PfGrid *grid, const PfLevel *level);
