/* Asteroids: a ship among drifting rocks, on a field that wraps. See docs/asteroids.md. */
#pragma once

#include "play/game.h"

extern const PfGame pf_asteroids;
