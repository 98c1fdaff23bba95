/* Adds a tileset to a level. */
#pragma once

#include "ui/desk.h"

#include <gtk/gtk.h>

bool ed_is_image_name (const char *path);

/* A Tiled tileset is added at once. For an image, a dialog shows how it will be cut into tiles. */
void ed_tileset_dialog_add (GtkWindow *parent, EdDesk *desk, const char *path);
