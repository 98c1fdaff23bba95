/* The endless runner: the platformer's hero, on a chain of segments that never ends. */
#pragma once

#include "play/game.h"

extern const PfGame pf_runner;
