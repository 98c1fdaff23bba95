/* Gives a saved level its own copy of a picture that has no file, in the folder art/ beside it. */
#pragma once

#include <glib.h>

/* The path of the copy. An identical file is reused, and a different one is never replaced: the
 * copy then takes the next free name, such as meadow-2.png. */
char *pf_art_store (GBytes *contents, const char *name, const char *level_path, GError **error);

/* The same for a built-in picture. */
char *pf_art_copy (const char *built_in, const char *level_path, GError **error);

/* A name for a PNG file that follows from its contents, so that levels which show it share it. */
char *pf_art_name (GBytes *contents);
