/* Seeded random numbers that are the same on every machine: the SplitMix64 generator. It is a plain
 * value, so it can sit in a game's state, and any seed is a good one. */
#pragma once

#include <stdint.h>

typedef struct {
  uint64_t state; /* start it at the seed */
} PfRandom;

uint64_t pf_random_next (PfRandom *random);

/* Evenly spread from `low` to `high`. */
double pf_random_between (PfRandom *random, double low, double high);
