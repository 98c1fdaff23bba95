/* Draws the level, with the actors that are awake in the place of their layers. */
#include "games/platformer/body.h"

typedef struct {
  PfWorld world;
  const PfCanvas *canvas;
  double blend;
  const int *lists;
  int layer; /* the next to be drawn */
} Drawing;

/* A box rests on a slope by its corner, but feet should be seen on the ground. */
static double
sink (const PfWorld *world, PfBox box)
{
  const PfLevel *level = world->stage->base.level;
  const PfBox middle = { box.x + box.width / 2, box.y, 4 * PF_SKIN, box.height };
  const double most = box.width / 2 * level->tile_height / level->tile_width;
  PfSweep down = pf_sweep_begin (middle, PF_AXIS_Y, most + 1);

  pf_solids_sweep (world->stage->solids, &down);
  return down.blocked ? pf_sweep_distance (&down) : 0;
}

static void
draw_actor (const Drawing *drawing, int index)
{
  const PfWorld *world = &drawing->world;
  const PfCanvas *canvas = drawing->canvas;
  const PfRole *role = &world->roles[index];
  const PfActor *actor = &world->actors[index];
  PfTileRef tile = pf_object_tile (world->stage->base.level, role->object);
  PfPose pose = { .box = actor->box, .opacity = role->object->opacity };

  pose.box.x = pf_blend (actor->previous.x, actor->box.x, drawing->blend);
  pose.box.y = pf_blend (actor->previous.y, actor->box.y, drawing->blend);
  if (actor->on_ground && actor->support == PF_NO_ACTOR && !(role->behaviour->tags & PF_TAG_SOLID))
    pose.box.y += sink (world, actor->box);
  if (role->behaviour->pose != NULL)
    role->behaviour->pose (world, index, &pose);

  if (tile.tileset == NULL) {
    pf_canvas_draw_kind (canvas, &role->behaviour->kind, pose);
  } else if (pose.opacity > role->object->opacity / 2) {
    tile.flags ^= pose.mirrored ? PF_GID_FLIP_X : 0;
    pf_render_tile (pf_painter_renderer (canvas->painter), canvas->target, tile,
                    pf_canvas_place (canvas, pose.box), canvas->view.time);
  }
}

static bool
holds_objects (const PfLayerWalk *walk, G_GNUC_UNUSED void *data)
{
  return walk->layer->kind == PF_LAYER_OBJECTS;
}

void
pf_world_list_by_layer (const PfWorld *world, int *lists)
{
  int *next = lists + world->stage->layer_count;
  int count = 0;
  const int *awake = pf_activation_awake (world->activation, &count);

  for (int i = 0; i < world->stage->layer_count; i++)
    lists[i] = PF_NO_ACTOR;
  for (int turn = PF_TURN_HERO; turn >= PF_TURN_FIXED; turn--)
    for (int i = count - 1; i >= 0; i--) {
      const PfRole *role = &world->roles[awake[i]];

      if (role->visible && (int)role->behaviour->turn == turn) {
        next[awake[i]] = lists[role->layer];
        lists[role->layer] = awake[i];
      }
    }
}

void
pf_world_draw_layer (const PfWorld *world, const PfCanvas *canvas, double blend, const int *lists,
                     int layer)
{
  const Drawing drawing = { *world, canvas, blend, lists, layer };

  for (int i = lists[layer]; i != PF_NO_ACTOR; i = lists[world->stage->layer_count + i])
    if (!world->actors[i].gone)
      draw_actor (&drawing, i);
}

static void
draw_actors (G_GNUC_UNUSED PfImage *target, G_GNUC_UNUSED const PfView *view,
             G_GNUC_UNUSED const PfLayerWalk *walk, void *data)
{
  Drawing *drawing = data;

  pf_world_draw_layer (&drawing->world, drawing->canvas, drawing->blend, drawing->lists,
                       drawing->layer++);
}

void
pf_platformer_draw (const PfStage *stage, const PfState *state, const PfCanvas *canvas,
                    double blend)
{
  const PfWorld world = pf_world (stage, state);
  int *lists =
      pf_painter_scratch (canvas->painter, world.stage->layer_count + world.stage->role_count);
  Drawing drawing = { world, canvas, blend, lists, 0 };
  const PfRenderHooks hooks = { .after_layer = draw_actors,
                                .wants_after_layer = holds_objects,
                                .data = &drawing };

  pf_world_list_by_layer (&world, lists);
  pf_render_level (pf_painter_renderer (canvas->painter), canvas->target, world.stage->scenery,
                   &canvas->view, &hooks);
}
