/* Finds when to jump, to run a stretch of track at a steady speed without being hurt. */
#pragma once

#include "games/runner/track.h"
#include "play/solver.h"

/* Whether a route was found, and confirmed, to `end` in track pixels. `replay` receives it, or else
 * the try that got furthest. `search` is only asked whether to go on. */
bool pf_track_route (PfSearch *search, const PfTrackStage *stage, double end, PfReplay **replay);
