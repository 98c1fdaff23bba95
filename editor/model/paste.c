#include "model/paste.h"

#include "level/topology.h"
#include "model/progress.h"
#include "model/selection.h"
#include "model/tilesets.h"
#include "model/transform.h"

typedef struct {
  GHashTable *ids;
  bool clear_others;
} Redirection;

static const PfProperty *
redirect_property (const PfProperty *property, void *data)
{
  const Redirection *redirection = data;

  if (property->type != PF_PROPERTY_OBJECT)
    return NULL;

  const int id =
      GPOINTER_TO_INT (g_hash_table_lookup (redirection->ids, GINT_TO_POINTER (property->integer)));
  if (id == 0 && !redirection->clear_others)
    return NULL;

  const PfProperty *copy = pf_ref (property);
  pf_edit (&copy)->integer = id;
  return copy;
}

void
ed_paste_redirect (PfObject *object, GHashTable *ids, bool clear_others)
{
  pf_properties_map (&object->properties, redirect_property, &(Redirection){ ids, clear_others });
}

/* The open layers that can be pasted to. Layers are added only on top, so the walks stay good. */
typedef struct {
  EdState *state;
  GPtrArray *walks;
  GHashTable *free;                          /* walks by id; a tile layer takes one paste only */
  GHashTable *by_name[PF_LAYER_OBJECTS + 1]; /* for each kind, queues of ids from the bottom up */
  PfEncoding encoding;
} Targets;

static const PfLayerWalk *
offer (const Targets *targets, const PfLayer *layer, const PfLayerWalk *walk)
{
  PfLayerWalk *copy = g_memdup2 (walk, sizeof *walk);
  const char *name = pf_text_or_empty (layer->name);
  GQueue *ids = g_hash_table_lookup (targets->by_name[layer->kind], name);

  if (ids == NULL)
    g_hash_table_insert (targets->by_name[layer->kind], g_strdup (name), ids = g_queue_new ());
  g_queue_push_tail (ids, GINT_TO_POINTER (layer->id));
  g_ptr_array_add (targets->walks, copy);
  g_hash_table_insert (targets->free, GINT_TO_POINTER (layer->id), copy);
  return copy;
}

static Targets
targets_new (EdState *state)
{
  Targets targets = { .state = state,
                      .walks = g_ptr_array_new_with_free_func (g_free),
                      .free = g_hash_table_new (NULL, NULL) };

  for (size_t kind = 0; kind < G_N_ELEMENTS (targets.by_name); kind++)
    targets.by_name[kind] =
        g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_queue_free);
  for (PfLayerWalk walk = pf_level_walk (state->level); pf_walk_next (&walk);) {
    if (walk.layer->kind == PF_LAYER_TILES)
      targets.encoding = walk.layer->encoding;
    if (walk.layer->kind <= PF_LAYER_OBJECTS && ed_layer_is_open (&walk))
      offer (&targets, walk.layer, &walk);
  }
  return targets;
}

static void
targets_clear (Targets *targets)
{
  for (size_t kind = 0; kind < G_N_ELEMENTS (targets->by_name); kind++)
    g_hash_table_unref (targets->by_name[kind]);
  g_hash_table_unref (targets->free);
  g_ptr_array_unref (targets->walks);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Targets, targets_clear)

static PfLayer *
edit_target (const Targets *targets, const PfLayerWalk *walk)
{
  return pf_level_edit_walked (pf_edit (&targets->state->level), walk);
}

/* NULL unless that layer is free, and of the source's kind. */
static const PfLayerWalk *
find_free (const Targets *targets, int id, const PfLayer *source)
{
  const PfLayerWalk *walk = g_hash_table_lookup (targets->free, GINT_TO_POINTER (id));

  return walk != NULL && edit_target (targets, walk)->kind == source->kind ? walk : NULL;
}

/* The layer that stands for `source`, which is made if there is none. */
static const PfLayerWalk *
namesake (const Targets *targets, const PfLayer *source)
{
  const PfLayerWalk *walk = find_free (targets, source->id, source);
  GQueue *ids =
      g_hash_table_lookup (targets->by_name[source->kind], pf_text_or_empty (source->name));

  if (walk != NULL && g_strcmp0 (edit_target (targets, walk)->name, source->name) == 0)
    return walk;
  for (; ids != NULL && ids->head != NULL; g_queue_pop_head (ids))
    if ((walk = find_free (targets, GPOINTER_TO_INT (ids->head->data), source)) != NULL)
      return walk;

  PfLevel *level = pf_edit (&targets->state->level);
  const size_t top = level->layers.length;
  PfLayer *layer = pf_level_add_layer (level, 0, top, pf_layer_new (source->kind, source->name));

  pf_list_set (&layer->properties, source->properties);
  if (layer->kind == PF_LAYER_TILES)
    layer->encoding = targets->encoding;
  return offer (targets, layer, &(PfLayerWalk){ .index = { top } });
}

/* `alone` says that nothing else of its kind is pasted. */
static const PfLayerWalk *
target_for (const Targets *targets, const PfLayer *source, bool alone)
{
  const PfLayerWalk *active = alone ? find_free (targets, targets->state->layer_id, source) : NULL;

  return active != NULL ? active : namesake (targets, source);
}

