/* Selects objects, and moves, resizes, rotates and reshapes what is selected. */

#include "games/games.h"
#include "level/outline.h"
#include "level/topology.h"
#include "model/selection.h"
#include "model/transform.h"
#include "tools/handles.h"
#include "tools/tool.h"

#include <glib/gi18n-lib.h>

/* What the press took hold of. */
typedef struct {
  enum {
    NOTHING,
    HANDLE,
    SELECTION,
  } hold;
  EdHandle handle;
  int object_id; /* under the pointer, or 0 */
  bool dragged;
  bool has_bounds;
  PfBox bounds; /* of the selection, once a crowd has been dragged */
} Grip;

static bool
grip_handle (EdGesture *gesture, Grip *grip)
{
  static const char *const CURSORS[3][3] = { { "nw-resize", "n-resize", "ne-resize" },
                                             { "w-resize", "crosshair", "e-resize" },
                                             { "sw-resize", "s-resize", "se-resize" } };
  const EdObjectWalk at = ed_selection_only_object (gesture->base);

  if (at.object == NULL || !ed_layer_is_open (&at.layers)
      || !pf_grid_is_empty (&gesture->base->cells))
    return false;

  g_autoptr (GArray) handles = ed_handles_of (gesture->base->level, at.object, gesture->now.reach);
  const PfPoint point = ed_pointer_on_layer (&gesture->now, &at.layers);
  for (guint i = 0; i < handles->len; i++) {
    const EdHandle *handle = &g_array_index (handles, EdHandle, i);

    if (hypot (handle->at.x - point.x, handle->at.y - point.y) <= gesture->now.reach) {
      *grip = (Grip){ HANDLE, *handle, .object_id = at.object->id };
      gesture->cursor = CURSORS[handle->side.y + 1][handle->side.x + 1];
      return true;
    }
  }
  return false;
}

/* The smallest object under the pointer, so that a large region does not shield what is in it. */
static int
object_under (const EdGesture *gesture)
{
  const PfLevel *level = gesture->base->level;
  const PfGame *game = pf_game_of (level);
  double smallest = INFINITY;
  int found = 0;

  for (PfLayerWalk walk = pf_level_walk (level); pf_walk_next (&walk);) {
    const PfPoint point = ed_pointer_on_layer (&gesture->now, &walk);
    const PfBox near = pf_box_grow ((PfBox){ point.x, point.y, 0, 0 }, gesture->now.reach / 2 + 1);

    PF_FOREACH (object, walk.layer->objects) {
      const bool sizeless = object->points != NULL || object->shape == PF_SHAPE_POINT;
      const PfKind *kind =
          game != NULL && sizeless ? pf_game_kind (game, pf_object_class (level, object)) : NULL;

      if (!ed_layer_is_open (&walk) || (!sizeless && !ed_object_overlaps (object, level, near))
          || !(pf_object_hit (level, object, point, gesture->now.reach / 2)
               || (kind != NULL && pf_box_contains (pf_kind_box (kind, level, object), point))))
        continue;

      const PfBox box = pf_object_box (level, object);
      const double area = object->shape == PF_SHAPE_POLYLINE ? 0 : box.width * box.height;
      if (area <= smallest) {
        smallest = area;
        found = object->id;
      }
    }
  }
  return found;
}

static void
select_for_drag (EdGesture *gesture, const Grip *grip)
{
  ed_gesture_restart (gesture);
  if (grip->object_id == 0 || ed_selection_has_object (gesture->state, grip->object_id))
    return;
  if (!gesture->start.shift)
    ed_selection_clear (gesture->state);
  ed_selection_mark_object (gesture->state, grip->object_id, true);
}

static void
move_press (EdGesture *gesture)
{
  Grip *grip = gesture->memory;

  if (grip_handle (gesture, grip)) {
    if (gesture->now.twice && grip->handle.kind == ED_HANDLE_POINT) {
      ed_path_remove (pf_level_edit_object (ed_state_edit_level (gesture->state), grip->object_id),
                      grip->handle.index);
      gesture->label = N_ ("Remove Point");
    }
    return;
  }

  const bool in_area =
      pf_grid_get (&gesture->base->cells, ed_pointer_cell (&gesture->now, gesture->base)) != 0;
  grip->object_id = in_area ? 0 : object_under (gesture);
  grip->hold = in_area || grip->object_id != 0 ? SELECTION : NOTHING;
  gesture->marked_object = grip->object_id;
  gesture->cursor = grip->hold == SELECTION ? "move" : "default";
  if (!gesture->hovering)
    select_for_drag (gesture, grip);
}

