/* A fixed number of equal items, taken and released in constant time.
 *
 * A pool lives in a block that the caller provides, and holds no pointers, so a copy of the block
 * is a copy of the pool. It never grows. An item is known by a handle, which goes stale when the
 * item is released and stays so when its place is used again. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct PfPool PfPool;

/* All zero is the handle of nothing. */
typedef struct {
  uint32_t index, generation;
} PfHandle;

/* The bytes that a pool needs. The block, and so each item, is aligned as a double is. */
size_t pf_pool_size (uint32_t capacity, size_t item_size);
PfPool *pf_pool_init (void *block, uint32_t capacity, size_t item_size);

/* Takes an item, all zero. A full pool stays as it is, and gives the handle of nothing. */
PfHandle pf_pool_take (PfPool *pool);

/* NULL for a stale handle, or that of nothing. An item does not move while it is taken. */
void *pf_pool_get (const PfPool *pool, PfHandle handle);

/* False, with nothing changed, for a handle that pf_pool_get() refuses. */
bool pf_pool_release (PfPool *pool, PfHandle handle);

/* The items that are taken, numbered from 0. Releasing one gives its number to the last, so a loop
 * that releases counts down. */
uint32_t pf_pool_count (const PfPool *pool);
PfHandle pf_pool_nth (const PfPool *pool, uint32_t number);
