#include "play/timeline.h"

enum {
  FIRST_INTERVAL = 32, /* ticks between snapshots */
  MAX_SNAPSHOTS = 4096,
};

typedef struct {
  const PfStage *stage;
  PfState *state;
} Snapshot;

static const Snapshot *
snapshot_at (const PfTimeline *timeline, guint index)
{
  return &g_array_index (timeline->snapshots, Snapshot, index);
}

static const Snapshot *
last_snapshot (const PfTimeline *timeline)
{
  return snapshot_at (timeline, timeline->snapshots->len - 1);
}

/* The first on its level cannot be found again from those before it. */
static bool
follows_edit (const PfTimeline *timeline, guint index)
{
  return index > 0
         && snapshot_at (timeline, index)->stage != snapshot_at (timeline, index - 1)->stage;
}

static void
clear_snapshot (void *snapshot)
{
  g_free (((Snapshot *)snapshot)->state);
}

size_t
pf_timeline_snapshot_bytes (const PfTimeline *timeline)
{
  size_t bytes = 0;

  for (guint i = 0; i < timeline->snapshots->len; i++)
    bytes += snapshot_at (timeline, i)->stage->state_size;
  return bytes;
}

/* Keeping within bounds. */

static void
drop_unused_stages (PfTimeline *timeline)
{
  for (guint i = timeline->stages->len; i-- > 0;) {
    const PfStage *stage = timeline->stages->pdata[i];
    bool used = stage == timeline->run->stage;

    for (guint j = 0; !used && j < timeline->snapshots->len; j++)
      used = snapshot_at (timeline, j)->stage == stage;
    if (!used)
      g_ptr_array_remove_index (timeline->stages, i);
  }
}

/* Doubles the interval. False if no snapshot is left that an interval decides on. */
static bool
thin_out (PfTimeline *timeline)
{
  const int interval = MIN (2 * timeline->interval, 2 * PF_TIMELINE_MAX_TICKS);
  bool any = false;

  for (guint i = timeline->snapshots->len; i-- > 1;) {
    if (follows_edit (timeline, i))
      continue;
    any = true;
    if (snapshot_at (timeline, i)->state->tick % interval != 0)
      g_array_remove_index (timeline->snapshots, i);
  }
  if (any)
    timeline->interval = interval;
  return any;
}

/* Lets go of all that was played on the oldest level. False if there is no other. */
static bool
forget_oldest (PfTimeline *timeline)
{
  for (guint i = 1; i < timeline->snapshots->len; i++)
    if (follows_edit (timeline, i)) {
      g_array_remove_range (timeline->snapshots, 0, i);
      drop_unused_stages (timeline);
      return true;
    }
  return false;
}

static void
take_snapshot (PfTimeline *timeline)
{
  const PfRun *run = timeline->run;
  const Snapshot snapshot = { run->stage, g_memdup2 (run->state, run->stage->state_size) };

  g_array_append_val (timeline->snapshots, snapshot);
  if (timeline->stages->len > PF_TIMELINE_MAX_EDITS + 1)
    forget_oldest (timeline);
  while (timeline->snapshots->len > MAX_SNAPSHOTS
         || pf_timeline_snapshot_bytes (timeline) > timeline->budget)
    if (!thin_out (timeline) && !forget_oldest (timeline))
      break;
}

/* Moving in time. */

/* Takes over a state of any of the stages. */
static void
make_present (PfTimeline *timeline, const PfStage *stage, PfState *state)
{
  const PfStage *newest = timeline->run->stage;

  if (stage != newest) {
    g_autofree PfState *old = state;

    state = pf_state_new (newest, timeline->seed);
    *state = *old;
    newest->game->playtesting->carry_over (newest, state, stage, old);
  }
  pf_run_resume (timeline->run, state);
}

static PfInput
input_after (const PfTimeline *timeline, int64_t tick)
{
  return g_array_index (timeline->inputs, PfInput, tick);
}

PfInput
pf_timeline_last_input (const PfTimeline *timeline)
{
  const int tick = pf_timeline_tick (timeline);

  return tick > 0 ? input_after (timeline, tick - 1) : (PfInput){ 0 };
}

static const Snapshot *
snapshot_for (const PfTimeline *timeline, int tick)
{
  const Snapshot *snapshot = last_snapshot (timeline);

  while (snapshot > snapshot_at (timeline, 0) && snapshot->state->tick > tick)
    snapshot--;
  return snapshot;
}

void
pf_timeline_seek (PfTimeline *timeline, int tick)
{
  const Snapshot *from = snapshot_for (timeline, tick);
  PfState *state = g_memdup2 (from->state, from->stage->state_size);

  while (state->tick < MIN (tick, pf_timeline_length (timeline)) && state->status == PF_PLAYING)
    pf_state_step (from->stage, state, input_after (timeline, state->tick), NULL);
  make_present (timeline, from->stage, state);
}

