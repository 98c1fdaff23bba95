/* Tiled reads the same map before and after a save, and after a trip through the other format. */
#include "levels.h"

#include "base/path.h"

#include <string.h>

/* The map as Tiled understands it, or NULL if it cannot. */
static char *
read_with_tiled (const char *path)
{
  g_autofree char *out = support_scratch ("tiled.json");
  g_autofree char *home = g_path_get_dirname (out);
  g_autofree char *settings = g_strconcat ("XDG_CONFIG_HOME=", home, NULL);
  const char *command[] = {
    "env", "QT_QPA_PLATFORM=offscreen", settings, "tiled", "--export-map", "json", path, out, NULL,
  };
  int status = 0;

  g_assert_true (g_spawn_sync (NULL, (char **)command, NULL,
                               G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, NULL,
                               NULL, &status, NULL));
  return status == 0 ? levels_read (out) : NULL;
}

static void
assert_tiled_reads (const char *name, const char *expected)
{
  g_autofree char *path = support_scratch (name);
  g_autofree char *found = read_with_tiled (path);

  g_assert_cmpstr (found, ==, expected);
}

/* Returns whether Tiled could be asked. */
static bool
check_map (const char *path)
{
  const bool is_xml = pf_path_has_extension (path, ".tmx");
  const char *name = is_xml ? "saved.tmx" : "saved.json";
  pf_auto const PfLevel *level = levels_load (path);
  pf_auto const PfLevel *saved = levels_reload (level, name);
  g_autofree char *expected = read_with_tiled (path);

  g_test_message ("%s", path);
  levels_assert_equal (saved, level);
  if (expected != NULL)
    assert_tiled_reads (name, expected);

  pf_auto const PfLevel *other = levels_reload (level, is_xml ? "other.json" : "other.tmx");
  pf_auto const PfLevel *back = levels_reload (other, name);

  levels_assert_equal (other, level);
  levels_assert_equal (back, level);
  if (expected != NULL && is_xml)
    assert_tiled_reads (name, expected);
  return expected != NULL;
}

static int
check_folder (const char *folder)
{
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  int compared = 0;

  for (const char *name = NULL; entries != NULL && (name = g_dir_read_name (entries)) != NULL;) {
    g_autofree char *path = g_build_filename (folder, name, NULL);
    g_autofree char *json = pf_path_has_extension (name, ".json") ? levels_read (path) : NULL;

    if (pf_path_has_extension (name, ".tmx")
        || (json != NULL && strstr (json, "\"layers\"") != NULL))
      compared += check_map (path);
    else
      compared += check_folder (path);
  }
  return compared;
}

static void
test_corpus (void)
{
  g_autofree char *corpus = support_corpus (".");

  if (corpus != NULL)
    g_assert_cmpint (check_folder (corpus), >, 70);
}

static void
test_old_versions (void)
{
  g_autofree char *folder = levels_fixture (".");

  g_assert_cmpint (check_folder (folder), >=, 2);
}

static void
test_new_level_opens_in_tiled (void)
{
  pf_auto PfLevel *level = pf_level_new (2, 1, 40, 40);
  g_autofree char *json = support_scratch ("new.tmj");
  g_autofree char *xml = support_scratch ("new.tmx");

  pf_list_append (&level->tilesets,
                  pf_tileset_use_new (1, pf_tileset_load (PF_BUILT_IN "art/meadow.tsj", NULL)));
  pf_grid_set (&pf_level_add_layer (level, 0, 0, pf_layer_new (PF_LAYER_TILES, "Ground"))->cells,
               (PfCell){ 1, 0 }, 88);
  g_assert_true (pf_level_save (level, json, NULL) && pf_level_save (level, xml, NULL));

  g_autofree char *found = read_with_tiled (json);
  g_assert_nonnull (strstr (found, "\"data\":[0, 88]"));
  g_assert_nonnull (strstr (found, "\"visible\":true"));
  g_assert_nonnull (strstr (found, "\"tilecount\":88"));
  g_assert_nonnull (strstr (found, "\"wangtiles\""));
  assert_tiled_reads ("new.tmx", found);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/tiled/peer/corpus", test_corpus);
  g_test_add_func ("/tiled/peer/old-versions", test_old_versions);
  g_test_add_func ("/tiled/peer/new-level", test_new_level_opens_in_tiled);
  return g_test_run ();
}
