/* Draws the wave in hand: arrows for its velocities, and where it has drifted at the slider's
 * time. These are for EdMode. */
#pragma once

#include "ui/desk.h"

EdFocus ed_drift_focus (const EdDesk *desk);
double ed_drift_strength (EdFocus focus, const PfLevel *level, const PfObject *object);
void ed_drift_draw (EdDesk *desk, const EdSurface *surface, const EdState *state);
