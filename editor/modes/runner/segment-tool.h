/* Chooses a segment with a click, moves it along the row with a drag, and resizes it by its right
 * edge. It needs the mode's memory in the kit. */
#pragma once

#include "tools/tool.h"

extern const EdTool ed_tool_segments;
