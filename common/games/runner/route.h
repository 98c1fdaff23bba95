/* Searches for a way along a pair of segments. */
#pragma once

#include "games/runner/pair.h"
#include "play/solver.h"

/* A line that moves right, and that the hero has to stay ahead of. */
typedef struct {
  int64_t tick;
  double x, speed; /* in track pixels, at that tick */
} PfChaser;

static inline double
pf_chaser_at (PfChaser chaser, int64_t tick)
{
  return chaser.x + (double)(tick - chaser.tick) * chaser.speed;
}

/* Whether the hero can get from `start` to the pair's end unhurt. `*replay` is then the route, and
 * otherwise the try that got furthest. `chaser` may be NULL. */
bool pf_pair_route (PfSearch *search, const PfPair *pair, const PfState *start,
                    const PfChaser *chaser, PfReplay **replay);
