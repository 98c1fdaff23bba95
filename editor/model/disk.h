/* What one open level knows of its files: which of them need writing, and whether somebody else has
 * changed one since it was read. It belongs to one thread at a time. */
#pragma once

#include "formats/refit.h"

#include <gio/gio.h>

/* Tells one version of a file from the next. All zero for a file that is not there. */
typedef struct {
  int64_t modified; /* nanoseconds */
  int64_t size;
} EdFileMark;

EdFileMark ed_file_mark (const char *path);

static inline bool
ed_file_mark_equal (EdFileMark a, EdFileMark b)
{
  return a.modified == b.modified && a.size == b.size;
}

/* A new monitor of a file or a folder, or of what it is a link to. NULL if there can be none. */
GFileMonitor *ed_file_watch (const char *path);

typedef struct EdDisk EdDisk;

EdDisk *ed_disk_new (void);
void ed_disk_free (EdDisk *disk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (EdDisk, ed_disk_free)

/* Takes the file at `path`, which may be NULL, and any tileset not met before to be as they are
 * in `level`. Call it on opening and whenever tilesets may have been added. */
void ed_disk_note (EdDisk *disk, const PfLevel *level, const char *path);

/* The same for a level that has been read again, with all of its tilesets. */
void ed_disk_note_reloaded (EdDisk *disk, const PfLevel *level, const char *path);

/* The version of a file that was last read or written. Set it where that was before it was noted.
 * `tileset` is what a tileset's file held then, or NULL to leave that as noted. */
EdFileMark ed_disk_mark (const EdDisk *disk, const char *path);
void ed_disk_set_mark (EdDisk *disk, const char *path, EdFileMark mark, const PfTileset *tileset);

/* Follows a file that has been renamed. */
void ed_disk_move (EdDisk *disk, const char *from, const char *to);

/* Whether there is another version now. A file that has gone is none, and nor is NULL. */
bool ed_disk_has_changed (const EdDisk *disk, const char *path);

/* Whether it has a file of its own, and edits that are not in it. */
bool ed_disk_needs_writing (const EdDisk *disk, const PfTileset *tileset);

/* The first file that saving would overwrite although it has changed, or NULL. Borrowed. The paths
 * in the set `allowed`, which may be NULL, do not count. */
const char *ed_disk_conflict (const EdDisk *disk, const PfLevel *level, const char *path,
                              GHashTable *allowed);

/* Reads the tilesets that have changed on disk and not in the level. The array has them in their
 * places in the level, with NULL for the rest; there is no array if there are none. */
GPtrArray *ed_disk_reread_tilesets (EdDisk *disk, const PfLevel *level);

/* Puts those into the level, on any thread. True if one now has other columns, so that the level
 * had to be renumbered to keep its look. */
bool ed_disk_take_tilesets (PfLevel *level, const GPtrArray *tilesets);

/* Brackets the renumbering of files for a resized image, so that this is not taken for somebody
 * else's change. The second call frees the result of the first; `renumbered` is false if the files
 * had to be put back as they were. */
GPtrArray *ed_disk_begin_refit (const EdDisk *disk);
void ed_disk_end_refit (EdDisk *disk, GPtrArray *begun, const PfRefit *refit, bool renumbered);

/* A save in three steps, of which the slow one may run on another thread. It writes only the files
 * that differ. */
typedef struct EdSave EdSave;

EdSave *ed_save_begin (const EdDisk *disk, const PfLevel *level, const char *path);
bool ed_save_write (EdSave *save, PfWatcher watcher, GError **error);

/* The tileset's file at which writing stopped, or NULL. Borrowed. */
const char *ed_save_failed_tileset (const EdSave *save);

/* Records what was written, and frees `save`. */
void ed_save_end (EdSave *save, EdDisk *disk);
