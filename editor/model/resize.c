#include "model/resize.h"

#include "games/games.h"
#include "level/topology.h"
#include "model/cells.h"
#include "model/progress.h"
#include "model/region.h"
#include "model/transform.h"

bool
ed_resize_is_allowed (const PfLevel *level, PfCell size)
{
  const int64_t cells = (int64_t)size.x * size.y;
  int layers = 0;

  for (PfLayerWalk walk = pf_level_walk (level); pf_walk_next (&walk);)
    layers += walk.layer->kind == PF_LAYER_TILES;
  return cells > 0 && cells <= PF_MAX_LAYER_CELLS && cells * layers <= PF_MAX_LEVEL_CELLS;
}

PfRect
ed_resize_area (const PfLevel *level, PfCell size, PfCell anchor)
{
  return (PfRect){ (level->width - size.x) * anchor.x / 2, (level->height - size.y) * anchor.y / 2,
                   size.x, size.y };
}

static void
move_contents (PfLevel *level, const PfLevel *old, PfRect area)
{
  const PfPoint was = pf_topology_centre (old, (PfCell){ area.x, area.y });
  const PfPoint is = pf_topology_centre (level, (PfCell){ 0, 0 });
  /* Object space does not follow level pixels when an isometric map changes height. */
  const PfPoint from = pf_topology_to_object (old, was);
  const PfPoint to = pf_topology_to_object (level, is);
  g_auto (EdSteps) steps = ed_steps_begin (ed_level_weight (old));

  for (PfLayerWalk walk = pf_level_walk (old);
       pf_walk_next (&walk) && ed_steps_take (&steps, ed_grid_weight (&walk.layer->cells));) {
    PfLayer *layer = pf_level_edit_walked (level, &walk);

    if (level->stagger_even != old->stagger_even)
      ed_cells_offset (&layer->cells, (PfCell){ -area.x, -area.y });
    else
      ed_cells_move (&layer->cells, level, (PfCell){ area.x, area.y }, (PfCell){ 0, 0 });
    ed_cells_crop (&layer->cells, pf_level_cells (level));
    ed_region_drop_missing (&layer->cells, level);
    if (layer->kind == PF_LAYER_TILES)
      layer->area = (PfRect){ 0, 0, area.width, area.height };
    if (layer->kind == PF_LAYER_IMAGE) {
      layer->offset.x += (is.x - was.x) * walk.parallax.x;
      layer->offset.y += (is.y - was.y) * walk.parallax.y;
    }
    for (size_t i = 0; i < layer->objects.length && ed_steps_take (&steps, ed_objects_weight (1));
         i++) {
      PfObject *object = pf_list_edit (&layer->objects, i);

      object->x += to.x - from.x;
      object->y += to.y - from.y;
    }
  }
}

void
ed_resize (EdState *state, PfRect area)
{
  pf_auto const PfLevel *old = pf_ref (state->level);
  PfLevel *level = ed_state_edit_level (state);
  const double weight = ed_level_weight (old);
  g_auto (EdSteps) steps = ed_steps_begin (4 * weight);

  for (PfLayerWalk walk = pf_level_walk (old);
       pf_walk_next (&walk) && ed_steps_take (&steps, ed_layer_weight (walk.layer));)
    ed_cells_crop (&pf_level_edit_walked (level, &walk)->cells, area);
  pf_grid_clear (&state->cells);
  if (level->infinite)
    return;

  level->width = area.width;
  level->height = area.height;

  /* A game that has its own cells also says which rows are shifted. */
  const PfGame *game = pf_game_of (level);
  if ((game == NULL || game->has_cell == NULL) && pf_topology_is_staggered (level)
      && (level->stagger_x ? area.x : area.y) % 2 != 0)
    level->stagger_even = !level->stagger_even;
  ed_steps_take (&steps, 3 * weight);
  move_contents (level, old, area);
}

void
ed_resize_set_infinite (EdState *state, bool infinite)
{
  PfRect area = pf_level_cells (state->level);

  if (pf_rect_is_empty (area))
    area = (PfRect){ 0, 0, MAX (state->level->width, 1), MAX (state->level->height, 1) };
  if (!ed_resize_is_allowed (state->level, (PfCell){ area.width, area.height }))
    return;
  ed_state_edit_level (state)->infinite = infinite;
  if (!infinite)
    ed_resize (state, area);
}
