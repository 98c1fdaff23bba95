/* What hits what in Asteroids. */
#include "flight.h"

#include "games/asteroids/collide.h"
#include "support/support.h"

static const PfPoint STILL = { 0, 0 };

static int
lives_after_a_tick (PfPoint ship, PfPoint rock)
{
  PfLevel *level = field_new (ship.x, ship.y);

  field_add (level, "large", rock, STILL);

  g_auto (Flight) flight = flight_start (level);
  flight_hold (&flight, 0, 1);
  return flight.state->lives;
}

static void
test_transparent_corners_do_not_hit (void)
{
  /* The frames overlap when the centres are within 64 pixels each way. */
  g_assert_cmpint (lives_after_a_tick ((PfPoint){ 400, 300 }, (PfPoint){ 440, 260 }), ==, 3);
  g_assert_cmpint (lives_after_a_tick ((PfPoint){ 400, 300 }, (PfPoint){ 400, 245 }), ==, 2);
}

static void
test_hits_across_the_wrap (void)
{
  g_assert_cmpint (lives_after_a_tick ((PfPoint){ 10, 300 }, (PfPoint){ 780, 300 }), ==, 2);
  g_assert_cmpint (lives_after_a_tick ((PfPoint){ 400, 590 }, (PfPoint){ 400, 20 }), ==, 2);
  g_assert_cmpint (lives_after_a_tick ((PfPoint){ 5, 5 }, (PfPoint){ 785, 585 }), ==, 2);
  g_assert_cmpint (lives_after_a_tick ((PfPoint){ 10, 300 }, (PfPoint){ 740, 300 }), ==, 3);
}

static void
test_fast_missile_hits_the_nearest (void)
{
  for (int speed = 20; speed <= 400; speed += 19) {
    PfLevel *level = field_new (400, 100);

    course_set (&level->properties, "missile_speed", speed);
    field_add (level, "small", (PfPoint){ 400, 470 }, STILL);
    field_add (level, "small", (PfPoint){ 400, 500 }, STILL);

    g_auto (Flight) flight = flight_start (level);
    flight_hold (&flight, PF_BUTTON_FIRE, 1);
    flight_hold (&flight, 0, 30);
    g_assert_cmpint (flight.state->foe_count, ==, 1);
    g_assert_cmpfloat (flight.space.foes[0].centre.y, ==, 470);
  }
}

static PfPoint
random_point (double low_x, double high_x, double low_y, double high_y)
{
  return (PfPoint){ g_test_rand_int_range ((int)low_x, (int)high_x),
                    g_test_rand_int_range ((int)low_y, (int)high_y) };
}

static Flight
crowded_flight (int rocks)
{
  static const char *const FOES[] = { "large", "medium", "small", "small", "saucer" };
  PfLevel *level = field_new (400, 300);

  for (int i = 0; i < rocks; i++)
    field_add (level, FOES[i % G_N_ELEMENTS (FOES)], random_point (0, 800, 0, 600),
               random_point (-9, 9, -9, 9));
  course_set (&level->properties, "start_shield", 9);
  return flight_start (level);
}

static const PfMask *
mask_of (const PfSpaceStage *stage, const PfFlier *flier)
{
  return pf_hull_mask (&stage->hulls[flier->hull], flier->shape, (int)flier->heading);
}

/* Tries every pixel of the ship, on each of the nine copies of the field around it. */
static bool
touch_by_pixel (const PfSpaceStage *stage, const PfFlier *ship, const PfFlier *foe)
{
  const PfCell gap = { (int)(ship->centre.x - foe->centre.x),
                       (int)(ship->centre.y - foe->centre.y) };

  for (int y = -25; y < 25; y++)
    for (int x = -25; x < 25; x++)
      for (int copy = 0; copy < 9 && pf_mask_get (mask_of (stage, ship), (PfCell){ x, y }); copy++)
        if (pf_mask_get (mask_of (stage, foe), (PfCell){ x + gap.x + (copy % 3 - 1) * 800,
                                                         y + gap.y + (copy / 3 - 1) * 600 }))
          return true;
  return false;
}

static void
test_contact_agrees_with_pixels (void)
{
  g_auto (Flight) flight = crowded_flight (5);
  const PfSpaceStage *stage = flight.space.stage;
  int touching = 0;

  for (int round = 0; round < 3000; round++) {
    PfFlier ship = flight.state->ship;
    PfFlier foe = flight.space.foes[round % 5];

    ship.centre = pf_space_wrap (stage, random_point (-30, 30, -30, 30));
    ship.heading = g_test_rand_int_range (0, 36);
    foe.centre = pf_space_wrap (stage, random_point (-40, 40, -40, 40));
    foe.heading = g_test_rand_int_range (0, stage->hulls[foe.hull].headings);
    foe.shape = (uint16_t)g_test_rand_int_range (0, stage->hulls[foe.hull].shapes);
    foe.velocity = STILL;

    const bool expected = touch_by_pixel (stage, &ship, &foe);
    g_assert_cmpint (pf_fliers_contact (stage, &ship, &foe) < PF_NO_CONTACT, ==, expected);
    touching += expected;
  }
  g_assert_cmpint (touching, >, 500);
  g_assert_cmpint (touching, <, 2500);
}

