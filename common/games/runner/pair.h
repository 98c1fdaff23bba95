/* Two segments as a track of their own at one steady speed, with nothing after them but
 * what reaches back from the first when that comes again. It borrows the
 * pieces of the whole stage, so making one costs next to nothing. */
#pragma once

#include "games/runner/track.h"

enum {
  PF_NO_SEGMENT = -1,
};

typedef struct {
  PfTrackStage stage;
  PfPiece pieces[3];
  double end; /* in track pixels */
} PfPair;

/* Whether something in the piece goes beyond its left edge. */
static inline bool
pf_piece_reaches_back (const PfPiece *piece)
{
  return piece->occupied.from < -piece->stage->level->tile_width;
}

/* `to` may be PF_NO_SEGMENT. `hero` is where that starts in `from`. */
PfPair *pf_pair_new (const PfTrackStage *whole, int from, int to, double speed, PfBox hero);
void pf_pair_free (PfPair *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PfPair, pf_pair_free)
