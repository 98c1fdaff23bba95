#include "play/solver.h"

enum {
  REPORT_MICROSECONDS = 100000,
};

PfState
pf_replay_outcome (const PfStage *stage, const PfReplay *replay)
{
  g_autofree PfState *state = pf_state_new (stage, replay->seed);

  for (size_t i = 0; i < replay->hold_count; i++)
    for (int tick = 0; tick < replay->holds[i].ticks && state->status == PF_PLAYING; tick++)
      pf_state_step (stage, state, replay->holds[i].input, NULL);
  return *state;
}

bool
pf_search_goes_on (PfSearch *search, double done)
{
  const PfSolveOptions *options = search->options;
  const int64_t now = g_get_monotonic_time ();
  const double spent = options->seconds > 0
                           ? (double)(now - search->started) / G_USEC_PER_SEC / options->seconds
                           : 0;

  search->stopped |= spent >= 1 || g_cancellable_is_cancelled (options->cancellable);
  search->done = fmin (fmax (search->done, fmax (done, spent)), 1);
  if (options->progress != NULL && now - search->reported >= REPORT_MICROSECONDS) {
    search->reported = now;
    options->progress (search->done, options->progress_data);
  }
  return !search->stopped;
}

bool
pf_search_offer (PfSearch *search, PfReplay *replay)
{
  const PfState outcome = pf_replay_outcome (search->stage, replay);
  PfSolution *solution = search->solution;

  if (outcome.status != PF_WON) {
    pf_replay_free (replay);
    return false;
  }
  g_clear_pointer (&solution->replay, pf_replay_free);
  solution->verdict = PF_VERDICT_WON;
  solution->replay = replay;
  solution->ticks = outcome.tick;
  return true;
}

void
pf_search_pass (PfSearch *search)
{
  g_assert (search->stage->game->endless);
  search->solution->verdict = PF_VERDICT_WON;
}

PfSolution *
pf_solve (const PfStage *stage, const PfSolveOptions *options)
{
  g_autoptr (PfSolution) solution = g_new0 (PfSolution, 1);
  const int64_t now = g_get_monotonic_time ();
  PfSearch search = { stage, options, solution, .started = now, .reported = now };

  solution->findings = pf_findings_new ();
  stage->game->search (&search);
  if (g_cancellable_is_cancelled (options->cancellable))
    return NULL;
  solution->hurried = search.stopped;
  if (search.stopped && solution->verdict != PF_VERDICT_WON)
    solution->verdict = PF_VERDICT_OUT_OF_TIME;
  return g_steal_pointer (&solution);
}

void
pf_solution_free (PfSolution *solution)
{
  if (solution->detail != NULL)
    solution->free_detail (solution->detail);
  g_clear_pointer (&solution->replay, pf_replay_free);
  g_ptr_array_unref (solution->findings);
  g_free (solution->summary);
  g_free (solution);
}
