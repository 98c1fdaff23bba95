/* Follows a level's references: from a gid to its tile, and from an object to what it inherits
 * from its template and its tile. Results are borrowed from the level. */
#pragma once

#include "level/level.h"

typedef struct {
  const PfTileset *tileset; /* NULL for no tile */
  int id;
  PfGid flags;
} PfTileRef;

/* The index of the tileset that a gid belongs to, or -1. */
int pf_level_tileset_index (const PfLevel *level, PfGid gid);

PfTileRef pf_level_tile (const PfLevel *level, PfGid gid);

/* The tile's entry in its tileset, if it has one. */
const PfTile *pf_tile_ref_entry (PfTileRef tile);

/* The tile's size in pixels, as its tileset declares it. */
PfCell pf_tile_ref_size (PfTileRef tile);

PfTileRef pf_object_tile (const PfLevel *level, const PfObject *object);

/* Its own class or else its tile's; never NULL. */
const char *pf_object_class (const PfLevel *level, const PfObject *object);

/* Its own property, or else its template's, or else its tile's. */
const PfProperty *pf_object_property (const PfLevel *level, const PfObject *object,
                                      const char *name);

/* The box around the object before it is rotated, with a tile's anchor taken into account. */
PfBox pf_object_box (const PfLevel *level, const PfObject *object);
