/* The right button: picks a tile or a terrain, or lifts a stamp from the map. */

#include "model/terrain-layout.h"
#include "model/terrain.h"
#include "tools/paint.h"

#include <glib/gi18n-lib.h>

static PfRect
picked_area (const EdGesture *gesture)
{
  return ed_paint_drag_area (ed_pointer_cell (&gesture->start, gesture->base),
                             ed_pointer_cell (&gesture->now, gesture->base), false);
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
  const PfTileRef tile = pf_level_tile (level, gid);
  const int nearest =
      ed_terrain_nearest_corner (level, ed_pointer_point (&gesture->now, gesture->base));

  for (size_t i = 0; tile.tileset != NULL && i < tile.tileset->wang_sets.length; i++) {
    const PfWangTile *entry = ed_wang_tile (tile.tileset->wang_sets.items[i], tile.id);

    for (int turn = 0; entry != NULL && turn < PF_WANG_PLACES; turn++) {
      const int colour = entry->colours[(nearest + turn) % PF_WANG_PLACES];

      if (colour != 0) {
        gesture->kit.terrain =
            (EdTerrainChoice){ pf_level_tileset_index (level, gid), (int)i, colour };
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
