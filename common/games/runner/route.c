/* A depth-first search over holding and not holding the jump button. Most tracks yield to the first
 * few tries, and a body that has been seen before at the same tick is not tried again. */
#include "games/runner/route.h"

#include <string.h>

enum {
  MAX_DEPTH = 4096,
  MAX_STACK_BYTES = 64 << 20,
  MAX_TICKS = 1 << 18,
  SLACK = 2,         /* times the ticks that the stretch should take, as platforms can hold it up */
  GRAINS = 32,       /* to a tile, for telling bodies apart */
  CHECK_EVERY = 256, /* choices */
  CHOICES = 2,
};

typedef struct {
  const PfTrackStage *stage;
  double end;
  const PfChaser *chaser;
  int ticks_each; /* of a choice */
  int limit;      /* of the depth */
  char *states;   /* one for each depth */
  uint8_t *tried; /* how many choices at each depth: 1 is not to jump, and 2 to jump */
} Route;

static PfTrackState *
state_at (const Route *route, int depth)
{
  return (PfTrackState *)(route->states + depth * route->stage->base.state_size);
}

static PfWorld
home_of (const Route *route, const PfTrackState *state)
{
  return pf_track_world (route->stage, pf_track_instance (route->stage, state, state->home));
}

static bool
is_alive (const Route *route, const PfTrackState *state)
{
  return state->base.status == PF_PLAYING && home_of (route, state).state->hero.hurt == 0
         && (route->chaser == NULL
             || route->stage->hero.x + state->distance
                    >= pf_chaser_at (*route->chaser, state->base.tick) - PF_SKIN);
}

/* It stops a tick short, so that nothing beyond the end has a say. */
static bool
has_arrived (const Route *route, const PfTrackState *state)
{
  const PfTrackStage *stage = route->stage;

  return stage->hero.x + stage->hero.width + state->distance + stage->values[PF_RUNNER_RUN_SPEED]
         >= route->end;
}

/* Returns the ticks that were played. */
static int
hold (const Route *route, PfTrackState *state, PfInput input, int ticks)
{
  int played = 0;

  for (; played < ticks && is_alive (route, state) && !has_arrived (route, state); played++)
    pf_state_step (&route->stage->base, &state->base, input, NULL);
  return played;
}

static PfInput
input_for (int tried)
{
  return (PfInput){ .buttons = tried == CHOICES ? PF_BUTTON_JUMP : 0 };
}

static void *
key_of (const Route *route, const PfTrackState *state)
{
  const PfWorld home = home_of (route, state);
  const PfActor *body = &home.actors[PF_HERO];
  const PfHero *hero = &home.state->hero;
  const double grain = (double)route->stage->base.level->tile_height / GRAINS;
  const int64_t parts[] = {
    state->base.tick,
    pf_floor (state->distance / grain),
    pf_floor (body->box.y / grain),
    pf_floor (body->velocity.y / grain * 4),
    body->on_ground | hero->jump_held << 1 | hero->jump_unused << 2 | hero->rising << 3
        | (hero->coyote > 0) << 4 | (hero->buffer > 0) << 5,
  };
  uint64_t key = 0;

  for (size_t i = 0; i < G_N_ELEMENTS (parts); i++)
    key = pf_random_next (&(PfRandom){ key ^ (uint64_t)parts[i] });
  return GSIZE_TO_POINTER (key);
}

/* Leaves in `best` the choices that arrive, or else those that got furthest. */
static void
explore (const Route *route, PfSearch *search, GByteArray *best)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  double furthest = -INFINITY;

  for (int depth = 0, count = 1; depth >= 0; count++) {
    if (count % CHECK_EVERY == 0 && !pf_search_goes_on (search, 0))
      return;
    if (route->tried[depth] == CHOICES) {
      route->tried[depth--] = 0;
      continue;
    }

    PfTrackState *state = state_at (route, depth + 1);
    memcpy (state, state_at (route, depth), route->stage->base.state_size);
    hold (route, state, input_for (++route->tried[depth]), route->ticks_each);

    const bool alive = is_alive (route, state);
    const bool arrived = alive && has_arrived (route, state);
    if (arrived || state->distance > furthest) {
      furthest = state->distance;
      g_byte_array_set_size (best, 0);
      g_byte_array_append (best, route->tried, depth + 1);
    }
    if (arrived)
      return;
    if (alive && depth + 1 < route->limit && g_hash_table_add (seen, key_of (route, state)))
      depth++;
  }
}

bool
pf_pair_route (PfSearch *search, const PfPair *pair, const PfState *start, const PfChaser *chaser,
               PfReplay **replay)
{
  const PfTrackStage *stage = &pair->stage;
  const double way = pair->end - (chaser != NULL ? chaser->x : 0);
  const size_t size = stage->base.state_size;
  const int ticks = pf_ceil (fmin (SLACK * way / stage->values[PF_RUNNER_RUN_SPEED], MAX_TICKS));
  const int limit = MIN (ticks, (int)CLAMP (MAX_STACK_BYTES / size, 1, MAX_DEPTH));
  g_autofree PfTrackState *state = g_memdup2 (start, size);
  g_autofree char *states = g_malloc_n (limit + 1, size);
  g_autofree uint8_t *tried = g_malloc0 (limit);
  g_autoptr (GByteArray) best = g_byte_array_new ();
  const Route route = {
    stage, pair->end, chaser, (ticks + limit - 1) / limit, limit, states, tried
  };

  memcpy (states, state, size);
  explore (&route, search, best);

  *replay = pf_replay_new (search->options->seed);
  for (guint i = 0; i < best->len; i++) {
    const PfInput input = input_for (best->data[i]);

    pf_replay_add (*replay, input, hold (&route, state, input, route.ticks_each));
  }

  const bool arrived = is_alive (&route, state) && has_arrived (&route, state);
  if (!arrived)
    pf_replay_add (*replay, (PfInput){ 0 }, stage->base.tick_rate); /* to see it end */
  return arrived;
}
