#include "modes/asteroids/mode.h"

#include "modes/asteroids/drift-marks.h"
#include "modes/asteroids/launch.h"
#include "modes/asteroids/waves.h"

#include <glib/gi18n-lib.h>

/* It only shows the wave: what has just been placed is selected, and should stay where it is. */
static bool
choose_wave (EdDesk *desk, int number)
{
  EdWaves *waves = desk->hand.kit.mode_memory;

  if (desk->hand.tool->uses_stamp)
    return false;
  waves->wave = number;
  ed_desk_changed (desk);
  return true;
}

const EdMode ed_mode_asteroids = {
  .game = "asteroids",
  .memory_new = ed_waves_new,
  .memory_free = ed_waves_free,
  .tool = &ed_tool_launch,
  .tool_icon = "pf-velocity-symbolic",
  .panel_title = N_ ("Waves"),
  .panel_new = ed_waves_panel_new,
  .strip_new = ed_time_strip_new,
  .draw = ed_drift_draw,
  .focus = ed_drift_focus,
  .object_strength = ed_drift_strength,
  .number_key = choose_wave,
};
