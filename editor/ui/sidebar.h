/* The panels beside the canvas: layers or history above, and below them the palette that goes with
 * the tool, or the inspector. */
#pragma once

#include "ui/desk.h"

#include <adwaita.h>

#define ED_TYPE_SIDEBAR (ed_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (EdSidebar, ed_sidebar, ED, SIDEBAR, AdwBin)

typedef enum {
  ED_PANEL_LAYERS,
  ED_PANEL_HISTORY,
  ED_PANEL_PROBLEMS,
  ED_PANEL_TILES,
  ED_PANEL_TERRAIN,
  ED_PANEL_MODE,
  ED_PANEL_OBJECTS,
  ED_PANEL_PROPERTIES,
  ED_PANELS,
} EdPanel;

EdSidebar *ed_sidebar_new (EdDesk *desk);
void ed_sidebar_show (EdSidebar *self, EdPanel panel, bool focus);
void ed_sidebar_inspect (EdSidebar *self, EdSubjectKind subject);
void ed_sidebar_rename_layer (EdSidebar *self);
