/* Turns the pointer, the wheel, pinches and keys on the canvas into gestures and camera moves. */
#pragma once

#include "ui/desk.h"

#include <gtk/gtk.h>

void ed_canvas_input_attach (GtkWidget *canvas, EdDesk *desk);
