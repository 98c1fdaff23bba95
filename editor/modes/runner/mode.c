#include "modes/runner/mode.h"

#include "modes/runner/arrange.h"
#include "modes/runner/pictures.h"
#include "modes/runner/segment-tool.h"

#include <glib/gi18n-lib.h>

static void *
memory_new (void)
{
  return g_new0 (EdRunnerMemory, 1);
}

static void
draw (EdDesk *desk, const EdSurface *surface, const EdState *state)
{
  g_autoptr (GArray) segments = pf_segments_find (state->level);

  ed_segments_draw (desk->painter, surface, segments,
                    ed_segments_chosen (segments, desk->hand.kit.mode_memory));
}

void
ed_segments_choose (EdDesk *desk, int id)
{
  const PfLevel *level = ed_desk_state (desk)->level;
  g_autoptr (GArray) segments = pf_segments_find (level);
  EdRunnerMemory *memory = desk->hand.kit.mode_memory;

  memory->chosen_id = id;

  const int index = ed_segments_chosen (segments, memory);
  const PfBox box = pf_segment_box (level, pf_segments_get (segments, index)->cells);
  const PfBox seen = ed_camera_box (&desk->camera);
  if (box.width < seen.width / 4 && box.height < seen.height / 4)
    ed_camera_fit (&desk->camera, pf_box_grow (box, 2.0 * ED_SEGMENT_MARGIN * level->tile_width));
  else if (box.x < seen.x || box.x + box.width > seen.x + seen.width
           || !pf_box_overlaps (box, seen))
    desk->camera.centre = pf_box_centre (box);
  ed_desk_moved (desk);
  ed_desk_changed (desk);
}

const EdMode ed_mode_runner = {
  .game = "runner",
  .memory_new = memory_new,
  .memory_free = g_free,
  .tool = &ed_tool_segments,
  .tool_icon = "pf-segments-symbolic",
  .panel_title = N_ ("Segments"),
  .panel_new = ed_segment_panel_new,
  .uses_terrain = true,
  .strip_new = ed_run_strip_new,
  .draw = draw,
};
