/* The file is a GVariant "(uv)": the format's version, and then for version 1 a CONTENTS. */
#include "model/draft.h"

#include "base/error.h"
#include "base/file.h"
#include "base/path.h"
#include "formats/tiled.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

/* Its path, its mark, whether it has unsaved edits, and itself as a Tiled file. */
#define TILESET "(ay(xx)bay)"
/* Name, path (or empty), mark, the level as a Tiled file, its external tilesets, and the parts
 * whose pictures an importer made: by tileset index and tile id (-1 for the sheet), and by layer
 * id. */
#define CONTENTS "(say(xx)aya" TILESET "a(ii)ai)"

enum {
  VERSION = 1
};
enum {
  NAME,
  PATH,
  MARK,
  LEVEL,
  TILESETS,
  MADE_TILESETS,
  MADE_LAYERS
};

typedef struct {
  const PfTileset *tileset; /* borrowed from the level */
  EdFileMark mark;
  bool edited;
} External;

struct EdWork {
  const PfLevel *level;
  char *name, *path;
  EdFileMark mark;
  GArray *externals; /* of External */
};

struct EdDraft {
  char *folder;
  int lock;           /* -1 while nothing is on disk */
  GVariant *contents; /* as claimed */
  char *name, *path;
  int64_t time;
};

static EdWork *
work_new (const PfLevel *level, const char *name, const char *path)
{
  EdWork *work = g_new0 (EdWork, 1);

  work->level = pf_ref (level);
  work->name = g_strdup (name);
  work->path = g_strdup (path);
  work->externals = g_array_new (FALSE, FALSE, sizeof (External));
  return work;
}

EdWork *
ed_work_new (const EdDocument *document, const EdDisk *disk)
{
  EdWork *work = work_new (ed_document_state (document)->level, ed_document_name (document),
                           ed_document_path (document));

  work->mark = ed_disk_mark (disk, work->path);
  PF_FOREACH (use, work->level->tilesets)
    if (use->tileset->path != NULL && use->tileset->problem == NULL) {
      const External external = { use->tileset, ed_disk_mark (disk, use->tileset->path),
                                  ed_disk_needs_writing (disk, use->tileset) };

      g_array_append_val (work->externals, external);
    }
  return work;
}

void
ed_work_free (EdWork *work)
{
  pf_unref (work->level);
  g_array_unref (work->externals);
  g_free (work->name);
  g_free (work->path);
  g_free (work);
}

const PfLevel *
ed_work_level (const EdWork *work)
{
  return work->level;
}

void
ed_work_restore (const EdWork *work, EdDocument *document, EdDisk *disk, const char *label)
{
  ed_document_replace (document, work->level, label);
  if (work->path != NULL)
    ed_disk_set_mark (disk, work->path, work->mark, NULL);
  for (guint i = 0; i < work->externals->len; i++) {
    const External *external = &g_array_index (work->externals, External, i);
    const char *path = external->tileset->path;

    if (pf_path_is_built_in (path))
      continue;

    pf_auto const PfTileset *filed = pf_tileset_load (path, NULL);
    if (filed == NULL)
      filed = pf_tileset_new (NULL);
    if (external->edited)
      ed_disk_set_mark (disk, path, external->mark, filed);
    else /* With no mark it is reloaded, which takes up the numbering of the file. */
      ed_disk_set_mark (disk, path,
                        filed->columns == external->tileset->columns ? external->mark
                                                                     : (EdFileMark){ 0 },
                        external->tileset);
  }
}

static EdDraft *
draft_at (const char *home, const char *name)
{
  EdDraft *draft = g_new0 (EdDraft, 1);

  draft->folder = g_build_filename (home, name, NULL);
  draft->lock = -1;
  return draft;
}

EdDraft *
ed_draft_new (const char *home)
{
  g_autofree char *name = g_uuid_string_random ();

  return draft_at (home, name);
}

static void
unlock (EdDraft *draft)
{
  if (draft->lock >= 0)
    close (draft->lock);
  draft->lock = -1;
}

void
ed_draft_free (EdDraft *draft)
{
  unlock (draft);
  g_clear_pointer (&draft->contents, g_variant_unref);
  g_free (draft->folder);
  g_free (draft->name);
  g_free (draft->path);
  g_free (draft);
}

static char *
file_in (const EdDraft *draft, const char *name)
{
  return g_build_filename (draft->folder, name, NULL);
}

/* Sets errno on failure. */
static bool
lock (EdDraft *draft)
{
  g_autofree char *path = file_in (draft, "lock");

  draft->lock = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (draft->lock >= 0 && flock (draft->lock, LOCK_EX | LOCK_NB) != 0)
    unlock (draft);
  return draft->lock >= 0;
}

