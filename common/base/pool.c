#include "base/pool.h"

#include <glib.h>
#include <string.h>

/* The `order` fields are one array: the indices of the taken items, then those of the free. */
typedef struct {
  uint32_t generation; /* odd while the item is taken */
  uint32_t number;     /* where the item is in that order */
  uint32_t order;
} Slot;

struct PfPool {
  size_t stride;
  uint32_t capacity, count;
  Slot slots[]; /* and then the items */
};

static size_t
aligned (size_t size)
{
  return (size + sizeof (double) - 1) / sizeof (double) * sizeof (double);
}

static size_t
items_offset (uint32_t capacity)
{
  return aligned (sizeof (PfPool) + capacity * sizeof (Slot));
}

size_t
pf_pool_size (uint32_t capacity, size_t item_size)
{
  return items_offset (capacity) + capacity * aligned (item_size);
}

PfPool *
pf_pool_init (void *block, uint32_t capacity, size_t item_size)
{
  PfPool *pool = block;

  *pool = (PfPool){ .stride = aligned (item_size), .capacity = capacity };
  for (uint32_t i = 0; i < capacity; i++)
    pool->slots[i] = (Slot){ .number = i, .order = i };
  return pool;
}

PfHandle
pf_pool_take (PfPool *pool)
{
  if (pool->count == pool->capacity)
    return (PfHandle){ 0 };

  const uint32_t index = pool->slots[pool->count++].order;
  const PfHandle handle = { index, ++pool->slots[index].generation };
  memset (pf_pool_get (pool, handle), 0, pool->stride);
  return handle;
}

void *
pf_pool_get (const PfPool *pool, PfHandle handle)
{
  if (handle.generation % 2 == 0 || handle.index >= pool->capacity
      || pool->slots[handle.index].generation != handle.generation)
    return NULL;
  return (char *)pool + items_offset (pool->capacity) + handle.index * pool->stride;
}

bool
pf_pool_release (PfPool *pool, PfHandle handle)
{
  if (pf_pool_get (pool, handle) == NULL)
    return false;

  Slot *slot = &pool->slots[handle.index];
  const uint32_t last = pool->slots[--pool->count].order;

  pool->slots[slot->number].order = last;
  pool->slots[last].number = slot->number;
  pool->slots[pool->count].order = handle.index;
  slot->number = pool->count;
  slot->generation++;
  return true;
}

uint32_t
pf_pool_count (const PfPool *pool)
{
  return pool->count;
}

PfHandle
pf_pool_nth (const PfPool *pool, uint32_t number)
{
  g_assert (number < pool->count);

  const uint32_t index = pool->slots[number].order;
  return (PfHandle){ index, pool->slots[index].generation };
}
