/* What the brush paints: a block of tiles, as a shared value. It keeps its own tilesets, so it can
 * be used in any level. */
#pragma once

#include "level/resolve.h"
#include "model/cells.h"

enum {
  ED_STAMP_MOST_CELLS = 1 << 20, /* that are picked from a level; the clipboard takes more */
};

typedef struct {
  const PfLevel *source; /* has the tilesets that the gids count through, and no layers */
  PfGrid cells;          /* where they were lifted, since a staggered shape depends on that */
  PfRect area;
} EdStamp;

/* `ids` has the rows of a block of `size`, with -1 for a gap. */
const EdStamp *ed_stamp_from_tileset (const PfTileset *tileset, const int *ids, PfCell size);

/* The tileset's first tile. */
const EdStamp *ed_stamp_first_of (const PfTileset *tileset);

/* NULL if that part of the layer is empty. */
const EdStamp *ed_stamp_from_layer (const PfLevel *level, const PfLayer *layer, PfRect area);

void ed_stamp_turn (EdStamp *stamp, const PfLevel *level, EdTurn turn);

/* Brings the stamp's tilesets into `level`, and fills `cells` with its tiles in that numbering. */
void ed_stamp_adopt (const EdStamp *stamp, PfLevel *level, PfGrid *cells);

/* Keeps up with an edit from `before` to `after` that changed tilesets. Returns false if one that
 * the stamp uses has been removed. */
bool ed_stamp_follow (EdStamp *stamp, const PfLevel *before, const PfLevel *after);

/* Its top left tile; no tile for a NULL stamp. */
PfTileRef ed_stamp_first (const EdStamp *stamp);

/* The different ids that it has from the tileset of its first tile, as an array of int. */
GArray *ed_stamp_ids (const EdStamp *stamp);
