/* The tool that tries a shot at the pointer, and drags the board's edges to resize it. */
#pragma once

#include "games/bubbles/state.h"
#include "tools/tool.h"

extern const EdTool ed_tool_shot;

typedef enum {
  ED_GRIP_NONE,
  ED_GRIP_COLUMNS,
  ED_GRIP_ROWS,
} EdGrip;

/* Where a grip is, in diameters. */
PfPoint ed_shot_grip_place (const PfBubblesStage *stage, EdGrip grip);

/* The grip that a gesture of this tool is on. */
EdGrip ed_shot_grip (const EdGesture *gesture);

/* The colour in hand, or else the level's first shot. */
PfBubble ed_shot_colour (const PfBubblesStage *stage, const EdKit *kit);

/* The game after a first shot of that colour at a level pixel, or NULL if it is over before. Free
 * it with g_free(). */
PfBubblesState *ed_shot_try (const PfBubblesStage *stage, const EdKit *kit, PfPoint point);
