/* Starts a level and plays its ticks. */
#include "games/platformer/body.h"
#include "games/platformer/crowd.h"

static const PfCue LOSE = { .sound = "lose" };

PfWorld
pf_world (const PfStage *stage, const PfState *state)
{
  const PfPlatformStage *own_stage = (const PfPlatformStage *)stage;
  PfPlatformState *own_state = (PfPlatformState *)state;

  return (PfWorld){
    .stage = own_stage,
    .rules = own_stage->rules,
    .roles = own_stage->roles,
    .state = own_state,
    .actors = own_state->actors,
    .activation = (PfActivation *)&own_state->actors[own_stage->role_count],
    .crowd = own_stage->crowd_at > 0 ? (PfActivation *)((char *)state + own_stage->crowd_at) : NULL,
    .first_gone = PF_NO_ACTOR,
  };
}

void
pf_world_remove (PfWorld *world, int index)
{
  PfActor *actor = &world->actors[index];

  if (actor->gone)
    return;
  actor->gone = true;
  actor->next_gone = world->first_gone;
  world->first_gone = index;
}

void
pf_world_cue (PfWorld *world, const PfCue *cue, int index)
{
  pf_events_add (world->events, cue, pf_box_centre (world->actors[index].box));
}

void
pf_world_cue_at_feet (PfWorld *world, const PfCue *cue, int index)
{
  const PfBox box = world->actors[index].box;

  pf_events_add (world->events, cue, (PfPoint){ box.x + box.width / 2, box.y + box.height });
}

void
pf_world_lose (PfWorld *world)
{
  world->state->base.status = PF_LOST;
  pf_world_cue (world, &LOSE, PF_HERO);
}

int
pf_world_cycle (const PfWorld *world, int index, int frames, int ticks_each)
{
  return (int)((world->state->base.tick / ticks_each + index * 7) % frames);
}

static void
note_place (PfActor *actor)
{
  actor->previous = (PfPoint){ actor->box.x, actor->box.y };
}

/* One who wakes must not be drawn sliding from where it was a tick before it fell asleep. */
static void
on_activity (int index, bool active, void *actors)
{
  if (active)
    note_place (&((PfActor *)actors)[index]);
}

void
pf_world_settle (PfWorld *world)
{
  const PfStage *stage = &world->stage->base;
  const PfBox view = pf_platformer_view (stage, &world->state->base, 1);

  for (int i = world->first_gone; i != PF_NO_ACTOR; i = world->actors[i].next_gone)
    pf_world_leave (world, i);
  pf_activation_settle (world->activation, pf_platformer_active_area (stage, view), on_activity,
                        world->actors);
}

void
pf_world_enter (PfWorld *world, int index)
{
  const PfRole *role = &world->roles[index];
  const PfBehaviour *behaviour = role->behaviour;
  const PfMemberRole part = behaviour->keeper          ? PF_MEMBER_KEEPER
                            : pf_role_is_static (role) ? PF_MEMBER_STATIC
                                                       : PF_MEMBER_BRIDGE;

  pf_activation_add (world->activation, index, world->actors[index].box, part,
                     pf_behaviour_tags (behaviour));
  if (pf_crowd_has (world, index))
    pf_activation_add (world->crowd, index, world->actors[index].box, PF_MEMBER_STATIC,
                       pf_behaviour_tags (behaviour));
}

void
pf_world_leave (PfWorld *world, int index)
{
  pf_activation_remove (world->activation, index);
  if (pf_crowd_has (world, index))
    pf_activation_remove (world->crowd, index);
}

void
pf_platformer_start (const PfStage *stage, PfState *state, G_GNUC_UNUSED uint64_t seed)
{
  PfWorld world = pf_world (stage, state);
  const int count = (int)world.stage->role_count;

  pf_activation_init (world.activation, &world.stage->plan);
  if (world.crowd != NULL)
    pf_activation_init (world.crowd, &world.stage->crowd_plan);
  for (int i = 0; i < count; i++) {
    world.actors[i].box = world.roles[i].box;
    world.actors[i].support = PF_NO_ACTOR;
    world.actors[i].facing = 1;
    note_place (&world.actors[i]);
    pf_world_enter (&world, i);
  }
  pf_world_get_clear (&world);
  for (int i = 0; i < count; i++)
    if (world.roles[i].behaviour->start != NULL)
      world.roles[i].behaviour->start (&world, i);
  pf_camera_jump (&world);
  pf_world_settle (&world);
}

void
pf_world_step_others (PfWorld *world)
{
  int count = 0;
  const int *busy = pf_activation_busy (world->activation, &count);
  unsigned turns = 0; /* a bit for each that anyone takes */

  for (int i = 0; i < count; i++) {
    PfActor *actor = &world->actors[busy[i]];

    note_place (actor);
    if (actor->timer > 0)
      actor->timer--;
    turns |= 1U << world->roles[busy[i]].behaviour->turn;
  }
  for (PfTurn turn = PF_TURN_CARRIER; turn < PF_TURN_HERO; turn++)
    for (int i = 0; turns >> turn & 1 && i < count; i++) {
      const PfBehaviour *behaviour = world->roles[busy[i]].behaviour;

      if (behaviour->turn == turn && !world->actors[busy[i]].gone)
        behaviour->step (world, busy[i]);
    }
}

void
pf_world_touch (PfWorld *world)
{
  const PfBox hero = world->actors[PF_HERO].box;
  const PfBox inside = pf_box_grow (hero, -PF_SKIN);
  const PfBox against = pf_box_grow (hero, 2 * PF_FACE_DEPTH);

  if (!(world->stage->tags & PF_TAG_TOUCHED))
    return;
  for (PfNearby near = pf_activation_near (world->activation, against, PF_TAG_TOUCHED);
       world->state->base.status == PF_PLAYING && world->state->hero.hurt == 0
       && pf_nearby_next (&near);) {
    const PfBehaviour *behaviour = world->roles[near.member].behaviour;
    const PfActor *actor = &world->actors[near.member];

    if (pf_box_overlaps (behaviour->tags & PF_TAG_SOLID ? against : inside, actor->box)
        && !actor->gone && pf_activation_is_active (world->activation, near.member))
      behaviour->touch (world, near.member);
  }
}

void
pf_platformer_step (const PfStage *stage, PfState *state, PfInput input, PfEvents *events)
{
  PfWorld world = pf_world (stage, state);
  const double limit = world.rules[PF_RULE_TIME_LIMIT] * stage->tick_rate;

  world.events = events;
  world.buttons = input.buttons;
  world.state->camera.previous = world.state->camera.corner;
  pf_world_step_others (&world);
  pf_player.step (&world, PF_HERO);
  pf_world_touch (&world);
  if (limit > 0 && (double)state->tick >= limit && state->status == PF_PLAYING)
    pf_world_lose (&world);

  pf_camera_follow (&world);
  pf_world_settle (&world);
}
