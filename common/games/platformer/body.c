#include "games/platformer/body.h"

#include "games/platformer/crowd.h"

enum {
  MAX_NESTING = 256, /* riders on riders; those above are left behind */
  MAX_ROUNDS = 32,   /* of carrying riders in any order */
  BUMP_TICKS = 6,    /* a longer fall ends in a bump */
};

static unsigned
tags_of (const PfWorld *world, int index)
{
  return world->roles[index].behaviour->tags;
}

/* A solid body is stopped by every other body, or it would become a wall around them. */
static unsigned
walls_for (const PfWorld *world, int index)
{
  return PF_TAG_SOLID | (tags_of (world, index) & PF_TAG_SOLID ? PF_TAG_BODY : 0);
}

/* Whether the chunks have the actor near the box, which the crowd's grid does not say. */
static bool
shares_chunk (const PfWorld *world, PfBox box, int index)
{
  return world->crowd == NULL || pf_activation_rank (world->activation, box, index) != PF_NO_RANK;
}

static bool
comes_before (const PfWorld *world, PfBox box, int index, int other)
{
  return pf_activation_rank (world->activation, box, index)
         < pf_activation_rank (world->activation, box, other);
}

/* Shortens a sweep to the first actor in its way, which it returns. */
static int
sweep_actors (const PfWorld *world, int index, PfSweep *sweep)
{
  const unsigned tags = walls_for (world, index) | (pf_sweep_lands (sweep) ? PF_TAG_LEDGE : 0);
  int obstacle = PF_NO_ACTOR;

  if (!(world->stage->tags & tags))
    return PF_NO_ACTOR;

  const PfBox path = pf_box_union (sweep->box, pf_sweep_end (sweep));
  const PfSweep whole = *sweep;
  for (PfNearby near = pf_crowd_near (world, path, tags); pf_nearby_next (&near);) {
    PfSweep stopped = whole;

    if (near.member == index || !pf_sweep_against (&stopped, world->actors[near.member].box))
      continue;
    if (stopped.position == sweep->position
            ? comes_before (world, path, near.member, obstacle)
            : (stopped.position < sweep->position) == sweep->forwards
                  && shares_chunk (world, path, near.member)) {
      *sweep = stopped;
      obstacle = near.member;
    }
  }
  return obstacle;
}

PfContact
pf_body_probe (const PfWorld *world, int index, PfSweep sweep)
{
  const PfBox bounds = world->stage->base.bounds;

  pf_solids_sweep (world->stage->solids, &sweep);
  if (world->sweep_beyond != NULL)
    world->sweep_beyond (world, &sweep);
  if (sweep.axis == PF_AXIS_X && world->rules[PF_RULE_SIDE_WALLS] != 0)
    pf_sweep_stop_at (&sweep, (PfSpan){ bounds.x + bounds.width, bounds.x });

  const int obstacle = sweep_actors (world, index, &sweep);
  return (PfContact){ sweep, obstacle };
}

static PfContact
probe (const PfWorld *world, int index, PfBox box, PfAxis axis, double distance)
{
  return pf_body_probe (world, index, pf_sweep_begin (box, axis, distance));
}

bool
pf_body_is_stuck (const PfWorld *world, int index, PfBox box)
{
  const PfBox core = pf_box_grow (box, -PF_FACE_DEPTH);

  for (PfNearby near = pf_crowd_near (world, core, walls_for (world, index));
       pf_nearby_next (&near);)
    if (near.member != index && pf_box_overlaps (core, world->actors[near.member].box)
        && shares_chunk (world, core, near.member))
      return true;
  return pf_solids_block (world->stage->solids, box);
}

static void
put (PfWorld *world, int index, PfBox box)
{
  PfActor *actor = &world->actors[index];

  if (actor->box.x == box.x && actor->box.y == box.y)
    return;
  if (actor->box.y != box.y)
    actor->footing = (PfFooting){ 0 };
  actor->box = box;
  pf_world_moved (world, index);
}

void
pf_body_teleport (PfWorld *world, int index, PfBox box)
{
  put (world, index, box);
  world->actors[index].previous = (PfPoint){ box.x, box.y };
}

/* Riders. */

/* The strip on top of an actor that holds the feet of its riders, and of any whom it is about to
 * pass on its way up by `rise`. */
static PfBox
deck_of (PfBox box, double rise)
{
  return (PfBox){ box.x, box.y - rise - PF_FACE_DEPTH, box.width, rise + 2 * PF_FACE_DEPTH };
}

