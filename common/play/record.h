/* Saves a replay together with what it was recorded on and how it ended, so that play/check.h can
 * later say what has changed. */
#pragma once

#include "play/game.h"

enum {
  /* Goes up whenever the same level, seed and inputs can give another run than before. */
  PF_RULES_VERSION = 1,
};

/* Plays the replay to find its record. The digest covers the level's tiles, objects and properties,
 * and does not depend on its format or folder. */
PfRecord pf_record_of (const PfStage *stage, const PfReplay *replay);

/* pf_replay_save() with that record. */
bool pf_record_save (const PfStage *stage, const PfReplay *replay, const char *path,
                     GError **error);
