/* Reads a level into a stage. */
#include "base/error.h"
#include "games/platformer/crowd.h"
#include "games/platformer/platformer.h"
#include "games/platformer/route.h"
#include "level/topology.h"

enum {
  MAX_AREA_CHUNKS = 1 << 16,
};

typedef PfPlatformStage Stage;

void
pf_platformer_release (PfStage *base)
{
  Stage *stage = (Stage *)base;

  g_clear_pointer (&stage->solids, pf_solids_free);
  pf_unref (stage->scenery);
  g_free (stage->roles);
  g_array_unref (stage->stops);
  g_free (stage);
}

const PfBehaviour *
pf_behaviour_of (const PfLevel *level, const PfObject *object, bool on_solid_layer)
{
  const PfKind *kind = pf_game_kind (&pf_platformer, pf_object_class (level, object));
  const PfBox box = pf_object_box (level, object);

  if (kind != NULL)
    return (const PfBehaviour *)kind;
  if (on_solid_layer && object->shape == PF_SHAPE_RECTANGLE && box.width > 0 && box.height > 0
      && fmod (object->rotation, 90) == 0)
    return &pf_wall;
  return NULL;
}

static PfRole
cast (const PfLayerWalk *walk, const PfObject *object, const PfBehaviour *behaviour, int layer)
{
  return (PfRole){
    .behaviour = behaviour,
    .object = object,
    .box = pf_box_on_layer (walk, pf_kind_box (&behaviour->kind, walk->level, object)),
    .layer = layer,
    .visible = behaviour->kind.art != NULL
               && ((walk->visible && object->visible) || behaviour == &pf_player),
  };
}

PfPlaced
pf_hero_find (const PfLevel *level)
{
  return pf_first_of_kind (level, &pf_player.kind);
}

void
pf_hero_place (PfLevel *level, PfPoint place)
{
  pf_move_first_of_kind (level, &pf_player.kind, 1, place);
}

/* Gives roles to a layer's objects, and takes those that the game draws out of the scenery. */
static void
cast_layer (Stage *stage, const PfLayerWalk *walk, GArray *roles, GHashTable *paths)
{
  const bool solid = pf_layer_is_solid (walk);
  PfLayer *scenery = pf_level_edit_walked (pf_edit (&stage->scenery), walk);

  pf_list_clear (&scenery->objects);
  PF_FOREACH (object, walk->layer->objects) {
    const PfBehaviour *behaviour = pf_behaviour_of (walk->level, object, solid);
    const bool seen =
        object->shape == PF_SHAPE_TEXT || pf_object_tile (walk->level, object).tileset != NULL;

    if (pf_object_point_count (object) > 0)
      g_hash_table_insert (paths, (void *)&object->id, (void *)object);
    if (seen && (behaviour == NULL || behaviour->kind.art == NULL))
      pf_list_append (&scenery->objects, pf_ref (object));
    if (behaviour == NULL)
      continue;

    const PfRole role = cast (walk, object, behaviour, stage->layer_count);
    if (behaviour != &pf_player)
      g_array_append_val (roles, role);
    else if (g_array_index (roles, PfRole, PF_HERO).object == NULL)
      g_array_index (roles, PfRole, PF_HERO) = role;
  }
}

static bool
is_within_reach (PfBox box)
{
  return MAX (fabs (box.x), fabs (box.y)) + MAX (box.width, box.height) < PF_MAX_COORDINATE;
}

static bool
brief (Stage *stage, const PfLevel *level, PfRole *role, GHashTable *paths, GError **error)
{
  const PfKind *kind = &role->behaviour->kind;

  g_assert (kind->settings.length <= PF_MAX_KIND_SETTINGS);
  if (!is_within_reach (role->box)) {
    g_set_error (error, PF_ERROR, PF_ERROR_UNPLAYABLE, _ ("it is too far from the origin"));
    return false;
  }
  pf_activation_plan_add (&stage->plan, role->box, role->behaviour->turn != PF_TURN_FIXED);
  stage->tags |= pf_behaviour_tags (role->behaviour);
  stage->diamond_count += role->behaviour == &pf_diamond;
  return pf_settings_read (kind->settings, level, role->object, role->values, error)
         && (kind->shape != PF_SHAPE_POLYLINE
             || pf_route_plan (role, level, paths, stage->stops, error));
}

static bool
cast_roles (Stage *stage, const PfLevel *level, GError **error)
{
  g_autoptr (GArray) roles = g_array_new (false, true, sizeof (PfRole));
  g_autoptr (GHashTable) paths = g_hash_table_new (g_int_hash, g_int_equal);

  g_array_set_size (roles, PF_HERO + 1);
  for (PfLayerWalk walk = pf_level_walk (level); pf_walk_next (&walk);) {
    if (walk.layer->objects.length > 0)
      cast_layer (stage, &walk, roles, paths);
    stage->layer_count += walk.layer->kind == PF_LAYER_OBJECTS;
  }
  stage->roles = g_array_steal (roles, &stage->role_count);

  if (stage->roles[PF_HERO].object == NULL) {
    g_set_error (error, PF_ERROR, PF_ERROR_UNPLAYABLE,
                 _ ("there is no player: add an object of the class “player” where the game "
                    "should start"));
    return false;
  }
  for (PfRole *role = stage->roles; role < stage->roles + stage->role_count; role++)
    if (!brief (stage, level, role, paths, error)) {
      pf_blame_object (error, role->object, &role->behaviour->kind);
      return false;
    }
  return true;
}

