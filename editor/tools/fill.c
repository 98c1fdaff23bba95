/* The bucket fill and the shapes: both find an area, and cover it with the stamp. */

#include "model/progress.h"
#include "model/region.h"
#include "tools/paint.h"

#include <glib/gi18n-lib.h>

static void
fill_press (EdGesture *gesture)
{
  const EdState *base = gesture->base;
  const PfCell cell = ed_pointer_cell (&gesture->now, base);
  g_auto (EdSteps) steps = ed_steps_begin (2);

  if (!ed_paint_has_stamp (gesture))
    return;
  ed_steps_take (&steps, 1);
  if (gesture->now.shift && pf_grid_get (&base->cells, cell) != 0)
    pf_grid_assign (&gesture->marks, &base->cells);
  else
    ed_paint_flood (gesture, cell);
  ed_steps_take (&steps, 1);
  ed_paint_marks (gesture, cell);
}

const EdTool ed_tool_fill = {
  .label = N_ ("Bucket Fill"),
  .hint = N_ ("Shift+click fills the whole selection"),
  .grain = ED_WORKS_ON_AREAS,
  .needs_tile_layer = true,
  .paints = true,
  .uses_stamp = true,
  .press = fill_press,
};

static void
draw_shape (EdGesture *gesture, bool may_defer)
{
  const PfCell from = ed_pointer_cell (&gesture->start, gesture->base);
  const PfCell to = ed_pointer_cell (&gesture->now, gesture->base);
  const PfRect area = ed_paint_drag_area (from, to, gesture->now.shift);
  g_auto (EdSteps) steps = ed_steps_begin (3);

  if (!ed_paint_has_stamp (gesture))
    return;
  ed_gesture_restart (gesture);
  if (may_defer && ed_gesture_defers (gesture, area, false))
    return;
  ed_steps_take (&steps, 1);
  if (gesture->kit.figure == ED_FIGURE_LINE)
    ed_region_line (&gesture->marks, gesture->base->level, from,
                    (PfCell){ to.x < from.x ? area.x : area.x + area.width - 1,
                              to.y < from.y ? area.y : area.y + area.height - 1 });
  else if (gesture->kit.figure == ED_FIGURE_RECTANGLE)
    ed_region_rectangle (&gesture->marks, area, gesture->kit.filled);
  else
    ed_region_ellipse (&gesture->marks, area, gesture->kit.filled);
  ed_steps_take (&steps, 2);
  ed_paint_marks (gesture, (PfCell){ area.x, area.y });
}

static void
shapes_drag (EdGesture *gesture)
{
  draw_shape (gesture, gesture->kit.filled && gesture->kit.figure != ED_FIGURE_LINE);
}

static void
shapes_release (EdGesture *gesture)
{
  if (gesture->slow_release)
    draw_shape (gesture, false);
  gesture->slow_release = false;
}

const EdTool ed_tool_shapes = {
  .label = N_ ("Shapes"),
  .hint = N_ ("Drag out a shape · Shift keeps its sides equal"),
  .needs_tile_layer = true,
  .paints = true,
  .uses_stamp = true,
  .drags_area = true,
  .press = shapes_drag,
  .drag = shapes_drag,
  .release = shapes_release,
};
