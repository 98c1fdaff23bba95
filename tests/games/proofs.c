/* The searches of Bubbles, the runner and Asteroids. */
#include "flight.h"

#include "base/path.h"
#include "formats/tiled.h"
#include "games/bubbles/state.h"
#include "games/bundled.h"
#include "games/games.h"
#include "games/runner/joins.h"
#include "games/runner/track.h"
#include "support/support.h"

#include <string.h>

/* Takes over the reference to the level. */
static PfSolution *
solve (const PfLevel *level, PfVerdict verdict)
{
  g_autoptr (PfStage) stage = course_stage (level);
  PfSolution *solution = pf_solve (stage, &(PfSolveOptions){ .seed = 1 });

  g_assert_cmpint (solution->verdict, ==, verdict);
  return solution;
}

static void
test_bundled (const void *path)
{
  g_autoptr (PfStage) stage = course_stage (pf_level_load (path, NULL));
  g_autoptr (PfSolution) solution =
      pf_solve (stage, &(PfSolveOptions){ .seed = 1, .win_only = true });

  g_assert_cmpint (solution->verdict, ==, PF_VERDICT_WON);
  g_assert_cmpint (solution->findings->len, ==, 0);
}

static void
test_stopping (const void *path)
{
  g_autoptr (PfStage) stage = course_stage (pf_level_load (path, NULL));
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (PfSolution) late = pf_solve (stage, &(PfSolveOptions){ .seconds = 1e-9 });

  g_assert_cmpint (late->verdict, ==, PF_VERDICT_OUT_OF_TIME);
  g_cancellable_cancel (cancellable);
  g_assert_null (pf_solve (stage, &(PfSolveOptions){ .cancellable = cancellable }));
}

/* Bubbles. */

/* A board whose top row is these digits, with 0 for none. */
static PfLevel *
board (const char *top, const char *queue)
{
  const PfLevel *template = pf_level_load (pf_bubbles.template_path, NULL);
  PfLevel *level = pf_edit (&template);
  PfGrid *cells = &pf_level_edit_layer (level, level->layers.items[0]->id)->cells;

  pf_grid_clear (cells);
  for (int x = 0; top[x] != '\0'; x++)
    pf_grid_set (cells, (PfCell){ x, 0 },
                 top[x] != '0' ? pf_bubbles_tile_for (level, top[x] - '0') : 0);
  course_set_text (&level->properties, "queue", queue);
  return level;
}

static guint
shots_of (const PfSolution *solution)
{
  return ((const GByteArray *)solution->detail)->len;
}

/* Tries every whole degree for every shot. */
static bool
clears_within (const PfStage *stage, const PfState *state, guint shots)
{
  for (int aim = -PF_BUBBLE_MAX_AIM;
       shots > 0 && state->status == PF_PLAYING && aim <= PF_BUBBLE_MAX_AIM; aim++) {
    g_autofree PfBubblesState *next = g_memdup2 (state, stage->state_size);

    pf_bubbles_foresee ((const PfBubblesStage *)stage, next, aim, next->turn.current);
    if (clears_within (stage, &next->base, shots - 1))
      return true;
  }
  return state->status == PF_WON;
}

static void
test_short_clears_are_the_shortest (void)
{
  int short_clears = 0;

  for (int i = 0; i < 30; i++) {
    char top[] = "00000000";

    for (int bubble = 0; bubble < 4; bubble++)
      top[g_test_rand_int_range (2, 6)] = (char)g_test_rand_int_range ('1', '3');

    g_autoptr (PfStage) stage = course_stage (board (top, "1,2"));
    g_autoptr (PfSolution) solution = solve (pf_ref (stage->level), PF_VERDICT_WON);
    g_autofree PfState *start = pf_state_new (stage, 1);

    g_assert_false (clears_within (stage, start, MIN (shots_of (solution) - 1, 2)));
    short_clears += shots_of (solution) <= 3;
  }
  g_assert_cmpint (short_clears, >, 0);
}

static void
test_queue_and_limit_count (void)
{
  g_autoptr (PfSolution) empty = solve (board ("", "1"), PF_VERDICT_WON);
  g_autoptr (PfSolution) two = solve (board ("11000022", "2,1"), PF_VERDICT_WON);
  PfLevel *limited = board ("11000022", "2,1");

  g_assert_cmpint (shots_of (empty), ==, 0);
  g_assert_cmpmem (((const GByteArray *)two->detail)->data, shots_of (two), "\2\1", 2);
  course_set (&limited->properties, "shot_limit", 1);
  pf_solution_free (solve (limited, PF_VERDICT_NO_ROUTE));
}

