#include "model/tilesets.h"

#include "level/numbering.h"
#include "model/cells.h"
#include "model/progress.h"

static bool
is_itself (const PfTileset *a, const PfTileset *b)
{
  return a == b;
}

static bool
is_same_file (const PfTileset *a, const PfTileset *b)
{
  return a->path != NULL && g_strcmp0 (a->path, b->path) == 0;
}

static bool
is_identical (const PfTileset *a, const PfTileset *b)
{
  return pf_shared_equal (a, b);
}

/* Two levels that embed the same sheet, cut the same way, mean the same tiles. */
static bool
is_same_sheet (const PfTileset *a, const PfTileset *b)
{
  return a->path == NULL && b->path == NULL && a->picture != NULL && b->picture != NULL
         && a->picture->path != NULL && g_strcmp0 (a->picture->path, b->picture->path) == 0
         && g_strcmp0 (a->name, b->name) == 0 && a->tile_width == b->tile_width
         && a->tile_height == b->tile_height && a->margin == b->margin && a->spacing == b->spacing;
}

int
ed_tilesets_find (const PfLevel *level, const PfTileset *tileset)
{
  static bool (*const MATCHES[]) (const PfTileset *, const PfTileset *) = { is_itself, is_identical,
                                                                            is_same_file,
                                                                            is_same_sheet };

  for (size_t match = 0; match < G_N_ELEMENTS (MATCHES); match++)
    for (size_t i = 0; i < level->tilesets.length; i++)
      if (MATCHES[match](level->tilesets.items[i]->tileset, tileset))
        return (int)i;
  return -1;
}

typedef struct {
  PfGid first, end;
} Range;

/* Moves the gids from `first` on, so that they start at `end`. */
static uint32_t
push_gid (uint32_t gid, void *data)
{
  const Range *range = data;

  return (gid & ~PF_GID_FLAGS) >= range->first ? gid + (range->end - range->first) : gid;
}

static uint32_t
drop_gid (uint32_t gid, void *data)
{
  const Range *range = data;
  const PfGid number = gid & ~PF_GID_FLAGS;

  return number >= range->first && number < range->end ? 0 : gid;
}

static PfGid
end_of (const PfLevel *level, size_t index)
{
  return index + 1 < level->tilesets.length ? level->tilesets.items[index + 1]->first_gid
                                            : ~PF_GID_FLAGS + 1;
}

static void
make_room (PfLevel *level, size_t index, int count)
{
  Range range = { end_of (level, index), level->tilesets.items[index]->first_gid + count };

  if (range.end <= range.first)
    return;
  pf_level_map_gids_watched (level, push_gid, &range, ed_progress_hand_over ());
  for (size_t i = index + 1; i < level->tilesets.length; i++)
    pf_list_edit (&level->tilesets, i)->first_gid += range.end - range.first;
}

static void
note_highest (PfGridRun run, void *data)
{
  PfGid highest = *(PfGid *)data;

  for (int i = 0; i < run.length; i++)
    highest = MAX (highest, run.cells[i] & ~PF_GID_FLAGS);
  *(PfGid *)data = highest;
}

/* Beyond the last tileset, and beyond every gid in use: that tileset may be missing. */
static PfGid
first_free_gid (const PfLevel *level)
{
  PfGid highest = 0;

  PF_FOREACH (use, level->tilesets)
    highest = use->first_gid + MAX (pf_tileset_id_count (use->tileset), 1) - 1;
  for (PfLayerWalk walk = pf_level_walk (level); pf_walk_next (&walk);) {
    pf_grid_foreach (&walk.layer->cells, note_highest, &highest);
    PF_FOREACH (object, walk.layer->objects)
      highest = MAX (highest, object->gid & ~PF_GID_FLAGS);
  }
  return highest + 1;
}

PfGid
ed_tilesets_adopt (PfLevel *level, PfTileRef tile)
{
  if (tile.tileset == NULL)
    return 0;

  int index = ed_tilesets_find (level, tile.tileset);
  if (index < 0) {
    const PfTilesetUse *use = pf_tileset_use_new (first_free_gid (level), pf_ref (tile.tileset));

    index = (int)level->tilesets.length;
    pf_list_append (&level->tilesets, use);
    pf_level_set_columns (level, index, tile.tileset->columns);
  }
  tile.id = pf_tileset_carry_id (tile.tileset, level->tilesets.items[index]->tileset, tile.id);
  make_room (level, index, tile.id + 1);
  return (level->tilesets.items[index]->first_gid + tile.id) | tile.flags;
}

