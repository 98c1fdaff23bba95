/* A layer of tiles, of objects, of one image or of other layers. Lists of layers run from the
 * bottom up. */
#pragma once

#include "level/grid.h"
#include "level/object.h"
#include "level/picture.h"

typedef enum {
  PF_LAYER_TILES,
  PF_LAYER_OBJECTS,
  PF_LAYER_IMAGE,
  PF_LAYER_GROUP,
} PfLayerKind;

typedef enum {
  PF_BLEND_NORMAL,
  PF_BLEND_ADD,
  PF_BLEND_MULTIPLY,
  PF_BLEND_SCREEN,
  PF_BLEND_OVERLAY,
  PF_BLEND_DARKEN,
  PF_BLEND_LIGHTEN,
  PF_BLEND_COLOUR_DODGE,
  PF_BLEND_COLOUR_BURN,
  PF_BLEND_HARD_LIGHT,
  PF_BLEND_SOFT_LIGHT,
  PF_BLEND_DIFFERENCE,
  PF_BLEND_EXCLUSION,
} PfBlendMode;

/* How a layer's cells are stored in a file. */
typedef enum {
  PF_ENCODING_CSV,      /* in JSON, an array */
  PF_ENCODING_ELEMENTS, /* TMX's <tile> elements */
  PF_ENCODING_BASE64,
  PF_ENCODING_ZLIB,
  PF_ENCODING_GZIP,
  PF_ENCODING_ZSTD,
} PfEncoding;

typedef struct PfLayer PfLayer;
typedef PF_LIST_OF (PfLayer) PfLayers;

struct PfLayer {
  int id; /* unique in its level, and above 0 */
  PfLayerKind kind;
  const char *name;
  const char *class_name;
  bool visible, locked;
  double opacity;
  PfColour tint;
  PfBlendMode blend_mode;
  PfPoint offset; /* level pixels */
  PfPoint parallax;
  PfProperties properties;
  const PfExtra *extra;

  /* Tiles. */
  PfGrid cells; /* gids, at the map's cell coordinates */
  PfRect area;  /* on a finite map, the cells that it has: all but always the map's own */
  PfEncoding encoding;

  /* Objects. */
  PfObjects objects;
  bool draw_by_index; /* rather than from the top down */
  PfColour colour;    /* of their outlines */

  /* An image. */
  const PfPicture *picture;
  bool repeat_x, repeat_y;

  /* A group. */
  PfLayers layers;
};

/* It has no id until it is added to a level. */
PfLayer *pf_layer_new (PfLayerKind kind, const char *name);
