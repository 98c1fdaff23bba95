/* A picture is drawn again only when it has to be, and a crowd's is drawn by a worker. */

#include "ui/easel.h"
#include "editor/workbench.h"

/* There is one test at a time, and the worker is not looked at while it works. */
static struct {
  int count;
  GThread *thread;
  GMutex gate;
} painting;

/* Its colour is the level's width, and it changes at the time 100. */
static int64_t
paint (G_GNUC_UNUSED PfPainter *painter, PfImage *target, const EdShot *shot, int64_t time)
{
  g_mutex_lock (&painting.gate);
  painting.count++;
  painting.thread = g_thread_self ();
  g_mutex_unlock (&painting.gate);
  pf_image_fill (target, pf_image_bounds (target), (uint32_t)shot->level->width);
  return time < 100 ? 100 : -1;
}

static uint32_t
colour_shown (EdEasel *easel, const PfLevel *level, int64_t time)
{
  g_autoptr (PfImage) target = pf_image_new (4, 4);

  ed_easel_show (easel, NULL, target,
                 &(EdShot){ level, .camera = { .zoom = 1, .width = 4, .height = 4 }, .density = 1 },
                 time);
  return target->pixels[0];
}

static void
test_a_picture_lasts_until_something_changes (void)
{
  g_autoptr (EdEasel) easel = ed_easel_new (paint);
  pf_auto const PfLevel *level = level_from_rows ("1");

  painting.count = 0;
  g_assert_cmpuint (colour_shown (easel, level, 0), ==, 1);
  g_assert_cmpuint (colour_shown (easel, level, 99), ==, 1);
  g_assert_cmpint (painting.count, ==, 1);
  colour_shown (easel, level, 100);
  g_assert_cmpint (painting.count, ==, 2);
  pf_edit (&level)->width = 2;
  g_assert_cmpuint (colour_shown (easel, level, 100), ==, 2);
}

static void
note (bool *painted)
{
  *painted = true;
}

static void
test_the_last_picture_stands_in_for_a_crowd (void)
{
  g_autoptr (EdEasel) easel = ed_easel_new (paint);
  pf_auto const PfLevel *level = level_from_rows ("1");
  pf_auto PfLevel *crowded = level_from_rows ("12");
  pf_auto const PfObject *object = pf_object_new (PF_SHAPE_POINT);
  PfLayer *layer = pf_level_add_layer (crowded, 0, 0, pf_layer_new (PF_LAYER_OBJECTS, "Crowd"));
  bool painted = false;

  while (!ed_level_is_crowded (crowded))
    pf_list_append (&layer->objects, pf_ref (object));
  g_signal_connect_swapped (easel, "painted", G_CALLBACK (note), &painted);
  colour_shown (easel, level, 0);
  g_mutex_lock (&painting.gate);
  g_assert_cmpuint (colour_shown (easel, crowded, 0), ==, 1);
  g_mutex_unlock (&painting.gate);
  while (!painted)
    g_main_context_iteration (NULL, true);
  g_assert_cmpuint (colour_shown (easel, crowded, 0), ==, 2);
  g_assert_true (painting.thread != g_thread_self ());
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/easel/a-picture-lasts-until-something-changes",
                   test_a_picture_lasts_until_something_changes);
  g_test_add_func ("/easel/the-last-picture-stands-in-for-a-crowd",
                   test_the_last_picture_stands_in_for_a_crowd);
  return g_test_run ();
}
