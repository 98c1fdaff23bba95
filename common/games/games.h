/* The table of games. A new game is a folder here and a row in games.c. */
#pragma once

#include "play/game.h"

/* Ends in NULL. */
const PfGame *const *pf_games (void);

/* In any letter case; NULL if there is none. */
const PfGame *pf_game_named (const char *name);

/* The game that the level's `game` property names, or NULL. */
const PfGame *pf_game_of (const PfLevel *level);

/* pf_stage_new() for the level's own game. Naming none, or an unknown one, is an error too. */
PfStage *pf_stage_for_level (const PfLevel *level, GError **error);
