/* The sidebar's panels. Each keeps itself up to date with its desk. */
#pragma once

#include "ui/desk.h"

#include <gtk/gtk.h>

GtkWidget *ed_layers_panel_new (EdDesk *desk);
GtkWidget *ed_history_panel_new (EdDesk *desk);
GtkWidget *ed_problems_panel_new (EdDesk *desk);
GtkWidget *ed_tiles_panel_new (EdDesk *desk);
GtkWidget *ed_terrain_panel_new (EdDesk *desk);
GtkWidget *ed_objects_panel_new (EdDesk *desk);
GtkWidget *ed_inspector_new (EdDesk *desk);

/* Starts renaming the active layer. */
void ed_layers_panel_rename (GtkWidget *panel);
