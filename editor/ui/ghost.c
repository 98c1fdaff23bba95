#include "ui/ghost.h"

#include "games/games.h"
#include "model/state.h"

enum {
  TICKS_A_GLANCE = 4, /* between looks at the clock */
};

/* Its worker holds a reference, so that nobody has to wait for it. */
struct EdRehearsal {
  EdGhost ghost; /* has only the place, the rerun that is being made, and one to free */
  uint64_t seed;
  bool trails;
  int done; /* atomic */
};

static void
clear_rerun (EdRerun *rerun)
{
  g_clear_pointer (&rerun->arcs, pf_arcs_free);
  g_clear_pointer (&rerun->trail, pf_trail_free);
  g_clear_pointer (&rerun->stage, pf_stage_free);
  g_free (rerun->state);
  g_free (rerun->start);
  pf_unref (rerun->level);
  *rerun = (EdRerun){ 0 };
}

static void
clear_rehearsal (void *data)
{
  clear_rerun (&((EdRehearsal *)data)->ghost.rerun);
}

static void
release_rehearsal (EdRehearsal *rehearsal)
{
  g_atomic_rc_box_release_full (rehearsal, clear_rehearsal);
}

/* Takes what has been made, if anything has. */
static void
end_rehearsal (EdGhost *ghost)
{
  if (ghost->rehearsal == NULL || ed_ghost_is_busy (ghost))
    return;
  clear_rerun (&ghost->spent);
  ghost->spent = ghost->rerun;
  ghost->rerun = ghost->rehearsal->ghost.rerun;
  ghost->rehearsal->ghost.rerun = (EdRerun){ 0 };
  g_clear_pointer (&ghost->rehearsal, release_rehearsal);
}

void
ed_ghost_clear (EdGhost *ghost)
{
  g_clear_pointer (&ghost->rehearsal, release_rehearsal);
  clear_rerun (&ghost->rerun);
  clear_rerun (&ghost->spent);
  g_clear_pointer (&ghost->timeline, pf_timeline_free);
  pf_unref (ghost->level);
  *ghost = (EdGhost){ 0 };
}

void
ed_ghost_refresh (EdGhost *ghost)
{
  clear_rerun (&ghost->rerun);
}

PfStage *
ed_ghost_prepare (const EdGhost *ghost, const PfLevel *level, GError **error)
{
  pf_auto const PfLevel *played = pf_ref (level);
  const PfGame *game = pf_game_of (level);

  if (ghost->placed && game != NULL && game->start_at != NULL)
    game->start_at (pf_edit (&played), ghost->place);
  return pf_stage_for_level (played, error);
}

bool
ed_ghost_start (EdGhost *ghost, const PfLevel *level, bool own, const PfPoint *place,
                GError **error)
{
  EdGhost next = { .placed = place != NULL, .place = place != NULL ? *place : (PfPoint){ 0 } };
  PfStage *stage = ed_ghost_prepare (&next, level, error);

  if (stage == NULL)
    return false;
  next.timeline = pf_timeline_new (stage, ED_PLAYTEST_SEED, PF_TIMELINE_BUDGET);
  next.level = own ? pf_ref (level) : NULL;
  ed_ghost_clear (ghost);
  *ghost = next;
  return true;
}

bool
ed_ghost_fits (const EdGhost *ghost, const PfLevel *level)
{
  return ghost->level != NULL && ghost->timeline->run->stage->game == pf_game_of (level);
}

void
ed_ghost_carry (EdGhost *ghost, const PfLevel *level, PfStage *stage)
{
  pf_timeline_edit (ghost->timeline, stage);
  pf_set (&ghost->level, level);
}

static void
begin_trail (EdRerun *rerun)
{
  rerun->state = g_memdup2 (rerun->start, rerun->stage->state_size);
  rerun->trail = pf_trail_new (rerun->stage, rerun->state);
}

