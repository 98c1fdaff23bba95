#include "modes/runner/pictures.h"

#include "games/runner/runner.h"
#include "modes/runner/arrange.h"
#include "render/figure.h"
#include "ui/object-marks.h"

#include <glib/gi18n-lib.h>

static const double FAINT = 0.42;
static const double NARROWEST_NAMED = 70; /* in the window's units */

/* Which layers are drawn, and how strongly. */
typedef struct {
  PfPainter *painter;
  const PfLevel *level;
  double contents;  /* tiles and objects */
  bool back, front; /* image layers under all of those, and the others */
  bool passed_contents;
  bool crowded; /* with too many objects to draw again for every block */
} Look;

static double
layer_strength (const PfLayerWalk *walk, void *data)
{
  Look *look = data;

  look->passed_contents |= walk->layer->kind != PF_LAYER_IMAGE;
  if (walk->layer->kind == PF_LAYER_OBJECTS && look->crowded)
    return 0;
  if (walk->layer->kind != PF_LAYER_IMAGE)
    return walk->visible * look->contents;
  return walk->visible && (look->passed_contents ? look->front : look->back);
}

/* The player does not come again with its segment. */
static bool
draw_object (PfImage *target, const PfView *view, const PfObject *object, double opacity,
             void *data)
{
  const Look *look = data;
  const PfKind *kind = pf_game_kind (&pf_runner, pf_object_class (look->level, object));

  return (kind != NULL && kind->unique)
         || pf_painter_draw_object (look->painter, target, view, &pf_runner, look->level, object,
                                    opacity);
}

static void
render (Look look, PfImage *target, const PfView *view)
{
  const PfRenderHooks hooks = { .layer_strength = layer_strength,
                                .draw_object = draw_object,
                                .data = &look };

  look.crowded = ed_level_is_crowded (look.level);
  pf_render_level (pf_painter_renderer (look.painter), target, look.level, view, &hooks);
}

/* The surface's pixels for a box of level pixels. */
static PfRect
pixels_of (const EdSurface *surface, PfBox box)
{
  const PfView *view = &surface->view;

  return pf_snap_rect ((PfBox){ box.x * view->scale + pf_snap (-view->origin.x * view->scale),
                                box.y * view->scale + pf_snap (-view->origin.y * view->scale),
                                box.width * view->scale, box.height * view->scale });
}

/* Draws what is in a block of cells, with its bottom left corner at `foot`. */
static void
draw_block (PfPainter *painter, const EdSurface *surface, PfRect cells, PfPoint foot,
            double strength)
{
  const PfBox box = pf_segment_box (surface->level, cells);
  const PfRect whole =
      pixels_of (surface, (PfBox){ foot.x, foot.y - box.height, box.width, box.height });
  const PfRect seen = pf_rect_intersect (whole, pf_image_bounds (surface->target));
  const double scale = surface->view.scale;
  const PfView view = { .origin = { box.x + (seen.x - whole.x) / scale,
                                    box.y + (seen.y - whole.y) / scale },
                        .scale = scale,
                        .density = surface->view.density };

  if (pf_rect_is_empty (seen))
    return;

  PfImage part = pf_image_view (surface->target, seen);
  render ((Look){ painter, surface->level, .contents = strength }, &part, &view);
}

/* The canvas. */

static void
draw_neighbour (PfPainter *painter, const EdSurface *surface, const GArray *segments, PfRect own,
                PfRect other, bool follows)
{
  const int width = MIN (other.width, ED_SEGMENT_MARGIN);
  const PfRect place = { follows ? own.x + own.width : own.x - width, own.y, width, own.height };
  const PfBox box = pf_segment_box (surface->level, place);

  if (pf_rect_is_empty (
          pf_rect_intersect (pixels_of (surface, box), pf_image_bounds (surface->target))))
    return;
  for (int i = 0; i < (int)segments->len; i++)
    if (!pf_rect_is_empty (pf_rect_intersect (place, pf_segments_get (segments, i)->cells)))
      return;
  other.x += follows ? 0 : other.width - width;
  other.width = width;
  draw_block (painter, surface, other, (PfPoint){ box.x, box.y + box.height }, FAINT);
}

