/* Draws what the solver has found: where the player can get to, and what is out of reach. */
#pragma once

#include "ui/desk.h"

void ed_reach_marks_draw (const EdDesk *desk, const EdSurface *surface);
