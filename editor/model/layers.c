#include "model/layers.h"

#include "model/cells.h"
#include "model/paste.h"
#include "model/progress.h"
#include "model/selection.h"
#include "model/transform.h"

#include <glib/gi18n-lib.h>

/* In a file each group nests two deep, and what is in its layers nests further. */
enum {
  DEEPEST = PF_MAX_NESTING / 4,
};

/* Where a layer stands in the tree. */
typedef struct {
  const PfLayer *layer; /* NULL if there is none, and then the rest is the top of the level */
  int group_id;
  size_t index;
  int depth;
  PfLayers siblings;
} Place;

static Place
place_of (const PfLevel *level, int layer_id)
{
  const PfLayerWalk walk = pf_level_locate (level, layer_id);
  const PfLayer *group = walk.depth > 0 ? walk.path[walk.depth - 1] : NULL;

  if (walk.layer == NULL)
    return (Place){ .index = level->layers.length - 1, .siblings = level->layers };
  return (Place){ walk.layer, group != NULL ? group->id : 0, walk.index[walk.depth], walk.depth,
                  group != NULL ? group->layers : level->layers };
}

static int
height_of (const PfLayer *layer)
{
  int below = 0;

  PF_FOREACH (member, layer->layers) {
    const int height = height_of (member);
    below = MAX (below, height);
  }
  return below + 1;
}

/* Takes a layer out of the tree, and returns a reference to it. */
static const PfLayer *
take_out (EdState *state, int layer_id)
{
  const Place place = place_of (state->level, layer_id);
  const PfLayer *layer = pf_ref (place.layer);

  pf_list_remove (pf_level_edit_layers (ed_state_edit_level (state), place.group_id), place.index);
  return layer;
}

static void
put_in (EdState *state, int group_id, size_t index, const PfLayer *layer)
{
  pf_list_insert (pf_level_edit_layers (ed_state_edit_level (state), group_id), index, layer);
}

int
ed_layers_insert (PfLevel *level, int group_id, size_t index, PfLayer *layer)
{
  for (PfLayerWalk walk = pf_level_walk (level); pf_walk_next (&walk);)
    if (walk.layer->kind == PF_LAYER_TILES && layer->kind == PF_LAYER_TILES)
      layer->encoding = walk.layer->encoding;
  return pf_level_add_layer (level, group_id, index, layer)->id;
}

static bool
has_name (const PfLevel *level, const char *name)
{
  for (PfLayerWalk walk = pf_level_walk (level); pf_walk_next (&walk);)
    if (g_strcmp0 (walk.layer->name, name) == 0)
      return true;
  return false;
}

static char *
unused_name (const PfLevel *level, const char *stem)
{
  char *name = g_strdup (stem);

  for (int number = 2; has_name (level, name); number++) {
    g_free (name);
    name = g_strdup_printf ("%s %d", stem, number);
  }
  return name;
}

static int
add_empty (EdState *state, PfLayerKind kind, int group_id, size_t index)
{
  static const char *const NAMES[] = {
    [PF_LAYER_TILES] = N_ ("Tiles"),
    [PF_LAYER_OBJECTS] = N_ ("Objects"),
    [PF_LAYER_IMAGE] = N_ ("Image"),
    [PF_LAYER_GROUP] = N_ ("Group"),
  };
  g_autofree char *name = unused_name (state->level, _ (NAMES[kind]));

  return ed_layers_insert (ed_state_edit_level (state), group_id, index, pf_layer_new (kind, name));
}

void
ed_layers_add (EdState *state, PfLayerKind kind)
{
  const Place place = place_of (state->level, state->layer_id);

  state->layer_id = add_empty (state, kind, place.group_id, place.index + 1);
}

int
ed_layers_for_objects (EdState *state)
{
  const int nearest = ed_state_nearest_layer (state, PF_LAYER_OBJECTS);

  return nearest != 0 ? nearest
                      : add_empty (state, PF_LAYER_OBJECTS, 0, state->level->layers.length);
}

