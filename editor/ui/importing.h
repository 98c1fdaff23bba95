/* Shows an imported project: a tab for each level, and what was not carried over. */
#pragma once

#include "formats/import.h"
#include "ui/window.h"

/* Takes over `import`. `path` is the project's file, which is never written. */
void ed_import_show (EdWindow *window, PfImport *import, const char *path);
