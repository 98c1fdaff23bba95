#include "model/subject.h"

#include "model/selection.h"
#include "model/tilesets.h"

static int
tileset_index (const EdState *state, EdSubject subject)
{
  const PfTileset *tileset = ed_stamp_first (subject.stamp).tileset;

  return tileset != NULL && tileset->problem == NULL ? ed_tilesets_find (state->level, tileset)
                                                     : -1;
}

static const PfTile *
ref_tile (const PfTileset *tileset, int id)
{
  const PfTile *tile = pf_tileset_tile (tileset, id);

  return tile != NULL ? pf_ref (tile) : pf_tile_new (id);
}

const void *
ed_subject_first (const EdState *state, EdSubject subject)
{
  EdObjectWalk at = ed_object_walk (state->level);

  if (subject.kind == ED_SUBJECT_LEVEL)
    return pf_ref (state->level);
  if (subject.kind == ED_SUBJECT_LAYER)
    return pf_ref (ed_state_layer (state));
  if (subject.kind == ED_SUBJECT_OBJECTS && subject.objects != NULL)
    return subject.objects->len > 0 ? pf_ref (subject.objects->pdata[0]) : NULL;
  if (subject.kind == ED_SUBJECT_OBJECTS)
    return ed_selection_next (state, &at) ? pf_ref (at.object) : NULL;

  const int index = tileset_index (state, subject);
  const PfTileset *tileset = index >= 0 ? state->level->tilesets.items[index]->tileset : NULL;
  if (tileset == NULL || subject.kind == ED_SUBJECT_TILESET)
    return pf_ref (tileset);
  return ref_tile (tileset, ed_stamp_first (subject.stamp).id);
}

static bool
any_tile (const PfTileset *tileset, const EdStamp *stamp, EdPartTest *test, void *data)
{
  g_autoptr (GArray) ids = ed_stamp_ids (stamp);

  for (guint i = 0; i < ids->len; i++) {
    pf_auto const PfTile *tile = ref_tile (tileset, g_array_index (ids, int, i));

    if (test (tile, data))
      return true;
  }
  return false;
}

bool
ed_subject_any (const EdState *state, EdSubject subject, EdPartTest *test, void *data)
{
  if (subject.kind == ED_SUBJECT_OBJECTS) {
    g_autoptr (GPtrArray) listed =
        subject.objects == NULL ? ed_selection_list_objects (state) : NULL;
    const GPtrArray *objects = subject.objects != NULL ? subject.objects : listed;

    for (guint i = 0; i < objects->len; i++)
      if (test (objects->pdata[i], data))
        return true;
    return false;
  }
  if (subject.kind == ED_SUBJECT_TILES) {
    pf_auto const PfTileset *tileset =
        ed_subject_first (state, (EdSubject){ ED_SUBJECT_TILESET, .stamp = subject.stamp });

    return tileset != NULL && any_tile (tileset, subject.stamp, test, data);
  }

  pf_auto const void *only = ed_subject_first (state, subject);
  return only != NULL && test (only, data);
}

typedef struct {
  EdPartFunc *func;
  void *data;
} Call;

static void
edit_object (PfObject *object, G_GNUC_UNUSED const PfLayerWalk *walk, void *data)
{
  const Call *call = data;

  call->func (object, call->data);
}

static void
edit_tiles (PfTileset *tileset, const EdStamp *stamp, Call call)
{
  g_autoptr (GArray) ids = ed_stamp_ids (stamp);

  for (guint i = 0; i < ids->len; i++)
    call.func (pf_tileset_edit_tile (tileset, g_array_index (ids, int, i)), call.data);
}

void
ed_subject_edit (EdState *state, EdSubject subject, EdPartFunc *func, void *data)
{
  const int index = tileset_index (state, subject);
  PfLevel *level = ed_state_edit_level (state);

  if (subject.kind == ED_SUBJECT_LEVEL)
    func (level, data);
  else if (subject.kind == ED_SUBJECT_LAYER && ed_state_layer (state) != NULL)
    func (pf_level_edit_layer (level, state->layer_id), data);
  else if (subject.kind == ED_SUBJECT_OBJECTS)
    ed_selection_edit_objects (state, edit_object, &(Call){ func, data });
  else if (subject.kind == ED_SUBJECT_TILESET && index >= 0)
    func (ed_tilesets_edit (level, index), data);
  else if (subject.kind == ED_SUBJECT_TILES && index >= 0)
    edit_tiles (ed_tilesets_edit (level, index), subject.stamp, (Call){ func, data });
}

PfProperties *
ed_subject_properties (EdSubjectKind kind, const void *part)
{
  static const size_t OFFSETS[ED_SUBJECT_KINDS] = {
    [ED_SUBJECT_LEVEL] = offsetof (PfLevel, properties),
    [ED_SUBJECT_LAYER] = offsetof (PfLayer, properties),
    [ED_SUBJECT_OBJECTS] = offsetof (PfObject, properties),
    [ED_SUBJECT_TILES] = offsetof (PfTile, properties),
    [ED_SUBJECT_TILESET] = offsetof (PfTileset, properties),
  };

  return (PfProperties *)((char *)part + OFFSETS[kind]);
}
