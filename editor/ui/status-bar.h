/* The bar under the canvas: the cell and tile under the pointer, a hint for the tool, the zoom. */
#pragma once

#include "ui/desk.h"

#include <gtk/gtk.h>

GtkWidget *ed_status_bar_new (EdDesk *desk);
