/* A colour as a level states it: optional, and not premultiplied. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
  bool is_set;
  uint32_t argb;
} PfColour;
