#include "level/renumber.h"

#include "level/numbering.h"
#include "level/resolve.h"

enum {
  MOST_TILES = 1 << 24, /* in a sheet that is refitted, so that gids stay clear of their flags */
};

static void
map_page (PfGrid *grid, const PfPage *page, int row, PfValueFunc *func, void *data)
{
  uint32_t cells[PF_PAGE_SIDE][PF_PAGE_SIDE];
  uint32_t before = 0, after = 0;

  for (int y = 0; y < PF_PAGE_SIDE; y++)
    for (int x = 0; x < PF_PAGE_SIDE; x++) {
      const uint32_t value = page->cells[y][x];

      if (value != 0 && value != before)
        after = func (before = value, data);
      cells[y][x] = value != 0 ? after : 0;
    }
  pf_grid_write (grid, pf_page_area ((PfCell){ page->column, row }), &cells[0][0]);
}

void
pf_grid_map (PfGrid *grid, PfValueFunc *func, void *data)
{
  pf_grid_map_watched (grid, func, data, (PfWatcher){ 0 });
}

void
pf_grid_map_watched (PfGrid *grid, PfValueFunc *func, void *data, PfWatcher watcher)
{
  g_auto (PfGrid) old = { 0 };
  double done = 0;

  pf_grid_assign (&old, grid);
  PF_FOREACH (band, old.bands) {
    if (!pf_watcher_goes_on (&watcher, done++ / (double)old.bands.length, NULL))
      return;
    PF_FOREACH (page, band->pages)
      map_page (grid, page, band->row, func, data);
  }
}

/* A copy to walk while `level` changes. */
static const PfLevel *
copy_of (const PfLevel *level)
{
  const PfLevel *copy = pf_ref (level);

  return pf_edit (&copy);
}

static void
map_objects (PfLayer *layer, PfObjects objects, PfValueFunc *func, void *data, PfWatcher watcher)
{
  size_t kept = 0;

  for (size_t i = 0; i < objects.length; i++) {
    const PfGid before = objects.items[i]->gid;
    const PfGid after = before != 0 ? func (before, data) : 0;

    if (!pf_watcher_goes_on (&watcher, (double)i / (double)objects.length, NULL))
      return;
    if (after == 0 && before != 0)
      continue;
    if (kept < i)
      pf_set (pf_list_slot (&layer->objects, kept), objects.items[i]);
    if (after != before)
      pf_list_edit (&layer->objects, kept)->gid = after;
    kept++;
  }
  pf_list_truncate (&layer->objects, kept);
}

void
pf_level_map_gids (PfLevel *level, PfValueFunc *func, void *data)
{
  pf_level_map_gids_watched (level, func, data, (PfWatcher){ 0 });
}

void
pf_level_map_gids_watched (PfLevel *level, PfValueFunc *func, void *data, PfWatcher watcher)
{
  pf_auto const PfLevel *old = copy_of (level);
  double count = 0, done = 0;

  for (PfLayerWalk walk = pf_level_walk (old); pf_walk_next (&walk);)
    count++;
  for (PfLayerWalk walk = pf_level_walk (old); pf_walk_next (&walk); done++) {
    const PfWatcher part = pf_watcher_part (&watcher, done / count, (done + 1) / count);
    PfLayer *layer = pf_level_edit_walked (level, &walk);

    pf_grid_map_watched (&layer->cells, func, data, part);
    map_objects (layer, walk.layer->objects, func, data, part);
  }
}

typedef struct {
  int before, after; /* columns */
  int rows;          /* of the taller of the two sheets */
} Refit;

static int
rows_of (const PfTileset *tileset)
{
  return (tileset->tile_count - 1) / tileset->columns + 1;
}

static Refit
refit_of (const PfTileset *tileset, PfCell image_size)
{
  const PfCell slices = pf_tileset_slice (tileset, image_size.x, image_size.y);

  return (Refit){ tileset->columns, slices.x, MAX (slices.y, rows_of (tileset)) };
}

