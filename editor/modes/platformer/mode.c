#include "modes/platformer/mode.h"

#include "modes/platformer/chunk-marks.h"
#include "modes/platformer/chunk-panel.h"
#include "modes/platformer/chunk-tool.h"
#include "modes/platformer/reach-marks.h"

#include <glib/gi18n-lib.h>

static void *
memory_new (void)
{
  return ed_chunks_new ();
}

static bool
choose_action (EdDesk *desk, int number)
{
  EdChunks *chunks = desk->hand.kit.mode_memory;

  if (desk->hand.tool != &ed_tool_chunks || number > ED_CHUNKS_ACTIONS)
    return false;
  chunks->action = number - 1;
  ed_desk_changed (desk);
  return true;
}

static void
draw (EdDesk *desk, const EdSurface *surface, const EdState *state)
{
  ed_reach_marks_draw (desk, surface);
  ed_chunk_marks_draw (desk, surface, state);
}

const EdMode ed_mode_platformer = {
  .game = "platformer",
  .memory_new = memory_new,
  .memory_free = (GDestroyNotify)ed_chunks_release,
  .tool = &ed_tool_chunks,
  .tool_icon = "pf-chunks-symbolic",
  .panel_title = N_ ("Chunks"),
  .panel_new = ed_chunk_panel_new,
  .uses_terrain = true,
  .draw = draw,
  .shades_reach = true,
  .number_key = choose_action,
};
