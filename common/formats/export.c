#include "formats/export.h"

#include "base/error.h"
#include "base/file.h"
#include "base/path.h"
#include "formats/game-file.h"
#include "formats/replay.h"
#include "formats/tiled.h"
#include "gfx/image-file.h"

#include <glib/gi18n-lib.h>

typedef struct {
  const char *home, *folder; /* the game's, and the copy's; each ends in a slash */
  PfBatch *batch;
  GHashTable *places;    /* of the folders outside `home` */
  GHashTable *taken;     /* the same places, in lower case */
  GHashTable *wanted;    /* paths that are, or were, in `queue` */
  GHashTable *mentioned; /* paths that are not assets */
  GQueue queue;          /* of Asset */
  PfWatcher watcher;
  double done;
} Export;

typedef struct {
  const char *path;
  PfReferenceKind kind;
} Asset;

static void
clear_export (Export *export)
{
  pf_batch_free (export->batch);
  g_hash_table_unref (export->places);
  g_hash_table_unref (export->taken);
  g_hash_table_unref (export->wanted);
  g_hash_table_unref (export->mentioned);
  g_queue_clear_full (&export->queue, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Export, clear_export)

/* Each outside folder gets one of its own, so no two names clash and a replay stays by its level.
 */
static const char *
place_folder (Export *export, const char *outside)
{
  g_autofree char *name = g_filename_display_basename (outside);

  for (int number = 1; !g_hash_table_contains (export->places, outside); number++) {
    g_autofree char *place = number == 1 ? g_strdup_printf ("external/%s", name)
                                         : g_strdup_printf ("external/%s-%d", name, number);
    g_autofree char *at_home = g_strconcat (export->home, place, NULL);

    if (!g_file_test (at_home, G_FILE_TEST_EXISTS)
        && g_hash_table_add (export->taken, g_utf8_casefold (place, -1)))
      g_hash_table_insert (export->places, g_strdup (outside), g_steal_pointer (&place));
  }
  return g_hash_table_lookup (export->places, outside);
}

/* A built-in path is taken as it was written, and so can hold "..". */
static char *
place_of (Export *export, const char *path)
{
  g_autofree char *plain = g_canonicalize_filename (path, "/");

  if (path[0] == '/' && g_str_has_prefix (plain, export->home))
    return g_strconcat (export->folder, plain + strlen (export->home), NULL);

  g_autofree char *outside = g_path_get_dirname (plain);
  g_autofree char *name = g_path_get_basename (plain);
  return g_build_filename (export->folder, place_folder (export, outside), name, NULL);
}

static void
want (Export *export, const char *path, PfReferenceKind kind)
{
  if (g_hash_table_contains (export->wanted, path))
    return;

  char *own = g_strdup (path);
  g_hash_table_add (export->wanted, own);
  g_queue_push_tail (&export->queue, g_memdup2 (&(Asset){ own, kind }, sizeof (Asset)));
}

static char *
relocate (const char *path, PfReferenceKind kind, void *data)
{
  Export *export = data;

  if (path[0] == '\0' || (kind == PF_REFERENCE_OTHER && path[0] != '/'))
    return g_strdup (path);
  if (kind == PF_REFERENCE_OTHER)
    g_hash_table_add (export->mentioned, g_strdup (path));
  else
    want (export, path, kind);
  return place_of (export, path);
}

static GBytes *
read_picture (const char *path, GError **error)
{
  g_autoptr (GBytes) contents = pf_file_read (path, error);
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (PfImage) image = contents != NULL ? pf_image_decode (contents, name, error) : NULL;

  return image != NULL ? g_steal_pointer (&contents) : NULL;
}

static bool
add_replay (Export *export, const char *level_path, GError **error)
{
  g_autofree char *path = pf_replay_path_for (level_path);

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return true;

  g_autoptr (PfReplay) replay = pf_replay_load (path, error);
  g_autoptr (GBytes) contents = replay != NULL ? pf_file_read (path, error) : NULL;
  g_autofree char *place = place_of (export, path);

  if (contents != NULL)
    pf_batch_add (export->batch, place, contents);
  return contents != NULL;
}

static bool
add_asset (Export *export, const Asset *asset, GError **error)
{
  g_autofree char *place = place_of (export, asset->path);
  const PfRelocation relocation = { relocate, export };
  g_autoptr (GBytes) contents =
      asset->kind == PF_REFERENCE_PICTURE
          ? read_picture (asset->path, error)
          : pf_tiled_relocate (asset->path, asset->kind, place, &relocation, error);

  if (contents == NULL)
    return false;
  pf_batch_add (export->batch, place, contents);
  return asset->kind != PF_REFERENCE_LEVEL || add_replay (export, asset->path, error);
}

/* Reading is the first half of the work, and writing the second. */
static bool
reading_goes_on (Export *export, GError **error)
{
  const double left = (double)export->queue.length / g_hash_table_size (export->wanted);

  /* A file may name many more, but progress does not go back. */
  export->done = MAX (export->done, (1 - left) / 2);
  return pf_watcher_goes_on (&export->watcher, export->done, error);
}

static bool
add_game (Export *export, const PfGameFile *game, GError **error)
{
  g_auto (GStrv) places = g_new0 (char *, g_strv_length (game->levels) + 1);

  for (size_t i = 0; game->levels[i] != NULL; i++)
    places[i] = relocate (game->levels[i], PF_REFERENCE_LEVEL, export);
  while (!g_queue_is_empty (&export->queue)) {
    g_autofree Asset *asset = g_queue_pop_head (&export->queue);

    if (!add_asset (export, asset, error) || !reading_goes_on (export, error))
      return false;
  }

  g_autofree char *path = g_strconcat (export->folder, PF_GAME_FILE_NAME, NULL);
  g_autoptr (GBytes) contents =
      pf_game_file_revise (game, game->title, (const char *const *)places, path);
  pf_batch_add (export->batch, path, contents);
  return true;
}

static GStrv
list_left_out (const Export *export)
{
  g_autoptr (GStrvBuilder) warnings = g_strv_builder_new ();
  g_autoptr (GList) paths =
      g_list_sort (g_hash_table_get_keys (export->mentioned), (GCompareFunc)strcmp);

  for (const GList *path = paths; path != NULL; path = path->next) {
    g_autofree char *name = g_filename_display_name (path->data);
    g_autofree char *warning = g_strdup_printf (
        _ ("%s: warning: this file is left out, because the game does not load it"), name);

    if (!g_hash_table_contains (export->wanted, path->data)
        && g_file_test (path->data, G_FILE_TEST_EXISTS))
      g_strv_builder_add (warnings, warning);
  }
  return g_strv_builder_end (warnings);
}

static PfGameFile *
load_game (const char *path, GError **error)
{
  if (pf_game_file_recognises (path))
    return pf_game_file_load (path, error);

  PfGameFile *game = g_new0 (PfGameFile, 1);
  game->title = pf_path_stem (path);
  game->levels = g_strdupv ((char *[]){ (char *)path, NULL });
  return game;
}

static bool
check_apart (const char *home, const char *folder, GError **error)
{
  g_autofree char *name = g_filename_display_name (folder);

  if (!pf_path_is_same_file (home, folder))
    return true;
  g_set_error (error, PF_ERROR, PF_ERROR_FILE,
               _ ("%s: this is the game's own folder; choose another"), name);
  return false;
}

static GHashTable *
new_table (GDestroyNotify free_value)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_value);
}

GStrv
pf_game_export (const char *game, const char *folder, bool replace, PfWatcher watcher,
                GError **error)
{
  g_autofree char *given = pf_path_absolute (game);
  g_autofree char *path = g_file_test (given, G_FILE_TEST_IS_DIR)
                              ? g_build_filename (given, PF_GAME_FILE_NAME, NULL)
                              : g_strdup (given);
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *absolute = pf_path_absolute (folder);
  g_autofree char *from = g_build_filename (parent, "/", NULL);
  g_autofree char *to = g_build_filename (absolute, "/", NULL);
  g_autoptr (PfGameFile) file = load_game (path, error);
  g_auto (Export) export = { .home = from,
                             .folder = to,
                             .batch = pf_batch_new (absolute),
                             .places = new_table (g_free),
                             .taken = new_table (NULL),
                             .wanted = new_table (NULL),
                             .mentioned = new_table (NULL),
                             .watcher = watcher };

  pf_batch_watch (export.batch, pf_watcher_part (&watcher, 0.5, 1));
  if (file == NULL || !check_apart (parent, folder, error) || !add_game (&export, file, error)
      || !pf_batch_write (export.batch, replace, error))
    return NULL;
  return list_left_out (&export);
}
