/* Levels and art made in memory, for the renderer's tests and its benchmark. */
#pragma once

#include "render/renderer.h"

/* Grids of every kind. */
typedef struct {
  const char *name;
  PfOrientation orientation;
  int tile_width, tile_height;
  int hex_side;
  bool stagger_x;
} SceneGrid;

enum {
  SCENE_GRID_COUNT = 7,
  SCENE_KINDS = 32, /* gids 1 to 32 fill their cell, and the next 32 are small and round */
  SCENE_FIRST_ROUND = SCENE_KINDS + 1,
};

extern const SceneGrid SCENE_GRIDS[SCENE_GRID_COUNT];

/* A level with that tileset and no layers. */
PfLevel *scene_new (const SceneGrid *grid, int width, int height);

/* The image, embedded. */
PfPicture *scene_picture (const PfImage *image);

/* The new layer is the topmost. */
PfLayer *scene_add_layer (PfLevel *level, PfLayerKind kind);

/* Puts a random one of the 32 tiles from `first` on that share of the level's cells. */
PfLayer *scene_scatter (PfLevel *level, GRand *random, PfGid first, double share);

/* Adds a collection of one tile in one premultiplied colour, and returns its gid. */
PfGid scene_add_tile (PfLevel *level, int width, int height, uint32_t colour);

PfObject *scene_add_object (PfLevel *level, int layer_id, PfShape shape, PfBox box);

/* Draws on a new, clear image. With no renderer, it uses a fresh one. */
PfImage *scene_draw (PfRenderer *renderer, const PfLevel *level, PfView view, int width,
                     int height);

void scene_assert_same (const PfImage *a, const PfImage *b);
