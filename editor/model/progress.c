#include "model/progress.h"

typedef struct {
  PfWatcher watcher;
  double from, to; /* what is left of the present step */
  bool cancelled;
} Progress;

static _Thread_local Progress progress;

void
ed_progress_watch (PfWatcher watcher)
{
  progress = (Progress){ watcher, 0, 1, false };
}

static bool
go_on_to (double done)
{
  progress.from = MAX (progress.from, done);
  progress.cancelled =
      progress.cancelled || !pf_watcher_goes_on (&progress.watcher, progress.from, NULL);
  return !progress.cancelled;
}

static bool
relay (double done, G_GNUC_UNUSED void *data)
{
  return go_on_to (done);
}

PfWatcher
ed_progress_hand_over (void)
{
  return pf_watcher_part (&(PfWatcher){ .goes_on = relay }, progress.from, progress.to);
}

EdSteps
ed_steps_begin (double total)
{
  return (EdSteps){ progress.from, progress.to, total, 0 };
}

static double
place_of (const EdSteps *steps)
{
  return steps->taken < steps->total
             ? steps->from + (steps->to - steps->from) * steps->taken / steps->total
             : steps->to;
}

bool
ed_steps_take (EdSteps *steps, double amount)
{
  if (progress.watcher.goes_on == NULL || steps->total == 0)
    return !progress.cancelled;

  const bool goes_on = go_on_to (place_of (steps));
  steps->taken += amount;
  progress.to = place_of (steps);
  return goes_on;
}

void
ed_steps_end (EdSteps *steps)
{
  /* A loop that had nothing to do leaves its share to the next. */
  if (steps->taken > 0)
    progress.from = steps->to;
  progress.to = steps->to;
}

double
ed_grid_weight (const PfGrid *grid)
{
  size_t pages = 0;

  PF_FOREACH (band, grid->bands)
    pages += band->pages.length;
  return (double)pages;
}

double
ed_layer_weight (const PfLayer *layer)
{
  return ed_grid_weight (&layer->cells) + ed_objects_weight (layer->objects.length);
}

double
ed_level_weight (const PfLevel *level)
{
  double weight = 0;

  for (PfLayerWalk walk = pf_level_walk (level); pf_walk_next (&walk);)
    weight += ed_layer_weight (walk.layer);
  return weight;
}
