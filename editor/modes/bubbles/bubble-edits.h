/* Reads and changes what is particular to a bubble level. Shots count from 0. */
#pragma once

#include "games/bubbles/stage.h"
#include "model/stamp.h"
#include "model/state.h"

/* The level's stage, or NULL if it cannot be played. */
PfBubblesStage *ed_bubbles_stage_new (const PfLevel *level);

static inline void
ed_bubbles_stage_free (PfBubblesStage *stage)
{
  pf_stage_free (&stage->base);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PfBubblesStage, ed_bubbles_stage_free)

/* The level's own tile for a bubble, or else the built-in one. */
const EdStamp *ed_bubbles_stamp (const PfLevel *level, PfBubble bubble);

/* A rule that is a whole number. Setting its default removes the property. */
int ed_bubbles_rule (const PfLevel *level, PfBubblesRule rule);
void ed_bubbles_set_rule (EdState *state, PfBubblesRule rule, int value);

/* A new array of colours, which is empty if the level's queue is not valid. */
GByteArray *ed_bubbles_queue (const PfLevel *level);

/* A shot beyond the queue makes it longer, with that colour all the way. */
void ed_bubbles_set_shot (EdState *state, guint shot, PfBubble colour);

/* Takes so many shots out of the queue, or as many as there are. */
void ed_bubbles_remove_shots (EdState *state, guint first, guint count);

/* Deals just these colours, and allows no more shots. */
void ed_bubbles_make_puzzle (EdState *state, const GByteArray *colours);

/* Keeps the top left corner, and keeps the size within what the game allows. */
void ed_bubbles_resize (EdState *state, PfCell size);
