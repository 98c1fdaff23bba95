/* Pictures in memory.
 *
 * A pixel is 0xAARRGGBB with its colours premultiplied by alpha, which is cairo's ARGB32. An image
 * from pf_image_new() owns its pixels. A view is a plain value that borrows them, and is how any
 * drawing is clipped. Threads may draw into views that do not overlap. */
#pragma once

#include "base/geometry.h"

#include <cairo.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
  uint32_t *pixels;
  int width, height;
  int stride; /* from one row to the next, in pixels */
} PfImage;

/* A transparent image, whose stride is its width. The caller keeps the size within reason. */
PfImage *pf_image_new (int width, int height);
void pf_image_free (PfImage *image);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PfImage, pf_image_free)

static inline PfRect
pf_image_bounds (const PfImage *image)
{
  return (PfRect){ 0, 0, image->width, image->height };
}

static inline uint32_t *
pf_image_row (const PfImage *image, int y)
{
  return image->pixels + (ptrdiff_t)y * image->stride;
}

/* A window onto the part of `rect` that is inside the image, with (0, 0) at that part's corner. */
static inline PfImage
pf_image_view (const PfImage *image, PfRect rect)
{
  const PfRect part = pf_rect_intersect (rect, pf_image_bounds (image));

  return (PfImage){ pf_image_row (image, part.y) + part.x, part.width, part.height, image->stride };
}

/* Replaces the pixels in `rect` with a premultiplied colour. */
void pf_image_fill (PfImage *image, PfRect rect, uint32_t colour);

/* Multiplies the image by 0xAARRGGBB, not premultiplied, as Tiled tints a layer. */
void pf_image_tint (PfImage *image, uint32_t tint);

/* Makes transparent every opaque pixel that is exactly 0xRRGGBB. The top byte is ignored. */
void pf_image_clear_colour (PfImage *image, uint32_t colour);

/* A cairo surface on the same pixels, which must outlive it. Flush it before drawing on the image
 * directly, and mark it dirty afterwards. */
cairo_surface_t *pf_image_surface (const PfImage *image);

/* The pixel for 0xAARRGGBB as files and people write it. */
uint32_t pf_colour_premultiply (uint32_t colour);
