#include "ui/sheet.h"

#include "ui/cell-marks.h"
#include "ui/pixels.h"

#include <glib/gi18n-lib.h>

enum {
  MARGIN = 6,
  COLLECTION_CELL = 56,
  SMALLEST_FITTED_TILE = 16,
  LARGEST_FITTED_TILE = 64,
};

typedef struct {
  PfCell size;  /* in tiles */
  PfCell pitch; /* a tile and the gap after it */
} Layout;

struct _EdSheet {
  GtkWidget parent;
  PfRenderer *renderer;
  EdSheetHooks hooks;
  const PfTileset *tileset;
  GtkAdjustment *scroll[2]; /* by GtkOrientation */
  double zoom;              /* on top of fitting the width */
  Layout layout;
  EdSheetDrag drag; /* its `to` is the keyboard's cursor too */
};

enum {
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

G_DEFINE_FINAL_TYPE_WITH_CODE (EdSheet, ed_sheet, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

static Layout
layout_for (const EdSheet *self, int width)
{
  const PfTileset *tileset = self->tileset;
  const int room = MAX (width - 2 * MARGIN, 1);

  if (tileset == NULL || tileset->picture == NULL) {
    const int side = pf_ceil (COLLECTION_CELL * self->zoom);
    const int columns = MAX (room / side, 1);
    const int count = tileset != NULL ? (int)tileset->tiles.length : 0;

    return (Layout){ { columns, (count + columns - 1) / columns },
                     { MAX (side, room / columns), side } };
  }

  const PfImage *image = pf_renderer_picture (self->renderer, tileset->picture, NULL);
  const PfCell size =
      image != NULL ? pf_tileset_slice (tileset, image->width, image->height)
                    : (PfCell){ tileset->columns, tileset->tile_count / MAX (tileset->columns, 1) };
  const int fitted = CLAMP (room / MAX (size.x, 1) - 1, SMALLEST_FITTED_TILE, LARGEST_FITTED_TILE);
  const int across = pf_ceil (fitted * self->zoom);
  const int down =
      CLAMP (across * tileset->tile_height / MAX (tileset->tile_width, 1), 1, 8 * across);
  return (Layout){ size, { across + 1, down + 1 } };
}

static int
length_of (Layout layout, GtkOrientation orientation)
{
  return 2 * MARGIN
         + pf_floor (orientation == GTK_ORIENTATION_HORIZONTAL
                         ? (double)layout.size.x * layout.pitch.x
                         : (double)layout.size.y * layout.pitch.y);
}

static GtkSizeRequestMode
ed_sheet_get_request_mode (G_GNUC_UNUSED GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* The scrolled window must know beforehand which of its bars it will need. */
/* NOLINTBEGIN(readability-non-const-parameter): GTK sets the signature. */
static void
ed_sheet_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                  int *natural, G_GNUC_UNUSED int *minimum_baseline,
                  G_GNUC_UNUSED int *natural_baseline)
{
  *minimum = 0;
  *natural = length_of (
      layout_for (ED_SHEET (widget), orientation == GTK_ORIENTATION_VERTICAL ? for_size : 0),
      orientation);
}
/* NOLINTEND(readability-non-const-parameter) */

static void
ed_sheet_size_allocate (GtkWidget *widget, int width, int height, G_GNUC_UNUSED int baseline)
{
  EdSheet *self = ED_SHEET (widget);
  const int pages[] = { width, height };

  self->layout = layout_for (self, width);
  for (int i = 0; i < 2; i++)
    gtk_adjustment_configure (self->scroll[i], gtk_adjustment_get_value (self->scroll[i]), 0,
                              MAX (length_of (self->layout, i), pages[i]), 32, pages[i], pages[i]);
}

/* Where the first tile's corner is on the widget. */
static PfCell
corner (const EdSheet *self)
{
  return (PfCell){ MARGIN - pf_floor (gtk_adjustment_get_value (self->scroll[0])),
                   MARGIN - pf_floor (gtk_adjustment_get_value (self->scroll[1])) };
}

static PfRect
place_of (const EdSheet *self, PfCell cell, int density)
{
  const PfCell first = corner (self);

  return (PfRect){ (first.x + cell.x * self->layout.pitch.x) * density,
                   (first.y + cell.y * self->layout.pitch.y) * density,
                   (self->layout.pitch.x - 1) * density, (self->layout.pitch.y - 1) * density };
}

static void
draw_tile (const EdSheet *self, PfImage *image, cairo_t *cr, PfCell cell, int density)
{
  const PfTileRef tile = { self->tileset, ed_sheet_id_at (self, cell), 0 };
  const PfRect room = place_of (self, cell, density);
  const PfRect box = place_of (self, cell, 1);

  if (tile.id < 0)
    return;
  pf_image_fill (image, room, pf_colour_premultiply (0x2e808088));
  pf_render_tile (self->renderer, image, tile,
                  self->tileset->picture != NULL
                      ? room
                      : ed_fit_rect (pf_tile_ref_size (tile), pf_rect_grow (room, -2 * density)),
                  PF_STILL);
  if (self->hooks.decorate != NULL)
    self->hooks.decorate (cr, cell, tile.id, (PfBox){ box.x, box.y, box.width, box.height },
                          self->hooks.data);
  if (gtk_widget_has_visible_focus (GTK_WIDGET (self)) && pf_cell_equal (cell, self->drag.to)) {
    cairo_rectangle (cr, box.x + 3.5, box.y + 3.5, box.width - 7, box.height - 7);
    cairo_set_line_width (cr, 1);
    ed_set_colour (cr, 0xffffffff);
    cairo_stroke (cr);
  }
}

static void
ed_sheet_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const EdSheet *self = ED_SHEET (widget);
  const int width = gtk_widget_get_width (widget);
  const int height = gtk_widget_get_height (widget);
  const int density = gtk_widget_get_scale_factor (widget);
  const PfCell first = corner (self);
  const PfRect seen = pf_rect_intersect (
      (PfRect){ 0, 0, self->layout.size.x, self->layout.size.y },
      (PfRect){ -first.x / self->layout.pitch.x, -first.y / self->layout.pitch.y,
                width / self->layout.pitch.x + 2, height / self->layout.pitch.y + 2 });
  PfImage *image = ed_pixels_new (widget, width, height);
  cairo_surface_t *surface = pf_image_surface (image);
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, density, density);
  for (int y = seen.y; y < seen.y + seen.height; y++)
    for (int x = seen.x; x < seen.x + seen.width; x++)
      draw_tile (self, image, cr, (PfCell){ x, y }, density);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  ed_pixels_show (widget, snapshot, image);
}

