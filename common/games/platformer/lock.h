/* What keys and doors have in common: a colour, which is also the frame of their art. */
#pragma once

#include "games/platformer/world.h"

enum {
  PF_LOCK_COLOUR = 1,
};

extern const char *const pf_key_colours[PF_KEY_COLOURS + 1];

/* clang-format off */
#define PF_LOCK_SETTINGS                                                                           \
  PF_STATIC_SETTING (true),                                                                        \
  { .name = "colour", .label = N_ ("Colour"), .help = N_ ("A key opens a door of its own colour"), \
    .type = PF_PROPERTY_STRING, .choices = pf_key_colours }
/* clang-format on */

static inline int
pf_lock_colour (const PfRole *role)
{
  return (int)role->values[PF_LOCK_COLOUR];
}
