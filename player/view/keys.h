/* Turns key presses into a game's buttons.
 *
 * Letters are known by their place on the keyboard, so WASD is a cross in every layout. A key that
 * is tapped between two ticks still counts for the next one. All zero is no key held. */
#pragma once

#include "formats/replay.h"

#include <stdbool.h>

enum {
  PF_MAX_HELD_KEYS = 16,
};

typedef struct {
  struct {
    unsigned keycode;
    unsigned button; /* 0 for a free place */
  } held[PF_MAX_HELD_KEYS];
  unsigned tapped;
} PfKeys;

/* False if the key is not one of the game's. */
bool pf_keys_press (PfKeys *keys, unsigned keyval, unsigned keycode);
void pf_keys_release (PfKeys *keys, unsigned keycode);

/* The input for one tick. */
PfInput pf_keys_take (PfKeys *keys);
