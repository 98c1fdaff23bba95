/* Renumbers the files of a game for an image that has been resized; see level/renumber.h. */
#pragma once

#include "base/geometry.h"

#include <glib.h>

/* Rewrites each level and external tileset that is cut from `image` and numbered for other columns.
 * Levels are looked for around each file of `starts`: in its folder, and in the nearest game.json
 * in or above that. Returns how many files were rewritten.
 *
 * After a failure, which gives -1, every file is as it was. If an external tileset is among them,
 * a level that cannot be read is a failure, since it might be left scrambled. */
int pf_refit_files (const char *const *starts, const char *image, PfCell image_size,
                    GError **error);
