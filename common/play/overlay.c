#include "play/overlay.h"

#include "mechanics/activation.h"

static const uint32_t FRAME = 0xffffffff;
static const uint32_t SHADE = 0xff121226;

/* Chunks smaller than this many pixels get no grid, and their sleepers no outline. */
static const double SMALLEST_GRID = 12;
static const uint32_t MAP_GROUND = 0xff3d4a66;
static const double MAP_SHARE = 0.3; /* of the picture's width */
static const double MAP_REACH = 3.5; /* views across */

/* More of these in sight would hide the level and take many frames to draw, so none is. */
enum {
  MOST_OUTLINES = 40000,
  MOST_LINKS = 1000,
};

typedef struct {
  const PfCanvas *canvas;
  const PfStage *stage;
  const PfState *state;
  const PfActivation *activation;
  cairo_t *cr;
  double line;   /* pixels in a thin line */
  PfBox visible; /* level pixels */
} Overlay;

static void
use_ink (const Overlay *overlay, uint32_t ink, double alpha)
{
  cairo_set_source_rgba (overlay->cr, (ink >> 16 & 255) / 255.0, (ink >> 8 & 255) / 255.0,
                         (ink & 255) / 255.0, alpha);
}

/* Cut to just beyond the picture, because cairo's coordinates are small. */
static PfRect
place_box (const Overlay *overlay, PfBox box)
{
  const PfRect around = pf_rect_grow (pf_image_bounds (overlay->canvas->target), 8);
  const PfRect from = pf_canvas_place (overlay->canvas, box);
  const PfRect to =
      pf_canvas_place (overlay->canvas, (PfBox){ box.x + box.width, box.y + box.height, 0, 0 });

  return pf_rect_intersect (
      (PfRect){ from.x, from.y, MAX (to.x - from.x, 1), MAX (to.y - from.y, 1) }, around);
}

static void
trace_box (const Overlay *overlay, PfBox box)
{
  const PfRect place = place_box (overlay, box);

  if (!pf_rect_is_empty (place))
    cairo_rectangle (overlay->cr, place.x, place.y, place.width, place.height);
}

static void
stroke (const Overlay *overlay, uint32_t ink, double alpha, double width)
{
  use_ink (overlay, ink, alpha);
  cairo_set_line_width (overlay->cr, width * overlay->line);
  cairo_stroke (overlay->cr);
}

static PfBox
box_of (const Overlay *overlay, int member)
{
  return overlay->stage->game->chunking->member (overlay->stage, overlay->state, member).box;
}

static void
trace_chunks (const Overlay *overlay, const GArray *chunks, PfRect except)
{
  for (guint i = 0; i < chunks->len; i++) {
    const PfCell chunk = g_array_index (chunks, PfCell, i);

    if (!pf_rect_contains (except, chunk))
      trace_box (overlay,
                 pf_activation_span_box (overlay->activation, (PfRect){ chunk.x, chunk.y, 1, 1 }));
  }
}

static void
draw_chunks (const Overlay *overlay, PfBox area)
{
  const PfImage *target = overlay->canvas->target;
  g_autoptr (GArray) chunks = pf_activation_chunks (overlay->activation);

  /* The active chunks are holes in the shade. */
  cairo_rectangle (overlay->cr, 0, 0, target->width, target->height);
  trace_chunks (overlay, chunks, (PfRect){ 0 });
  cairo_set_fill_rule (overlay->cr, CAIRO_FILL_RULE_EVEN_ODD);
  use_ink (overlay, SHADE, 0.55);
  cairo_fill (overlay->cr);

  trace_chunks (overlay, chunks, pf_activation_span (overlay->activation, area));
  use_ink (overlay, PF_INK_BRIDGED, 0.35);
  cairo_fill (overlay->cr);
}

