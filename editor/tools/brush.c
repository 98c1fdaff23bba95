/* The brush and the eraser. */

#include "tools/paint.h"

#include <glib/gi18n-lib.h>

static void
stamp_at (EdGesture *gesture, PfCell cell)
{
  const EdStamp *stamp = gesture->kit.stamp;
  PfLevel *level = ed_state_edit_level (gesture->state);
  g_auto (PfGrid) tiles = { 0 };

  ed_stamp_adopt (stamp, level, &tiles);
  ed_cells_move (&tiles, level, ed_rect_middle (stamp->area), cell);
  pf_grid_assign (&gesture->marks, &tiles);
  ed_paint_clip (gesture, &gesture->marks);
  ed_cells_keep (&tiles, &gesture->marks);

  PfLayer *layer = pf_level_edit_layer (level, gesture->state->layer_id);
  ed_cells_overlay (&layer->cells, &tiles, pf_level_paintable (level, layer));
  ed_paint_mirror (gesture);
}

static void
brush (EdGesture *gesture, bool pressed)
{
  g_autoptr (GArray) cells = ed_paint_stroke (gesture, pressed);
  const PfRect area = gesture->kit.stamp->area;
  const bool one_tile = gesture->kit.random || area.width * area.height == 1;
  /* A vast stamp cannot keep up with a quick stroke, and each print covers nearly all of the last.
   */
  const int64_t excess = (int64_t)area.width * area.height * cells->len / ED_STAMP_MOST_CELLS / 4;
  const guint stride = (guint)MIN (1 + excess, MIN (area.width, area.height));

  pf_grid_clear (&gesture->marks);
  for (guint i = 0; i < cells->len; i++)
    if (one_tile)
      pf_grid_set (&gesture->marks, g_array_index (cells, PfCell, i), 1);
    else if ((cells->len - 1 - i) % stride == 0)
      stamp_at (gesture, g_array_index (cells, PfCell, i));
  if (one_tile)
    ed_paint_marks (gesture, (PfCell){ 0, 0 });
}

static void
brush_press (EdGesture *gesture)
{
  if (ed_paint_has_stamp (gesture))
    brush (gesture, true);
}

static void
brush_drag (EdGesture *gesture)
{
  brush (gesture, false);
}

const EdTool ed_tool_brush = {
  .label = N_ ("Brush"),
  .hint = N_ ("Shift+click draws a line · Right click or drag picks tiles"),
  .needs_tile_layer = true,
  .paints = true,
  .uses_stamp = true,
  .press = brush_press,
  .drag = brush_drag,
};

static void
erase (EdGesture *gesture, bool pressed)
{
  g_autoptr (GArray) cells = ed_paint_stroke (gesture, pressed);

  pf_grid_clear (&gesture->marks);
  for (guint i = 0; i < cells->len; i++)
    pf_grid_fill (&gesture->marks, ed_paint_footprint (gesture, g_array_index (cells, PfCell, i)),
                  1);
  ed_paint_clip (gesture, &gesture->marks);
  ed_cells_erase (&ed_state_edit_layer (gesture->state, gesture->state->layer_id)->cells,
                  &gesture->marks);
  ed_paint_mirror (gesture);
}

static void
eraser_press (EdGesture *gesture)
{
  erase (gesture, true);
}

static void
eraser_drag (EdGesture *gesture)
{
  erase (gesture, false);
}

const EdTool ed_tool_eraser = {
  .label = N_ ("Eraser"),
  .hint = N_ ("Shift+click erases a line"),
  .needs_tile_layer = true,
  .paints = true,
  .press = eraser_press,
  .drag = eraser_drag,
};
