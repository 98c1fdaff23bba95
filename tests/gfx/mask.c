#include "gfx/mask.h"

#include "pictures.h"
#include "support/support.h"

static bool
is_set (const PfImage *image, int x, int y)
{
  return pf_rect_contains (pf_image_bounds (image), (PfCell){ x, y })
         && pf_image_row (image, y)[x] >> 24 >= 128;
}

/* Sparse, so that about as many pairs miss as hit. */
static PfImage *
speckled (void)
{
  PfImage *image = pf_image_new (g_test_rand_int_range (1, 200), g_test_rand_int_range (1, 12));

  for (int left = g_test_rand_int_range (0, 120); left > 0; left--)
    image->pixels[g_test_rand_int_range (0, image->width * image->height)] =
        pictures_random_pixel ();
  return image;
}

static bool
overlap_by_pixel (const PfImage *a, const PfImage *b, PfCell offset)
{
  for (int y = 0; y < a->height; y++)
    for (int x = 0; x < a->width; x++)
      if (is_set (a, x, y) && is_set (b, x - offset.x, y - offset.y))
        return true;
  return false;
}

static void
test_overlap_agrees_with_pixels (void)
{
  int outcomes[2] = { 0 };

  for (int round = 0; round < 400; round++) {
    g_autoptr (PfImage) a = speckled ();
    g_autoptr (PfImage) b = speckled ();
    g_autoptr (PfMask) first = pf_mask_from_image (a);
    g_autoptr (PfMask) second = pf_mask_from_image (b);

    for (int i = 0; i < 50; i++) {
      const PfCell offset = { g_test_rand_int_range (-b->width - 1, a->width + 2),
                              g_test_rand_int_range (-b->height - 1, a->height + 2) };
      const bool expected = overlap_by_pixel (a, b, offset);

      g_assert_cmpint (pf_mask_overlaps (first, second, offset), ==, expected);
      g_assert_cmpint (pf_mask_overlaps (second, first, (PfCell){ -offset.x, -offset.y }), ==,
                       expected);
      outcomes[expected]++;
    }
  }
  g_assert_cmpint (MIN (outcomes[0], outcomes[1]), >, 1000);
}

static bool
is_inside (const PfPoint *corners, int count, PfPoint point)
{
  bool inside = false;

  for (int i = 0; i < count; i++) {
    const PfPoint a = corners[i];
    const PfPoint b = corners[(i + 1) % count];

    inside ^= (a.y > point.y) != (b.y > point.y)
              && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x);
  }
  return inside;
}

static void
test_polygon_holds_the_centres_inside_it (void)
{
  for (int round = 0; round < 100; round++) {
    const int count = g_test_rand_int_range (3, 10);
    PfPoint corners[10];
    PfRect shape = { 0 };

    for (int i = 0; i < count; i++)
      corners[i] =
          (PfPoint){ g_test_rand_double_range (-90, 90), g_test_rand_double_range (-20, 20) };

    g_autoptr (PfMask) mask = pf_mask_from_polygon (corners, count);
    for (int y = -22; y < 22; y++)
      for (int x = -92; x < 92; x++) {
        const bool inside = is_inside (corners, count, (PfPoint){ x + 0.5, y + 0.5 });

        g_assert_cmpint (pf_mask_get (mask, (PfCell){ x, y }), ==, inside);
        shape = pf_rect_union (shape, (PfRect){ x, y, inside, 1 });
      }
    g_assert_true (pf_rect_is_empty (shape) || pf_rect_equal (pf_mask_bounds (mask), shape));
  }
}

static void
test_transparent_corners_do_not_hit (void)
{
  static const PfPoint DIAMOND[] = { { 0, -20 }, { 20, 0 }, { 0, 20 }, { -20, 0 } };
  g_autoptr (PfMask) mask = pf_mask_from_polygon (DIAMOND, G_N_ELEMENTS (DIAMOND));

  g_assert_cmpint (pf_mask_bounds (mask).width, >, 30);
  g_assert_false (pf_mask_overlaps (mask, mask, (PfCell){ 21, 21 }));
  g_assert_true (pf_mask_overlaps (mask, mask, (PfCell){ 18, 18 }));
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/mask/overlap", test_overlap_agrees_with_pixels);
  g_test_add_func ("/mask/polygon", test_polygon_holds_the_centres_inside_it);
  g_test_add_func ("/mask/corners", test_transparent_corners_do_not_hit);
  return g_test_run ();
}
