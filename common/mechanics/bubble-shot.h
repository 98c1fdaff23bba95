/* Where a board's cells are, and the whole path of a shot, worked out at once.
 *
 * Lengths are bubble diameters, from the corner where the left wall meets the ceiling. A shot is a
 * plain value however often it bounces: a straight line, folded between the walls. */
#pragma once

#include "mechanics/bubble-board.h"

#define PF_BUBBLE_PITCH 0.875 /* from one row to the next */
#define PF_BUBBLE_TOUCH 0.82  /* centres that are nearer than this touch */
#define PF_BUBBLE_MAX_AIM 85. /* degrees */

typedef struct {
  PfPoint from, direction;
  double aim;
  double length; /* until it touches a bubble or the ceiling */
  PfCell cell; /* where it lands: free and attached, but off the board if that is full down to it */
  double width; /* between the walls */
} PfBubbleShot;

static inline PfPoint
pf_bubble_centre (PfCell cell)
{
  return (PfPoint){ cell.x + (cell.y & 1 ? 1 : 0.5), 0.5 + cell.y * PF_BUBBLE_PITCH };
}

/* The nearest cell between the walls and under the ceiling. It may be below the last row. */
PfCell pf_bubble_cell_at (const PfBubbleBoard *board, PfPoint point);

/* `from` is between the walls and touches no bubble. `aim` is degrees from straight up, positive to
 * the right, and is held within PF_BUBBLE_MAX_AIM. */
PfBubbleShot pf_bubble_shot (const PfBubbleBoard *board, PfPoint from, double aim);

/* Where its centre is, so far along. */
PfPoint pf_bubble_shot_at (const PfBubbleShot *shot, double distance);

/* How far along it next meets a wall, after so many bounces. That may be beyond its length. */
double pf_bubble_shot_bounce (const PfBubbleShot *shot, int bounces);

/* How often it has bounced, so far along. */
int pf_bubble_shot_bounces (const PfBubbleShot *shot, double distance);