static void
cut_future (PfTimeline *timeline)
{
  const int tick = pf_timeline_tick (timeline);
  const Snapshot *last = snapshot_for (timeline, tick);

  g_array_set_size (timeline->inputs, tick);
  pf_trail_cut (timeline->trail, tick);
  g_array_set_size (timeline->snapshots, (guint)(last - snapshot_at (timeline, 0)) + 1);
  drop_unused_stages (timeline);
}

static void
record (PfTimeline *timeline, PfInput input)
{
  PfRun *run = timeline->run;

  if (pf_timeline_tick (timeline) < pf_timeline_length (timeline))
    cut_future (timeline);
  if (last_snapshot (timeline)->stage != run->stage)
    take_snapshot (timeline);
  pf_run_step (run, input);
  g_array_append_val (timeline->inputs, input);
  pf_trail_note (timeline->trail, run->stage, run->state, &run->events);
  if (run->state->tick % timeline->interval == 0)
    take_snapshot (timeline);
}

bool
pf_timeline_step (PfTimeline *timeline, PfInput input)
{
  const int tick = pf_timeline_tick (timeline);

  timeline->watching &= input.buttons == 0;
  if (timeline->run->state->status != PF_PLAYING) {
    pf_run_step (timeline->run, input);
  } else if (timeline->watching) {
    timeline->watching = tick < pf_timeline_length (timeline);
    if (!timeline->watching)
      return false;
    pf_run_step (timeline->run, input_after (timeline, tick));
  } else if (tick < PF_TIMELINE_MAX_TICKS) {
    record (timeline, input);
  } else {
    return false;
  }
  return true;
}

void
pf_timeline_edit (PfTimeline *timeline, PfStage *stage)
{
  g_assert (stage->game == timeline->run->stage->game);
  g_ptr_array_add (timeline->stages, stage);
  timeline->run->stage = stage;
  timeline->watching = false;
  pf_timeline_seek (timeline, pf_timeline_tick (timeline));
  drop_unused_stages (timeline);
}

/* Beginning and ending. */

static void
begin (PfTimeline *timeline)
{
  timeline->trail = pf_trail_new (timeline->run->stage, timeline->run->state);
  timeline->interval = FIRST_INTERVAL;
  timeline->watching = false;
  take_snapshot (timeline);
  drop_unused_stages (timeline);
}

void
pf_timeline_restart (PfTimeline *timeline)
{
  g_array_set_size (timeline->inputs, 0);
  g_array_set_size (timeline->snapshots, 0);
  pf_trail_free (timeline->trail);
  pf_run_resume (timeline->run, pf_state_new (timeline->run->stage, timeline->seed));
  begin (timeline);
}

void
pf_timeline_watch (PfTimeline *timeline, const PfReplay *replay)
{
  timeline->seed = replay->seed;
  pf_timeline_restart (timeline);
  for (size_t i = 0; i < replay->hold_count; i++)
    for (int left = replay->holds[i].ticks; left > 0 && timeline->run->state->status == PF_PLAYING
                                            && pf_timeline_step (timeline, replay->holds[i].input);)
      left--;
  pf_timeline_seek (timeline, 0);
  timeline->watching = true;
}

PfReplay *
pf_timeline_replay (const PfTimeline *timeline)
{
  PfReplay *replay = pf_replay_new (timeline->seed);

  for (int tick = 0; tick < pf_timeline_length (timeline); tick++)
    pf_replay_add (replay, input_after (timeline, tick), 1);
  return replay;
}

PfTimeline *
pf_timeline_new (PfStage *stage, uint64_t seed, size_t budget)
{
  PfTimeline *timeline = g_new0 (PfTimeline, 1);

  timeline->run = pf_run_new (stage, seed);
  timeline->seed = seed;
  timeline->budget = budget;
  timeline->inputs = g_array_new (false, false, sizeof (PfInput));
  timeline->stages = g_ptr_array_new_with_free_func ((GDestroyNotify)pf_stage_free);
  timeline->snapshots = g_array_new (false, false, sizeof (Snapshot));
  g_array_set_clear_func (timeline->snapshots, clear_snapshot);
  g_ptr_array_add (timeline->stages, stage);
  begin (timeline);
  return timeline;
}

void
pf_timeline_free (PfTimeline *timeline)
{
  pf_run_free (timeline->run);
  pf_trail_free (timeline->trail);
  g_array_unref (timeline->inputs);
  g_array_unref (timeline->snapshots);
  g_ptr_array_unref (timeline->stages);
  g_free (timeline);
}
