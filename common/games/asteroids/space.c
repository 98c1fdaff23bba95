/* Starts a game, and puts the parts of a tick in order. */
#include "games/asteroids/space.h"

#include "games/asteroids/collide.h"
#include "games/asteroids/emitter.h"

static const double PARTICLE_LIFE = 0.8; /* seconds */

/* The state stands still once the game is over, so the last explosion is left to the run. */
static const PfCue WIN = { "win", { &pf_particle_art, PF_PARTICLE_STAR, 40, 70, 12, 0, 0 } };
static const PfCue LOSE = { "lose", { &pf_particle_art, PF_PARTICLE_DUST, 40, 60, 9, 0, 0 } };

PfSpace
pf_space (const PfStage *stage, const PfState *state)
{
  PfSpace space = { .stage = (const PfSpaceStage *)stage, .state = (PfSpaceState *)state };

  space.missiles = (PfFlier *)(space.state + 1);
  space.shots = space.missiles + space.stage->missile_capacity;
  space.foes = space.shots + space.stage->shot_capacity;
  space.emitter = (PfEmitter *)((char *)state + space.stage->particles_offset);
  return space;
}

void
pf_space_start (const PfStage *stage, PfState *state, uint64_t seed)
{
  const PfSpace space = pf_space (stage, state);
  const double *rules = space.stage->rules;

  space.state->random.state = seed;
  space.state->lives = (int)rules[PF_SPACE_LIVES];
  space.state->shield = pf_space_ticks (space.stage, rules[PF_SPACE_START_SHIELD]);
  space.state->wave = space.stage->entry_count > 0 ? space.stage->entries[0].wave : 0;
  pf_emitter_init (space.emitter, space.stage->particle_capacity,
                   pf_space_ticks (space.stage, PARTICLE_LIFE), ~seed);
  pf_ship_launch (&space);
  pf_foes_arrive (&space);
}

static void
fly_pool (const PfSpaceStage *stage, PfFlier *pool, int count)
{
  for (PfFlier *flier = pool; flier < pool + count; flier++) {
    pf_flier_drift (stage, flier, 1);
    flier->timer--;
  }
}

static void
drop_spent (PfFlier *pool, int *count)
{
  for (int i = *count; i-- > 0;)
    if (pool[i].struck || pool[i].timer <= 0)
      pool[i] = pool[--*count];
}

static void
judge (const PfSpace *space)
{
  PfSpaceState *state = space->state;
  const int entries = space->stage->entry_count;

  if (state->lives == 0)
    state->base.status = PF_LOST;
  else if (entries > 0 && state->next_entry == entries && state->foe_count == 0)
    state->base.status = PF_WON;
  else
    return;
  pf_events_add (space->events, state->lives > 0 ? &WIN : &LOSE, state->ship.centre);
}

void
pf_space_step (const PfStage *stage, PfState *state, PfInput input, PfEvents *events)
{
  PfSpace space = pf_space (stage, state);
  PfSpaceState *own = space.state;

  space.events = events;
  pf_emitter_expire (space.emitter, state->tick);
  pf_ship_step (&space, input.buttons);
  fly_pool (space.stage, space.missiles, own->missile_count);
  fly_pool (space.stage, space.shots, own->shot_count);
  pf_foes_step (&space);

  pf_space_collide (&space);
  own->shield -= own->shield > 0;
  pf_foes_break_up (&space);
  if (own->ship.struck)
    pf_ship_wreck (&space);
  drop_spent (space.missiles, &own->missile_count);
  drop_spent (space.shots, &own->shot_count);

  pf_foes_arrive (&space);
  judge (&space);
}
