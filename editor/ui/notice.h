/* A warning over the canvas, with one button to act on it and one to dismiss it. */
#pragma once

#include <gtk/gtk.h>

#define ED_TYPE_NOTICE (ed_notice_get_type ())
G_DECLARE_FINAL_TYPE (EdNotice, ed_notice, ED, NOTICE, GtkBox)

/* Appends a hidden notice to `bar`. Its button calls `act` with the bar. */
EdNotice *ed_notice_add (GtkBox *bar, const char *action, const char *tooltip, GCallback act);

/* NULL hides it. Once dismissed, it shows again only after it has had another text. `detail` may
 * be NULL. */
void ed_notice_set (EdNotice *self, const char *text, const char *detail);
