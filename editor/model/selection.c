#include "model/selection.h"

#include "level/outline.h"
#include "level/topology.h"
#include "model/cells.h"
#include "model/progress.h"

/* A grid makes a good set of ids: it is sparse, quick to ask, and shared between states. */
static PfCell
cell_of_id (int id)
{
  return (PfCell){ id & (PF_PAGE_SIDE - 1), id >> PF_PAGE_SHIFT };
}

static void
count_run (PfGridRun run, void *count)
{
  *(size_t *)count += run.length;
}

size_t
ed_selection_count_objects (const EdState *state)
{
  size_t count = 0;

  pf_grid_foreach (&state->objects, count_run, &count);
  return count;
}

bool
ed_selection_has_object (const EdState *state, int id)
{
  return pf_grid_get (&state->objects, cell_of_id (id)) != 0;
}

void
ed_selection_mark_object (EdState *state, int id, bool selected)
{
  pf_grid_set (&state->objects, cell_of_id (id), selected);
}

bool
ed_selection_is_empty (const EdState *state)
{
  return pf_grid_is_empty (&state->objects) && pf_grid_is_empty (&state->cells);
}

void
ed_selection_clear (EdState *state)
{
  pf_grid_clear (&state->cells);
  pf_grid_clear (&state->objects);
  pf_list_clear (&state->lifts);
}

void
ed_selection_all (EdState *state)
{
  const PfRect cells = pf_level_cells (state->level);

  ed_selection_clear (state);
  state->all_layers = true;
  if ((int64_t)cells.width * cells.height <= PF_MAX_LAYER_CELLS)
    pf_grid_fill (&state->cells, cells, 1);
  for (EdObjectWalk at = ed_object_walk (state->level); ed_object_walk_next (&at);)
    if (ed_layer_is_open (&at.layers))
      ed_selection_mark_object (state, at.object->id, true);
}

/* Quickly finds a box that the object's bounds lie within, for most objects. However it is turned,
 * one stays that near to its anchor, unless its tileset shifts it. */
static inline bool
find_vicinity (const PfObject *object, const PfLevel *level, PfBox *vicinity)
{
  if (level->orientation != PF_ORTHOGONAL || object->points != NULL)
    return false;

  const PfTileset *tileset = pf_object_tile (level, object).tileset;
  *vicinity = pf_box_grow ((PfBox){ object->x, object->y, 0, 0 },
                           fabs (object->width) + fabs (object->height) + 1);
  return tileset == NULL
         || (object->width != 0 && object->height != 0 && tileset->offset.x == 0
             && tileset->offset.y == 0);
}

bool
ed_object_overlaps (const PfObject *object, const PfLevel *level, PfBox box)
{
  PfBox vicinity;

  if (find_vicinity (object, level, &vicinity) && !pf_box_overlaps (box, vicinity))
    return false;
  return pf_box_overlaps (box, pf_object_bounds (level, object));
}

static bool
is_surely_within (const PfLevel *level, const EdObjectWalk *at, PfBox box)
{
  const PfPoint corner = { box.x - at->layers.offset.x, box.y - at->layers.offset.y };
  PfBox near;

  return find_vicinity (at->object, level, &near) && near.x >= corner.x && near.y >= corner.y
         && near.x + near.width <= corner.x + box.width
         && near.y + near.height <= corner.y + box.height;
}

static PfBox
placed_bounds (const PfLevel *level, const EdObjectWalk *at)
{
  const PfBox box = pf_object_bounds (level, at->object);

  return (PfBox){ box.x + at->layers.offset.x, box.y + at->layers.offset.y, box.width, box.height };
}

void
ed_selection_mark_cells (EdState *state, const PfGrid *mask, bool selected)
{
  const PfRect bounds = pf_grid_bounds (mask);
  const PfBox reach = pf_topology_box (state->level, pf_rect_grow (bounds, 1));

  pf_list_clear (&state->lifts);
  if (!selected)
    ed_cells_erase (&state->cells, mask);
  else if (pf_grid_is_empty (&state->cells))
    pf_grid_assign (&state->cells, mask);
  else
    ed_cells_overlay (&state->cells, mask, bounds);

  for (EdObjectWalk at = ed_object_walk (state->level);
       state->all_layers && ed_object_walk_next (&at);) {
    const PfBox box = placed_bounds (state->level, &at);
    /* A region far larger than the area is not in it, though its middle may be. */
    const bool fits = box.width <= reach.width && box.height <= reach.height;

    if (ed_layer_is_open (&at.layers) && fits
        && pf_grid_get (mask, pf_topology_cell_at (state->level, pf_box_centre (box))) != 0)
      ed_selection_mark_object (state, at.object->id, selected);
  }
}

bool
ed_selection_covers (const EdState *state, const PfLayerWalk *walk)
{
  return walk->layer->kind == PF_LAYER_TILES && ed_layer_is_open (walk)
         && (state->all_layers || walk->layer->id == state->layer_id);
}

EdObjectWalk
ed_object_walk (const PfLevel *level)
{
  return (EdObjectWalk){ .layers = pf_level_walk (level) };
}

