/* A tileset: one sheet cut into tiles, or a collection of tiles with an image each. */
#pragma once

#include "level/layer.h"
#include "level/wang.h"

typedef struct {
  int tile;
  int duration; /* milliseconds */
} PfFrame;

/* What is known of one tile. Most tiles of a sheet have no entry. */
typedef struct {
  int id;
  const char *class_name;
  double probability;
  const PfPicture *picture; /* in a collection */
  PfRect area;              /* the part of that picture, or all zero for the whole */
  const PfFrame *frames;    /* a shared block: its animation */
  const PfLayer *collision; /* an object layer */
  PfProperties properties;
  const PfExtra *extra;
} PfTile;

/* The point of a tile object that its position names. */
typedef enum {
  PF_ANCHOR_UNSPECIFIED, /* bottom left; bottom centre on an isometric map */
  PF_ANCHOR_TOP_LEFT,
  PF_ANCHOR_TOP,
  PF_ANCHOR_TOP_RIGHT,
  PF_ANCHOR_LEFT,
  PF_ANCHOR_CENTRE,
  PF_ANCHOR_RIGHT,
  PF_ANCHOR_BOTTOM_LEFT,
  PF_ANCHOR_BOTTOM,
  PF_ANCHOR_BOTTOM_RIGHT,
} PfAnchor;

struct PfTileset {
  const char *path;    /* of its own file; NULL if it is embedded in the level */
  const char *problem; /* why that file could not be read; nothing else is then known */
  const char *name;
  const char *class_name;
  int tile_width, tile_height;
  int margin, spacing;
  int columns, tile_count;  /* as declared, or worked out where the file does not say */
  const PfPicture *picture; /* the sheet; NULL for a collection */
  PfCell offset;            /* pixels by which every tile is drawn out of place */
  PfAnchor anchor;
  bool fit_to_grid;          /* tiles are drawn at the map's tile size, not their own */
  bool keep_aspect;          /* a resized tile is fitted rather than stretched */
  PF_LIST_OF (PfTile) tiles; /* in order of id */
  PF_LIST_OF (PfWangSet) wang_sets;
  PfProperties properties;
  const PfExtra *extra;
};

PfTileset *pf_tileset_new (const char *name);
PfTile *pf_tile_new (int id);

/* NULL if the tile has no entry. */
const PfTile *pf_tileset_tile (const PfTileset *tileset, int id);

/* Makes the entry if there is none. */
PfTile *pf_tileset_edit_tile (PfTileset *tileset, int id);

/* How many gids the tileset needs: its highest id and one. */
int pf_tileset_id_count (const PfTileset *tileset);

/* The columns (x) and rows (y) of tiles in a sheet of that size. */
PfCell pf_tileset_slice (const PfTileset *tileset, int image_width, int image_height);

/* Where a tile is in a sheet of `columns` columns. */
PfRect pf_tileset_sheet_area (const PfTileset *tileset, int columns, int id);

void pf_tile_set_frames (PfTile *tile, const PfFrame *frames, size_t count);

static inline size_t
pf_tile_frame_count (const PfTile *tile)
{
  return pf_shared_size (tile->frames) / sizeof (PfFrame);
}
