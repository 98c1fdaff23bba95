/* Kernels for processors with AVX2. */
#define LANES 8
#define TARGET __attribute__ ((target ("avx2")))
#include "gfx/kernels-vector.h"

#include <immintrin.h>

INLINE Channels
divide_by_255 (Channels products)
{
  return (Channels)_mm256_mulhi_epu16 ((__m256i)(products + 128), _mm256_set1_epi16 (257));
}

INLINE Pixels
add_saturating (Pixels a, Pixels b)
{
  return (Pixels)_mm256_adds_epu8 ((__m256i)a, (__m256i)b);
}

INLINE Channels
spread_alpha (Pixels pixels)
{
  return (Channels)_mm256_shuffle_epi8 ((__m256i)pixels,
                                        _mm256_broadcastsi128_si256 (ALPHA_SHUFFLE));
}

INLINE bool
is_zero (Pixels pixels)
{
  return _mm256_testz_si256 ((__m256i)pixels, (__m256i)pixels);
}

INLINE __m256i
first_lanes (int count)
{
  return _mm256_cmpgt_epi32 (_mm256_set1_epi32 (count), _mm256_setr_epi32 (0, 1, 2, 3, 4, 5, 6, 7));
}

INLINE Pixels
load_part (const uint32_t *from, int count)
{
  return (Pixels)_mm256_maskload_epi32 ((const int *)from, first_lanes (count));
}

INLINE void
store_part (uint32_t *to, Pixels pixels, int count)
{
  _mm256_maskstore_epi32 ((int *)to, first_lanes (count), (__m256i)pixels);
}

#include "gfx/kernels-loops.h"

const PfKernels pf_kernels_avx2 = KERNELS ("AVX2");
