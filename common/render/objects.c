/* Draws object layers.
 *
 * A layer's index lists its objects in drawing order, with their bounds. An edit leaves most
 * objects shared, so only the changed ones are measured and sorted again. */
#include "render/pass.h"

#include "level/outline.h"

enum {
  MARKER_REACH = 16, /* line widths by which a shape can be drawn beyond its bounds */
  HOOK_REACH = 64,   /* level pixels by which a caller's art for an object can */
  LOOK_AHEAD = 8,    /* objects; in drawing order they are scattered in memory */
  KNOWN_TILES = 64,
};

typedef struct {
  PfBox bounds;
  double depth;
  size_t place; /* in the layer's list */
  PfImage art;  /* set for a plain tile, which just fills its bounds */
} Item;

typedef struct {
  PfObjects objects;
  Item *items;
} Index;

static void
free_index (void *data)
{
  Index *index = data;

  pf_list_clear (&index->objects);
  g_free (index->items);
  g_free (index);
}

/* Makes the items of one layer, whose objects mostly share a few tiles. */
typedef struct {
  const PfPass *pass;
  struct {
    PfTileRef tile;
    PfImage art;
  } known[KNOWN_TILES];
} Maker;

/* No pixels unless the tile is a plain one. */
static PfImage
plain_art (Maker *maker, PfTileRef tile)
{
  const unsigned slot = (unsigned)tile.id % KNOWN_TILES;

  if (tile.tileset == NULL || tile.tileset->keep_aspect || tile.flags != 0)
    return (PfImage){ 0 };
  if (maker->known[slot].tile.tileset != tile.tileset || maker->known[slot].tile.id != tile.id) {
    const PfTile *entry = pf_tile_ref_entry (tile);

    maker->known[slot].tile = tile;
    maker->known[slot].art = entry == NULL || entry->frames == NULL
                                 ? pf_sources_tile (&maker->pass->renderer->sources, tile)
                                 : (PfImage){ 0 };
  }
  return maker->known[slot].art;
}

/* `soon` is the place of an object whose turn is near. */
static Item
make_item (Maker *maker, size_t place, size_t soon)
{
  const PfPass *pass = maker->pass;
  const PfObject *object = pass->layer->objects.items[place];
  const PfObject *later = pass->layer->objects.items[soon];

  __builtin_prefetch (&later->x);
  __builtin_prefetch (&later->gid);
  __builtin_prefetch (&later->template);

  Item item = { .bounds = pf_object_bounds (pass->level, object),
                .depth = pass->layer->draw_by_index ? 0 : object->y,
                .place = place };
  if (object->rotation == 0 && object->width >= 0 && object->height >= 0)
    item.art = plain_art (maker, pf_object_tile (pass->level, object));
  return item;
}

static int
compare_items (const void *first, const void *second)
{
  const Item *a = first;
  const Item *b = second;

  if (a->depth != b->depth)
    return a->depth < b->depth ? -1 : 1;
  return (a->place > b->place) - (a->place < b->place);
}

/* Drops the items of objects that have changed or gone, marks the places of the rest in the new
 * list, and returns their number. After the first difference, places count from the end. */
static size_t
keep_unchanged (Index *index, PfObjects now, bool *kept)
{
  const PfObjects before = index->objects;
  size_t same = 0;
  size_t count = 0;

  while (same < MIN (before.length, now.length) && before.items[same] == now.items[same])
    same++;
  for (size_t i = 0; i < before.length; i++) {
    const size_t was = index->items[i].place;
    const size_t place = was < same ? was : was + now.length - before.length;

    if (place < now.length && now.items[place] == before.items[was] && !kept[place]) {
      kept[place] = true;
      index->items[count] = index->items[i];
      index->items[count++].place = place;
    }
  }
  return count;
}

static void
sort_items (Item *items, size_t count)
{
  for (size_t i = 1; i < count; i++)
    if (compare_items (&items[i - 1], &items[i]) > 0) {
      qsort (items, count, sizeof *items, compare_items);
      return;
    }
}

/* Objects that are moved together stay in their order. False if that is not so here. */
static bool
update_in_place (Maker *maker, const Index *index)
{
  const PfObjects now = maker->pass->layer->objects;
  Item *items = index->items;

  if (now.length != index->objects.length)
    return false;
  for (size_t i = 0; i < now.length; i++) {
    const size_t place = items[i].place;
    const size_t later = items[MIN (i + 2 * LOOK_AHEAD, now.length - 1)].place;

    __builtin_prefetch (&now.items[later]);
    __builtin_prefetch (&index->objects.items[later]);
    if (now.items[place] != index->objects.items[place])
      items[i] = make_item (maker, place, items[MIN (i + LOOK_AHEAD, now.length - 1)].place);
    if (i > 0 && compare_items (&items[i - 1], &items[i]) > 0)
      return false;
  }
  return true;
}

static void
update_by_merging (Maker *maker, Index *index)
{
  const PfObjects now = maker->pass->layer->objects;
  g_autofree bool *kept = g_new0 (bool, now.length);
  g_autofree size_t *order = g_new (size_t, now.length);

  /* Those that were moved together need no sorting among themselves. */
  for (size_t i = 0; i < now.length; i++)
    order[i] = now.length == index->objects.length ? index->items[i].place : i;

  size_t old = keep_unchanged (index, now, kept);
  g_autofree Item *added = g_new (Item, now.length - old + 1);
  size_t fresh = 0;

  for (size_t i = 0; i < now.length; i++)
    if (!kept[order[i]])
      added[fresh++] = make_item (maker, order[i], order[MIN (i + LOOK_AHEAD, now.length - 1)]);
  sort_items (added, fresh);

  /* Merges from the back, in place. */
  index->items = g_renew (Item, index->items, now.length);
  while (fresh > 0) {
    Item *last = &index->items[old + fresh - 1];
    const bool take_old = old > 0 && compare_items (&index->items[old - 1], &added[fresh - 1]) > 0;

    *last = take_old ? index->items[--old] : added[--fresh];
  }
}

