/* Kernels for any x86-64 processor. */
#define LANES 4
#define TARGET
#include "gfx/kernels-vector.h"

#include <emmintrin.h>

INLINE Channels
divide_by_255 (Channels products)
{
  return (Channels)_mm_mulhi_epu16 ((__m128i)(products + 128), _mm_set1_epi16 (257));
}

INLINE Pixels
add_saturating (Pixels a, Pixels b)
{
  return (Pixels)_mm_adds_epu8 ((__m128i)a, (__m128i)b);
}

INLINE Channels
spread_alpha (Pixels pixels)
{
  const __m128i odd = (__m128i)((Channels)pixels >> 8);

  return (Channels)_mm_shufflehi_epi16 (_mm_shufflelo_epi16 (odd, _MM_SHUFFLE (3, 3, 1, 1)),
                                        _MM_SHUFFLE (3, 3, 1, 1));
}

INLINE bool
is_zero (Pixels pixels)
{
  return _mm_movemask_epi8 ((__m128i)(pixels == 0)) == 0xffff;
}

#include "gfx/kernels-loops.h"

const PfKernels pf_kernels_sse2 = KERNELS ("SSE2");
