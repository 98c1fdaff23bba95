/* The runner's part in playtests. The editor shows each segment once, where the level has it, so a
 * place on the track is taken back to there. */
#include "games/platformer/playtest.h"

#include "games/platformer/body.h"
#include "games/runner/track.h"

static PfSighting
sight (const PfStage *base, const PfState *base_state)
{
  const PfTrackStage *stage = (const PfTrackStage *)base;
  const PfTrackState *state = (const PfTrackState *)base_state;
  const PfInstance *home = pf_track_instance (stage, state, state->home);
  const PfWorld world = pf_track_world (stage, home);
  const PfPoint origin = pf_track_origin (stage, home->segment);
  PfSighting sighting = pf_hero_sight (&world);

  sighting.box.x += origin.x;
  sighting.box.y += origin.y;
  sighting.shift = (PfPoint){ origin.x - home->left, origin.y };
  return sighting;
}

/* The same segment after an edit. The first stands in for one that has been deleted. */
static int
heir_of (const PfTrackStage *stage, const PfTrackStage *old, int segment)
{
  const int id = pf_segments_get (old->segments, segment)->object->id;

  for (int i = 0; i < (int)stage->segments->len; i++)
    if (pf_segments_get (stage->segments, i)->object->id == id)
      return i;
  return stage->first_segment;
}

static void
carry_over (const PfStage *base, PfState *base_state, const PfStage *old_base,
            const PfState *old_base_state)
{
  const PfTrackStage *stage = (const PfTrackStage *)base;
  const PfTrackStage *old_stage = (const PfTrackStage *)old_base;
  const PfTrackState *old = (const PfTrackState *)old_base_state;
  PfTrackState *state = (PfTrackState *)base_state;
  const int first = MAX (0, old->home - (stage->capacity - 2));
  PfLink link = old->last;

  link.distance =
      (int64_t)(pf_track_instance (old_stage, old, first)->left / old_base->level->tile_width);
  state->first = state->count = 0;
  state->home = old->home - first;
  state->points = old->points;
  for (int i = first; i < old->count && state->count < stage->capacity; i++) {
    const PfInstance *was = pf_track_instance (old_stage, old, i);
    const PfWorld old_world = pf_track_world (old_stage, was);

    link.segment = heir_of (stage, old_stage, was->segment);

    const PfInstance *instance = pf_track_take (stage, state, link);
    PfWorld world = pf_track_world (stage, instance);
    world.state->base.tick = state->base.tick;
    pf_world_carry_over (&world, &old_world);
    if (i == old->home)
      state->corner = (PfPoint){ old->corner.x + instance->left - was->left, old->corner.y };
    else
      pf_track_dismiss_hero (&world);
    pf_world_get_clear (&world);
    link.distance += pf_segments_get (stage->segments, link.segment)->cells.width;
  }
  pf_track_catch_up (stage, state, 0);
}

/* It runs at the speed at which the segment first appears. */
static void
stand (const PfStage *base, PfState *base_state, PfPoint place, G_GNUC_UNUSED int way)
{
  const PfTrackStage *stage = (const PfTrackStage *)base;
  PfTrackState *state = (PfTrackState *)base_state;
  const int segment = pf_segments_nearest (stage->segments, base->level, place);
  const double distance =
      pf_segments_get (stage->segments, segment)->values[PF_SEGMENT_MIN_DISTANCE];
  const PfPoint origin = pf_track_origin (stage, segment);

  state->first = state->count = state->home = 0;

  const PfInstance *home =
      pf_track_take (stage, state, (PfLink){ state->last.random, segment, (int64_t)distance });
  PfWorld world = pf_track_world (stage, home);
  const double x = CLAMP (place.x - origin.x, 0, home->right - home->left - 1);
  world.actors[PF_HERO].gone = false;
  pf_hero_stand (&world, (PfPoint){ x, place.y - origin.y });
  state->corner.x = home->left;
  pf_track_catch_up (stage, state, 1);
}

const PfPlaytesting pf_runner_playtesting = { sight, carry_over, stand };
