#include "gfx/rotation.h"

#include "gfx/sprite-cache.h"
#include "pictures.h"
#include "support/support.h"

enum {
  ROOM = 120,
  CORNER = 40, /* of the upright picture in it */
};

static void
test_headings (void)
{
  for (int count = PF_MIN_HEADINGS; count <= PF_MAX_HEADINGS; count++) {
    PfHeadings table;

    pf_headings_init (&table, count);
    for (int i = 0; i < count; i++) {
      g_assert_cmpfloat_with_epsilon (table.vectors[i].x, sin (2 * G_PI * i / count), 2e-15);
      g_assert_cmpfloat_with_epsilon (table.vectors[i].y, -cos (2 * G_PI * i / count), 2e-15);
      g_assert_cmpfloat (table.vectors[i].x, ==, -table.vectors[(count - i) % count].x);
    }
    g_assert_cmpfloat (table.vectors[0].y, ==, -1);
  }
}

static PfImage *
drawn (const PfRotation *rotation, int heading)
{
  PfImage *image = pf_image_new (ROOM, ROOM);

  pf_rotation_draw (image, CORNER, CORNER, rotation, heading, PF_OPAQUE);
  return image;
}

static void
test_quarter_turns_are_exact (void)
{
  static const PfBlitFlips FLIPS[] = { PF_BLIT_UPRIGHT, PF_BLIT_TRANSPOSE | PF_BLIT_FLIP_X,
                                       PF_BLIT_FLIP_X | PF_BLIT_FLIP_Y,
                                       PF_BLIT_TRANSPOSE | PF_BLIT_FLIP_Y };

  for (int side = 1; side < 40; side += 3) {
    g_autoptr (PfImage) picture = pictures_random (side, side);
    g_autoptr (PfRotation) rotation = pf_rotation_new (picture, 1, 36);

    for (int quarter = 0; quarter < 4; quarter++) {
      g_autoptr (PfImage) actual = drawn (rotation, 9 * quarter);
      g_autoptr (PfImage) expected = pf_image_new (ROOM, ROOM);

      pf_blit_blend (expected, CORNER, CORNER, picture, FLIPS[quarter], PF_OPAQUE);
      pictures_assert_near (actual, expected, 0);
    }
  }
}

static PfImage *
turned_by_cairo (const PfImage *picture, double angle)
{
  PfImage *image = pf_image_new (ROOM, ROOM);
  cairo_surface_t *target = pf_image_surface (image);
  cairo_surface_t *source = pf_image_surface (picture);
  cairo_t *cr = cairo_create (target);

  cairo_translate (cr, CORNER + picture->width / 2.0, CORNER + picture->height / 2.0);
  cairo_rotate (cr, angle);
  cairo_set_source_surface (cr, source, -picture->width / 2.0, -picture->height / 2.0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (source);
  cairo_surface_destroy (target);
  return image;
}

static bool
shows (const PfImage *image, PfRect part)
{
  for (int y = part.y; y < part.y + part.height; y++)
    for (int x = part.x; x < part.x + part.width; x++)
      if (pf_image_row (image, y)[x] != 0)
        return true;
  return false;
}

static void
assert_trimmed (const PfImage *frame)
{
  g_assert_true (shows (frame, (PfRect){ 0, 0, frame->width, 1 }));
  g_assert_true (shows (frame, (PfRect){ 0, 0, 1, frame->height }));
  g_assert_true (shows (frame, (PfRect){ 0, frame->height - 1, frame->width, 1 }));
  g_assert_true (shows (frame, (PfRect){ frame->width - 1, 0, 1, frame->height }));
}

/* The whole of each picture is compared, so a clipped corner or a shifted centre would show. */
static void
test_frames_match_cairo (void)
{
  for (int round = 0; round < 12; round++) {
    const int count = round == 0 ? PF_MAX_HEADINGS : g_test_rand_int_range (PF_MIN_HEADINGS, 60);
    const int width = g_test_rand_int_range (2, 44);
    g_autoptr (PfImage) picture =
        pictures_random (width, round % 2 ? g_test_rand_int_range (2, 44) : width);

    picture->pixels[0] = picture->pixels[picture->width * picture->height - 1] = 0xffffffff;
    g_autoptr (PfRotation) rotation = pf_rotation_new (picture, 1, count);
    for (int heading = 0; heading < count; heading++) {
      g_autoptr (PfImage) actual = drawn (rotation, heading);
      g_autoptr (PfImage) expected = turned_by_cairo (picture, 2 * G_PI * heading / count);

      pictures_assert_near (actual, expected, 6);
      assert_trimmed (pf_sprite_image (pf_rotation_frame (rotation, heading).sprite));
    }
  }
}

static void
test_nothing_to_turn (void)
{
  g_autoptr (PfImage) blank = pf_image_new (8, 8);
  g_autoptr (PfRotation) rotation = pf_rotation_new (blank, 2, 8);
  g_autoptr (PfImage) image = drawn (rotation, 3);

  g_assert_false (shows (image, pf_image_bounds (image)));
}

static void
test_cache_turns_once (void)
{
  static const PfArt CRATE = { PF_SPRITE ("crate"), 40, 40, 1 };
  g_autoptr (PfSpriteCache) cache = pf_sprite_cache_new (0);
  const PfRotation *first = pf_sprite_cache_rotation (cache, &CRATE, 0, (PfCell){ 30, 30 }, 8);

  g_assert_true (pf_sprite_cache_rotation (cache, &CRATE, 0, (PfCell){ 30, 30 }, 8) == first);
  g_assert_cmpint (pf_sprite_image (pf_rotation_frame (first, 0).sprite)->width, ==, 30);
  g_assert_cmpint (pf_sprite_image (pf_rotation_frame (first, 1).sprite)->width, >=, 40);
  pf_sprite_cache_rotation (cache, &CRATE, 0, (PfCell){ 31, 30 }, 8);
  g_assert_cmpuint (pf_sprite_cache_use (cache).misses, ==, 2);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/rotation/headings", test_headings);
  g_test_add_func ("/rotation/quarter-turns", test_quarter_turns_are_exact);
  g_test_add_func ("/rotation/cairo", test_frames_match_cairo);
  g_test_add_func ("/rotation/blank", test_nothing_to_turn);
  g_test_add_func ("/rotation/cache", test_cache_turns_once);
  return g_test_run ();
}
