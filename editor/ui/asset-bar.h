/* Looks after a level's files: reloads the level, its tilesets and its art when they change on
 * disk, and says over the canvas what needs a decision: a newer file, resized art or a missing
 * file. */
#pragma once

#include "ui/desk.h"

#include <gtk/gtk.h>

GtkWidget *ed_asset_bar_new (EdDesk *desk);
