/* The first half of an instruction set's kernels: the vector types, and what it must supply.
 *
 * Its file defines LANES, the pixels in a vector, and TARGET, the attributes of its functions. It
 * then includes this header, defines the functions declared here, and includes kernels-loops.h. */
#pragma once

#include "gfx/kernels.h"

#include <string.h>

#define INLINE static inline __attribute__ ((always_inline)) TARGET

typedef uint32_t Pixels __attribute__ ((vector_size (4 * LANES)));

/* Every other channel of some pixels, with room to be multiplied. */
typedef uint16_t Channels __attribute__ ((vector_size (4 * LANES)));

/* Rounds to the nearest, for products of two bytes. */
INLINE Channels divide_by_255 (Channels products);
INLINE Pixels add_saturating (Pixels a, Pixels b);
/* Each pixel's alpha, in both of its halves. */
INLINE Channels spread_alpha (Pixels pixels);
INLINE bool is_zero (Pixels pixels);
/* The first `count` pixels, fewer than LANES. Nothing beyond them is touched. */
INLINE Pixels load_part (const uint32_t *from, int count);
INLINE void store_part (uint32_t *to, Pixels pixels, int count);

/* The x86 byte shuffle that does spread_alpha() for four pixels. */
#define ALPHA_SHUFFLE _mm_setr_epi8 (3, -1, 3, -1, 7, -1, 7, -1, 11, -1, 11, -1, 15, -1, 15, -1)

#if LANES == 4
/* Vectors this narrow have no masked moves. */
INLINE Pixels
load_part (const uint32_t *from, int count)
{
  return (Pixels){ from[0], from[count / 2], from[count - 1], 0 };
}

INLINE void
store_part (uint32_t *to, Pixels pixels, int count)
{
  to[count - 1] = pixels[2];
  to[count / 2] = pixels[1];
  to[0] = pixels[0];
}
#endif
