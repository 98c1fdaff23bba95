/* Shows the shortest clear that the solver has found, to watch or to make the level's rule. */
#pragma once

#include "ui/desk.h"

#include <gtk/gtk.h>

GtkWidget *ed_par_row_new (EdDesk *desk);