static bool
stands_in (PfBox body, PfBox deck)
{
  const double feet = body.y + body.height;

  return feet >= deck.y && feet <= deck.y + deck.height
         && pf_span_overlaps (pf_box_along (body, PF_AXIS_X), pf_box_along (deck, PF_AXIS_X));
}

/* The foremost on a `way` of 1 or -1 first, or with 0 the last that the chunks give for `deck`. */
typedef struct {
  int way;
  PfBox deck;
} Order;

static bool
goes_first (const PfWorld *world, const Order *order, int index, int other)
{
  return order->way != 0
             ? order->way * (world->actors[index].box.x - world->actors[other].box.x) >= 0
             : comes_before (world, order->deck, other, index);
}

/* Takes `count` riders off the front of a list, and gives them in order. */
static int
sort_riders (PfWorld *world, const Order *order, int *list, int count)
{
  int first = *list;

  if (count == 1) {
    *list = world->actors[first].next_rider;
    world->actors[first].next_rider = PF_NO_ACTOR;
    return first;
  }

  int a = sort_riders (world, order, list, count / 2);
  int b = sort_riders (world, order, list, count - count / 2);
  int *end = &first;
  while (a != PF_NO_ACTOR && b != PF_NO_ACTOR) {
    int *next = goes_first (world, order, a, b) ? &a : &b;

    *end = *next;
    end = &world->actors[*next].next_rider;
    *next = *end;
  }
  *end = a != PF_NO_ACTOR ? a : b;
  return first;
}

/* Threads the awake riders into a list, as nothing can be moved in the middle of a search. */
static int
gather_riders (PfWorld *world, int index, double rise)
{
  const PfBox deck = deck_of (world->actors[index].box, rise);
  int first = PF_NO_ACTOR;
  int count = 0;

  if (!(tags_of (world, index) & (PF_TAG_SOLID | PF_TAG_LEDGE)) || world->nesting == MAX_NESTING)
    return PF_NO_ACTOR;
  for (PfNearby near = pf_crowd_near (world, deck, PF_TAG_BODY); pf_nearby_next (&near);) {
    PfActor *rider = &world->actors[near.member];

    /* One who stands on two things goes with its support, unless the other lifts it off. */
    if (stands_in (rider->box, deck) && (rider->support == index || !rider->on_ground || rise > 0)
        && !rider->riding && near.member != index
        && pf_activation_is_active (world->activation, near.member)
        && shares_chunk (world, deck, near.member)) {
      rider->support = index;
      rider->riding = true;
      rider->next_rider = first;
      first = near.member;
      count++;
    }
  }
  return world->crowd != NULL && count > 1
             ? sort_riders (world, &(Order){ .deck = deck }, &first, count)
             : first;
}

static void
dismiss_riders (PfWorld *world, int first)
{
  for (int i = first; i != PF_NO_ACTOR; i = world->actors[i].next_rider)
    world->actors[i].riding = false;
}

static PfContact move (PfWorld *world, int index, PfSweep sweep);

static void
carry_vertically (PfWorld *world, int first, double top)
{
  for (int i = first; i != PF_NO_ACTOR; i = world->actors[i].next_rider) {
    const PfBox box = world->actors[i].box;
    const double gap = top - box.height - box.y;

    if (fabs (gap) > PF_SKIN)
      move (world, i, pf_sweep_begin (box, PF_AXIS_Y, gap));
  }
}

/* True if any of them gets anywhere. */
static bool
carry_round (PfWorld *world, int first)
{
  bool moved = false;

  for (int i = first; i != PF_NO_ACTOR; i = world->actors[i].next_rider) {
    PfActor *rider = &world->actors[i];

    if (rider->owed == 0)
      continue;

    const PfSweep done = move (world, i, pf_sweep_begin (rider->box, PF_AXIS_X, rider->owed)).sweep;
    rider->owed = done.blocked ? rider->owed - pf_sweep_distance (&done) : 0;
    moved |= fabs (pf_sweep_distance (&done)) > PF_SKIN;
  }
  return moved;
}

/* A rider may be held up by a neighbour who has yet to move, so this goes round until nobody can.
 * A long row could take a round for each rider, and so is put in order. */
static void
carry_sideways (PfWorld *world, int *first, double distance)
{
  int count = 0;

  for (int i = *first; i != PF_NO_ACTOR; i = world->actors[i].next_rider, count++)
    world->actors[i].owed = distance;
  for (int rounds = 1; carry_round (world, *first); rounds++)
    if (rounds == MAX_ROUNDS)
      *first = sort_riders (world, &(Order){ .way = distance > 0 ? 1 : -1 }, first, count);
}