/* The box around all that is painted or placed. */
static PfBox
extent_of (const Stage *stage, const PfLevel *level)
{
  PfBox extent = stage->roles[PF_HERO].box;

  for (PfLayerWalk walk = pf_level_walk (level); pf_walk_next (&walk);)
    if (!pf_grid_is_empty (&walk.layer->cells))
      extent = pf_box_union (
          extent,
          pf_box_on_layer (&walk, pf_topology_box (level, pf_grid_bounds (&walk.layer->cells))));
  for (const PfRole *role = stage->roles; role < stage->roles + stage->role_count; role++)
    if (!role->behaviour->keeper)
      extent = pf_box_union (extent, pf_route_extent (stage, role, role->box));
  return extent;
}

static void
measure (Stage *stage, const PfLevel *level)
{
  const PfBox map = pf_topology_box (level, (PfRect){ 0, 0, level->width, level->height });
  PfBox extent = extent_of (stage, level);

  stage->depth = extent.y + extent.height;
  if (level->infinite) {
    /* It has no ceiling, so leave sky to jump into. */
    extent.y -= stage->base.view_height;
    extent.height += stage->base.view_height;
    stage->base.bounds = extent;
  } else {
    stage->depth = MAX (stage->depth, map.height);
    stage->base.bounds =
        pf_box_overlaps (map, stage->roles[PF_HERO].box) ? map : pf_box_union (map, extent);
  }
}

static bool
check_chunks (const Stage *stage, GError **error)
{
  const PfBox view = { 0, 0, stage->base.view_width, stage->base.view_height };
  const PfBox area = pf_platformer_active_area (&stage->base, view);
  const PfActivationPlan *plan = &stage->plan;

  if (area.width / plan->chunk_width * area.height / plan->chunk_height > MAX_AREA_CHUNKS)
    g_set_error (error, PF_ERROR, PF_ERROR_UNPLAYABLE,
                 _ ("the active area covers more than %d chunks: make chunk_width and "
                    "chunk_height larger, or active_margin smaller"),
                 MAX_AREA_CHUNKS);
  else if (plan->links > PF_MAX_CHUNK_LINKS || plan->large_links > PF_MAX_LARGE_LINKS)
    g_set_error (error, PF_ERROR, PF_ERROR_UNPLAYABLE,
                 _ ("the objects cover more than %d chunks between them: make chunk_width and "
                    "chunk_height larger"),
                 plan->large_links > PF_MAX_LARGE_LINKS ? PF_MAX_LARGE_LINKS : PF_MAX_CHUNK_LINKS);
  else
    return true;
  return false;
}

void
pf_platformer_lay_out (PfPlatformStage *stage)
{
  stage->base.state_size = sizeof (PfPlatformState) + stage->role_count * sizeof (PfActor)
                           + pf_activation_size (&stage->plan);
  if (stage->crowd_plan.links > 0) {
    stage->crowd_plan.members = (int)stage->role_count;
    stage->crowd_at = (stage->base.state_size / sizeof (double) + 1) * sizeof (double);
    stage->base.state_size = stage->crowd_at + pf_activation_size (&stage->crowd_plan);
  }
}

static bool
read_level (Stage *stage, const PfLevel *level, GError **error)
{
  if (!pf_settings_read (pf_platformer.settings, level, NULL, stage->rules, error))
    return false;
  stage->base.tick_rate = (int)stage->rules[PF_RULE_TICK_RATE];
  stage->base.view_width = (int)stage->rules[PF_RULE_VIEW_WIDTH];
  stage->base.view_height = (int)stage->rules[PF_RULE_VIEW_HEIGHT];
  stage->plan.chunk_width = stage->rules[PF_RULE_CHUNK_WIDTH];
  stage->plan.chunk_height = stage->rules[PF_RULE_CHUNK_HEIGHT];
  if (!cast_roles (stage, level, error) || !check_chunks (stage, error)
      || !pf_crowd_plan (stage, error))
    return false;

  measure (stage, level);
  pf_platformer_lay_out (stage);
  stage->solids = pf_solids_new (level, error);
  return stage->solids != NULL;
}

PfStage *
pf_platformer_prepare (const PfLevel *level, GError **error)
{
  Stage *stage = g_new0 (Stage, 1);

  stage->scenery = pf_ref (level);
  stage->stops = g_array_new (false, false, sizeof (PfPoint));
  if (read_level (stage, level, error))
    return &stage->base;
  pf_platformer_release (&stage->base);
  return NULL;
}
