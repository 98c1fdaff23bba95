/* Builds and plays small Asteroids levels, and looks at the game's insides. */
#pragma once

#include "games/asteroids/emitter.h"
#include "games/asteroids/space.h"
#include "mechanics/course.h"
#include "play/run.h"

/* A field of 800 × 600 pixels, with the centre of a ship at (x, y). */
PfLevel *field_new (double x, double y);

/* `what` is "saucer", or the size of a rock. */
PfObject *field_add (PfLevel *level, const char *what, PfPoint centre, PfPoint velocity);

typedef struct {
  PfStage *stage;
  PfRun *run;
  PfSpace space;
  PfSpaceState *state;
} Flight;

/* Takes over the reference to the level. */
Flight flight_start (const PfLevel *level);
void flight_clear (Flight *flight);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Flight, flight_clear)

void flight_hold (Flight *flight, unsigned buttons, int ticks);
