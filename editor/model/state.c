#include "model/state.h"

#include "mechanics/solids.h"
#include "model/progress.h"

static const size_t STATE_REFERENCES[] = {
  offsetof (EdState, level), offsetof (EdState, cells),  offsetof (EdState, objects),
  offsetof (EdState, lifts), offsetof (EdState, origin),
};
static const size_t LIFT_REFERENCES[] = { offsetof (EdLift, ground), offsetof (EdLift, tiles) };
static const PfSharedType STATE_TYPE = PF_SHARED_TYPE (EdState, STATE_REFERENCES);
static const PfSharedType LIFT_TYPE = PF_SHARED_TYPE (EdLift, LIFT_REFERENCES);

EdState *
ed_state_new (const PfLevel *level)
{
  EdState *state = pf_shared_new (&STATE_TYPE);

  state->level = pf_ref (level);
  state->origin = pf_shared_block (1);
  state->layer_id = ed_state_nearest_layer (state, PF_LAYER_TILES);
  if (state->layer_id == 0)
    state->layer_id = ed_state_nearest_layer (state, PF_LAYER_OBJECTS);
  if (state->layer_id == 0 && level->layers.length > 0)
    state->layer_id = level->layers.items[level->layers.length - 1]->id;
  return state;
}

EdState *
ed_state_copy (const EdState *state)
{
  const EdState *copy = pf_ref (state);

  return pf_edit (&copy);
}

EdLift *
ed_lift_new (int layer_id)
{
  EdLift *lift = pf_shared_new (&LIFT_TYPE);

  lift->layer_id = layer_id;
  return lift;
}

GHashTable *
ed_state_lifts (const EdState *state)
{
  GHashTable *lifts = g_hash_table_new (NULL, NULL);

  PF_FOREACH (lift, state->lifts)
    g_hash_table_insert (lifts, GINT_TO_POINTER (lift->layer_id), (void *)lift);
  return lifts;
}

PfLevel *
ed_state_edit_level (EdState *state)
{
  pf_list_clear (&state->lifts);
  return pf_edit (&state->level);
}

PfLayer *
ed_state_edit_layer (EdState *state, int layer_id)
{
  return pf_level_edit_layer (ed_state_edit_level (state), layer_id);
}

const PfLayer *
ed_state_layer (const EdState *state)
{
  return pf_level_layer (state->level, state->layer_id);
}

void
ed_state_activate (EdState *state, int layer_id)
{
  if (!state->all_layers)
    pf_list_clear (&state->lifts);
  state->layer_id = layer_id;
}

int
ed_state_nearest_layer (const EdState *state, PfLayerKind kind)
{
  int best = 0;
  int best_rank = 0;

  for (PfLayerWalk walk = pf_level_walk (state->level); pf_walk_next (&walk);) {
    if (walk.layer->kind != kind)
      continue;
    if (walk.layer->id == state->layer_id)
      return state->layer_id;

    /* Solid tiles are the ground that people paint first; solid objects would become walls. */
    const int rank = !pf_layer_is_solid (&walk) ? 1 : kind == PF_LAYER_TILES ? 2 : -1;
    if (ed_layer_is_open (&walk) && rank >= best_rank) {
      best = walk.layer->id;
      best_rank = rank;
    }
  }
  return best;
}

bool
ed_level_is_large (const PfLevel *level)
{
  enum {
    LARGE = 512, /* pages */
  };
  const PfRect cells = pf_level_cells (level);

  return (double)cells.width * cells.height / (PF_PAGE_SIDE * PF_PAGE_SIDE)
             + ed_level_weight (level)
         > LARGE;
}

bool
ed_level_is_crowded (const PfLevel *level)
{
  size_t count = 0;

  for (PfLayerWalk walk = pf_level_walk (level); pf_walk_next (&walk);)
    count += walk.layer->objects.length;
  return count > ED_CROWD;
}
