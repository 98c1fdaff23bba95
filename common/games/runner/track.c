/* Plays a run: takes and returns instances, and carries the hero from one to the next. */
#include "games/runner/track.h"

#include "games/platformer/body.h"
#include "games/platformer/crowd.h"

#include <string.h>

enum {
  POINT_SCORE = 10, /* a tile that is run scores 1 */
};

/* The part of the view's height that the camera keeps clear above and below the hero, and the part
 * of the way there that it goes in a tick. */
static const double HEADROOM = 0.2;
static const double LEGROOM = 0.15;
static const double EASE = 0.2;

typedef struct {
  PfWorld home; /* first, so that sweep_beyond() can find the rest */
  const PfTrackStage *stage;
  PfTrackState *state;
  PfEvents *events;
  unsigned buttons;
} Tick;

double
pf_runner_speed (const double *values, double distance)
{
  const double start = values[PF_RUNNER_RUN_SPEED];
  const double top = MAX (start, values[PF_RUNNER_TOP_SPEED]);
  const double ramp = values[PF_RUNNER_RAMP_DISTANCE];

  return distance < ramp ? pf_blend (start, top, MAX (distance, 0) / ramp) : top;
}

static PfInstance *
instance_at (const Tick *tick, int number)
{
  return pf_track_instance (tick->stage, tick->state, number);
}

/* What turns an x in one instance into an x in another. It is exact. */
static double
shift_between (const Tick *tick, int from, int to)
{
  return instance_at (tick, from)->left - instance_at (tick, to)->left;
}

/* The pool. */

PfInstance *
pf_track_take (const PfTrackStage *stage, PfTrackState *state, PfLink link)
{
  const double tile = stage->base.level->tile_width;
  const PfPiece *piece = &stage->pieces[link.segment];
  const int width = pf_segments_get (stage->segments, link.segment)->cells.width;
  PfInstance *instance = pf_track_instance (stage, state, state->count++);

  g_assert (state->count <= stage->capacity);
  /* Member by member, since a whole struct would bring its padding into the state. */
  instance->segment = state->last.segment = link.segment;
  instance->left = (double)link.distance * tile;
  instance->right = (double)(link.distance + width) * tile;
  state->last.random = link.random;
  state->last.distance = link.distance;
  memcpy (instance + 1, piece->fresh, piece->stage->state_size);
  return instance;
}

/* Frames are drawn between this tick and the last, so both views must be covered, and so must all
 * that the hero can meet on the next tick. */
static void
recycle (Tick *tick)
{
  const PfTrackStage *stage = tick->stage;
  PfTrackState *state = tick->state;
  const double hero = stage->hero.x + state->distance;
  const double behind = MIN (state->previous.x, hero);
  const double ahead = MAX (state->corner.x + stage->base.view_width,
                            hero + stage->hero.width + pf_runner_speed (stage->values, INFINITY));

  while (state->home > 0 && instance_at (tick, 0)->right <= behind) {
    state->first = state->first + 1 < stage->capacity ? state->first + 1 : 0;
    state->count--;
    state->home--;
  }
  while (instance_at (tick, state->count - 1)->right < ahead && state->count < stage->capacity)
    pf_track_take (stage, state, pf_link_next (stage->segments, state->last));
}

/* The hero's travels. */

void
pf_track_dismiss_hero (PfWorld *world)
{
  PfBox box = world->actors[PF_HERO].box;

  box.x = 0;
  box.y = world->stage->depth + 16 * box.height;
  pf_body_teleport (world, PF_HERO, box);
  world->actors[PF_HERO].gone = true;
}

static PfWorld
enter (const Tick *tick, int number)
{
  PfWorld world = pf_track_world (tick->stage, instance_at (tick, number));

  world.events = tick->events;
  world.buttons = tick->buttons;
  return world;
}

