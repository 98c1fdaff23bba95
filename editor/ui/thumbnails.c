#include "ui/thumbnails.h"

#include "formats/tiled.h"
#include "ui/pixels.h"
#include "ui/scene.h"

struct EdThumbnails {
  GtkWidget *page;
  GQueue waiting;     /* of GtkPicture, each with its "path" */
  PfPainter *painter; /* shared by the pictures, as most have the same art */
  bool drawing;
};

typedef struct {
  PfPainter *painter;
  char *path;
  PfImage *image;
} Job;

/* The level around its start, since a long one would be a thin strip as a whole. */
static void
draw_level (PfPainter *painter, PfImage *target, const PfLevel *level)
{
  const PfBox all = ed_level_box (level);
  const double height =
      MIN (MIN (all.height, all.width * target->height / target->width), 14.0 * level->tile_height);
  const double width = height * target->width / target->height;
  PfPoint middle = pf_box_centre (all);

  for (PfLayerWalk walk = pf_level_walk (level); pf_walk_next (&walk);)
    PF_FOREACH (object, walk.layer->objects)
      if (pf_text_matches (pf_object_class (level, object), "player"))
        middle = (PfPoint){ object->x + width / 3, object->y };
  ed_scene_draw_level (
      painter, target, level,
      &(PfView){ .origin = { CLAMP (middle.x - width / 2, all.x, all.x + all.width - width),
                             CLAMP (middle.y - height / 2, all.y, all.y + all.height - height) },
                 .scale = target->height / height,
                 .parallax = true });
}

static void
run_job (GTask *task, G_GNUC_UNUSED void *page, void *data, G_GNUC_UNUSED GCancellable *cancellable)
{
  const Job *job = data;
  g_autofree char *path = job->path;
  pf_auto const PfLevel *level = pf_level_load (path, NULL);

  draw_level (job->painter, job->image, level);
  g_task_return_pointer (task, job->image, (GDestroyNotify)pf_image_free);
}

static void draw_next (EdThumbnails *self);

static void
on_drawn (G_GNUC_UNUSED GObject *page, GAsyncResult *result, void *data)
{
  EdThumbnails *self = data;
  g_autoptr (GtkPicture) picture = g_queue_pop_head (&self->waiting);
  g_autoptr (GdkTexture) texture =
      ed_pixels_to_texture (g_task_propagate_pointer (G_TASK (result), NULL));

  gtk_picture_set_paintable (picture, GDK_PAINTABLE (texture));
  self->drawing = false;
  draw_next (self);
}

static void
draw_next (EdThumbnails *self)
{
  GObject *picture = g_queue_peek_head (&self->waiting);

  if (picture == NULL)
    g_clear_pointer (&self->painter, pf_painter_free);
  if (picture == NULL || self->drawing || !gtk_widget_get_mapped (self->page))
    return;

  g_autoptr (GTask) task = g_task_new (self->page, NULL, on_drawn, self);
  const Job job = { self->painter, g_strdup (g_object_get_data (picture, "path")),
                    ed_pixels_new (self->page, ED_THUMBNAIL_WIDTH, ED_THUMBNAIL_HEIGHT) };
  self->drawing = true;
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), g_free);
  g_task_run_in_thread (task, run_job);
}

static void
thumbnails_free (void *data)
{
  EdThumbnails *self = data;

  g_queue_clear_full (&self->waiting, g_object_unref);
  g_clear_pointer (&self->painter, pf_painter_free);
  g_free (self);
}

EdThumbnails *
ed_thumbnails_new (GtkWidget *page)
{
  EdThumbnails *self = g_new0 (EdThumbnails, 1);

  self->page = page;
  self->painter = pf_painter_new ();
  g_object_set_data_full (G_OBJECT (page), "ed-thumbnails", self, thumbnails_free);
  g_signal_connect_data (page, "map", G_CALLBACK (draw_next), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return self;
}

GtkWidget *
ed_thumbnails_add (EdThumbnails *self, const char *path)
{
  /* An overlay keeps its size, whatever the density of the picture in it. */
  GtkWidget *frame = g_object_new (GTK_TYPE_OVERLAY, "width-request", ED_THUMBNAIL_WIDTH,
                                   "height-request", ED_THUMBNAIL_HEIGHT, NULL);
  GtkWidget *picture =
      g_object_new (GTK_TYPE_PICTURE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  g_object_set_data_full (G_OBJECT (picture), "path", g_strdup (path), g_free);
  gtk_overlay_add_overlay (GTK_OVERLAY (frame), picture);
  g_queue_push_tail (&self->waiting, g_object_ref (picture));
  return frame;
}
