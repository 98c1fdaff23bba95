/* Shows a tileset's tiles in a grid, inside a GtkScrolledWindow. It draws only those in view, and
 * leaves what a click means, and what is drawn over a tile, to its owner. */
#pragma once

#include "render/renderer.h"

#include <gtk/gtk.h>

#define ED_TYPE_SHEET (ed_sheet_get_type ())
G_DECLARE_FINAL_TYPE (EdSheet, ed_sheet, ED, SHEET, GtkWidget)

/* A drag over the tiles, or its like by keyboard. Cells count tiles, and lie within the sheet. */
typedef struct {
  PfCell from, to;
  PfPoint within; /* the pointer in the tile at `to`, from 0 to 1 each way */
  bool began, ended;
  bool secondary;    /* the right button, or Delete */
  bool moved_by_key; /* only the keyboard's cursor moved */
} EdSheetDrag;

typedef struct {
  void (*drag) (const EdSheetDrag *drag, void *data);
  /* Draws over one tile. `box` is in the window's units. */
  void (*decorate) (cairo_t *cr, PfCell cell, int id, PfBox box, void *data);
  void *data;
} EdSheetHooks;

/* The renderer must outlive the widget. Either hook may be NULL. */
GtkWidget *ed_sheet_new (PfRenderer *renderer, EdSheetHooks hooks);

/* `tileset` may be NULL. Call it again when its art has changed. */
void ed_sheet_show (EdSheet *self, const PfTileset *tileset);

/* Its columns and rows. */
PfCell ed_sheet_size (const EdSheet *self);

/* -1 where there is no tile. */
int ed_sheet_id_at (const EdSheet *self, PfCell cell);

void ed_sheet_scroll_to (EdSheet *self, int id);
