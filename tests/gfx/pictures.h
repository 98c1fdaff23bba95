/* Random pictures from the test's seed, and how to compare them. */
#pragma once

#include "gfx/image.h"

/* Any premultiplied pixel. */
uint32_t pictures_random_pixel (void);

/* Stretches of transparent, opaque and translucent pixels, of all lengths and in all mixes. */
PfImage *pictures_random (int width, int height);

PfImage *pictures_duplicate (const PfImage *image);

/* Fails the test at the first channel that is off by more than `tolerance`. */
void pictures_assert_near (const PfImage *actual, const PfImage *expected, int tolerance);
