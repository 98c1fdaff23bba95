/* Draws the level's image layers as they are, and each of its other layers from the instances. */
#include "games/runner/track.h"

#include "render/figure.h"

typedef struct {
  const PfTrackStage *stage;
  const PfTrackState *state;
  const PfCanvas *canvas;
  double blend;
} Drawing;

static bool
is_cut (const PfLayerWalk *walk, G_GNUC_UNUSED void *data)
{
  return walk->layer->kind != PF_LAYER_IMAGE;
}

static double
only_images (const PfLayerWalk *walk, void *data)
{
  return walk->visible && !is_cut (walk, data);
}

static void
draw_instances (PfImage *target, G_GNUC_UNUSED const PfView *view, const PfLayerWalk *walk,
                void *data)
{
  const Drawing *drawing = data;
  const PfTrackState *state = drawing->state;
  const double scale = drawing->canvas->view.scale;

  /* The hero's comes last, so that the hero is not behind its neighbours' objects. */
  for (int i = 1; i <= state->count; i++) {
    const PfInstance *instance =
        pf_track_instance (drawing->stage, state, (state->home + i) % state->count);
    const PfPiece *piece = &drawing->stage->pieces[instance->segment];
    const PfPieceLayer *layer =
        g_hash_table_lookup (piece->layers, GINT_TO_POINTER (walk->layer->id));
    const PfWorld world = pf_track_world (drawing->stage, instance);
    PfCanvas canvas = *drawing->canvas;

    if (layer == NULL)
      continue;

    /* All are rounded from the same whole pixel, so that no join can open. */
    canvas.view.origin.x =
        (-pf_snap (-canvas.view.origin.x * scale) - pf_snap (instance->left * scale)) / scale;
    canvas.view.parallax = false;
    pf_render_level (pf_painter_renderer (canvas.painter), target, layer->scenery, &canvas.view,
                     NULL);
    if (layer->object_layer >= 0)
      pf_world_draw_layer (&world, &canvas, drawing->blend, piece->lists, layer->object_layer);
  }
}

void
pf_runner_draw (const PfStage *stage, const PfState *state, const PfCanvas *canvas, double blend)
{
  Drawing drawing = { (const PfTrackStage *)stage, (const PfTrackState *)state, canvas, blend };
  const PfRenderHooks hooks = { .layer_strength = only_images,
                                .after_layer = draw_instances,
                                .wants_after_layer = is_cut,
                                .data = &drawing };

  pf_render_level (pf_painter_renderer (canvas->painter), canvas->target, stage->level,
                   &canvas->view, &hooks);
}
