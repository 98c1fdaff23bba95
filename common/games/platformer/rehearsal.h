/* A play of a level that a search can take back to any moment that it has kept.
 *
 * It leaves out what cannot change where the player gets to, such as diamonds. A moment holds only
 * the actors that are awake and move. All else that has changed is in a history that moments share,
 * so an actor that sleeps all along costs nothing, however large the world.
 *
 * Going back brings back every actor, but not the order in which they woke. That can tell where two
 * of them meet, so what a rehearsal finds has to be played again in earnest. */
#pragma once

#include "games/platformer/world.h"

typedef struct PfMoment PfMoment;
typedef struct PfChange PfChange;

typedef struct {
  PfPlatformStage stage;
  PfWorld world;
  size_t bytes; /* in all its moments, and their history */

  /* Who has been awake since it last went back. */
  int *stirred;
  int stirred_count;

  bool *is_stirred;
  PfActor *originals;
  const PfChange **latest; /* for each actor, along `history` */
  PfChange *history;
  GPtrArray *trail;
} PfRehearsal;

/* It borrows the stage, and starts before the first tick. */
PfRehearsal *pf_rehearsal_new (const PfPlatformStage *stage);

/* Drop its moments first. */
void pf_rehearsal_free (PfRehearsal *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PfRehearsal, pf_rehearsal_free)

void pf_rehearsal_step (PfRehearsal *self, unsigned buttons);

PfMoment *pf_rehearsal_keep (PfRehearsal *self);
void pf_rehearsal_go_back (PfRehearsal *self, const PfMoment *moment);
void pf_rehearsal_drop (PfRehearsal *self, PfMoment *moment);