void
ed_layers_toggle (EdState *state, int layer_id, bool lock)
{
  PfLayer *layer = ed_state_edit_layer (state, layer_id);
  bool *flag = lock ? &layer->locked : &layer->visible;

  *flag = !*flag;
}

void
ed_layers_remove (EdState *state)
{
  const Place place = place_of (state->level, state->layer_id);
  const size_t next = place.index > 0 ? place.index - 1 : 1;
  const int next_id =
      next < place.siblings.length ? place.siblings.items[next]->id : place.group_id;

  pf_unref (take_out (state, state->layer_id));
  state->layer_id = next_id;
  ed_selection_prune (state);
}

static size_t
count_objects (const PfLayer *layer)
{
  size_t count = layer->objects.length;

  PF_FOREACH (member, layer->layers)
    count += count_objects (member);
  return count;
}

static void
give_new_ids (PfLevel *level, PfLayer *layer, GHashTable *ids, EdSteps *steps)
{
  layer->id = level->next_layer_id++;
  for (size_t i = 0; i < layer->objects.length && ed_steps_take (steps, 3); i++) {
    PfObject *object = pf_list_edit (&layer->objects, i);

    g_hash_table_insert (ids, GINT_TO_POINTER (object->id),
                         GINT_TO_POINTER (level->next_object_id));
    object->id = level->next_object_id++;
  }
  for (size_t i = 0; i < layer->layers.length; i++)
    give_new_ids (level, pf_list_edit (&layer->layers, i), ids, steps);
}

static void
redirect_references (PfLayer *layer, GHashTable *ids, EdSteps *steps)
{
  for (size_t i = 0; i < layer->objects.length && ed_steps_take (steps, 1); i++)
    ed_paste_redirect (pf_list_edit (&layer->objects, i), ids, false);
  for (size_t i = 0; i < layer->layers.length; i++)
    redirect_references (pf_list_edit (&layer->layers, i), ids, steps);
}

void
ed_layers_duplicate (EdState *state)
{
  const Place place = place_of (state->level, state->layer_id);
  g_autoptr (GHashTable) ids = g_hash_table_new (NULL, NULL);
  g_autofree char *name = unused_name (state->level, pf_text_or_empty (place.layer->name));
  const PfLayer *copy = pf_ref (place.layer);
  PfLayer *layer = pf_edit (&copy);
  g_auto (EdSteps) steps = ed_steps_begin (4 * (double)count_objects (layer));

  pf_text_set (&layer->name, name);
  give_new_ids (ed_state_edit_level (state), layer, ids, &steps);
  redirect_references (layer, ids, &steps);
  put_in (state, place.group_id, place.index + 1, layer);
  state->layer_id = layer->id;
}

void
ed_layers_group (EdState *state)
{
  const Place place = place_of (state->level, state->layer_id);
  const int member_id = state->layer_id;

  if (place.depth + height_of (place.layer) >= DEEPEST)
    return;
  ed_layers_move (state, member_id, ED_INSIDE,
                  add_empty (state, PF_LAYER_GROUP, place.group_id, place.index));
}

void
ed_layers_ungroup (EdState *state)
{
  Place place = place_of (state->level, state->layer_id);
  pf_auto const PfLayer *group = pf_ref (place.layer);
  const PfProperty *solid = pf_properties_find (group->properties, "solid");

  ed_layers_remove (state);
  PF_FOREACH (member, group->layers) {
    const PfLayer *copy = pf_ref (member);
    PfLayer *layer = pf_edit (&copy);

    /* It stays where it was, and looks and plays as it did. */
    layer->locked |= group->locked;
    layer->visible &= group->visible;
    layer->opacity *= group->opacity;
    layer->offset =
        (PfPoint){ layer->offset.x + group->offset.x, layer->offset.y + group->offset.y };
    layer->parallax =
        (PfPoint){ layer->parallax.x * group->parallax.x, layer->parallax.y * group->parallax.y };
    if (!layer->tint.is_set)
      layer->tint = group->tint;
    if (solid != NULL && pf_properties_find (layer->properties, solid->name) == NULL)
      pf_list_append (&layer->properties, pf_ref (solid));
    put_in (state, place.group_id, place.index++, layer);
    state->layer_id = layer->id;
  }
}

