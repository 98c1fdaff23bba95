/* Reads a level's tile layers into sheets. */
#include "mechanics/sheet.h"

#include "base/error.h"
#include "level/resolve.h"

#include <glib/gi18n-lib.h>

static const struct {
  const char *name;
  uint8_t cell;
  bool mirrored;
} CLASSES[] = {
  { "solid", PF_FORM_WALL, false },
  { "decoration", PF_FORM_NONE, false },
  { "one_way", PF_FORM_ONE_WAY, false },
  { "ladder", PF_CELL_LADDER, false },
  { "spikes", PF_CELL_SPIKES, false },
  { "slope_up", PF_FORM_SLOPE, false },
  { "slope_down", PF_FORM_SLOPE, true },
  { "slope_up_low", PF_FORM_SLOPE_LOW, false },
  { "slope_up_high", PF_FORM_SLOPE_HIGH, false },
  { "slope_down_high", PF_FORM_SLOPE_HIGH, true },
  { "slope_down_low", PF_FORM_SLOPE_LOW, true },
};

enum {
  REMEMBERED_GIDS = 1024,
};

/* One layer on its way into a sheet. */
typedef struct {
  const PfLevel *level;
  bool solid;
  PfSheet *sheet;
  PfGid gids[REMEMBERED_GIDS];
  uint8_t cells[REMEMBERED_GIDS];
} Reading;

bool
pf_layer_is_solid (const PfLayerWalk *walk)
{
  for (int depth = walk->depth; depth >= 0; depth--) {
    const PfProperty *solid = pf_properties_find (walk->path[depth]->properties, "solid");

    if (solid != NULL)
      return pf_property_is_true (solid);
  }
  return false;
}

static uint8_t
classify (const Reading *reading, PfGid gid)
{
  const PfTile *tile = pf_tile_ref_entry (pf_level_tile (reading->level, gid));
  unsigned flips = gid >> PF_CELL_FLIPS_SHIFT & PF_CELL_FLIPS;

  for (size_t i = 0; tile != NULL && i < G_N_ELEMENTS (CLASSES); i++) {
    if (!pf_text_matches (tile->class_name, CLASSES[i].name))
      continue;
    /* A class's own mirroring comes before the tile is transposed. */
    if (CLASSES[i].mirrored)
      flips ^= flips & PF_CELL_TRANSPOSE ? PF_CELL_FLIP_Y : PF_CELL_FLIP_X;
    return CLASSES[i].cell != PF_FORM_NONE ? (uint8_t)(CLASSES[i].cell | flips) : 0;
  }
  return reading->solid ? PF_FORM_WALL : PF_FORM_NONE;
}

static uint8_t
combine (uint8_t a, uint8_t b)
{
  const unsigned form_a = a & PF_CELL_FORM;
  const unsigned form_b = b & PF_CELL_FORM;
  const bool second = form_b > form_a || (form_b == form_a && !(a & PF_CELL_SPIKES));

  return (second ? b : a) | ((a | b) & (PF_CELL_LADDER | PF_CELL_SPIKES));
}

static void
read_run (PfGridRun run, void *data)
{
  Reading *reading = data;
  uint8_t *cells = pf_sheet_cell (reading->sheet, run.start);

  for (int i = 0; i < run.length; i++) {
    const PfGid gid = run.cells[i];
    const size_t slot = gid % REMEMBERED_GIDS;

    if (reading->gids[slot] != gid) {
      reading->gids[slot] = gid;
      reading->cells[slot] = classify (reading, gid);
    }
    if (reading->cells[slot] != 0)
      cells[i] = combine (cells[i], reading->cells[slot]);
  }
}

/* `numbers` has the sheets so far, by the bytes of their offsets and counting from 1. */
static PfSheet *
sheet_at (PfSolids *solids, GHashTable *numbers, PfPoint offset)
{
  g_autoptr (GBytes) key = g_bytes_new (&offset, sizeof offset);
  const size_t number = GPOINTER_TO_SIZE (g_hash_table_lookup (numbers, key));

  if (number > 0)
    return &solids->sheets[number - 1];
  solids->sheets[solids->sheet_count++] = (PfSheet){ .offset = offset };
  g_hash_table_insert (numbers, g_steal_pointer (&key), GSIZE_TO_POINTER (solids->sheet_count));
  return &solids->sheets[solids->sheet_count - 1];
}

static size_t
count_tile_layers (const PfLevel *level)
{
  size_t count = 0;

  for (PfLayerWalk walk = pf_level_walk (level); pf_walk_next (&walk);)
    count += walk.layer->cells.bands.length > 0;
  return count;
}

PfSolids *
pf_solids_new (const PfLevel *level, GError **error)
{
  g_autoptr (PfSolids) solids = g_new0 (PfSolids, 1);
  g_autoptr (GHashTable) numbers =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
  size_t total = 0;

  solids->sheets = g_new (PfSheet, count_tile_layers (level));
  solids->tile_width = level->tile_width;
  solids->tile_height = level->tile_height;
  for (PfLayerWalk walk = pf_level_walk (level); pf_walk_next (&walk);) {
    if (pf_grid_is_empty (&walk.layer->cells))
      continue;

    PfSheet *sheet = sheet_at (solids, numbers, walk.offset);
    sheet->area = pf_rect_union (sheet->area, pf_grid_bounds (&walk.layer->cells));
  }

  for (size_t i = 0; i < solids->sheet_count; i++) {
    const size_t size = (size_t)solids->sheets[i].area.width * solids->sheets[i].area.height;

    total += size;
    if (total > PF_MAX_LEVEL_CELLS) {
      g_set_error (error, PF_ERROR, PF_ERROR_UNPLAYABLE,
                   _ ("the tiles are spread over more than %d cells"), PF_MAX_LEVEL_CELLS);
      return NULL;
    }
    solids->sheets[i].cells = g_malloc0 (size);
  }

  for (PfLayerWalk walk = pf_level_walk (level); pf_walk_next (&walk);) {
    if (pf_grid_is_empty (&walk.layer->cells))
      continue;

    Reading reading = { .level = level,
                        .solid = pf_layer_is_solid (&walk),
                        .sheet = sheet_at (solids, numbers, walk.offset) };
    pf_grid_foreach (&walk.layer->cells, read_run, &reading);
  }
  return g_steal_pointer (&solids);
}

void
pf_solids_free (PfSolids *solids)
{
  for (size_t i = 0; i < solids->sheet_count; i++)
    g_free (solids->sheets[i].cells);
  g_free (solids->sheets);
  g_free (solids);
}
