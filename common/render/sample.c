#include "render/sample.h"

#include "gfx/blit.h"

enum {
  STRIP = 512, /* the pixels of a row that are sampled at once */
  FRACTION_BITS = 32,
};

/* A centre that is on an edge, give or take rounding, belongs to what follows the edge. */
static const double EDGE = 1e-6;

/* Maps one axis of the target onto the source. */
typedef struct {
  double start, step;
  int size;
  bool repeats;
  int first, end; /* the target pixels that are covered */
} Axis;

static Axis
axis_of (double start, double length, int size, bool repeats, int limit)
{
  const int first = repeats ? 0 : pf_ceil (start - 0.5 - EDGE);
  const int end = repeats ? limit : pf_ceil (start + length - 0.5 - EDGE);

  return (Axis){ start, size / length, size, repeats, MAX (first, 0), MIN (end, limit) };
}

static inline int
look_up (const Axis *axis, int pixel)
{
  double at = (pixel + 0.5 + EDGE - axis->start) * axis->step;

  if (axis->repeats)
    at -= floor (at / axis->size) * axis->size;
  return at > 0 ? (int)MIN (at, axis->size - 1) : 0;
}

static void
draw_strip (PfImage *target, int x, int width, const Axis *across, const Axis *down,
            const PfImage *source, uint8_t opacity)
{
  int columns[STRIP];
  uint32_t pixels[STRIP];

  for (int i = 0; i < width; i++)
    columns[i] = look_up (across, x + i);
  for (int y = down->first, height = 0; y < down->end; y += height) {
    const int row = look_up (down, y);
    const uint32_t *from = pf_image_row (source, row);

    for (height = 1; y + height < down->end && look_up (down, y + height) == row;)
      height++;
    for (int i = 0; i < width; i++)
      pixels[i] = from[columns[i]];
    pf_blit_blend (target, x, y, &(PfImage){ pixels, width, height, 0 }, PF_BLIT_UPRIGHT, opacity);
  }
}

void
pf_sample_upright (PfImage *target, PfBox box, const PfImage *source, bool repeat_x, bool repeat_y,
                   uint8_t opacity)
{
  const Axis across = axis_of (box.x, box.width, source->width, repeat_x, target->width);
  const Axis down = axis_of (box.y, box.height, source->height, repeat_y, target->height);

  for (int x = across.first; x < across.end; x += STRIP)
    draw_strip (target, x, MIN (STRIP, across.end - x), &across, &down, source, opacity);
}

/* Narrows the pixels from `*first` to `*end` to those at which start + x·step is inside the size.
 */
static void
narrow (double start, double step, int size, int *first, int *end)
{
  if (fabs (step) < 1e-12) {
    if (!(start >= 0 && start < size))
      *end = *first;
    return;
  }

  const double a = -start / step;
  const double b = (size - start) / step;
  *first = MAX (*first, pf_ceil (MIN (a, b)));
  *end = MIN (*end, pf_ceil (MAX (a, b)));
}

/* `share` is how much of `b` there is, out of 256. */
static inline uint64_t
mix (uint64_t a, uint64_t b, uint32_t share)
{
  return (a * (256 - share) + b * share) >> 8 & PF_WIDE_CHANNELS;
}

static inline int
whole (int64_t fixed, int size)
{
  return (int)CLAMP (fixed >> FRACTION_BITS, 0, size - 1);
}

static inline uint32_t
sample_smoothly (const PfImage *source, int64_t u, int64_t v)
{
  const int64_t half = INT64_C (1) << (FRACTION_BITS - 1);
  const int left = whole (u - half, source->width);
  const int right = whole (u + half, source->width);
  const uint32_t *above = pf_image_row (source, whole (v - half, source->height));
  const uint32_t *below = pf_image_row (source, whole (v + half, source->height));
  const uint32_t across = (uint32_t)(u - half) >> 24;
  const uint64_t mixed =
      mix (mix (pf_pixel_widen (above[left]), pf_pixel_widen (above[right]), across),
           mix (pf_pixel_widen (below[left]), pf_pixel_widen (below[right]), across),
           (uint32_t)(v - half) >> 24);

  return pf_pixel_narrow (mixed);
}

static int64_t
to_fixed (double value)
{
  return llround (ldexp (CLAMP (value, -(1 << 20), 1 << 20), FRACTION_BITS));
}

static void
sample_row (uint32_t *pixels, int width, const PfImage *source, PfPoint start, PfPoint step,
            bool smooth)
{
  const int64_t step_u = to_fixed (step.x);
  const int64_t step_v = to_fixed (step.y);
  int64_t u = to_fixed (start.x);
  int64_t v = to_fixed (start.y);

  for (int i = 0; i < width; i++, u += step_u, v += step_v)
    pixels[i] = smooth ? sample_smoothly (source, u, v)
                       : pf_image_row (source, whole (v, source->height))[whole (u, source->width)];
}

void
pf_sample_turned (PfImage *target, const cairo_matrix_t *matrix, const PfImage *source, bool smooth,
                  uint8_t opacity)
{
  const double wide = matrix->yx * source->width;
  const double tall = matrix->yy * source->height;
  const int top = pf_floor (matrix->y0 + MIN (wide, 0) + MIN (tall, 0));
  const int bottom = pf_ceil (matrix->y0 + MAX (wide, 0) + MAX (tall, 0));
  cairo_matrix_t back = *matrix;
  uint32_t pixels[STRIP];

  if (cairo_matrix_invert (&back) != CAIRO_STATUS_SUCCESS)
    return;
  for (int y = MAX (top, 0); y < MIN (bottom, target->height); y++) {
    PfPoint start = { 0.5, y + 0.5 };
    int first = 0;
    int end = target->width;

    cairo_matrix_transform_point (&back, &start.x, &start.y);
    narrow (start.x, back.xx, source->width, &first, &end);
    narrow (start.y, back.yx, source->height, &first, &end);
    for (int x = first; x < end; x += STRIP) {
      const PfImage row = { pixels, MIN (STRIP, end - x), 1, 0 };

      sample_row (pixels, row.width, source,
                  (PfPoint){ start.x + x * back.xx, start.y + x * back.yx },
                  (PfPoint){ back.xx, back.yx }, smooth);
      pf_blit_blend (target, x, y, &row, PF_BLIT_UPRIGHT, opacity);
    }
  }
}
