#include "tools/set-up.h"

#include "tools/objects.h"

#include <glib/gi18n-lib.h>

void
ed_set_up_name_game (EdState *state, const PfGame *game)
{
  PfProperty *name = pf_property_new ("game", PF_PROPERTY_STRING);

  name->text = pf_text_new (game->name);
  pf_properties_put (&ed_state_edit_level (state)->properties, name);
}

static void
set_up_drag (EdGesture *gesture)
{
  const PfGame *game = gesture->kit.game;

  ed_gesture_restart (gesture);
  ed_set_up_name_game (gesture->state, game);

  PfLayer *layer = ed_state_edit_layer (gesture->state, gesture->kit.solid_layer);
  if (layer != NULL) {
    PfProperty *solid = pf_property_new ("solid", PF_PROPERTY_BOOL);

    solid->flag = true;
    pf_properties_put (&layer->properties, solid);
  }

  /* The active layer may be hidden, or the one that has just become walls. */
  gesture->state->layer_id = 0;
  ed_objects_place_kind (gesture, pf_game_kind (game, "player"));
  gesture->state->layer_id = gesture->base->layer_id;
}

const EdTool ed_tool_set_up = {
  .label = N_ ("Set Up Game"),
  .hint = N_ ("Click where the player starts · Esc cancels"),
  .grain = ED_WORKS_ON_POINTS,
  .press = set_up_drag,
  .drag = set_up_drag,
};

/* The floor of a map that is seen from above leaves no room for a player. */
static bool
has_no_gap (const PfLevel *level, const PfLayer *layer)
{
  const PfRect cells = pf_level_cells (level);
  g_autofree PfGid *row = g_new (PfGid, cells.width);

  for (int y = cells.y; y < cells.y + cells.height; y++) {
    pf_grid_read (&layer->cells, (PfRect){ cells.x, y, cells.width, 1 }, row);
    for (int x = 0; x < cells.width; x++)
      if (row[x] == 0)
        return false;
  }
  return layer->kind == PF_LAYER_TILES && !level->infinite;
}

int
ed_set_up_guess_solid (const EdState *state)
{
  static const char *const HINTS[] = { "colli",    "solid",   "wall",  "block",
                                       "platform", "terrain", "ground" };
  size_t best_hint = G_N_ELEMENTS (HINTS);
  int best = ed_state_nearest_layer (state, PF_LAYER_TILES);

  for (PfLayerWalk walk = pf_level_walk (state->level); pf_walk_next (&walk);) {
    if ((walk.layer->kind != PF_LAYER_TILES && walk.layer->kind != PF_LAYER_OBJECTS)
        || has_no_gap (state->level, walk.layer))
      continue;
    /* At the start of a word, so that a background is not taken for the ground. */
    for (size_t hint = 0; hint < best_hint; hint++)
      if (g_str_match_string (HINTS[hint], pf_text_or_empty (walk.layer->name), FALSE)) {
        best_hint = hint;
        best = walk.layer->id;
      }
  }
  return best;
}
