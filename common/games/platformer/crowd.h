/* Finds the actors that a body can bump into.
 *
 * The chunks do for that in most levels. A level that starts with a crowd in one also gets a grid
 * of cells about twice the size of a body, with only the actors that collide. That is a second
 * activation, which is never settled. Where order matters it is still that of the chunks, by
 * pf_activation_rank(), so a level plays the same with the grid as without. */
#pragma once

#include "games/platformer/world.h"

enum {
  PF_TAGS_COLLIDING = PF_TAG_SOLID | PF_TAG_LEDGE | PF_TAG_BODY,
};

/* Sets the stage's `crowd_plan` if it needs one. Fails if too many start on top of each other. */
bool pf_crowd_plan (PfPlatformStage *stage, GError **error);

/* At least those with one of these colliding tags who overlap or touch the box, and share a chunk
 * with it. */
static inline PfNearby
pf_crowd_near (const PfWorld *world, PfBox box, unsigned tags)
{
  const PfActivationPlan *plan = &world->stage->crowd_plan;
  const bool by_cells = world->crowd != NULL
                        && (box.width + plan->chunk_width) * (box.height + plan->chunk_height)
                               < plan->members * plan->chunk_width * plan->chunk_height;

  /* The margin keeps the cells' own borders from having a say in what is rounded. */
  return by_cells ? pf_activation_near (world->crowd, pf_box_grow (box, PF_FACE_DEPTH), tags)
                  : pf_activation_near (world->activation, box, tags);
}

static inline bool
pf_crowd_has (const PfWorld *world, int index)
{
  return world->crowd != NULL && world->roles[index].behaviour->tags & PF_TAGS_COLLIDING;
}

/* Call after changing an actor's box. */
static inline void
pf_world_moved (PfWorld *world, int index)
{
  pf_activation_move (world->activation, index, &world->actors[index].box);
  if (pf_crowd_has (world, index))
    pf_activation_move (world->crowd, index, &world->actors[index].box);
}
