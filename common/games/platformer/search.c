/* Explores a level by playing it, earliest moment first, so the first win is a quick one.
 *
 * From each new situation (novelty.h) it holds each useful set of buttons until the next. It never
 * loses a life. A pass that misses a goal or a diamond is followed by one that looks more finely,
 * and the last of all plays at random. */
#include "base/random.h"
#include "games/platformer/novelty.h"
#include "games/platformer/reach.h"

enum {
  LONGEST_MOVE = 255,     /* ticks */
  MOST_BYTES = 192 << 20, /* that a pass may hold */
  WORK_BETWEEN_CHECKS = 8192,
  AT_RANDOM = 0, /* a plan's air ticks, for a pass that wanders */
  WALK_MOVES = 24,
  LONGEST_WALK_MOVE = 16,
  OUTSKIRTS = 64, /* tiles beyond the level that the player is followed into */
};

typedef struct {
  PfGrain grain;
  int64_t most_work; /* ticks of one actor */
  int air_ticks;     /* between choices */
  bool for_movers;   /* of no use in a level without them or keys */
} Plan;

/* clang-format off */
static const Plan PLANS[] = {
  /* air ground speeds phase near enemies thorough   work  air ticks */
  { {  1,   4,    1,    24,   3,  false,  false }, INT64_MAX,  5, false },
  { {  2,   8,    2,    12,   4,  true,   false }, INT64_MAX,  4, false },
  { {  4,  20,    3,     8,   5,  true,   false },  30000000,  2, false },
  { {  2,   4,    1,    24,   5,  true,   true  },  30000000,  4, true },
  { { 20,  40,    8,     4,   6,  true,   true  },  10000000,  1, false },
  { {  1,   1,    1,    96,   2,  false,  true  },  10000000,  AT_RANDOM, false },
};
/* clang-format on */

/* How a situation was come to. */
typedef struct {
  int before; /* the move that led to this one; the first of all is its own */
  uint8_t buttons, ticks;
} Move;

/* A situation that has yet to be played on from. */
typedef struct Lead {
  struct Lead *next;
  PfMoment *moment;
  PfSituation situation;
  int move;
} Lead;

typedef struct {
  Lead *first, *last;
} Queue;

typedef struct {
  PfSearch *search;
  PfRehearsal *rehearsal;
  PfTracks *tracks;
  const Plan *plan;
  PfBox range;
  PfNovelty *novelty;
  GArray *moves;
  Queue queues[LONGEST_MOVE + 1]; /* a ring, by tick */
  size_t lead_count;
  int64_t work, next_check;
} Pass;

static const Lead *
add_lead (Pass *pass, PfSituation situation, Move move)
{
  const int64_t tick = pass->rehearsal->world.state->base.tick;
  Queue *queue = &pass->queues[tick % G_N_ELEMENTS (pass->queues)];
  Lead *lead = g_new (Lead, 1);

  *lead = (Lead){ NULL, pf_rehearsal_keep (pass->rehearsal), situation, (int)pass->moves->len };
  g_array_append_val (pass->moves, move);
  *(queue->first == NULL ? &queue->first : &queue->last->next) = lead;
  queue->last = lead;
  pass->lead_count++;
  return lead;
}

static void
offer_win (Pass *pass, Move last)
{
  g_autoptr (GArray) route = g_array_new (false, false, sizeof (Move));
  PfReplay *replay = pf_replay_new (pass->search->options->seed);

  for (Move move = last; move.ticks > 0; move = g_array_index (pass->moves, Move, move.before))
    g_array_append_val (route, move);
  for (guint i = route->len; i > 0; i--) {
    const Move move = g_array_index (route, Move, i - 1);

    pf_replay_add (replay, (PfInput){ .buttons = move.buttons }, move.ticks);
  }
  pf_search_offer (pass->search, replay);
  pass->next_check = 0;
}

/* Plays one more tick of a move. False if there is no going on from there. */
static bool
play_tick (Pass *pass, Move move)
{
  const PfPlatformState *state = pass->rehearsal->world.state;

  pf_rehearsal_step (pass->rehearsal, move.buttons);
  pass->work += pass->rehearsal->stirred_count;
  if (state->hero.hurt > 0 || !pf_box_overlaps (state->actors[PF_HERO].box, pass->range))
    return false;
  pf_tracks_add (pass->tracks, state->actors[PF_HERO].box);
  if (state->base.status == PF_WON && pass->search->solution->replay == NULL)
    offer_win (pass, move);
  return state->base.status == PF_PLAYING;
}

