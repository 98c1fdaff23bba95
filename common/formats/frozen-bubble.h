/* Reads a level set of Frozen Bubble: plain text, with ten rows of cells to a level. */
#pragma once

#include "formats/import.h"

/* Such files have no extension, so this goes by how one starts. */
bool pf_frozen_bubble_recognises (const char *path);

/* Adds the set's levels to `import`. */
bool pf_frozen_bubble_read (const char *path, PfImport *import, PfWatcher watcher, GError **error);
