#include "model/transform.h"

#include "games/games.h"
#include "level/outline.h"
#include "level/topology.h"
#include "model/progress.h"
#include "model/region.h"
#include "model/selection.h"
#include "model/tilesets.h"

static void
lift_layer (EdState *state, const PfLayer *layer)
{
  g_auto (EdSteps) steps = ed_steps_begin (2);
  pf_auto EdLift *lift = ed_lift_new (layer->id);

  ed_steps_take (&steps, 1);
  pf_grid_assign (&lift->tiles, &layer->cells);
  ed_cells_keep (&lift->tiles, &state->cells);
  if (pf_grid_is_empty (&lift->tiles))
    return;
  ed_steps_take (&steps, 1);
  pf_grid_assign (&lift->ground, &layer->cells);
  ed_cells_erase (&lift->ground, &lift->tiles);
  pf_list_append (&state->lifts, pf_steal (&lift));
}

void
ed_transform_lift (EdState *state)
{
  if (state->lifts.length > 0)
    return;

  const double weight = ed_grid_weight (&state->cells);
  g_auto (EdSteps) steps = ed_steps_begin (ed_selection_tiles_weight (state));
  for (PfLayerWalk walk = pf_level_walk (state->level); pf_walk_next (&walk);)
    if (ed_selection_covers (state, &walk) && ed_steps_take (&steps, weight))
      lift_layer (state, walk.layer);
}

/* Writes the hovering tiles into their layers, over the ground. */
static void
lay (EdState *state)
{
  pf_auto const PfLevel *old = pf_ref (state->level);
  g_autoptr (GHashTable) lifts = ed_state_lifts (state);
  g_auto (EdSteps) steps = ed_steps_begin ((double)state->lifts.length);

  for (PfLayerWalk walk = pf_level_walk (old); pf_walk_next (&walk);) {
    const EdLift *lift = g_hash_table_lookup (lifts, GINT_TO_POINTER (walk.layer->id));

    if (lift == NULL || !ed_steps_take (&steps, 1))
      continue;

    PfLayer *layer = pf_level_edit_walked (pf_edit (&state->level), &walk);
    pf_grid_assign (&layer->cells, &lift->ground);
    ed_cells_overlay (&layer->cells, &lift->tiles, pf_level_paintable (old, layer));
    ed_region_drop_missing (&layer->cells, old);
  }
}

/* Lifts the selected tiles, changes them and the selected area alike, and lays them again. */
typedef void CellsFunc (PfGrid *grid, const PfLevel *level, bool tiles, const void *data);

static void
carry_cells (EdState *state, CellsFunc *change, const void *data)
{
  const double lifting = state->lifts.length == 0;
  g_auto (EdSteps) steps = ed_steps_begin (lifting + 5);

  ed_steps_take (&steps, lifting);
  ed_transform_lift (state);

  const double share = 4 / ((double)state->lifts.length + 1);
  for (size_t i = 0; i < state->lifts.length && ed_steps_take (&steps, share); i++)
    change (&pf_list_edit (&state->lifts, i)->tiles, state->level, true, data);
  ed_steps_take (&steps, share);
  change (&state->cells, state->level, false, data);
  ed_steps_take (&steps, 1);
  lay (state);
}

/* The same, and then changes the selected objects. */
static void
carry (EdState *state, CellsFunc *change_cells, EdObjectFunc *change_object, void *data)
{
  const double tiles = ed_selection_tiles_weight (state);
  const double objects = ed_selection_objects_weight (state);
  g_auto (EdSteps) steps = ed_steps_begin (tiles + objects);

  if (ed_steps_take (&steps, tiles) && !pf_grid_is_empty (&state->cells))
    carry_cells (state, change_cells, data);
  ed_steps_take (&steps, objects);
  ed_selection_edit_objects (state, change_object, data);
}

/* Files are tidier without the dust that trigonometry leaves. */
static double
tidy (double value)
{
  return round (value * 1e6) / 1e6 + 0.0;
}

void
ed_object_shift (PfObject *object, const PfLevel *level, PfPoint distance)
{
  const PfPoint zero = pf_topology_to_object (level, (PfPoint){ 0, 0 });
  const PfPoint moved = pf_topology_to_object (level, distance);

  if (moved.x != zero.x)
    object->x = tidy (object->x + moved.x - zero.x);
  if (moved.y != zero.y)
    object->y = tidy (object->y + moved.y - zero.y);
}

