/* Replays as files, and what a recorded one can say of a change. */
#include "play/record.h"

#include "games/platformer/platformer.h"
#include "mechanics/course.h"
#include "play/check.h"
#include "support/support.h"

static void
test_random_replays_read_back_exactly (void)
{
  g_autofree char *path = support_scratch ("level.replay.json");

  for (int round = 0; round < 20; round++) {
    g_autoptr (PfReplay) replay = pf_replay_new (UINT64_MAX - round);
    PfInput input = { 0 };

    for (int i = 0; i < round * 5; i++) {
      input.buttons = g_test_rand_bit () ? input.buttons : (unsigned)g_test_rand_int_range (0, 64);
      input.aim = g_test_rand_bit () ? input.aim : g_test_rand_double_range (-85, 85);
      pf_replay_add (replay, input, g_test_rand_int_range (0, 4));
    }
    g_assert_true (pf_replay_save (replay, path, NULL));

    g_autoptr (PfReplay) read = pf_replay_load (path, NULL);
    g_assert_cmpuint (read->seed, ==, replay->seed);
    g_assert_cmpuint (read->hold_count, ==, replay->hold_count);
    for (size_t i = 0; i < read->hold_count; i++) {
      g_assert_cmpint (read->holds[i].ticks, ==, replay->holds[i].ticks);
      g_assert_cmpuint (read->holds[i].input.buttons, ==, replay->holds[i].input.buttons);
      g_assert_cmpfloat (read->holds[i].input.aim, ==, replay->holds[i].input.aim);
    }
  }
}

static void
test_win_lies_beside_its_level (void)
{
  static const char *const CASES[][2] = {
    { "a/one.two.TMJ", "a/one.two.replay.json" },
    { "a.b/one", "a.b/one.replay.json" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (CASES); i++) {
    g_autofree char *path = pf_replay_path_for (CASES[i][0]);

    g_assert_cmpstr (path, ==, CASES[i][1]);
  }
}

static PfStage *
corridor (const char *row)
{
  pf_auto const PfLevel *level = COURSE (row, "######");

  return pf_stage_new (&pf_platformer, level, NULL);
}

static void
assert_fault (const PfStage *stage, const PfReplay *replay, const char *ending)
{
  PfRecord end;
  g_autofree char *fault = pf_check_replay (stage, replay, &end);

  g_assert_cmpstr (fault != NULL ? strchr (fault, ':') : NULL, ==, ending);
}

static void
test_record_explains_a_change (void)
{
  g_autofree char *path = support_scratch ("level.replay.json");
  g_autoptr (PfStage) open = corridor ("P....G");
  g_autoptr (PfStage) walled = corridor ("P..#.G");
  g_autoptr (PfReplay) typed = pf_replay_new (1);

  pf_replay_add (typed, (PfInput){ .buttons = PF_BUTTON_RIGHT }, 50);
  g_assert_true (pf_record_save (open, typed, path, NULL));

  g_autoptr (PfReplay) recorded = pf_replay_load (path, NULL);
  g_assert_cmpint (recorded->record.status, ==, PF_WON);
  g_assert_cmpint (recorded->record.tick, ==, 23); /* 160 pixels at 7 a tick */
  assert_fault (open, recorded, NULL);
  assert_fault (walled, typed, ": its inputs run out at tick 50.");
  assert_fault (walled, recorded,
                ": its inputs run out at tick 50. The level has changed since it was recorded.");

  typed->holds[0].ticks = G_MAXINT;
  assert_fault (open, typed, NULL);
  assert_fault (walled, typed, ": it was given up at tick 2000000.");

  recorded->holds[0].ticks = 9;
  assert_fault (open, recorded, ": its inputs run out at tick 9.");
  recorded->record.rules++;
  assert_fault (
      open, recorded,
      ": its inputs run out at tick 9. It was recorded under another version of the rules.");
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/record/round-trip", test_random_replays_read_back_exactly);
  g_test_add_func ("/record/path", test_win_lies_beside_its_level);
  g_test_add_func ("/record/change", test_record_explains_a_change);
  return g_test_run ();
}
