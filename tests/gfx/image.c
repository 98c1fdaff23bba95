/* Views, colours and scaling. */
#include "gfx/scale.h"
#include "pictures.h"
#include "support/support.h"

static void
test_views_clip_and_share_pixels (void)
{
  g_autoptr (PfImage) image = pf_image_new (4, 3);
  PfImage view = pf_image_view (image, (PfRect){ 2, -1, 9, 3 });
  const uint32_t expected[] = { 0, 0, 0, 7, 0, 0, 0, 7, 0, 0, 0, 0 };

  pf_image_fill (&view, (PfRect){ 1, -5, 50, 50 }, 7);
  pf_image_fill (&view, (PfRect){ -8, 0, 8, 2 }, 9);

  g_assert_true (pf_rect_equal (pf_image_bounds (&view), (PfRect){ 0, 0, 2, 2 }));
  g_assert_cmpmem (image->pixels, sizeof expected, expected, sizeof expected);
  g_assert_cmpint (pf_image_view (image, (PfRect){ 4, 0, 2, 2 }).width, ==, 0);
}

static void
test_cairo_draws_on_a_view (void)
{
  g_autoptr (PfImage) image = pf_image_new (3, 2);
  const PfImage view = pf_image_view (image, (PfRect){ 1, 0, 1, 2 });
  const uint32_t expected[] = { 0, 0xffff0000, 0, 0, 0xffff0000, 0 };
  cairo_surface_t *surface = pf_image_surface (&view);
  cairo_t *cr = cairo_create (surface);

  cairo_set_source_rgb (cr, 1, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  g_assert_cmpmem (image->pixels, sizeof expected, expected, sizeof expected);
}

static void
test_transparent_colour_is_an_exact_match (void)
{
  uint32_t pixels[] = { 0xff400040, 0xff400041, 0x80400040, 0xff400040 };
  const uint32_t expected[] = { 0, 0xff400041, 0x80400040, 0 };

  pf_image_clear_colour (&(PfImage){ pixels, 2, 2, 2 }, 0x400040);
  g_assert_cmpmem (pixels, sizeof pixels, expected, sizeof expected);
}

static void
test_tint_multiplies (void)
{
  uint32_t pixels[] = { 0xffff8040, 0 };
  const uint32_t expected[] = { 0xff808000, 0 };

  pf_image_tint (&(PfImage){ pixels, 2, 1, 2 }, 0xff80ff00);
  g_assert_cmpmem (pixels, sizeof pixels, expected, sizeof expected);
}

static void
test_white_tint_changes_nothing (void)
{
  g_autoptr (PfImage) image = pictures_random (40, 40);
  g_autoptr (PfImage) before = pictures_duplicate (image);

  pf_image_tint (image, 0xffffffff);
  pictures_assert_near (image, before, 0);
}

static void
test_nearest_takes_the_pixel_under_the_centre (void)
{
  for (int trial = 0; trial < 100; trial++) {
    const int reach = trial % 20 ? 60 : 5000;
    g_autoptr (PfImage) source =
        pictures_random (g_test_rand_int_range (1, 50), g_test_rand_int_range (1, 50));
    g_autoptr (PfImage) target = pictures_random (reach, 20);
    g_autoptr (PfImage) expected = pictures_duplicate (target);
    const PfRect rect = { g_test_rand_int_range (-20, 20), g_test_rand_int_range (-20, 20),
                          g_test_rand_int_range (0, 2 * reach), g_test_rand_int_range (0, 60) };

    for (int y = 0; y < target->height; y++)
      for (int x = 0; x < target->width; x++)
        if (pf_rect_contains (rect, (PfCell){ x, y })) {
          const int column = (int)((x - rect.x + 0.5) * source->width / rect.width);
          const int row = (int)((y - rect.y + 0.5) * source->height / rect.height);
          pf_image_row (expected, y)[x] = pf_image_row (source, row)[column];
        }
    pf_scale_nearest (target, rect, source);
    pictures_assert_near (target, expected, 0);
  }
}

/* How much of pixel `index` lies in the stretch of `length` from `start`, as a share of that. */
static double
share (int index, double start, double length)
{
  return MAX (0, MIN (index + 1, start + length) - MAX (index, start)) / length;
}

static uint32_t
average_plainly (const PfImage *source, PfBox box)
{
  uint32_t pixel = 0;

  for (int shift = 0; shift < 32; shift += 8) {
    double sum = 0;
    for (int y = 0; y < source->height; y++)
      for (int x = 0; x < source->width; x++)
        sum += (pf_image_row (source, y)[x] >> shift & 0xff) * share (x, box.x, box.width)
               * share (y, box.y, box.height);
    pixel |= (uint32_t)(sum + 0.5) << shift;
  }
  return pixel;
}

static void
test_box_averages_what_it_covers (void)
{
  for (int trial = 0; trial < 100; trial++) {
    const bool halved = trial % 3 == 0;
    const int width = g_test_rand_int_range (1, 14);
    const int height = g_test_rand_int_range (1, 8);
    g_autoptr (PfImage) source =
        pictures_random (halved ? 2 * width : g_test_rand_int_range (1, 40),
                         halved ? 2 * height : g_test_rand_int_range (1, 30));
    g_autoptr (PfImage) target = pictures_random (width, height);
    g_autoptr (PfImage) expected = pf_image_new (width, height);
    const PfPoint step = { (double)source->width / width, (double)source->height / height };

    for (int y = 0; y < height; y++)
      for (int x = 0; x < width; x++)
        pf_image_row (expected, y)[x] =
            average_plainly (source, (PfBox){ x * step.x, y * step.y, step.x, step.y });
    pf_scale_box (target, source);
    pictures_assert_near (target, expected, halved ? 0 : 1);
  }
}

static void
test_box_keeps_a_flat_colour (void)
{
  g_autoptr (PfImage) source = pf_image_new (3001, 1009);
  g_autoptr (PfImage) target = pf_image_new (7, 1);

  pf_image_fill (source, pf_image_bounds (source), 0xffff7f01);
  pf_scale_box (target, source);
  for (int x = 0; x < target->width; x++)
    g_assert_cmphex (target->pixels[x], ==, 0xffff7f01);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/image/views-clip-and-share-pixels", test_views_clip_and_share_pixels);
  g_test_add_func ("/image/cairo-draws-on-a-view", test_cairo_draws_on_a_view);
  g_test_add_func ("/image/transparent-colour", test_transparent_colour_is_an_exact_match);
  g_test_add_func ("/image/tint-multiplies", test_tint_multiplies);
  g_test_add_func ("/image/white-tint", test_white_tint_changes_nothing);
  g_test_add_func ("/scale/nearest", test_nearest_takes_the_pixel_under_the_centre);
  g_test_add_func ("/scale/box", test_box_averages_what_it_covers);
  g_test_add_func ("/scale/box-keeps-a-flat-colour", test_box_keeps_a_flat_colour);
  return g_test_run ();
}
