/* Draws the level, with the actors that are awake in the place of their layers. */
#include "games/platformer/body.h"

typedef struct {
  PfWorld world;
  const PfCanvas *canvas;
  double blend;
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
pf_world_draw_layer (const PfWorld *world, const PfCanvas *canvas, double blend, int layer_id)
{
  const Drawing drawing = { *world, canvas, blend };
  int count = 0;
  const int *awake = pf_activation_awake (world->activation, &count);

  for (PfTurn turn = PF_TURN_FIXED; turn <= PF_TURN_HERO; turn++)
    for (int i = 0; i < count; i++) {
      const PfRole *role = &world->roles[awake[i]];

      if (role->layer_id == layer_id && role->visible && role->behaviour->turn == turn
          && !world->actors[awake[i]].gone)
        draw_actor (&drawing, awake[i]);
    }
}

static void
draw_actors (G_GNUC_UNUSED PfImage *target, G_GNUC_UNUSED const PfView *view,
             const PfLayerWalk *walk, void *data)
{
  const Drawing *drawing = data;

  pf_world_draw_layer (&drawing->world, drawing->canvas, drawing->blend, walk->layer->id);
}

void
pf_platformer_draw (const PfStage *stage, const PfState *state, const PfCanvas *canvas,
                    double blend)
{
  Drawing drawing = { pf_world (stage, state), canvas, blend };
  const PfRenderHooks hooks = { .after_layer = draw_actors,
                                .wants_after_layer = holds_objects,
                                .data = &drawing };

  pf_render_level (pf_painter_renderer (canvas->painter), canvas->target,
                   drawing.world.stage->scenery, &canvas->view, &hooks);
}
