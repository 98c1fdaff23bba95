#include "modes/bubbles/bubble-palette.h"

#include "games/bubbles/draw.h"
#include "modes/bubbles/bubble-edits.h"
#include "modes/bubbles/shot-tool.h"
#include "ui/pixels.h"

#include <glib/gi18n-lib.h>

const char *
ed_bubble_name (PfBubble bubble)
{
  static const char *const COLOURS[PF_BUBBLE_COLOURS] = {
    N_ ("Red heart"),      N_ ("Yellow star"),  N_ ("Green triangle"), N_ ("Blue square"),
    N_ ("Purple diamond"), N_ ("Orange cross"), N_ ("White ring"),     N_ ("Grey moon"),
  };

  return _ (bubble < PF_BUBBLE_STONE ? COLOURS[bubble - 1]
                                     : pf_bubbles_classes[bubble - PF_BUBBLE_STONE].label);
}

typedef struct {
  EdDesk *desk;
  PfBubble bubble;
} Shown;

static void
draw_swatch (PfImage *target, void *data)
{
  const Shown *shown = data;
  const PfLevel *level = ed_desk_state (shown->desk)->level;
  const PfTileRef tile = pf_level_tile (level, pf_bubbles_tile_for (level, shown->bubble));

  if (tile.tileset != NULL)
    pf_render_tile (ed_desk_renderer (shown->desk), target, tile, pf_image_bounds (target),
                    PF_STILL);
  else
    pf_sprite_cache_draw (pf_painter_sprites (shown->desk->painter), target, &pf_bubble_art,
                          (int)shown->bubble - 1, pf_image_bounds (target), false, PF_OPAQUE);
}

GtkWidget *
ed_bubble_swatch_new (EdDesk *desk, PfBubble bubble, int side)
{
  const Shown shown = { desk, bubble };
  GtkWidget *swatch =
      ed_swatch_new (side, side, draw_swatch, g_memdup2 (&shown, sizeof shown), g_free);

  ed_desk_observe (desk, swatch, G_CALLBACK (gtk_widget_queue_draw));
  return swatch;
}

PfBubble
ed_bubble_in_hand (const EdDesk *desk)
{
  return pf_bubbles_of_tile (ed_stamp_first (desk->hand.kit.stamp));
}

void
ed_bubble_choose (EdDesk *desk, PfBubble bubble)
{
  const EdStamp *stamp = ed_bubbles_stamp (ed_desk_state (desk)->level, bubble);

  if (desk->hand.tool == &ed_tool_shot && bubble < PF_BUBBLE_STONE) {
    pf_take (&desk->hand.kit.stamp, stamp);
    ed_desk_changed (desk);
  } else {
    ed_desk_set_stamp (desk, stamp);
  }
}
