/* The dialogs that give a map its size: a new blank one, or one that is resized. */
#pragma once

#include "ui/window.h"

void ed_new_map_dialog_show (EdWindow *window);
void ed_resize_dialog_show (GtkWindow *parent, EdDesk *desk);
