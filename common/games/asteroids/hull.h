/* The shapes of all that flies: their art, and the masks that decide what hits what.
 *
 * Masks are made from outlines that are listed here and that the art follows, never from the art's
 * pixels, so that no version of a drawing library can change a game. */
#pragma once

#include "gfx/mask.h"
#include "gfx/sprite-cache.h"
#include "level/level.h"

/* The foes come first. Rocks are in order, each splitting into the next. */
typedef enum {
  PF_HULL_LARGE,
  PF_HULL_MEDIUM,
  PF_HULL_SMALL,
  PF_HULL_SAUCER,
  PF_HULL_SHOT, /* a saucer's */
  PF_HULL_MISSILE,
  PF_HULL_SHIP,
  PF_HULL_COUNT,
} PfHullType;

enum {
  PF_FOE_HULLS = PF_HULL_SAUCER + 1,
  PF_ROCK_SHAPES = 3,
  PF_MAX_HULL_SIDE = 1024,
};

extern const PfArt pf_hull_art[PF_HULL_COUNT];

typedef struct {
  PfPoint size;  /* of its frame, in level pixels */
  double radius; /* from its centre, beyond every pixel of every mask */
  int shapes, headings;
  PfMask **masks; /* shape after shape, with the origin at the centre */
} PfHull;

/* The size of a hull in a level whose large rocks are `rock_size` across. */
PfPoint pf_hull_size (PfHullType type, const PfLevel *level, double rock_size);

/* `ship_headings` says how finely the ship turns. */
void pf_hull_init (PfHull *hull, PfHullType type, PfPoint size, int ship_headings);
void pf_hull_clear (PfHull *hull);

static inline const PfMask *
pf_hull_mask (const PfHull *hull, int shape, int heading)
{
  return hull->masks[shape * hull->headings + heading];
}
