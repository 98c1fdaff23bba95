/* Draws a game of bubbles. An editor uses the same parts to show what a shot would do. */
#pragma once

#include "games/bubbles/state.h"
#include "play/canvas.h"

extern const PfArt pf_bubble_art;       /* a frame for each bubble, from colour 1 on */
extern const PfArt pf_bubble_spark_art; /* a glint, foam and a star */

/* One bubble, `size` diameters across, around a point given in diameters. */
void pf_bubbles_draw_bubble (const PfBubblesStage *stage, const PfCanvas *canvas, PfBubble bubble,
                             PfPoint centre, double size, double opacity);

/* The launcher, with a bubble in it. */
void pf_bubbles_draw_launcher (const PfBubblesStage *stage, const PfCanvas *canvas, double aim,
                               PfBubble loaded);

void pf_bubbles_draw (const PfStage *base, const PfState *block, const PfCanvas *canvas,
                      double blend);
void pf_bubbles_draw_hud (const PfStage *base, const PfState *block, const PfCanvas *canvas);
