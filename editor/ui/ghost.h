/* A level's latest playtest, and the same inputs run again on the level as it is being edited.
 * All zero is a level that has not been played. */
#pragma once

#include "play/arcs.h"
#include "play/timeline.h"

enum {
  ED_PLAYTEST_SEED = 1, /* a playtest is the same each time, so an edit is all that has changed */
};

/* What follows from one revision of the level. Each part is made when it is first asked for. */
typedef struct {
  const PfLevel *level;
  PfStage *stage; /* NULL if that cannot be played, and then so is all the rest */
  PfState *start;

  PfState *state; /* as far as the trail has got */
  PfTrail *trail;
  bool finished;
  PfTrailChange change; /* from the run as it was played, once finished */

  PfArcs *arcs;
  PfPoint arcs_place;
} EdRerun;

typedef struct EdRehearsal EdRehearsal;

typedef struct {
  PfTimeline *timeline;
  const PfLevel *level; /* the revision that the timeline is on, or NULL if it is on none of them */
  bool placed;          /* play started at `place` */
  PfPoint place;
  bool halted; /* the playtest is paused for editing */
  EdRerun rerun;
  EdRerun spent; /* the one before; a large one is slow to free, so the next worker does that */
  EdRehearsal *rehearsal; /* a worker is preparing the next `rerun`, which until then is outdated */
} EdGhost;

void ed_ghost_clear (EdGhost *ghost);

/* Starts a new timeline, at a level pixel if there is a `place`. A level that is not `own`, one of
 * the document's revisions, can be watched but leaves no trail. A failure changes nothing. */
bool ed_ghost_start (EdGhost *ghost, const PfLevel *level, bool own, const PfPoint *place,
                     GError **error);

/* Whether the playtest was of this level's game, and of one of its revisions. */
bool ed_ghost_fits (const EdGhost *ghost, const PfLevel *level);

/* A level's stage, with the start where the ghost's was. It reads only `placed` and `place`. */
PfStage *ed_ghost_prepare (const EdGhost *ghost, const PfLevel *level, GError **error);

/* Carries the timeline over to a level that it fits, and takes over that level's stage. */
void ed_ghost_carry (EdGhost *ghost, const PfLevel *level, PfStage *stage);

/* Call when the recording has changed. */
void ed_ghost_refresh (EdGhost *ghost);

/* Brings the trail up to date with a level that the ghost fits. It stops at `deadline`, in
 * monotonic microseconds, and goes on from there when it is next called. So it is for a
 * large level, which is prepared on a worker: call again while there is a `rehearsal`. */
const EdRerun *ed_ghost_rerun (EdGhost *ghost, const PfLevel *level, int64_t deadline);

/* Does the same once a worker is done, and says whether the new trail is just like the last. */
bool ed_ghost_trail_holds (EdGhost *ghost, const PfLevel *level, int64_t deadline);

/* Whether a worker is still at its `rehearsal`. */
bool ed_ghost_is_busy (const EdGhost *ghost);

/* As ed_ghost_rerun(), for the jumps from a level pixel, which may be NULL, on any level. */
const EdRerun *ed_ghost_arcs (EdGhost *ghost, const PfLevel *level, const PfPoint *place);
