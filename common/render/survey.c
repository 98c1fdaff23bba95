/* What can be told of a level's picture without drawing it. */
#include "render/pass.h"

#include "level/topology.h"

enum {
  CHUNK_SIDE = 16, /* Tiled holds an infinite map in squares of this many cells */
};

static PfRect
chunks_around (PfRect cells)
{
  const int x = pf_floor_div (cells.x, CHUNK_SIDE) * CHUNK_SIDE;
  const int y = pf_floor_div (cells.y, CHUNK_SIDE) * CHUNK_SIDE;

  if (pf_rect_is_empty (cells))
    return (PfRect){ 0, 0, 1, 1 };
  return (PfRect){ x, y, (cells.x - x + cells.width + CHUNK_SIDE - 1) / CHUNK_SIDE * CHUNK_SIDE,
                   (cells.y - y + cells.height + CHUNK_SIDE - 1) / CHUNK_SIDE * CHUNK_SIDE };
}

/* The least and the greatest x - y of any cell. */
typedef struct {
  int least, greatest;
} Spread;

static void
widen_spread (PfGridRun run, void *data)
{
  Spread *spread = data;

  spread->least = MIN (spread->least, run.start.x - run.start.y);
  spread->greatest = MAX (spread->greatest, run.start.x - run.start.y + run.length - 1);
}

/* Tiled 1.8 starts its picture of an infinite isometric map at the wrong place, and may cut tiles
 * off. That place is taken only where it loses none. */
static double
isometric_left (const PfLevel *level, PfRect chunks, PfBox box)
{
  const PfLattice lattice = pf_topology_lattice (level);
  const double left = trunc ((chunks.x + chunks.y) * lattice.across.x);
  Spread spread = { INT_MAX, INT_MIN };

  for (PfLayerWalk walk = pf_level_walk (level); pf_walk_next (&walk);)
    pf_grid_foreach (&walk.layer->cells, widen_spread, &spread);
  return lattice.origin.x + (spread.least - 1.0) * lattice.across.x >= left
                 && lattice.origin.x + (spread.greatest + 1.0) * lattice.across.x
                        <= left + box.width
             ? left
             : box.x;
}

static PfBox
grid_extent (const PfLevel *level)
{
  const PfRect cells =
      level->infinite ? chunks_around (pf_level_cells (level)) : pf_level_cells (level);
  PfBox box = pf_topology_box (level, cells);

  if (level->infinite && level->orientation == PF_ISOMETRIC)
    box.x = isometric_left (level, cells, box);
  return (PfBox){ ceil (box.x), floor (box.y), floor (box.width), floor (box.height) };
}

PfBox
pf_render_extent (const PfLevel *level)
{
  const PfBox grid = grid_extent (level);
  PfBox offsets = { 0 };

  for (PfLayerWalk walk = pf_level_walk (level); pf_walk_next (&walk);) {
    const PfPoint at = walk.offset;

    if (walk.layer->kind != PF_LAYER_GROUP)
      offsets = pf_box_union (offsets, pf_box_between ((PfPoint){ floor (at.x), floor (at.y) },
                                                       (PfPoint){ ceil (at.x), ceil (at.y) }));
  }
  return (PfBox){ grid.x + offsets.x, grid.y + offsets.y, grid.width + offsets.width,
                  grid.height + offsets.height };
}

typedef struct {
  PfRenderer *renderer;
  GHashTable *seen;
  GStrvBuilder *messages;
} Findings;

static void
note (Findings *findings, const char *message)
{
  if (message != NULL && g_hash_table_add (findings->seen, g_strdup (message)))
    g_strv_builder_add (findings->messages, message);
}

static void
check_picture (Findings *findings, const PfPicture *picture)
{
  g_autoptr (GError) error = NULL;

  if (pf_picture_is_set (picture) && !pf_renderer_picture (findings->renderer, picture, &error))
    note (findings, error->message);
}

static void
check_tileset (Findings *findings, const PfTileset *tileset)
{
  note (findings, tileset->problem);
  check_picture (findings, tileset->picture);
  PF_FOREACH (tile, tileset->tiles)
    check_picture (findings, tile->picture);
}

GStrv
pf_renderer_missing (PfRenderer *renderer, const PfLevel *level)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) checked = g_hash_table_new (NULL, NULL);
  g_autoptr (GStrvBuilder) messages = g_strv_builder_new ();
  Findings findings = { renderer, seen, messages };

  PF_FOREACH (use, level->tilesets)
    if (g_hash_table_add (checked, (void *)use->tileset))
      check_tileset (&findings, use->tileset);
  for (PfLayerWalk walk = pf_level_walk (level); pf_walk_next (&walk);) {
    check_picture (&findings, walk.layer->picture);
    PF_FOREACH (object, walk.layer->objects) {
      const PfTemplate *template = object->template;

      if (template == NULL || !g_hash_table_add (checked, (void *)template))
        continue;
      note (&findings, template->problem);
      if (template->tileset != NULL && g_hash_table_add (checked, (void *)template->tileset))
        check_tileset (&findings, template->tileset);
    }
  }
  return g_strv_builder_end (messages);
}
