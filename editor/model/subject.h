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
} EdSubject;

/* A reference to the PfLevel, PfLayer, PfObject, PfTile or PfTileset; to the first, where there are
 * several. NULL if there is none. */
const void *ed_subject_first (const EdState *state, EdSubject subject);

/* Calls `func` with each of them, writable. */
typedef void EdPartFunc (void *part, void *data);
void ed_subject_edit (EdState *state, EdSubject subject, EdPartFunc *func, void *data);

/* Where in such a part its custom properties are. */
size_t ed_subject_properties_offset (EdSubjectKind kind);
