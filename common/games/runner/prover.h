/* Proves joins at one speed.
 *
 * Each segment is searched once alone. What follows is then searched once for all the segments that
 * end alike (ending.h), from as near to the end as will do. So the searches grow with the segments
 * times the kinds of ending. A join that none of those proves gets a search of its own. */
#pragma once

#include "games/runner/joins.h"
#include "games/runner/track.h"

typedef struct PfProver PfProver;

/* `starts` has the hero's place in each segment, and is borrowed. `leaders` lists the segments that
 * will come first in a join. The routes that results refer to are added to `routes`. */
PfProver *pf_prover_new (PfSearch *search, double speed, const PfBox *starts, const int *leaders,
                         int leader_count, GPtrArray *routes);
void pf_prover_free (PfProver *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PfProver, pf_prover_free)

PfJoinResult pf_prover_try (PfProver *self, int from, int to);