static void
draw_grid (const Overlay *overlay)
{
  const PfRect span = pf_activation_span (overlay->activation, overlay->visible);

  for (int x = span.x; x < span.x + span.width; x++)
    trace_box (overlay,
               pf_activation_span_box (overlay->activation, (PfRect){ x, span.y, 1, span.height }));
  for (int y = span.y; y < span.y + span.height; y++)
    trace_box (overlay,
               pf_activation_span_box (overlay->activation, (PfRect){ span.x, y, span.width, 1 }));
  stroke (overlay, FRAME, 0.25, 2);
}

void
pf_overlay_outline (PfImage *target, PfRect place, int line, uint32_t ink, bool pinned)
{
  const int pin = MIN (4 * line, MIN (place.width, place.height) * 2 / 3);

  if (MIN (place.width, place.height) <= 2 * line) {
    pf_image_fill (target, place, ink);
    return;
  }
  pf_image_fill (target, (PfRect){ place.x, place.y, place.width, line }, ink);
  pf_image_fill (target, (PfRect){ place.x, place.y + place.height - line, place.width, line },
                 ink);
  pf_image_fill (target, (PfRect){ place.x, place.y, line, place.height }, ink);
  pf_image_fill (target, (PfRect){ place.x + place.width - line, place.y, line, place.height },
                 ink);
  if (pinned)
    pf_image_fill (target, (PfRect){ place.x, place.y, pin, pin }, ink);
}

/* Not with cairo, which is too slow for the tens of thousands that can be in sight. */
static void
outline (const Overlay *overlay, int member, uint32_t ink)
{
  pf_overlay_outline (overlay->canvas->target, place_box (overlay, box_of (overlay, member)),
                      (int)MAX (2 * overlay->line, 1), ink,
                      pf_activation_role (overlay->activation, member) == PF_MEMBER_STATIC);
}

typedef struct {
  const int *items;
  int count;
} Members;

/* Those in the chunks that are in sight, or none if they are too many. */
static Members
find_near (const Overlay *overlay)
{
  int *found = pf_painter_scratch (overlay->canvas->painter, MOST_OUTLINES);
  int count = 0;

  for (PfNearby near = pf_activation_near (overlay->activation, overlay->visible, ~0U);
       pf_nearby_next (&near);) {
    if (count == MOST_OUTLINES)
      return (Members){ 0 };
    found[count++] = near.member;
  }
  return (Members){ found, count };
}

static void
draw_sleepers (const Overlay *overlay, Members near)
{
  for (int i = 0; i < near.count; i++)
    if (!pf_activation_is_active (overlay->activation, near.items[i]))
      outline (overlay, near.items[i], PF_INK_ASLEEP);
}

static void
trace_to_centre (const Overlay *overlay, int member)
{
  const PfPoint centre = pf_box_centre (box_of (overlay, member));
  const PfRect place = pf_canvas_place (overlay->canvas, (PfBox){ centre.x, centre.y, 0, 0 });

  cairo_line_to (overlay->cr, place.x, place.y);
}

static bool
is_keeper (const Overlay *overlay, int member)
{
  return pf_activation_role (overlay->activation, member) == PF_MEMBER_KEEPER;
}

static void
draw_member (const Overlay *overlay, int member, bool with_link)
{
  const int bridge = pf_activation_woken_by (overlay->activation, member);

  outline (overlay, member,
           is_keeper (overlay, member) ? PF_INK_KEPT
           : bridge != PF_NO_MEMBER    ? PF_INK_BRIDGED
                                       : PF_INK_DIRECT);
  if (with_link && bridge != PF_NO_MEMBER && !is_keeper (overlay, bridge)) {
    trace_to_centre (overlay, member);
    trace_to_centre (overlay, bridge);
    stroke (overlay, PF_INK_BRIDGED, 0.8, 1);
  }
}

static bool
is_seen_awake (const Overlay *overlay, int member)
{
  return pf_activation_is_active (overlay->activation, member)
         && pf_box_overlaps (box_of (overlay, member), overlay->visible);
}

