#include "games/runner/prover.h"

#include "games/runner/ending.h"

/* The segments that end alike. */
typedef struct {
  int count;
  const PfReplay **sequels; /* for each segment, the route from the gate through it, or NULL */
  bool *tried;
} Kin;

typedef struct {
  const PfReplay *route; /* through the segment alone */
  PfGate gates[PF_GATES];
  Kin *kin[PF_GATES]; /* each may be NULL */
} Leader;

struct PfProver {
  PfSearch *search;
  const PfTrackStage *stage;
  double speed;
  const PfBox *starts;
  GPtrArray *routes;
  Leader *leaders; /* for each segment */
  GHashTable *kin; /* by ending */
};

static void
kin_free (void *data)
{
  Kin *kin = data;

  g_free ((void *)kin->sequels);
  g_free (kin->tried);
  g_free (kin);
}

static PfPair *
pair_of (const PfProver *self, int from, int to)
{
  return pf_pair_new (self->stage, from, to, self->speed, self->starts[from]);
}

/* Gives the route or else the furthest try, either of which is kept. */
static bool
search_whole (PfProver *self, const PfPair *pair, const PfReplay **route)
{
  g_autofree PfState *state = pf_state_new (&pair->stage.base, self->search->options->seed);
  PfReplay *replay = NULL;
  const bool found = pf_pair_route (self->search, pair, state, NULL, &replay);

  g_ptr_array_add (self->routes, replay);
  *route = replay;
  return found;
}

static void
lead (PfProver *self, int segment)
{
  g_autoptr (PfPair) alone = pair_of (self, segment, PF_NO_SEGMENT);
  Leader *leader = &self->leaders[segment];

  if (pf_piece_reaches_back (&self->stage->pieces[segment])
      || !search_whole (self, alone, &leader->route))
    return;
  pf_gates_find (alone, leader->route, leader->gates);
  for (int i = 0; i < PF_GATES; i++) {
    g_autoptr (GBytes) ending = g_steal_pointer (&leader->gates[i].ending);

    if (ending == NULL)
      continue;
    leader->kin[i] = g_hash_table_lookup (self->kin, ending);
    if (leader->kin[i] == NULL) {
      leader->kin[i] = g_new0 (Kin, 1);
      g_hash_table_insert (self->kin, g_bytes_ref (ending), leader->kin[i]);
    }
    leader->kin[i]->count++;
  }
}

PfProver *
pf_prover_new (PfSearch *search, double speed, const PfBox *starts, const int *leaders,
               int leader_count, GPtrArray *routes)
{
  const PfTrackStage *stage = (const PfTrackStage *)search->stage;
  PfProver *self = g_new (PfProver, 1);

  *self = (PfProver){
    search,
    stage,
    speed,
    starts,
    routes,
    g_new0 (Leader, stage->segments->len),
    g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, kin_free),
  };
  for (int i = 0; i < leader_count && pf_search_goes_on (search, 0); i++)
    lead (self, leaders[i]);
  return self;
}

void
pf_prover_free (PfProver *self)
{
  g_hash_table_unref (self->kin);
  g_free (self->leaders);
  g_free (self);
}

static const PfReplay *
search_sequel (PfProver *self, int from, int to, const PfGate *gate)
{
  const PfReplay *route = self->leaders[from].route;
  g_autoptr (PfPair) pair = pair_of (self, from, to);
  g_autofree PfState *state = pf_state_new (&pair->stage.base, route->seed);
  g_autoptr (PfReplay) sequel = NULL;

  for (const PfHold *hold = route->holds; state->tick < gate->ticks; hold++)
    for (int left = MIN (hold->ticks, gate->ticks - (int)state->tick); left > 0; left--)
      pf_state_step (&pair->stage.base, state, hold->input, NULL);
  if (!pf_pair_route (self->search, pair, state, &gate->chaser, &sequel))
    return NULL;
  g_ptr_array_add (self->routes, sequel);
  return g_steal_pointer (&sequel);
}

/* The route from a gate of one segment through another, if it is shared with others; or NULL. */
static const PfReplay *
shared_sequel (PfProver *self, int from, int to, int gate)
{
  Kin *kin = self->leaders[from].kin[gate];

  if (kin == NULL || kin->count == 1
      || !pf_gate_is_before (self->stage, gate, &self->stage->pieces[to], self->speed))
    return NULL;
  if (kin->sequels == NULL) {
    kin->sequels = g_new0 (const PfReplay *, self->stage->segments->len);
    kin->tried = g_new0 (bool, self->stage->segments->len);
  }
  if (!kin->tried[to] && pf_search_goes_on (self->search, 0))
    kin->sequels[to] = search_sequel (self, from, to, &self->leaders[from].gates[gate]);
  kin->tried[to] = true;
  return kin->sequels[to];
}

PfJoinResult
pf_prover_try (PfProver *self, int from, int to)
{
  const Leader *leader = &self->leaders[from];
  PfJoinResult result = { .verdict = PF_JOIN_UNTRIED };

  for (int gate = 0; gate < PF_GATES; gate++) {
    const PfReplay *sequel = shared_sequel (self, from, to, gate);

    if (sequel != NULL)
      return (PfJoinResult){ PF_JOIN_CLEAR, leader->gates[gate].ticks, leader->route, sequel };
  }
  if (!pf_search_goes_on (self->search, 0))
    return result;

  g_autoptr (PfPair) pair = pair_of (self, from, to);
  if (search_whole (self, pair, &result.rest))
    result.verdict = PF_JOIN_CLEAR;
  else if (!self->search->stopped)
    result.verdict = PF_JOIN_BLOCKED;
  return result;
}