static void *
rehearse (void *data)
{
  EdRehearsal *rehearsal = data;
  EdRerun *rerun = &rehearsal->ghost.rerun;

  clear_rerun (&rehearsal->ghost.spent);
  rerun->stage = ed_ghost_prepare (&rehearsal->ghost, rerun->level, NULL);
  if (rerun->stage != NULL)
    rerun->start = pf_state_new (rerun->stage, rehearsal->seed);
  if (rerun->stage != NULL && rehearsal->trails)
    begin_trail (rerun);
  g_atomic_int_set (&rehearsal->done, true);
  release_rehearsal (rehearsal);
  return NULL;
}

bool
ed_ghost_is_busy (const EdGhost *ghost)
{
  return ghost->rehearsal != NULL && !g_atomic_int_get (&ghost->rehearsal->done);
}

static EdRerun *
follow (EdGhost *ghost, const PfLevel *level)
{
  end_rehearsal (ghost);
  if (ghost->rehearsal != NULL || level == ghost->rerun.level)
    return &ghost->rerun;

  EdRehearsal *rehearsal = ghost->rehearsal = g_atomic_rc_box_new (EdRehearsal);
  *rehearsal = (EdRehearsal){
    .ghost = { .placed = ghost->placed,
               .place = ghost->place,
               .rerun.level = pf_ref (level),
               .spent = ghost->spent },
    .trails = ghost->timeline != NULL,
    .seed = ghost->timeline != NULL ? ghost->timeline->seed : ED_PLAYTEST_SEED,
  };
  ghost->spent = (EdRerun){ 0 };
  g_atomic_rc_box_acquire (rehearsal);
  if (ed_level_is_large (level)) {
    g_thread_unref (g_thread_new ("rehearsal", rehearse, rehearsal));
  } else {
    rehearse (rehearsal);
    end_rehearsal (ghost);
  }
  return &ghost->rerun;
}

const EdRerun *
ed_ghost_rerun (EdGhost *ghost, const PfLevel *level, int64_t deadline)
{
  const PfTimeline *timeline = ghost->timeline;
  EdRerun *rerun = follow (ghost, level);

  if (rerun->stage == NULL || rerun->finished)
    return rerun;
  if (rerun->trail == NULL)
    begin_trail (rerun);

  PfState *state = rerun->state;
  while (state->tick < pf_timeline_length (timeline) && state->status == PF_PLAYING) {
    pf_trail_step (rerun->trail, rerun->stage, state,
                   g_array_index (timeline->inputs, PfInput, state->tick));
    if (state->tick % TICKS_A_GLANCE == 0 && g_get_monotonic_time () >= deadline)
      return rerun;
  }
  rerun->finished = true;
  rerun->change = pf_trail_compare (timeline->trail, rerun->trail, 1.5 * level->tile_width);
  return rerun;
}

static bool
have_same_items (GArray *a, GArray *b)
{
  return a->len == b->len
         && (a->len == 0
             || memcmp (a->data, b->data, (size_t)a->len * g_array_get_element_size (a)) == 0);
}

bool
ed_ghost_trail_holds (EdGhost *ghost, const PfLevel *level, int64_t deadline)
{
  if (ghost->rehearsal == NULL || ed_ghost_is_busy (ghost) || !ghost->rerun.finished)
    return false;

  g_autoptr (PfTrail) former = g_steal_pointer (&ghost->rerun.trail);
  const EdRerun *rerun = ed_ghost_rerun (ghost, level, deadline);
  return rerun->finished && rerun->trail != NULL
         && have_same_items (former->points, rerun->trail->points)
         && have_same_items (former->marks, rerun->trail->marks);
}

const EdRerun *
ed_ghost_arcs (EdGhost *ghost, const PfLevel *level, const PfPoint *place)
{
  EdRerun *rerun = follow (ghost, level);

  if (place == NULL || place->x != rerun->arcs_place.x || place->y != rerun->arcs_place.y)
    g_clear_pointer (&rerun->arcs, pf_arcs_free);
  if (place != NULL && rerun->stage != NULL && rerun->arcs == NULL) {
    rerun->arcs = pf_arcs_new (rerun->stage, rerun->start, *place);
    rerun->arcs_place = *place;
  }
  return rerun;
}
