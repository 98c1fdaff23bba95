/* Chance that depends only on a seed and a cell, so that a preview shows what a click will give. */
#pragma once

#include "base/geometry.h"

#include <stdint.h>

/* From 0 up to, but not including, 1. */
static inline double
ed_chance (uint32_t seed, PfCell cell)
{
  uint64_t bits = ((uint64_t)(uint32_t)cell.x << 32 | (uint32_t)cell.y) + seed * 0x9e3779b97f4a7c15;

  for (int round = 0; round < 2; round++)
    bits = (bits ^ bits >> 31) * 0xd6e8feb86659fd93;
  return (double)(bits >> 11) * 0x1p-53;
}
