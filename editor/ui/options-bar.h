/* The bar over the canvas: the options of the tool in hand, or the steps of setting a game up. */
#pragma once

#include "ui/desk.h"

#include <gtk/gtk.h>

GtkWidget *ed_options_bar_new (EdDesk *desk);