static void
test_par_holds_as_a_puzzle (void)
{
  const PfLevel *level = pf_level_load (pf_bubbles.template_path, NULL);
  g_autoptr (PfSolution) solution = solve (pf_ref (level), PF_VERDICT_WON);
  const GByteArray *colours = solution->detail;
  g_autoptr (GString) queue = g_string_new (NULL);

  for (guint i = 0; i < colours->len; i++)
    g_string_append_printf (queue, "%s%d", i > 0 ? "," : "", colours->data[i]);
  course_set_text (&pf_edit (&level)->properties, "queue", queue->str);
  course_set (&pf_edit (&level)->properties, "shot_limit", colours->len);

  g_autoptr (PfStage) puzzle = course_stage (level);
  solution->replay->seed = 99;
  g_assert_cmpint (pf_replay_outcome (puzzle, solution->replay).status, ==, PF_WON);
}

/* The runner. */

static PfJoinVerdict
verdict_of (const PfSolution *solution, int from, int to, PfPace pace)
{
  return pf_join_result (solution->detail, (PfJoin){ from, to, pace })->verdict;
}

static const char *
only_finding (const PfSolution *solution)
{
  g_assert_cmpint (solution->findings->len, ==, 1);
  return ((const PfFinding *)solution->findings->pdata[0])->message;
}

/* b ends in a gap and c starts with spikes: each is fine, but not the two together. */
static PfLevel *
two_gaps (double top_speed)
{
  PfLevel *level =
      RUNNER (COURSE ("..............................", "..............................",
                      "P.............................", "#################...^^^^######"),
              5, 10, 10, 10);

  course_set (&level->properties, "top_speed", top_speed);
  return level;
}

static void
test_blocked_join_is_named_and_plays (void)
{
  pf_auto const PfLevel *level = two_gaps (11);
  g_autoptr (PfSolution) solution = solve (pf_ref (level), PF_VERDICT_NO_ROUTE);

  g_assert_cmpstr (only_finding (solution), ==,
                   "No route was found through “b” and then “c” at starting speed.");
  for (int i = 0; i < 3 * 3 * PF_PACES; i++) {
    const PfJoin join = pf_join_numbered (solution->detail, i);
    const PfJoinResult *result = pf_join_result (solution->detail, join);
    const bool blocked = join.from == 1 && join.to == 2 && join.pace == PF_PACE_START;

    g_assert_cmpint (result->verdict, ==,
                     join.from == join.to ? PF_JOIN_NEVER
                     : blocked            ? PF_JOIN_BLOCKED
                                          : PF_JOIN_CLEAR);
    if (result->rest != NULL) {
      g_autoptr (PfStage) pair = course_stage (pf_join_level (level, join));
      g_autoptr (PfReplay) replay = pf_join_replay (result);

      g_assert_cmpint (pf_replay_outcome (pair, replay).status, ==, blocked ? PF_LOST : PF_PLAYING);
    }
  }
}

static void
test_late_segment_is_tried_at_its_own_speed (void)
{
  PfLevel *level = two_gaps (11);
  g_autoptr (GArray) segments = pf_segments_find (level);

  course_set (&pf_level_edit_object (level, pf_segments_get (segments, 2)->object->id)->properties,
              "min_distance", 1000);
  pf_solution_free (solve (level, PF_VERDICT_WON));
}

/* The second segment comes so late that the first repeats until after the top speed is reached. */
static void
test_repeat_at_top_speed_is_tried (void)
{
  for (int late = 0; late <= 1; late++) {
    PfLevel *level = RUNNER (COURSE ("P.......", "########"), 7, 4, 4);
    g_autoptr (GArray) segments = pf_segments_find (level);
    PfObject *second = pf_level_edit_object (level, pf_segments_get (segments, 1)->object->id);

    course_set (&level->properties, "ramp_distance", 100);
    course_set (&second->properties, "min_distance", late ? 200 : 50);

    g_autoptr (PfSolution) solution = solve (level, PF_VERDICT_WON);
    g_assert_cmpint (verdict_of (solution, 0, 0, PF_PACE_TOP), ==,
                     late ? PF_JOIN_CLEAR : PF_JOIN_NEVER);
  }
}

