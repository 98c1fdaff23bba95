#include "games/runner/ending.h"

#include <string.h>

enum {
  MAX_CHASE_TICKS = 1 << 12,
};

/* The hero keeps this far from the end until the gate. It covers the tick that the hero looks
 * ahead, and the tile by which every piece's `occupied` is too large. */
static double
run_up (const PfTrackStage *stage, int gate, double speed)
{
  return (double)(1 << gate) * 2 * stage->base.level->tile_width + speed;
}

bool
pf_gate_is_before (const PfTrackStage *stage, int gate, const PfPiece *next, double speed)
{
  return speed - next->occupied.from < run_up (stage, gate, speed);
}

static PfWorld
first_world (const PfPair *alone, const PfTrackState *state)
{
  return pf_track_world (&alone->stage, pf_track_instance (&alone->stage, state, 0));
}

/* How far left of the chaser the hero's sweeps can reach within a tick. */
static double
slack_of (const PfPair *alone)
{
  return 2 * alone->stage.values[PF_RUNNER_RUN_SPEED] + 1;
}

/* Whether all that moves stays behind the chaser until that has passed the whole piece. */
static bool
is_outrun (const PfPair *alone, const PfTrackState *state, PfChaser chaser)
{
  const PfPiece *piece = &alone->pieces[0];
  g_autofree PfTrackState *copy = g_memdup2 (state, alone->stage.base.state_size);
  PfWorld world = first_world (alone, copy);

  pf_track_dismiss_hero (&world);
  for (int64_t tick = chaser.tick; tick < chaser.tick + MAX_CHASE_TICKS; tick++) {
    const double line = pf_chaser_at (chaser, tick) - slack_of (alone);

    if (!piece->lively || line > piece->occupied.to)
      return true;
    pf_world_step_others (&world);
    for (size_t i = PF_HERO + 1; i < world.stage->role_count; i++) {
      const PfActor *actor = &world.actors[i];

      if (world.roles[i].behaviour->turn != PF_TURN_FIXED
          && MAX (actor->previous.x, actor->box.x) + actor->box.width > line)
        return false;
    }
  }
  return false;
}

#define APPEND(bytes, value) g_byte_array_append (bytes, (const guint8 *)&(value), sizeof (value))

static GBytes *
describe (const PfPair *alone, const PfTrackState *state, int age, double from)
{
  const PfWorld world = first_world (alone, state);
  const PfActor *body = &world.actors[PF_HERO];
  const PfHero *hero = &world.state->hero;
  GByteArray *bytes = g_byte_array_new ();
  const double numbers[] = {
    alone->end,      alone->stage.hero.x, state->corner.x,  age,
    body->box.x,     body->box.y,         body->velocity.x, body->velocity.y,
    body->on_ground, body->on_slope,      hero->coyote,     hero->buffer,
    hero->jump_held, hero->jump_unused,   hero->rising,
  };

  APPEND (bytes, numbers);
  for (const PfRole *role = world.roles; role < world.roles + world.stage->role_count; role++)
    if (role->behaviour->turn == PF_TURN_FIXED && role->behaviour != &pf_diamond
        && role->box.x + role->box.width > from) {
      const uintptr_t kind = (uintptr_t)role->behaviour;

      APPEND (bytes, kind);
      APPEND (bytes, role->box);
      APPEND (bytes, role->values);
    }
  APPEND (bytes, (uintptr_t){ 0 });
  pf_solids_describe (world.stage->solids, from, bytes);
  return g_byte_array_free_to_bytes (bytes);
}

static PfGate
gate_at (const PfPair *alone, const PfTrackState *state, int age)
{
  const PfChaser chaser = { state->base.tick, first_world (alone, state).actors[PF_HERO].box.x,
                            alone->stage.values[PF_RUNNER_RUN_SPEED] / 2 };

  return (PfGate){ is_outrun (alone, state, chaser)
                       ? describe (alone, state, age, chaser.x - slack_of (alone))
                       : NULL,
                   (int)state->base.tick, chaser };
}

static bool
is_past (const PfPair *alone, const PfTrackState *state, int gate)
{
  const PfTrackStage *stage = &alone->stage;

  return stage->hero.x + stage->hero.width + state->distance
         > alone->end - run_up (stage, gate, stage->values[PF_RUNNER_RUN_SPEED]);
}

void
pf_gates_find (const PfPair *alone, const PfReplay *route, PfGate gates[PF_GATES])
{
  const PfStage *stage = &alone->stage.base;
  g_autofree PfTrackState *state = (PfTrackState *)pf_state_new (stage, route->seed);
  g_autofree PfTrackState *before = g_malloc (stage->state_size);
  int gate = PF_GATES - 1;
  int age = state->count - 2; /* of the next segment, or -1 */

  memset (gates, 0, PF_GATES * sizeof *gates);
  while (gate >= 0 && is_past (alone, state, gate))
    gate--;
  for (const PfHold *hold = route->holds; hold < route->holds + route->hold_count; hold++)
    for (int tick = 0; tick < hold->ticks && gate >= 0; tick++) {
      memcpy (before, state, stage->state_size);
      pf_state_step (stage, &state->base, hold->input, NULL);
      for (; gate >= 0 && is_past (alone, state, gate); gate--)
        gates[gate] = gate_at (alone, before, age);
      age += state->count > 1;
    }
}
