/* Commands on layers. */

#include "model/layers.h"
#include "ui/dialogs.h"
#include "ui/window.h"

#include <glib/gi18n-lib.h>

static bool
has_layer (const EdContext *context)
{
  return ed_state_layer (context->state) != NULL;
}

static bool
is_group (const EdContext *context)
{
  return has_layer (context) && ed_state_layer (context->state)->kind == PF_LAYER_GROUP;
}

static bool
can_merge (const EdContext *context)
{
  return ed_layers_can_merge_down (context->state);
}

static void
add (EdState *state, int kind)
{
  ed_layers_add (state, kind);
}

static void
add_image (const char *path, void *desk)
{
  EdState *state = ed_desk_begin (desk);

  ed_layers_add (state, PF_LAYER_IMAGE);
  ed_state_edit_layer (state, state->layer_id)->picture = pf_picture_new (path);
  ed_desk_commit (desk, state, _ ("New Image Layer"), NULL);
}

static void
ask_for_image (const EdContext *context)
{
  ed_ask_file (context->page,
               &(EdFileQuestion){ .title = _ ("Choose an Image"),
                                  .kind = ED_FILES_IMAGES,
                                  .near = ed_document_path (context->desk->document) },
               add_image, context->desk);
}

static void
restructure (EdState *state, int which)
{
  static void (*const EDITS[]) (EdState *) = { ed_layers_duplicate, ed_layers_merge_down,
                                               ed_layers_group, ed_layers_ungroup,
                                               ed_layers_remove };

  EDITS[which](state);
}

static void
reorder (EdState *state, int up)
{
  ed_layers_reorder (state, up);
}

static void
switch_layer (EdState *state, int up)
{
  ed_layers_switch (state, up);
}

static void
toggle (EdState *state, int lock)
{
  ed_layers_toggle (state, state->layer_id, lock);
}

static void
rename_layer (const EdContext *context)
{
  ed_sidebar_rename_layer (ed_page_sidebar (context->page));
}

static void
inspect (const EdContext *context)
{
  ed_sidebar_inspect (ed_page_sidebar (context->page), ED_SUBJECT_LAYER);
}

#define ON_LAYER(function, value) .edit = (function), .argument = (value), .enabled = has_layer

static const EdCommand COMMANDS[] = {
  { "layer-above", N_ ("Switch to Layer Above"), "<Control>Page_Up", ON_LAYER (switch_layer, 1) },
  { "layer-below", N_ ("Switch to Layer Below"), "<Control>Page_Down", ON_LAYER (switch_layer, 0) },
  { "layer-hide", N_ ("Show or Hide Layer"), "<Control>h", ON_LAYER (toggle, 0) },
  { "layer-lock", N_ ("Lock or Unlock Layer"), "<Control>l", ON_LAYER (toggle, 1) },
  { "layer-add-tiles", N_ ("New Tile Layer"), "<Control><Shift>n", .edit = add,
    .argument = PF_LAYER_TILES },
  { "layer-add-objects", N_ ("New Object Layer"), .edit = add, .argument = PF_LAYER_OBJECTS },
  { "layer-add-image", N_ ("New Image Layer…"), .run = ask_for_image },
  { "layer-add-group", N_ ("New Group"), .edit = add, .argument = PF_LAYER_GROUP },
  { "layer-rename", N_ ("Rename Layer…"), "F2", rename_layer, .enabled = has_layer },
  { "layer-raise", N_ ("Raise Layer"), "<Control><Shift>Up", ON_LAYER (reorder, 1) },
  { "layer-lower", N_ ("Lower Layer"), "<Control><Shift>Down", ON_LAYER (reorder, 0) },
  { "layer-duplicate", N_ ("Duplicate Layer"), "<Control><Shift>d", ON_LAYER (restructure, 0) },
  { "layer-merge", N_ ("Merge Down"), "<Control>e", .edit = restructure, .argument = 1,
    .enabled = can_merge },
  { "layer-group", N_ ("Group Layer"), "<Control>j", ON_LAYER (restructure, 2) },
  { "layer-ungroup", N_ ("Ungroup"), "<Control>k", .edit = restructure, .argument = 3,
    .enabled = is_group },
  { "layer-remove", N_ ("Remove Layer"), ON_LAYER (restructure, 4) },
  { "layer-properties", N_ ("Layer Properties"), .run = inspect, .enabled = has_layer },
};

const EdCommandGroup ed_layer_commands = { N_ ("Layers"), COMMANDS, G_N_ELEMENTS (COMMANDS) };
