#include "modes/runner/segment-tool.h"

#include "modes/runner/arrange.h"

#include <glib/gi18n-lib.h>

typedef struct {
  int index; /* in the level as it was at the press, or -1 */
  int id;
  PfRect cells;
  bool by_edge;
  int outcome; /* the width or the index that it has been dragged to */
} Grip;

static void
press (EdGesture *gesture)
{
  const PfLevel *level = gesture->base->level;
  const PfPoint point = gesture->start.point;
  const double reach = gesture->start.reach;
  g_autoptr (GArray) segments = pf_segments_find (level);
  Grip *grip = gesture->memory;

  grip->index = pf_segments_at (segments, level, (PfPoint){ point.x - reach, point.y });
  if (grip->index < 0)
    grip->index = pf_segments_at (segments, level, point);
  if (grip->index < 0)
    return;

  const PfSegment *segment = pf_segments_get (segments, grip->index);
  const PfBox box = pf_segment_box (level, segment->cells);
  grip->id = segment->object->id;
  grip->cells = segment->cells;
  grip->by_edge = point.x >= box.x + box.width - reach;
  grip->outcome = grip->by_edge ? segment->cells.width : grip->index;
  gesture->cursor = grip->by_edge ? "col-resize" : "grab";
  gesture->label = grip->by_edge ? N_ ("Resize Segment") : N_ ("Move Segment");
}

static int
wanted_outcome (const EdGesture *gesture, const Grip *grip)
{
  const PfLevel *level = gesture->base->level;
  const double cells = (gesture->now.point.x - gesture->start.point.x) / level->tile_width;

  if (grip->by_edge)
    return CLAMP (grip->cells.width + pf_floor (cells + 0.5), 1,
                  MAX (ED_WIDEST_SEGMENT, grip->cells.width));

  g_autoptr (GArray) segments = pf_segments_find (level);
  return pf_segments_nearest (segments, level, gesture->now.point);
}

static void
arrange (EdGesture *gesture, const Grip *grip)
{
  ed_gesture_restart (gesture);
  if (grip->by_edge)
    ed_segments_resize (gesture->state, grip->index, (PfCell){ grip->outcome, grip->cells.height });
  else
    ed_segments_move (gesture->state, grip->index, grip->outcome);
}

static void
drag (EdGesture *gesture)
{
  Grip *grip = gesture->memory;
  const PfLevel *level = gesture->base->level;
  const int before = grip->outcome;
  PfRect outline = grip->cells;

  if (grip->index < 0)
    return;
  grip->outcome = wanted_outcome (gesture, grip);
  outline.width = grip->by_edge ? grip->outcome : outline.width;
  if (grip->outcome != before && !ed_level_is_large (level))
    arrange (gesture, grip);
  else if (grip->outcome != before || gesture->slow_release)
    ed_gesture_defer (gesture, pf_segment_box (level, outline), !grip->by_edge);
}

static void
release (EdGesture *gesture)
{
  const Grip *grip = gesture->memory;

  /* That may be on a worker, and the mode's memory is left for the call after it. */
  if (gesture->slow_release) {
    gesture->slow_release = gesture->has_band = false;
    if (grip->outcome != (grip->by_edge ? grip->cells.width : grip->index))
      arrange (gesture, grip);
  } else if (grip->index >= 0) {
    ((EdRunnerMemory *)gesture->kit.mode_memory)->chosen_id = grip->id;
  }
}

const EdTool ed_tool_segments = {
  .label = N_ ("Segments"),
  .hint = N_ (
      "Click a segment to see it beside the others, drag it to reorder, or drag its right edge"),
  .grain = ED_WORKS_ON_POINTS,
  .memory_size = sizeof (Grip),
  .press = press,
  .drag = drag,
  .release = release,
};