/* No two ids get the same, and -1 stays. */
static int
refit_id (Refit refit, int id)
{
  const int column = id % refit.before;
  const int row = id / refit.before;

  if (id < 0)
    return id;
  if (row >= refit.rows)
    return id + refit.rows * MAX (refit.after - refit.before, 0);
  if (column < refit.after)
    return row * refit.after + column;
  return column * refit.rows + row;
}

static bool
is_possible (Refit refit)
{
  return refit.before > 0 && refit.after > 0 && refit.after != refit.before
         && (int64_t)refit.rows * MAX (refit.before, refit.after) <= MOST_TILES;
}

bool
pf_tileset_is_refit_of (const PfTileset *tileset, const PfTileset *other)
{
  return tileset->columns != other->columns && tileset->picture != NULL && other->picture != NULL
         && pf_tileset_needs_refit (other, (PfCell){ tileset->picture->width, 0 })
         && pf_tileset_slice (other, tileset->picture->width, 0).x == tileset->columns;
}

int
pf_tileset_carry_id (const PfTileset *from, const PfTileset *to, int id)
{
  if (!pf_tileset_is_refit_of (to, from))
    return id;

  const Refit refit = { from->columns, to->columns, MAX (rows_of (from), rows_of (to)) };
  return is_possible (refit) ? refit_id (refit, id) : id;
}

bool
pf_tileset_needs_refit (const PfTileset *tileset, PfCell image_size)
{
  /* With the width that it declares, the image is the same and the count of columns was wrong. */
  if (tileset->picture == NULL || tileset->columns <= 0 || tileset->picture->width == image_size.x)
    return false;

  return is_possible (refit_of (tileset, image_size));
}

static int
compare_tiles (const void *a, const void *b)
{
  return (*(const PfTile *const *)a)->id - (*(const PfTile *const *)b)->id;
}

static void
refit_entries (PfTileset *tileset, Refit refit)
{
  g_autoptr (GPtrArray) entries = g_ptr_array_new ();

  PF_FOREACH (entry, tileset->tiles) {
    const PfTile *copy = pf_ref (entry);
    PfTile *tile = pf_edit (&copy);
    const size_t count = pf_tile_frame_count (tile);
    g_autofree PfFrame *frames = g_new (PfFrame, count);

    for (size_t i = 0; i < count; i++)
      frames[i] = (PfFrame){ refit_id (refit, tile->frames[i].tile), tile->frames[i].duration };
    pf_tile_set_frames (tile, frames, count);
    tile->id = refit_id (refit, tile->id);
    g_ptr_array_add (entries, tile);
  }
  g_ptr_array_sort (entries, compare_tiles);
  pf_list_clear (&tileset->tiles);
  for (guint i = 0; i < entries->len; i++)
    pf_list_append (&tileset->tiles, (const PfTile *)entries->pdata[i]);
}

static void
refit_wang_set (PfWangSet *set, Refit refit)
{
  set->tile = refit_id (refit, set->tile);
  for (size_t i = 0; i < set->colours.length; i++) {
    PfWangColour *colour = pf_list_edit (&set->colours, i);

    colour->tile = refit_id (refit, colour->tile);
  }
  for (size_t i = 0; i < set->tiles.length; i++) {
    PfWangTile *tile = pf_list_edit (&set->tiles, i);

    tile->tile = refit_id (refit, tile->tile);
  }
}

void
pf_tileset_refit (PfTileset *tileset, PfCell image_size)
{
  if (!pf_tileset_needs_refit (tileset, image_size))
    return;

  const Refit refit = refit_of (tileset, image_size);
  PfPicture *picture = pf_edit (&tileset->picture);

  refit_entries (tileset, refit);
  for (size_t i = 0; i < tileset->wang_sets.length; i++)
    refit_wang_set (pf_list_edit (&tileset->wang_sets, i), refit);
  picture->width = image_size.x;
  picture->height = image_size.y;
  pf_tileset_set_columns (tileset, refit.after);
  tileset->tile_count = refit.after * pf_tileset_slice (tileset, image_size.x, image_size.y).y;
}

typedef struct {
  Refit refit;
  PfGid first, end; /* the tileset's gids */
  PfGid shift;      /* of those after them */
} GidRefit;

