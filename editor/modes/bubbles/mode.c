#include "modes/bubbles/mode.h"

#include "modes/bubbles/bubble-marks.h"
#include "modes/bubbles/bubble-palette.h"
#include "modes/bubbles/bubble-panel.h"
#include "modes/bubbles/shot-strip.h"
#include "modes/bubbles/shot-tool.h"

#include <glib/gi18n-lib.h>

/* The key after the colours goes round the special bubbles. */
static bool
choose_bubble (EdDesk *desk, int number)
{
  const PfBubble held = ed_bubble_in_hand (desk);
  const bool goes_on =
      number == PF_BUBBLE_STONE && held >= PF_BUBBLE_STONE && held + 1 < PF_BUBBLE_KINDS;

  ed_bubble_choose (desk, goes_on ? held + 1 : (PfBubble)number);
  return true;
}

const EdMode ed_mode_bubbles = {
  .game = "bubbles",
  .tool = &ed_tool_shot,
  .tool_icon = "pf-shot-symbolic",
  .panel_title = N_ ("Bubbles"),
  .panel_new = ed_bubble_panel_new,
  .is_palette = true,
  .strip_new = ed_shot_strip_new,
  .draw = ed_bubble_marks_draw,
  .extent = ed_bubble_marks_extent,
  .number_key = choose_bubble,
};
