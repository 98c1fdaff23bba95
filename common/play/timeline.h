/* A run that is recorded as it is played, and can be taken back to any tick and go on from there,
 * on the same level or on an edited one.
 *
 * It keeps each tick's input, and snapshots to run them from. When those outgrow their budget,
 * every other one is dropped. The past is always run on the level that it was played on, and then
 * carried over to the newest. Only if the snapshots that edits call for are too many by themselves
 * does the oldest part of the past go out of reach. */
#pragma once

#include "play/run.h"
#include "play/trail.h"

enum {
  PF_TIMELINE_MAX_TICKS = 1 << 20,
  PF_TIMELINE_MAX_EDITS = 32,
  PF_TIMELINE_BUDGET = 64 << 20, /* bytes of snapshots */
};

/* The first members may be read. */
typedef struct {
  PfRun *run; /* the present, on the newest level; the pointer never changes */
  uint64_t seed;
  GArray *inputs; /* PfInput: the one at n leads from tick n to the next */
  PfTrail *trail; /* as it was played */
  bool watching;  /* steps follow the recording, until a button is pressed */

  GPtrArray *stages;
  GArray *snapshots;
  size_t budget;
  int interval;
} PfTimeline;

/* Takes over the stage. `budget` is exceeded only if it is too small for a single state. */
PfTimeline *pf_timeline_new (PfStage *stage, uint64_t seed, size_t budget);
void pf_timeline_free (PfTimeline *timeline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PfTimeline, pf_timeline_free)

static inline int
pf_timeline_tick (const PfTimeline *timeline)
{
  return (int)timeline->run->state->tick;
}

static inline int
pf_timeline_length (const PfTimeline *timeline)
{
  return (int)timeline->inputs->len;
}

/* The one that led to the present, or none at the start. */
PfInput pf_timeline_last_input (const PfTimeline *timeline);

/* Like pf_run_step(), and replaces all that was recorded after the present. False, with nothing
 * done, at the end of what is being watched and at PF_TIMELINE_MAX_TICKS. */
bool pf_timeline_step (PfTimeline *timeline, PfInput input);

/* Goes to a tick, or to the nearest that is in reach. */
void pf_timeline_seek (PfTimeline *timeline, int tick);

/* Carries the present over to a stage of the same game, which it takes over. */
void pf_timeline_edit (PfTimeline *timeline, PfStage *stage);

/* Forgets the recording, and starts the newest level. */
void pf_timeline_restart (PfTimeline *timeline);

/* Restarts with a replay as the recording, and watches it. */
void pf_timeline_watch (PfTimeline *timeline, const PfReplay *replay);

/* A new replay of the inputs up to the end of the recording. */
PfReplay *pf_timeline_replay (const PfTimeline *timeline);

/* The bytes that its snapshots take. */
size_t pf_timeline_snapshot_bytes (const PfTimeline *timeline);
