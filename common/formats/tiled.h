/* Reads and writes Tiled's files: maps, tilesets and object templates, as JSON or XML.
 *
 * Whatever a file holds beyond the model travels in the PfExtra of the part that it belongs to, and
 * is written back. Results are shared values, and any thread may call these functions. */
#pragma once

#include "base/watcher.h"
#include "level/level.h"

/* The format follows from the contents. A tileset or template that cannot be read does not fail the
 * level: it gets a `problem`, and is saved as the reference that it was. */
const PfLevel *pf_level_load (const char *path, GError **error);
const PfLevel *pf_level_load_watched (const char *path, PfWatcher watcher, GError **error);

/* The file that `path` would be. Its extension picks the format: .tmx is XML, .tmj and .json are
 * JSON, and any other keeps the format that the level came in. What is built in stays a reference
 * that only this library can follow. */
GBytes *pf_level_encode (const PfLevel *level, const char *path, GError **error);

/* Writes the map, atomically, and none of its external tilesets. So that Tiled can open it,
 * built-in tilesets are embedded, and built-in or imported pictures are copied to art/ beside it,
 * where an identical file is reused and a different one is never replaced. */
bool pf_level_save (const PfLevel *level, const char *path, GError **error);
bool pf_level_save_watched (const PfLevel *level, const char *path, PfWatcher watcher,
                            GError **error);

/* Sentences that say what a file at `path` could not hold; most often there are none. */
GStrv pf_level_losses (const PfLevel *level, const char *path);

/* Both in one pass, for a caller who saves whatever the losses are. */
bool pf_level_save_with_losses (const PfLevel *level, const char *path, GStrv *losses,
                                GError **error);

/* As Tiled's files name them, such as "isometric" and "objectgroup". */
const char *pf_tiled_orientation_name (PfOrientation orientation);
const char *pf_tiled_layer_type_name (PfLayerKind kind);

const PfTileset *pf_tileset_load (const char *path, GError **error);

/* How a tileset's file allows its tiles to be turned when they are chosen for a terrain. */
typedef struct {
  bool flip_x, flip_y, rotate;
  bool prefer_upright; /* a turned tile is only for where no other fits */
} PfTransformations;

PfTransformations pf_tileset_transformations (const PfTileset *tileset);

/* Like pf_level_encode(), for a tileset as a file of its own. */
GBytes *pf_tileset_encode (const PfTileset *tileset, const char *path, GError **error);

/* Writes an external tileset to its own path, in its own format. */
bool pf_tileset_save (const PfTileset *tileset, GError **error);

/* Never NULL: a template that cannot be read has a `problem`. */
const PfTemplate *pf_template_load (const char *path);

/* Writes one that could be read to its own path, in its own format. */
bool pf_template_save (const PfTemplate *template, GError **error);

/* What one file uses another for. */
typedef enum {
  PF_REFERENCE_LEVEL,
  PF_REFERENCE_TILESET,
  PF_REFERENCE_TEMPLATE,
  PF_REFERENCE_PICTURE,
  PF_REFERENCE_OTHER, /* such as a file property, which no game loads */
} PfReferenceKind;

typedef struct {
  /* A newly allocated path to refer to instead. */
  char *(*func) (const char *path, PfReferenceKind kind, void *data);
  void *data;
} PfRelocation;

/* Reads a level, tileset or template, and gives the file that it would be at `place`, with each of
 * its references moved. Nothing is written. */
GBytes *pf_tiled_relocate (const char *path, PfReferenceKind kind, const char *place,
                           const PfRelocation *relocation, GError **error);