bool
ed_object_walk_next (EdObjectWalk *at)
{
  at->index++;
  while (at->layers.layer == NULL || at->index >= at->layers.layer->objects.length) {
    at->index = 0;
    if (!pf_walk_next (&at->layers)) {
      at->object = NULL;
      return false;
    }
  }
  at->object = at->layers.layer->objects.items[at->index];
  return true;
}

bool
ed_selection_next (const EdState *state, EdObjectWalk *at)
{
  while (state->objects.bands.length > 0 && ed_object_walk_next (at)) {
    const PfCell cell = cell_of_id (at->object->id);
    const PfCell place = pf_page_of (cell);

    if (at->marks == NULL || place.y != at->marks_row) {
      at->marks = pf_grid_page (&state->objects, place);
      at->marks_row = place.y;
    }
    if (at->marks != NULL && at->marks->cells[cell.y & (PF_PAGE_SIDE - 1)][cell.x] != 0)
      return true;
  }
  return false;
}

GPtrArray *
ed_selection_list_objects (const EdState *state)
{
  const guint count = (guint)ed_selection_count_objects (state);
  GPtrArray *objects = g_ptr_array_sized_new (count);

  for (EdObjectWalk at = ed_object_walk (state->level);
       objects->len < count && ed_selection_next (state, &at);)
    g_ptr_array_add (objects, (void *)at.object);
  return objects;
}

EdObjectWalk
ed_selection_only_object (const EdState *state)
{
  const PfRect ids = pf_grid_bounds (&state->objects);
  EdObjectWalk at = ed_object_walk (state->level);

  if (ids.width == 1 && ids.height == 1)
    ed_selection_next (state, &at);
  return at;
}

void
ed_selection_edit_objects (EdState *state, EdObjectFunc *func, void *data)
{
  pf_auto const PfLevel *old = pf_ref (state->level);
  g_auto (EdSteps) steps = ed_steps_begin ((double)ed_selection_count_objects (state));
  PfLayer *layer = NULL;

  for (EdObjectWalk at = ed_object_walk (old);
       ed_selection_next (state, &at) && ed_steps_take (&steps, 1);) {
    if (layer == NULL || layer->id != at.layers.layer->id)
      layer = pf_level_edit_walked (pf_edit (&state->level), &at.layers);
    func (pf_list_edit (&layer->objects, at.index), &at.layers, data);
  }
}

PfBox
ed_selection_bounds (const EdState *state)
{
  const PfRect cells = pf_grid_bounds (&state->cells);
  bool any = !pf_rect_is_empty (cells);
  PfBox bounds = any ? pf_topology_box (state->level, cells) : (PfBox){ 0 };

  for (EdObjectWalk at = ed_object_walk (state->level); ed_selection_next (state, &at);) {
    if (any && is_surely_within (state->level, &at, bounds))
      continue;

    const PfBox box = placed_bounds (state->level, &at);
    bounds = any ? pf_box_union (bounds, box) : box;
    any = true;
  }
  return bounds;
}

double
ed_selection_tiles_weight (const EdState *state)
{
  double layers = 0;

  for (PfLayerWalk walk = pf_level_walk (state->level); pf_walk_next (&walk);)
    layers += ed_selection_covers (state, &walk);
  return layers * ed_grid_weight (&state->cells);
}

double
ed_selection_objects_weight (const EdState *state)
{
  return ed_objects_weight (ed_selection_count_objects (state));
}

static void
delete_objects (PfLayer *layer, PfObjects objects, const EdState *state)
{
  g_auto (EdSteps) steps = ed_steps_begin ((double)objects.length);
  size_t kept = 0;

  for (size_t i = 0; i < objects.length && ed_steps_take (&steps, 1); i++) {
    if (ed_selection_has_object (state, objects.items[i]->id))
      continue;
    if (kept < i)
      pf_set (pf_list_slot (&layer->objects, kept), objects.items[i]);
    kept++;
  }
  pf_list_truncate (&layer->objects, kept);
}

void
ed_selection_delete (EdState *state)
{
  pf_auto const EdState *old = ed_state_copy (state);
  g_autoptr (GHashTable) lifts = ed_state_lifts (old);
  g_auto (EdSteps) steps = ed_steps_begin (ed_level_weight (old->level));

  for (PfLayerWalk walk = pf_level_walk (old->level);
       pf_walk_next (&walk) && ed_steps_take (&steps, ed_layer_weight (walk.layer));) {
    PfLayer *layer = pf_level_edit_walked (ed_state_edit_level (state), &walk);
    const EdLift *lift = g_hash_table_lookup (lifts, GINT_TO_POINTER (layer->id));

    if (lift != NULL)
      pf_grid_assign (&layer->cells, &lift->ground);
    else if (old->lifts.length == 0 && ed_selection_covers (old, &walk))
      ed_cells_erase (&layer->cells, &old->cells);
    delete_objects (layer, walk.layer->objects, old);
  }
  pf_grid_clear (&state->objects);
  state->open_path = 0;
}

void
ed_selection_prune (EdState *state)
{
  g_auto (PfGrid) present = { 0 };

  for (EdObjectWalk at = ed_object_walk (state->level); ed_selection_next (state, &at);)
    pf_grid_set (&present, cell_of_id (at.object->id), 1);
  pf_grid_assign (&state->objects, &present);
  if (!ed_selection_has_object (state, state->open_path))
    state->open_path = 0;
}
