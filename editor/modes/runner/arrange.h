/* Edits a runner's row of segments. Each takes its tiles and objects along, on every layer, and the
 * row is laid out again with even gaps on one base line. What is painted in a gap goes with the
 * nearer segment, so terrain can be painted past an edge to make it join.
 *
 * An index is a place in pf_segments_find(). An edit that would make the map too large does
 * nothing. */
#pragma once

#include "games/runner/segments.h"
#include "model/state.h"

enum {
  ED_SEGMENT_MARGIN = 3, /* cells on each side of a segment; a gap is two of these */
  ED_WIDEST_SEGMENT = 1000,
};

/* What the mode keeps for an open level. */
typedef struct {
  int chosen_id;
} EdRunnerMemory;

/* The index of the chosen segment, or else of the first; -1 if there are none. */
int ed_segments_chosen (const GArray *segments, const EdRunnerMemory *memory);

/* Its name, or a word for one that has none. Borrowed. */
const char *ed_segment_name (const PfSegment *segment);

/* These put a new segment after another, and give its object's id, or 0. An added one has only the
 * ground that the other ends on; in a level with no segments, it marks out what is there. */
int ed_segments_add (EdState *state, int after);
int ed_segments_duplicate (EdState *state, int index);

/* The bottom left corner stays. Solid layers carry their last column on into new room. */
void ed_segments_resize (EdState *state, int index, PfCell size);

void ed_segments_move (EdState *state, int from, int to);

/* There must be another, to which the player moves if it was in this one. */
void ed_segments_remove (EdState *state, int index);