void
ed_object_pin (PfObject *object, const PfLevel *level, PfPoint point, PfPoint pixel)
{
  const PfPoint now = pf_object_project (level, object, point);

  ed_object_shift (object, level, (PfPoint){ pixel.x - now.x, pixel.y - now.y });
}

static PfPoint
middle_of (const PfObject *object, const PfLevel *level)
{
  return pf_box_centre (pf_object_box (level, object));
}

void
ed_object_rotate (PfObject *object, const PfLevel *level, double degrees)
{
  const PfPoint middle = middle_of (object, level);
  const PfPoint pixel = pf_object_project (level, object, middle);

  object->rotation = tidy (remainder (object->rotation + degrees, 360));
  ed_object_pin (object, level, middle, pixel);
}

void
ed_object_resize (PfObject *object, const PfLevel *level, PfPoint size)
{
  const PfPoint pixel = pf_object_project (level, object, middle_of (object, level));

  object->width = size.x;
  object->height = size.y;
  ed_object_pin (object, level, middle_of (object, level), pixel);
}

static bool
has_box (const PfObject *object)
{
  return object->shape != PF_SHAPE_POINT && object->points == NULL;
}

bool
ed_object_is_resizable (const PfObject *object, const PfKind *kind)
{
  return has_box (object) && (kind == NULL || kind->size == NULL);
}

/* Zero unless the object has a box, and a kind that has its own idea of how large it is. */
static PfPoint
size_by_kind (const PfGame *game, const PfLevel *level, const PfObject *object)
{
  const PfKind *kind = pf_game_kind (game, pf_object_class (level, object));

  return has_box (object) && kind != NULL && kind->size != NULL ? kind->size (level, object)
                                                                : (PfPoint){ 0 };
}

static bool
sizes_any_kind (const PfGame *game)
{
  for (size_t i = 0; game != NULL && i < game->kind_count; i++)
    if (game->kinds[i]->size != NULL)
      return true;
  return false;
}

void
ed_transform_refit (EdState *state, const PfLevel *before)
{
  const PfGame *game = pf_game_of (state->level);

  if (!sizes_any_kind (game))
    return;

  pf_auto const PfLevel *after = pf_ref (state->level);
  g_auto (EdSteps) steps = ed_steps_begin (ed_level_weight (after));
  EdObjectWalk old = ed_object_walk (before);
  for (EdObjectWalk at = ed_object_walk (after);
       ed_object_walk_next (&at) && ed_object_walk_next (&old)
       && ed_steps_take (&steps, ed_objects_weight (1));) {
    const PfPoint was = size_by_kind (game, before, old.object);
    const PfPoint is = size_by_kind (game, after, at.object);

    if (is.x > 0 && (is.x != was.x || is.y != was.y)) {
      PfLayer *layer = pf_level_edit_walked (pf_edit (&state->level), &at.layers);

      ed_object_resize (pf_list_edit (&layer->objects, at.index), after, is);
    }
  }
}

typedef struct {
  PfPoint distance;
  PfCell from, to;
} Moving;

static void
shift_object (PfObject *object, const PfLayerWalk *walk, void *moving)
{
  ed_object_shift (object, walk->level, ((const Moving *)moving)->distance);
}

static void
shift_cells (PfGrid *grid, const PfLevel *level, G_GNUC_UNUSED bool tiles, const void *data)
{
  const Moving *moving = data;

  ed_cells_move (grid, level, moving->from, moving->to);
}

void
ed_transform_move_objects (EdState *state, PfPoint distance)
{
  ed_selection_edit_objects (state, shift_object, &(Moving){ .distance = distance });
}

void
ed_transform_move (EdState *state, PfCell from, PfCell to)
{
  const PfPoint a = pf_topology_centre (state->level, from);
  const PfPoint b = pf_topology_centre (state->level, to);

  carry (state, shift_cells, shift_object, &(Moving){ { b.x - a.x, b.y - a.y }, from, to });
}

static PfPoint
turn_offset (PfPoint offset, EdTurn turn)
{
  const PfPoint turned[] = {
    [ED_FLIP_X] = { -offset.x, offset.y },
    [ED_FLIP_Y] = { offset.x, -offset.y },
    [ED_TURN_RIGHT] = { -offset.y, offset.x },
    [ED_TURN_LEFT] = { offset.y, -offset.x },
  };

  return (PfPoint){ turned[turn].x + 0.0, turned[turn].y + 0.0 };
}

