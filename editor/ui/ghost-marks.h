/* Draws what playing tells about a level: the trail of the last run, jump arcs, the game's view,
 * and where a paused playtest will go on. */
#pragma once

#include "ui/desk.h"

/* False if the trail is not finished, and the canvas should be drawn again at once. */
bool ed_draw_ghost (EdDesk *desk, const EdSurface *surface);

/* For when the ghost is no longer busy: whether it would be drawn just as it last was. It may be
 * busy again afterwards. */
bool ed_ghost_marks_are_current (EdDesk *desk);

/* The sign for something that happened, around a point of any cairo target. */
void ed_draw_mark (cairo_t *cr, PfMarkKind kind, PfPoint middle, double radius, bool faint);
