#include "ui/minimap.h"

#include "games/games.h"
#include "ui/pixels.h"
#include "ui/widgets.h"
#include "view/film.h"

#include <glib/gi18n-lib.h>

#define ED_TYPE_MINIMAP (ed_minimap_get_type ())
G_DECLARE_FINAL_TYPE (EdMinimap, ed_minimap, ED, MINIMAP, GtkWidget)

enum {
  BORDER = 1, /* as in style.css */
};

struct _EdMinimap {
  GtkWidget parent;
  EdDesk *desk;
  const PfLevel *level;
  unsigned art_version;
  PfBox box; /* of the level */
  EdEasel *easel;
  GdkTexture *picture; /* NULL until it is next shown */
};

G_DEFINE_FINAL_TYPE (EdMinimap, ed_minimap, GTK_TYPE_WIDGET)

/* The same in both directions, with the level in the middle. */
static EdCamera
camera_for (PfBox box)
{
  const PfRect fitted = ed_fit_rect ((PfCell){ pf_ceil (box.width), pf_ceil (box.height) },
                                     (PfRect){ 0, 0, 240, 130 });
  const int width = MAX (fitted.width, 32);
  const int height = MAX (fitted.height, 32);

  return (EdCamera){ pf_box_centre (box), MIN (width / box.width, height / box.height), width,
                     height };
}

static int64_t
paint (PfPainter *painter, PfImage *target, const EdShot *shot, G_GNUC_UNUSED int64_t time)
{
  PfView view = ed_camera_view (&shot->camera, shot->density);

  view.parallax = true;
  view.backdrop_drop = ed_camera_backdrop_drop (&shot->camera, shot->level);
  pf_painter_draw_level (painter, target, &view, pf_game_of (shot->level), shot->level);
  return -1;
}

void
ed_minimap_prepare (PfPainter *painter, const PfLevel *level)
{
  const EdShot shot = { level, .camera = camera_for (ed_level_box (level)), .density = 1 };
  g_autoptr (PfImage) image = pf_image_new (shot.camera.width, shot.camera.height);

  if (!ed_level_is_crowded (level))
    paint (painter, image, &shot, 0);
}

static void
redraw (EdMinimap *self)
{
  g_clear_object (&self->picture);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
ed_minimap_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  EdMinimap *self = ED_MINIMAP (widget);
  const EdCamera camera = camera_for (self->box);
  const int density = gtk_widget_get_scale_factor (widget);
  const graphene_rect_t whole =
      GRAPHENE_RECT_INIT (0, 0, (float)camera.width, (float)camera.height);

  if (self->picture == NULL || gdk_texture_get_width (self->picture) != camera.width * density) {
    const EdShot shot = { self->level, self->art_version, camera, density, .dark = true };
    PfImage *image = ed_pixels_new (widget, camera.width, camera.height);

    ed_easel_show (self->easel, self->desk->painter, image, &shot, 0);
    g_clear_object (&self->picture);
    self->picture = pf_texture_from_image (image);
  }
  gtk_snapshot_append_texture (snapshot, self->picture, &whole);

  const PfBox seen = ed_camera_box (&self->desk->camera);
  const PfPoint near = ed_camera_to_canvas (&camera, (PfPoint){ seen.x, seen.y });
  const GdkRGBA white = { 1, 1, 1, 1 };
  GskRoundedRect frame = { 0 };

  if (!graphene_rect_intersection (
          &whole,
          &GRAPHENE_RECT_INIT ((float)round (near.x), (float)round (near.y),
                               (float)MAX (4, round (seen.width * camera.zoom)),
                               (float)MAX (4, round (seen.height * camera.zoom))),
          &frame.bounds))
    return;
  gtk_snapshot_append_outset_shadow (snapshot, &frame, &(GdkRGBA){ 0, 0, 0, 0.35F }, 0, 0, 400, 0);
  gtk_snapshot_append_border (snapshot, &frame, (float[]){ 1, 1, 1, 1 },
                              (GdkRGBA[]){ white, white, white, white });
}

static void
update (EdMinimap *self)
{
  const EdDesk *desk = self->desk;
  const PfLevel *level = ed_desk_state (desk)->level;
  GtkWidget *widget = GTK_WIDGET (self);

  if (level != self->level || desk->art_version != self->art_version) {
    pf_set (&self->level, level);
    self->art_version = desk->art_version;
    self->box = ed_level_box (level);
    g_clear_object (&self->picture);

    const EdCamera camera = camera_for (self->box);
    gtk_widget_set_size_request (widget, camera.width + 2 * BORDER, camera.height + 2 * BORDER);
  }

  const PfBox seen = desk->camera.width > 0 ? ed_camera_box (&desk->camera) : self->box;
  const PfBox both = pf_box_union (seen, self->box);
  gtk_widget_set_visible (
      widget, desk->show[ED_SHOW_MINIMAP]
                  && (both.width > seen.width * 1.1 || both.height > seen.height * 1.1));
  gtk_widget_queue_draw (widget);
}

static void
look_at (GtkGestureDrag *drag, G_GNUC_UNUSED double x, G_GNUC_UNUSED double y, EdMinimap *self)
{
  const EdCamera camera = camera_for (self->box);
  PfPoint start = { 0 };
  PfPoint offset = { 0 };

  gtk_gesture_drag_get_start_point (drag, &start.x, &start.y);
  gtk_gesture_drag_get_offset (drag, &offset.x, &offset.y);

  const PfPoint point =
      ed_camera_to_level (&camera, (PfPoint){ start.x + offset.x, start.y + offset.y });
  self->desk->camera.centre =
      (PfPoint){ CLAMP (point.x, self->box.x, self->box.x + self->box.width),
                 CLAMP (point.y, self->box.y, self->box.y + self->box.height) };
  ed_desk_moved (self->desk);
}

static void
ed_minimap_finalize (GObject *object)
{
  pf_unref (ED_MINIMAP (object)->level);
  g_clear_object (&ED_MINIMAP (object)->picture);
  g_clear_object (&ED_MINIMAP (object)->easel);
  G_OBJECT_CLASS (ed_minimap_parent_class)->finalize (object);
}

static void
ed_minimap_class_init (EdMinimapClass *class)
{
  G_OBJECT_CLASS (class)->finalize = ed_minimap_finalize;
  GTK_WIDGET_CLASS (class)->snapshot = ed_minimap_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "minimap");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
ed_minimap_init (EdMinimap *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_object_set (self, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END, "margin-end", 12,
                "margin-bottom", 12, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  ed_name_widget (self, _ ("Minimap"));
  g_signal_connect (drag, "drag-begin", G_CALLBACK (look_at), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (look_at), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
}

GtkWidget *
ed_minimap_new (EdDesk *desk)
{
  EdMinimap *self = g_object_new (ED_TYPE_MINIMAP, NULL);

  self->desk = desk;
  self->easel = ed_easel_new (paint);
  g_signal_connect_object (self->easel, "painted", G_CALLBACK (redraw), self, G_CONNECT_SWAPPED);
  ed_desk_observe (desk, self, G_CALLBACK (update));
  g_signal_connect_object (desk, "moved", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
