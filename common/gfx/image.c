#include "gfx/image.h"

#include "gfx/kernels.h"

PfImage *
pf_image_new (int width, int height)
{
  g_assert (width >= 0 && height >= 0);

  /* The pixels follow the header, on a cache line. They come zeroed from the system, so a large
   * image costs nothing until it is drawn on. */
  const size_t size = (size_t)width * height * sizeof (uint32_t);
  PfImage *image = g_malloc0 (sizeof *image + PF_CACHE_LINE + size);

  *image = (PfImage){ pf_align_to_line (image + 1), width, height, width };
  return image;
}

void
pf_image_free (PfImage *image)
{
  g_free (image);
}

void
pf_image_fill (PfImage *image, PfRect rect, uint32_t colour)
{
  const PfImage part = pf_image_view (image, rect);

  pf_kernels_best ()->fill (&part, colour);
}

void
pf_image_tint (PfImage *image, uint32_t tint)
{
  if (tint != UINT32_MAX)
    pf_kernels_best ()->tint (image, tint);
}

void
pf_image_clear_colour (PfImage *image, uint32_t colour)
{
  for (int y = 0; y < image->height; y++) {
    uint32_t *row = pf_image_row (image, y);
    for (int x = 0; x < image->width; x++)
      row[x] = row[x] == (colour | PF_OPAQUE_BLACK) ? 0 : row[x];
  }
}

cairo_surface_t *
pf_image_surface (const PfImage *image)
{
  return cairo_image_surface_create_for_data ((unsigned char *)image->pixels, CAIRO_FORMAT_ARGB32,
                                              image->width, image->height,
                                              image->stride * (int)sizeof (uint32_t));
}

uint32_t
pf_colour_premultiply (uint32_t colour)
{
  const uint32_t alpha = colour >> 24;
  uint32_t pixel = alpha << 24;

  for (int shift = 0; shift < 24; shift += 8)
    pixel |= ((colour >> shift & 0xff) * alpha + 127) / 255 << shift;
  return pixel;
}
