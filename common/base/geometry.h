/* Points and rectangles. Whole numbers count cells or image pixels, and doubles count level pixels.
 * y points down, and rectangles are half-open: touching is not overlapping. */
#pragma once

#include <glib.h>
#include <math.h>
#include <stdbool.h>

typedef struct {
  int x, y;
} PfCell;

typedef struct {
  int x, y, width, height;
} PfRect;

typedef struct {
  double x, y;
} PfPoint;

typedef struct {
  double x, y, width, height;
} PfBox;

/* No cell lies further from the origin, so sums of coordinates cannot overflow. */
enum {
  PF_MAX_COORDINATE = 1 << 28,
};

/* Rounds down to a coordinate; anything further out, or NaN, gives the limit. */
static inline int
pf_floor (double value)
{
  if (value >= PF_MAX_COORDINATE)
    return PF_MAX_COORDINATE;
  if (!(value > -PF_MAX_COORDINATE))
    return -PF_MAX_COORDINATE;
  const int whole = (int)value;
  return whole - (value < whole);
}

static inline int
pf_ceil (double value)
{
  return -pf_floor (-value);
}

/* Division that rounds down, and its remainder, for a positive divisor. */
static inline int
pf_floor_div (int value, int divisor)
{
  return value / divisor - (value % divisor < 0);
}

static inline int
pf_floor_mod (int value, int divisor)
{
  return value - pf_floor_div (value, divisor) * divisor;
}

static inline bool
pf_cell_equal (PfCell a, PfCell b)
{
  return a.x == b.x && a.y == b.y;
}

static inline bool
pf_rect_is_empty (PfRect rect)
{
  return rect.width <= 0 || rect.height <= 0;
}

static inline bool
pf_rect_equal (PfRect a, PfRect b)
{
  return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

static inline bool
pf_rect_contains (PfRect rect, PfCell cell)
{
  return cell.x >= rect.x && cell.y >= rect.y && cell.x - rect.x < rect.width
         && cell.y - rect.y < rect.height;
}

/* The smallest rectangle that holds both cells. */
static inline PfRect
pf_rect_between (PfCell a, PfCell b)
{
  return (PfRect){ MIN (a.x, b.x), MIN (a.y, b.y), ABS (a.x - b.x) + 1, ABS (a.y - b.y) + 1 };
}

static inline PfRect
pf_rect_grow (PfRect rect, int margin)
{
  return (PfRect){ rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                   rect.height + 2 * margin };
}

/* All zero where the two do not overlap. */
static inline PfRect
pf_rect_intersect (PfRect a, PfRect b)
{
  const int x = MAX (a.x, b.x);
  const int y = MAX (a.y, b.y);
  const PfRect both = { x, y, MIN (a.x + a.width, b.x + b.width) - x,
                        MIN (a.y + a.height, b.y + b.height) - y };

  return pf_rect_is_empty (both) ? (PfRect){ 0 } : both;
}

/* An empty rectangle adds nothing. */
static inline PfRect
pf_rect_union (PfRect a, PfRect b)
{
  if (pf_rect_is_empty (a))
    return b;
  if (pf_rect_is_empty (b))
    return a;

  const int x = MIN (a.x, b.x);
  const int y = MIN (a.y, b.y);
  return (PfRect){ x, y, MAX (a.x + a.width, b.x + b.width) - x,
                   MAX (a.y + a.height, b.y + b.height) - y };
}

static inline PfBox
pf_box_between (PfPoint a, PfPoint b)
{
  return (PfBox){ MIN (a.x, b.x), MIN (a.y, b.y), fabs (a.x - b.x), fabs (a.y - b.y) };
}

static inline PfPoint
pf_box_centre (PfBox box)
{
  return (PfPoint){ box.x + box.width / 2, box.y + box.height / 2 };
}

static inline PfBox
pf_box_grow (PfBox box, double margin)
{
  return (PfBox){ box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin };
}

static inline bool
pf_box_contains (PfBox box, PfPoint point)
{
  return point.x >= box.x && point.y >= box.y && point.x < box.x + box.width
         && point.y < box.y + box.height;
}

static inline bool
pf_box_overlaps (PfBox a, PfBox b)
{
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/* A box of no size still counts, as a point. */
static inline PfBox
pf_box_union (PfBox a, PfBox b)
{
  return pf_box_between (
      (PfPoint){ MIN (a.x, b.x), MIN (a.y, b.y) },
      (PfPoint){ MAX (a.x + a.width, b.x + b.width), MAX (a.y + a.height, b.y + b.height) });
}
