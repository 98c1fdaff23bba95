/* Commands on the level as a whole, and on its tilesets. */

#include "model/resize.h"
#include "model/selection.h"
#include "model/tilesets.h"
#include "ui/animation-dialog.h"
#include "ui/dialogs.h"
#include "ui/editing.h"
#include "ui/map-dialogs.h"
#include "ui/terrain-dialog.h"
#include "ui/tileset-dialog.h"
#include "ui/window.h"

#include <glib/gi18n-lib.h>

static bool
is_infinite (const EdContext *context)
{
  return context->state->level->infinite;
}

static bool
is_finite (const EdContext *context)
{
  return !is_infinite (context);
}

static void
toggle_infinite (EdState *state, G_GNUC_UNUSED int argument)
{
  ed_resize_set_infinite (state, !state->level->infinite);
}

static void
resize (const EdContext *context)
{
  ed_resize_dialog_show (GTK_WINDOW (context->window), context->desk);
}

static bool
can_crop (const EdContext *context)
{
  const PfRect area = pf_grid_bounds (&context->state->cells);

  return ed_resize_is_allowed (context->state->level, (PfCell){ area.width, area.height });
}

static void
crop (EdState *state, G_GNUC_UNUSED int argument)
{
  ed_resize (state, pf_grid_bounds (&state->cells));
}

static void
inspect (const EdContext *context)
{
  ed_sidebar_inspect (ed_page_sidebar (context->page), context->argument);
}

static void
add_tileset (const char *path, void *page)
{
  ed_tileset_dialog_add (GTK_WINDOW (gtk_widget_get_root (page)), ed_page_desk (page), path);
}

static void
ask_for_tileset (const EdContext *context)
{
  ed_ask_file (context->page,
               &(EdFileQuestion){ .title = _ ("Choose an Image or a Tileset"),
                                  .kind = ED_FILES_TILESETS,
                                  .near = ed_document_path (context->desk->document) },
               add_tileset, context->page);
}

static bool
has_tileset (const EdContext *context)
{
  return ed_desk_tileset (context->desk) >= 0;
}

static void
take_tileset_away (EdState *state, int index)
{
  ed_tilesets_remove (ed_state_edit_level (state), index);
  ed_selection_prune (state);
}

static void
tell_of_removal (EdDesk *desk, G_GNUC_UNUSED const EdEdit *edit)
{
  ed_desk_say (desk, _ ("The tileset and its tiles were removed; Ctrl+Z brings them back"));
}

static void
remove_tileset (const EdContext *context)
{
  ed_edit_run (context->window, context->desk,
               &(EdEdit){ _ ("Remove Tileset"), .apply_argument = take_tileset_away,
                          .argument = ed_desk_tileset (context->desk), .then = tell_of_removal });
}

static void
animate (const EdContext *context)
{
  ed_animation_dialog_show (GTK_WINDOW (context->window), context->desk);
}

static bool
has_terrain (const EdContext *context)
{
  return ed_terrain_choice_set (context->desk->hand.kit.terrain, context->state->level) != NULL;
}

static void
edit_terrain (const EdContext *context)
{
  const EdTerrainChoice choice = context->desk->hand.kit.terrain;

  ed_terrain_dialog_show (
      GTK_WINDOW (context->window), context->desk,
      context->argument ? (EdTerrainChoice){ ed_desk_tileset (context->desk), -1, 1 } : choice);
}

static void
remove_terrain (const EdContext *context)
{
  const EdTerrainChoice choice = context->desk->hand.kit.terrain;
  EdState *state = ed_desk_begin (context->desk);
  PfTileset *tileset = ed_tilesets_edit (ed_state_edit_level (state), choice.tileset);

  pf_list_remove (&tileset->wang_sets, choice.set);
  ed_desk_commit (context->desk, state, _ ("Remove Terrain Set"), NULL);
}

static const EdCommand COMMANDS[] = {
  { "level-properties", N_ ("Level Properties"), "<Alt>Return", inspect,
    .argument = ED_SUBJECT_LEVEL },
  { "resize", N_ ("Resize Map…"), "<Control>r", resize, .enabled = is_finite },
  { "crop", N_ ("Crop to Selection"), .edit = crop, .enabled = can_crop },
  { "infinite", N_ ("Infinite Map"), .edit = toggle_infinite, .checked = is_infinite },
  { "tileset-add", N_ ("Add Tileset…"), .run = ask_for_tileset },
  { "tileset-remove", N_ ("Remove Tileset"), .run = remove_tileset, .enabled = has_tileset },
  { "tileset-properties", N_ ("Tileset Properties"), .run = inspect, .argument = ED_SUBJECT_TILESET,
    .enabled = has_tileset },
  { "tile-properties", N_ ("Tile Class and Properties"), .run = inspect,
    .argument = ED_SUBJECT_TILES, .enabled = has_tileset },
  { "tile-animate", N_ ("Animate Tile…"), .run = animate, .enabled = has_tileset },
  { "terrain-add", N_ ("New Terrain…"), .run = edit_terrain, .argument = 1,
    .enabled = has_tileset },
  { "terrain-edit", N_ ("Edit Terrain…"), .run = edit_terrain, .enabled = has_terrain },
  { "terrain-remove", N_ ("Remove Terrain Set"), .run = remove_terrain, .enabled = has_terrain },
};

const EdCommandGroup ed_level_commands = { N_ ("Level"), COMMANDS, G_N_ELEMENTS (COMMANDS) };
