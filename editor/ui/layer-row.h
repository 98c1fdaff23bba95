/* One layer in the layers panel. It can be dragged to another place, and dropped on. */
#pragma once

#include "ui/desk.h"

#include <gtk/gtk.h>

#define ED_TYPE_LAYER_ROW (ed_layer_row_get_type ())
G_DECLARE_FINAL_TYPE (EdLayerRow, ed_layer_row, ED, LAYER_ROW, GtkListBoxRow)

/* `folded` is the panel's set of the ids of groups whose members are not listed. */
EdLayerRow *ed_layer_row_new (EdDesk *desk, GHashTable *folded);

void ed_layer_row_show (EdLayerRow *self, const PfLayer *layer, int depth);
int ed_layer_row_id (const EdLayerRow *self);
void ed_layer_row_rename (EdLayerRow *self);
