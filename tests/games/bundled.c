/* Every level in data/levels is built in, has nothing to lint, and is won by the replay beside it.
 */
#include "trial.h"

#include "formats/tiled.h"
#include "play/lint.h"
#include "support/support.h"

#include <string.h>

static char *
source_path (const char *name)
{
  return g_test_build_filename (G_TEST_DIST, "..", "data", "levels", name, NULL);
}

static void
test_level (const void *data)
{
  const char *stem = data;
  g_autofree char *built_in = g_strconcat (PF_BUILT_IN "levels/", stem, ".tmj", NULL);
  g_autofree char *replay_name = g_strconcat (stem, ".replay.json", NULL);
  g_autofree char *replay_path = source_path (replay_name);
  g_autoptr (GError) error = NULL;
  g_autoptr (PfReplay) replay = pf_replay_load (replay_path, &error);

  g_assert_no_error (error);

  const PfLevel *level = pf_level_load (built_in, &error);
  g_assert_no_error (error);

  g_auto (Trial) trial = trial_start (level);
  g_autoptr (GPtrArray) findings = pf_lint (trial.stage);
  if (findings->len > 0)
    g_error ("%s", ((const PfFinding *)findings->pdata[0])->message);
  for (size_t i = 0; i < replay->hold_count; i++)
    trial_hold (&trial, replay->holds[i].input.buttons, replay->holds[i].ticks);
  g_assert_cmpint (trial.state->status, ==, PF_WON);
}

static void
add_levels (const char *folder)
{
  g_autofree char *path = source_path (folder);
  g_autoptr (GDir) entries = g_dir_open (path, 0, NULL);

  for (const char *entry = NULL; entries != NULL && (entry = g_dir_read_name (entries)) != NULL;) {
    g_autofree char *name = g_build_filename (folder, entry, NULL);
    g_autofree char *test = g_build_filename ("/bundled", name, NULL);

    if (g_str_has_suffix (name, ".tmj"))
      g_test_add_data_func_full (test, g_strndup (name, strlen (name) - strlen (".tmj")),
                                 test_level, g_free);
    else
      add_levels (name);
  }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  add_levels ("");
  return g_test_run ();
}
