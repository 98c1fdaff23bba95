#include "gfx/mask.h"

enum {
  WORD = 64,
};

/* The lowest bit is the leftmost pixel. Each row ends in a spare word of zeros, so that 64 pixels
 * can be read from anywhere in it. */
struct PfMask {
  PfRect bounds;
  int stride; /* words */
  uint64_t words[];
};

static PfMask *
mask_new (PfRect bounds)
{
  const int stride = (bounds.width + WORD - 1) / WORD + 1;
  PfMask *mask = g_malloc0 (sizeof *mask + sizeof (uint64_t) * stride * bounds.height);

  mask->bounds = bounds;
  mask->stride = stride;
  return mask;
}

static inline uint64_t *
row_of (const PfMask *mask, int y)
{
  return (uint64_t *)mask->words + (ptrdiff_t)(y - mask->bounds.y) * mask->stride;
}

/* The 64 pixels from one that is within the bounds. */
static inline uint64_t
word_at (const PfMask *mask, int x, int y)
{
  const unsigned column = x - mask->bounds.x;
  const uint64_t *word = row_of (mask, y) + column / WORD;
  const unsigned shift = column % WORD;

  /* In two steps, as a shift by 64 is undefined. */
  return word[0] >> shift | word[1] << 1 << (WORD - 1 - shift);
}

static PfRect
shape_bounds (const PfMask *mask)
{
  const PfRect room = mask->bounds;
  PfRect shape = { 0 };

  for (int y = room.y; y < room.y + room.height; y++)
    for (int i = 0; i < mask->stride; i++) {
      const uint64_t word = row_of (mask, y)[i];
      const int x = room.x + i * WORD;

      if (word != 0)
        shape = pf_rect_union (
            shape, pf_rect_between ((PfCell){ x + __builtin_ctzll (word), y },
                                    (PfCell){ x + WORD - 1 - __builtin_clzll (word), y }));
    }
  return shape;
}

static PfMask *
trimmed (const PfMask *loose)
{
  const PfRect shape = shape_bounds (loose);
  PfMask *mask = mask_new (shape);

  for (int y = shape.y; y < shape.y + shape.height; y++)
    for (int x = 0; x < shape.width; x += WORD)
      row_of (mask, y)[x / WORD] = word_at (loose, shape.x + x, y);
  return mask;
}

/* Flips every pixel to the right of an edge. After all the edges, those inside are left set. */
static void
flip_beyond (PfMask *mask, PfPoint top, PfPoint bottom)
{
  for (int y = pf_ceil (top.y - 0.5); y < pf_ceil (bottom.y - 0.5); y++) {
    const double x = top.x + (bottom.x - top.x) * (y + 0.5 - top.y) / (bottom.y - top.y);
    const int column = pf_ceil (x - 0.5) - mask->bounds.x;
    uint64_t *row = row_of (mask, y);

    row[column / WORD] ^= UINT64_MAX << column % WORD;
    for (int i = column / WORD + 1; i < mask->stride; i++)
      row[i] = ~row[i];
  }
}

PfMask *
pf_mask_from_polygon (const PfPoint *corners, size_t count)
{
  PfRect room = { 0 };

  for (size_t i = 0; i < count; i++)
    room = pf_rect_union (room, (PfRect){ pf_floor (corners[i].x), pf_floor (corners[i].y), 1, 1 });

  g_autoptr (PfMask) loose = mask_new (pf_rect_grow (room, 1));
  for (size_t i = 0; i < count; i++) {
    const PfPoint from = corners[i];
    const PfPoint to = corners[(i + 1) % count];

    flip_beyond (loose, from.y < to.y ? from : to, from.y < to.y ? to : from);
  }
  return trimmed (loose);
}

PfMask *
pf_mask_from_image (const PfImage *image)
{
  g_autoptr (PfMask) loose = mask_new (pf_image_bounds (image));

  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      row_of (loose, y)[x / WORD] |= (uint64_t)(pf_image_row (image, y)[x] >> 31) << x % WORD;
  return trimmed (loose);
}

void
pf_mask_free (PfMask *mask)
{
  g_free (mask);
}

PfRect
pf_mask_bounds (const PfMask *mask)
{
  return mask->bounds;
}

bool
pf_mask_get (const PfMask *mask, PfCell pixel)
{
  return pf_rect_contains (mask->bounds, pixel) && word_at (mask, pixel.x, pixel.y) & 1;
}

bool
pf_mask_overlaps (const PfMask *a, const PfMask *b, PfCell offset)
{
  const PfRect moved = { b->bounds.x + offset.x, b->bounds.y + offset.y, b->bounds.width,
                         b->bounds.height };
  const PfRect both = pf_rect_intersect (a->bounds, moved);

  /* A last word may reach beyond `both`, but there one of the two has only zeros. */
  for (int x = both.x; x < both.x + both.width; x += WORD)
    for (int y = both.y; y < both.y + both.height; y++)
      if (word_at (a, x, y) & word_at (b, x - offset.x, y - offset.y))
        return true;
  return false;
}
