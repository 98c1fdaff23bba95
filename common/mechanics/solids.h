/* What a level's tiles mean to a body: walls, slopes, one-way platforms, ladders and spikes.
 *
 * A tile is what its class says, on any layer. With no such class, it is a wall if its layer, or a
 * group around that, has `solid` set. Layers count whether visible or not, at their offsets. There
 * is nothing outside the painted cells. Solids never change, so threads may share them. */
#pragma once

#include "level/level.h"
#include "mechanics/sweep.h"

typedef struct PfSolids PfSolids;

/* For an orthogonal level. Fails if tiles are spread over more than PF_MAX_LEVEL_CELLS. */
PfSolids *pf_solids_new (const PfLevel *level, GError **error);
void pf_solids_free (PfSolids *solids);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PfSolids, pf_solids_free)

/* Whether the walk's layer has `solid` set, or else the nearest group that says. */
bool pf_layer_is_solid (const PfLayerWalk *walk);

/* Shortens a sweep to the first tile in its way. The top of a ladder is one-way. */
void pf_solids_sweep (const PfSolids *solids, PfSweep *sweep);

/* The level ground that a box stands flush on: a stretch of x, some tiles to either side, in which
 * the box would be on flat tiles with all of its width, and clear of every wall and slope. Empty
 * unless the box is within it. */
PfSpan pf_solids_level_ground (const PfSolids *solids, PfBox box);

/* Appends bytes that are the same for two solids only if all their tiles that reach right of `x`
 * are. */
void pf_solids_describe (const PfSolids *solids, double x, GByteArray *bytes);

/* Whether the box overlaps a wall or a slope. */
bool pf_solids_block (const PfSolids *solids, PfBox box);

/* Whether it overlaps spikes, which fill the half of their cell that they stand in. */
bool pf_solids_hurt (const PfSolids *solids, PfBox box);

/* Whether it overlaps a ladder, and if so the x of the middle of one. */
bool pf_solids_ladder (const PfSolids *solids, PfBox box, double *middle);
