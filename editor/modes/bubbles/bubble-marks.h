/* Draws over a bubble level: its walls and launcher, the bubbles that hang from nothing, and what
 * the shot at the pointer would do. */
#pragma once

#include "ui/desk.h"

void ed_bubble_marks_draw (EdDesk *desk, const EdSurface *surface, const EdState *state);

/* The board with its launcher. */
PfBox ed_bubble_marks_extent (const PfLevel *level);
