/* Gets bodies out of the walls that a level or an edit has put them in. */
#include "games/platformer/body.h"

enum {
  SLIDE_STEPS = 24, /* each an eighth of a tile */
  REACH = 3,        /* cells */
  HERO_REACH = 256,
};

typedef struct {
  const PfWorld *world;
  int index;
  PfBox stuck;
  PfBox best;
  double distance; /* to that; infinite until there is one */
} Search;

static double
distance_to (const Search *search, PfBox box)
{
  const PfPoint way = { box.x - search->stuck.x, box.y - search->stuck.y };

  return sqrt (way.x * way.x + way.y * way.y);
}

/* Beyond the map all is free, but the camera does not look there. A mere nudge may go anywhere. */
static bool
consider (Search *search, PfBox box)
{
  const double distance = distance_to (search, box);

  if (distance >= search->distance
      || (distance > box.height / 2
          && !pf_box_contains (search->world->stage->base.bounds, pf_box_centre (box)))
      || pf_body_is_stuck (search->world, search->index, box))
    return false;
  search->best = box;
  search->distance = distance;
  return true;
}

/* Goes straight out, and then back as far as the wall. */
static void
slide (Search *search)
{
  static const struct {
    PfAxis axis;
    int sign;
  } WAYS[] = { { PF_AXIS_Y, -1 }, { PF_AXIS_X, -1 }, { PF_AXIS_X, 1 }, { PF_AXIS_Y, 1 } };
  const double stride =
      MAX (search->world->stage->base.level->tile_height, search->stuck.height) / 8;

  for (int step = 1; step <= SLIDE_STEPS; step++)
    for (size_t i = 0; i < G_N_ELEMENTS (WAYS); i++) {
      const double distance = WAYS[i].sign * step * stride;
      const PfSweep away = pf_sweep_begin (search->stuck, WAYS[i].axis, distance);

      if (!consider (search, pf_sweep_end (&away)))
        continue;

      const PfContact back = pf_body_probe (search->world, search->index,
                                            pf_sweep_begin (search->best, away.axis, -distance));
      consider (search, pf_sweep_end (&back.sweep));
      return;
    }
}

/* Tries standing in each cell, in rings, until none can be nearer than the best. */
static void
try_cells (Search *search, int reach)
{
  const PfLevel *level = search->world->stage->base.level;
  const PfPoint tile = { level->tile_width, level->tile_height };
  const PfPoint middle = pf_box_centre (search->stuck);
  const PfPoint foot = { (floor (middle.x / tile.x) + 0.5) * tile.x,
                         round ((search->stuck.y + search->stuck.height) / tile.y) * tile.y };
  PfBox box = search->stuck;

  for (int ring = 0; ring <= reach && (ring - 1) * MIN (tile.x, tile.y) < search->distance; ring++)
    for (int y = -ring; y <= ring; y++)
      for (int x = -ring; x <= ring; x += ABS (y) == ring ? 1 : 2 * ring) {
        box.x = foot.x + x * tile.x - box.width / 2;
        box.y = foot.y + y * tile.y - box.height;
        consider (search, box);
      }
}

void
pf_body_get_clear (PfWorld *world, int index)
{
  const PfBox box = world->actors[index].box;
  Search search = { world, index, box, box, INFINITY };

  if (!pf_body_is_stuck (world, index, box))
    return;
  slide (&search);
  try_cells (&search, index == PF_HERO ? HERO_REACH : REACH);
  pf_body_teleport (world, index, search.best);
}

void
pf_world_get_clear (PfWorld *world)
{
  for (int i = 0; i < (int)world->stage->role_count; i++)
    if (world->roles[i].behaviour->tags & PF_TAG_BODY && !world->actors[i].gone)
      pf_body_get_clear (world, i);
}
