/* The runner's proof: whether each segment can be run after each other one.
 *
 * A join is tried on a track of its own, with just the two segments and one steady speed. The
 * player starts on the first safe ground of the first, and must come to the end of the
 * second. */
#pragma once

#include "play/solver.h"

typedef enum {
  PF_PACE_START, /* the speed at which both segments can first appear */
  PF_PACE_TOP,
  PF_PACES,
} PfPace;

/* Segments are known by their places in pf_segments_find(). */
typedef struct {
  int from, to;
  PfPace pace;
} PfJoin;

typedef enum {
  PF_JOIN_UNTRIED, /* time ran out */
  PF_JOIN_NEVER,   /* no run has it */
  PF_JOIN_CLEAR,
  PF_JOIN_BLOCKED, /* no route was found */
} PfJoinVerdict;

/* Joins share the parts of their routes. */
typedef struct {
  PfJoinVerdict verdict;
  int lead_ticks; /* how much of `lead` comes before `rest` */
  const PfReplay *lead;
  const PfReplay *rest; /* NULL if it has not been searched */
} PfJoinResult;

/* A runner solution's `detail`. */
typedef struct {
  int segment_count;
  GPtrArray *routes; /* owns the results' replays */
  PfJoinResult results[];
} PfJoinMatrix;

/* The join of one of the results, of which there are PF_PACES for each ordered pair. */
PfJoin pf_join_numbered (const PfJoinMatrix *matrix, int number);

const PfJoinResult *pf_join_result (const PfJoinMatrix *matrix, PfJoin join);

/* For pf_join_level(): a new replay of the route, or else of the try that got furthest. The result
 * must have a `rest`. */
PfReplay *pf_join_replay (const PfJoinResult *result);

/* A join of a playable level, as a level of its own to watch it in. */
const PfLevel *pf_join_level (const PfLevel *level, PfJoin join);

void pf_runner_search (PfSearch *search);