static void
paste_tiles (const Targets *targets, const EdState *clip, bool to_active)
{
  EdState *state = targets->state;
  g_autoptr (GHashTable) lifts = ed_state_lifts (clip);
  g_auto (EdSteps) steps = ed_steps_begin ((double)clip->lifts.length);

  for (PfLayerWalk walk = pf_level_walk (clip->level); pf_walk_next (&walk);) {
    const EdLift *source = g_hash_table_lookup (lifts, GINT_TO_POINTER (walk.layer->id));

    if (source == NULL || !ed_steps_take (&steps, 1))
      continue;

    const PfLayer *layer = edit_target (
        targets, target_for (targets, walk.layer, to_active && clip->lifts.length == 1));
    EdLift *lift = ed_lift_new (layer->id);

    g_hash_table_remove (targets->free, GINT_TO_POINTER (layer->id));
    pf_grid_assign (&lift->ground, &layer->cells);
    pf_grid_assign (&lift->tiles, &source->tiles);
    ed_tilesets_translate (state->level, clip->level, &lift->tiles);
    pf_list_append (&state->lifts, lift);
  }
}

static void
redirect_object (PfObject *object, G_GNUC_UNUSED const PfLayerWalk *walk, void *data)
{
  const Redirection *redirection = data;

  ed_paste_redirect (object, redirection->ids, redirection->clear_others);
}

static size_t
count_object_layers (const EdState *clip)
{
  const PfLayer *last = NULL;
  size_t count = 0;

  for (EdObjectWalk at = ed_object_walk (clip->level); ed_selection_next (clip, &at);) {
    count += at.layers.layer != last;
    last = at.layers.layer;
  }
  return count;
}

/* `scale` takes positions from the clip's grid to this level's, to keep them with their tiles. */
static void
paste_objects (const Targets *targets, const EdState *clip, bool to_active, PfPoint scale)
{
  EdState *state = targets->state;
  const double count = (double)ed_selection_count_objects (clip);
  g_auto (EdSteps) steps = ed_steps_begin (4 * count);
  g_autoptr (GHashTable) ids = g_hash_table_new (NULL, NULL);
  const bool alone = to_active && count_object_layers (clip) == 1;
  const PfLayer *source = NULL;
  const PfLayerWalk *target = NULL;

  for (EdObjectWalk at = ed_object_walk (clip->level);
       ed_selection_next (clip, &at) && ed_steps_take (&steps, 3);) {
    if (target == NULL || at.layers.layer != source) {
      source = at.layers.layer;
      target = target_for (targets, source, alone);
    }

    const PfObject *copy = pf_ref (at.object);
    PfObject *object = pf_edit (&copy);
    PfLevel *level = pf_edit (&state->level);

    object->gid = ed_tilesets_adopt (level, pf_level_tile (clip->level, object->gid));
    object->x *= scale.x;
    object->y *= scale.y;
    ed_object_shift (
        object, level,
        (PfPoint){ at.layers.offset.x - target->offset.x, at.layers.offset.y - target->offset.y });
    object->id = level->next_object_id++;
    pf_list_append (&pf_level_edit_walked (level, target)->objects, object);
    g_hash_table_insert (ids, GINT_TO_POINTER (at.object->id), GINT_TO_POINTER (object->id));
    ed_selection_mark_object (state, object->id, true);
  }
  ed_steps_take (&steps, count);
  ed_selection_edit_objects (state, redirect_object,
                             &(Redirection){ ids, clip->origin != state->origin });
}

/* Pastes where the clip was, and leaves the tiles to be laid. */
static void
paste_in_place (EdState *state, const EdState *copied, bool to_active)
{
  pf_auto const EdState *clip = ed_state_copy (copied);
  PfLevel *level = ed_state_edit_level (state);
  PfPoint scale = { 1, 1 };
  const double tiles = ed_selection_tiles_weight (clip);
  const double objects = 4 * ed_selection_objects_weight (clip);
  const double translating = level->tilesets.items != clip->level->tilesets.items ? 2 * tiles : 0;
  g_auto (EdSteps) steps = ed_steps_begin (tiles + objects + 2 * translating);

  ed_steps_take (&steps, tiles);
  ed_transform_lift (pf_edit (&clip));
  ed_selection_clear (state);
  PF_FOREACH (lift, clip->lifts)
    if (ed_steps_take (&steps, translating / (double)clip->lifts.length))
      ed_tilesets_adopt_all (level, clip->level, &lift->tiles);
  if (clip->lifts.length > 0) {
    scale = (PfPoint){ (double)level->tile_width / clip->level->tile_width,
                       (double)level->tile_height / clip->level->tile_height };
    pf_grid_assign (&state->cells, &clip->cells);
  }

  g_auto (Targets) targets = targets_new (state);
  /* Objects first: making room for their tiles may renumber those of the layers. */
  ed_steps_take (&steps, objects);
  paste_objects (&targets, clip, to_active, scale);
  ed_steps_take (&steps, translating);
  paste_tiles (&targets, clip, to_active);
  state->all_layers = clip->all_layers;
  if (!clip->all_layers && state->lifts.length > 0)
    state->layer_id = state->lifts.items[0]->layer_id;
}

void
ed_paste (EdState *state, const EdState *clip, const PfPoint *point)
{
  g_auto (EdSteps) steps = ed_steps_begin (2);

  ed_steps_take (&steps, 1);
  paste_in_place (state, clip, true);
  if (!ed_steps_take (&steps, 1))
    return;

  const PfRect cells = pf_grid_bounds (&state->cells);
  const PfCell from =
      pf_rect_is_empty (cells)
          ? pf_topology_cell_at (state->level, pf_box_centre (ed_selection_bounds (state)))
          : ed_rect_middle (cells);
  ed_transform_move (state, from,
                     point != NULL ? pf_topology_cell_at (state->level, *point) : from);
}

void
ed_paste_duplicate (EdState *state)
{
  g_auto (EdSteps) steps = ed_steps_begin (2);

  ed_steps_take (&steps, 1);
  paste_in_place (state, state, false);
  ed_steps_take (&steps, 1);
  ed_transform_move (state, (PfCell){ 0, 0 }, (PfCell){ 1, 1 });
}
