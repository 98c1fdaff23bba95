/* Reading and writing image files. */
#include "gfx/image-file.h"

#include "base/error.h"
#include "base/limits.h"
#include "pictures.h"
#include "support/support.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <gio/gio.h>

/* A GIF of two rows, with a red pixel and a transparent one in the first. Its size is in bytes 6
 * to 9. */
static const char small_gif[] = "GIF89a\2\0\2\0\x80\0\0\xff\0\0\0\0\xff"
                                "!\xf9\4\1\0\0\1\0"
                                ",\0\0\0\0\2\0\1\0\0\2\2\x44\x0a\0;";

static GBytes *
flat_file (const char *format, int width, int height)
{
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, false, 8, width, height);
  char *contents;
  size_t size;

  gdk_pixbuf_fill (pixbuf, 0xc08040ff);
  g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &contents, &size, format, NULL, NULL));
  return g_bytes_new_take (contents, size);
}

static void
assert_refused (GBytes *contents, PfError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (pf_image_decode (contents, "art", &error));
  g_assert_error (error, PF_ERROR, (int)code);
  g_assert_true (g_str_has_prefix (error->message, "art: "));
}

static void
test_format (const void *format)
{
  g_autoptr (GBytes) file = flat_file (format, 13, 5);
  g_autoptr (GBytes) wide = flat_file (format, PF_MAX_IMAGE_SIDE + 1, 1);
  g_autoptr (GBytes) tall = flat_file (format, 1, PF_MAX_IMAGE_SIDE + 1);
  g_autoptr (PfImage) image = pf_image_decode (file, "art", NULL);
  g_autoptr (PfImage) expected = pf_image_new (13, 5);

  pf_image_fill (expected, pf_image_bounds (expected), 0xffc08040);
  pictures_assert_near (image, expected, g_str_equal (format, "jpeg") ? 2 : 0);
  assert_refused (wide, PF_ERROR_TOO_LARGE);
  assert_refused (tall, PF_ERROR_TOO_LARGE);
}

static void
test_cut_off_file_is_refused (const void *format)
{
  g_autoptr (GBytes) whole = flat_file (format, 500, 2000);
  g_autoptr (GBytes) cut = g_bytes_new_from_bytes (whole, 0, g_bytes_get_size (whole) * 2 / 3);

  assert_refused (cut, PF_ERROR_INVALID);
}

static void
test_gif (void)
{
  g_autoptr (GBytes) file = g_bytes_new_static (small_gif, sizeof small_gif - 1);
  g_autoptr (PfImage) image = pf_image_decode (file, "art", NULL);
  char *bytes = g_memdup2 (small_gif, sizeof small_gif);

  pictures_assert_near (image, &(PfImage){ (uint32_t[]){ 0xffff0000, 0, 0, 0 }, 2, 2, 2 }, 0);

  memset (bytes + 6, 0x50, 4);
  g_autoptr (GBytes) huge = g_bytes_new_take (bytes, sizeof small_gif - 1);
  assert_refused (huge, PF_ERROR_TOO_LARGE);
}

static void
test_what_is_no_image_is_refused (void)
{
  g_autoptr (GBytes) empty = g_bytes_new_static ("", 0);
  g_autoptr (GBytes) text = g_bytes_new_static ("just words", 10);
  g_autofree char *missing = support_scratch ("missing.png");
  g_autoptr (GError) error = NULL;

  assert_refused (empty, PF_ERROR_INVALID);
  assert_refused (text, PF_ERROR_INVALID);
  g_assert_null (pf_image_load (missing, &error));
  g_assert_error (error, PF_ERROR, PF_ERROR_FILE);
}

static void
assert_round_trip (const PfImage *image)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) file = pf_image_encode_png (image);
  g_autoptr (PfImage) decoded = pf_image_decode (file, "art", &error);

  g_assert_no_error (error);
  pictures_assert_near (decoded, image, 0);
}

/* Makes each pixel follow from its neighbours but for a little noise, so that different weights
 * make different filters win. */
static void
smooth (PfImage *image, int left, int above)
{
  for (int y = 1; y < image->height; y++)
    for (int x = 1; x < image->width; x++) {
      uint32_t *pixel = pf_image_row (image, y) + x;
      *pixel = (left * pixel[-1] + above * pixel[-image->stride]
                + (1 - left - above) * pixel[-image->stride - 1]
                - (g_test_rand_int_range (0, 9) ? 0 : 0x10000))
               | 0xff000000;
    }
}

static void
test_png_round_trips (void)
{
  for (int trial = 0; trial < 120; trial++) {
    g_autoptr (PfImage) image =
        pictures_random (g_test_rand_int_range (2, 90), g_test_rand_int_range (2, 60));
    const PfImage view = pf_image_view (image, (PfRect){ 1, 1, 100, 100 });

    if (trial % 4)
      smooth (image, trial & 1, trial >> 1 & 1);
    assert_round_trip (&view);
  }
}

static void
test_png_keeps_every_translucent_value (void)
{
  g_autoptr (PfImage) image = pf_image_new (256, 256);

  for (uint32_t i = 0; i < 256 * 256; i++)
    image->pixels[i] = pf_colour_premultiply (i >> 8 << 24 | (i & 0xff) * 0x10001 | 0x8000);
  assert_round_trip (image);
}

/* Noise is stored and the rest is compressed, so bands end in both kinds of block, at any bit. */
static void
test_png_of_many_bands_is_saved (void)
{
  g_autofree char *path = support_scratch ("large.png");
  g_autoptr (PfImage) image = pf_image_new (2000, 5000);
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < image->width * image->height; i += i < 600000 ? 1 : 97)
    image->pixels[i] = g_test_rand_int () | 0xff000000;
  g_assert_true (pf_image_save_png (image, path, &error));

  g_autoptr (PfImage) loaded = pf_image_load (path, &error);
  g_assert_no_error (error);
  pictures_assert_near (loaded, image, 0);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_data_func ("/image-file/png", "png", test_format);
  g_test_add_data_func ("/image-file/jpeg", "jpeg", test_format);
  g_test_add_data_func ("/image-file/bmp", "bmp", test_format);
  g_test_add_data_func ("/image-file/cut-off-png", "png", test_cut_off_file_is_refused);
  g_test_add_data_func ("/image-file/cut-off-jpeg", "jpeg", test_cut_off_file_is_refused);
  g_test_add_data_func ("/image-file/cut-off-bmp", "bmp", test_cut_off_file_is_refused);
  g_test_add_func ("/image-file/gif", test_gif);
  g_test_add_func ("/image-file/no-image", test_what_is_no_image_is_refused);
  g_test_add_func ("/image-file/round-trips", test_png_round_trips);
  g_test_add_func ("/image-file/every-translucent-value", test_png_keeps_every_translucent_value);
  g_test_add_func ("/image-file/many-bands", test_png_of_many_bands_is_saved);
  return g_test_run ();
}
