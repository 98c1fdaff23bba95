/* Makes or edits a terrain set: from a standard layout, or by marking tiles. */
#pragma once

#include "ui/desk.h"

#include <gtk/gtk.h>

/* A choice whose `set` is -1 makes a new set in that tileset. */
void ed_terrain_dialog_show (GtkWindow *parent, EdDesk *desk, EdTerrainChoice choice);
