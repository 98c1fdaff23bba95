/* Lays an image over another at any size or angle, with nothing prepared. Private to render.
 *
 * A target pixel is drawn if its centre is on the source, so images that meet leave no gap. Only
 * the visible part costs time, and nothing is allocated. */
#pragma once

#include "gfx/image.h"

/* Stretches the source over `box` with crisp edges, and repeats it without end along the axes that
 * are asked for. */
void pf_sample_upright (PfImage *target, PfBox box, const PfImage *source, bool repeat_x,
                        bool repeat_y, uint8_t opacity);

/* `matrix` takes the source's pixels to the target's. If `smooth`, each pixel is mixed from the
 * nearest four. */
void pf_sample_turned (PfImage *target, const cairo_matrix_t *matrix, const PfImage *source,
                       bool smooth, uint8_t opacity);

/* A wide pixel has 16 bits for each channel, so that one multiplication serves all four. */
#define PF_WIDE_CHANNELS UINT64_C (0x00ff00ff00ff00ff)

static inline uint64_t
pf_pixel_widen (uint32_t pixel)
{
  return ((pixel & 0x00ff00ff) | (uint64_t)pixel >> 8 << 32) & PF_WIDE_CHANNELS;
}

static inline uint32_t
pf_pixel_narrow (uint64_t wide)
{
  return (uint32_t)(wide | wide >> 24);
}

/* These two work on premultiplied pixels, and round as the blitter does. */
static inline uint32_t
pf_pixel_fade (uint32_t pixel, uint32_t opacity)
{
  const uint64_t wide = pf_pixel_widen (pixel) * opacity + UINT64_C (0x0080008000800080);

  return pf_pixel_narrow ((wide + (wide >> 8 & PF_WIDE_CHANNELS)) >> 8 & PF_WIDE_CHANNELS);
}

static inline uint32_t
pf_pixel_over (uint32_t source, uint32_t target)
{
  return source + pf_pixel_fade (target, ~source >> 24);
}
