#include "mechanics/bubble-shot.h"

#include "gfx/headings.h"

static const double RADIUS = 0.5;

/* A straight part of a shot, extended back to where the shot would have started without walls. */
typedef struct {
  PfPoint origin, direction;
  double start, end; /* distances along the shot */
} Leg;

static double
squared_distance (PfPoint a, PfPoint b)
{
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* These are whole numbers at the centres of cells. */
static double
row_at (double y)
{
  return (y - RADIUS) / PF_BUBBLE_PITCH;
}

static double
column_at (double x, int row)
{
  return x - pf_bubble_centre ((PfCell){ 0, row }).x;
}

static PfCell
nearest_in_row (const PfBubbleBoard *board, double x, int row)
{
  const int column = pf_floor (column_at (x, row) + 0.5);

  return (PfCell){ CLAMP (column, 0, pf_bubble_row_length (board->columns, row) - 1), row };
}

PfCell
pf_bubble_cell_at (const PfBubbleBoard *board, PfPoint point)
{
  const int row = MAX (pf_floor (row_at (point.y)), 0);
  const PfCell upper = nearest_in_row (board, point.x, row);
  const PfCell lower = nearest_in_row (board, point.x, row + 1);

  return squared_distance (point, pf_bubble_centre (upper))
                 <= squared_distance (point, pf_bubble_centre (lower))
             ? upper
             : lower;
}

/* How far sideways it goes before its first bounce. */
static double
room_ahead (const PfBubbleShot *shot)
{
  return shot->direction.x > 0 ? shot->width - RADIUS - shot->from.x : shot->from.x - RADIUS;
}

double
pf_bubble_shot_bounce (const PfBubbleShot *shot, int bounces)
{
  if (shot->direction.x == 0)
    return INFINITY;
  return (room_ahead (shot) + bounces * (shot->width - 1)) / fabs (shot->direction.x);
}

int
pf_bubble_shot_bounces (const PfBubbleShot *shot, double distance)
{
  const double beyond = distance * fabs (shot->direction.x) - room_ahead (shot);

  return beyond > 0 ? pf_ceil (beyond / (shot->width - 1)) : 0;
}

static Leg
leg_after (const PfBubbleShot *shot, int bounces)
{
  Leg leg = { shot->from, shot->direction, 0, pf_bubble_shot_bounce (shot, bounces) };

  if (bounces > 0) {
    leg.start = pf_bubble_shot_bounce (shot, bounces - 1);
    leg.direction.x *= bounces & 1 ? -1 : 1;
    leg.origin.x =
        (leg.direction.x > 0 ? RADIUS : shot->width - RADIUS) - leg.direction.x * leg.start;
  }
  return leg;
}

static PfPoint
leg_at (const Leg *leg, double distance)
{
  return (PfPoint){ leg->origin.x + leg->direction.x * distance,
                    leg->origin.y + leg->direction.y * distance };
}

PfPoint
pf_bubble_shot_at (const PfBubbleShot *shot, double distance)
{
  const Leg leg = leg_after (shot, pf_bubble_shot_bounces (shot, distance));

  return leg_at (&leg, distance);
}

static double
distance_to_height (const Leg *leg, double y)
{
  return (y - leg->origin.y) / leg->direction.y;
}

/* Shortens the leg to where it first touches a bubble of the row. */
static void
meet_row (Leg *leg, const PfBubbleBoard *board, int row)
{
  const double y = pf_bubble_centre ((PfCell){ 0, row }).y;
  const double enter = MAX (leg->start, distance_to_height (leg, y + PF_BUBBLE_TOUCH));
  const double leave = MIN (leg->end, distance_to_height (leg, y - PF_BUBBLE_TOUCH));
  const double a = column_at (leg_at (leg, enter).x, row);
  const double b = column_at (leg_at (leg, leave).x, row);
  const int last =
      MIN (pf_floor (MAX (a, b) + PF_BUBBLE_TOUCH), pf_bubble_row_length (board->columns, row) - 1);

  for (PfCell cell = { MAX (pf_ceil (MIN (a, b) - PF_BUBBLE_TOUCH), 0), row }; cell.x <= last;
       cell.x++) {
    const PfPoint to = { pf_bubble_centre (cell).x - leg->origin.x, y - leg->origin.y };
    const double along = to.x * leg->direction.x + to.y * leg->direction.y;
    const double aside = to.x * leg->direction.y - to.y * leg->direction.x;
    const double depth = PF_BUBBLE_TOUCH * PF_BUBBLE_TOUCH - aside * aside;

    if (depth > 0 && along > leg->start && pf_bubble_board_get (board, cell) != PF_BUBBLE_NONE)
      leg->end = MIN (leg->end, along - sqrt (depth));
  }
}

/* Shortens the leg to where it first touches the ceiling, or a bubble in the top `depth` rows. */
static void
meet_board (Leg *leg, const PfBubbleBoard *board, int depth)
{
  const int lowest = pf_floor (row_at (leg_at (leg, leg->start).y + PF_BUBBLE_TOUCH));

  leg->end = MIN (leg->end, distance_to_height (leg, RADIUS));
  for (int row = MIN (lowest, depth - 1);
       row >= 0 && row >= row_at (leg_at (leg, leg->end).y - PF_BUBBLE_TOUCH); row--)
    meet_row (leg, board, row);
}

PfBubbleShot
pf_bubble_shot (const PfBubbleBoard *board, PfPoint from, double aim)
{
  const int depth = pf_bubble_board_depth (board);
  PfBubbleShot shot = {
    .from = from,
    .aim = aim,
    .direction = pf_heading (CLAMP (aim, -PF_BUBBLE_MAX_AIM, PF_BUBBLE_MAX_AIM)),
    .width = board->columns,
  };

  for (int bounces = 0;; bounces++) {
    Leg leg = leg_after (&shot, bounces);
    const double wall = leg.end;

    meet_board (&leg, board, depth);
    if (leg.end < wall) {
      /* No point is further than 0.58 from the centre of its cell. So this one, which is 0.82 from
       * the nearest bubble, is in a free cell beside it. */
      shot.length = MAX (leg.end, leg.start);
      shot.cell = pf_bubble_cell_at (board, leg_at (&leg, shot.length));
      return shot;
    }
  }
}
