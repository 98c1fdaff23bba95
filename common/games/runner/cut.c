/* Cuts a level into one for each segment, going through it once. */
#include "base/error.h"
#include "games/platformer/platformer.h"
#include "games/runner/finder.h"
#include "games/runner/runner.h"
#include "games/runner/track.h"

typedef struct {
  const GArray *segments;
  PfSegmentFinder *finder;
  double floor;
  GPtrArray *cuts; /* PfLevel */
  PfLayerWalk walk;
  int64_t objects, cells; /* in all of them */
} Cutter;

/* With no layers yet. Rules that only the platformer has, such as lives, must not apply. */
static const PfLevel *
blank_of (const PfLevel *level)
{
  const PfLevel *copy = pf_ref (level);
  PfLevel *blank = pf_edit (&copy);

  pf_list_clear (&blank->layers);
  pf_list_clear (&blank->properties);
  for (size_t i = 0; i < pf_runner.settings.length; i++) {
    const PfProperty *rule =
        pf_properties_find (level->properties, pf_runner.settings.items[i].name);

    if (rule != NULL)
      pf_properties_put (&blank->properties, pf_ref (rule));
  }
  return blank;
}

static PfLayer *
empty_copy (const PfLayer *layer)
{
  const PfLayer *copy = pf_ref (layer);
  PfLayer *empty = pf_edit (&copy);

  pf_grid_clear (&empty->cells);
  pf_list_clear (&empty->objects);
  pf_list_clear (&empty->layers);
  return empty;
}

/* The walk's layer in a segment's level. It and its groups are added when they are first needed. */
static PfLayer *
layer_in (const Cutter *cutter, int segment)
{
  PfLevel *cut = pf_edit ((const PfLevel **)&cutter->cuts->pdata[segment]);
  const PfBox box = pf_segment_box (cut, pf_segments_get (cutter->segments, segment)->cells);
  PfLayer *layer = NULL;

  for (int depth = 0; depth <= cutter->walk.depth; depth++) {
    const PfLayer *source = cutter->walk.path[depth];
    PfLayers *list = layer != NULL ? &layer->layers : &cut->layers;

    if (list->length == 0 || list->items[list->length - 1]->id != source->id)
      pf_list_append (list, empty_copy (source));
    layer = pf_list_edit (list, list->length - 1);
    if (depth == 0)
      layer->offset = (PfPoint){ source->offset.x - box.x,
                                 source->offset.y + cutter->floor - (box.y + box.height) };
  }
  return layer;
}

static bool
has_room (const Cutter *cutter)
{
  return cutter->objects <= PF_MAX_OBJECTS && cutter->cells <= PF_MAX_LEVEL_CELLS;
}

static void
cut_page (G_GNUC_UNUSED const PfPage *page, PfCell place, void *data)
{
  Cutter *cutter = data;
  const PfRect area = pf_page_area (place);
  const PfRect shift = pf_segment_cells_on (&cutter->walk, (PfRect){ 0 });
  const PfFoundSegments found = pf_segments_over (
      cutter->finder, (PfRect){ area.x - shift.x, area.y - shift.y, area.width, area.height });
  uint32_t gids[PF_PAGE_SIDE * PF_PAGE_SIDE];

  for (int i = 0; i < found.length && has_room (cutter); i++) {
    const PfRect cells = pf_segments_get (cutter->segments, found.items[i])->cells;
    const PfRect part = pf_rect_intersect (area, pf_segment_cells_on (&cutter->walk, cells));

    pf_grid_read (&cutter->walk.layer->cells, part, gids);
    pf_grid_write (&layer_in (cutter, found.items[i])->cells, part, gids);
    cutter->cells += (int64_t)part.width * part.height;
  }
}

static void
cut_object (Cutter *cutter, const PfObject *object)
{
  const char *class_name = pf_object_class (cutter->walk.level, object);
  const PfKind *kind = pf_game_kind (&pf_runner, class_name);

  if (kind != pf_game_kind (&pf_platformer, class_name))
    return;

  const PfFoundSegments found =
      pf_segments_holding (cutter->finder, pf_segment_anchor (&cutter->walk, object));
  for (int i = 0; i < found.length && has_room (cutter); i++) {
    pf_list_append (&layer_in (cutter, found.items[i])->objects, pf_ref (object));
    cutter->objects++;
  }
}

GPtrArray *
pf_runner_cut (const PfLevel *level, const GArray *segments, double floor, GError **error)
{
  g_autoptr (PfSegmentFinder) finder = pf_segment_finder_new (segments, level);
  g_autoptr (GPtrArray) cuts = g_ptr_array_new_with_free_func ((GDestroyNotify)pf_unref);
  pf_auto const PfLevel *blank = blank_of (level);
  const PfObject *hero = pf_hero_find (level).object;
  Cutter cutter = { segments, finder, floor, cuts, pf_level_walk (level), 0, 0 };

  for (guint i = 0; i < segments->len; i++)
    g_ptr_array_add (cuts, (void *)pf_ref (blank));
  while (has_room (&cutter) && pf_walk_next (&cutter.walk)) {
    pf_grid_foreach_page (&cutter.walk.layer->cells, NULL, PF_EVERY_CELL, cut_page, &cutter);
    PF_FOREACH (object, cutter.walk.layer->objects)
      if (object == hero)
        for (int i = 0; i < (int)segments->len; i++)
          pf_list_append (&layer_in (&cutter, i)->objects, pf_ref (hero));
      else if (has_room (&cutter))
        cut_object (&cutter, object);
  }
  if (has_room (&cutter))
    return g_steal_pointer (&cuts);
  g_set_error (error, PF_ERROR, PF_ERROR_UNPLAYABLE,
               _ ("the segments overlap so much that they hold more than a level can"));
  return NULL;
}

static const PfLevel *
only_layer (const PfLayerWalk *walk)
{
  const PfLevel *level = pf_ref (walk->level);
  PfLayers *list = &pf_edit (&level)->layers;

  pf_list_clear (list);
  for (int depth = 0; depth < walk->depth; depth++) {
    PfLayer *group = empty_copy (walk->path[depth]);

    pf_list_append (list, group);
    list = &group->layers;
  }
  pf_list_append (list, pf_ref (walk->layer));
  return level;
}

static void
piece_layer_free (void *data)
{
  pf_unref (((PfPieceLayer *)data)->scenery);
  g_free (data);
}

GHashTable *
pf_piece_layers (const PfLevel *scenery)
{
  GHashTable *layers = g_hash_table_new_full (NULL, NULL, NULL, piece_layer_free);
  int object_layers = 0;

  for (PfLayerWalk walk = pf_level_walk (scenery); pf_walk_next (&walk);)
    if (walk.layer->kind != PF_LAYER_GROUP) {
      const PfPieceLayer layer = { only_layer (&walk),
                                   walk.layer->kind == PF_LAYER_OBJECTS ? object_layers++ : -1 };

      g_hash_table_insert (layers, GINT_TO_POINTER (walk.layer->id),
                           g_memdup2 (&layer, sizeof layer));
    }
  return layers;
}
