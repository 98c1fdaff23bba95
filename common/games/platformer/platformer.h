/* The platformer: run and jump to the goal. docs/platformer.md gives its rules. */
#pragma once

#include "play/game.h"

extern const PfGame pf_platformer;
