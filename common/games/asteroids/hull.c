#include "games/asteroids/hull.h"

#include "play/descriptor.h"

enum {
  CORNERS = 12,
  SPIN_HEADINGS = 72,
  SMALLEST_SIDE = 4, /* a smaller outline could fall between the pixels */
};

const PfArt pf_hull_art[PF_HULL_COUNT] = {
  [PF_HULL_LARGE] = { PF_SPRITE ("rock-large"), 88, 88, PF_ROCK_SHAPES },
  [PF_HULL_MEDIUM] = { PF_SPRITE ("rock-medium"), 44, 44, PF_ROCK_SHAPES },
  [PF_HULL_SMALL] = { PF_SPRITE ("rock-small"), 22, 22, PF_ROCK_SHAPES },
  [PF_HULL_SAUCER] = { PF_SPRITE ("saucer"), 56, 36, 3 },
  [PF_HULL_SHOT] = { PF_SPRITE ("saucer-shot"), 10, 10, 1 },
  [PF_HULL_MISSILE] = { PF_SPRITE ("missile"), 8, 8, 1 },
  [PF_HULL_SHIP] = { PF_SPRITE ("ship"), 40, 40, 1 },
};

/* From the centre of the frame, in hundredths of its width and height. */
typedef PfCell Outline[CORNERS];

/* clang-format off */
static const Outline ROCKS[PF_ROCK_SHAPES] = {
  { { -4, -46 }, { 20, -41 }, { 39, -25 }, { 42, -4 }, { 43, 16 }, { 26, 37 },
    { 3, 46 }, { -17, 38 }, { -36, 28 }, { -46, 4 }, { -39, -16 }, { -29, -36 } },
  { { 6, -46 }, { 20, -31 }, { 40, -23 }, { 46, 3 }, { 33, 17 }, { 27, 38 },
    { -2, 41 }, { -22, 41 }, { -32, 19 }, { -46, 2 }, { -38, -26 }, { -15, -35 } },
  { { -18, -43 }, { 2, -30 }, { 22, -41 }, { 42, -20 }, { 44, 10 }, { 30, 24 },
    { 19, 42 }, { -10, 45 }, { -35, 31 }, { -37, 9 }, { -45, -10 }, { -37, -28 } },
};
static const Outline SAUCER[] = {
  { { -9, -43 }, { 9, -43 }, { 19, -29 }, { 23, -10 }, { 47, 8 }, { 41, 23 },
    { 20, 40 }, { -20, 40 }, { -41, 23 }, { -47, 8 }, { -23, -10 }, { -19, -29 } },
};
static const Outline BALL[] = {
  { { 0, -42 }, { 21, -36 }, { 36, -21 }, { 42, 0 }, { 36, 21 }, { 21, 36 },
    { 0, 42 }, { -21, 36 }, { -36, 21 }, { -42, 0 }, { -36, -21 }, { -21, -36 } },
};
static const Outline SHIP[] = {
  { { 0, -47 }, { 12, -28 }, { 17, -2 }, { 36, 20 }, { 34, 33 }, { 14, 27 },
    { 0, 33 }, { -14, 27 }, { -34, 33 }, { -36, 20 }, { -17, -2 }, { -12, -28 } },
};
/* clang-format on */

static const struct {
  const Outline *outlines;
  int shapes, headings;
} PLANS[PF_HULL_COUNT] = {
  [PF_HULL_LARGE] = { ROCKS, PF_ROCK_SHAPES, SPIN_HEADINGS },
  [PF_HULL_MEDIUM] = { ROCKS, PF_ROCK_SHAPES, SPIN_HEADINGS },
  [PF_HULL_SMALL] = { ROCKS, PF_ROCK_SHAPES, SPIN_HEADINGS },
  [PF_HULL_SAUCER] = { SAUCER, 1, 1 },
  [PF_HULL_SHOT] = { BALL, 1, 1 },
  [PF_HULL_MISSILE] = { BALL, 1, 1 },
  [PF_HULL_SHIP] = { SHIP, 1, 0 },
};

PfPoint
pf_hull_size (PfHullType type, const PfLevel *level, double rock_size)
{
  const PfArt *art = &pf_hull_art[type];
  const double scale = type <= PF_HULL_SMALL ? rock_size / pf_hull_art[PF_HULL_LARGE].width
                                             : (double)level->tile_height / PF_STANDARD_TILE;

  return (PfPoint){ MAX (floor (art->width * scale + 0.5), SMALLEST_SIDE),
                    MAX (floor (art->height * scale + 0.5), SMALLEST_SIDE) };
}

static PfMask *
mask_of (const PfCell *outline, PfPoint size, PfPoint vector)
{
  PfPoint corners[CORNERS];

  for (int i = 0; i < CORNERS; i++)
    corners[i] =
        pf_heading_turn (vector, (PfPoint){ outline[i].x * MAX (size.x, SMALLEST_SIDE) / 100,
                                            outline[i].y * MAX (size.y, SMALLEST_SIDE) / 100 });
  return pf_mask_from_polygon (corners, CORNERS);
}

void
pf_hull_init (PfHull *hull, PfHullType type, PfPoint size, int ship_headings)
{
  const int headings = type == PF_HULL_SHIP ? ship_headings : PLANS[type].headings;
  const int shapes = PLANS[type].shapes;
  PfHeadings table;

  /* Every outline lies within the circle of its longer side. The pixel more is for rounding. */
  *hull = (PfHull){ size, MAX (MAX (size.x, size.y), SMALLEST_SIDE) / 2 + 1, shapes, headings,
                    g_new (PfMask *, shapes * headings) };
  pf_headings_init (&table, headings);
  for (int i = 0; i < shapes * headings; i++)
    hull->masks[i] =
        mask_of (PLANS[type].outlines[i / headings], size, table.vectors[i % headings]);
}

void
pf_hull_clear (PfHull *hull)
{
  for (int i = 0; i < hull->shapes * hull->headings; i++)
    pf_mask_free (hull->masks[i]);
  g_free (hull->masks);
}
