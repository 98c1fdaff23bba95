/* Copies what is selected in one state into another, of the same level or not. */
#pragma once

#include "model/state.h"

/* Pastes the selection of `clip` so that its middle is at `point`, or with NULL where it was, and
 * selects it.
 *
 * Tiles and objects go to the layers of the same names, which are made where missing; what came
 * from one layer alone goes to the active layer. Tilesets come along. References among the pasted
 * objects lead to the copies. Those to other objects are kept within a level, and cleared between
 * levels. The tiles hover, so moving them on does no harm to what they landed on. */
void ed_paste (EdState *state, const EdState *clip, const PfPoint *point);

/* Pastes a copy of the selection one cell down and to the right, on the same layers. */
void ed_paste_duplicate (EdState *state);

/* Redirects an object's references through a table from old ids to new. */
void ed_paste_redirect (PfObject *object, GHashTable *ids, bool clear_others);