typedef struct {
  EdTurn turn;
  PfRect area;    /* of the selected cells */
  PfPoint middle; /* of the selection, which is the pivot if it has no cells */
} Turning;

/* Where a level pixel goes. It keeps to its cell, as not every grid turns the way its pixels do. */
static PfPoint
turn_point (const Turning *turning, const PfLevel *level, PfPoint point)
{
  PfPoint from = turning->middle;
  PfPoint to = from;

  if (!pf_rect_is_empty (turning->area)) {
    const PfCell cell = pf_topology_cell_at (level, point);

    from = pf_topology_centre (level, cell);
    to = pf_topology_centre (level, ed_cell_turn (cell, level, turning->area, turning->turn));
  }

  const PfPoint offset =
      turn_offset ((PfPoint){ point.x - from.x, point.y - from.y }, turning->turn);
  return (PfPoint){ to.x + offset.x, to.y + offset.y };
}

static void
turn_object (PfObject *object, const PfLayerWalk *walk, void *data)
{
  const Turning *turning = data;
  const PfLevel *level = walk->level;
  const PfPoint was = pf_object_project (level, object, middle_of (object, level));
  const PfPoint is =
      turn_point (turning, level, (PfPoint){ was.x + walk->offset.x, was.y + walk->offset.y });

  if (ed_turn_is_flip (turning->turn)) {
    PfPoint *points = pf_edit (&object->points);

    for (size_t i = 0; i < pf_object_point_count (object); i++)
      points[i] = turn_offset (points[i], turning->turn);
    if (object->gid != 0)
      object->gid = ed_gid_turn (object->gid, turning->turn, false);
    object->rotation = 0.0 - object->rotation;
  } else {
    ed_object_rotate (object, level, turning->turn == ED_TURN_RIGHT ? 90 : -90);
  }
  ed_object_pin (object, level, middle_of (object, level),
                 (PfPoint){ is.x - walk->offset.x, is.y - walk->offset.y });
}

/* A flip is part of a gid, so an instance of a template needs one of its own to be flipped. */
static void
state_inherited_tiles (EdState *state)
{
  pf_auto const PfLevel *old = pf_ref (state->level);

  for (EdObjectWalk at = ed_object_walk (old); ed_selection_next (state, &at);) {
    const PfTileRef tile = pf_object_tile (old, at.object);

    if (at.object->gid != 0 || tile.tileset == NULL)
      continue;

    PfLevel *level = pf_edit (&state->level);
    const PfGid gid = ed_tilesets_adopt (level, tile);
    PfLayer *layer = pf_level_edit_walked (level, &at.layers);
    pf_list_edit (&layer->objects, at.index)->gid = gid;
  }
}

static void
turn_cells (PfGrid *grid, const PfLevel *level, bool tiles, const void *data)
{
  const Turning *turning = data;

  ed_cells_turn (grid, level, turning->area, turning->turn, tiles);
}

void
ed_transform_turn (EdState *state, EdTurn turn)
{
  Turning turning = { .turn = turn, .area = pf_grid_bounds (&state->cells) };

  if (pf_rect_is_empty (turning.area))
    turning.middle = pf_box_centre (ed_selection_bounds (state));
  if (ed_turn_is_flip (turn))
    state_inherited_tiles (state);
  carry (state, turn_cells, turn_object, &turning);
}

static void
append_objects (PfLayer *layer, PfObjects objects, const EdState *state, bool selected)
{
  PF_FOREACH (object, objects)
    if (ed_selection_has_object (state, object->id) == selected)
      pf_list_append (&layer->objects, pf_ref (object));
}

void
ed_transform_restack (EdState *state, bool to_front)
{
  pf_auto const PfLevel *old = pf_ref (state->level);
  int done = 0;

  for (EdObjectWalk at = ed_object_walk (old); ed_selection_next (state, &at);) {
    if (at.layers.layer->id == done)
      continue;
    done = at.layers.layer->id;

    PfLayer *layer = pf_level_edit_walked (ed_state_edit_level (state), &at.layers);
    pf_list_clear (&layer->objects);
    append_objects (layer, at.layers.layer->objects, state, !to_front);
    append_objects (layer, at.layers.layer->objects, state, to_front);
  }
}
