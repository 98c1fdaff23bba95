#include "render/cache.h"

#include <string.h>

enum {
  ENTRY_OVERHEAD = sizeof (PfCacheEntry) + 64, /* with the table's and the allocator's share */
};

G_STATIC_ASSERT (sizeof (PfCacheKey) % sizeof (uint64_t) == 0);

static unsigned
hash_key (const void *key)
{
  uint64_t words[sizeof (PfCacheKey) / sizeof (uint64_t)];
  uint64_t hash = 0;

  memcpy (words, key, sizeof words);
  for (size_t i = 0; i < G_N_ELEMENTS (words); i++)
    hash = ((hash << 29 | hash >> 35) ^ words[i]) * UINT64_C (0x9e3779b97f4a7c15);
  return (unsigned)(hash >> 32);
}

static gboolean
keys_equal (const void *a, const void *b)
{
  return memcmp (a, b, sizeof (PfCacheKey)) == 0;
}

static void
free_entry (void *data)
{
  PfCacheEntry *entry = data;

  entry->free (entry->value);
  g_free (entry);
}

void
pf_cache_init (PfCache *cache, size_t budget)
{
  *cache = (PfCache){ .entries = g_hash_table_new_full (hash_key, keys_equal, free_entry, NULL),
                      .budget = budget,
                      .era = 1 };
}

void
pf_cache_destroy (PfCache *cache)
{
  g_hash_table_unref (cache->entries);
}

void
pf_cache_clear (PfCache *cache)
{
  g_hash_table_remove_all (cache->entries);
  cache->cost = 0;
  cache->era++;
}

PfCacheEntry *
pf_cache_find (PfCache *cache, const PfCacheKey *key)
{
  PfCacheEntry *entry = g_hash_table_lookup (cache->entries, key);

  if (entry != NULL)
    entry->used = ++cache->clock;
  cache->hits += entry != NULL;
  cache->misses += entry == NULL;
  return entry;
}

PfCacheEntry *
pf_cache_add (PfCache *cache, const PfCacheKey *key, void *value, GDestroyNotify free_value,
              size_t cost)
{
  PfCacheEntry *entry = g_new (PfCacheEntry, 1);

  *entry =
      (PfCacheEntry){ .key = *key, .value = value, .free = free_value, .used = ++cache->clock };
  g_hash_table_add (cache->entries, entry);
  pf_cache_set_cost (cache, entry, cost);
  return entry;
}

void
pf_cache_set_cost (PfCache *cache, PfCacheEntry *entry, size_t cost)
{
  cache->cost -= entry->cost;
  entry->cost = cost + ENTRY_OVERHEAD;
  cache->cost += entry->cost;
}

static void
drop_entry (PfCache *cache, const PfCacheEntry *entry)
{
  if (entry->pins > 0)
    return;
  cache->cost -= entry->cost;
  cache->era++;
  g_hash_table_remove (cache->entries, entry);
}

void
pf_cache_drop (PfCache *cache, PfCachedKind kind, double scale)
{
  g_autofree void **entries = g_hash_table_get_keys_as_array (cache->entries, NULL);

  for (void **at = entries; *at != NULL; at++) {
    const PfCacheEntry *entry = *at;

    if (entry->key.kind == kind && entry->key.scale == scale)
      drop_entry (cache, entry);
  }
}

static int
compare_use (const void *a, const void *b)
{
  const uint64_t first = (*(const PfCacheEntry *const *)a)->used;
  const uint64_t second = (*(const PfCacheEntry *const *)b)->used;

  return (first > second) - (first < second);
}

void
pf_cache_evict (PfCache *cache)
{
  unsigned count = 0;
  g_autofree void **entries = g_hash_table_get_keys_as_array (cache->entries, &count);

  qsort (entries, count, sizeof *entries, compare_use);
  for (unsigned i = 0; i < count && cache->cost > cache->budget / 4 * 3; i++)
    drop_entry (cache, entries[i]);
}
