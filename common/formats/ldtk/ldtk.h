/* Reads a project of LDtk 0.9 to 1.5. docs/ldtk.md says what each part of it becomes. */
#pragma once

#include "formats/import.h"

/* Adds the project's levels and notes to `import`. */
bool pf_ldtk_read (const char *path, PfImport *import, PfWatcher watcher, GError **error);
