#include "gfx/blit.h"

#include "gfx/kernels.h"

#include <string.h>

enum {
  PATCH_SIDE = 64, /* a flipped source is blended through a square that stays in the first cache */
};

typedef uint32_t Quad __attribute__ ((vector_size (16)));

/* A flipped source: its first pixel, and the steps to the pixel on the right and the one below. */
typedef struct {
  const uint32_t *start;
  ptrdiff_t across, down;
} Walk;

static Walk
walk_from (Walk walk, int x, int y)
{
  walk.start += x * walk.across + y * walk.down;
  return walk;
}

/* Finds the part of the target that is drawn on, and the source for it. */
static inline bool
clip (const PfImage *target, int x, int y, const PfImage *source, PfBlitFlips flips, PfImage *area,
      Walk *walk)
{
  const bool transposed = flips & PF_BLIT_TRANSPOSE;
  const PfRect box = { x, y, transposed ? source->height : source->width,
                       transposed ? source->width : source->height };

  *area = pf_image_view (target, box);
  if (area->width == 0)
    return false;

  *walk = transposed ? (Walk){ source->pixels, source->stride, 1 }
                     : (Walk){ source->pixels, 1, source->stride };
  if (flips & PF_BLIT_FLIP_X)
    *walk = (Walk){ walk_from (*walk, box.width - 1, 0).start, -walk->across, walk->down };
  if (flips & PF_BLIT_FLIP_Y)
    *walk = (Walk){ walk_from (*walk, 0, box.height - 1).start, walk->across, -walk->down };
  *walk = walk_from (*walk, MAX (-x, 0), MAX (-y, 0));
  return true;
}

/* Four neighbours in memory, read forwards or backwards. */
static inline Quad
load_quad (const uint32_t *from, ptrdiff_t step)
{
  Quad quad;

  memcpy (&quad, step > 0 ? from : from - 3, sizeof quad);
  return step > 0 ? quad : (Quad){ quad[3], quad[2], quad[1], quad[0] };
}

static inline void
store_quad (uint32_t *to, Quad quad)
{
  memcpy (to, &quad, sizeof quad);
}

/* Copies four pixels by four from a source that is mirrored or transposed. */
static inline void
gather_square (uint32_t *to, ptrdiff_t stride, Walk walk)
{
  if (walk.across == -1) {
    for (int y = 0; y < 4; y++)
      store_quad (to + y * stride, load_quad (walk.start + y * walk.down, -1));
    return;
  }

  const Quad a = load_quad (walk.start, walk.down);
  const Quad b = load_quad (walk.start + walk.across, walk.down);
  const Quad c = load_quad (walk.start + 2 * walk.across, walk.down);
  const Quad d = load_quad (walk.start + 3 * walk.across, walk.down);
  const Quad upper_left = __builtin_shufflevector (a, b, 0, 4, 1, 5);
  const Quad lower_left = __builtin_shufflevector (a, b, 2, 6, 3, 7);
  const Quad upper_right = __builtin_shufflevector (c, d, 0, 4, 1, 5);
  const Quad lower_right = __builtin_shufflevector (c, d, 2, 6, 3, 7);

  store_quad (to, __builtin_shufflevector (upper_left, upper_right, 0, 1, 4, 5));
  store_quad (to + stride, __builtin_shufflevector (upper_left, upper_right, 2, 3, 6, 7));
  store_quad (to + 2 * stride, __builtin_shufflevector (lower_left, lower_right, 0, 1, 4, 5));
  store_quad (to + 3 * stride, __builtin_shufflevector (lower_left, lower_right, 2, 3, 6, 7));
}

static void
gather (PfImage area, Walk walk)
{
  if (area.width < 4 || area.height < 4) {
    for (int y = 0; y < area.height; y++)
      for (int x = 0; x < area.width; x++)
        pf_image_row (&area, y)[x] = *walk_from (walk, x, y).start;
    return;
  }

  /* The last squares overlap their neighbours, so that none sticks out. */
  for (int y = 0; y < area.height; y += 4) {
    const int top = MIN (y, area.height - 4);
    for (int x = 0; x < area.width; x += 4) {
      const int left = MIN (x, area.width - 4);
      gather_square (pf_image_row (&area, top) + left, area.stride, walk_from (walk, left, top));
    }
  }
}

static void
blend_gathered (const PfKernels *kernels, const PfImage *area, Walk walk, uint8_t opacity)
{
  _Alignas(64) uint32_t patch[PATCH_SIDE * PATCH_SIDE];

  for (int y = 0; y < area->height; y += PATCH_SIDE)
    for (int x = 0; x < area->width; x += PATCH_SIDE) {
      const PfImage part = pf_image_view (area, (PfRect){ x, y, PATCH_SIDE, PATCH_SIDE });
      gather ((PfImage){ patch, part.width, part.height, PATCH_SIDE }, walk_from (walk, x, y));
      kernels->blend (&part, patch, PATCH_SIDE, opacity);
    }
}

void
pf_blit_copy_with (const PfKernels *kernels, PfImage *target, int x, int y, const PfImage *source,
                   PfBlitFlips flips)
{
  PfImage area;
  Walk walk;

  if (!clip (target, x, y, source, flips, &area, &walk))
    return;
  if (walk.across == 1)
    kernels->copy (&area, walk.start, walk.down);
  else
    gather (area, walk);
}

void
pf_blit_blend_with (const PfKernels *kernels, PfImage *target, int x, int y, const PfImage *source,
                    PfBlitFlips flips, uint8_t opacity)
{
  PfImage area;
  Walk walk;

  if (opacity == 0 || !clip (target, x, y, source, flips, &area, &walk))
    return;
  if (walk.across == 1)
    kernels->blend (&area, walk.start, walk.down, opacity);
  else
    blend_gathered (kernels, &area, walk, opacity);
}

void
pf_blit_copy (PfImage *target, int x, int y, const PfImage *source, PfBlitFlips flips)
{
  pf_blit_copy_with (pf_kernels_best (), target, x, y, source, flips);
}

void
pf_blit_blend (PfImage *target, int x, int y, const PfImage *source, PfBlitFlips flips,
               uint8_t opacity)
{
  pf_blit_blend_with (pf_kernels_best (), target, x, y, source, flips, opacity);
}