static void
drag_handle (EdGesture *gesture, const Grip *grip)
{
  static const char *const LABELS[] = { N_ ("Resize"), N_ ("Rotate"), N_ ("Move Point"),
                                        N_ ("Add Point") };
  const EdObjectWalk at = ed_selection_only_object (gesture->base);
  const PfPoint point = ed_pointer_on_layer (&gesture->now, &at.layers);
  const bool rotating = grip->handle.kind == ED_HANDLE_ROTATE;
  /* The sides of a turned object do not follow the grid. */
  const bool askew = grip->handle.kind == ED_HANDLE_RESIZE && fmod (at.object->rotation, 90) != 0;

  ed_gesture_restart (gesture);
  ed_handle_drag (&grip->handle, gesture->base->level,
                  pf_level_edit_object (ed_state_edit_level (gesture->state), grip->object_id),
                  rotating || askew ? point : ed_gesture_snap (gesture, point),
                  rotating ? ed_gesture_snaps (gesture) : gesture->now.shift);
  gesture->label = LABELS[grip->handle.kind];
}

static void
move_selection (EdGesture *gesture, const Grip *grip)
{
  const PfLevel *level = gesture->base->level;
  const PfPoint distance = { gesture->now.point.x - gesture->start.point.x,
                             gesture->now.point.y - gesture->start.point.y };

  select_for_drag (gesture, grip);
  if (pf_grid_is_empty (&gesture->state->cells) && !ed_gesture_snaps (gesture)) {
    ed_transform_move_objects (gesture->state, (PfPoint){ round (distance.x), round (distance.y) });
    return;
  }

  /* Whole cells from where it was, so what is half a cell off the grid stays so. */
  const PfCell from = ed_pointer_cell (&gesture->start, gesture->base);
  const PfPoint centre = pf_topology_centre (level, from);
  ed_transform_move (
      gesture->state, from,
      pf_topology_cell_at (level, (PfPoint){ centre.x + distance.x, centre.y + distance.y }));
}

static void
drag_selection (EdGesture *gesture, Grip *grip)
{
  const EdState *base = gesture->base;
  const bool with_the_rest = grip->object_id == 0 || gesture->start.shift
                             || ed_selection_has_object (base, grip->object_id);

  if (grip->object_id == 0 && ed_gesture_defers (gesture, pf_grid_bounds (&base->cells), true))
    return;
  if (!with_the_rest || ed_selection_count_objects (base) <= ED_CROWD) {
    move_selection (gesture, grip);
    return;
  }
  if (!grip->has_bounds)
    grip->bounds = ed_selection_bounds (base);
  grip->has_bounds = true;
  ed_gesture_defer (gesture, grip->bounds, true);
}

/* What was selected stays only if Shift or Ctrl is to change it. */
static void
restart_selection (EdGesture *gesture)
{
  ed_gesture_restart (gesture);
  if (!gesture->start.shift && !gesture->start.control)
    ed_selection_clear (gesture->state);
}

static void
drag_band (EdGesture *gesture)
{
  const PfLevel *level = gesture->base->level;

  restart_selection (gesture);
  gesture->has_band = true;
  gesture->band = pf_box_between (gesture->start.point, gesture->now.point);
  for (PfLayerWalk walk = pf_level_walk (level); pf_walk_next (&walk);) {
    const PfBox band = pf_box_between (ed_pointer_on_layer (&gesture->start, &walk),
                                       ed_pointer_on_layer (&gesture->now, &walk));

    PF_FOREACH (object, walk.layer->objects)
      if (ed_layer_is_open (&walk) && ed_object_overlaps (object, level, band))
        ed_selection_mark_object (gesture->state, object->id, !gesture->start.control);
  }
}

static void
move_drag (EdGesture *gesture)
{
  Grip *grip = gesture->memory;

  grip->dragged |= ed_gesture_has_travelled (gesture);
  if (!grip->dragged)
    return;
  if (grip->hold == HANDLE)
    drag_handle (gesture, grip);
  else if (grip->hold == SELECTION)
    drag_selection (gesture, grip);
  else
    drag_band (gesture);
}

/* A click without a drag only changes what is selected. */
static void
move_release (EdGesture *gesture)
{
  const Grip *grip = gesture->memory;

  if (gesture->slow_release)
    move_selection (gesture, grip);
  gesture->slow_release = false;
  if (grip->dragged || grip->hold == HANDLE || (grip->hold == SELECTION && grip->object_id == 0))
    return;
  restart_selection (gesture);
  if (grip->object_id != 0)
    ed_selection_mark_object (gesture->state, grip->object_id, !gesture->start.control);
}

const EdTool ed_tool_move = {
  .label = N_ ("Move"),
  .hint = N_ ("Shift+click adds · Ctrl+drag toggles snapping · Double click removes a point"),
  .grain = ED_WORKS_ON_POINTS,
  .memory_size = sizeof (Grip),
  .press = move_press,
  .drag = move_drag,
  .release = move_release,
};