static void
test_broad_phase_loses_nothing (void)
{
  g_auto (Flight) flight = crowded_flight (150);
  const PfSpace *space = &flight.space;

  flight.state->missile_count = 1;
  for (int round = 0; round < 2000; round++) {
    const int speed = round % 10 == 0 ? 400 : 20;
    double earliest = PF_NO_CONTACT;
    double found = PF_NO_CONTACT;

    space->missiles[0] =
        (PfFlier){ random_point (0, 800, 0, 600), random_point (-speed, speed, -speed, speed),
                   .hull = PF_HULL_MISSILE };
    pf_space_collide (space);
    for (PfFlier *foe = space->foes; foe < space->foes + flight.state->foe_count; foe++) {
      const double moment = pf_fliers_contact (space->stage, space->missiles, foe);

      earliest = MIN (earliest, moment);
      found = foe->struck ? moment : found;
      foe->struck = false;
    }
    g_assert_cmpfloat (found, ==, earliest);
  }
}

/* Replays rest on these bits. If this fails on one machine only, its arithmetic differs. */
static void
test_masks_are_the_same_everywhere (void)
{
  g_auto (Flight) flight = crowded_flight (5);
  uint32_t hash = 0;

  for (const PfHull *hull = flight.space.stage->hulls;
       hull < flight.space.stage->hulls + PF_HULL_COUNT; hull++)
    for (int i = 0; i < hull->shapes * hull->headings; i++)
      for (int y = -45; y < 45; y++)
        for (int x = -45; x < 45; x++)
          hash = hash * 31 + pf_mask_get (hull->masks[i], (PfCell){ x, y });
  g_assert_cmphex (hash, ==, 0x71c5a620);
}

static bool
is_near (const PfMask *mask, PfCell pixel)
{
  for (int i = 0; i < 25; i++)
    if (pf_mask_get (mask, (PfCell){ pixel.x + i % 5 - 2, pixel.y + i / 5 - 2 }))
      return true;
  return false;
}

/* Nothing unseen can hit, and only the outer edge of the art's outline cannot. */
static void
check_art (PfSpriteCache *cache, const PfHull *hull, const PfArt *art, int frame, int heading)
{
  const PfCell size = { (int)hull->size.x, (int)hull->size.y };
  const PfMask *mask = pf_hull_mask (hull, frame % hull->shapes, heading);
  g_autoptr (PfImage) image = pf_image_new (120, 120);

  pf_rotation_draw (image, 60 - size.x / 2, 60 - size.y / 2,
                    pf_sprite_cache_rotation (cache, art, frame, size, hull->headings), heading,
                    PF_OPAQUE);

  g_autoptr (PfMask) seen = pf_mask_from_image (image);
  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++) {
      const PfCell pixel = { x - 60, y - 60 };

      g_assert_true (pf_mask_get (seen, (PfCell){ x, y }) ? is_near (mask, pixel)
                                                          : !pf_mask_get (mask, pixel));
    }
}

static void
test_art_follows_the_masks (void)
{
  g_auto (Flight) flight = crowded_flight (5);
  g_autoptr (PfSpriteCache) cache = pf_sprite_cache_new (0);

  for (int type = 0; type < PF_HULL_COUNT; type++)
    for (int frame = 0; frame < pf_hull_art[type].frame_count; frame++)
      for (int heading = 0; heading < flight.space.stage->hulls[type].headings; heading += 7)
        check_art (cache, &flight.space.stage->hulls[type], &pf_hull_art[type], frame, heading);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/hits/corners", test_transparent_corners_do_not_hit);
  g_test_add_func ("/hits/wrap", test_hits_across_the_wrap);
  g_test_add_func ("/hits/fast-missile", test_fast_missile_hits_the_nearest);
  g_test_add_func ("/hits/pixels", test_contact_agrees_with_pixels);
  g_test_add_func ("/hits/broad-phase", test_broad_phase_loses_nothing);
  g_test_add_func ("/hits/art", test_art_follows_the_masks);
  g_test_add_func ("/hits/same-everywhere", test_masks_are_the_same_everywhere);
  return g_test_run ();
}
