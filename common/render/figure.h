/* Draws a piece of art at any size: flipped, tinted and turned. Private to render.
 *
 * Art is enlarged with crisp edges and reduced by averaging. What is small enough becomes a sprite
 * in the cache, and the rest is sampled as it is drawn. */
#pragma once

#include "gfx/sprite.h"
#include "level/gid.h"
#include "render/cache.h"

#define PF_NO_TINT UINT32_MAX

enum {
  PF_MAX_TILE_SPRITE = 256 * 256, /* pixels; an enlarged tile is sampled beyond this */
};

typedef struct {
  PfImage art; /* from render/sources.h */
  PfBlitFlips flips;
  uint32_t tint;
  /* Resizing keeps opaque every pixel that the art touches. So tiles that are not rectangles still
   * meet without a seam, although each is moved to the nearest pixel. */
  bool seamless;
  int turn; /* sixths of a turn clockwise, after the flips */
} PfFigure;

/* On a hexagonal map a gid's flags mean other things. */
PfFigure pf_figure_of (PfImage art, PfGid flags, bool hexagonal, uint32_t tint);

/* The figure with its sides resized. A turned one is larger than that, and has the same centre. */
const PfSprite *pf_figure_sprite (PfCache *cache, const PfFigure *figure, int width, int height);

/* Whether a sprite of that size is no larger than `limit` pixels or than the art itself. */
bool pf_figure_fits (const PfFigure *figure, double width, double height, double limit);

/* The pixels to sample the figure from, unturned, when it is to have that size. */
PfImage pf_figure_pixels (PfCache *cache, const PfFigure *figure, double width, double height);

/* Draws the figure over `box`, which is in the target's pixels. */
void pf_figure_draw (PfCache *cache, PfImage *target, const PfFigure *figure, PfBox box,
                     uint8_t opacity);

/* `matrix` takes the unit square to the target's pixels. */
void pf_figure_draw_turned (PfCache *cache, PfImage *target, const PfFigure *figure,
                            const cairo_matrix_t *matrix, uint8_t opacity);

/* Takes over the sprite. */
PfCacheEntry *pf_cache_add_sprite (PfCache *cache, const PfCacheKey *key, PfSprite *sprite);

/* Rounds to a whole number, halves upward, faster than the C library. */
static inline double
pf_snap (double value)
{
  const double shift = 0x1.8p52; /* leaves no bits for a fraction */

  return value + 1e-6 + shift - shift;
}

/* The box with each edge on the nearest pixel, and at least one pixel in it. */
static inline PfBox
pf_snap_box (PfBox box)
{
  const double x = pf_snap (box.x);
  const double y = pf_snap (box.y);

  return (PfBox){ x, y, MAX (1, pf_snap (box.x + box.width) - x),
                  MAX (1, pf_snap (box.y + box.height) - y) };
}

/* The same as a rectangle, cut off at the limits of a coordinate. */
static inline PfRect
pf_snap_rect (PfBox box)
{
  const PfBox whole = pf_snap_box (box);
  const PfCell start = { pf_floor (whole.x), pf_floor (whole.y) };

  return (PfRect){ start.x, start.y, pf_floor (whole.x + whole.width) - start.x,
                   pf_floor (whole.y + whole.height) - start.y };
}
