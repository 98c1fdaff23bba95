/* Looks after a level's other files: reloads art and tilesets when they change on disk, and says
 * over the canvas which are missing, with a way to locate them. */
#pragma once

#include "ui/desk.h"

#include <gtk/gtk.h>

GtkWidget *ed_asset_bar_new (EdDesk *desk);
