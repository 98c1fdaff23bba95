/* Keeps a game's ticks at a fixed rate, whatever the display's. Times are in microseconds, and all
 * zero is a pace that has not started. */
#pragma once

#include <stdint.h>

typedef struct {
  int64_t last_frame;
  int64_t owed; /* millionths of a tick */
} PfPace;

/* How many ticks are due at a frame. A long stall is not made up for: the game just goes on. */
int pf_pace_advance (PfPace *pace, int64_t now, int tick_rate);

/* How far that frame is into the next tick, from 0 to 1. */
double pf_pace_blend (const PfPace *pace);
