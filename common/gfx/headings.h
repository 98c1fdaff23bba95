/* Directions spread evenly round the circle. Heading 0 is up, and they count clockwise.
 *
 * The vectors come from plain arithmetic and not from the C library, so they are the same to the
 * last bit on every machine. Mirrored headings are exact mirrors, and the axes are exact. */
#pragma once

#include "base/geometry.h"

enum {
  PF_MIN_HEADINGS = 4,
  PF_MAX_HEADINGS = 360,
};

typedef struct {
  int count;
  PfPoint vectors[PF_MAX_HEADINGS]; /* of length 1 */
} PfHeadings;

/* `count` may also be 1, for what stays upright. */
void pf_headings_init (PfHeadings *headings, int count);

/* The vector for any finite angle, clockwise from up. */
PfPoint pf_heading (double degrees);

/* Turns a point about the origin, by as much as takes "up" to the heading with this vector. */
static inline PfPoint
pf_heading_turn (PfPoint vector, PfPoint point)
{
  return (PfPoint){ -point.x * vector.y - point.y * vector.x,
                    point.x * vector.x - point.y * vector.y };
}