/* Makes a move that is known to be free, and takes the riders along. */
static void
travel (PfWorld *world, int index, const PfSweep *sweep)
{
  const double distance = pf_sweep_distance (sweep);

  if (distance == 0)
    return;

  const bool sideways = sweep->axis == PF_AXIS_X;
  int riders = gather_riders (world, index, sideways ? 0 : MAX (-distance, 0));

  put (world, index, pf_sweep_end (sweep));
  world->nesting++;
  if (sideways)
    carry_sideways (world, &riders, distance);
  else
    carry_vertically (world, riders, sweep->position);
  world->nesting--;
  dismiss_riders (world, riders);
}

/* Moves as far as it can. Going up, it first lifts its riders out of its way. */
static PfContact
move (PfWorld *world, int index, PfSweep sweep)
{
  if (sweep.axis == PF_AXIS_Y && !sweep.forwards) {
    const int riders = gather_riders (world, index, 0);

    world->nesting++;
    carry_vertically (world, riders, sweep.position);
    world->nesting--;
    dismiss_riders (world, riders);
  }

  const PfContact contact = pf_body_probe (world, index, sweep);
  travel (world, index, &contact.sweep);
  return contact;
}

void
pf_body_glide (PfWorld *world, int index, PfPoint corner)
{
  const PfActor *actor = &world->actors[index];

  travel (world, index, &(PfSweep){ .box = actor->box, .axis = PF_AXIS_Y, .position = corner.y });
  travel (world, index, &(PfSweep){ .box = actor->box, .axis = PF_AXIS_X, .position = corner.x });
}

bool
pf_body_bears_sleeper (PfWorld *world, int index)
{
  const PfBox deck = deck_of (world->actors[index].box, 0);
  bool bears = false;
  bool found = false;

  for (PfNearby near = pf_crowd_near (world, deck, PF_TAG_BODY); !found && pf_nearby_next (&near);)
    if (stands_in (world->actors[near.member].box, deck)
        && shares_chunk (world, deck, near.member)) {
      bears = true;
      found = !pf_activation_is_active (world->activation, near.member);
    }
  if (!bears)
    return false;

  const int riders = gather_riders (world, index, 0);
  world->nesting++;
  for (int i = riders; !found && i != PF_NO_ACTOR; i = world->actors[i].next_rider)
    found = tags_of (world, i) & PF_TAG_SOLID && pf_body_bears_sleeper (world, i);
  world->nesting--;
  dismiss_riders (world, riders);
  return found;
}

/* Footing. */

static double
pulled (const PfWorld *world, double speed)
{
  const double limit = world->rules[PF_RULE_MAX_FALL_SPEED];

  return MIN (speed + world->rules[PF_RULE_GRAVITY], limit > 0 ? limit : INFINITY);
}

/* Whether the actor is on its footing, and would still be after walking `distance`. */
static inline bool
keeps_footing (const PfWorld *world, const PfActor *actor, double distance)
{
  const double end = actor->box.x + distance;

  return MIN (actor->box.x, end) > actor->footing.from
         && MAX (actor->box.x, end) < actor->footing.to && world->sweep_beyond == NULL;
}

/* It stops well short of walls and edges, and leaves their rounding to the sweeps. */
static void
find_footing (const PfWorld *world, PfActor *actor)
{
  const PfBox box = actor->box;

  if (world->sweep_beyond != NULL || MIN (box.width, box.height) < 1
      || pulled (world, 0) <= PF_FACE_DEPTH)
    return;

  PfSpan ground = pf_solids_level_ground (world->stage->solids, box);
  if (world->rules[PF_RULE_SIDE_WALLS] != 0) {
    const PfSpan level = pf_box_along (world->stage->base.bounds, PF_AXIS_X);

    ground = (PfSpan){ MAX (ground.from, level.from), MIN (ground.to, level.to) };
  }
  actor->footing = (PfFooting){ pf_ceil (ground.from + PF_FACE_DEPTH),
                                pf_floor (ground.to - box.width - PF_FACE_DEPTH) };
}

/* What a fall comes to on a footing. */
static inline void
stay_down (PfActor *actor)
{
  actor->on_ground = true;
  actor->on_slope = false;
  actor->support = PF_NO_ACTOR;
  actor->velocity.y = 0;
}

static bool
meets_actor (const PfWorld *world, int index, double distance)
{
  PfSweep sweep = pf_sweep_begin (world->actors[index].box, PF_AXIS_X, distance);

  return sweep_actors (world, index, &sweep) != PF_NO_ACTOR;
}

