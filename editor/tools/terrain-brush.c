/* The terrain brush. */

#include "level/topology.h"
#include "model/region.h"
#include "model/terrain.h"
#include "tools/paint.h"

#include <glib/gi18n-lib.h>

typedef struct {
  EdGesture *gesture;
  const EdTerrain *terrain;
  PfGrid *cells;
  PfRect bounds;
  PfWangPlace corner; /* PF_WANG_PLACES for whole cells */
} Stroke;

static void
dab_run (PfGridRun run, void *data)
{
  const Stroke *stroke = data;

  for (int i = 0; i < run.length; i++) {
    const PfCell cell = { run.start.x + i, run.start.y };

    if (stroke->gesture->start.control)
      ed_terrain_erase_cell (stroke->terrain, stroke->cells, stroke->bounds, cell);
    else if (stroke->corner != PF_WANG_PLACES)
      ed_terrain_paint_corner (stroke->terrain, stroke->cells, stroke->bounds, cell,
                               stroke->corner);
    else
      ed_terrain_paint_cell (stroke->terrain, stroke->cells, stroke->bounds, cell);
  }
}

static void
paint (EdGesture *gesture, bool pressed)
{
  const PfLevel *level = gesture->base->level;
  const EdTerrainChoice choice = gesture->kit.terrain;
  const PfWangSet *set = ed_terrain_choice_set (choice, level);

  if (set == NULL) {
    gesture->refusal = _ ("Choose or make a terrain first");
    return;
  }

  g_autoptr (EdTerrain) terrain = ed_terrain_new (level, level->tilesets.items[choice.tileset], set,
                                                  choice.colour, gesture->kit.seed);
  g_autoptr (GArray) cells = ed_paint_stroke (gesture, pressed);
  PfLayer *layer = ed_state_edit_layer (gesture->state, gesture->state->layer_id);
  Stroke stroke = { gesture, terrain, &layer->cells, pf_level_paintable (level, layer),
                    PF_WANG_PLACES };

  pf_grid_clear (&gesture->marks);
  for (guint i = 0; i < cells->len; i++) {
    const PfCell cell = g_array_index (cells, PfCell, i);

    pf_grid_fill (&gesture->marks, ed_paint_footprint (gesture, cell), 1);
    /* A terrain joins by its sides, so a diagonal step needs a cell to go round by. */
    if (!pf_topology_is_staggered (level) && (i > 0 || !pressed)) {
      const PfCell before = i > 0 ? g_array_index (cells, PfCell, i - 1)
                                  : ed_pointer_cell (&gesture->last, gesture->base);
      pf_grid_set (&gesture->marks, (PfCell){ cell.x, before.y }, 1);
    }
  }
  ed_paint_clip (gesture, &gesture->marks);
  if (ed_terrain_paints_corners (terrain) && gesture->kit.size == 1)
    stroke.corner =
        ed_terrain_nearest_corner (level, ed_pointer_point (&gesture->now, gesture->base));
  pf_grid_foreach (&gesture->marks, dab_run, &stroke);
  ed_region_drop_missing (&layer->cells, level);
}

static void
terrain_press (EdGesture *gesture)
{
  paint (gesture, true);
}

static void
terrain_drag (EdGesture *gesture)
{
  paint (gesture, false);
}

const EdTool ed_tool_terrain = {
  .label = N_ ("Terrain"),
  .hint = N_ ("Ctrl erases and mends the edges · Shift+click draws a line"),
  .grain = ED_WORKS_ON_POINTS,
  .needs_tile_layer = true,
  .paints = true,
  .press = terrain_press,
  .drag = terrain_drag,
};
