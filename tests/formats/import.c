/* How an import reaches the disk. */
#include "formats/import.h"
#include "formats/tiled.h"
#include "support/support.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

static bool
import_worlds (const char *name, bool replace, GError **error)
{
  g_autofree char *path = support_fixture ("ldtk/worlds.ldtk");
  g_autofree char *folder = support_scratch (name);
  g_autoptr (PfImport) import = pf_import_read (path, NULL);

  return pf_import_write (import, folder, replace, error);
}

static int
count_entries (const char *name)
{
  g_autofree char *path = support_scratch (name);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  int count = 0;

  while (g_dir_read_name (folder) != NULL)
    count++;
  return count;
}

static void
put (const char *name, const char *text)
{
  g_autofree char *path = support_scratch (name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
assert_mentions (const char *name, const char *words)
{
  g_autofree char *path = support_scratch (name);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_nonnull (strstr (text, words));
}

static void
test_files_are_replaced_only_when_asked (void)
{
  g_autoptr (GError) error = NULL;

  put ("game/Under-Cave.tmj", "mine");
  g_assert_false (import_worlds ("game", false, &error));
  g_assert_error (error, G_FILE_ERROR, G_FILE_ERROR_EXIST);
  g_assert_cmpint (count_entries ("game"), ==, 1);
  assert_mentions ("game/Under-Cave.tmj", "mine");

  g_assert_true (import_worlds ("game", true, NULL));
  g_assert_cmpint (count_entries ("game"), ==, 5);
  assert_mentions ("game/Under-Cave.tmj", "\"art/");
  assert_mentions ("game/game.json", "\"Over-Start.tmj\"");
  assert_mentions ("game/game.json", "\"title\": \"worlds\"");
}

static void
test_a_full_disk_leaves_things_as_they_were (void)
{
  g_autoptr (GError) error = NULL;
  struct rlimit usual;

  put ("old/Over-Start.tmj", "mine");
  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4000, usual.rlim_max });
  const bool written =
      import_worlds ("new/game", false, NULL) || import_worlds ("old", true, &error);
  setrlimit (RLIMIT_FSIZE, &usual);

  g_assert_false (written);
  g_assert_true (g_str_has_suffix (error->message, "old/Over-Start.tmj: File too large"));
  g_assert_cmpint (count_entries (""), ==, 1);
  g_assert_cmpint (count_entries ("old"), ==, 1);
  assert_mentions ("old/Over-Start.tmj", "mine");
}

static void
test_links_do_not_lead_out_of_the_folder (void)
{
  g_autofree char *art = support_scratch ("game/art");
  g_autofree char *level = support_scratch ("game/Over-Start.tmj");

  put ("outside/file", "mine");
  put ("game/notes", "");
  g_assert_cmpint (symlink ("../outside", art), ==, 0);
  g_assert_cmpint (symlink ("../outside/file", level), ==, 0);
  g_assert_false (import_worlds ("game", true, NULL));
  g_assert_cmpint (g_unlink (art), ==, 0);
  g_assert_true (import_worlds ("game", true, NULL));
  g_assert_cmpint (count_entries ("outside"), ==, 1);
  assert_mentions ("outside/file", "mine");
}

static void
test_one_level_takes_its_art_along (void)
{
  g_autofree char *source = support_fixture ("ldtk/worlds.ldtk");
  g_autofree char *path = support_scratch ("start.tmj");
  g_autoptr (PfImport) import = pf_import_read (source, NULL);
  const PfLevel *level = g_array_index (import->levels, PfImportedLevel, 0).level;
  g_auto (GStrv) losses = pf_level_losses (level, path);

  g_assert_true (pf_level_save (level, path, NULL));
  g_assert_true (pf_level_save (level, path, NULL));

  pf_auto const PfLevel *stored = pf_level_load (path, NULL);

  /* The background, the IntGrid colours, a part tile and three entities. */
  g_assert_cmpint (count_entries ("art"), ==, 6);
  g_assert_true (g_file_test (stored->layers.items[0]->picture->path, G_FILE_TEST_IS_REGULAR));
  g_assert_nonnull (level->layers.items[0]->picture->data);

  g_assert_null (losses[0]);
}

static void
test_names_are_safe_and_unique (void)
{
  static const char *const NAMES[][2] = {
    { "level_0", "level_0-2" }, { "../../up", "______up" }, { "", "level" },
    { "-rf", "_rf" },           { "C:\\x\n", "C__x_" },     { "Forêt 2", "Forêt 2" },
  };
  g_autofree char *path = support_fixture ("ldtk/old.ldtk");
  g_autoptr (PfImport) import = pf_import_read (path, NULL);
  g_autofree char *endless = g_strnfill (1000, 'a');

  for (size_t i = 0; i < G_N_ELEMENTS (NAMES); i++)
    g_assert_cmpstr (pf_import_add_level (import, NAMES[i][0])->name, ==, NAMES[i][1]);
  g_assert_cmpuint (strlen (pf_import_add_level (import, endless)->name), <, 200);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/import/files-are-replaced-only-when-asked",
                   test_files_are_replaced_only_when_asked);
  g_test_add_func ("/import/a-full-disk-leaves-things-as-they-were",
                   test_a_full_disk_leaves_things_as_they_were);
  g_test_add_func ("/import/links-do-not-lead-out-of-the-folder",
                   test_links_do_not_lead_out_of_the_folder);
  g_test_add_func ("/import/one-level-takes-its-art-along", test_one_level_takes_its_art_along);
  g_test_add_func ("/import/names-are-safe-and-unique", test_names_are_safe_and_unique);
  return g_test_run ();
}
