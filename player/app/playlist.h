/* Lists of levels to play in turn. Free a list with g_strfreev(), and a title with g_free(). */
#pragma once

#include "level/level.h"

/* The levels of a game.json, or of any other file just that file. Never empty. */
GStrv pf_playlist_load (const char *path, GError **error);

/* One of pf_bundled_levels(), and the levels of its game that follow it. */
GStrv pf_playlist_bundled (const GArray *bundled, guint first);

/* A built-in level's `title`, or else the file's name: "02-keys-and-doors.tmj" is "Keys and doors".
 */
char *pf_playlist_title (const PfLevel *level, const char *path);
