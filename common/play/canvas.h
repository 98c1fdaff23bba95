/* Draws a game's sprites, given in level pixels, on an image. */
#pragma once

#include "play/painter.h"

struct PfCanvas {
  PfPainter *painter;
  PfImage *target;
  PfView view;
};

/* How an object looks at one moment. */
typedef struct {
  PfBox box;
  int frame;
  bool mirrored;
  double opacity;
} PfPose;

/* The pixels for a box. Their size does not depend on where the box is, so a sprite that moves
 * stays cached. */
PfRect pf_canvas_place (const PfCanvas *canvas, PfBox box);

/* Stretches a frame over the pose's box. */
void pf_canvas_draw_art (const PfCanvas *canvas, const PfArt *art, PfPose pose);

/* Fits a kind's art to the pose's box in the kind's own way. */
void pf_canvas_draw_kind (const PfCanvas *canvas, const PfKind *kind, PfPose pose);

/* Writes digits, ':' and '/' from `corner`, and returns the x at which they end. */
double pf_canvas_draw_digits (const PfCanvas *canvas, const char *text, PfPoint corner,
                              double height);

/* For lines and labels, which unlike sprites allocate. It draws in the target's pixels. */
cairo_t *pf_canvas_cairo (const PfCanvas *canvas);

static inline double
pf_blend (double from, double to, double blend)
{
  return from + (to - from) * blend;
}