/* Where one of the source's tilesets stands in the level that its tiles go to. */
typedef struct {
  const PfTilesetUse *use; /* NULL if it is not there */
  int highest;             /* of the ids that are needed there */
  int count;               /* the id in the source of that tile and one, or 0 */
} Passage;

typedef struct {
  const PfLevel *source;
  Passage *passages;
} Table;

static Passage *
list_passages (const PfLevel *level, const PfLevel *source)
{
  Passage *passages = g_new0 (Passage, source->tilesets.length);

  for (size_t i = 0; i < source->tilesets.length; i++) {
    const int index = ed_tilesets_find (level, source->tilesets.items[i]->tileset);

    passages[i].use = index >= 0 ? level->tilesets.items[index] : NULL;
  }
  return passages;
}

/* What was copied before a sheet was resized is still numbered for its old columns. */
static int
id_after (const Passage *passage, const PfTilesetUse *from, PfGid gid)
{
  const int id = (int)((gid & ~PF_GID_FLAGS) - from->first_gid);

  return passage->use != NULL && passage->use->tileset->columns != from->tileset->columns
             ? pf_tileset_carry_id (from->tileset, passage->use->tileset, id)
             : id;
}

static void
note_ids (PfGridRun run, void *data)
{
  const Table *table = data;

  for (int i = 0; i < run.length; i++) {
    const int index = pf_level_tileset_index (table->source, run.cells[i]);

    if (index < 0)
      continue;

    const PfTilesetUse *from = table->source->tilesets.items[index];
    Passage *passage = &table->passages[index];
    const int id = id_after (passage, from, run.cells[i]);
    if (id >= passage->highest) {
      passage->highest = id;
      passage->count = (int)((run.cells[i] & ~PF_GID_FLAGS) - from->first_gid) + 1;
    }
  }
}

void
ed_tilesets_adopt_all (PfLevel *level, const PfLevel *source, const PfGrid *cells)
{
  if (level->tilesets.items == source->tilesets.items)
    return;

  g_autofree Passage *passages = list_passages (level, source);
  ed_cells_foreach (cells, note_ids, &(Table){ source, passages });
  for (size_t i = 0; i < source->tilesets.length; i++)
    if (passages[i].count > 0)
      ed_tilesets_adopt (
          level, (PfTileRef){ source->tilesets.items[i]->tileset, passages[i].count - 1, 0 });
}

static uint32_t
translate_gid (uint32_t gid, void *data)
{
  const Table *table = data;
  const int index = pf_level_tileset_index (table->source, gid);
  const Passage *passage = index >= 0 ? &table->passages[index] : NULL;

  if (passage == NULL || passage->use == NULL)
    return 0;
  return (passage->use->first_gid + id_after (passage, table->source->tilesets.items[index], gid))
         | (gid & PF_GID_FLAGS);
}

void
ed_tilesets_translate (const PfLevel *level, const PfLevel *source, PfGrid *cells)
{
  if (level->tilesets.items == source->tilesets.items)
    return;

  g_autofree Passage *passages = list_passages (level, source);
  pf_grid_map_watched (cells, translate_gid, &(Table){ source, passages },
                       ed_progress_hand_over ());
}

PfTileset *
ed_tilesets_edit (PfLevel *level, size_t index)
{
  PfTilesetUse *use = pf_list_edit (&level->tilesets, index);

  return pf_edit (&use->tileset);
}

void
ed_tilesets_replace (PfLevel *level, size_t index, const PfTileset *tileset)
{
  PfTilesetUse *use = pf_list_edit (&level->tilesets, index);

  pf_set (&use->tileset, tileset);
  make_room (level, index, pf_tileset_id_count (tileset));
}

void
ed_tilesets_remove (PfLevel *level, size_t index)
{
  pf_level_map_gids_watched (
      level, drop_gid, &(Range){ level->tilesets.items[index]->first_gid, end_of (level, index) },
      ed_progress_hand_over ());
  pf_list_remove (&level->tilesets, index);
}
