/* The other files that a level refers to, and how to point it at them once they have moved. */
#pragma once

#include "model/state.h"
#include "render/renderer.h"

typedef enum {
  ED_ASSET_PICTURE,
  ED_ASSET_TILESET,
  ED_ASSET_TEMPLATE,
} EdAssetKind;

typedef struct {
  EdAssetKind kind;
  const char *path;         /* borrowed from the level */
  const char *problem;      /* why a tileset or a template could not be read */
  const PfPicture *picture; /* of a picture */
} EdAsset;

/* An array of EdAsset, with each file once. */
GArray *ed_assets_list (const PfLevel *level);

/* Whether it cannot be used, and why. */
bool ed_asset_is_missing (const EdAsset *asset, PfRenderer *renderer, GError **why);

/* Uses the file at `path` in the place of `asset`. Other files that are missing are looked for
 * beside it too. Fails, changing nothing, if a tileset or template there cannot be read. */
bool ed_assets_locate (EdState *state, const EdAsset *asset, const char *path, GError **error);
