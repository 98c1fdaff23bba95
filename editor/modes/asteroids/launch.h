/* The tool that places the ship, rocks and saucers, and drags out the arrows of their velocities.
 */
#pragma once

#include "tools/tool.h"

extern const EdTool ed_tool_launch;