static bool
hero_has_moved (const PfWorld *world)
{
  const PfActor *hero = &world->actors[PF_HERO];

  return hero->box.x != hero->previous.x || hero->box.y != hero->previous.y;
}

/* Whether a move that has come to nothing new may yet. */
static bool
is_worth_holding (const Pass *pass, PfSituation from, PfSituation now, Move move, bool flew)
{
  if (now.place == from.place && hero_has_moved (&pass->rehearsal->world))
    return true;
  if (!from.footed || !from.timely)
    return false;

  /* Among movers, a jump that has been made before can end in another way, and so can a wait. */
  const int phase = pass->plan->grain.phase_ticks;
  return !now.footed || (!flew && move.ticks < (move.buttons == 0 ? 2 * phase : phase * 2 / 3));
}

static void
try_move (Pass *pass, const Lead *lead, unsigned buttons)
{
  Move move = { lead->move, (uint8_t)buttons, 0 };
  bool flew = false;

  pf_rehearsal_go_back (pass->rehearsal, lead->moment);
  while (move.ticks < LONGEST_MOVE) {
    move.ticks++;
    if (!play_tick (pass, move))
      return;
    if (!pf_hero_is_footed (&pass->rehearsal->world)) {
      flew = true;
      if (move.ticks % pass->plan->air_ticks != 0)
        continue;
    }

    const PfSituation now = pf_novelty_meet (pass->novelty, lead->situation.spoils);
    if (now.fresh)
      add_lead (pass, now, move);
    if (now.fresh || !is_worth_holding (pass, lead->situation, now, move, flew))
      return;
  }
}

/* Lists the ways to hold all but left and right that can differ here, and returns how many. */
static int
list_stances (const PfWorld *world, PfSituation situation, unsigned stances[static 6])
{
  const PfHero *hero = &world->state->hero;
  const PfBox around =
      pf_box_grow (world->actors[PF_HERO].box, world->stage->base.level->tile_width / 4.0);
  const bool rises = hero->rising && world->actors[PF_HERO].velocity.y < 0;
  double middle = 0;
  int count = 0;

  if (!rises || world->rules[PF_RULE_JUMP_CUT] > 0)
    stances[count++] = 0;
  if (rises || situation.footed || situation.enemy || hero->coyote > 1)
    stances[count++] = PF_BUTTON_JUMP;
  if (pf_solids_ladder (world->stage->solids, around, &middle)) {
    stances[count++] = PF_BUTTON_UP;
    stances[count++] = PF_BUTTON_DOWN;
  }
  if (world->actors[PF_HERO].on_ground && pf_hero_can_drop (world))
    stances[count++] = PF_BUTTON_DOWN | PF_BUTTON_JUMP;
  return count;
}

static void
follow (Pass *pass, const Lead *lead)
{
  static const unsigned STEERING[] = { PF_BUTTON_RIGHT, PF_BUTTON_LEFT, 0 };
  unsigned stances[6];

  pf_rehearsal_go_back (pass->rehearsal, lead->moment);

  const int count = list_stances (&pass->rehearsal->world, lead->situation, stances);
  for (int i = 0; i < count; i++)
    for (size_t way = 0; way < G_N_ELEMENTS (STEERING); way++)
      try_move (pass, lead, stances[i] | STEERING[way]);
}

/* Whether nothing is left to look for. */
static bool
is_satisfied (const PfSearch *search, const PfTracks *tracks)
{
  return search->solution->replay != NULL
         && (search->options->win_only || pf_tracks_progress (tracks) == 1);
}

static bool
goes_on (Pass *pass)
{
  if (pass->work < pass->next_check)
    return true;
  pass->next_check = pass->work + WORK_BETWEEN_CHECKS;

  const size_t bytes = pass->rehearsal->bytes + pf_novelty_bytes (pass->novelty)
                       + pass->moves->len * sizeof (Move) + pass->lead_count * sizeof (Lead);
  /* The first pass maps all that can be reached, and not only what there is to get. */
  const bool maps = pass->plan == PLANS && !pass->search->options->win_only;
  return bytes < MOST_BYTES && pass->work < pass->plan->most_work
         && (maps || !is_satisfied (pass->search, pass->tracks))
         && pf_search_goes_on (pass->search, 0);
}

