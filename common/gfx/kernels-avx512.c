/* Kernels for processors with AVX-512. */
#define LANES 16
#define TARGET __attribute__ ((target ("avx512f,avx512bw")))
#include "gfx/kernels-vector.h"

#include <immintrin.h>

INLINE Channels
divide_by_255 (Channels products)
{
  return (Channels)_mm512_mulhi_epu16 ((__m512i)(products + 128), _mm512_set1_epi16 (257));
}

INLINE Pixels
add_saturating (Pixels a, Pixels b)
{
  return (Pixels)_mm512_adds_epu8 ((__m512i)a, (__m512i)b);
}

INLINE Channels
spread_alpha (Pixels pixels)
{
  return (Channels)_mm512_shuffle_epi8 ((__m512i)pixels, _mm512_broadcast_i32x4 (ALPHA_SHUFFLE));
}

INLINE bool
is_zero (Pixels pixels)
{
  return _mm512_test_epi32_mask ((__m512i)pixels, (__m512i)pixels) == 0;
}

INLINE __mmask16
first_lanes (int count)
{
  return (__mmask16)((1U << count) - 1);
}

INLINE Pixels
load_part (const uint32_t *from, int count)
{
  return (Pixels)_mm512_maskz_loadu_epi32 (first_lanes (count), from);
}

INLINE void
store_part (uint32_t *to, Pixels pixels, int count)
{
  _mm512_mask_storeu_epi32 (to, first_lanes (count), (__m512i)pixels);
}

/* A vector holds both blocks of a pair. Blocks as wide as a vector would be slower: every one of
 * them would straddle two cache lines. */
INLINE Pixels
load_pair (uint32_t *const *pair, G_GNUC_UNUSED int index)
{
  return (Pixels)_mm512_inserti64x4 (_mm512_castsi256_si512 (_mm256_loadu_si256 ((void *)pair[0])),
                                     _mm256_loadu_si256 ((void *)pair[1]), 1);
}

INLINE void
store_pair (uint32_t *const *pair, G_GNUC_UNUSED int index, Pixels pixels)
{
  _mm256_storeu_si256 ((void *)pair[0], _mm512_castsi512_si256 ((__m512i)pixels));
  _mm256_storeu_si256 ((void *)pair[1], _mm512_extracti64x4_epi64 ((__m512i)pixels, 1));
}

#include "gfx/kernels-loops.h"

const PfKernels pf_kernels_avx512 = KERNELS ("AVX-512");
