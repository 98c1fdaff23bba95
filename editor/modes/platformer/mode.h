/* The platformer's additions to the editor: the chunk grid tool. */
#pragma once

#include "ui/mode.h"

extern const EdMode ed_mode_platformer;
