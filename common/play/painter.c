#include "play/painter.h"

#include "play/canvas.h"

enum {
  SPRITE_BUDGET = 64 << 20,
};

struct PfPainter {
  PfRenderer *renderer;
  PfSpriteCache *sprites;
  int *scratch;
  size_t scratch_count;
};

PfPainter *
pf_painter_new (void)
{
  PfPainter *painter = g_new (PfPainter, 1);

  *painter = (PfPainter){ pf_renderer_new (), pf_sprite_cache_new (SPRITE_BUDGET), NULL, 0 };
  return painter;
}

PfPainter *
pf_painter_new_for_level (const PfGame *game, const PfLevel *level)
{
  PfPainter *painter = pf_painter_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (PfImage) scrap = pf_image_new (8, 8);

  g_strfreev (pf_renderer_missing (painter->renderer, level));
  for (PfLayerWalk walk = pf_level_walk (level); game != NULL && pf_walk_next (&walk);)
    PF_FOREACH (object, walk.layer->objects) {
      const PfKind *kind = pf_game_kind (game, pf_object_class (level, object));

      if (kind != NULL && g_hash_table_add (seen, (void *)kind))
        pf_painter_draw_kind (painter, scrap, kind);
    }
  return painter;
}

void
pf_painter_free (PfPainter *painter)
{
  pf_renderer_free (painter->renderer);
  pf_sprite_cache_free (painter->sprites);
  g_free (painter->scratch);
  g_free (painter);
}

PfRenderer *
pf_painter_renderer (PfPainter *painter)
{
  return painter->renderer;
}

PfSpriteCache *
pf_painter_sprites (PfPainter *painter)
{
  return painter->sprites;
}

int *
pf_painter_scratch (PfPainter *painter, size_t count)
{
  if (count > painter->scratch_count) {
    g_free (painter->scratch);
    painter->scratch = g_new (int, count);
    painter->scratch_count = count;
  }
  return painter->scratch;
}

/* Light dashes on a dark line, which show on any background. Ends the use of `cr`. */
static void
finish_with_dashes (cairo_t *cr, double density, double opacity)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_source_rgba (cr, 0.16, 0.13, 0.25, 0.7 * opacity);
  cairo_set_line_width (cr, 4 * density);
  cairo_stroke_preserve (cr);
  cairo_set_dash (cr, (double[]){ 4 * density, 5 * density }, 2, 0);
  cairo_set_source_rgba (cr, 1, 1, 1, opacity);
  cairo_set_line_width (cr, 2 * density);
  cairo_stroke (cr);
  cairo_destroy (cr);
}

static void
draw_path (const PfCanvas *canvas, const PfLevel *level, const PfObject *object, double opacity)
{
  const PfView *view = &canvas->view;
  cairo_t *cr = pf_canvas_cairo (canvas);

  for (size_t i = 0; i < pf_object_point_count (object); i++) {
    const PfPoint point = pf_path_point (level, object, i);

    cairo_line_to (cr, (point.x - view->origin.x) * view->scale,
                   (point.y - view->origin.y) * view->scale);
  }
  if (object->shape == PF_SHAPE_POLYGON)
    cairo_close_path (cr);
  finish_with_dashes (cr, MAX (view->density, 1), opacity);
}

bool
pf_painter_draw_object (PfPainter *painter, PfImage *target, const PfView *view, const PfGame *game,
                        const PfLevel *level, const PfObject *object, double opacity)
{
  const PfKind *kind = game != NULL ? pf_game_kind (game, pf_object_class (level, object)) : NULL;
  const PfCanvas canvas = { painter, target, *view };

  if (kind == NULL || kind->art == NULL || pf_object_tile (level, object).tileset != NULL)
    return false;
  if (view->outlines && pf_kind_follows (kind, object))
    draw_path (&canvas, level, object, opacity);
  pf_canvas_draw_kind (&canvas, kind,
                       (PfPose){ pf_kind_box (kind, level, object),
                                 pf_kind_frame (kind, level, object), false, opacity });
  return true;
}

void
pf_painter_draw_kind (PfPainter *painter, PfImage *target, const PfKind *kind)
{
  const PfCanvas canvas = { painter, target, { .scale = 1 } };

  if (kind->art == NULL) {
    cairo_t *cr = pf_canvas_cairo (&canvas);

    cairo_rectangle (cr, target->width * 0.15, target->height * 0.15, target->width * 0.7,
                     target->height * 0.7);
    finish_with_dashes (cr, target->height / 40.0, 1);
    return;
  }

  const bool spans = kind->fit == PF_FIT_SPAN;
  const double width = kind->art->width * (spans ? 2 : 1);
  const double scale = MIN (target->width / width, (double)target->height / kind->art->height);
  const PfPose pose = { .box = { (target->width - width * scale) / 2,
                                 (target->height - kind->art->height * scale) / 2, width * scale,
                                 kind->art->height * scale },
                        .opacity = 1 };
  if (spans)
    pf_canvas_draw_kind (&canvas, kind, pose);
  else
    pf_canvas_draw_art (&canvas, kind->art, pose);
}

typedef struct {
  PfPainter *painter;
  const PfGame *game;
  const PfLevel *level;
} Scene;

static bool
draw_scene_object (PfImage *target, const PfView *view, const PfObject *object, double opacity,
                   void *data)
{
  const Scene *scene = data;

  return pf_painter_draw_object (scene->painter, target, view, scene->game, scene->level, object,
                                 opacity);
}

void
pf_painter_draw_level (PfPainter *painter, PfImage *target, const PfView *view, const PfGame *game,
                       const PfLevel *level)
{
  pf_image_fill (target, pf_image_bounds (target),
                 level->background.is_set ? level->background.argb | 0xff000000 : 0xff303038);
  pf_render_level (pf_painter_renderer (painter), target, level, view,
                   &(PfRenderHooks){ .draw_object = game != NULL ? draw_scene_object : NULL,
                                     .data = &(Scene){ painter, game, level } });
}