static void
report (EdSheet *self, bool began, bool ended)
{
  self->drag.began = began;
  self->drag.ended = ended;
  if (self->hooks.drag != NULL && self->layout.size.x > 0 && self->layout.size.y > 0)
    self->hooks.drag (&self->drag, self->hooks.data);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
follow_drag (EdSheet *self, GtkGestureDrag *gesture)
{
  const PfCell first = corner (self);
  PfPoint start = { 0 };
  PfPoint offset = { 0 };

  gtk_gesture_drag_get_start_point (gesture, &start.x, &start.y);
  gtk_gesture_drag_get_offset (gesture, &offset.x, &offset.y);

  const double x =
      CLAMP ((start.x + offset.x - first.x) / self->layout.pitch.x, 0, self->layout.size.x - 0.01);
  const double y =
      CLAMP ((start.y + offset.y - first.y) / self->layout.pitch.y, 0, self->layout.size.y - 0.01);
  self->drag.to = (PfCell){ pf_floor (x), pf_floor (y) };
  self->drag.within = (PfPoint){ x - floor (x), y - floor (y) };
  self->drag.secondary =
      gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture)) == GDK_BUTTON_SECONDARY;
  self->drag.moved_by_key = false;
}

static void
on_drag_begin (GtkGestureDrag *gesture, G_GNUC_UNUSED double x, G_GNUC_UNUSED double y,
               EdSheet *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  follow_drag (self, gesture);
  self->drag.from = self->drag.to;
  report (self, true, false);
}

static void
on_drag_update (GtkGestureDrag *gesture, G_GNUC_UNUSED double x, G_GNUC_UNUSED double y,
                EdSheet *self)
{
  follow_drag (self, gesture);
  report (self, false, false);
}

/* A drag also ends, with no event, when the sheet is hidden or disabled. That chooses nothing. */
static void
on_drag_end (GtkEventController *gesture, G_GNUC_UNUSED double x, G_GNUC_UNUSED double y,
             EdSheet *self)
{
  if (gtk_event_controller_get_current_event (gesture) != NULL)
    report (self, false, true);
}

static void
scroll_to_cell (EdSheet *self, PfCell cell)
{
  gtk_adjustment_clamp_page (self->scroll[0], cell.x * self->layout.pitch.x,
                             (cell.x + 1) * self->layout.pitch.x + 2 * MARGIN);
  gtk_adjustment_clamp_page (self->scroll[1], cell.y * self->layout.pitch.y,
                             (cell.y + 1) * self->layout.pitch.y + 2 * MARGIN);
}

