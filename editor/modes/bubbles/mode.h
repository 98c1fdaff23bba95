/* What Bubbles adds to the editor: a palette, a strip of shots, and a tool that tries them. */
#pragma once

#include "ui/mode.h"

extern const EdMode ed_mode_bubbles;
