#include "gfx/png-rows.h"

#include <string.h>

typedef uint8_t Bytes __attribute__ ((vector_size (16)));
typedef uint32_t Quad __attribute__ ((vector_size (16)));
typedef uint64_t Halves __attribute__ ((vector_size (16)));

static uint32_t
unpremultiply (uint32_t pixel)
{
  const uint32_t alpha = pixel >> 24;
  uint32_t colour = alpha << 24;

  for (int shift = 0; alpha > 0 && shift < 24; shift += 8)
    colour |= MIN (((pixel >> shift & 0xff) * 255 + alpha / 2) / alpha, 255) << shift;
  return colour;
}

static inline Bytes
to_rgba (Quad pixels)
{
  /* Only alphas of 0 and 255 leave these bits clear. */
  const Halves translucent = (Halves)((pixels + 0x01000000) & 0xfe000000);

  if (translucent[0] | translucent[1])
    pixels = (Quad){ unpremultiply (pixels[0]), unpremultiply (pixels[1]),
                     unpremultiply (pixels[2]), unpremultiply (pixels[3]) };
  if (G_BYTE_ORDER == G_BIG_ENDIAN)
    return (Bytes)(pixels << 8 | pixels >> 24);
  return (Bytes)((pixels & 0xff00ff00) | (pixels >> 16 & 0xff) | (pixels & 0xff) << 16);
}

/* Writes whole vectors. */
static void
convert_row (Bytes *to, const uint32_t *row, int width)
{
  Quad pixels;

  for (; width >= 4; width -= 4, row += 4) {
    memcpy (&pixels, row, sizeof pixels);
    *to++ = to_rgba (pixels);
  }
  pixels = (Quad){ 0 };
  memcpy (&pixels, row, width * sizeof *row);
  *to = to_rgba (pixels);
}

static inline Bytes
choose (Bytes mask, Bytes yes, Bytes no)
{
  return (mask & yes) | (~mask & no);
}

/* Of the three neighbours, the nearest to left + above - corner. That is the corner when it lies
 * about midway between the others, and otherwise whichever of them is further from it. */
static inline Bytes
paeth (Bytes left, Bytes above, Bytes corner)
{
  const Bytes left_is_less = (Bytes)(left < corner);
  const Bytes above_is_less = (Bytes)(above < corner);
  const Bytes across = choose (left_is_less, corner - left, left - corner);
  const Bytes down = choose (above_is_less, corner - above, above - corner);
  const Bytes left_is_further = (Bytes)(across >= down);
  const Bytes further = choose (left_is_further, across, down);
  const Bytes nearer = choose (left_is_further, down, across);
  const Bytes midway = (left_is_less ^ above_is_less) & (Bytes)(further - nearer < nearer);

  return choose (midway, corner, choose (left_is_further, left, above));
}

static inline Bytes
one_pixel_left (const Bytes *vector)
{
  Bytes bytes;

  memcpy (&bytes, (const uint8_t *)vector - 4, sizeof bytes);
  return bytes;
}

static inline Bytes
predict (PfPngFilter filter, const Bytes *row, const Bytes *above)
{
  switch (filter) {
  case PF_PNG_LEFT:
    return one_pixel_left (row);
  case PF_PNG_ABOVE:
    return *above;
  case PF_PNG_PAETH:
    return paeth (one_pixel_left (row), *above, one_pixel_left (above));
  default:
    return (Bytes){ 0 };
  }
}

void
pf_png_filter_rows (uint8_t *to, const PfImage *image, int first, int count, PfPngFilter filter)
{
  /* Two converted rows, each after a vector of zeros that stands for what is left of the edge. */
  const int vectors = (image->width + 3) / 4;
  Bytes *memory = g_aligned_alloc0 (2 * (vectors + 2), sizeof (Bytes), sizeof (Bytes));
  Bytes *const rows[] = { memory + 1, memory + vectors + 3 };

  if (first > 0)
    convert_row (rows[(first - 1) % 2], pf_image_row (image, first - 1), image->width);
  for (int y = first; y < first + count; y++, to += pf_png_rows_size (image, 1)) {
    Bytes *row = rows[y % 2];
    const Bytes *above = rows[(y + 1) % 2];

    convert_row (row, pf_image_row (image, y), image->width);
    const PfPngFilter used =
        memcmp (row, above, vectors * sizeof *row) == 0 ? PF_PNG_ABOVE : filter;
    to[0] = (uint8_t)used;
    for (int i = 0; i < vectors; i++) {
      const Bytes difference = row[i] - predict (used, row + i, above + i);
      memcpy (to + 1 + i * sizeof difference, &difference, sizeof difference);
    }
  }
  g_aligned_free (memory);
}
