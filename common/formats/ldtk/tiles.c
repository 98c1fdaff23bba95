/* The tiles of a tile or auto layer.
 *
 * LDtk lays any number of tiles at any pixel, each with its own alpha, where a Tiled layer has one
 * tile a cell, one offset and one opacity. So the tiles are dealt onto a pile of plies, each tile
 * to the lowest ply of its kind that keeps it over the earlier tiles that it overlaps. Tiles that
 * share their offset from the grid with few others go on plies of objects. */
#include "formats/ldtk/reader.h"

#include <glib/gi18n-lib.h>

enum {
  MAX_TILE_PLIES = 32,
  ALPHA_STEPS = 1000,
  /* An offset earns plies of tiles if it has this many tiles, and one in this many. */
  FEWEST_IN_PLY = 16,
  SMALLEST_SHARE = 8,
};

typedef struct {
  PfCell corner; /* of its picture */
  PfCell cell;   /* that Tiled would draw it from */
  PfCell shift;  /* of that cell's layer */
  PfGid gid;
  int alpha;
  guint ply;
  guint neighbour; /* the next in its bucket, counting from 1 */
} Tile;

typedef struct {
  PfLdtkLevel *level;
  int side; /* of every tile */
  GArray *tiles;
  PfGrid shifts;  /* how many tiles have each shift */
  PfGrid buckets; /* squares of one tile's size; the last tile dealt with its corner in each */
  GPtrArray *plies;
  int tile_plies;
} Pile;

static Tile *
tile_at (const Pile *pile, guint number)
{
  return &g_array_index (pile->tiles, Tile, number - 1);
}

/* A tile of another size than its cell is placed by the layer's pivot, and mirrored about the
 * cell's centre. */
static int
pivot_shift (const Pile *pile, const PfLdtkLayer *layer, double pivot, bool flipped)
{
  return pf_floor ((flipped ? 1 - pivot : pivot) * (layer->grid - pile->side));
}

static Tile
read_tile (const Pile *pile, const PfLdtkLayer *layer, const PfNode *node, PfPoint pivot)
{
  const int grid = pile->level->project->grid;
  const int flips = pf_node_int (pf_node_get (node, "f"), 0, 0, 3);
  const PfCell place = pf_ldtk_pair (pf_node_require (node, "px"));
  Tile tile = {
    .corner = { place.x + pivot_shift (pile, layer, pivot.x, flips & 1),
                place.y + pivot_shift (pile, layer, pivot.y, flips & 2) },
    .gid = (flips & 1 ? PF_GID_FLIP_X : 0) | (flips & 2 ? PF_GID_FLIP_Y : 0),
    .alpha = pf_floor (pf_ldtk_fraction (pf_node_get (node, "a"), 1) * ALPHA_STEPS + 0.5),
  };

  /* Tiled stands a tile on the bottom left corner of its cell. */
  tile.cell = (PfCell){ pf_floor_div (tile.corner.x, grid),
                        pf_floor_div (tile.corner.y + MAX (pile->side - grid, 0), grid) };
  tile.shift = (PfCell){ tile.corner.x - tile.cell.x * grid,
                         tile.corner.y + pile->side - (tile.cell.y + 1) * grid };
  return tile;
}

static bool
is_in_view (const Pile *pile, const PfLdtkLayer *layer, PfCell corner)
{
  const PfRect picture = { corner.x + layer->offset.x, corner.y + layer->offset.y, pile->side,
                           pile->side };

  return !pf_rect_is_empty (
      pf_rect_intersect (picture, (PfRect){ 0, 0, pile->level->size.x, pile->level->size.y }));
}

static void
read_tiles (Pile *pile, const PfLdtkLayer *layer)
{
  const PfPoint pivot = { pf_ldtk_fraction (pf_node_get (layer->definition, "tilePivotX"), 0),
                          pf_ldtk_fraction (pf_node_get (layer->definition, "tilePivotY"), 0) };
  const PfRect map = pf_level_cells (pile->level->level);
  bool lost_any = false;

  for (const PfNode *node = layer->tiles; node != NULL; node = node->next) {
    const PfCell source = pf_ldtk_pair (pf_node_require (node, "src"));
    const PfLdtkLook look =
        pf_ldtk_look (layer->atlas, (PfRect){ source.x, source.y, pile->side, pile->side });
    Tile tile = read_tile (pile, layer, node, pivot);

    if (!pf_rect_contains (map, tile.cell) && !is_in_view (pile, layer, tile.corner)) {
      lost_any = true;
      continue;
    }
    tile.gid |= pf_ldtk_gid (pile->level, &look);
    if ((tile.gid & ~PF_GID_FLAGS) == 0)
      continue;
    pf_grid_set (&pile->shifts, tile.shift, pf_grid_get (&pile->shifts, tile.shift) + 1);
    g_array_append_val (pile->tiles, tile);
  }
  if (lost_any)
    pf_import_note (pile->level->project->import,
                    _ ("Tiles of “%s” that lie wholly outside their level, where LDtk does not "
                       "show them, are left out."),
                    layer->name);
}

static PfCell
bucket_of (const Pile *pile, const Tile *tile)
{
  return (PfCell){ pf_floor_div (tile->corner.x, pile->side),
                   pf_floor_div (tile->corner.y, pile->side) };
}

/* Whether `tile` would cover the earlier `other` if they were on one ply. */
static bool
can_share_ply (const Pile *pile, const Tile *tile, const Tile *other)
{
  const PfLayer *ply = pile->plies->pdata[other->ply];

  return ply->kind == PF_LAYER_OBJECTS || other->cell.y < tile->cell.y
         || (other->cell.y == tile->cell.y && other->cell.x < tile->cell.x);
}

