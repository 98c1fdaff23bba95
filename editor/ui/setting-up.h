/* Offers to give a game to a map that names none. */
#pragma once

#include "ui/desk.h"

#include <gtk/gtk.h>

/* It is done when the level has a game while the set-up tool is in hand. */
void ed_offer_set_up (GtkWidget *parent, EdDesk *desk);
