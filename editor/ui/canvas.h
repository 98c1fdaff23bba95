/* The widget that shows the level. It redraws itself; ui/canvas-input.h makes it respond. */
#pragma once

#include "ui/desk.h"

#include <gtk/gtk.h>

GtkWidget *ed_canvas_new (EdDesk *desk);
