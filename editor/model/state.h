/* A level together with what is selected in it: all that undo brings back.
 *
 * A state is a shared value (see base/shared.h). Every edit is a function that changes a writable
 * copy, and the document keeps the copy or drops it. So no edit needs an inverse, a preview is an
 * edit that is not kept, and the clipboard is a state that somebody still holds. */
#pragma once

#include "level/resolve.h"

/* Selected tiles that hover over a layer, so that moving them again uncovers what was beneath. */
typedef struct {
  int layer_id;
  PfGrid ground;
  PfGrid tiles;
} EdLift;

typedef struct {
  const PfLevel *level;
  int layer_id; /* the active layer, or 0 */

  PfGrid cells;              /* selected where not zero */
  bool all_layers;           /* they are selected on every open layer, not just the active one */
  PfGrid objects;            /* a set of ids; see model/selection.h */
  PF_LIST_OF (EdLift) lifts; /* until the level or the selection next changes */
  int open_path;             /* the polygon or polyline that is being drawn, or 0 */

  const void *origin; /* the same in every state of one document */
} EdState;

/* Starts on the tile layer that is most likely to be painted. */
EdState *ed_state_new (const PfLevel *level);
EdState *ed_state_copy (const EdState *state);
EdLift *ed_lift_new (int layer_id);

/* A table of the state's lifts, borrowed, by the ids of their layers. */
GHashTable *ed_state_lifts (const EdState *state);

/* The level and its layers, for writing. Hovering tiles settle. */
PfLevel *ed_state_edit_level (EdState *state);
PfLayer *ed_state_edit_layer (EdState *state, int layer_id);

/* The active layer, or NULL. */
const PfLayer *ed_state_layer (const EdState *state);

void ed_state_activate (EdState *state, int layer_id);

/* Whether an edit of all of it could hold up a window noticeably. */
bool ed_level_is_large (const PfLevel *level);

enum {
  ED_CROWD = 1 << 16, /* objects; more cannot be drawn or moved in step with the pointer */
};

bool ed_level_is_crowded (const PfLevel *level);

/* Whether a layer is shown and unlocked, and so can be edited with the pointer. */
static inline bool
ed_layer_is_open (const PfLayerWalk *walk)
{
  return walk->visible && !walk->locked;
}

/* The active layer if it is of that kind, or else the best open one that is, or else 0. */
int ed_state_nearest_layer (const EdState *state, PfLayerKind kind);
