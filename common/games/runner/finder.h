/* Finds the segments at a place without going through them all, however they are laid out. It
 * borrows the level and the segments. */
#pragma once

#include "games/runner/segments.h"

typedef struct PfSegmentFinder PfSegmentFinder;

PfSegmentFinder *pf_segment_finder_new (const GArray *segments, const PfLevel *level);
void pf_segment_finder_free (PfSegmentFinder *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PfSegmentFinder, pf_segment_finder_free)

/* Indices of segments, in no order. They last until the next search. */
typedef struct {
  const int *items;
  int length;
} PfFoundSegments;

/* Those that overlap some cells, and those that hold a level pixel. */
PfFoundSegments pf_segments_over (PfSegmentFinder *self, PfRect cells);
PfFoundSegments pf_segments_holding (PfSegmentFinder *self, PfPoint place);
