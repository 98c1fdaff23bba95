/* The second half of an instruction set's kernels: the loops, which are the same for all of them.
 * See kernels-vector.h. */
#pragma once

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

  /* The commonest tile needs no inner loop. */
  if (area.width == 16) {
    for (int y = 0; y < area.height; y++)
#pragma GCC unroll 4
      for (int x = 0; x < 16; x += LANES)
        step (pf_image_row (&area, y) + x, source + y * stride + x, LANES, value);
    return;
  }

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

/* Both blocks of a pair, as vectors. */
enum {
  PAIR_VECTORS = 2 * PF_BLOCK_WIDTH / LANES,
};

#if LANES <= 8
INLINE Pixels
load_pair (uint32_t *const *pair, int index)
{
  return load (pair[index * LANES / PF_BLOCK_WIDTH] + index * LANES % PF_BLOCK_WIDTH, LANES);
}

INLINE void
store_pair (uint32_t *const *pair, int index, Pixels pixels)
{
  store (pair[index * LANES / PF_BLOCK_WIDTH] + index * LANES % PF_BLOCK_WIDTH, pixels, LANES);
}
#endif

INLINE void
draw_pairs (uint32_t *target, ptrdiff_t stride, const uint32_t *from, const PfBlock *places,
            int count, bool blended)
{
  for (const PfBlock *end = places + count; places < end; places += 2, from += 2 * PF_BLOCK_WIDTH) {
    uint32_t *const pair[] = { target + places[0].y * stride + places[0].x,
                               target + places[1].y * stride + places[1].x };
    Pixels results[PAIR_VECTORS];

#pragma GCC unroll 4
    for (int i = 0; i < PAIR_VECTORS; i++) {
      const Pixels source = load (from + i * LANES, LANES);
      results[i] = blended ? over (source, load_pair (pair, i)) : source;
    }
#pragma GCC unroll 4
    for (int i = 0; i < PAIR_VECTORS; i++)
      store_pair (pair, i, results[i]);
  }
}

/* No branch here depends on a pixel, which is what makes a small sprite fast. */
static TARGET void
draw_blocks (uint32_t *target, ptrdiff_t stride, const PfBlocks *blocks)
{
  const PfBlocks all = *blocks;

  draw_pairs (target, stride, all.pixels, all.places, all.copied, false);
  draw_pairs (target, stride, all.pixels + all.copied * PF_BLOCK_WIDTH, all.places + all.copied,
              all.count - all.copied, true);
}

#define KERNELS(name)                                                                              \
  {                                                                                                \
    name, fill, tint, copy, blend, draw_blocks                                                     \
  }