static void
draw_awake (const Overlay *overlay, Members members)
{
  int links = 0;

  for (int i = 0; i < members.count; i++)
    links += is_seen_awake (overlay, members.items[i])
             && pf_activation_woken_by (overlay->activation, members.items[i]) != PF_NO_MEMBER;
  for (int i = 0; i < members.count; i++)
    if (is_seen_awake (overlay, members.items[i]))
      draw_member (overlay, members.items[i], links <= MOST_LINKS);
}

static void
draw (const PfCanvas *canvas, const PfStage *stage, const PfState *state, PfBox frame, bool shaded)
{
  const PfView *view = &canvas->view;
  const Overlay overlay = {
    canvas,
    stage,
    state,
    stage->game->chunking->activation (stage, state),
    pf_canvas_cairo (canvas),
    view->density > 0 ? view->density : 1,
    { view->origin.x, view->origin.y, canvas->target->width / view->scale,
      canvas->target->height / view->scale },
  };
  const PfBox area = stage->game->chunking->active_area (stage, frame);
  const PfBox chunk = pf_activation_span_box (overlay.activation, (PfRect){ 0, 0, 1, 1 });
  const bool has_grid = MIN (chunk.width, chunk.height) * view->scale >= SMALLEST_GRID;
  const Members near = has_grid ? find_near (&overlay) : (Members){ 0 };
  int count = 0;
  const int *awake = pf_activation_awake (overlay.activation, &count);

  if (shaded)
    draw_chunks (&overlay, area);
  if (has_grid)
    draw_grid (&overlay);
  draw_sleepers (&overlay, near);
  draw_awake (&overlay, count <= MOST_OUTLINES ? (Members){ awake, count } : near);

  trace_box (&overlay, frame);
  stroke (&overlay, FRAME, 1, 2);
  cairo_set_dash (overlay.cr, (double[]){ 6 * overlay.line }, 1, 0);
  trace_box (&overlay, area);
  stroke (&overlay, FRAME, 0.8, 2);
  cairo_destroy (overlay.cr);
}

void
pf_overlay_draw (const PfCanvas *canvas, const PfStage *stage, const PfState *state, PfBox frame)
{
  draw (canvas, stage, state, frame, true);
}

void
pf_overlay_draw_marks (const PfCanvas *canvas, const PfStage *stage, const PfState *state,
                       PfBox frame)
{
  draw (canvas, stage, state, frame, false);
}

void
pf_overlay_draw_with_map (const PfCanvas *canvas, const PfStage *stage, const PfState *state,
                          PfBox frame)
{
  const PfImage *whole = canvas->target;
  const int width = (int)(whole->width * MAP_SHARE);
  const int height = (int)(whole->height * MAP_SHARE);
  const int gap = whole->height / 50;
  const PfPoint centre = pf_box_centre (frame);
  PfImage corner = pf_image_view (
      whole, (PfRect){ whole->width - width - gap, whole->height - height - gap, width, height });
  const PfCanvas map = { canvas->painter,
                         &corner,
                         { .origin = { centre.x - frame.width * MAP_REACH / 2,
                                       centre.y - frame.height * MAP_REACH / 2 },
                           .scale = canvas->view.scale * MAP_SHARE / MAP_REACH,
                           .density = 0.6 } };

  pf_overlay_draw (canvas, stage, state, frame);
  pf_image_fill (&corner, pf_image_bounds (&corner), MAP_GROUND);
  pf_overlay_draw (&map, stage, state, frame);
}

PfTally
pf_overlay_tally (const PfStage *stage, const PfState *state)
{
  const PfActivation *activation = stage->game->chunking->activation (stage, state);
  g_autoptr (GArray) chunks = pf_activation_chunks (activation);
  PfTally tally = { .chunks = (int)chunks->len };
  int count = 0;
  const int *awake = pf_activation_awake (activation, &count);

  for (int i = 0; i < count; i++) {
    tally.awake += pf_activation_role (activation, awake[i]) != PF_MEMBER_KEEPER;
    tally.bridged += pf_activation_woken_by (activation, awake[i]) != PF_NO_MEMBER;
  }
  return tally;
}
