/* Where an object appears, in level pixels: projected and rotated, but without its layer's
 * offset. Drawing, picking and the editor's handles all go through this. */
#pragma once

#include "level/level.h"

/* Where a point of the unrotated object appears, and the reverse. `point` is in the coordinates of
 * pf_object_box(). */
PfPoint pf_object_project (const PfLevel *level, const PfObject *object, PfPoint point);
PfPoint pf_object_unproject (const PfLevel *level, const PfObject *object, PfPoint pixel);

/* The upright box around it as it appears. */
PfBox pf_object_bounds (const PfLevel *level, const PfObject *object);

/* Whether `pixel` is on the object, or within `slack` pixels of its edge, line or point. */
bool pf_object_hit (const PfLevel *level, const PfObject *object, PfPoint pixel, double slack);

/* Calls `func` with each corner of the object's outline as it appears. Curves are cut into sides
 * that stray by less than `tolerance` pixels. Every outline but a polyline's is closed. */
typedef void PfCornerFunc (PfPoint corner, void *data);
void pf_object_trace (const PfLevel *level, const PfObject *object, double tolerance,
                      PfCornerFunc *func, void *data);
