/* game.json: a game's title, and its levels in the order of play. */
#pragma once

#include <glib.h>

#define PF_GAME_FILE_NAME "game.json"

/* The contents of a game file at `path`. `levels` are absolute paths, and end with NULL. */
GBytes *pf_game_file_encode (const char *title, const char *const *levels, const char *path);
