/* The segments that a runner level marks out, and the order in which a run takes them. The game and
 * the editor both go by this. Distances that users see are in tiles. */
#pragma once

#include "base/random.h"
#include "play/descriptor.h"

enum {
  PF_SEGMENT_WEIGHT,
  PF_SEGMENT_MIN_DISTANCE,
  PF_SEGMENT_SETTING_COUNT,
};

extern const PfKind pf_segment_kind;

typedef struct {
  const PfObject *object; /* borrowed from the level */
  PfRect cells;           /* its rectangle, to the nearest cell; never empty */
  double values[PF_SEGMENT_SETTING_COUNT];
} PfSegment;

/* A new array of PfSegment, from left to right. A setting that is out of range has its default. */
GArray *pf_segments_find (const PfLevel *level);

static inline const PfSegment *
pf_segments_get (const GArray *segments, int index)
{
  return &g_array_index (segments, PfSegment, index);
}

/* These give an index, or -1: the first segment that holds a level pixel, and the player. */
int pf_segments_at (const GArray *segments, const PfLevel *level, PfPoint place);
int pf_segments_start (const GArray *segments, const PfLevel *level);

/* The segment whose rectangle is nearest to a level pixel, or -1 if there are none. */
int pf_segments_nearest (const GArray *segments, const PfLevel *level, PfPoint place);

bool pf_is_segment (const PfLevel *level, const PfObject *object);

/* The level pixels of a block of cells. */
PfBox pf_segment_box (const PfLevel *level, PfRect cells);

/* The same block among the cells of the walk's layer, which may have an offset. */
PfRect pf_segment_cells_on (const PfLayerWalk *walk, PfRect cells);

/* The level pixel that decides which segment an object of the walk's layer belongs to: its middle,
 * or the start of a path. */
PfPoint pf_segment_anchor (const PfLayerWalk *walk, const PfObject *object);

/* One link of a run's chain. The first is { { seed }, pf_segments_start (…), 0 }. */
typedef struct {
  PfRandom random;
  int segment;
  int64_t distance; /* tiles from the start of the run to its left edge */
} PfLink;

/* Draws, by weight, among the segments that may appear after this one. It comes again only if there
 * is no other. */
PfLink pf_link_next (const GArray *segments, PfLink link);
