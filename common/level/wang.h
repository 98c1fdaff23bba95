/* A Wang set, or terrain set: which terrain each tile shows on its four edges and four corners. */
#pragma once

#include "level/property.h"

/* Clockwise from the top; even places are edges. */
typedef enum {
  PF_WANG_TOP,
  PF_WANG_TOP_RIGHT,
  PF_WANG_RIGHT,
  PF_WANG_BOTTOM_RIGHT,
  PF_WANG_BOTTOM,
  PF_WANG_BOTTOM_LEFT,
  PF_WANG_LEFT,
  PF_WANG_TOP_LEFT,
  PF_WANG_PLACES,
} PfWangPlace;

typedef enum {
  PF_WANG_MIXED,
  PF_WANG_CORNER,
  PF_WANG_EDGE,
} PfWangKind;

/* One terrain. */
typedef struct {
  const char *name;
  const char *class_name;
  PfColour colour;
  int tile; /* the one that stands for it, or -1 */
  double probability;
  PfProperties properties;
  const PfExtra *extra;
} PfWangColour;

typedef struct {
  int tile;
  uint8_t colours[PF_WANG_PLACES]; /* counting the set's colours from 1, with 0 for none */
  const PfExtra *extra;
} PfWangTile;

typedef struct {
  const char *name;
  const char *class_name;
  PfWangKind kind;
  int tile; /* the one that stands for it, or -1 */
  PF_LIST_OF (PfWangColour) colours;
  PF_LIST_OF (PfWangTile) tiles;
  PfProperties properties;
  const PfExtra *extra;
} PfWangSet;

PfWangSet *pf_wang_set_new (const char *name, PfWangKind kind);
PfWangColour *pf_wang_colour_new (const char *name);
PfWangTile *pf_wang_tile_new (int tile);
