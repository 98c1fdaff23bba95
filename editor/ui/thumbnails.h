/* Small pictures of built-in levels. They are drawn in turn on another thread, and only while their
 * page is shown, so the page appears at once however many there are. */
#pragma once

#include <gtk/gtk.h>

enum {
  ED_THUMBNAIL_WIDTH = 208,
  ED_THUMBNAIL_HEIGHT = 117,
};

typedef struct EdThumbnails EdThumbnails;

/* It belongs to `page`. */
EdThumbnails *ed_thumbnails_new (GtkWidget *page);

/* A new widget, to be put on the page before that is shown. */
GtkWidget *ed_thumbnails_add (EdThumbnails *self, const char *path);
