/* Changes the numbers by which a level knows its tiles.
 *
 * A sheet's tiles are numbered row by row, so when its image gains or loses columns every number
 * beyond the first row names another picture. Refitting gives each tile the number of its old
 * column and row. Tiles in columns that were cut off get numbers beyond the sheet: they show as
 * missing, and keep their places, classes and properties. Image sizes are in pixels.
 *
 * Work that a watcher ends is left half done. */
#pragma once

#include "base/watcher.h"
#include "level/level.h"

/* Replaces each value that is not zero. */
typedef uint32_t PfValueFunc (uint32_t value, void *data);
void pf_grid_map (PfGrid *grid, PfValueFunc *func, void *data);
void pf_grid_map_watched (PfGrid *grid, PfValueFunc *func, void *data, PfWatcher watcher);

/* Changes every gid in the level. A tile object whose gid becomes 0 is removed. */
void pf_level_map_gids (PfLevel *level, PfValueFunc *func, void *data);
void pf_level_map_gids_watched (PfLevel *level, PfValueFunc *func, void *data, PfWatcher watcher);

/* Whether the tileset is numbered for other columns than an image of that size has. */
bool pf_tileset_needs_refit (const PfTileset *tileset, PfCell image_size);

/* Renumbers its entries, animations and Wang sets, if it needs that. */
void pf_tileset_refit (PfTileset *tileset, PfCell image_size);

/* The same for one of a level's tilesets, and for the level's cells and tile objects with it,
 * unless it is unknown what those are numbered for; see level/numbering.h. */
void pf_level_refit (PfLevel *level, size_t index, PfCell image_size);
void pf_level_refit_watched (PfLevel *level, size_t index, PfCell image_size, PfWatcher watcher);

/* The same for a template, whose tile is numbered for `columns`. */
void pf_template_refit (PfTemplate *template, int columns, PfCell image_size);

/* Brings a level that is numbered for `columns` into step with one of its tilesets. */
void pf_level_catch_up (PfLevel *level, size_t index, int columns);
void pf_level_catch_up_watched (PfLevel *level, size_t index, int columns, PfWatcher watcher);

/* Whether they are one sheet before and after a refit. */
bool pf_tileset_is_refit_of (const PfTileset *tileset, const PfTileset *other);

/* The id in `to` of the tile `id` of `from`. It differs only if one is a refit of the other. */
int pf_tileset_carry_id (const PfTileset *from, const PfTileset *to, int id);