/* Takes over what has happened in a world since there were so many events. */
static void
collect (Tick *tick, int number, PfWorld *world, int event_count)
{
  PfState *own = &world->state->base;

  for (int i = event_count; tick->events != NULL && i < tick->events->count; i++)
    tick->events->items[i].place.x += instance_at (tick, number)->left;
  tick->state->points += own->score;
  own->score = 0;
  if (own->status == PF_LOST)
    tick->state->base.status = PF_LOST;
}

static int
event_count (const Tick *tick)
{
  return tick->events != NULL ? tick->events->count : 0;
}

static void
copy_hero (const PfWorld *from, PfWorld *to, double shift)
{
  PfActor *actor = &to->actors[PF_HERO];

  to->state->hero = from->state->hero;
  *actor = from->actors[PF_HERO];
  actor->box.x += shift;
  actor->previous.x += shift;
  actor->support = PF_NO_ACTOR;
  pf_world_moved (to, PF_HERO);
}

/* Whether another instance than the hero's may have something in a stretch of the hero's own. */
static bool
is_near (const Tick *tick, int number, PfSpan span)
{
  const double shift = shift_between (tick, tick->state->home, number);

  return number != tick->state->home
         && pf_span_overlaps (tick->stage->pieces[instance_at (tick, number)->segment].occupied,
                              (PfSpan){ span.from + shift, span.to + shift });
}

static void
sweep_beyond (const PfWorld *home, PfSweep *sweep)
{
  const Tick *tick = (const Tick *)home;
  const PfSpan path = pf_box_along (pf_box_union (sweep->box, pf_sweep_end (sweep)), PF_AXIS_X);

  for (int i = 0; i < tick->state->count; i++) {
    if (!is_near (tick, i, path))
      continue;

    const PfWorld other = enter (tick, i);
    const double shift = shift_between (tick, tick->state->home, i);
    const double along = sweep->axis == PF_AXIS_X ? shift : 0;
    PfSweep there = *sweep;

    there.box.x += shift;
    there.position += along;
    there.blocked = false;
    there = pf_body_probe (&other, PF_HERO, there).sweep;
    if (there.blocked) {
      sweep->position = there.position - along;
      sweep->blocked = true;
      sweep->slope = there.slope;
    }
  }
}

/* The platformer's player, with the right key held for it. */
static void
run (Tick *tick)
{
  const double tiles = tick->state->distance / tick->stage->base.level->tile_width;
  const int events = event_count (tick);
  PfWorld *home = &tick->home;
  const double *own_rules = home->rules;
  double rules[PF_RULE_COUNT];

  memcpy (rules, own_rules, sizeof rules);
  rules[PF_RULE_RUN_SPEED] = pf_runner_speed (tick->stage->values, tiles);
  home->rules = rules;
  home->sweep_beyond = sweep_beyond;
  pf_player.step (home, PF_HERO);
  home->rules = own_rules;

  if (home->actors[PF_HERO].velocity.x < rules[PF_RULE_RUN_SPEED] && home->state->hero.hurt == 0)
    pf_hero_hurt (home);
  pf_world_touch (home);
  collect (tick, tick->state->home, home, events);
}

/* Lends the hero to a neighbour, for what it touches there. That may throw it, but not move it. */
static void
visit (Tick *tick, int number)
{
  PfActor *hero = &tick->home.actors[PF_HERO];
  PfWorld other = enter (tick, number);
  const PfActor *guest = &other.actors[PF_HERO];
  const int events = event_count (tick);

  copy_hero (&tick->home, &other, shift_between (tick, tick->state->home, number));
  if (pf_solids_hurt (other.stage->solids, guest->box))
    pf_hero_hurt (&other);
  pf_world_touch (&other);
  tick->home.state->hero = other.state->hero;
  hero->velocity = guest->velocity;
  hero->on_ground = guest->on_ground;
  pf_track_dismiss_hero (&other);
  collect (tick, number, &other, events);
}

static void
move_house (Tick *tick)
{
  PfTrackState *state = tick->state;

  while (state->home + 1 < state->count
         && pf_box_centre (tick->home.actors[PF_HERO].box).x
                >= shift_between (tick, state->home + 1, state->home)) {
    PfWorld next = enter (tick, state->home + 1);

    copy_hero (&tick->home, &next, shift_between (tick, state->home, state->home + 1));
    pf_track_dismiss_hero (&tick->home);
    tick->home = next;
    state->home++;
  }
}

