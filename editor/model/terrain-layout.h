/* Makes Wang sets: from a standard layout of tiles in a sheet, or by marking tiles one by one. */
#pragma once

#include "level/tileset.h"

typedef struct {
  const char *label; /* untranslated */
  PfWangKind kind;
  PfCell size; /* in tiles */
  /* For each tile, row by row, a bit for each PfWangPlace that has the terrain; -1 for a gap. */
  const int16_t *masks;
} EdTerrainLayout;

enum {
  ED_TERRAIN_LAYOUTS = 5,
};

extern const EdTerrainLayout ed_terrain_layouts[ED_TERRAIN_LAYOUTS];

/* Adds a terrain in a colour that the set does not have yet. */
void ed_wang_add_colour (PfWangSet *set, const char *name);

/* Replaces the set's tiles with a layout whose top left is at `corner` in a sheet of `sheet` tiles.
 */
void ed_wang_apply_layout (PfWangSet *set, const EdTerrainLayout *layout, PfCell corner,
                           PfCell sheet);

/* A tile's entry in the set, or NULL. */
const PfWangTile *ed_wang_tile (const PfWangSet *set, int tile);

/* With colour 0 clears the place, and a tile with no place left leaves the set. */
void ed_wang_mark (PfWangSet *set, int tile, PfWangPlace place, int colour);
