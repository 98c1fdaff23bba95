/* Reads the first gamepad that is plugged in, whenever that happens. It is the only user of SDL,
 * which starts with the first of these and ends with the last. */
#pragma once

#include "base/geometry.h"

typedef struct PfGamepad PfGamepad;

typedef struct {
  unsigned buttons; /* the PfButton bits that are held, without the stick */
  PfPoint stick;    /* from -1 to 1, with y down; zero when it is near the middle */
  bool start;       /* has been pressed since the last reading */
} PfGamepadReading;

/* Where SDL cannot start, it reads as if nothing were plugged in. */
PfGamepad *pf_gamepad_new (void);
void pf_gamepad_free (PfGamepad *gamepad);

PfGamepadReading pf_gamepad_read (PfGamepad *gamepad);
