/* What the tools work with: the stamp, the terrain, the object to place, and their options. */
#pragma once

#include "model/stamp.h"
#include "play/game.h"

typedef enum {
  ED_FIGURE_LINE,
  ED_FIGURE_RECTANGLE,
  ED_FIGURE_ELLIPSE,
} EdFigure;

enum {
  ED_LARGEST_BRUSH = 16,
};

/* A terrain, by its place in the level's lists. */
typedef struct {
  int tileset, set;
  int colour; /* from 1; 0 for no terrain */
} EdTerrainChoice;

typedef struct {
  const EdStamp *stamp; /* may be NULL */
  bool random;          /* each cell gets one of the stamp's tiles, by their probabilities */
  uint32_t seed;
  bool mirror; /* what is painted or erased is repeated on the other side of the map */
  int size;    /* of the eraser and the terrain brush, in cells */

  EdFigure figure;
  bool filled;

  EdTerrainChoice terrain;
  bool all_layers; /* a rectangle selects on every open layer */

  const PfKind *kind; /* to place; NULL for a plain `shape` */
  PfShape shape;
  bool wear_tile; /* the object shows the stamp's first tile */
  bool snap;

  /* For setting a level up: the game, and the layer that is to be solid or 0. */
  const PfGame *game;
  int solid_layer;

  /* Where the last stroke ended, for Shift+click. */
  bool has_last_cell;
  PfCell last_cell;
  void *mode_memory; /* borrowed; see ui/mode.h */
} EdKit;

/* NULL unless the level has that terrain. */
const PfWangSet *ed_terrain_choice_set (EdTerrainChoice choice, const PfLevel *level);

/* Fits the kit to `level`, which came from `before` or, if that is NULL, has just been opened. */
void ed_kit_follow (EdKit *kit, const PfLevel *before, const PfLevel *level);
