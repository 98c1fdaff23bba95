/* Paints one terrain of a Wang set, and fits the tiles around it.
 *
 * Painting only ever swaps a tile of the set for another that suits better. A tile from outside the
 * set stays unless it is itself painted over, and so does a neighbour for which the set has no
 * transition. */
#pragma once

#include "level/resolve.h"

typedef struct EdTerrain EdTerrain;

/* `colour` counts the set's colours from 1, and `seed` chooses among equal tiles. The level and the
 * set must outlive the terrain. */
EdTerrain *ed_terrain_new (const PfLevel *level, const PfTilesetUse *use, const PfWangSet *set,
                           int colour, uint32_t seed);
void ed_terrain_free (EdTerrain *terrain);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (EdTerrain, ed_terrain_free)

/* Whether the terrain's smallest patch lies around a corner, and not in one cell. */
bool ed_terrain_paints_corners (const EdTerrain *terrain);

/* The corner of its cell that `point` is nearest to. */
PfWangPlace ed_terrain_nearest_corner (const PfLevel *level, PfPoint point);

/* The cell beyond a side or a corner. */
PfCell ed_terrain_beside (const PfLevel *level, PfCell cell, PfWangPlace place);

/* These change `cells` within `bounds`. */
void ed_terrain_paint_cell (const EdTerrain *terrain, PfGrid *cells, PfRect bounds, PfCell cell);
void ed_terrain_paint_corner (const EdTerrain *terrain, PfGrid *cells, PfRect bounds, PfCell cell,
                              PfWangPlace corner);
void ed_terrain_erase_cell (const EdTerrain *terrain, PfGrid *cells, PfRect bounds, PfCell cell);
