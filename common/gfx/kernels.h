/* The inner loops of drawing, one table for each instruction set.
 *
 * Every table gives the same pixels. Only gfx and its tests and benchmarks include this; everything
 * else gets the best table without asking. Kernels do not clip. */
#pragma once

#include "gfx/sprite.h"

#define PF_OPAQUE_BLACK UINT32_C (0xff000000)

typedef enum {
  PF_KERNELS_PORTABLE,
  PF_KERNELS_SSE2,
  PF_KERNELS_AVX2,
  PF_KERNELS_AVX512,
  PF_KERNELS_COUNT,
} PfKernelSet;

enum {
  PF_BLOCK_WIDTH = 8,
  PF_CACHE_LINE = 64,
};

/* The first cache line that starts at or after `memory`. Kernels are fastest from there. */
static inline void *
pf_align_to_line (void *memory)
{
  return (char *)memory + -(uintptr_t)memory % PF_CACHE_LINE;
}

/* Where a row of PF_BLOCK_WIDTH pixels starts in a sprite. */
typedef struct {
  uint8_t x, y;
} PfBlock;

/* All that shows of a small sprite: the blocks to copy, then the blocks to blend. Each
 * kind comes in an even number, by repeating its last block, and a pair is read before it is
 * written. */
typedef struct {
  const uint32_t *pixels; /* block after block */
  const PfBlock *places;
  int copied, count;
} PfBlocks;

/* A source has the size of its target, and its stride may be negative. */
typedef struct {
  const char *name;
  void (*fill) (const PfImage *target, uint32_t colour);
  void (*tint) (const PfImage *target, uint32_t tint);
  void (*copy) (const PfImage *target, const uint32_t *source, ptrdiff_t stride);
  void (*blend) (const PfImage *target, const uint32_t *source, ptrdiff_t stride, uint8_t opacity);
  void (*draw_blocks) (uint32_t *target, ptrdiff_t stride, const PfBlocks *blocks);
} PfKernels;

G_GNUC_INTERNAL extern const PfKernels pf_kernels_portable, pf_kernels_sse2, pf_kernels_avx2,
    pf_kernels_avx512;

/* NULL if this processor lacks the instructions. */
const PfKernels *pf_kernels_get (PfKernelSet set);
const PfKernels *pf_kernels_best (void);

/* What gfx/blit.h and gfx/sprite.h do, with the given kernels. */
void pf_blit_copy_with (const PfKernels *kernels, PfImage *target, int x, int y,
                        const PfImage *source, PfBlitFlips flips);
void pf_blit_blend_with (const PfKernels *kernels, PfImage *target, int x, int y,
                         const PfImage *source, PfBlitFlips flips, uint8_t opacity);
PfSprite *pf_sprite_new_with (const PfKernels *kernels, const PfImage *image, PfBlitFlips flips);
