#include "play/canvas.h"

#include "base/path.h"
#include "render/figure.h"

#include <string.h>

static const char DIGITS[] = "0123456789:/";
static const PfArt DIGIT_ART = { PF_BUILT_IN "hud/digits.svg", 28, 40, sizeof DIGITS - 1 };

PfRect
pf_canvas_place (const PfCanvas *canvas, PfBox box)
{
  const PfView *view = &canvas->view;

  /* Rounded as the renderer rounds tiles, so that what stands still does not swim against them. */
  return (PfRect){
    pf_floor (pf_snap (box.x * view->scale) + pf_snap (-view->origin.x * view->scale)),
    pf_floor (pf_snap (box.y * view->scale) + pf_snap (-view->origin.y * view->scale)),
    MAX (1, pf_floor (pf_snap (box.width * view->scale))),
    MAX (1, pf_floor (pf_snap (box.height * view->scale))),
  };
}

static void
draw_frame (const PfCanvas *canvas, const PfArt *art, PfPose pose, PfRect place)
{
  pf_sprite_cache_draw (pf_painter_sprites (canvas->painter), canvas->target, art, pose.frame,
                        place, pose.mirrored, (uint8_t)(CLAMP (pose.opacity, 0, 1) * PF_OPAQUE));
}

void
pf_canvas_draw_art (const PfCanvas *canvas, const PfArt *art, PfPose pose)
{
  draw_frame (canvas, art, pose, pf_canvas_place (canvas, pose.box));
}

static void
draw_standing (const PfCanvas *canvas, const PfKind *kind, PfPose pose)
{
  const PfBox box = pose.box;
  const double size = MIN (box.width / kind->width, box.height / kind->height) / PF_STANDARD_TILE;
  const double width = kind->art->width * size;
  const double height = kind->art->height * size;

  pose.box = (PfBox){ box.x + (box.width - width) / 2, box.y + box.height - height, width, height };
  pf_canvas_draw_art (canvas, kind->art, pose);
}

static void
draw_span (const PfCanvas *canvas, const PfArt *art, PfPose pose)
{
  const PfRect whole = pf_canvas_place (canvas, pose.box);
  const double natural = (double)whole.height * art->width / art->height;
  const int64_t pieces = CLAMP (pf_floor (whole.width / natural + 0.5), 2, 4096);

  for (int64_t i = 0; i < pieces; i++) {
    const int from = (int)(whole.width * i / pieces);
    const int to = (int)(whole.width * (i + 1) / pieces);

    pose.frame = (i > 0) + (i == pieces - 1);
    pose.mirrored = false;
    draw_frame (canvas, art, pose, (PfRect){ whole.x + from, whole.y, to - from, whole.height });
  }
}

void
pf_canvas_draw_kind (const PfCanvas *canvas, const PfKind *kind, PfPose pose)
{
  switch (kind->fit) {
  case PF_FIT_STRETCH:
    pf_canvas_draw_art (canvas, kind->art, pose);
    break;
  case PF_FIT_STAND:
    draw_standing (canvas, kind, pose);
    break;
  case PF_FIT_SPAN:
    draw_span (canvas, kind->art, pose);
    break;
  }
}

double
pf_canvas_draw_digits (const PfCanvas *canvas, const char *text, PfPoint corner, double height)
{
  const double width = height * DIGIT_ART.width / DIGIT_ART.height;

  for (const char *at = text; *at != '\0'; at++) {
    const double advance = height * (*at == ':' ? 0.3 : 0.56);
    const PfBox box = { corner.x + (advance - width) / 2, corner.y, width, height };
    const int frame = (int)(strchr (DIGITS, *at) - DIGITS);

    pf_canvas_draw_art (canvas, &DIGIT_ART, (PfPose){ box, frame, false, 1 });
    corner.x += advance;
  }
  return corner.x;
}

cairo_t *
pf_canvas_cairo (const PfCanvas *canvas)
{
  cairo_surface_t *surface = pf_image_surface (canvas->target);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  return cr;
}
