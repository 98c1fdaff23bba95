/* What pf_solve() promises whatever the game: honest verdicts, limits, and threads. */
#include "play/solver.h"

#include "games/games.h"
#include "mechanics/course.h"

enum {
  THREADS = 3,
};

static PfStage *
corridor (void)
{
  pf_auto const PfLevel *level = COURSE ("           ", "P K  W  L G", "###########");

  return pf_stage_for_level (level, NULL);
}

/* The corridor, with another search. */
static PfSolution *
solve_by (void (*search) (PfSearch *search), PfSolveOptions options)
{
  g_autoptr (PfStage) stage = corridor ();
  const PfGame *real = stage->game;
  PfGame game = *real;

  game.search = search;
  stage->game = &game;

  PfSolution *solution = pf_solve (stage, &options);
  stage->game = real;
  return solution;
}

static void
offer_a_loss (PfSearch *search)
{
  PfReplay *replay = pf_replay_new (1);

  pf_replay_add (replay, (PfInput){ .buttons = PF_BUTTON_LEFT }, 100);
  g_assert_false (pf_search_offer (search, replay));
}

static void
test_a_false_win_is_not_believed (void)
{
  g_autoptr (PfSolution) solution = solve_by (offer_a_loss, (PfSolveOptions){ 0 });

  g_assert_cmpint (solution->verdict, ==, PF_VERDICT_NO_ROUTE);
  g_assert_null (solution->replay);
}

static void
search_for_ever (PfSearch *search)
{
  while (pf_search_goes_on (search, 0.25))
    g_usleep (1000);
}

static void
test_out_of_time (void)
{
  g_autoptr (PfSolution) endless = solve_by (search_for_ever, (PfSolveOptions){ .seconds = 0.01 });
  g_autoptr (PfStage) stage = corridor ();
  g_autoptr (PfSolution) hurried = pf_solve (stage, &(PfSolveOptions){ .seconds = 1e-9 });

  g_assert_cmpint (endless->verdict, ==, PF_VERDICT_OUT_OF_TIME);
  g_assert_cmpint (hurried->verdict, ==, PF_VERDICT_OUT_OF_TIME);
  g_assert_cmpuint (hurried->findings->len, ==, 0);
}

static void
cancel_on_progress (double done, void *cancellable)
{
  g_assert_cmpfloat (done, ==, 0.25);
  g_cancellable_cancel (cancellable);
}

static void
test_progress_and_cancelling (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_assert_null (solve_by (search_for_ever, (PfSolveOptions){ .cancellable = cancellable,
                                                              .progress = cancel_on_progress,
                                                              .progress_data = cancellable }));
}

static void *
solve (void *stage)
{
  return pf_solve (stage, &(PfSolveOptions){ 0 });
}

static void
test_threads_share_a_stage (void)
{
  g_autoptr (PfStage) stage = corridor ();
  g_autoptr (PfSolution) alone = solve (stage);
  GThread *threads[THREADS];

  g_assert_cmpint (alone->verdict, ==, PF_VERDICT_WON);
  for (int i = 0; i < THREADS; i++)
    threads[i] = g_thread_new ("solver", solve, stage);
  for (int i = 0; i < THREADS; i++) {
    g_autoptr (PfSolution) solution = g_thread_join (threads[i]);

    g_assert_cmpint (solution->ticks, ==, alone->ticks);
    g_assert_cmpuint (solution->replay->hold_count, ==, alone->replay->hold_count);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solver/false-win", test_a_false_win_is_not_believed);
  g_test_add_func ("/solver/out-of-time", test_out_of_time);
  g_test_add_func ("/solver/progress-and-cancelling", test_progress_and_cancelling);
  g_test_add_func ("/solver/threads", test_threads_share_a_stage);
  return g_test_run ();
}
