/* What is selected in a state: an area of cells, and a set of objects. */
#pragma once

#include "model/state.h"

bool ed_selection_is_empty (const EdState *state);
void ed_selection_clear (EdState *state);

/* Everything on the open layers. */
void ed_selection_all (EdState *state);

/* Adds the cells of a mask, or takes them away. In a selection over all layers, the objects that
 * stand in them go the same way. */
void ed_selection_mark_cells (EdState *state, const PfGrid *mask, bool selected);

/* Whether the selected cells take in this layer's tiles. */
bool ed_selection_covers (const EdState *state, const PfLayerWalk *walk);

size_t ed_selection_count_objects (const EdState *state);
bool ed_selection_has_object (const EdState *state, int id);
void ed_selection_mark_object (EdState *state, int id, bool selected);

/* Goes through a level's objects from the bottom up:
 *
 *   for (EdObjectWalk at = ed_object_walk (level); ed_object_walk_next (&at);) */
typedef struct {
  const PfObject *object;
  size_t index;
  PfLayerWalk layers;

  const PfPage *marks; /* the part of the selection that was last looked in, or NULL */
  int marks_row;
} EdObjectWalk;

EdObjectWalk ed_object_walk (const PfLevel *level);
bool ed_object_walk_next (EdObjectWalk *at);

/* The same, stopping only at selected objects. Which those are must not change meanwhile. */
bool ed_selection_next (const EdState *state, EdObjectWalk *at);

/* The selected objects in that order, borrowed. */
GPtrArray *ed_selection_list_objects (const EdState *state);

/* Stands at the selected object if there is exactly one; otherwise its `object` is NULL. */
EdObjectWalk ed_selection_only_object (const EdState *state);

/* Calls `func` with each selected object, writable, and with its layer in the level as it was.
 * Hovering tiles stay as they are. */
typedef void EdObjectFunc (PfObject *object, const PfLayerWalk *walk, void *data);
void ed_selection_edit_objects (EdState *state, EdObjectFunc *func, void *data);

/* Whether an object's bounds overlap `box`; quick for one that is far from it. */
bool ed_object_overlaps (const PfObject *object, const PfLevel *level, PfBox box);

/* The box around the selected cells and objects, in level pixels. */
PfBox ed_selection_bounds (const EdState *state);

/* As ed_level_weight(), for the selected tiles and for the selected objects. */
double ed_selection_tiles_weight (const EdState *state);
double ed_selection_objects_weight (const EdState *state);

/* Deletes the selected tiles and objects. The area stays selected. */
void ed_selection_delete (EdState *state);

/* Forgets selected objects that the level no longer has. */
void ed_selection_prune (EdState *state);
