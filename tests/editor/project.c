/* Games as projects: their history, their files, and the checks of their levels. */

#include "model/project.h"
#include "base/file.h"
#include "base/path.h"
#include "formats/export.h"
#include "formats/game-file.h"
#include "formats/tiled.h"
#include "model/game-folder.h"
#include "model/roster.h"
#include "support/support.h"

#include <glib/gstdio.h>

#define LEVELS PF_BUILT_IN "levels/"

static const char *const SOURCES[] = { LEVELS "bubbles/01-first-pop.tmj",
                                       LEVELS "templates/platformer.tmj",
                                       LEVELS "templates/platformer.tmj", NULL };

static EdProject *
new_project (void)
{
  g_autofree char *path = support_scratch ("game/game.json");
  g_autofree char *win = support_scratch ("game/first-pop.replay.json");
  g_autofree char *stored = support_fixture ("../../data/levels/bubbles/01-first-pop.replay.json");
  g_autoptr (GBytes) contents = pf_file_read (stored, NULL);

  g_assert_true (ed_game_create (path, "Mine", SOURCES, NULL));
  g_assert_true (pf_file_write (win, contents, NULL));
  return ed_project_open (path, NULL);
}

static bool
exists (const char *name)
{
  g_autofree char *path = support_scratch (name);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static void
put (const char *name, const char *text)
{
  g_autofree char *path = support_scratch (name);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
assert_holds (const char *name, const char *text)
{
  g_autofree char *path = support_scratch (name);
  g_autoptr (GBytes) contents = pf_file_read (path, NULL);

  g_assert_nonnull (strstr (g_bytes_get_data (contents, NULL), text));
}

/* The title and the levels' names, once the file is seen to agree and every level to be there. */
static char *
describe (const EdProject *project)
{
  g_autoptr (PfGameFile) file = pf_game_file_load (ed_project_path (project), NULL);
  GString *text = g_string_new (file->title);

  g_assert_cmpstr (file->title, ==, ed_project_title (project));
  g_assert_cmpstrv (file->levels, ed_project_levels (project));
  for (char **level = file->levels; *level != NULL; level++) {
    g_autofree char *stem = pf_path_stem (*level);

    g_assert_true (g_file_test (*level, G_FILE_TEST_EXISTS));
    g_string_append_printf (text, " %s", stem);
  }
  return g_string_free (text, FALSE);
}

static void
assert_game (const EdProject *project, const char *expected)
{
  g_autofree char *text = describe (project);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_a_new_game_replaces_nothing (void)
{
  g_autoptr (EdProject) project = new_project ();
  g_autofree char *copy =
      ed_level_file_copy (NULL, ed_project_levels (project)[0], ed_project_path (project), NULL);

  g_assert_false (ed_game_create (ed_project_path (project), "Other", SOURCES, NULL));
  assert_game (project, "Mine first-pop platformer platformer-2");
  g_assert_true (g_str_has_suffix (copy, "/game/first-pop-2.tmj"));
  g_assert_true (exists ("game/first-pop-2.replay.json"));
  g_assert_false (exists ("game/platformer.replay.json"));
}

static void
test_each_change_is_written (void)
{
  g_autoptr (EdProject) project = new_project ();
  g_autofree char *last = g_strdup (ed_project_levels (project)[2]);

  g_assert_true (ed_project_remove (project, 2, NULL));
  g_assert_true (ed_project_move (project, 0, 1, NULL));
  assert_game (project, "Mine platformer first-pop");
  g_assert_true (ed_project_insert (project, 0, last, NULL));
  g_assert_true (ed_project_set_title (project, "Ours", NULL));
  g_assert_true (ed_project_rename (project, 2, " Pop ", NULL));
  assert_game (project, "Ours platformer-2 platformer Pop");
  g_assert_true (exists ("game/Pop.replay.json"));
  g_assert_false (exists ("game/first-pop.tmj"));
  g_assert_true (ed_project_travel (project, -1, NULL));
  g_assert_true (exists ("game/first-pop.replay.json"));
  g_assert_false (exists ("game/Pop.tmj"));
}

static void
change_at_random (EdProject *project, const char *name)
{
  const int length = (int)ed_project_length (project);
  const guint index = g_test_rand_int_range (0, length);
  const int choice = g_test_rand_int_range (0, 4);

  if (choice == 0)
    g_assert_true (ed_project_rename (project, index, name, NULL));
  else if (choice == 1 && length > 1)
    g_assert_true (ed_project_remove (project, index, NULL));
  else if (choice == 2)
    g_assert_true (ed_project_move (project, index, g_test_rand_int_range (0, length), NULL));
  else
    g_assert_true (ed_project_insert (project, index, ed_project_levels (project)[0], NULL));
}

static void
test_history_retraces_any_changes (void)
{
  g_autoptr (EdProject) project = new_project ();
  g_autoptr (GPtrArray) seen = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (seen, describe (project));
  for (int i = 0; i < 40; i++) {
    g_autofree char *name = g_strdup_printf ("name%d", i);

    change_at_random (project, name);

    g_autofree char *text = describe (project);
    if (!g_str_equal (text, seen->pdata[seen->len - 1]))
      g_ptr_array_add (seen, g_steal_pointer (&text));
  }
  for (int way = -1; way <= 1; way += 2) {
    for (guint i = 1; i < seen->len; i++) {
      g_assert_true (ed_project_travel (project, way, NULL));
      assert_game (project, seen->pdata[way > 0 ? i : seen->len - 1 - i]);
    }
    g_assert_null (ed_project_step_label (project, way));
  }
}

static void
test_a_failed_rename_changes_nothing (void)
{
  static const char *const NAMES[] = { "", "../up", ".hidden", "platformer", "left" };
  g_autoptr (EdProject) project = new_project ();

  put ("game/left.replay.json", "{}");
  for (size_t i = 0; i < G_N_ELEMENTS (NAMES); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_false (ed_project_rename (project, 0, NAMES[i], &error));
    g_assert_nonnull (error);
  }
  g_assert_cmpint (g_chmod (ed_project_path (project), 0444), ==, 0);
  g_assert_false (ed_project_rename (project, 0, "fine", NULL));
  assert_game (project, "Mine first-pop platformer platformer-2");
  g_assert_true (exists ("game/first-pop.replay.json"));
  g_assert_null (ed_project_step_label (project, -1));
}

static void
test_somebody_elses_version_is_kept (void)
{
  g_autoptr (EdProject) project = new_project ();

  g_assert_true (ed_project_remove (project, 0, NULL));
  put ("game/game.json", "<<<<<<< ours");
  g_assert_false (ed_project_travel (project, -1, NULL));
  g_assert_nonnull (ed_project_fault (project));
  assert_holds ("game/game.json", "<<<<<<< ours");

  put ("game/game.json", "\xef\xbb\xbf{\"by\": {\"rate\": 1.10, \"who\": [null, \"Zoë\"]},"
                         " \"title\": \"Theirs\", \"levels\": [\"platformer.tmj\"]}");
  g_assert_false (ed_project_remove (project, 1, NULL));
  assert_game (project, "Theirs platformer");
  g_assert_null (ed_project_step_label (project, -1));

  g_assert_true (ed_project_set_title (project, "Ours", NULL));
  assert_holds ("game/game.json", "\"rate\": 1.10");
  assert_holds ("game/game.json", "Zoë");

  put ("game/game.json", "{\"levels\": []}");
  while (ed_project_length (project) > 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
await_failures (const EdRoster *roster, unsigned count)
{
  while (ed_roster_tally (roster).waiting > 0 || ed_roster_tally (roster).failed != count)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_verdicts_follow_edits_and_files (void)
{
  g_autoptr (EdProject) project = new_project ();
  g_autoptr (GHashTable) unsaved = g_hash_table_new (g_str_hash, g_str_equal);
  pf_auto const PfLevel *other = pf_level_load (LEVELS "bubbles/20-the-deep.tmj", NULL);
  EdRoster *roster = ed_roster_new ();

  ed_roster_set_levels (roster, ed_project_levels (project));
  await_failures (roster, 0);

  g_autoptr (EdEntry) first = g_list_model_get_item (ed_roster_entries (roster), 0);
  g_assert_true (first->checkup->replay_holds);
  g_hash_table_insert (unsaved, first->path, (void *)other);
  ed_roster_set_unsaved (roster, unsaved);
  await_failures (roster, 1);
  g_assert_cmpint (first->checkup->status, ==, PF_CHECKUP_PROBLEMS);

  g_assert_true (ed_project_move (project, 0, 2, NULL));
  ed_roster_set_levels (roster, ed_project_levels (project));
  g_assert_cmpuint (ed_roster_tally (roster).waiting, ==, 0);

  put ("game/platformer.tmj", "{");
  await_failures (roster, 2);
  g_hash_table_remove_all (unsaved);
  ed_roster_set_unsaved (roster, unsaved);
  await_failures (roster, 1);
  ed_roster_release (roster);
}

typedef struct {
  double done, limit;
} Patience;

static bool
goes_on (double done, void *data)
{
  Patience *patience = data;

  g_assert_cmpfloat (done, >=, patience->done);
  patience->done = done;
  return done < patience->limit;
}

static void
test_a_cancelled_export_leaves_nothing (void)
{
  g_autoptr (EdProject) project = new_project ();
  g_autofree char *folder = support_scratch ("copy");

  for (int quarters = 1; quarters <= 5; quarters += 2) {
    Patience patience = { .limit = quarters / 4.0 };
    g_autoptr (GError) error = NULL;
    g_auto (GStrv) warnings =
        pf_game_export (ed_project_path (project), folder, false,
                        (PfWatcher){ .goes_on = goes_on, .data = &patience }, &error);

    g_assert_cmpint (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED), ==, quarters < 4);
    g_assert_cmpint (exists ("copy"), ==, warnings != NULL);
  }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/project/a-new-game-replaces-nothing", test_a_new_game_replaces_nothing);
  g_test_add_func ("/project/each-change-is-written", test_each_change_is_written);
  g_test_add_func ("/project/history-retraces-any-changes", test_history_retraces_any_changes);
  g_test_add_func ("/project/a-failed-rename-changes-nothing",
                   test_a_failed_rename_changes_nothing);
  g_test_add_func ("/project/somebody-elses-version-is-kept", test_somebody_elses_version_is_kept);
  g_test_add_func ("/project/verdicts-follow-edits-and-files",
                   test_verdicts_follow_edits_and_files);
  g_test_add_func ("/project/a-cancelled-export-leaves-nothing",
                   test_a_cancelled_export_leaves_nothing);
  return g_test_run ();
}
