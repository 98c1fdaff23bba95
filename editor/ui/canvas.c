#include "ui/canvas.h"

#include "ui/canvas-input.h"
#include "ui/pixels.h"
#include "ui/scene.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

#define ED_TYPE_CANVAS (ed_canvas_get_type ())
G_DECLARE_FINAL_TYPE (EdCanvas, ed_canvas, ED, CANVAS, GtkWidget)

struct _EdCanvas {
  GtkWidget parent;
  EdDesk *desk;
  guint next_frame; /* set only while an animated tile is in view, so an idle editor sleeps */
};

G_DEFINE_FINAL_TYPE (EdCanvas, ed_canvas, GTK_TYPE_WIDGET)

static gboolean
show_next_frame (void *data)
{
  EdCanvas *self = data;

  self->next_frame = 0;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return G_SOURCE_REMOVE;
}

static void
ed_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  EdCanvas *self = ED_CANVAS (widget);
  const EdCamera *camera = &self->desk->camera;
  const int64_t now = g_get_monotonic_time () / 1000;

  if (camera->width == 0)
    return;

  PfImage *image = ed_pixels_new (widget, camera->width, camera->height);
  const int64_t next =
      ed_scene_draw (self->desk, image, gtk_widget_get_scale_factor (widget), now,
                     adw_style_manager_get_dark (adw_style_manager_get_default ()));
  ed_pixels_show (widget, snapshot, image);
  g_clear_handle_id (&self->next_frame, g_source_remove);
  if (next >= 0)
    self->next_frame =
        g_timeout_add ((guint)CLAMP (next - now, 16, G_MAXINT), show_next_frame, self);
}

static void
announce_camera (void *desk)
{
  ed_desk_moved (desk);
  g_object_unref (desk);
}

static void
ed_canvas_size_allocate (GtkWidget *widget, int width, int height, G_GNUC_UNUSED int baseline)
{
  EdDesk *desk = ED_CANVAS (widget)->desk;

  if (width == desk->camera.width && height == desk->camera.height)
    return;
  ed_desk_set_view_size (desk, width, height);
  /* Observers change their labels, which cannot be done in the middle of a layout. */
  g_idle_add_once (announce_camera, g_object_ref (desk));
}

static void
ed_canvas_dispose (GObject *object)
{
  g_clear_handle_id (&ED_CANVAS (object)->next_frame, g_source_remove);
  G_OBJECT_CLASS (ed_canvas_parent_class)->dispose (object);
}

static void
ed_canvas_class_init (EdCanvasClass *class)
{
  G_OBJECT_CLASS (class)->dispose = ed_canvas_dispose;
  GTK_WIDGET_CLASS (class)->snapshot = ed_canvas_snapshot;
  GTK_WIDGET_CLASS (class)->size_allocate = ed_canvas_size_allocate;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
ed_canvas_init (EdCanvas *self)
{
  g_object_set (self, "focusable", TRUE, "hexpand", TRUE, "vexpand", TRUE, "width-request", 200,
                "height-request", 150, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Canvas"), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ ("Arrow keys move over the cells, and Enter uses the tool"),
                                  -1);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

GtkWidget *
ed_canvas_new (EdDesk *desk)
{
  EdCanvas *self = g_object_new (ED_TYPE_CANVAS, NULL);

  self->desk = desk;
  ed_desk_observe (desk, self, G_CALLBACK (gtk_widget_queue_draw));
  g_signal_connect_object (desk, "moved", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  ed_canvas_input_attach (GTK_WIDGET (self), desk);
  return GTK_WIDGET (self);
}