static PfCacheEntry *
get_index (const PfPass *pass)
{
  PfCache *cache = &pass->renderer->cache;
  const PfCacheKey key = {
    .kind = PF_CACHED_INDEX,
    .numbers = { pass->scenery->serial, pass->layer->id, pass->layer->draw_by_index },
  };
  PfCacheEntry *entry = pf_cache_find (cache, &key);

  if (entry == NULL)
    entry = pf_cache_add (cache, &key, g_new0 (Index, 1), free_index, 0);

  Index *index = entry->value;
  if (index->objects.items != pass->layer->objects.items) {
    Maker maker = { .pass = pass };

    if (!update_in_place (&maker, index))
      update_by_merging (&maker, index);
    pf_list_set (&index->objects, pass->layer->objects);
    pf_cache_set_cost (cache, entry, index->objects.length * sizeof (Item));
  }
  return entry;
}

/* Takes the unit square to where a box of the unrotated object is in the target. */
static cairo_matrix_t
place_box (const PfPass *pass, const PfObject *object, PfBox box)
{
  PfPoint corners[] = { { box.x, box.y },
                        { box.x + box.width, box.y },
                        { box.x, box.y + box.height } };

  for (size_t i = 0; i < G_N_ELEMENTS (corners); i++)
    corners[i] = pf_pass_point (pass, pf_object_project (pass->level, object, corners[i]));
  return (cairo_matrix_t){ .xx = corners[1].x - corners[0].x,
                           .yx = corners[1].y - corners[0].y,
                           .xy = corners[2].x - corners[0].x,
                           .yy = corners[2].y - corners[0].y,
                           .x0 = corners[0].x,
                           .y0 = corners[0].y };
}

static void
draw_tile (PfPass *pass, const PfObject *object, PfTileRef tile, uint8_t opacity)
{
  PfCache *cache = &pass->renderer->cache;
  const PfShowing showing = pf_sources_showing (&pass->renderer->sources, tile, pass->view.time);
  const PfFigure figure =
      pf_figure_of (showing.art, tile.flags, pass->level->orientation == PF_HEXAGONAL, pass->tint);
  PfBox box = pf_object_box (pass->level, object);

  /* Nothing tells the size of a tile whose tileset is missing. */
  if (box.width == 0 || box.height == 0)
    box = (PfBox){ box.x, box.y - pass->level->tile_height, pass->level->tile_width,
                   pass->level->tile_height };
  box = pf_tile_fit (tile.tileset, (PfCell){ showing.art.width, showing.art.height }, box);

  const cairo_matrix_t matrix = place_box (pass, object, box);
  if (object->rotation == 0 && matrix.xx > 0 && matrix.yy > 0)
    pf_figure_draw (cache, pass->target, &figure,
                    (PfBox){ matrix.x0, matrix.y0, matrix.xx, matrix.yy }, opacity);
  else
    pf_figure_draw_turned (cache, pass->target, &figure, &matrix, opacity);
  pass->next_change = MIN (pass->next_change, showing.until);
}

static void
draw_item (PfPass *pass, const Item *item, const PfObject *object)
{
  const uint8_t opacity = pf_opacity_byte (pass->opacity * object->opacity);

  if (item->art.pixels != NULL) {
    const PfFigure figure = { .art = item->art, .tint = pass->tint };
    pf_figure_draw (&pass->renderer->cache, pass->target, &figure, pf_pass_box (pass, item->bounds),
                    opacity);
    return;
  }

  const PfTileRef tile = pf_object_tile (pass->level, object);
  if (tile.tileset != NULL || object->gid != 0) {
    draw_tile (pass, object, tile, opacity);
  } else if (object->shape == PF_SHAPE_TEXT && object->caption != NULL) {
    const cairo_matrix_t matrix = place_box (pass, object, pf_object_box (pass->level, object));
    pf_draw_text (pass, object, &matrix, opacity);
  } else if (pass->view.outlines) {
    pf_draw_shape (pass, object, item->bounds, opacity);
  }
}

void
pf_draw_object_layer (PfPass *pass)
{
  const PfObjects objects = pass->layer->objects;
  const PfRenderHooks *hooks = pass->hooks;

  if (objects.length == 0)
    return;

  const PfBox view = pf_box_grow (pf_pass_visible (pass, MARKER_REACH * pass->view.density),
                                  hooks->draw_object != NULL ? HOOK_REACH : 0);
  PfCacheEntry *entry = get_index (pass);
  const Item *items = ((const Index *)entry->value)->items;

  entry->pins++;
  for (const Item *item = items; item < items + objects.length; item++) {
    if (!pf_box_overlaps (item->bounds, view))
      continue;

    const PfObject *object = objects.items[item->place];
    if (!object->visible
        || (hooks->draw_object != NULL
            && hooks->draw_object (pass->target, &pass->view, object,
                                   pass->opacity * object->opacity, hooks->data)))
      continue;
    draw_item (pass, item, object);
    pf_cache_trim (&pass->renderer->cache);
  }
  entry->pins--;
}