/* Adds to `leads` the new situations that it comes to. */
static void
walk (Pass *pass, const Lead *lead, PfRandom *random, GPtrArray *leads)
{
  int before = lead->move;

  pf_rehearsal_go_back (pass->rehearsal, lead->moment);
  for (int i = 0; i < WALK_MOVES; i++) {
    const uint64_t ticks = 1 + pf_random_next (random) % LONGEST_WALK_MOVE;
    Move move = { before, (uint8_t)(pf_random_next (random) % PF_BUTTON_FIRE), 0 };

    while (move.ticks < ticks) {
      move.ticks++;
      if (!play_tick (pass, move))
        return;
    }

    const PfSituation now = pf_novelty_meet (pass->novelty, lead->situation.spoils);
    before = (int)pass->moves->len;
    if (now.fresh)
      g_ptr_array_add (leads, (void *)add_lead (pass, now, move));
    else
      g_array_append_val (pass->moves, move);
  }
}

/* Plays at random from the situations met so far, until the pass must stop. A squeeze that takes a
 * lucky fraction of a pixel falls between the cells of any grain, and chance finds it. */
static void
wander (Pass *pass, const Lead *first)
{
  g_autoptr (GPtrArray) leads = g_ptr_array_new ();
  PfRandom random = { 0 };

  g_ptr_array_add (leads, (void *)first);
  while (goes_on (pass))
    walk (pass, g_ptr_array_index (leads, pf_random_next (&random) % leads->len), &random, leads);
}

/* Starts where the rehearsal is. True if it has followed every lead. */
static bool
run_pass (PfSearch *search, PfRehearsal *rehearsal, PfTracks *tracks, const Plan *plan)
{
  const PfStage *stage = search->stage;
  g_autoptr (PfNovelty) novelty = pf_novelty_new (rehearsal, &plan->grain);
  g_autoptr (GArray) moves = g_array_new (false, false, sizeof (Move));
  Pass pass = {
    .search = search,
    .rehearsal = rehearsal,
    .tracks = tracks,
    .plan = plan,
    .range = pf_box_grow (stage->bounds, (double)OUTSKIRTS * stage->level->tile_height),
    .novelty = novelty,
    .moves = moves,
  };
  const Lead *first = add_lead (&pass, pf_novelty_meet (novelty, 0), (Move){ 0 });
  bool whole = plan->air_ticks != AT_RANDOM;

  if (!whole)
    wander (&pass, first);
  for (size_t tick = 0; pass.lead_count > 0; tick++)
    for (Queue *queue = &pass.queues[tick % G_N_ELEMENTS (pass.queues)]; queue->first != NULL;) {
      g_autofree Lead *lead = queue->first;

      queue->first = lead->next;
      pass.lead_count--;
      whole = whole && goes_on (&pass);
      if (whole)
        follow (&pass, lead);
      pf_rehearsal_drop (rehearsal, lead->moment);
    }
  return whole;
}

static bool
has_role (const PfPlatformStage *stage, bool (*test) (const PfBehaviour *behaviour))
{
  for (size_t i = PF_HERO + 1; i < stage->role_count; i++)
    if (test (stage->roles[i].behaviour))
      return true;
  return false;
}

static bool
is_goal (const PfBehaviour *behaviour)
{
  return behaviour == &pf_goal;
}

static bool
is_mover_or_key (const PfBehaviour *behaviour)
{
  return behaviour->turn != PF_TURN_FIXED || behaviour == &pf_key;
}

static bool
wants_more (PfSearch *search, const PfTracks *tracks)
{
  const bool has_goal = has_role ((const PfPlatformStage *)search->stage, is_goal);

  return (has_goal ? !is_satisfied (search, tracks)
                   : !search->options->win_only && pf_tracks_progress (tracks) < 1)
         && pf_search_goes_on (search, 0);
}

void
pf_platformer_search (PfSearch *search)
{
  const PfPlatformStage *stage = (const PfPlatformStage *)search->stage;
  g_autoptr (PfRehearsal) rehearsal = pf_rehearsal_new (stage);
  g_autoptr (PfTracks) tracks = pf_tracks_new (stage);
  PfMoment *start = pf_rehearsal_keep (rehearsal);
  const bool mapped = run_pass (search, rehearsal, tracks, PLANS);

  for (size_t i = 1; mapped && i < G_N_ELEMENTS (PLANS) && wants_more (search, tracks); i++) {
    if (search->options->rough) {
      search->solution->provisional = true;
      break;
    }
    pf_rehearsal_go_back (rehearsal, start);
    if (!PLANS[i].for_movers || has_role (stage, is_mover_or_key))
      run_pass (search, rehearsal, tracks, &PLANS[i]);
  }
  pf_rehearsal_drop (rehearsal, start);
  if (mapped)
    pf_tracks_report (tracks, search->solution);
  else if (!search->options->win_only || search->solution->replay == NULL)
    search->solution->summary =
        g_strdup (search->stopped ? _ ("Part of the level was not searched.")
                                  : _ ("The level is too large to search all of it."));
}
