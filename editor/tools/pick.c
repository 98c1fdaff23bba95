/* The right button: picks a tile or a terrain, or lifts a stamp from the map. */

#include "model/terrain.h"
#include "model/wang-index.h"
#include "tools/paint.h"

#include <glib/gi18n-lib.h>

/* It stops growing at the largest stamp. */
static PfRect
picked_area (const EdGesture *gesture)
{
  const PfCell from = ed_pointer_cell (&gesture->start, gesture->base);
  const PfCell to = ed_pointer_cell (&gesture->now, gesture->base);
  const PfRect dragged = ed_paint_drag_area (from, to, false);
  const double scale =
      MIN (1, sqrt (ED_STAMP_MOST_CELLS / ((double)dragged.width * dragged.height)));
  const int width = MAX ((int)(dragged.width * scale), 1);
  const int height = MAX ((int)(dragged.height * scale), 1);

  return (PfRect){ to.x < from.x ? dragged.x + dragged.width - width : dragged.x,
                   to.y < from.y ? dragged.y + dragged.height - height : dragged.y, width, height };
}

static void
pick_drag (EdGesture *gesture)
{
  pf_grid_clear (&gesture->marks);
  pf_grid_fill (&gesture->marks, picked_area (gesture), 1);
}

/* The colour nearest the pointer, in the first set that has the tile. */
static bool
pick_terrain (EdGesture *gesture, PfGid gid)
{
  const PfLevel *level = gesture->base->level;
  const int number = pf_level_tileset_index (level, gid);
  const PfTilesetUse *use = number >= 0 ? level->tilesets.items[number] : NULL;
  const int nearest =
      ed_terrain_nearest_corner (level, ed_pointer_point (&gesture->now, gesture->base));

  for (size_t i = 0; use != NULL && i < use->tileset->wang_sets.length; i++) {
    EdWangIndex index;
    EdWangId id = { 0 };

    ed_wang_index_init (&index, use, use->tileset->wang_sets.items[i]);
    ed_wang_index_read (&index, gid, &id);
    ed_wang_index_clear (&index);
    for (int turn = 0; turn < PF_WANG_PLACES; turn++) {
      const int colour = id.at[(nearest + turn) % PF_WANG_PLACES];

      if (colour != 0) {
        gesture->kit.terrain = (EdTerrainChoice){ number, (int)i, colour };
        return true;
      }
    }
  }
  return false;
}

static void
pick_release (EdGesture *gesture)
{
  const PfRect area = picked_area (gesture);
  const EdTool *held = gesture->held_tool;
  const PfLayer *layer =
      pf_level_layer (gesture->base->level, ed_state_nearest_layer (gesture->base, PF_LAYER_TILES));

  if (layer == NULL)
    return;
  if (held == &ed_tool_terrain && area.width * area.height == 1
      && pick_terrain (gesture, pf_grid_get (&layer->cells, (PfCell){ area.x, area.y })))
    return;

  const EdStamp *stamp = ed_stamp_from_layer (gesture->base->level, layer, area);
  if (stamp == NULL) {
    /* As in Tiled, picking nothing gives something to erase with. */
    gesture->next_tool = held->paints ? &ed_tool_eraser : NULL;
    return;
  }
  pf_take (&gesture->kit.stamp, stamp);
  if (!held->uses_stamp)
    gesture->next_tool = &ed_tool_brush;
}

const EdTool ed_tool_pick = {
  .label = N_ ("Pick"),
  .drags_area = true,
  .press = pick_drag,
  .drag = pick_drag,
  .release = pick_release,
};
