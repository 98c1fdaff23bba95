#include "model/disk.h"

#include "base/path.h"
#include "formats/tiled.h"
#include "level/renumber.h"
#include "model/progress.h"
#include "model/tilesets.h"

#include <glib/gstdio.h>
#include <stdlib.h>

/* A file, and the one thing that it holds. */
typedef struct {
  EdFileMark mark;
  const PfLevel *level;
  const PfTileset *tileset;
} Known;

struct EdDisk {
  GHashTable *files; /* from path to Known */
  /* Tilesets that somebody else has since replaced. Undo can bring one back into the level, but
   * that is no reason to write it over their work. */
  GPtrArray *outdated;
};

struct EdSave {
  const PfLevel *level;
  char *path;          /* NULL if that file holds the level already */
  GPtrArray *tilesets; /* to write, borrowed from the level */
  GArray *written;     /* the EdFileMark of each of those, and then of the level */
};

EdFileMark
ed_file_mark (const char *path)
{
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return (EdFileMark){ 0 };
  return (EdFileMark){ status.st_mtim.tv_sec * INT64_C (1000000000) + status.st_mtim.tv_nsec,
                       status.st_size };
}

GFileMonitor *
ed_file_watch (const char *path)
{
  /* A monitor does not follow a link. */
  g_autofree char *target = realpath (path, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (target != NULL ? target : path);

  return g_file_monitor (file, G_FILE_MONITOR_NONE, NULL, NULL);
}

static void
known_free (void *data)
{
  Known *known = data;

  pf_unref (known->level);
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

static Known *
find (const EdDisk *disk, const char *path)
{
  return path != NULL ? g_hash_table_lookup (disk->files, path) : NULL;
}

static void
remember (EdDisk *disk, const char *path, Known known)
{
  pf_ref (known.level);
  pf_ref (known.tileset);
  g_hash_table_insert (disk->files, g_strdup (path), g_memdup2 (&known, sizeof known));
}

static bool
has_own_file (const PfTileset *tileset)
{
  return tileset->path != NULL && !pf_path_is_built_in (tileset->path);
}

/* What the tileset's file holds, or NULL. */
static const PfTileset *
filed_version (const EdDisk *disk, const PfTileset *tileset)
{
  const Known *known = find (disk, tileset->path);

  return known != NULL ? known->tileset : NULL;
}

void
ed_disk_note (EdDisk *disk, const PfLevel *level, const char *path)
{
  if (path != NULL)
    remember (disk, path, (Known){ ed_file_mark (path), level, NULL });
  PF_FOREACH (use, level->tilesets) {
    const PfTileset *filed = filed_version (disk, use->tileset);

    if (has_own_file (use->tileset)
        && (filed == NULL || (filed->problem != NULL && use->tileset->problem == NULL)))
      remember (disk, use->tileset->path,
                (Known){ ed_file_mark (use->tileset->path), NULL, use->tileset });
  }
}

void
ed_disk_note_reloaded (EdDisk *disk, const PfLevel *level, const char *path)
{
  PF_FOREACH (use, level->tilesets) {
    const PfTileset *filed = filed_version (disk, use->tileset);

    if (filed != NULL) {
      g_ptr_array_add (disk->outdated, (void *)pf_ref (filed));
      g_hash_table_remove (disk->files, use->tileset->path);
    }
  }
  ed_disk_note (disk, level, path);
}

EdFileMark
ed_disk_mark (const EdDisk *disk, const char *path)
{
  return find (disk, path) != NULL ? find (disk, path)->mark : (EdFileMark){ 0 };
}

void
ed_disk_set_mark (EdDisk *disk, const char *path, EdFileMark mark, const PfTileset *tileset)
{
  if (find (disk, path) == NULL)
    remember (disk, path, (Known){ 0 });
  find (disk, path)->mark = mark;
  if (tileset != NULL)
    pf_set (&find (disk, path)->tileset, tileset);
}

void
ed_disk_move (EdDisk *disk, const char *from, const char *to)
{
  if (find (disk, from) != NULL)
    remember (disk, to, *find (disk, from));
  g_hash_table_remove (disk->files, from);
}

static bool
is_as_known (const EdDisk *disk, const char *path)
{
  return ed_file_mark_equal (ed_disk_mark (disk, path), ed_file_mark (path));
}

bool
ed_disk_has_changed (const EdDisk *disk, const char *path)
{
  return find (disk, path) != NULL && !is_as_known (disk, path)
         && g_file_test (path, G_FILE_TEST_EXISTS);
}

bool
ed_disk_needs_writing (const EdDisk *disk, const PfTileset *tileset)
{
  return has_own_file (tileset) && tileset->problem == NULL && find (disk, tileset->path) != NULL
         && !pf_shared_equal (filed_version (disk, tileset), tileset)
         && !g_ptr_array_find (disk->outdated, tileset, NULL);
}

static bool
is_conflict (const EdDisk *disk, const char *path, GHashTable *allowed)
{
  return ed_disk_has_changed (disk, path)
         && (allowed == NULL || !g_hash_table_contains (allowed, path));
}

const char *
ed_disk_conflict (const EdDisk *disk, const PfLevel *level, const char *path, GHashTable *allowed)
{
  PF_FOREACH (use, level->tilesets)
    if (ed_disk_needs_writing (disk, use->tileset)
        && is_conflict (disk, use->tileset->path, allowed))
      return use->tileset->path;
  return is_conflict (disk, path, allowed) ? path : NULL;
}

/* Renumbers the level if `other` is the same sheet as one of its tilesets, in other columns. */
static bool
take_numbering (PfLevel *level, size_t index, const PfTileset *other)
{
  const PfTileset *own = level->tilesets.items[index]->tileset;

  if (other == NULL || !pf_tileset_is_refit_of (other, own))
    return false;
  pf_level_refit_watched (level, index, (PfCell){ other->picture->width, other->picture->height },
                          ed_progress_hand_over ());
  return true;
}

GPtrArray *
ed_disk_reread_tilesets (EdDisk *disk, const PfLevel *level)
{
  g_autoptr (GPtrArray) tilesets = g_ptr_array_new_with_free_func ((GDestroyNotify)pf_unref);
  bool any = false;

  PF_FOREACH (use, level->tilesets) {
    const PfTileset *old = use->tileset;
    const PfTileset *fresh = NULL;

    if (!ed_disk_needs_writing (disk, old) && ed_disk_has_changed (disk, old->path)) {
      const EdFileMark mark = ed_file_mark (old->path);

      fresh = pf_tileset_load (old->path, NULL);
      if (fresh != NULL) {
        g_ptr_array_add (disk->outdated, (void *)pf_ref (old));
        remember (disk, fresh->path, (Known){ mark, NULL, fresh });
        any = true;
      }
    }
    g_ptr_array_add (tilesets, (void *)fresh);
  }
  return any ? g_steal_pointer (&tilesets) : NULL;
}

bool
ed_disk_take_tilesets (PfLevel *level, const GPtrArray *tilesets)
{
  bool renumbered = false;

  for (guint i = 0; i < tilesets->len; i++)
    if (tilesets->pdata[i] != NULL) {
      renumbered |= take_numbering (level, i, tilesets->pdata[i]);
      ed_tilesets_replace (level, i, tilesets->pdata[i]);
    }
  return renumbered;
}

GPtrArray *
ed_disk_begin_refit (const EdDisk *disk)
{
  GPtrArray *unchanged = g_ptr_array_new_with_free_func (g_free);
  GHashTableIter files;
  void *path = NULL;

  g_hash_table_iter_init (&files, disk->files);
  while (g_hash_table_iter_next (&files, &path, NULL))
    if (is_as_known (disk, path))
      g_ptr_array_add (unchanged, g_strdup (path));
  return unchanged;
}

void
ed_disk_end_refit (EdDisk *disk, GPtrArray *begun, const PfRefit *refit, bool renumbered)
{
  for (guint i = 0; i < begun->len; i++) {
    const char *path = g_ptr_array_index (begun, i);
    Known *known = find (disk, path);

    if (!pf_refit_has_written (refit, path))
      continue;
    known->mark = ed_file_mark (path);
    if (renumbered && known->level != NULL)
      pf_set (&known->level, pf_refit_written_level (refit, path));
    if (renumbered && known->tileset != NULL)
      pf_refit_tileset (refit, pf_edit (&known->tileset));
  }
  g_ptr_array_unref (begun);
}

/* What is in external tilesets does not count, since it is not in this file. */
static bool
file_holds (const EdDisk *disk, const char *path, const PfLevel *level)
{
  const PfLevel *filed = find (disk, path) != NULL ? find (disk, path)->level : NULL;

  if (filed == NULL || !is_as_known (disk, path) || !g_file_test (path, G_FILE_TEST_EXISTS)
      || filed->tilesets.length != level->tilesets.length)
    return false;

  pf_auto const PfLevel *bare = pf_ref (level);
  for (size_t i = 0; i < level->tilesets.length; i++) {
    const PfTileset *before = filed->tilesets.items[i]->tileset;

    if (has_own_file (before)
        && g_strcmp0 (before->path, level->tilesets.items[i]->tileset->path) == 0) {
      PfTilesetUse *use = pf_list_edit (&pf_edit (&bare)->tilesets, i);

      pf_set (&use->tileset, before);
    }
  }
  return pf_shared_equal (bare, filed);
}

EdSave *
ed_save_begin (const EdDisk *disk, const PfLevel *level, const char *path)
{
  EdSave *save = g_new0 (EdSave, 1);

  save->level = pf_ref (level);
  save->tilesets = g_ptr_array_new ();
  save->written = g_array_new (FALSE, FALSE, sizeof (EdFileMark));
  for (size_t i = 0; i < level->tilesets.length; i++) {
    const PfTileset *tileset = level->tilesets.items[i]->tileset;
    const bool edited = ed_disk_needs_writing (disk, tileset);

    /* Undo can bring back an old numbering, but other levels count on the file's. */
    take_numbering (pf_edit (&save->level), i, filed_version (disk, tileset));
    tileset = save->level->tilesets.items[i]->tileset;
    if (edited && ed_disk_needs_writing (disk, tileset))
      g_ptr_array_add (save->tilesets, (void *)tileset);
  }
  save->path = file_holds (disk, path, save->level) ? NULL : g_strdup (path);
  return save;
}

static void
note_written (EdSave *save, const char *path)
{
  const EdFileMark mark = ed_file_mark (path);

  g_array_append_val (save->written, mark);
}

bool
ed_save_write (EdSave *save, PfWatcher watcher, GError **error)
{
  for (guint i = 0; i < save->tilesets->len; i++) {
    const PfTileset *tileset = g_ptr_array_index (save->tilesets, i);

    if (!pf_tileset_save (tileset, error))
      return false;
    note_written (save, tileset->path);
  }
  if (save->path == NULL)
    return true;
  if (!pf_level_save_watched (save->level, save->path, watcher, error))
    return false;
  note_written (save, save->path);
  return true;
}

static const PfTileset *
tileset_at (const EdSave *save, guint index)
{
  return index < save->tilesets->len ? g_ptr_array_index (save->tilesets, index) : NULL;
}

const char *
ed_save_failed_tileset (const EdSave *save)
{
  const PfTileset *tileset = tileset_at (save, save->written->len);

  return tileset != NULL ? tileset->path : NULL;
}

void
ed_save_end (EdSave *save, EdDisk *disk)
{
  for (guint i = 0; i < save->written->len; i++) {
    const PfTileset *tileset = tileset_at (save, i);

    remember (disk, tileset != NULL ? tileset->path : save->path,
              (Known){ g_array_index (save->written, EdFileMark, i),
                       tileset != NULL ? NULL : save->level, tileset });
  }
  pf_unref (save->level);
  g_ptr_array_unref (save->tilesets);
  g_array_unref (save->written);
  g_free (save->path);
  g_free (save);
}
