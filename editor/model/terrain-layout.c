#include "model/terrain-layout.h"

#include <glib/gi18n-lib.h>

/* clang-format off */
static const int16_t EDGES_4_BY_4[] = {
   16,  20,  84,  80,
   17,  21,  85,  81,
    1,   5,  69,  65,
    0,   4,  68,  64,
};
static const int16_t CORNERS_4_BY_4[] = {
   32,  10, 168,  40,
  136,  42, 170, 162,
    2, 130, 138, 160,
   -1,   8,  34, 128,
};
static const int16_t BLOB_8_BY_6[] = {
    0,   1,   4,   5,   7,  16,  17,  20,
   21,  23,  28,  29,  31,  64,  65,  68,
   69,  71,  80,  81,  84,  85,  87,  92,
   93,  95, 112, 113, 116, 117, 119, 124,
  125, 127, 193, 197, 199, 209, 213, 215,
  221, 223, 241, 245, 247, 253, 255,  -1,
};
static const int16_t BLOB_12_BY_4[] = {
   16,  20,  84,  80, 213,  92, 116,  87,  28, 125, 124, 112,
   17,  21,  85,  81,  29, 127, 253, 113,  31, 119,  -1, 245,
    1,   5,  69,  65,  23, 223, 247, 209,  95, 255, 221, 241,
    0,   4,  68,  64, 117,  71, 197,  93,   7, 199, 215, 193,
};
static const int16_t BLOB_7_BY_7[] = {
    0,   4,  92, 124, 116,  80,  -1,
   16,  20,  87, 223, 241,  21,  64,
   29, 117,  85,  71, 221, 125, 112,
   31, 253, 113,  28, 127, 247, 209,
   23, 199, 213,  95, 255, 245,  81,
    5,  84,  93, 119, 215, 193,  17,
   -1,   1,   7, 197,  69,  68,  65,
};
/* clang-format on */

const EdTerrainLayout ed_terrain_layouts[ED_TERRAIN_LAYOUTS] = {
  { N_ ("47 tiles, 12 × 4"), PF_WANG_MIXED, { 12, 4 }, BLOB_12_BY_4 },
  { N_ ("47 tiles, 7 × 7"), PF_WANG_MIXED, { 7, 7 }, BLOB_7_BY_7 },
  { N_ ("47 tiles, 8 × 6"), PF_WANG_MIXED, { 8, 6 }, BLOB_8_BY_6 },
  { N_ ("16 tiles, by edges"), PF_WANG_EDGE, { 4, 4 }, EDGES_4_BY_4 },
  { N_ ("16 tiles, by corners"), PF_WANG_CORNER, { 4, 4 }, CORNERS_4_BY_4 },
};

void
ed_wang_add_colour (PfWangSet *set, const char *name)
{
  static const uint32_t COLOURS[] = { 0xffe01b24, 0xff3584e4, 0xfff6d32d, 0xff9141ac,
                                      0xff33d17a, 0xffff7800, 0xff00c8d7, 0xff986a44 };
  PfWangColour *colour = pf_wang_colour_new (name);

  colour->colour = (PfColour){ true, COLOURS[set->colours.length % G_N_ELEMENTS (COLOURS)] };
  pf_list_append (&set->colours, colour);
}

void
ed_wang_apply_layout (PfWangSet *set, const EdTerrainLayout *layout, PfCell corner, PfCell sheet)
{
  set->kind = layout->kind;
  set->tile = -1;
  pf_list_clear (&set->tiles);
  for (int i = 0; i < layout->size.x * layout->size.y; i++) {
    const PfCell at = { corner.x + i % layout->size.x, corner.y + i / layout->size.x };
    const int tile = at.y * sheet.x + at.x;

    if (layout->masks[i] < 0 || at.x >= sheet.x || at.y >= sheet.y)
      continue;
    if (layout->masks[i] == 0)
      set->tile = tile;
    for (PfWangPlace place = 0; place < PF_WANG_PLACES; place++)
      if (layout->masks[i] >> place & 1)
        ed_wang_mark (set, tile, place, 1);
  }
}

/* The list's length if the tile is not in it. */
static size_t
index_of (const PfWangSet *set, int tile)
{
  size_t index = 0;

  while (index < set->tiles.length && set->tiles.items[index]->tile != tile)
    index++;
  return index;
}

const PfWangTile *
ed_wang_tile (const PfWangSet *set, int tile)
{
  const size_t index = index_of (set, tile);

  return index < set->tiles.length ? set->tiles.items[index] : NULL;
}

void
ed_wang_mark (PfWangSet *set, int tile, PfWangPlace place, int colour)
{
  const size_t index = index_of (set, tile);
  bool marked = false;

  if (index == set->tiles.length)
    pf_list_append (&set->tiles, pf_wang_tile_new (tile));

  PfWangTile *entry = pf_list_edit (&set->tiles, index);
  entry->colours[place] = (uint8_t)colour;
  for (int i = 0; i < PF_WANG_PLACES; i++)
    marked |= entry->colours[i] != 0;
  if (!marked)
    pf_list_remove (&set->tiles, index);
}
