#include "play/arcs.h"

#include <string.h>

enum {
  LONGEST_FLIGHT = 240, /* ticks */
};

static void
stand (const PfStage *stage, PfState *state, const PfState *start, PfPoint place, int way)
{
  memcpy (state, start, stage->state_size);
  stage->game->playtesting->stand (stage, state, place, way);
}

static PfTrail *
fly (const PfStage *stage, PfState *state, int way, bool held)
{
  const unsigned steering = way < 0 ? PF_BUTTON_LEFT : way > 0 ? PF_BUTTON_RIGHT : 0;
  PfTrail *trail = pf_trail_new (stage, state);

  for (int tick = 1; tick <= LONGEST_FLIGHT && state->status == PF_PLAYING; tick++) {
    const unsigned jump = held || tick == 1 ? PF_BUTTON_JUMP : 0;

    pf_trail_step (trail, stage, state, (PfInput){ .buttons = steering | jump });
    if (pf_state_sight (stage, state).grounded
        || pf_trail_point (trail, tick).link != PF_TRAIL_GOES_ON)
      break;
  }
  return trail;
}

static bool
has_arc (const PfArcs *arcs, const PfTrail *trail)
{
  for (int i = 0; i < arcs->count; i++)
    if (pf_trail_compare (arcs->arcs[i].trail, trail, 0).parting < 0)
      return true;
  return false;
}

PfArcs *
pf_arcs_new (const PfStage *stage, const PfState *start, PfPoint place)
{
  if (stage->game->playtesting->stand == NULL)
    return NULL;

  g_autofree PfState *state = g_malloc (stage->state_size);
  PfArcs *arcs = g_new0 (PfArcs, 1);

  stand (stage, state, start, place, 0);
  const PfSighting standing = pf_state_sight (stage, state);
  arcs->body = standing.box;
  arcs->frame = pf_state_frame (stage, state);

  for (int i = 0; standing.grounded && i < (int)G_N_ELEMENTS (arcs->arcs); i++) {
    const int way = i % 3 - 1;
    const bool held = i < 3;

    stand (stage, state, start, place, way);

    PfTrail *trail = fly (stage, state, way, held);
    if (has_arc (arcs, trail))
      pf_trail_free (trail);
    else
      arcs->arcs[arcs->count++] = (PfArc){ trail, held };
  }
  return arcs;
}

void
pf_arcs_free (PfArcs *arcs)
{
  for (int i = 0; i < arcs->count; i++)
    pf_trail_free (arcs->arcs[i].trail);
  g_free (arcs);
}
