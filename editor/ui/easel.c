#include "ui/easel.h"

#include "gfx/blit.h"

#include <gio/gio.h>

/* A worker is waited for this long, so that most pictures still come with their own frame. */
#define PATIENCE (20 * G_TIME_SPAN_MILLISECOND)

typedef struct {
  EdShot shot; /* with a reference to its level */
  int64_t time, until;
  PfImage *image; /* NULL if there is no picture */
} Picture;

struct _EdEasel {
  GObject parent;
  EdPaintFunc *paint;
  Picture kept;
  bool stood_in; /* for the picture that is being made */

  /* These belong to the worker while it is `busy`, until it pushes to `ended`. */
  Picture next;
  PfPainter *painter;
  unsigned art_version; /* that the painter has read */
  bool busy;
  GAsyncQueue *ended;
};

G_DEFINE_FINAL_TYPE (EdEasel, ed_easel, G_TYPE_OBJECT)

static bool
is_same_view (const EdShot *a, const EdShot *b)
{
  return a->camera.centre.x == b->camera.centre.x && a->camera.centre.y == b->camera.centre.y
         && a->camera.zoom == b->camera.zoom && a->camera.width == b->camera.width
         && a->camera.height == b->camera.height && a->density == b->density;
}

static bool
fits (const Picture *picture, const PfImage *target)
{
  return picture->image != NULL
         && pf_rect_equal (pf_image_bounds (picture->image), pf_image_bounds (target));
}

static bool
serves (const Picture *picture, const PfImage *target, const EdShot *shot, int64_t time)
{
  const EdShot *own = &picture->shot;

  return fits (picture, target) && own->level == shot->level && is_same_view (own, shot)
         && own->art_version == shot->art_version && own->parallax == shot->parallax
         && own->dark == shot->dark && own->bright_layer == shot->bright_layer
         && own->mode == shot->mode && own->focus.group == shot->focus.group
         && own->focus.faded == shot->focus.faded && (picture->until < 0 || time < picture->until);
}

static void
prepare (Picture *picture, const PfImage *target, const EdShot *shot, int64_t time)
{
  if (!fits (picture, target)) {
    pf_image_free (picture->image);
    picture->image = pf_image_new (target->width, target->height);
  }
  pf_set (&picture->shot.level, shot->level);
  picture->shot = *shot;
  picture->time = time;
}

static void
picture_clear (Picture *picture)
{
  pf_unref (picture->shot.level);
  pf_image_free (picture->image);
  *picture = (Picture){ 0 };
}

static void
paint_next (GTask *task, void *source, G_GNUC_UNUSED void *data,
            G_GNUC_UNUSED GCancellable *cancellable)
{
  EdEasel *self = source;
  Picture *next = &self->next;

  if (self->art_version != next->shot.art_version)
    g_clear_pointer (&self->painter, pf_painter_free);
  if (self->painter == NULL)
    self->painter = pf_painter_new ();
  self->art_version = next->shot.art_version;
  next->until = self->paint (self->painter, next->image, &next->shot, next->time);
  g_async_queue_push (self->ended, self);
  g_task_return_boolean (task, true);
}

/* Takes the worker's picture, if that is done in so many microseconds. */
static bool
collect (EdEasel *self, guint64 patience)
{
  if (!self->busy || g_async_queue_timeout_pop (self->ended, patience) == NULL)
    return false;
  picture_clear (&self->kept);
  self->kept = self->next;
  self->next = (Picture){ 0 };
  self->busy = false;
  return true;
}

static void
on_painted (GObject *source, G_GNUC_UNUSED GAsyncResult *result, G_GNUC_UNUSED void *data)
{
  if (ED_EASEL (source)->stood_in)
    g_signal_emit_by_name (source, "painted");
}

static void
start_worker (EdEasel *self, const PfImage *target, const EdShot *shot, int64_t time)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_painted, NULL);

  prepare (&self->next, target, shot, time);
  self->busy = true;
  g_task_run_in_thread (task, paint_next);
}

/* The last picture, where the camera now has that part of the level. */
static void
draw_stand_in (const Picture *picture, PfImage *target, const EdShot *shot)
{
  if (fits (picture, target) && is_same_view (&picture->shot, shot)) {
    pf_blit_copy (target, 0, 0, picture->image, PF_BLIT_UPRIGHT);
    return;
  }
  pf_image_fill (target, pf_image_bounds (target), ed_shot_paper (shot));
  if (picture->image == NULL)
    return;

  const PfView was = ed_camera_view (&picture->shot.camera, picture->shot.density);
  const PfView is = ed_camera_view (&shot->camera, shot->density);
  cairo_surface_t *from = pf_image_surface (picture->image);
  cairo_surface_t *to = pf_image_surface (target);
  cairo_t *cr = cairo_create (to);

  cairo_translate (cr, round ((was.origin.x - is.origin.x) * is.scale),
                   round ((was.origin.y - is.origin.y) * is.scale));
  cairo_scale (cr, is.scale / was.scale, is.scale / was.scale);
  cairo_set_source_surface (cr, from, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_FAST);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (to);
  cairo_surface_destroy (from);
}

int64_t
ed_easel_show (EdEasel *self, PfPainter *painter, PfImage *target, const EdShot *shot, int64_t time)
{
  Picture *kept = &self->kept;

  collect (self, 0);
  self->stood_in = false;
  if (!serves (kept, target, shot, time)) {
    if (!ed_level_is_crowded (shot->level)) {
      prepare (kept, target, shot, time);
      kept->until = self->paint (painter, kept->image, shot, time);
    } else if (!self->busy) {
      start_worker (self, target, shot, time);
      self->stood_in = !collect (self, PATIENCE);
    } else {
      self->stood_in = true;
    }
  }
  if (self->stood_in) {
    draw_stand_in (kept, target, shot);
    return -1;
  }
  pf_blit_copy (target, 0, 0, kept->image, PF_BLIT_UPRIGHT);
  return kept->until;
}

static void
ed_easel_finalize (GObject *object)
{
  EdEasel *self = ED_EASEL (object);

  picture_clear (&self->kept);
  picture_clear (&self->next);
  g_clear_pointer (&self->painter, pf_painter_free);
  g_async_queue_unref (self->ended);
  G_OBJECT_CLASS (ed_easel_parent_class)->finalize (object);
}

static void
ed_easel_class_init (EdEaselClass *class)
{
  G_OBJECT_CLASS (class)->finalize = ed_easel_finalize;
  g_signal_new ("painted", ED_TYPE_EASEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ed_easel_init (EdEasel *self)
{
  self->ended = g_async_queue_new ();
}

EdEasel *
ed_easel_new (EdPaintFunc *paint)
{
  EdEasel *self = g_object_new (ED_TYPE_EASEL, NULL);

  self->paint = paint;
  return self;
}
