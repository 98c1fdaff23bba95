/* Where a search has got the player to: the cells, and the goals and diamonds. */
#pragma once

#include "games/platformer/world.h"
#include "play/solver.h"

/* The `detail` of the platformer's solution. There is none if the search could not look over the
 * whole level. Its findings are the goals and diamonds that were not reached. */
typedef struct {
  PfGrid cells; /* 1 where the player's body has been */
} PfReach;

typedef struct PfTracks PfTracks;

/* They borrow the stage. */
PfTracks *pf_tracks_new (const PfPlatformStage *stage);
void pf_tracks_free (PfTracks *tracks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PfTracks, pf_tracks_free)

/* The player has been here. */
void pf_tracks_add (PfTracks *tracks, PfBox body);

/* The part of the goals and diamonds that has been reached, which is 1 if there are none. */
double pf_tracks_progress (const PfTracks *tracks);

/* Gives a solution its detail, findings and summary. */
void pf_tracks_report (const PfTracks *tracks, PfSolution *solution);