static guint
lowest_ply (const Pile *pile, const Tile *tile)
{
  const PfCell bucket = bucket_of (pile, tile);
  guint lowest = 0;

  for (int i = 0; i < 9; i++) {
    const PfCell near = { bucket.x + i % 3 - 1, bucket.y + i / 3 - 1 };

    for (guint number = pf_grid_get (&pile->buckets, near); number != 0;) {
      const Tile *other = tile_at (pile, number);

      if (ABS (other->corner.x - tile->corner.x) < pile->side
          && ABS (other->corner.y - tile->corner.y) < pile->side)
        lowest = MAX (lowest, other->ply + !can_share_ply (pile, tile, other));
      number = other->neighbour;
    }
  }
  return lowest;
}

/* A tile stands in for the one right under it, so that a deep stack is no slower to search. */
static void
add_to_bucket (Pile *pile, guint number)
{
  Tile *tile = tile_at (pile, number);
  const PfCell bucket = bucket_of (pile, tile);
  guint *link = &tile->neighbour;

  tile->neighbour = pf_grid_get (&pile->buckets, bucket);
  pf_grid_set (&pile->buckets, bucket, number);
  while (*link != 0 && !pf_cell_equal (tile_at (pile, *link)->corner, tile->corner))
    link = &tile_at (pile, *link)->neighbour;
  if (*link != 0)
    *link = tile_at (pile, *link)->neighbour;
}

static bool
belongs_in_cell (const Pile *pile, const Tile *tile)
{
  const guint alike = pf_grid_get (&pile->shifts, tile->shift);

  return pf_rect_contains (pf_level_cells (pile->level->level), tile->cell)
         && (pf_cell_equal (tile->shift, (PfCell){ 0, 0 }) || alike == pile->tiles->len
             || (alike >= FEWEST_IN_PLY && alike >= pile->tiles->len / SMALLEST_SHARE));
}

/* Sets the tile's ply, which may be a new one on top. */
static PfLayer *
choose_ply (Pile *pile, Tile *tile, bool in_cell)
{
  const PfLayerKind kind = in_cell ? PF_LAYER_TILES : PF_LAYER_OBJECTS;
  const PfPoint offset = { in_cell ? tile->shift.x : 0, in_cell ? tile->shift.y : 0 };
  const double opacity = (double)tile->alpha / ALPHA_STEPS;

  for (tile->ply = lowest_ply (pile, tile); tile->ply < pile->plies->len; tile->ply++) {
    PfLayer *ply = pile->plies->pdata[tile->ply];

    if (ply->kind == kind && ply->opacity == opacity && ply->offset.x == offset.x
        && ply->offset.y == offset.y)
      return ply;
  }
  if (in_cell && (pile->tile_plies == MAX_TILE_PLIES || !pf_ldtk_claim_cells (pile->level)))
    return choose_ply (pile, tile, false);

  PfLayer *ply = pf_layer_new (kind, NULL);
  ply->opacity = opacity;
  ply->offset = offset;
  ply->draw_by_index = !in_cell;
  pile->tile_plies += in_cell;
  g_ptr_array_add (pile->plies, ply);
  return ply;
}

static void
deal (Pile *pile)
{
  for (guint number = 1; number <= pile->tiles->len; number++) {
    Tile *tile = tile_at (pile, number);
    PfLayer *ply = choose_ply (pile, tile, belongs_in_cell (pile, tile));

    if (ply->kind == PF_LAYER_TILES)
      pf_grid_set (&ply->cells, tile->cell, tile->gid);
    else
      pf_ldtk_add_object (ply, pile->level->level->next_object_id++,
                          (PfBox){ tile->corner.x, tile->corner.y, pile->side, pile->side },
                          tile->gid);
    add_to_bucket (pile, number);
  }
}

static PfLayer *
bind_plies (const GPtrArray *plies, const char *name)
{
  if (plies->len == 1) {
    PfLayer *only = plies->pdata[0];

    only->name = pf_text_new (name);
    return only;
  }

  PfLayer *group = pf_layer_new (PF_LAYER_GROUP, name);
  for (guint i = 0; i < plies->len; i++) {
    g_autofree char *numbered = g_strdup_printf ("%s %u", name, i + 1);
    PfLayer *ply = plies->pdata[i];

    ply->name = pf_text_new (numbered);
    pf_list_append (&group->layers, ply);
  }
  return group;
}

PfLayer *
pf_ldtk_read_tiles (PfLdtkLevel *level, const PfLdtkLayer *layer, const char *name)
{
  g_autoptr (GArray) tiles = g_array_new (FALSE, FALSE, sizeof (Tile));
  g_autoptr (GPtrArray) plies = g_ptr_array_new ();
  Pile pile = { .level = level, .tiles = tiles, .plies = plies };

  if (layer->atlas != NULL) {
    pile.side = layer->atlas->sheet->tile_width;
    read_tiles (&pile, layer);
    deal (&pile);
  } else if (layer->tiles != NULL) {
    pf_import_note (level->project->import,
                    _ ("The layer “%s” has lost its tileset, so its tiles are left out."),
                    layer->name);
  }
  pf_grid_clear (&pile.shifts);
  pf_grid_clear (&pile.buckets);
  if (plies->len > 0)
    return bind_plies (plies, name);
  pf_ldtk_claim_cells (level);
  return pf_layer_new (PF_LAYER_TILES, name);
}