bool
pf_body_stroll (PfWorld *world, int index, double distance)
{
  PfActor *actor = &world->actors[index];

  if (!keeps_footing (world, actor, distance) || actor->velocity.y != 0
      || (world->stage->tags & PF_TAG_SOLID && meets_actor (world, index, distance)))
    return false;
  stay_down (actor);
  actor->box.x += distance;
  pf_world_moved (world, index);
  return true;
}

/* Falling and walking. */

void
pf_body_pull (PfWorld *world, int index)
{
  world->actors[index].velocity.y = pulled (world, world->actors[index].velocity.y);
}

bool
pf_body_fall (PfWorld *world, int index, bool drops)
{
  PfActor *actor = &world->actors[index];
  const bool fast = actor->velocity.y > BUMP_TICKS * world->rules[PF_RULE_GRAVITY];
  const bool stood = actor->on_ground;

  if (keeps_footing (world, actor, 0) && actor->velocity.y > PF_FACE_DEPTH && !drops) {
    stay_down (actor);
    return fast;
  }

  PfSweep sweep = pf_sweep_begin (actor->box, PF_AXIS_Y, actor->velocity.y);
  sweep.drops = drops;

  const PfContact contact = move (world, index, sweep);
  actor->on_ground = contact.sweep.blocked && sweep.forwards;
  actor->on_slope = actor->on_ground && contact.sweep.slope;
  actor->support = actor->on_ground ? contact.actor : PF_NO_ACTOR;
  if (contact.sweep.blocked)
    actor->velocity.y = 0;
  if (stood && actor->on_ground && !actor->on_slope && actor->support == PF_NO_ACTOR)
    find_footing (world, actor);
  return actor->on_ground && fast;
}

static PfContact
move_by (PfWorld *world, int index, PfAxis axis, double distance)
{
  return move (world, index, pf_sweep_begin (world->actors[index].box, axis, distance));
}

/* A little more than the steepest slope rises over `distance`. */
static double
rise_over (const PfWorld *world, double distance)
{
  const PfLevel *level = world->stage->base.level;

  return fabs (distance) * level->tile_height / level->tile_width + 4 * PF_FACE_DEPTH;
}

/* Up, along and down again. */
static PfContact
climb_slope (PfWorld *world, int index, double distance)
{
  const PfContact up = move_by (world, index, PF_AXIS_Y, -rise_over (world, distance));
  const PfContact along = move_by (world, index, PF_AXIS_X, distance);

  move_by (world, index, PF_AXIS_Y, -pf_sweep_distance (&up.sweep));
  return along;
}

/* Running downhill would otherwise be a series of small falls. */
static void
keep_to_slope (PfWorld *world, int index, double walked)
{
  const PfActor *actor = &world->actors[index];
  const PfContact down = probe (world, index, actor->box, PF_AXIS_Y, rise_over (world, walked));

  if (down.sweep.blocked && (down.sweep.slope || actor->on_slope))
    travel (world, index, &down.sweep);
}

static PfContact
walk_on_footing (PfWorld *world, int index, double distance)
{
  PfContact contact = { .sweep = pf_sweep_begin (world->actors[index].box, PF_AXIS_X, distance) };

  contact.actor = sweep_actors (world, index, &contact.sweep);
  travel (world, index, &contact.sweep);
  return contact;
}

PfContact
pf_body_walk (PfWorld *world, int index, double distance)
{
  /* A climb is made in short strides, so that no speed lifts a body over a wall. */
  const double stride = world->stage->base.level->tile_width / 4.0;
  const PfActor *actor = &world->actors[index];
  const double start = actor->box.x;

  if (keeps_footing (world, actor, distance))
    return walk_on_footing (world, index, distance);

  PfContact contact = move_by (world, index, PF_AXIS_X, distance);
  while (contact.sweep.slope) {
    const double rest = start + distance - actor->box.x;

    contact = climb_slope (world, index, CLAMP (rest, -stride, stride));
    if (contact.sweep.blocked || fabs (rest) <= stride)
      break;
    contact = move_by (world, index, PF_AXIS_X, start + distance - actor->box.x);
  }
  if (actor->on_ground && actor->box.x != start)
    keep_to_slope (world, index, actor->box.x - start);
  return contact;
}

bool
pf_body_has_fallen_out (const PfWorld *world, int index)
{
  return world->actors[index].box.y >= world->stage->depth;
}