static uint32_t
refit_gid (uint32_t gid, void *data)
{
  const GidRefit *gids = data;
  const PfGid number = gid & ~PF_GID_FLAGS;

  if (number < gids->first)
    return gid;
  if (number >= gids->end)
    return gid + gids->shift;
  return (gid & PF_GID_FLAGS) | (gids->first + refit_id (gids->refit, (int)(number - gids->first)));
}

/* The instances of a template that has not been renumbered take its tile as their own. */
static void
own_template_tiles (PfLevel *level, const PfTilesetUse *use, int columns)
{
  pf_auto const PfLevel *old = copy_of (level);

  for (PfLayerWalk walk = pf_level_walk (old); pf_walk_next (&walk);)
    for (size_t i = 0; i < walk.layer->objects.length; i++) {
      const PfObject *object = walk.layer->objects.items[i];
      const PfTileRef tile = pf_object_tile (old, object);

      if (object->gid == 0 && tile.tileset != NULL
          && g_strcmp0 (tile.tileset->path, use->tileset->path) == 0
          && pf_template_columns (object->template) != columns)
        pf_list_edit (&pf_level_edit_walked (level, &walk)->objects, i)->gid =
            (use->first_gid + tile.id) | tile.flags;
    }
}

static void
refit_gids (PfLevel *level, size_t index, Refit refit, PfWatcher watcher)
{
  pf_auto const PfTilesetUse *use = pf_ref (level->tilesets.items[index]);
  GidRefit gids = { refit, use->first_gid, ~PF_GID_FLAGS + 1, 0 };

  if (!is_possible (refit))
    return;
  if (index + 1 < level->tilesets.length) {
    gids.end = level->tilesets.items[index + 1]->first_gid;
    gids.shift = refit.rows * MAX (refit.after - refit.before, 0)
                 + MAX (refit.rows * refit.before - (int)(gids.end - gids.first), 0);
  }
  if (use->tileset->path != NULL)
    own_template_tiles (level, use, refit.after);
  pf_level_map_gids_watched (level, refit_gid, &gids, watcher);
  for (size_t i = index + 1; i < level->tilesets.length; i++)
    pf_list_edit (&level->tilesets, i)->first_gid += gids.shift;
}

void
pf_level_refit (PfLevel *level, size_t index, PfCell image_size)
{
  pf_level_refit_watched (level, index, image_size, (PfWatcher){ 0 });
}

void
pf_level_refit_watched (PfLevel *level, size_t index, PfCell image_size, PfWatcher watcher)
{
  if (!pf_tileset_needs_refit (level->tilesets.items[index]->tileset, image_size))
    return;

  Refit refit = refit_of (level->tilesets.items[index]->tileset, image_size);

  refit.before = pf_level_columns (level, index);
  refit_gids (level, index, refit, watcher);
  pf_tileset_refit (pf_edit (&pf_list_edit (&level->tilesets, index)->tileset), image_size);
  if (refit.before != PF_UNKNOWN_COLUMNS)
    pf_level_set_columns (level, index, refit.after);
}

void
pf_template_refit (PfTemplate *template, int columns, PfCell image_size)
{
  if (!pf_tileset_needs_refit (template->tileset, image_size))
    return;

  GidRefit gids = { refit_of (template->tileset, image_size), template->first_gid,
                    ~PF_GID_FLAGS + 1, 0 };

  gids.refit.before = columns;
  if (is_possible (gids.refit)) {
    PfObject *object = pf_edit (&template->object);

    object->gid = refit_gid (object->gid, &gids);
  }
  pf_tileset_refit (pf_edit (&template->tileset), image_size);
  pf_template_set_columns (template, gids.refit.after);
}

void
pf_level_catch_up (PfLevel *level, size_t index, int columns)
{
  pf_level_catch_up_watched (level, index, columns, (PfWatcher){ 0 });
}

void
pf_level_catch_up_watched (PfLevel *level, size_t index, int columns, PfWatcher watcher)
{
  const PfTileset *tileset = level->tilesets.items[index]->tileset;

  refit_gids (level, index, (Refit){ columns, tileset->columns, rows_of (tileset) }, watcher);
  pf_level_set_columns (level, index, tileset->columns);
}
