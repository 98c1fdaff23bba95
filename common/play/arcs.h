/* The jumps that can be made from a place, found by playing them with the game's own `step`. */
#pragma once

#include "play/trail.h"

typedef struct {
  PfTrail *trail; /* from the take-off until the player lands, dies or has flown for long */
  bool held;      /* the button was held all the way, and not just tapped */
} PfArc;

typedef struct {
  PfBox body;  /* the player, on the surface if there is one */
  PfBox frame; /* what the game would show of it */
  PfArc arcs[6];
  int count; /* 0 with no surface; no two are alike */
} PfArcs;

/* Standing and running jumps from the surface near a level pixel. `start` is the stage's state
 * before the first tick. NULL if the game has no jumps. */
PfArcs *pf_arcs_new (const PfStage *stage, const PfState *start, PfPoint place);
void pf_arcs_free (PfArcs *arcs);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PfArcs, pf_arcs_free)
