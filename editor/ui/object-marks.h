/* Draws what is selected among the objects: outlines, names, handles and references. */
#pragma once

#include "model/state.h"
#include "ui/cell-marks.h"

/* `surface` is for the level as a whole, `hovered` is an object's id or 0, and `reach` is the
 * radius of a handle in level pixels, or 0 for no handles. */
void ed_draw_object_marks (const EdSurface *surface, const EdState *state, int hovered,
                           double reach);

/* Writes a line of text on a dark pill, just under a point of the surface. */
void ed_draw_tag (const EdSurface *surface, PfPoint foot, const char *text);

/* The same surface, for the pixels of one layer. */
EdSurface ed_surface_for_layer (const EdSurface *surface, const PfLayerWalk *walk);

#define ED_ACCENT UINT32_C (0xff62a0ea)
