#include "pictures.h"

#include <string.h>

uint32_t
pictures_random_pixel (void)
{
  return pf_colour_premultiply (g_test_rand_int ());
}

PfImage *
pictures_random (int width, int height)
{
  PfImage *image = pf_image_new (width, height);
  const int longest = 2 << g_test_rand_int_range (0, 9);
  const int kinds = g_test_rand_int_range (1, 4);

  for (int i = 0; i < width * height;) {
    const int kind = g_test_rand_int_range (0, kinds);
    for (int left = g_test_rand_int_range (1, longest); left > 0 && i < width * height; left--, i++)
      if (kind != 1)
        image->pixels[i] = kind == 0 ? g_test_rand_int () | 0xff000000 : pictures_random_pixel ();
  }
  return image;
}

PfImage *
pictures_duplicate (const PfImage *image)
{
  PfImage *copy = pf_image_new (image->width, image->height);

  for (int y = 0; y < image->height; y++)
    memcpy (pf_image_row (copy, y), pf_image_row (image, y), image->width * sizeof (uint32_t));
  return copy;
}

void
pictures_assert_near (const PfImage *actual, const PfImage *expected, int tolerance)
{
  g_assert_cmpint (actual->width, ==, expected->width);
  g_assert_cmpint (actual->height, ==, expected->height);

  for (int y = 0; y < actual->height; y++)
    for (int x = 0; x < actual->width; x++) {
      const uint32_t a = pf_image_row (actual, y)[x];
      const uint32_t b = pf_image_row (expected, y)[x];

      for (int shift = 0; a != b && shift < 32; shift += 8)
        if (ABS ((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)) > tolerance)
          g_error ("pixel (%d, %d) is %08x, not %08x", x, y, a, b);
    }
}
