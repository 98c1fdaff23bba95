#include "modes/runner/join-grid.h"

#include "modes/runner/arrange.h"

enum {
  CELLS_SIDE = 380,
  LARGEST_CELL = 32,
  LEAST_NAMED_CELL = 13,
  NAME_WIDTH = 92,
  NAME_GAP = 6,
  NAME_PIXELS = 12,
  EDGE = 2, /* for the frame around the chosen join */
};

EdJoinGrid
ed_join_grid (int segment_count)
{
  const double room = fmin ((double)CELLS_SIDE / segment_count, LARGEST_CELL);
  const double cell = room > 2 ? 2 * floor (room / 2) : room;
  const int margin = cell >= LEAST_NAMED_CELL ? NAME_WIDTH + NAME_GAP : EDGE;

  return (EdJoinGrid){ segment_count, cell, margin,
                       margin + pf_ceil (cell * segment_count) + EDGE };
}

bool
ed_join_grid_at (EdJoinGrid grid, PfPoint point, PfJoin *join)
{
  const int row = pf_floor ((point.y - grid.margin) / grid.cell);
  const int half = pf_floor ((point.x - grid.margin) / grid.cell * PF_PACES);

  if (row < 0 || row >= grid.count || half < 0 || half >= grid.count * PF_PACES)
    return false;
  *join = (PfJoin){ row, half / PF_PACES, half % PF_PACES };
  return true;
}

static PfBox
box_of (EdJoinGrid grid, PfJoin join)
{
  const double gap = grid.cell >= LEAST_NAMED_CELL ? 2 : 0;
  const double side = grid.cell - gap;

  return (PfBox){ grid.margin + join.to * grid.cell + (int)join.pace * side / PF_PACES,
                  grid.margin + join.from * grid.cell, side / PF_PACES, side };
}

static void
use_colour (GtkWidget *widget, cairo_t *cr, const char *name, double alpha)
{
  GdkRGBA colour = { 0 };

  gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), name, &colour);
  cairo_set_source_rgba (cr, colour.red, colour.green, colour.blue, colour.alpha * alpha);
}

/* A blocked join is darker than a clear one too, for those who cannot tell red from green. */
static void
draw_joins (GtkWidget *widget, cairo_t *cr, EdJoinGrid grid, const PfJoinMatrix *matrix)
{
  static const struct {
    const char *colour;
    double alpha;
  } INKS[] = {
    [PF_JOIN_UNTRIED] = { "window_fg_color", 0.3 },
    [PF_JOIN_NEVER] = { "window_fg_color", 0.06 },
    [PF_JOIN_CLEAR] = { "success_color", 0.4 },
    [PF_JOIN_BLOCKED] = { "error_bg_color", 1 },
  };

  for (size_t verdict = 0; verdict < G_N_ELEMENTS (INKS); verdict++) {
    use_colour (widget, cr, INKS[verdict].colour, INKS[verdict].alpha);
    for (int i = 0; i < grid.count * grid.count * PF_PACES; i++) {
      const PfJoin join = pf_join_numbered (matrix, i);
      const PfBox box = box_of (grid, join);

      if (pf_join_result (matrix, join)->verdict == verdict)
        cairo_rectangle (cr, box.x, box.y, box.width, box.height);
    }
    cairo_fill (cr);
  }
}

static void
draw_names (GtkWidget *widget, cairo_t *cr, EdJoinGrid grid, const GArray *segments, PfJoin chosen)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, NULL);
  g_autoptr (PangoAttrList) size = pango_attr_list_new ();

  pango_attr_list_insert (size, pango_attr_size_new_absolute (NAME_PIXELS * PANGO_SCALE));
  pango_layout_set_attributes (layout, size);
  pango_layout_set_single_paragraph_mode (layout, true);
  pango_layout_set_width (layout, NAME_WIDTH * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  for (int i = 0; i < grid.count; i++) {
    PfCell extent;

    pango_layout_set_text (layout, ed_segment_name (pf_segments_get (segments, i)), -1);
    pango_layout_get_pixel_size (layout, &extent.x, &extent.y);

    const double across = floor (grid.margin + (i + 0.5) * grid.cell - extent.y / 2.0) - 1;
    use_colour (widget, cr, "window_fg_color", i == chosen.from ? 1 : 0.6);
    cairo_move_to (cr, NAME_WIDTH - extent.x, across);
    pango_cairo_show_layout (cr, layout);

    use_colour (widget, cr, "window_fg_color", i == chosen.to ? 1 : 0.6);
    cairo_move_to (cr, across, NAME_WIDTH);
    cairo_save (cr);
    cairo_rotate (cr, -G_PI / 2);
    pango_cairo_show_layout (cr, layout);
    cairo_restore (cr);
  }
}

void
ed_join_grid_draw (GtkWidget *widget, cairo_t *cr, const PfJoinMatrix *matrix,
                   const GArray *segments, PfJoin chosen)
{
  const EdJoinGrid grid = ed_join_grid (matrix->segment_count);
  const PfBox frame = pf_box_grow (box_of (grid, chosen), EDGE / 2.0);

  draw_joins (widget, cr, grid, matrix);
  if (grid.cell >= LEAST_NAMED_CELL)
    draw_names (widget, cr, grid, segments, chosen);
  use_colour (widget, cr, "window_fg_color", 1);
  cairo_set_line_width (cr, EDGE);
  cairo_rectangle (cr, frame.x, frame.y, frame.width, frame.height);
  cairo_stroke (cr);
}
