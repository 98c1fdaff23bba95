/* Where the canvas looks. A place on it is in the window's units, from its top left corner. */
#pragma once

#include "level/level.h"
#include "render/renderer.h"

typedef struct {
  PfPoint centre;    /* the level pixel in the middle of the canvas */
  double zoom;       /* never 0, since commands and keys can come before the first frame */
  int width, height; /* 0 until the canvas has a size */
} EdCamera;

PfPoint ed_camera_to_level (const EdCamera *camera, PfPoint place);
PfPoint ed_camera_to_canvas (const EdCamera *camera, PfPoint point);

/* The level pixels in view. */
PfBox ed_camera_box (const EdCamera *camera);

/* For drawing at `density` pixels to the window's unit. */
PfView ed_camera_view (const EdCamera *camera, double density);

/* For PfView. A game's backgrounds are made for its own view, so they are shown as that would have
 * them at the foot of the canvas, where the ground is. */
double ed_camera_backdrop_drop (const EdCamera *camera, const PfLevel *level);

void ed_camera_pan (EdCamera *camera, PfPoint distance);

/* Keeps what is at `place` there. */
void ed_camera_zoom (EdCamera *camera, double zoom, PfPoint place);

/* The next round zoom above or below the camera's. */
double ed_camera_next_zoom (const EdCamera *camera, bool closer);

void ed_camera_fit (EdCamera *camera, PfBox box);

/* Centres a level, as large as fits without blurring its art or making specks of its tiles. One
 * that has a player, and would be too small to paint on, is shown around that instead. */
void ed_camera_open (EdCamera *camera, const PfLevel *level, PfBox extent);

/* The pixels that a level covers; for an empty infinite one, a screenful of cells. */
PfBox ed_level_box (const PfLevel *level);
