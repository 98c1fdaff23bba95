/* Where to begin: the templates, a blank map, the samples and recent files. */
#pragma once

#include "ui/window.h"

GtkWidget *ed_start_page_new (EdWindow *window);

void ed_recent_add (const char *path);

/* The folder of a file, with "~" for the home folder. */
char *ed_folder_for_display (const char *path);
