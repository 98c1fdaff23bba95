/* What one open level knows of its files: which of its external tilesets need writing, and whether
 * somebody else has changed a file since it was read. It belongs to one thread at a time. */
#pragma once

#include "level/level.h"

typedef struct EdDisk EdDisk;

EdDisk *ed_disk_new (void);
void ed_disk_free (EdDisk *disk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (EdDisk, ed_disk_free)

/* Takes the file at `path`, which may be NULL, and any tileset not met before to be as they are
 * in `level`. Call it on opening and whenever tilesets may have been added. */
void ed_disk_note (EdDisk *disk, const PfLevel *level, const char *path);

/* The first file that saving would overwrite although it has changed, or NULL. Borrowed. */
const char *ed_disk_conflict (const EdDisk *disk, const PfLevel *level, const char *path);

/* The level's external tileset as it is on disk now, if that has changed and the level's has not;
 * otherwise NULL. */
const PfTileset *ed_disk_reload (EdDisk *disk, const PfTileset *tileset);

/* A save in three steps, of which the slow one may run on another thread. */
typedef struct EdSave EdSave;

EdSave *ed_save_begin (const EdDisk *disk, const PfLevel *level, const char *path);
bool ed_save_write (EdSave *save, GError **error);

/* Records what was written, and frees `save`. */
void ed_save_end (EdSave *save, EdDisk *disk);
