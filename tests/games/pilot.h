/* Gets through a runner level by jumping at random, and going back to a snapshot after each death.
 * It allocates nothing once it is made. */
#pragma once

#include "play/game.h"

#define BUNDLED_RUNNER PF_BUILT_IN "levels/runner/01-meadow-dash.tmj"

typedef struct Pilot Pilot;

Pilot *pilot_new (const PfStage *stage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Pilot, g_free)

/* The input for the next tick. A state that has lost is first taken back. */
PfInput pilot_steer (Pilot *pilot, PfState *state);
