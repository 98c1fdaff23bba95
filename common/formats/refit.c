#include "formats/refit.h"

#include "base/file.h"
#include "base/path.h"
#include "formats/game-file.h"
#include "formats/tiled.h"
#include "level/renumber.h"

typedef struct {
  const char *image;
  PfCell size;
  GHashTable *seen;     /* paths of the files that have been looked at */
  GPtrArray *paths;     /* of the levels to write */
  GPtrArray *levels;    /* what to write there */
  GHashTable *tilesets; /* to write, by path; borrowed from the levels */
  GError *unread;       /* the first level or game that could not be read */
} Plan;

static void
plan_clear (Plan *plan)
{
  g_hash_table_unref (plan->seen);
  g_hash_table_unref (plan->tilesets);
  g_ptr_array_unref (plan->paths);
  g_ptr_array_unref (plan->levels);
  g_clear_error (&plan->unread);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Plan, plan_clear)

static bool
is_new (const Plan *plan, const char *path)
{
  return g_file_test (path, G_FILE_TEST_IS_REGULAR)
         && g_hash_table_add (plan->seen, g_strdup (path));
}

/* Without `is_level`, a file that does not load is taken for something else. */
static void
add_level (Plan *plan, const char *path, bool is_level)
{
  if (!is_new (plan, path))
    return;

  pf_auto const PfLevel *before =
      pf_level_load (path, is_level && plan->unread == NULL ? &plan->unread : NULL);
  pf_auto const PfLevel *level = pf_ref (before);
  if (before == NULL || !pf_level_refit_image (pf_edit (&level), plan->image, plan->size))
    return;
  for (size_t i = 0; i < level->tilesets.length; i++) {
    const PfTileset *tileset = level->tilesets.items[i]->tileset;

    if (tileset->path != NULL && tileset != before->tilesets.items[i]->tileset)
      g_hash_table_replace (plan->tilesets, (void *)tileset->path, (void *)tileset);
  }
  g_ptr_array_add (plan->paths, g_strdup (path));
  g_ptr_array_add (plan->levels, (void *)pf_steal (&level));
}

static void
add_folder (Plan *plan, const char *folder)
{
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);

  for (const char *name = NULL; files != NULL && (name = g_dir_read_name (files)) != NULL;) {
    g_autofree char *path = g_build_filename (folder, name, NULL);
    const bool is_level =
        pf_path_has_extension (name, ".tmj") || pf_path_has_extension (name, ".tmx");

    if (name[0] != '.' && !pf_game_file_recognises (name)
        && (is_level || pf_path_has_extension (name, ".json")
            || pf_path_has_extension (name, ".xml")))
      add_level (plan, path, is_level);
  }
}

static void
add_game (Plan *plan, const char *folder)
{
  g_autofree char *path = g_build_filename (folder, PF_GAME_FILE_NAME, NULL);
  g_autofree char *parent = g_path_get_dirname (folder);
  g_autoptr (PfGameFile) game =
      is_new (plan, path) ? pf_game_file_load (path, plan->unread == NULL ? &plan->unread : NULL)
                          : NULL;

  for (size_t i = 0; game != NULL && game->levels[i] != NULL; i++)
    add_level (plan, game->levels[i], true);
  if (!g_hash_table_contains (plan->seen, path) && !g_str_equal (parent, folder))
    add_game (plan, parent);
}

/* Adds the file's present contents to `originals`, by its path. */
static bool
keep_original (GHashTable *originals, const char *path, GError **error)
{
  GBytes *contents = pf_file_read (path, error);

  if (contents != NULL)
    g_hash_table_insert (originals, (void *)path, contents);
  return contents != NULL;
}

static void
put_back (void *path, void *original, G_GNUC_UNUSED void *data)
{
  g_autoptr (GBytes) present = pf_file_read (path, NULL);

  if (present == NULL || !g_bytes_equal (present, original))
    pf_file_write (path, original, NULL);
}

static bool
carry_out (const Plan *plan, GError **error)
{
  g_autoptr (GHashTable) originals =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_bytes_unref);
  g_autoptr (GList) tilesets = g_hash_table_get_values (plan->tilesets);
  bool fine = true;

  /* All are read first, since links can give one file two names. */
  for (guint i = 0; fine && i < plan->paths->len; i++)
    fine = keep_original (originals, plan->paths->pdata[i], error);
  for (const GList *item = tilesets; fine && item != NULL; item = item->next)
    fine = keep_original (originals, ((const PfTileset *)item->data)->path, error);

  for (guint i = 0; fine && i < plan->paths->len; i++)
    fine = pf_level_save (plan->levels->pdata[i], plan->paths->pdata[i], error);
  for (const GList *item = tilesets; fine && item != NULL; item = item->next)
    fine = pf_tileset_save (item->data, error);
  if (!fine)
    g_hash_table_foreach (originals, put_back, NULL);
  return fine;
}

int
pf_refit_files (const char *const *starts, const char *image, PfCell image_size, GError **error)
{
  g_auto (Plan) plan = {
    .image = image,
    .size = image_size,
    .seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    .paths = g_ptr_array_new_with_free_func (g_free),
    .levels = g_ptr_array_new_with_free_func ((GDestroyNotify)pf_unref),
    .tilesets = g_hash_table_new (g_str_hash, g_str_equal),
  };

  for (; *starts != NULL; starts++) {
    g_autofree char *folder = g_path_get_dirname (*starts);

    add_game (&plan, folder);
    add_folder (&plan, folder);
    add_level (&plan, *starts, false);
  }
  if (plan.unread != NULL && g_hash_table_size (plan.tilesets) > 0) {
    g_propagate_error (error, g_steal_pointer (&plan.unread));
    return -1;
  }
  return carry_out (&plan, error) ? (int)(plan.paths->len + g_hash_table_size (plan.tilesets)) : -1;
}
