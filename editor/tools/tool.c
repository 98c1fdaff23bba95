#include "tools/tool.h"

#include "level/topology.h"
#include "render/renderer.h"

#include <glib/gi18n-lib.h>

PfPoint
ed_pointer_on_layer (const EdPointer *pointer, const PfLayerWalk *walk)
{
  if (walk->layer == NULL)
    return pointer->point;

  /* A view of no size, whose middle is its origin. */
  const PfView view = { .origin = pointer->view_centre, .scale = 1, .parallax = pointer->parallax };
  const PfPoint shift = pf_render_layer_shift (walk, &view, 0, 0);
  return (PfPoint){ pointer->point.x - shift.x, pointer->point.y - shift.y };
}

PfPoint
ed_pointer_point (const EdPointer *pointer, const EdState *state)
{
  const PfLayerWalk walk = pf_level_locate (state->level, state->layer_id);

  /* The sky's parallax should not carry the selection with it. */
  if (walk.layer != NULL && walk.layer->kind == PF_LAYER_IMAGE)
    return pointer->point;
  return ed_pointer_on_layer (pointer, &walk);
}

PfCell
ed_pointer_cell (const EdPointer *pointer, const EdState *state)
{
  return pf_topology_cell_at (state->level, ed_pointer_point (pointer, state));
}

const char *
ed_why_not_open (const PfLayerWalk *walk)
{
  if (walk->locked)
    return _ ("This layer is locked");
  return walk->visible ? NULL : _ ("This layer is hidden");
}

void
ed_gesture_restart (EdGesture *gesture)
{
  pf_unref (gesture->state);
  gesture->state = ed_state_copy (gesture->base);
  pf_grid_clear (&gesture->marks);
}

bool
ed_gesture_has_travelled (const EdGesture *gesture)
{
  return hypot (gesture->now.point.x - gesture->start.point.x,
                gesture->now.point.y - gesture->start.point.y)
         > gesture->now.reach / 2;
}

void
ed_gesture_defer (EdGesture *gesture, PfBox outline, bool carried)
{
  gesture->slow_release = gesture->has_band = true;
  gesture->band = outline;
  if (carried) {
    gesture->band.x += gesture->now.point.x - gesture->start.point.x;
    gesture->band.y += gesture->now.point.y - gesture->start.point.y;
  }
}

bool
ed_gesture_defers (EdGesture *gesture, PfRect cells, bool carried)
{
  enum {
    MOST_CELLS = 1 << 20,
  };

  gesture->slow_release = gesture->has_band = false;
  if ((int64_t)cells.width * cells.height > MOST_CELLS)
    ed_gesture_defer (gesture, pf_topology_box (gesture->base->level, cells), carried);
  return gesture->slow_release;
}

bool
ed_gesture_snaps (const EdGesture *gesture)
{
  return gesture->kit.snap != gesture->now.control;
}

PfPoint
ed_gesture_snap (const EdGesture *gesture, PfPoint point)
{
  const PfLevel *level = gesture->base->level;
  PfPoint corners[PF_MAX_SIDES];
  const int count = pf_topology_corners (level, pf_topology_cell_at (level, point), corners);
  PfPoint nearest = corners[0];

  if (!ed_gesture_snaps (gesture))
    return (PfPoint){ round (point.x), round (point.y) };
  for (int i = 1; i < count; i++)
    if (hypot (corners[i].x - point.x, corners[i].y - point.y)
        < hypot (nearest.x - point.x, nearest.y - point.y))
      nearest = corners[i];
  return nearest;
}
