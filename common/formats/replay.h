/* What a player does on each tick, and files that record it.
 *
 *   {"seed": 1, "inputs": [{"ticks": 30, "hold": ["right"]}, {"ticks": 1, "aim": -32.5}]} */
#pragma once

#include <glib.h>
#include <stdint.h>

typedef enum {
  PF_BUTTON_LEFT = 1 << 0,
  PF_BUTTON_RIGHT = 1 << 1,
  PF_BUTTON_UP = 1 << 2,
  PF_BUTTON_DOWN = 1 << 3,
  PF_BUTTON_JUMP = 1 << 4,
  PF_BUTTON_FIRE = 1 << 5,
} PfButton;

typedef struct {
  unsigned buttons; /* the PfButton bits that are held */
  double aim;       /* degrees from straight up, positive to the right */
} PfInput;

/* One input, held for some ticks. */
typedef struct {
  int ticks;
  PfInput input;
} PfHold;

typedef struct {
  uint64_t seed;
  PfHold *holds;
  size_t hold_count;
} PfReplay;

PfReplay *pf_replay_load (const char *path, GError **error);
void pf_replay_free (PfReplay *replay);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PfReplay, pf_replay_free)
