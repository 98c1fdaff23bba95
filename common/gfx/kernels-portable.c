/* Kernels in the compiler's own vectors, which it maps to whatever the processor has. */
#define LANES 4
#define TARGET
#include "gfx/kernels-vector.h"

typedef uint8_t Bytes __attribute__ ((vector_size (sizeof (Pixels))));
typedef uint64_t Halves __attribute__ ((vector_size (sizeof (Pixels))));

INLINE Channels
divide_by_255 (Channels products)
{
  const Channels rounded = products + 128;

  return (rounded + (rounded >> 8)) >> 8;
}

INLINE Pixels
add_saturating (Pixels a, Pixels b)
{
  const Bytes sum = (Bytes)a + (Bytes)b;

  return (Pixels)sum | (Pixels)(sum < (Bytes)a);
}

INLINE Channels
spread_alpha (Pixels pixels)
{
  return (Channels)(pixels >> 24 | pixels >> 24 << 16);
}

INLINE bool
is_zero (Pixels pixels)
{
  return (((Halves)pixels)[0] | ((Halves)pixels)[1]) == 0;
}

#include "gfx/kernels-loops.h"

const PfKernels pf_kernels_portable = KERNELS ("portable");
