/* Edits the tree of layers. Those that take no id act on the active layer. */
#pragma once

#include "model/state.h"

/* Adds a new layer to a level, stored like its other tile layers. Returns its id. */
int ed_layers_insert (PfLevel *level, int group_id, size_t index, PfLayer *layer);

/* Adds an empty layer above the active one, and makes it active. */
void ed_layers_add (EdState *state, PfLayerKind kind);

/* An object layer to place things on, which is made if there is no open one. */
int ed_layers_for_objects (EdState *state);

/* Locks or unlocks a layer, or else hides or shows it. */
void ed_layers_toggle (EdState *state, int layer_id, bool lock);

void ed_layers_remove (EdState *state);
void ed_layers_duplicate (EdState *state);

/* Puts the layer into a new group; or, if it is a group, puts its members in its place. */
void ed_layers_group (EdState *state);
void ed_layers_ungroup (EdState *state);

/* Needs a layer of the same kind just below, and for tiles one with the same offset and area. */
bool ed_layers_can_merge_down (const EdState *state);
void ed_layers_merge_down (EdState *state);

typedef enum {
  ED_ABOVE,
  ED_BELOW,
  ED_INSIDE, /* on top of a group's members */
} EdPlacement;

/* Does nothing if that would put a group inside itself, or nest too deep. */
void ed_layers_move (EdState *state, int layer_id, EdPlacement placement, int other_id);

/* One step up or down the list, going into and out of groups. */
void ed_layers_reorder (EdState *state, bool up);

/* Activates the next layer up or down the list. */
void ed_layers_switch (EdState *state, bool up);
