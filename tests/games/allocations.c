#include "allocations.h"

#include <glib.h>
#include <stdatomic.h>
#include <stdlib.h>

static atomic_size_t count;

size_t
allocations_so_far (void)
{
  return count;
}

#ifdef __SANITIZE_ADDRESS__

/* The sanitizer has an allocator of its own, which calls this if it is there. */
void __sanitizer_malloc_hook (const volatile void *block, size_t size);

void
__sanitizer_malloc_hook (G_GNUC_UNUSED const volatile void *block, G_GNUC_UNUSED size_t size)
{
  count++;
}

#else

/* Stands in for a function of the GNU C library, which has each under a second name. */
#define COUNTED(name, parameters, arguments)                                                       \
  void *__libc_##name parameters;                                                                  \
  void *name parameters                                                                            \
  {                                                                                                \
    count++;                                                                                       \
    return __libc_##name arguments;                                                                \
  }

COUNTED (malloc, (size_t size), (size))
COUNTED (calloc, (size_t nmemb, size_t size), (nmemb, size))
COUNTED (realloc, (void *ptr, size_t size), (ptr, size))

#endif