/* Its maker locks a folder before writing there, so this never gets in the maker's way. */
static bool
claim (EdDraft *draft)
{
  g_autofree char *path = file_in (draft, "draft");
  g_autoptr (GBytes) bytes =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) && lock (draft) ? pf_file_read (path, NULL) : NULL;

  if (bytes == NULL)
    return false;

  g_autoptr (GVariant) file = g_variant_new_from_bytes (G_VARIANT_TYPE ("(uv)"), bytes, FALSE);
  guint32 version = 0;
  g_variant_get (file, "(uv)", &version, &draft->contents);
  if (version != VERSION || !g_variant_is_of_type (draft->contents, G_VARIANT_TYPE (CONTENTS)))
    return false;
  g_variant_get_child (draft->contents, NAME, "s", &draft->name);
  g_variant_get_child (draft->contents, PATH, "^ay", &draft->path);
  if (draft->path[0] == '\0')
    g_clear_pointer (&draft->path, g_free);
  draft->time = ed_file_mark (path).modified / 1000000000;
  return true;
}

static int
compare_times (const void *a, const void *b)
{
  const int64_t first = (*(EdDraft *const *)a)->time, second = (*(EdDraft *const *)b)->time;

  return (first > second) - (first < second);
}

GPtrArray *
ed_drafts_claim (const char *home)
{
  GPtrArray *drafts = g_ptr_array_new_with_free_func ((GDestroyNotify)ed_draft_free);
  g_autoptr (GDir) folder = g_dir_open (home, 0, NULL);

  for (const char *name = NULL; folder != NULL && (name = g_dir_read_name (folder)) != NULL;) {
    g_autoptr (EdDraft) draft = draft_at (home, name);

    if (claim (draft))
      g_ptr_array_add (drafts, g_steal_pointer (&draft));
  }
  g_ptr_array_sort (drafts, compare_times);
  return drafts;
}

const char *
ed_draft_name (const EdDraft *draft)
{
  return draft->name;
}

const char *
ed_draft_path (const EdDraft *draft)
{
  return draft->path;
}

int64_t
ed_draft_time (const EdDraft *draft)
{
  return draft->time;
}

/* Where a Tiled file is put to be read. Its references are relative to that place, and with no
 * extension it keeps the format that it came in. */
static char *
unpacked_path (const EdDraft *draft)
{
  return file_in (draft, "unpacked");
}

static GVariant *
pack (GBytes *bytes)
{
  return g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, bytes, TRUE);
}

/* Saving gives such a picture a file, which it would not if it had been read from one. */
static bool
is_made (const PfPicture *picture, const PfExtra *extra)
{
  return picture != NULL && picture->data != NULL && extra == NULL;
}

static void
add_made_parts (GVariantBuilder *contents, const PfLevel *level)
{
  g_variant_builder_open (contents, G_VARIANT_TYPE ("a(ii)"));
  for (int i = 0; i < (int)level->tilesets.length; i++) {
    const PfTileset *tileset = level->tilesets.items[i]->tileset;

    if (is_made (tileset->picture, tileset->extra))
      g_variant_builder_add (contents, "(ii)", i, -1);
    PF_FOREACH (tile, tileset->tiles)
      if (is_made (tile->picture, tile->extra))
        g_variant_builder_add (contents, "(ii)", i, tile->id);
  }
  g_variant_builder_close (contents);
  g_variant_builder_open (contents, G_VARIANT_TYPE ("ai"));
  for (PfLayerWalk walk = pf_level_walk (level); pf_walk_next (&walk);)
    if (is_made (walk.layer->picture, walk.layer->extra))
      g_variant_builder_add (contents, "i", walk.layer->id);
  g_variant_builder_close (contents);
}

static GBytes *
encode (const EdWork *work, const char *unpacked, GError **error)
{
  g_auto (GVariantBuilder) contents = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE (CONTENTS));
  g_autoptr (GBytes) level = pf_level_encode (work->level, unpacked, error);

  if (level == NULL)
    return NULL;
  g_variant_builder_add (&contents, "s", work->name);
  g_variant_builder_add (&contents, "^ay", pf_text_or_empty (work->path));
  g_variant_builder_add (&contents, "(xx)", work->mark.modified, work->mark.size);
  g_variant_builder_add_value (&contents, pack (level));
  g_variant_builder_open (&contents, G_VARIANT_TYPE ("a" TILESET));
  for (guint i = 0; i < work->externals->len; i++) {
    const External *external = &g_array_index (work->externals, External, i);
    g_autoptr (GBytes) tileset = pf_tileset_encode (external->tileset, unpacked, error);

    if (tileset == NULL)
      return NULL;
    g_variant_builder_add (&contents, "(^ay(xx)b@ay)", external->tileset->path,
                           external->mark.modified, external->mark.size, external->edited,
                           pack (tileset));
  }
  g_variant_builder_close (&contents);
  add_made_parts (&contents, work->level);

  g_autoptr (GVariant) file =
      g_variant_ref_sink (g_variant_new ("(uv)", VERSION, g_variant_builder_end (&contents)));
  return g_variant_get_data_as_bytes (file);
}

