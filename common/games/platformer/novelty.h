/* Tells a search whether it has been in a situation like this one before.
 *
 * A situation is new if the player's place and motion are, given the keys and doors so far. It is
 * also new if the player has not yet stood here while one of the movers nearby was there. Movers
 * count one at a time, so the work grows with their number and not with all their combinations. */
#pragma once

#include "games/platformer/rehearsal.h"

/* How finely situations are told apart. */
typedef struct {
  int air_cells, ground_cells; /* to a tile */
  int speeds;                  /* between rest and a run, or a jump */
  int phase_ticks;             /* of a mover's travel */
  double near;                 /* tiles to a mover that counts */
  bool enemies;                /* count among the movers */
  bool thorough; /* movers count in the air too, and so does each key, door and crate */
} PfGrain;

typedef struct PfNovelty PfNovelty;

/* It looks at the rehearsal as that is at each call, and borrows the grain. */
PfNovelty *pf_novelty_new (const PfRehearsal *rehearsal, const PfGrain *grain);
void pf_novelty_free (PfNovelty *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PfNovelty, pf_novelty_free)

size_t pf_novelty_bytes (const PfNovelty *self);

/* A situation, as hashes. */
typedef struct {
  uint64_t spoils; /* the keys taken and the doors opened */
  uint64_t place;  /* those, and the player */
  bool footed;     /* the player stands or climbs */
  bool enemy;      /* one is near */
  bool fresh;      /* it is new */
  bool timely;     /* it is new as to a mover */
} PfSituation;

/* Remembers the situation as met. `spoils` is that of the moment last gone back to, or 0. */
PfSituation pf_novelty_meet (PfNovelty *self, uint64_t spoils);

static inline bool
pf_hero_is_footed (const PfWorld *world)
{
  return world->actors[PF_HERO].on_ground || world->state->hero.climbing;
}
