/* What the tools that paint tiles share. They paint on the active layer, and only inside the
 * selected area if there is one. */
#pragma once

#include "tools/tool.h"

/* Refuses the gesture, and returns false, if there is no stamp. */
bool ed_paint_has_stamp (EdGesture *gesture);

/* Takes out of `mask` the cells that may not be painted. Its other values may change. The
 * eraser may still clear a cell that the game does not have. */
void ed_paint_clip (const EdGesture *gesture, PfGrid *mask);

/* Clips the marks, and covers them with the stamp: repeated from `anchor`, or at random. */
void ed_paint_marks (EdGesture *gesture, PfCell anchor);

/* If the kit mirrors, repeats the marked cells on the other side of the map, and marks those. */
void ed_paint_mirror (EdGesture *gesture);

/* The cells that this move of the pointer passes over, as an array of PfCell. For a press that is
 * one cell, or with Shift the line from the end of the last stroke. */
GArray *ed_paint_stroke (EdGesture *gesture, bool pressed);

/* The square of the kit's size around a cell. */
PfRect ed_paint_footprint (const EdGesture *gesture, PfCell cell);

/* How far a fill or a wand may go from `cell`. */
PfRect ed_paint_flood_bounds (const EdState *state, PfCell cell);

/* Marks the cells that are joined to `cell` through the tile that it has. */
void ed_paint_flood (EdGesture *gesture, PfCell cell);

/* Shortens a drag from `from` to `to`, so that its rectangle is of a workable size; with `square`,
 * it also gets equal sides. */
PfRect ed_paint_drag_area (PfCell from, PfCell to, bool square);
