/* Every bundled level plays to the digest that is stored for it, whatever the compiler's options.
 * After changing a level, its replay or the rules, store new ones:
 *
 *   PLAYFIELD_STORE_DIGESTS=1 ./dev test digests */
#include "base/path.h"
#include "base/random.h"
#include "formats/tiled.h"
#include "games/bundled.h"
#include "games/games.h"
#include "play/trace.h"
#include "support/support.h"

#include <string.h>

/* An endless game has no win to replay. */
static PfReplay *
make_up_replay (void)
{
  PfReplay *replay = pf_replay_new (1);
  PfRandom random = { 1 };

  for (int i = 0; i < 200; i++)
    pf_replay_add (replay, (PfInput){ .buttons = i % 2 == 1 ? PF_BUTTON_JUMP : 0 },
                   1 + (int)(pf_random_next (&random) % 30));
  return replay;
}

static PfReplay *
load_replay (const char *name)
{
  g_autofree char *level = g_test_build_filename (G_TEST_DIST, "..", "data", name, NULL);
  g_autofree char *path = pf_replay_path_for (level);
  g_autoptr (GError) error = NULL;
  PfReplay *replay = pf_replay_load (path, &error);

  g_assert_no_error (error);
  return replay;
}

static void
add_trace (GChecksum *digest, const PfStage *stage, const PfState *state)
{
  g_autofree char *line = pf_trace_line (stage, state);

  g_checksum_update (digest, (const guchar *)line, -1);
}

/* The digest is of the trace once a second, and at the end. */
static void
add_line (GString *lines, const char *path)
{
  const char *name = path + strlen (PF_BUILT_IN);
  pf_auto const PfLevel *level = pf_level_load (path, NULL);
  g_autoptr (PfStage) stage = pf_stage_for_level (level, NULL);
  g_autoptr (PfReplay) replay = stage->game->endless ? make_up_replay () : load_replay (name);
  g_autofree PfState *state = pf_state_new (stage, replay->seed);
  g_autoptr (GChecksum) digest = g_checksum_new (G_CHECKSUM_SHA256);

  for (size_t i = 0; i < replay->hold_count; i++)
    for (int tick = 0; tick < replay->holds[i].ticks && state->status == PF_PLAYING; tick++) {
      pf_state_step (stage, state, replay->holds[i].input, NULL);
      if (state->tick % stage->tick_rate == 0)
        add_trace (digest, stage, state);
    }
  add_trace (digest, stage, state);
  g_string_append_printf (lines, "%.16s %s\n", g_checksum_get_string (digest), name);
}

static void
test_digests (void)
{
  g_autoptr (GArray) levels = pf_bundled_levels ();
  g_autoptr (GString) lines = g_string_new (NULL);
  g_autofree char *path = support_fixture ("digests.txt");
  g_autofree char *stored = NULL;

  for (guint i = 0; i < levels->len; i++)
    add_line (lines, g_array_index (levels, PfBundledLevel, i).path);
  if (g_getenv ("PLAYFIELD_STORE_DIGESTS") != NULL)
    g_assert_true (g_file_set_contents (path, lines->str, -1, NULL));
  g_assert_true (g_file_get_contents (path, &stored, NULL, NULL));

  g_auto (GStrv) found = g_strsplit (lines->str, "\n", -1);
  g_auto (GStrv) expected = g_strsplit (stored, "\n", -1);
  g_assert_cmpstrv (found, expected);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/digests/bundled", test_digests);
  return g_test_run ();
}
