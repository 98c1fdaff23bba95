/* The chunk grid tool. The kit's `mode_memory` is an EdChunks, whose `action` says what it does. */
#pragma once

#include "model/field.h"
#include "modes/platformer/chunks.h"
#include "tools/tool.h"

extern const EdTool ed_tool_chunks;

typedef enum {
  ED_CHUNK_WIDTH,
  ED_CHUNK_HEIGHT,
  ED_CHUNK_MARGIN,
  ED_CHUNK_FIELDS,
} EdChunkField;

/* One of the level's settings. */
EdField ed_chunk_field (const PfLevel *level, EdChunkField which);

/* The kind that an object plays as. One that is in the game without a class is a wall. */
const PfKind *ed_chunk_kind (const PfLevel *level, const PfObject *object);

/* Whether a chunk is large enough to have handles, which are `reach` level pixels in radius. */
bool ed_chunks_have_handles (const EdChunks *chunks, double reach);
