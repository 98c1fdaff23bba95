/* The strip under the canvas: the level's shots in order, each with its colour, and with marks
 * where the ceiling drops and where the shots run out. Each has a menu that changes those. */
#pragma once

#include "ui/desk.h"

GtkWidget *ed_shot_strip_new (EdDesk *desk);