static void
test_wall_is_one_finding_for_each_speed (void)
{
  PfLevel *level =
      RUNNER (COURSE ("...............#..", "...............#..", "...............#..",
                      "...............#..", "P..............#..", "##################"),
              7, 6, 6, 6);
  g_autoptr (PfSolution) solution = solve (level, PF_VERDICT_NO_ROUTE);

  g_assert_cmpint (solution->findings->len, ==, PF_PACES);
  g_assert_cmpstr (((const PfFinding *)solution->findings->pdata[PF_PACE_TOP])->message, ==,
                   "No route was found through “c” at top speed.");
  g_assert_cmpint (verdict_of (solution, 0, 1, PF_PACE_TOP), ==, PF_JOIN_CLEAR);
}

static void
test_only_segment_follows_itself (void)
{
  g_autoptr (PfSolution) running =
      solve (RUNNER (COURSE ("P.......", "####.###"), 7, 8), PF_VERDICT_WON);
  g_autoptr (PfSolution) standing =
      solve (RUNNER (COURSE ("P.......", "####.###"), 0, 8), PF_VERDICT_NO_ROUTE);

  g_assert_cmpint (verdict_of (running, 0, 0, PF_PACE_START), ==, PF_JOIN_CLEAR);
  g_assert_cmpint (verdict_of (standing, 0, 0, PF_PACE_START), ==, PF_JOIN_BLOCKED);
}

/* Asteroids. */

static void
test_random_fields_are_won (void)
{
  for (int i = 0; i < 20; i++) {
    PfLevel *level = field_new (400, 300);

    for (int foe = 0; foe < 4; foe++)
      field_add (level, foe > 0 ? "large" : "saucer",
                 (PfPoint){ g_test_rand_double_range (0, 800), 20 },
                 (PfPoint){ g_test_rand_double_range (-2, 2), g_test_rand_double_range (-2, 2) });
    pf_solution_free (solve (level, PF_VERDICT_WON));
  }
}

static void
test_pilot_flies_into_range_and_gives_up_unarmed (void)
{
  for (int pool = 0; pool <= 4; pool += 4) {
    PfLevel *level = field_new (400, 300);

    field_add (level, "small", (PfPoint){ 40, 50 }, (PfPoint){ 0 });
    course_set (&level->properties, "missile_range", 150);
    course_set (&level->properties, "missile_pool", pool);
    pf_solution_free (solve (level, pool > 0 ? PF_VERDICT_WON : PF_VERDICT_NO_ROUTE));
  }
  pf_solution_free (solve (field_new (400, 300), PF_VERDICT_NO_ROUTE));
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);

  g_autoptr (GArray) levels = pf_bundled_levels ();
  for (guint i = 0; i < levels->len; i++) {
    const PfBundledLevel *level = &g_array_index (levels, PfBundledLevel, i);
    g_autofree char *won = g_strconcat ("/proofs/", level->path + strlen (PF_BUILT_IN), NULL);
    g_autofree char *stops = g_strconcat ("/proofs/stopping/", level->game->name, NULL);

    if (g_str_equal (level->game->name, "platformer"))
      continue;
    g_test_add_data_func (won, level->path, test_bundled);
    if (g_str_equal (level->path, level->game->template_path))
      g_test_add_data_func (stops, level->path, test_stopping);
  }
  g_test_add_func ("/proofs/bubbles/shortest", test_short_clears_are_the_shortest);
  g_test_add_func ("/proofs/bubbles/queue-and-limit", test_queue_and_limit_count);
  g_test_add_func ("/proofs/bubbles/puzzle", test_par_holds_as_a_puzzle);
  g_test_add_func ("/proofs/runner/blocked-join", test_blocked_join_is_named_and_plays);
  g_test_add_func ("/proofs/runner/late-segment", test_late_segment_is_tried_at_its_own_speed);
  g_test_add_func ("/proofs/runner/repeat", test_repeat_at_top_speed_is_tried);
  g_test_add_func ("/proofs/runner/wall", test_wall_is_one_finding_for_each_speed);
  g_test_add_func ("/proofs/runner/only-segment", test_only_segment_follows_itself);
  g_test_add_func ("/proofs/asteroids/random-fields", test_random_fields_are_won);
  g_test_add_func ("/proofs/asteroids/range", test_pilot_flies_into_range_and_gives_up_unarmed);
  return g_test_run ();
}
