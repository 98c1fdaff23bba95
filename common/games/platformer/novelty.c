#include "games/platformer/novelty.h"

#include "games/platformer/lock.h"
#include "games/platformer/route.h"

enum {
  FIRST_BITS = 12,
};

/* What has no route is taken to cross a tile in so many ticks. */
static const double TILE_TICKS = 24;

struct PfNovelty {
  const PfRehearsal *rehearsal;
  const PfGrain *grain;
  PfPoint per_pixel; /* tiles */
  int doors[PF_KEY_COLOURS];

  /* A set of hashes by open addressing, where 0 is a free slot. */
  uint64_t *slots;
  int bits;
  size_t count;
};

PfNovelty *
pf_novelty_new (const PfRehearsal *rehearsal, const PfGrain *grain)
{
  const PfLevel *level = rehearsal->stage.base.level;
  PfNovelty *self = g_new (PfNovelty, 1);

  *self = (PfNovelty){
    .rehearsal = rehearsal,
    .grain = grain,
    .per_pixel = { 1.0 / level->tile_width, 1.0 / level->tile_height },
    .slots = g_new0 (uint64_t, 1 << FIRST_BITS),
    .bits = FIRST_BITS,
  };
  for (size_t i = 0; i < rehearsal->stage.role_count; i++)
    if (rehearsal->stage.roles[i].behaviour == &pf_door)
      self->doors[pf_lock_colour (&rehearsal->stage.roles[i])]++;
  return self;
}

void
pf_novelty_free (PfNovelty *self)
{
  g_free (self->slots);
  g_free (self);
}

size_t
pf_novelty_bytes (const PfNovelty *self)
{
  return sizeof (uint64_t) << self->bits;
}

static uint64_t *
slot_for (const PfNovelty *self, uint64_t hash)
{
  size_t at = hash >> (64 - self->bits);

  while (self->slots[at] != 0 && self->slots[at] != hash)
    at = (at + 1) & (((size_t)1 << self->bits) - 1);
  return &self->slots[at];
}

static void
grow (PfNovelty *self)
{
  g_autofree const uint64_t *old = self->slots;
  const size_t size = (size_t)1 << self->bits++;

  self->slots = g_new0 (uint64_t, 2 * size);
  for (size_t i = 0; i < size; i++)
    if (old[i] != 0)
      *slot_for (self, old[i]) = old[i];
}

/* True if it is new. */
static bool
remember (PfNovelty *self, uint64_t hash)
{
  uint64_t *slot = slot_for (self, hash | 1);

  if (*slot != 0)
    return false;
  *slot = hash | 1;
  if (++self->count >> (self->bits - 1) != 0)
    grow (self);
  return true;
}

static inline uint64_t
mix (uint64_t hash, int first, int second)
{
  hash += (uint64_t)(uint32_t)first << 32 | (uint32_t)second;
  hash = (hash ^ hash >> 31 ^ UINT64_C (0x2545f4914f6cdd1d)) * UINT64_C (0x9e3779b97f4a7c15);
  return (hash ^ hash >> 29) * UINT64_C (0xd6e8feb86659fd93);
}

static uint64_t
mix_cell (const PfNovelty *self, uint64_t hash, PfBox box, double cells)
{
  return mix (hash, pf_floor (box.x * self->per_pixel.x * cells),
              pf_floor (box.y * self->per_pixel.y * cells));
}

/* Going up, what matters is how high it will get. */
static int
vertical_class (const PfNovelty *self, const PfActor *actor)
{
  const double *rules = self->rehearsal->stage.rules;
  const double speed = actor->velocity.y;

  if (speed >= 0)
    return 2 * pf_floor (speed / rules[PF_RULE_JUMP_SPEED] * self->grain->speeds);

  const double apex = actor->box.y - speed * speed / (2 * rules[PF_RULE_GRAVITY]);
  return 2 * pf_floor (apex * self->per_pixel.y * self->grain->air_cells) + 1;
}

/* Only what the level's rules give a meaning is told apart. */
static uint64_t
mix_motion (const PfNovelty *self, uint64_t hash, bool footed)
{
  const PfWorld *world = &self->rehearsal->world;
  const PfHero *hero = &world->state->hero;
  const PfActor *actor = &world->actors[PF_HERO];
  const double *rules = world->rules;
  const bool can_jump = footed || hero->coyote > 1;
  const int run =
      rules[PF_RULE_ACCELERATION] > 0
          ? pf_floor (actor->velocity.x / rules[PF_RULE_RUN_SPEED] * self->grain->speeds + 0.5)
          : 0;
  const int flags =
      actor->on_ground | hero->climbing << 1 | can_jump << 2
      | (hero->rising && rules[PF_RULE_JUMP_CUT] > 0) << 3
      | (can_jump && hero->jump_held && (hero->climbing || rules[PF_RULE_JUMP_BUFFER_TICKS] > 0))
            << 4;

  return mix (hash, footed ? 0 : vertical_class (self, actor), (int)((unsigned)run << 5) | flags);
}

/* Short of being thorough, all that counts is how many keys of each colour have been taken, up to
 * as many as there are doors for them. */
