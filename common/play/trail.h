/* Where a run went, in level pixels, and what befell it there. */
#pragma once

#include "play/events.h"
#include "play/playtest.h"

typedef enum {
  PF_TRAIL_HIDDEN, /* the player is out of play */
  PF_TRAIL_BEGINS, /* it has come back, or has leapt here as over the edge of a field */
  PF_TRAIL_GOES_ON,
} PfTrailLink;

/* The middle of the player. */
typedef struct {
  float x, y;
  PfTrailLink link;
} PfTrailPoint;

typedef enum {
  PF_MARK_PICKUP,
  PF_MARK_DEATH,
  PF_MARK_WIN,
} PfMarkKind;

typedef struct {
  PfMarkKind kind;
  int tick;
  PfPoint place;
} PfMark;

typedef struct {
  GArray *points; /* PfTrailPoint: one for the start, and one for each tick */
  GArray *marks;  /* PfMark, in order */
} PfTrail;

/* Begins with a state as it starts. */
PfTrail *pf_trail_new (const PfStage *stage, const PfState *state);
void pf_trail_free (PfTrail *trail);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PfTrail, pf_trail_free)

static inline int
pf_trail_ticks (const PfTrail *trail)
{
  return (int)trail->points->len - 1;
}

static inline PfTrailPoint
pf_trail_point (const PfTrail *trail, int tick)
{
  return g_array_index (trail->points, PfTrailPoint, tick);
}

static inline const PfMark *
pf_trail_mark (const PfTrail *trail, guint index)
{
  return &g_array_index (trail->marks, PfMark, index);
}

/* Adds the tick that has just been played. */
void pf_trail_note (PfTrail *trail, const PfStage *stage, const PfState *state,
                    const PfEvents *events);

/* Plays one tick of a game that is not over, and adds it. */
void pf_trail_step (PfTrail *trail, const PfStage *stage, PfState *state, PfInput input);

/* Forgets all that is after a tick. */
void pf_trail_cut (PfTrail *trail, int tick);

/* How the same inputs fare after an edit. The marks are borrowed, and may be NULL. */
typedef struct {
  int parting;          /* the first tick at which the player is elsewhere, or -1 */
  const PfMark *lost;   /* the first that no longer happens */
  const PfMark *gained; /* the first that is new */
} PfTrailChange;

/* Marks of one kind that are within `reach` are the same. Pickups count only when the deaths and
 * the win are as they were. */
PfTrailChange pf_trail_compare (const PfTrail *before, const PfTrail *after, double reach);