/* Over the middle of what is in view of the box, at `top` on the surface. */
static void
draw_name (const EdSurface *surface, PfRect pixels, const char *name, double top)
{
  const PfRect seen = pf_rect_intersect (pixels, pf_image_bounds (surface->target));

  if (seen.width >= NARROWEST_NAMED * surface->view.density)
    ed_draw_tag (surface, (PfPoint){ seen.x + seen.width / 2.0, MAX (top, 0) }, name);
}

void
ed_segments_draw (PfPainter *painter, const EdSurface *surface, const GArray *segments, int chosen)
{
  const int count = (int)segments->len;

  cairo_surface_flush (cairo_get_target (surface->cr));
  for (int i = 0; i < count; i++)
    for (int side = -1; side <= 1; side += 2) {
      const int other = i != chosen ? chosen : pf_floor_mod (i + side, count);

      draw_neighbour (painter, surface, segments, pf_segments_get (segments, i)->cells,
                      pf_segments_get (segments, other)->cells, side > 0);
    }
  cairo_surface_mark_dirty (cairo_get_target (surface->cr));

  for (int i = 0; i < count; i++) {
    const PfSegment *segment = pf_segments_get (segments, i);
    const PfBox box = pf_segment_box (surface->level, segment->cells);
    const PfRect pixels = pixels_of (surface, box);

    if (pf_rect_is_empty (pf_rect_intersect (pixels, pf_image_bounds (surface->target))))
      continue;
    ed_trace_box (surface, box);
    ed_stroke_rimmed (surface, i == chosen ? 0xffffc93c : 0xffffffff);
    draw_name (surface, pixels, ed_segment_name (segment), pixels.y);
  }
}

/* A run. */

PfLink
ed_run_first (const PfLevel *level, const GArray *segments, uint64_t seed)
{
  return (PfLink){ { seed }, MAX (pf_segments_start (segments, level), 0), 0 };
}

PfLink
ed_run_at (const GArray *segments, PfLink link, double distance)
{
  while ((double)link.distance + pf_segments_get (segments, link.segment)->cells.width <= distance)
    link = pf_link_next (segments, link);
  return link;
}

void
ed_run_draw (PfPainter *painter, const EdSurface *surface, const GArray *segments, PfLink first)
{
  const PfLevel *level = surface->level;
  const PfBox start = pf_segment_box (level, pf_segments_get (segments, first.segment)->cells);
  const double tile = level->tile_width;
  const double end = (surface->view.origin.x + surface->target->width / surface->view.scale) / tile;
  PfView sky = surface->view;

  first = ed_run_at (segments, first, surface->view.origin.x / tile);
  sky.origin.y += start.y + start.height;
  sky.parallax = true;
  pf_image_fill (surface->target, pf_image_bounds (surface->target),
                 level->background.argb | 0xff000000);
  render ((Look){ painter, level, .back = true }, surface->target, &sky);
  for (PfLink link = first; (double)link.distance < end; link = pf_link_next (segments, link))
    draw_block (painter, surface, pf_segments_get (segments, link.segment)->cells,
                (PfPoint){ (double)link.distance * tile, 0 }, 1);
  render ((Look){ painter, level, .front = true }, surface->target, &sky);
  cairo_surface_mark_dirty (cairo_get_target (surface->cr));

  for (PfLink link = first; (double)link.distance < end; link = pf_link_next (segments, link)) {
    const PfSegment *segment = pf_segments_get (segments, link.segment);
    PfRect pixels = pixels_of (
        surface, (PfBox){ (double)link.distance * tile, 0, segment->cells.width * tile, 0 });
    /* Translators: a segment's name, and how many tiles into the run it starts. */
    g_autofree char *label =
        g_strdup_printf (_ ("%s, at %lld"), ed_segment_name (segment), (long long)link.distance);

    pixels.y = 0;
    cairo_rectangle (surface->cr, pixels.x, 0, surface->view.density, surface->target->height);
    ed_set_colour (surface->cr, 0x90ffffff);
    cairo_fill (surface->cr);
    draw_name (surface, pixels, label, 0);
  }
}
