/* Draws vector art by rasterising it once.
 *
 * A frame is rasterised the first time that it is drawn at a size, and blitted after that, wherever
 * it is. Drawing what is cached allocates nothing. A cache belongs to one thread at a time. */
#pragma once

#include "base/path.h"
#include "gfx/rotation.h"

#define PF_SPRITE(name) PF_BUILT_IN "art/sprites/" name ".svg"

/* A built-in SVG file: a horizontal strip of equal frames. It is known by its address, so it must
 * outlive the cache. */
typedef struct {
  const char *path;
  int width, height; /* of one frame, in the file's units */
  int frame_count;
} PfArt;

typedef struct {
  uint64_t hits, misses;
  size_t bytes, budget;
} PfSpriteCacheUse;

typedef struct PfSpriteCache PfSpriteCache;

/* The cache starts afresh when its pixels would take more than `budget` bytes. */
PfSpriteCache *pf_sprite_cache_new (size_t budget);
void pf_sprite_cache_free (PfSpriteCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PfSpriteCache, pf_sprite_cache_free)

/* Stretches one frame over `place`. */
void pf_sprite_cache_draw (PfSpriteCache *cache, PfImage *target, const PfArt *art, int frame,
                           PfRect place, bool mirrored, uint8_t opacity);

/* One frame at `size`, turned to so many headings; with 1 it is only upright. A frame that is too
 * large for that gets fewer. The cache keeps one rotation of each frame, outside its budget, and
 * lends it until that frame is asked for differently. */
const PfRotation *pf_sprite_cache_rotation (PfSpriteCache *cache, const PfArt *art, int frame,
                                            PfCell size, int headings);

PfSpriteCacheUse pf_sprite_cache_use (const PfSpriteCache *cache);
