/* Commands that change what is seen, and not the level. */

#include "ui/window.h"

#include <glib/gi18n-lib.h>

/* The argument is 1 for closer, -1 for further and 0 for actual size. */
static void
zoom (const EdContext *context)
{
  EdDesk *desk = context->desk;
  EdCamera *camera = &desk->camera;

  ed_camera_zoom (camera,
                  context->argument != 0 ? ed_camera_next_zoom (camera, context->argument > 0) : 1,
                  (PfPoint){ camera->width / 2.0, camera->height / 2.0 });
  ed_desk_leave (desk);
}

static void
fit (const EdContext *context)
{
  ed_camera_fit (&context->desk->camera, ed_desk_extent (context->desk));
  ed_desk_leave (context->desk);
}

static bool
shows (const EdContext *context)
{
  return context->desk->show[context->argument];
}

static void
toggle (const EdContext *context)
{
  context->desk->show[context->argument] = !shows (context);
  ed_desk_changed (context->desk);
}

static bool
has_reach (const EdContext *context)
{
  return context->desk->mode != NULL && context->desk->mode->shades_reach;
}

static void
show_panel (const EdContext *context)
{
  ed_sidebar_show (ed_page_sidebar (context->page), context->argument, true);
}

static void
choose_style (const EdContext *context)
{
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), context->argument);
}

#define SHOW(option) toggle, .argument = (option), .checked = shows
#define STYLE(scheme) .run = choose_style, .argument = (scheme), .availability = ED_ALWAYS

static const EdCommand COMMANDS[] = {
  { "zoom-in", N_ ("Zoom In"), "<Control>plus|<Control>equal|<Control>KP_Add", zoom,
    .argument = 1 },
  { "zoom-out", N_ ("Zoom Out"), "<Control>minus|<Control>KP_Subtract", zoom, .argument = -1 },
  { "zoom-actual", N_ ("Actual Size"), "<Control>0", .run = zoom },
  { "zoom-fit", N_ ("Fit Level"), "<Control>slash", .run = fit },
  { "grid", N_ ("Show Grid"), "<Control>g", SHOW (ED_SHOW_GRID) },
  { "dim", N_ ("Dim Other Layers"), "h", SHOW (ED_SHOW_DIMMED) },
  { "minimap", N_ ("Show Minimap"), "<Control>m", SHOW (ED_SHOW_MINIMAP) },
  { "parallax", N_ ("Show Parallax"), NULL, SHOW (ED_SHOW_PARALLAX) },
  { "trail", N_ ("Show Trail"), "<Shift>t", SHOW (ED_SHOW_TRAIL) },
  { "arcs", N_ ("Show Jump Arcs"), "j", SHOW (ED_SHOW_ARCS) },
  { "frame", N_ ("Show Game View"), "<Shift>v", SHOW (ED_SHOW_FRAME) },
  { "reach", N_ ("Show Where the Player Can Get To"), "<Control><Shift>r", SHOW (ED_SHOW_REACH),
    .enabled = has_reach },
  { "panel-layers", N_ ("Go to Layers"), "<Alt>l", show_panel, .argument = ED_PANEL_LAYERS },
  { "panel-history", N_ ("Go to History"), "<Alt>h", show_panel, .argument = ED_PANEL_HISTORY },
  { "panel-problems", N_ ("Go to Problems"), "<Alt>m", show_panel, .argument = ED_PANEL_PROBLEMS },
  { "panel-tiles", N_ ("Go to Tiles"), "<Alt>t", show_panel, .argument = ED_PANEL_TILES },
  { "panel-terrain", N_ ("Go to Terrains"), "<Alt>r", show_panel, .argument = ED_PANEL_TERRAIN },
  { "panel-objects", N_ ("Go to Objects"), "<Alt>o", show_panel, .argument = ED_PANEL_OBJECTS },
  { "panel-properties", N_ ("Go to Properties"), "<Alt>p", show_panel,
    .argument = ED_PANEL_PROPERTIES },
  { "style-system", N_ ("Follow System Style"), STYLE (ADW_COLOR_SCHEME_DEFAULT) },
  { "style-light", N_ ("Light Style"), STYLE (ADW_COLOR_SCHEME_FORCE_LIGHT) },
  { "style-dark", N_ ("Dark Style"), STYLE (ADW_COLOR_SCHEME_FORCE_DARK) },
};

const EdCommandGroup ed_view_commands = { N_ ("View"), COMMANDS, G_N_ELEMENTS (COMMANDS) };