/* The view. */

static void
follow_hero (Tick *tick, double ease)
{
  const PfStage *stage = &tick->stage->base;
  const PfBox hero = tick->home.actors[PF_HERO].box;
  const double left = instance_at (tick, tick->state->home)->left;
  const double lowest = stage->bounds.y + stage->bounds.height - stage->view_height;
  const double highest =
      MAX (stage->bounds.y, hero.y + hero.height - stage->view_height * (1 - LEGROOM));
  const double wanted = MIN (lowest, MAX (hero.y - stage->view_height * HEADROOM, highest));
  PfTrackState *state = tick->state;

  state->distance = left + hero.x - tick->stage->hero.x;
  state->previous = state->corner;
  /* What has been left behind is gone, so the view never goes back. */
  state->corner.x = MAX (state->corner.x, left + pf_box_centre (hero).x - tick->stage->lead);
  state->corner.y = pf_blend (wanted, state->corner.y, 1 - ease);
}

PfBox
pf_runner_view (const PfStage *stage, const PfState *base_state, double blend)
{
  const PfTrackState *state = (const PfTrackState *)base_state;

  return pf_view_between (stage, state->previous, state->corner, blend);
}

void
pf_track_catch_up (const PfTrackStage *stage, PfTrackState *state, double ease)
{
  Tick tick = { .stage = stage, .state = state };

  tick.home = enter (&tick, state->home);
  follow_hero (&tick, ease);
  state->previous = state->corner;
  recycle (&tick);
}

/* The tick. */

void
pf_runner_start (const PfStage *stage, PfState *state, uint64_t seed)
{
  Tick tick = { .stage = (const PfTrackStage *)stage, .state = (PfTrackState *)state };
  const uint64_t fixed = (uint64_t)tick.stage->values[PF_RUNNER_SEED];

  pf_track_take (tick.stage, tick.state,
                 (PfLink){ { fixed != 0 ? fixed : seed }, tick.stage->first_segment, 0 });
  tick.home = enter (&tick, 0);
  tick.home.actors[PF_HERO].gone = false;
  pf_body_teleport (&tick.home, PF_HERO, tick.stage->hero);
  pf_track_catch_up (tick.stage, tick.state, 1);
}

static void
step_instances (Tick *tick)
{
  for (int i = 0; i < tick->state->count; i++) {
    PfInstance *instance = instance_at (tick, i);

    ((PfState *)(instance + 1))->tick = tick->state->base.tick;
    if (tick->stage->pieces[instance->segment].lively) {
      const int events = event_count (tick);
      PfWorld world = enter (tick, i);

      pf_world_step_others (&world);
      collect (tick, i, &world, events);
    }
  }
}

void
pf_runner_step (const PfStage *stage, PfState *state, PfInput input, PfEvents *events)
{
  const bool jumps = input.buttons & (PF_BUTTON_JUMP | PF_BUTTON_UP);
  Tick tick;

  tick.stage = (const PfTrackStage *)stage;
  tick.state = (PfTrackState *)state;
  tick.events = events;
  tick.buttons = PF_BUTTON_RIGHT | (jumps ? PF_BUTTON_JUMP : 0);
  tick.home = enter (&tick, tick.state->home);

  PfActor *hero = &tick.home.actors[PF_HERO];
  hero->previous = (PfPoint){ hero->box.x, hero->box.y };
  step_instances (&tick);
  run (&tick);
  for (int i = 0; i < tick.state->count && state->status == PF_PLAYING; i++)
    if (is_near (&tick, i, pf_box_along (hero->box, PF_AXIS_X)))
      visit (&tick, i);

  move_house (&tick);
  follow_hero (&tick, EASE);
  recycle (&tick);
  state->score = pf_track_tiles_run (tick.stage, tick.state) + tick.state->points * POINT_SCORE;
}
