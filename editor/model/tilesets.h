/* Adds, replaces and removes a level's tilesets, and carries tiles from one level's numbering to
 * another's. Whatever happens to the numbering, every placed tile stays the tile that it was. */
#pragma once

#include "level/resolve.h"

/* Where the level has this tileset, or a version of it; -1 if it has not. */
int ed_tilesets_find (const PfLevel *level, const PfTileset *tileset);

/* The tile's gid in this level, with its flags. Adds its tileset or makes room for it if need be,
 * which may change the gids of tiles in later tilesets. */
PfGid ed_tilesets_adopt (PfLevel *level, PfTileRef tile);

/* Adopts every tile in a grid that is numbered for `source`. Once all grids have been adopted,
 * ed_tilesets_translate() renumbers each for `level`. */
void ed_tilesets_adopt_all (PfLevel *level, const PfLevel *source, const PfGrid *cells);
void ed_tilesets_translate (const PfLevel *level, const PfLevel *source, PfGrid *cells);

PfTileset *ed_tilesets_edit (PfLevel *level, size_t index);
void ed_tilesets_replace (PfLevel *level, size_t index, const PfTileset *tileset);

/* Its tiles, and the objects that wear them, go with it. */
void ed_tilesets_remove (PfLevel *level, size_t index);
