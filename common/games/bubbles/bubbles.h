/* Bubbles: shoot to match three, and clear the board. docs/bubbles.md gives its rules. */
#pragma once

#include "play/game.h"

extern const PfGame pf_bubbles;
