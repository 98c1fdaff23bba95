/* The part of a level that the inspector shows: the level itself, the active layer, the selected
 * objects, or the stamp's tiles or their tileset. */
#pragma once

#include "model/stamp.h"
#include "model/state.h"

typedef enum {
  ED_SUBJECT_LEVEL,
  ED_SUBJECT_LAYER,
  ED_SUBJECT_OBJECTS,
  ED_SUBJECT_TILES,
  ED_SUBJECT_TILESET,
  ED_SUBJECT_KINDS,
} EdSubjectKind;

typedef struct {
  EdSubjectKind kind;
  const EdStamp *stamp; /* may be NULL */

  /* May be NULL. With ed_selection_list_objects() here, reading need not search the level. */
  const GPtrArray *objects;
} EdSubject;

/* A reference to the PfLevel, PfLayer, PfObject, PfTile or PfTileset; to the first, where there are
 * several. NULL if there is none. */
const void *ed_subject_first (const EdState *state, EdSubject subject);

/* Whether `test` is true of any of them. */
typedef bool EdPartTest (const void *part, void *data);
bool ed_subject_any (const EdState *state, EdSubject subject, EdPartTest *test, void *data);

/* Calls `func` with each of them, writable. */
typedef void EdPartFunc (void *part, void *data);
void ed_subject_edit (EdState *state, EdSubject subject, EdPartFunc *func, void *data);

/* The custom properties of such a part, which are writable if it is. */
PfProperties *ed_subject_properties (EdSubjectKind kind, const void *part);
