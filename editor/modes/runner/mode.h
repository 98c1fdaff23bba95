/* What the runner adds to the editor: the segment tool and panel, and the strip that shows a run.
 */
#pragma once

#include "ui/desk.h"

#include <gtk/gtk.h>

extern const EdMode ed_mode_runner;

/* For the mode's own files. */
GtkWidget *ed_segment_panel_new (EdDesk *desk);
GtkWidget *ed_run_strip_new (EdDesk *desk);
GtkWidget *ed_joins_button_new (EdDesk *desk);
GtkWidget *ed_parallax_list_new (EdDesk *desk);

/* Makes the segment with that object id the chosen one, and brings it into view. */
void ed_segments_choose (EdDesk *desk, int id);
