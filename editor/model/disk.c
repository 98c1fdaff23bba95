#include "model/disk.h"

#include "base/path.h"
#include "formats/tiled.h"

#include <glib/gstdio.h>

typedef struct {
  const PfTileset *tileset; /* NULL for the level's own file */
  int64_t modified, size;
} Known;

struct EdDisk {
  GHashTable *files; /* from path to Known */
  /* Tilesets that somebody else has since replaced. Undo can bring one back into the level, but
   * that is no reason to write it over their work. */
  GPtrArray *outdated;
};

struct EdSave {
  const PfLevel *level;
  char *path;
  GPtrArray *tilesets; /* to write, borrowed from the level */
  guint written;       /* of those, and then the level */
};

static void
known_free (void *data)
{
  Known *known = data;

  pf_unref (known->tileset);
  g_free (known);
}

EdDisk *
ed_disk_new (void)
{
  EdDisk *disk = g_new0 (EdDisk, 1);

  disk->files = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, known_free);
  disk->outdated = g_ptr_array_new_with_free_func ((GDestroyNotify)pf_unref);
  return disk;
}

void
ed_disk_free (EdDisk *disk)
{
  g_hash_table_unref (disk->files);
  g_ptr_array_unref (disk->outdated);
  g_free (disk);
}

/* All zero for a file that is not there. */
static Known
look_at (const char *path)
{
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return (Known){ 0 };
  return (Known){ NULL, status.st_mtim.tv_sec * INT64_C (1000000000) + status.st_mtim.tv_nsec,
                  status.st_size };
}

static void
remember (EdDisk *disk, const char *path, const PfTileset *tileset)
{
  Known known = look_at (path);

  known.tileset = pf_ref (tileset);
  g_hash_table_insert (disk->files, g_strdup (path), g_memdup2 (&known, sizeof known));
}

static bool
has_own_file (const PfTileset *tileset)
{
  return tileset->path != NULL && !pf_path_is_built_in (tileset->path);
}

void
ed_disk_note (EdDisk *disk, const PfLevel *level, const char *path)
{
  if (path != NULL)
    remember (disk, path, NULL);
  PF_FOREACH (use, level->tilesets)
    if (has_own_file (use->tileset)) {
      const Known *known = g_hash_table_lookup (disk->files, use->tileset->path);

      if (known == NULL || known->tileset == NULL || known->tileset->problem != NULL)
        remember (disk, use->tileset->path, use->tileset);
    }
}

static bool
has_changed (const EdDisk *disk, const char *path)
{
  const Known *known = g_hash_table_lookup (disk->files, path);
  const Known now = look_at (path);

  return known != NULL && now.modified != 0
         && (now.modified != known->modified || now.size != known->size);
}

static bool
needs_writing (const EdDisk *disk, const PfTileset *tileset)
{
  const Known *known =
      has_own_file (tileset) ? g_hash_table_lookup (disk->files, tileset->path) : NULL;

  return known != NULL && tileset->problem == NULL && !pf_shared_equal (known->tileset, tileset)
         && !g_ptr_array_find (disk->outdated, tileset, NULL);
}

const char *
ed_disk_conflict (const EdDisk *disk, const PfLevel *level, const char *path)
{
  PF_FOREACH (use, level->tilesets)
    if (needs_writing (disk, use->tileset) && has_changed (disk, use->tileset->path))
      return use->tileset->path;
  return has_changed (disk, path) ? path : NULL;
}

const PfTileset *
ed_disk_reload (EdDisk *disk, const PfTileset *tileset)
{
  if (!has_own_file (tileset) || needs_writing (disk, tileset)
      || !has_changed (disk, tileset->path))
    return NULL;

  const PfTileset *fresh = pf_tileset_load (tileset->path, NULL);
  if (fresh != NULL) {
    g_ptr_array_add (disk->outdated, (void *)pf_ref (tileset));
    remember (disk, fresh->path, fresh);
  }
  return fresh;
}

EdSave *
ed_save_begin (const EdDisk *disk, const PfLevel *level, const char *path)
{
  EdSave *save = g_new0 (EdSave, 1);

  save->level = pf_ref (level);
  save->path = g_strdup (path);
  save->tilesets = g_ptr_array_new ();
  PF_FOREACH (use, level->tilesets)
    if (needs_writing (disk, use->tileset))
      g_ptr_array_add (save->tilesets, (void *)use->tileset);
  return save;
}

bool
ed_save_write (EdSave *save, GError **error)
{
  for (; save->written < save->tilesets->len; save->written++)
    if (!pf_tileset_save (g_ptr_array_index (save->tilesets, save->written), error))
      return false;
  save->written += pf_level_save (save->level, save->path, error);
  return save->written > save->tilesets->len;
}

void
ed_save_end (EdSave *save, EdDisk *disk)
{
  for (guint i = 0; i < save->written; i++) {
    const PfTileset *tileset =
        i < save->tilesets->len ? g_ptr_array_index (save->tilesets, i) : NULL;

    remember (disk, tileset != NULL ? tileset->path : save->path, tileset);
  }
  pf_unref (save->level);
  g_ptr_array_unref (save->tilesets);
  g_free (save->path);
  g_free (save);
}
