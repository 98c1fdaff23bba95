/* Lays out memory for pixels. Private to gfx. */
#pragma once

#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
  PF_CACHE_LINE = 64,
};

/* The first cache line that starts at or after `memory`. */
static inline void *
pf_align_to_line (void *memory)
{
  return (char *)memory + -(uintptr_t)memory % PF_CACHE_LINE;
}

/* Asks for huge pages under a large, untouched block, and returns the block. Faulting one in by
 * small pages takes longer than drawing on it. */
static inline void *
pf_advise_bulk (void *memory, size_t size)
{
#ifdef MADV_HUGEPAGE
  if (size >= 4 << 20) {
    const size_t skipped = -(uintptr_t)memory % (size_t)getpagesize ();
    madvise ((char *)memory + skipped, size - skipped, MADV_HUGEPAGE);
  }
#endif
  return memory;
}
