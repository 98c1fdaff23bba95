/* Turns pixels into the bytes that PNG compresses: for each row, its filter and then how its RGBA
 * values differ from what that filter predicts. Private to gfx. */
#pragma once

#include "gfx/image.h"

/* The values are PNG's. */
typedef enum {
  PF_PNG_NONE = 0,
  PF_PNG_LEFT = 1,
  PF_PNG_ABOVE = 2,
  PF_PNG_PAETH = 4,
} PfPngFilter;

enum {
  PF_PNG_SPILL = 16,
};

static inline size_t
pf_png_rows_size (const PfImage *image, int count)
{
  return (1 + 4 * (size_t)image->width) * count;
}

/* Writes `count` rows, and may write over PF_PNG_SPILL bytes after them. A row that repeats the one
 * above says so, whatever the filter. */
G_GNUC_INTERNAL void pf_png_filter_rows (uint8_t *to, const PfImage *image, int first, int count,
                                         PfPngFilter filter);
