/* Turns another editor's project into levels.
 *
 * An import is read wholly into memory, where its levels can be drawn and edited at once. Each
 * stands alone: its tilesets are embedded, the project's own images are referred to where they are,
 * and art that had to be made is held in the level. */
#pragma once

#include "base/watcher.h"
#include "level/level.h"

typedef struct {
  char *name; /* unique, and safe as a file's name */
  const PfLevel *level;
} PfImportedLevel;

typedef struct {
  char *title;
  GArray *levels;            /* of PfImportedLevel; never empty */
  GPtrArray *notes;          /* of char *: what was not carried over, a sentence or two each */
  GHashTable *names, *noted; /* the same as sets, the names in lower case */
} PfImport;

/* Whether pf_import_read() is for this file, going by its name or by how it starts. */
bool pf_import_recognises (const char *path);

/* Writes nothing, and may be called on any thread. */
PfImport *pf_import_read (const char *path, GError **error);
PfImport *pf_import_read_watched (const char *path, PfWatcher watcher, GError **error);

/* Writes game.json and NAME.tmj for each level into `folder`, which is made if need be. Without
 * `replace`, a file that is in the way is a G_FILE_ERROR_EXIST. A failure leaves the folder as it
 * was. */
bool pf_import_write (const PfImport *import, const char *folder, bool replace, GError **error);

void pf_import_free (PfImport *import);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PfImport, pf_import_free)

/* For importers. This adds an entry whose level is still to be set, under a safe form of `name`.
 * The result lasts until the next is added. */
PfImportedLevel *pf_import_add_level (PfImport *import, const char *name);

/* Adds a note, unless the import has that one already. */
void pf_import_note (PfImport *import, const char *format, ...) G_GNUC_PRINTF (2, 3);