bool
ed_layers_can_merge_down (const EdState *state)
{
  const Place place = place_of (state->level, state->layer_id);

  if (place.layer == NULL || place.index == 0)
    return false;

  const PfLayer *below = place.siblings.items[place.index - 1];
  if (below->kind != place.layer->kind)
    return false;
  return below->kind == PF_LAYER_OBJECTS
         || (below->kind == PF_LAYER_TILES && below->offset.x == place.layer->offset.x
             && below->offset.y == place.layer->offset.y
             && pf_rect_equal (pf_level_paintable (state->level, below),
                               pf_level_paintable (state->level, place.layer)));
}

void
ed_layers_merge_down (EdState *state)
{
  const Place place = place_of (state->level, state->layer_id);
  const int below_id = place.siblings.items[place.index - 1]->id;
  pf_auto const PfLayer *above = take_out (state, state->layer_id);
  PfLayer *below = ed_state_edit_layer (state, below_id);
  const PfPoint distance = { above->offset.x - below->offset.x, above->offset.y - below->offset.y };

  ed_cells_overlay (&below->cells, &above->cells, pf_level_paintable (state->level, below));

  g_auto (EdSteps) steps = ed_steps_begin ((double)above->objects.length);
  for (size_t i = 0; i < above->objects.length && ed_steps_take (&steps, 1); i++) {
    const PfObject *copy = pf_ref (above->objects.items[i]);

    ed_object_shift (pf_edit (&copy), state->level, distance);
    pf_list_append (&below->objects, copy);
  }
  PF_FOREACH (property, above->properties)
    if (pf_properties_find (below->properties, property->name) == NULL)
      pf_list_append (&below->properties, pf_ref (property));
  state->layer_id = below_id;
}

void
ed_layers_move (EdState *state, int layer_id, EdPlacement placement, int other_id)
{
  const PfLayerWalk other = pf_level_locate (state->level, other_id);
  const PfLayer *moved = pf_level_layer (state->level, layer_id);
  const int depth = other.depth + (placement == ED_INSIDE);

  if (moved == NULL || other.layer == NULL
      || (depth > place_of (state->level, layer_id).depth && depth + height_of (moved) > DEEPEST))
    return;
  for (int i = 0; i <= other.depth; i++)
    if (other.path[i] == moved)
      return;

  const PfLayer *layer = take_out (state, layer_id);
  const Place place = place_of (state->level, other_id);
  if (placement == ED_INSIDE)
    put_in (state, other_id, pf_level_layer (state->level, other_id)->layers.length, layer);
  else
    put_in (state, place.group_id, place.index + (placement == ED_ABOVE), layer);
}

void
ed_layers_reorder (EdState *state, bool up)
{
  const Place place = place_of (state->level, state->layer_id);
  const size_t next = up ? place.index + 1 : place.index - 1;
  const EdPlacement beyond = up ? ED_ABOVE : ED_BELOW;

  if (next >= place.siblings.length) {
    ed_layers_move (state, state->layer_id, beyond, place.group_id);
    return;
  }

  const PfLayer *other = place.siblings.items[next];
  if (other->kind != PF_LAYER_GROUP)
    ed_layers_move (state, state->layer_id, beyond, other->id);
  else if (up && other->layers.length > 0)
    ed_layers_move (state, state->layer_id, ED_BELOW, other->layers.items[0]->id);
  else
    ed_layers_move (state, state->layer_id, ED_INSIDE, other->id);
}

void
ed_layers_switch (EdState *state, bool up)
{
  int chosen = 0;
  bool passed = false;

  for (PfLayerWalk walk = pf_level_walk (state->level); pf_walk_next (&walk);)
    if (walk.layer->id == state->layer_id)
      passed = true;
    else if (walk.layer->kind != PF_LAYER_GROUP && (up ? passed && chosen == 0 : !passed))
      chosen = walk.layer->id;
  if (chosen != 0)
    ed_state_activate (state, chosen);
}
