/* Lists of levels to play in turn. Free a list with g_strfreev(), and a title with g_free(). */
#pragma once

#include <glib.h>

/* The levels of a game.json, or of any other file just that file. Never empty. */
GStrv pf_playlist_load (const char *path, GError **error);

/* Every built-in level, in order of folder and name. */
GStrv pf_playlist_bundled (void);

/* "02-keys-and-doors.tmj" is "Keys and doors". */
char *pf_playlist_title (const char *path);
