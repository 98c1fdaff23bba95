/* The panel with the palette of bubbles, the board's size and its rules. */
#pragma once

#include "ui/desk.h"

GtkWidget *ed_bubble_panel_new (EdDesk *desk);
