/* Draws a runner level's segments where they are not: beside each other on the canvas, and in the
 * order of a run. It works on any level, playable or not. */
#pragma once

#include "games/runner/segments.h"
#include "play/painter.h"
#include "ui/cell-marks.h"

/* Frames and names the segments. Beside each edge is a faint neighbour: the chosen segment, and
 * for that one its neighbours in the row. */
void ed_segments_draw (PfPainter *painter, const EdSurface *surface, const GArray *segments,
                       int chosen);

/* The first link of the run for a seed. There must be a segment. */
PfLink ed_run_first (const PfLevel *level, const GArray *segments, uint64_t seed);

/* The link from that one on that holds a distance, in tiles. */
PfLink ed_run_at (const GArray *segments, PfLink link, double distance);

/* Fills the surface with that run in front of its parallax layers. The view's origin is in pixels
 * from the start of the run, and from the bottom edge of the segments. */
void ed_run_draw (PfPainter *painter, const EdSurface *surface, const GArray *segments,
                  PfLink first);
