/* Draws the matrix of a runner's joins, and says which one is at a point. A row is the first
 * segment and a column the second; a cell has starting speed on its left and top speed on its
 * right. Lengths are a widget's pixels. */
#pragma once

#include "games/runner/joins.h"

#include <gtk/gtk.h>

typedef struct {
  int count;
  double cell;
  int margin; /* at the left and the top, for the names if cells are large enough */
  int side;   /* of it all */
} EdJoinGrid;

EdJoinGrid ed_join_grid (int segment_count);

/* False outside the cells. */
bool ed_join_grid_at (EdJoinGrid grid, PfPoint point, PfJoin *join);

/* `segments` are the matrix's. The widget gives the font and the colours. */
void ed_join_grid_draw (GtkWidget *widget, cairo_t *cr, const PfJoinMatrix *matrix,
                        const GArray *segments, PfJoin chosen);
