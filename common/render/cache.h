/* Keeps what the renderer has made, within a memory budget. Private to render.
 *
 * Nothing is dropped but when a caller asks, as with pf_cache_trim(), so a value may be used
 * freely between two such calls. Finding allocates nothing. */
#pragma once

#include <glib.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
  PF_CACHED_SPRITE,
  PF_CACHED_HALF,
  PF_CACHED_SCENERY,
  PF_CACHED_PATCH,
  PF_CACHED_THUMBNAIL,
  PF_CACHED_MEASURE,
  PF_CACHED_INDEX,
  PF_CACHED_TEXT,
  PF_CACHED_OVAL,
} PfCachedKind;

/* It has no padding, and is compared byte by byte. What `subject` points to must outlast the entry,
 * or another thing could come to have its address. */
typedef struct {
  const void *subject;
  double scale;
  PfCachedKind kind;
  uint32_t numbers[7];
} PfCacheKey;

typedef struct {
  PfCacheKey key;
  void *value;
  GDestroyNotify free;
  size_t cost; /* bytes */
  uint64_t used;
  int pins; /* while above 0, it is not trimmed */
} PfCacheEntry;

typedef struct {
  GHashTable *entries;
  size_t cost, budget;
  uint64_t clock;
  uint64_t hits, misses;
  uint64_t era;    /* changes whenever something is dropped */
  uint32_t serial; /* the last number given to something that keys refer to */
} PfCache;

void pf_cache_init (PfCache *cache, size_t budget);
void pf_cache_destroy (PfCache *cache);
void pf_cache_clear (PfCache *cache);

/* NULL if there is none. */
PfCacheEntry *pf_cache_find (PfCache *cache, const PfCacheKey *key);
PfCacheEntry *pf_cache_add (PfCache *cache, const PfCacheKey *key, void *value,
                            GDestroyNotify free_value, size_t cost);
void pf_cache_set_cost (PfCache *cache, PfCacheEntry *entry, size_t cost);

/* Drops every entry of that kind whose key has that scale. */
void pf_cache_drop (PfCache *cache, PfCachedKind kind, double scale);

/* Drops what was used longest ago, until a quarter of the budget is free. */
void pf_cache_evict (PfCache *cache);

static inline void
pf_cache_trim (PfCache *cache)
{
  if (cache->cost > cache->budget)
    pf_cache_evict (cache);
}
