/* Levels as tests: what can be wrong with a level beyond its game's lint, and where levels are.
 * Findings are those of play/lint.h. Any thread may call these. */
#pragma once

#include "play/lint.h"
#include "render/renderer.h"

/* The levels of a game's file, or the levels and games' files in and below a folder in order of
 * their names. What is hidden, and links to folders, are passed over. */
GStrv pf_check_list (const char *path, GError **error);

/* Adds a finding for each file of art that cannot be read or has been resized, and for tiles that
 * no tileset has. */
void pf_check_art (PfRenderer *renderer, const PfLevel *level, GPtrArray *findings);

/* Plays a stored win, and says how it ended through `end`. NULL if it still wins, or for an endless
 * game lasts as long as it did. Otherwise sentences to be freed: at which tick it fails, and what
 * has changed since it was recorded. */
char *pf_check_replay (const PfStage *stage, const PfReplay *replay, PfRecord *end);