static gboolean
on_key (EdSheet *self, guint key, G_GNUC_UNUSED guint code, GdkModifierType modifiers)
{
  const PfCell step = { (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                        (key == GDK_KEY_Down) - (key == GDK_KEY_Up) };
  EdSheetDrag *drag = &self->drag;

  drag->moved_by_key = step.x != 0 || step.y != 0;
  drag->secondary = key == GDK_KEY_Delete;
  if (!drag->moved_by_key && !drag->secondary && key != GDK_KEY_space && key != GDK_KEY_Return)
    return FALSE;
  drag->to = (PfCell){ CLAMP (drag->to.x + step.x, 0, MAX (self->layout.size.x - 1, 0)),
                       CLAMP (drag->to.y + step.y, 0, MAX (self->layout.size.y - 1, 0)) };
  drag->within = (PfPoint){ 0.5, 0.5 };
  if (!(modifiers & GDK_SHIFT_MASK))
    drag->from = drag->to;
  scroll_to_cell (self, drag->to);
  report (self, true, true);
  return TRUE;
}

static gboolean
on_scroll (GtkEventController *controller, G_GNUC_UNUSED double dx, double dy, EdSheet *self)
{
  if (!(gtk_event_controller_get_current_event_state (controller) & GDK_CONTROL_MASK))
    return FALSE;
  self->zoom = CLAMP (self->zoom * exp2 (CLAMP (-dy, -1, 1) / 4), 0.25, 8);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return TRUE;
}

static void
ed_sheet_get_property (GObject *object, guint id, GValue *value, G_GNUC_UNUSED GParamSpec *spec)
{
  if (id <= PROP_VADJUSTMENT)
    g_value_set_object (value, ED_SHEET (object)->scroll[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_NATURAL);
}

static void
ed_sheet_set_property (GObject *object, guint id, const GValue *value,
                       G_GNUC_UNUSED GParamSpec *spec)
{
  GtkAdjustment *scroll = id <= PROP_VADJUSTMENT ? g_value_get_object (value) : NULL;

  if (scroll == NULL)
    return;
  g_set_object (&ED_SHEET (object)->scroll[id - PROP_HADJUSTMENT], scroll);
  g_signal_connect_object (scroll, "value-changed", G_CALLBACK (gtk_widget_queue_draw), object,
                           G_CONNECT_SWAPPED);
}

static void
ed_sheet_finalize (GObject *object)
{
  EdSheet *self = ED_SHEET (object);

  pf_unref (self->tileset);
  g_clear_object (&self->scroll[0]);
  g_clear_object (&self->scroll[1]);
  G_OBJECT_CLASS (ed_sheet_parent_class)->finalize (object);
}

static void
ed_sheet_class_init (EdSheetClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->get_property = ed_sheet_get_property;
  object_class->set_property = ed_sheet_set_property;
  object_class->finalize = ed_sheet_finalize;
  GTK_WIDGET_CLASS (class)->snapshot = ed_sheet_snapshot;
  GTK_WIDGET_CLASS (class)->get_request_mode = ed_sheet_get_request_mode;
  GTK_WIDGET_CLASS (class)->measure = ed_sheet_measure;
  GTK_WIDGET_CLASS (class)->size_allocate = ed_sheet_size_allocate;
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
ed_sheet_init (EdSheet *self)
{
  GtkEventController *drag = g_object_new (GTK_TYPE_GESTURE_DRAG, "button", 0, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

  self->zoom = 1;
  self->layout.pitch = (PfCell){ 1, 1 };
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Tile Sheet"), -1);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  g_signal_connect (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect (self, "state-flags-changed", G_CALLBACK (gtk_widget_queue_draw), NULL);
  gtk_widget_add_controller (GTK_WIDGET (self), drag);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
}

GtkWidget *
ed_sheet_new (PfRenderer *renderer, EdSheetHooks hooks)
{
  EdSheet *self = g_object_new (ED_TYPE_SHEET, NULL);

  self->renderer = renderer;
  self->hooks = hooks;
  return GTK_WIDGET (self);
}

void
ed_sheet_show (EdSheet *self, const PfTileset *tileset)
{
  pf_set (&self->tileset, tileset);
  self->layout = layout_for (self, gtk_widget_get_width (GTK_WIDGET (self)));
  gtk_widget_queue_resize (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

PfCell
ed_sheet_size (const EdSheet *self)
{
  return self->layout.size;
}

int
ed_sheet_id_at (const EdSheet *self, PfCell cell)
{
  const size_t index = (size_t)cell.y * self->layout.size.x + cell.x;

  if (!pf_rect_contains ((PfRect){ 0, 0, self->layout.size.x, self->layout.size.y }, cell))
    return -1;
  if (self->tileset->picture != NULL)
    return (int)index;
  return index < self->tileset->tiles.length ? self->tileset->tiles.items[index]->id : -1;
}

void
ed_sheet_scroll_to (EdSheet *self, int id)
{
  int index = id;

  if (self->tileset == NULL || self->layout.size.x == 0)
    return;
  for (size_t i = 0; self->tileset->picture == NULL && i < self->tileset->tiles.length; i++)
    if (self->tileset->tiles.items[i]->id == id)
      index = (int)i;
  self->drag.from = self->drag.to =
      (PfCell){ index % self->layout.size.x, index / self->layout.size.x };
  scroll_to_cell (self, self->drag.to);
}
