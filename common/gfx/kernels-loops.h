/* The second half of an instruction set's kernels: the loops, which are the same for all of them.
 * See kernels-vector.h. */
#pragma once

enum {
  BLOCK_WIDTH = LANES < 8 ? 8 : LANES,
};

INLINE Pixels
load (const uint32_t *from, int count)
{
  Pixels pixels;

  if (count < LANES)
    return load_part (from, count);
  memcpy (&pixels, from, sizeof pixels);
  return pixels;
}

INLINE void
store (uint32_t *to, Pixels pixels, int count)
{
  if (count < LANES)
    store_part (to, pixels, count);
  else
    memcpy (to, &pixels, sizeof pixels);
}

/* Multiplies blue and red by `even`, and green and alpha by `odd`. 255 stands for one. */
INLINE Pixels
multiply (Pixels pixels, Channels even, Channels odd)
{
  const Channels both = (Channels)pixels;

  return (Pixels)(divide_by_255 ((both & 0xff) * even) | divide_by_255 ((both >> 8) * odd) << 8);
}

INLINE Pixels
fade (Pixels pixels, Channels factor)
{
  return multiply (pixels, factor, factor);
}

INLINE Pixels
over (Pixels source, Pixels target)
{
  return add_saturating (source, fade (target, spread_alpha (~source)));
}

/* A step works on up to a vector of pixels. `value` is its colour or opacity. */
typedef void Step (uint32_t *to, const uint32_t *from, int count, uint32_t value);

/* Inlined with a known step, this becomes a loop over whole vectors and one partial vector. */
INLINE void
each_vector (const PfImage *target, const uint32_t *source, ptrdiff_t stride, Step *step,
             uint32_t value)
{
  const PfImage area = *target;
  const int rest = area.width & (LANES - 1);
  const int whole = area.width - rest;

  for (int y = 0; y < area.height; y++) {
    uint32_t *to = pf_image_row (&area, y);
    const uint32_t *from = source + y * stride;

    for (int x = 0; x < whole; x += LANES)
      step (to + x, from + x, LANES, value);
    if (rest)
      step (to + whole, from + whole, rest, value);
  }
}

INLINE void
fill_step (uint32_t *to, G_GNUC_UNUSED const uint32_t *from, int count, uint32_t colour)
{
  store (to, (Pixels){ 0 } + colour, count);
}

/* Tiled multiplies the picture as it would look on white, and then restores its alpha. */
INLINE void
tint_step (uint32_t *to, const uint32_t *from, int count, uint32_t tint)
{
  const Pixels pixels = load (from, count);
  const Channels colour = (Channels)((Pixels){ 0 } + tint);
  const Pixels tinted = multiply (over (pixels, ~(Pixels){ 0 }), colour & 0xff, colour >> 8);
  const Pixels shaped = fade (tinted | PF_OPAQUE_BLACK, spread_alpha (pixels));

  store (to, fade (shaped, spread_alpha ((Pixels)colour)), count);
}

INLINE void
copy_step (uint32_t *to, const uint32_t *from, int count, G_GNUC_UNUSED uint32_t value)
{
  store (to, load (from, count), count);
}

INLINE void
blend_step (uint32_t *to, const uint32_t *from, int count, G_GNUC_UNUSED uint32_t value)
{
  const Pixels source = load (from, count);

  if (is_zero (~source & PF_OPAQUE_BLACK))
    store (to, source, count);
  else if (!is_zero (source))
    store (to, over (source, load (to, count)), count);
}

INLINE void
fade_step (uint32_t *to, const uint32_t *from, int count, uint32_t opacity)
{
  const Pixels source = load (from, count);

  if (!is_zero (source))
    store (to, over (fade (source, (Channels){ 0 } + (uint16_t)opacity), load (to, count)), count);
}

static TARGET void
fill (const PfImage *target, uint32_t colour)
{
  each_vector (target, target->pixels, target->stride, fill_step, colour);
}

static TARGET void
tint (const PfImage *target, uint32_t colour)
{
  each_vector (target, target->pixels, target->stride, tint_step, colour);
}

static TARGET void
copy (const PfImage *target, const uint32_t *source, ptrdiff_t stride)
{
  each_vector (target, source, stride, copy_step, 0);
}

static TARGET void
blend (const PfImage *target, const uint32_t *source, ptrdiff_t stride, uint8_t opacity)
{
  if (opacity == PF_OPAQUE)
    each_vector (target, source, stride, blend_step, 0);
  else
    each_vector (target, source, stride, fade_step, opacity);
}

/* No branch here depends on a pixel, which is what makes a small sprite fast. */
static TARGET void
draw_blocks (uint32_t *target, ptrdiff_t stride, const PfBlocks *blocks)
{
  const uint32_t *from = blocks->pixels;
  const PfBlock *place = blocks->places;
  const PfBlock *const blended = place + blocks->copied;
  const PfBlock *const end = place + blocks->count;

  for (; place < blended; place++, from += BLOCK_WIDTH) {
    uint32_t *to = target + place->y * stride + place->x;
    for (int x = 0; x < BLOCK_WIDTH; x += LANES)
      store (to + x, load (from + x, LANES), LANES);
  }
  for (; place < end; place++, from += BLOCK_WIDTH) {
    uint32_t *to = target + place->y * stride + place->x;
    for (int x = 0; x < BLOCK_WIDTH; x += LANES)
      store (to + x, over (load (from + x, LANES), load (to + x, LANES)), LANES);
  }
}

#define KERNELS(name)                                                                              \
  {                                                                                                \
    name, BLOCK_WIDTH, fill, tint, copy, blend, draw_blocks                                        \
  }
