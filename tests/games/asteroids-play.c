/* Whole games of Asteroids: their memory, their snapshots and their pictures. */
#include "allocations.h"
#include "flight.h"

#include "games/bundled.h"
#include "support/support.h"

#include <string.h>

/* Three waves of everything, with pools small enough to fill. */
static Flight
busy_flight (void)
{
  PfLevel *level = field_new (400, 300);

  for (int wave = 1; wave <= 3; wave++) {
    PfObject *rock = field_add (level, "large", (PfPoint){ 100, 100 }, (PfPoint){ 1, 0.4 });

    course_set (&rock->properties, "wave", wave);
    course_set (&rock->properties, "copies", 2);
    course_set (&field_add (level, "saucer", (PfPoint){ 0, 500 }, (PfPoint){ 2, 0 })->properties,
                "wave", wave);
  }
  course_set (&level->properties, "lives", 50);
  course_set (&level->properties, "volley", 3);
  course_set (&level->properties, "particle_pool", 60);
  return flight_start (level);
}

static void
play_tick (Flight *flight)
{
  flight_hold (flight,
               PF_BUTTON_FIRE | (uint32_t)(flight->state->base.tick / 9) * 2654435761U >> 29, 1);
}

static void
draw_field (const Flight *flight, PfPainter *painter, PfImage *image, double blend)
{
  const PfCanvas canvas = { painter, image, { .scale = image->width / 800.0 } };

  pf_space_draw (flight->stage, flight->run->state, &canvas, blend);
}

static void
test_play_allocates_nothing (void)
{
  g_autoptr (PfPainter) painter = pf_painter_new ();
  g_autoptr (PfImage) image = pf_image_new (400, 300);

  /* The first picture caches all of the field. The digits of the score are cached as they turn up,
   * so they are counted only from the second game on. */
  for (int game = 0; game < 3; game++) {
    g_auto (Flight) flight = busy_flight ();
    const size_t at_start = allocations_so_far ();

    draw_field (&flight, painter, image, 1);
    g_assert_true (game > 0 || allocations_so_far () > at_start);

    const size_t before = allocations_so_far ();
    while (flight.state->base.status == PF_PLAYING) {
      play_tick (&flight);
      if (flight.state->base.tick % 4 == 0 && game == 0)
        draw_field (&flight, painter, image, 0.5);
      else if (flight.state->base.tick % 4 == 0)
        pf_run_draw (flight.run, painter, image, 0.5, 0.5, false);
    }
    g_assert_true (game == 1 || allocations_so_far () == before);
    g_assert_cmpint (flight.state->wave, ==, 3);
    g_assert_cmpint (flight.state->lives, <, 50);
  }
}

static void
test_snapshot_resumes (void)
{
  g_auto (Flight) whole = busy_flight ();
  g_auto (Flight) resumed = busy_flight ();
  const int size = (int)whole.stage->state_size;

  while (whole.state->base.status == PF_PLAYING) {
    const int ticks = g_test_rand_int_range (1, 200);

    flight_hold (&resumed, PF_BUTTON_UP, 5);
    memcpy (resumed.state, whole.state, size);
    for (int i = 0; i < ticks; i++) {
      play_tick (&whole);
      play_tick (&resumed);
    }
    g_assert_cmpmem (resumed.state, size, whole.state, size);
  }
}

/* A rock on black, drawn `blend` of the way through its first tick. */
static PfImage *
picture_of (PfPainter *painter, PfPoint centre, double speed, double blend)
{
  PfLevel *level = field_new (200, 150);
  PfImage *image = pf_image_new (800, 600);

  level->background = (PfColour){ .is_set = true };
  course_set (&field_add (level, "large", centre, (PfPoint){ speed, 0 })->properties, "spin", 0);

  g_auto (Flight) flight = flight_start (level);
  flight_hold (&flight, 0, 1);
  draw_field (&flight, painter, image, blend);
  return image;
}

static void
test_sprites_wrap_and_glide (void)
{
  g_autoptr (PfPainter) painter = pf_painter_new ();
  g_autoptr (PfImage) middle = picture_of (painter, (PfPoint){ 400, 300 }, 0, 1);
  g_autoptr (PfImage) corner = picture_of (painter, (PfPoint){ 790, 0 }, 40, 0.25);

  g_assert_cmphex (pf_image_row (corner, 599)[799], !=, 0);
  for (int y = -50; y < 50; y++)
    for (int x = -50; x < 50; x++)
      g_assert_cmphex (pf_image_row (corner, pf_floor_mod (y, 600))[pf_floor_mod (x, 800)], ==,
                       pf_image_row (middle, 300 + y)[400 + x]);
}

static void
test_five_levels (void)
{
  g_autoptr (GArray) levels = pf_bundled_levels ();
  int count = 0;

  for (guint i = 0; i < levels->len; i++) {
    const PfBundledLevel *level = &g_array_index (levels, PfBundledLevel, i);

    count += !level->is_template && g_str_equal (level->game->name, "asteroids");
  }
  g_assert_cmpint (count, >=, 5);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/asteroids/allocations", test_play_allocates_nothing);
  g_test_add_func ("/asteroids/snapshot", test_snapshot_resumes);
  g_test_add_func ("/asteroids/picture", test_sprites_wrap_and_glide);
  g_test_add_func ("/asteroids/levels", test_five_levels);
  return g_test_run ();
}
