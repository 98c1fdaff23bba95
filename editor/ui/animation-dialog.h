/* Edits the animation of the stamp's first tile. With several tiles in the stamp, a tile that has
 * none yet starts with those as its frames. */
#pragma once

#include "ui/desk.h"

#include <gtk/gtk.h>

void ed_animation_dialog_show (GtkWindow *parent, EdDesk *desk);
