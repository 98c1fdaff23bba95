#include "games/platformer/crowd.h"

#include "base/error.h"

enum {
  FEW_PAIRS = 400,           /* in a chunk; the grid would not be quicker */
  ORDINARY_PAIRS = 1 << 14,  /* in a cell */
  MAX_EXTRA_PAIRS = 1 << 21, /* beyond those, in all cells */
  LINKS_EACH = 16,           /* the grid's memory, for each actor and on top of that */
  SPARE_LINKS = 1 << 16,
};

/* What starts in one chunk or cell. */
typedef struct {
  int64_t key;
  int64_t members, bodies;
  bool has_obstacle;
} Crowd;

/* Where there is something to bump into, each body looks at all the others. */
static int64_t
pairs_beyond (const Crowd *crowd, int64_t allowed)
{
  return crowd->has_obstacle ? MAX (crowd->bodies * crowd->members - allowed, 0) : 0;
}

/* Among the roles that have one of the tags, the one with which the pairs beyond those `allowed` in
 * each of the plan's chunks add up to more than `most`; or NULL. */
static const PfRole *
find_excess (const PfPlatformStage *stage, const PfActivationPlan *plan, unsigned among,
             int64_t allowed, int64_t most)
{
  g_autoptr (GHashTable) crowds = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  int64_t pairs = 0;

  for (const PfRole *role = stage->roles; role < stage->roles + stage->role_count; role++) {
    const unsigned tags = pf_behaviour_tags (role->behaviour);
    const int64_t key = (int64_t)pf_floor (role->box.y / plan->chunk_height) * 1000000007
                        + pf_floor (role->box.x / plan->chunk_width);

    if (!(tags & among))
      continue;

    Crowd *crowd = g_hash_table_lookup (crowds, &key);
    if (crowd == NULL) {
      crowd = g_memdup2 (&(Crowd){ .key = key }, sizeof *crowd);
      g_hash_table_add (crowds, crowd);
    }
    pairs -= pairs_beyond (crowd, allowed);
    crowd->members++;
    crowd->bodies += (tags & PF_TAG_BODY) != 0;
    crowd->has_obstacle |= (tags & (PF_TAG_SOLID | PF_TAG_LEDGE)) != 0;
    pairs += pairs_beyond (crowd, allowed);
    if (pairs > most)
      return role;
  }
  return NULL;
}

/* The geometric mean of the bodies' sizes, roughly, so that one giant has little say. */
static PfPoint
usual_body (const PfPlatformStage *stage)
{
  PfPoint bits = { 0, 0 };
  int count = 0;

  for (const PfRole *role = stage->roles; role < stage->roles + stage->role_count; role++)
    if (role->behaviour->tags & PF_TAG_BODY) {
      bits.x += g_bit_storage (pf_ceil (role->box.width));
      bits.y += g_bit_storage (pf_ceil (role->box.height));
      count++;
    }
  return (PfPoint){ ldexp (1, pf_floor (bits.x / count + 0.5)),
                    ldexp (1, pf_floor (bits.y / count + 0.5)) };
}

static double
halved_towards (double length, double least)
{
  while (length / 2 >= least)
    length /= 2;
  return length;
}

static PfActivationPlan
plan_cells (const PfPlatformStage *stage, PfPoint least)
{
  PfActivationPlan plan = { .chunk_width = halved_towards (stage->plan.chunk_width, least.x),
                            .chunk_height = halved_towards (stage->plan.chunk_height, least.y) };

  for (const PfRole *role = stage->roles; role < stage->roles + stage->role_count; role++)
    if (role->behaviour->tags & PF_TAGS_COLLIDING)
      pf_activation_plan_add (&plan, role->box, role->behaviour->turn != PF_TURN_FIXED);
  return plan;
}

bool
pf_crowd_plan (PfPlatformStage *stage, GError **error)
{
  const int64_t count = (int64_t)stage->role_count;
  const int64_t most_links =
      MIN (stage->plan.links + LINKS_EACH * count + SPARE_LINKS, PF_MAX_CHUNK_LINKS);

  if (count * count <= FEW_PAIRS || !(stage->tags & (PF_TAG_SOLID | PF_TAG_LEDGE))
      || find_excess (stage, &stage->plan, PF_TAG_ANY, FEW_PAIRS, 0) == NULL)
    return true;

  /* This ends at the latest when the cells are the chunks. */
  PfPoint least = usual_body (stage);
  while ((stage->crowd_plan = plan_cells (stage, least)).links > most_links)
    least = (PfPoint){ 2 * least.x, 2 * least.y };

  const PfRole *excess =
      find_excess (stage, &stage->crowd_plan, PF_TAGS_COLLIDING, ORDINARY_PAIRS, MAX_EXTRA_PAIRS);
  if (excess != NULL)
    g_set_error (error, PF_ERROR, PF_ERROR_UNPLAYABLE,
                 _ ("too many objects that collide start on top of each other at object %d: "
                    "spread them out"),
                 excess->object->id);
  return excess == NULL;
}
