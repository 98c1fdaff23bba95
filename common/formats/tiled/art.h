/* Gives a saved level its own copy of a built-in picture, in the folder art/ beside it. */
#pragma once

#include <glib.h>

/* The path of the copy. An identical file is reused, and a different one is never replaced: the
 * copy then takes the next free name, such as meadow-2.png. */
char *pf_art_copy (const char *built_in, const char *level_path, GError **error);