bool
ed_draft_write (EdDraft *draft, const EdWork *work, GError **error)
{
  g_clear_pointer (&draft->contents, g_variant_unref);
  if (draft->lock < 0 && (g_mkdir_with_parents (draft->folder, 0700) != 0 || !lock (draft)))
    return pf_fail (error, PF_ERROR_FILE, draft->folder, g_strerror (errno));

  g_autofree char *path = file_in (draft, "draft");
  g_autofree char *unpacked = unpacked_path (draft);
  g_autoptr (GBytes) bytes = encode (work, unpacked, error);
  return bytes != NULL && pf_file_write (path, bytes, error);
}

static bool
unpack (GVariant *file, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = g_variant_get_data_as_bytes (file);

  return pf_file_write (path, bytes, error);
}

/* Puts the draft's version of a tileset in the place of the one that its file holds now. */
static bool
read_external (EdWork *work, GVariant *entry, const char *unpacked, GError **error)
{
  g_autoptr (GVariant) file = NULL;
  g_autofree char *path = NULL;
  EdFileMark mark = { 0 };
  gboolean edited = FALSE;

  g_variant_get (entry, "(^ay(xx)b@ay)", &path, &mark.modified, &mark.size, &edited, &file);

  pf_auto const PfTileset *tileset =
      unpack (file, unpacked, error) ? pf_tileset_load (unpacked, error) : NULL;
  if (tileset == NULL)
    return false;
  pf_text_set (&pf_edit (&tileset)->path, path);
  for (size_t i = 0; i < work->level->tilesets.length; i++) {
    PfTilesetUse *use = pf_list_edit (&pf_edit (&work->level)->tilesets, i);

    if (g_strcmp0 (use->tileset->path, path) == 0) {
      pf_set (&use->tileset, tileset);
      g_array_append_vals (work->externals, &(External){ tileset, mark, edited }, 1);
    }
  }
  return true;
}

static void
read_made_parts (PfLevel *level, GVariant *contents)
{
  g_autoptr (GVariantIter) tilesets = NULL;
  g_autoptr (GVariantIter) layers = NULL;
  int number = 0, tile = 0;

  g_variant_get_child (contents, MADE_TILESETS, "a(ii)", &tilesets);
  g_variant_get_child (contents, MADE_LAYERS, "ai", &layers);
  while (g_variant_iter_next (tilesets, "(ii)", &number, &tile))
    if ((size_t)number < level->tilesets.length && tile < PF_MAX_COORDINATE) {
      PfTileset *tileset = pf_edit (&pf_list_edit (&level->tilesets, number)->tileset);
      const PfExtra **extra =
          tile < 0 ? &tileset->extra : &pf_tileset_edit_tile (tileset, tile)->extra;

      pf_take (extra, NULL);
    }
  while (g_variant_iter_next (layers, "i", &number))
    if (pf_level_layer (level, number) != NULL) {
      PfLayer *layer = pf_level_edit_layer (level, number);

      pf_take (&layer->extra, NULL);
    }
}

EdWork *
ed_draft_read (const EdDraft *draft, PfWatcher watcher, GError **error)
{
  g_autofree char *unpacked = unpacked_path (draft);
  g_autoptr (GVariant) file = g_variant_get_child_value (draft->contents, LEVEL);
  g_autoptr (GVariant) tilesets = g_variant_get_child_value (draft->contents, TILESETS);
  pf_auto const PfLevel *level =
      unpack (file, unpacked, error) ? pf_level_load_watched (unpacked, watcher, error) : NULL;

  if (level == NULL)
    return NULL;
  read_made_parts (pf_edit (&level), draft->contents);

  g_autoptr (EdWork) work = work_new (level, draft->name, draft->path);
  g_variant_get_child (draft->contents, MARK, "(xx)", &work->mark.modified, &work->mark.size);
  for (size_t i = 0; i < g_variant_n_children (tilesets); i++) {
    g_autoptr (GVariant) entry = g_variant_get_child_value (tilesets, i);

    if (!read_external (work, entry, unpacked, error))
      return NULL;
  }
  g_unlink (unpacked);
  return g_steal_pointer (&work);
}

void
ed_draft_discard (EdDraft *draft)
{
  if (draft->lock < 0)
    return;

  /* The draft goes before its lock, so that nobody can claim it in between. */
  g_autofree char *path = file_in (draft, "draft");
  g_unlink (path);

  g_autoptr (GDir) folder = g_dir_open (draft->folder, 0, NULL);
  for (const char *name = NULL; folder != NULL && (name = g_dir_read_name (folder)) != NULL;) {
    g_autofree char *other = file_in (draft, name);

    g_unlink (other);
  }
  unlock (draft);
  g_rmdir (draft->folder);
}