static uint64_t
with_spoil (const PfNovelty *self, uint64_t spoils, int index)
{
  const PfRole *role = &self->rehearsal->world.roles[index];

  if (self->grain->thorough && (role->behaviour == &pf_key || role->behaviour == &pf_door))
    return spoils + mix (0, index, 0);
  if (role->behaviour != &pf_key)
    return spoils;

  const int colour = pf_lock_colour (role);
  const int shift = colour * 64 / PF_KEY_COLOURS;
  return spoils + ((uint64_t)((uint16_t)(spoils >> shift) < self->doors[colour]) << shift);
}

/* Adds what has gone since the rehearsal went back. */
static uint64_t
with_new_spoils (const PfNovelty *self, uint64_t spoils)
{
  const PfRehearsal *rehearsal = self->rehearsal;

  for (int i = 0; i < rehearsal->stirred_count; i++)
    if (rehearsal->world.actors[rehearsal->stirred[i]].gone)
      spoils = with_spoil (self, spoils, rehearsal->stirred[i]);
  return spoils;
}

static uint64_t
moved_crates (const PfNovelty *self)
{
  const PfWorld *world = &self->rehearsal->world;
  int count = 0;
  const int *awake = pf_activation_awake (world->activation, &count);
  uint64_t sum = 0;

  for (int i = 0; i < count; i++)
    if (world->roles[awake[i]].behaviour->pushable)
      sum += mix_cell (self, 0, world->actors[awake[i]].box, 1)
             - mix_cell (self, 0, world->roles[awake[i]].box, 1);
  return sum;
}

/* One who waits for a platform is near its route, wherever the platform is. */
static bool
is_near (const PfWorld *world, int index, PfBox around)
{
  const PfRole *role = &world->roles[index];
  const PfBox box = world->actors[index].box;

  if (pf_box_overlaps (box, around))
    return true;
  for (int i = 0; role->behaviour == &pf_platform && i < role->stop_count; i++) {
    const PfPoint *stops = &g_array_index (world->stage->stops, PfPoint, role->first_stop);
    PfBox leg = pf_box_between (stops[i], stops[(i + 1) % role->stop_count]);

    leg.width += box.width;
    leg.height += box.height;
    if (pf_box_overlaps (leg, around))
      return true;
  }
  return false;
}

static uint64_t
mix_mover (const PfNovelty *self, uint64_t hash, int index)
{
  const PfRole *role = &self->rehearsal->world.roles[index];
  const PfActor *actor = &self->rehearsal->world.actors[index];
  const int ticks = self->grain->phase_ticks;

  if (role->stop_count == 0)
    return mix_cell (self, mix (hash, index, actor->facing), actor->box, TILE_TICKS / ticks);
  return mix (mix (hash, index, actor->leg), actor->timer / ticks,
              pf_floor (actor->progress / role->values[PF_ROUTE_SPEED] / ticks));
}

/* A crate that rides or falls says little that its platform, or its landing, does not. */
static bool
stands_out (const PfNovelty *self, int index)
{
  const PfBehaviour *behaviour = self->rehearsal->world.roles[index].behaviour;
  const PfActor *actor = &self->rehearsal->world.actors[index];

  if (behaviour->pushable)
    return actor->on_ground && actor->support == PF_NO_ACTOR;
  return !behaviour->stompable || self->grain->enemies;
}

static void
meet_movers (PfNovelty *self, PfSituation *situation)
{
  const PfWorld *world = &self->rehearsal->world;
  const PfBox body = world->actors[PF_HERO].box;
  const PfBox around = pf_box_grow (body, self->grain->near / self->per_pixel.x);
  int count = 0;
  const int *awake = pf_activation_awake (world->activation, &count);
  uint64_t stance = 0;

  for (int i = 0; i < count; i++) {
    const PfBehaviour *behaviour = world->roles[awake[i]].behaviour;

    if (behaviour->turn == PF_TURN_FIXED || awake[i] == PF_HERO || world->actors[awake[i]].defeated
        || !is_near (world, awake[i], around))
      continue;
    situation->enemy |= behaviour->stompable;
    if (!self->grain->thorough && !(situation->footed && stands_out (self, awake[i])))
      continue;
    if (stance == 0)
      stance = self->grain->thorough ? situation->place
                                     : mix_cell (self, mix (situation->spoils, 0, 1), body,
                                                 TILE_TICKS / self->grain->phase_ticks);
    situation->timely |= remember (self, mix_mover (self, stance, awake[i]));
  }
}

PfSituation
pf_novelty_meet (PfNovelty *self, uint64_t spoils)
{
  const PfWorld *world = &self->rehearsal->world;
  const PfGrain *grain = self->grain;
  const bool footed = pf_hero_is_footed (world);
  PfSituation situation = { .spoils = with_new_spoils (self, spoils), .footed = footed };
  const uint64_t scene = mix (situation.spoils + (grain->thorough ? moved_crates (self) : 0), 0, 0);

  situation.place = mix_cell (self, mix_motion (self, scene, footed), world->actors[PF_HERO].box,
                              footed ? grain->ground_cells : grain->air_cells);
  meet_movers (self, &situation);
  situation.fresh = remember (self, situation.place) || situation.timely;
  return situation;
}
