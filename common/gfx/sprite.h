/* Images prepared to be drawn many times: tiles, characters, parallax layers.
 *
 * Preparing finds what is transparent, what can be copied and what must be blended. The result is
 * the same as pf_blit_blend() gives. A sprite has its own copy of the pixels and never changes, so
 * threads may share it. Drawing allocates nothing. */
#pragma once

#include "gfx/blit.h"

typedef struct PfSprite PfSprite;

typedef struct {
  const PfSprite *sprite;
  int x, y;
  uint8_t opacity;
} PfPlacedSprite;

PfSprite *pf_sprite_new (const PfImage *image, PfBlitFlips flips);
void pf_sprite_free (PfSprite *sprite);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PfSprite, pf_sprite_free)

/* The flipped pixels, which belong to the sprite. */
const PfImage *pf_sprite_image (const PfSprite *sprite);

/* Whether the sprite hides everything behind its box. */
bool pf_sprite_is_opaque (const PfSprite *sprite);

/* Draws with the top left corner at (x, y), clipped to the target. */
void pf_sprite_draw (PfImage *target, int x, int y, const PfSprite *sprite, uint8_t opacity);

/* Gives the same picture as drawing each in turn, the furthest first, but skips what the nearer
 * ones hide. It is for a few large sprites, such as a background and the repeats of its parallax
 * layers; small ones are faster one by one. */
void pf_sprite_draw_stack (PfImage *target, const PfPlacedSprite *stack, size_t count);
