/* Lets an edit tell how far it is, and stop once it is no longer wanted.
 *
 * A thread can have a watcher, as it can have a current GCancellable, so that the functions between
 * a job and its loops need not pass one on. A loop, or a function with several long parts, divides
 * its share of the work into steps, and whatever a step calls divides that step in turn:
 *
 *   g_auto (EdSteps) steps = ed_steps_begin (count);
 *   for (size_t i = 0; i < count && ed_steps_take (&steps, 1); i++)
 *
 * A share is used up once, so progress never goes back. After Cancel every such loop ends at once,
 * and the edit goes through the rest of its code to leave a state that is fit only to be dropped.
 */
#pragma once

#include "base/watcher.h"
#include "level/level.h"

/* For the calling thread's edits from now on. A zeroed watcher ends that. */
void ed_progress_watch (PfWatcher watcher);

/* The present step, to give to a function of the library. */
PfWatcher ed_progress_hand_over (void);

typedef struct {
  double from, to; /* in the whole work */
  double total, taken;
} EdSteps;

/* `total` is what the steps add up to, in any unit. */
EdSteps ed_steps_begin (double total);

/* Starts the next step. False if the work has been cancelled. */
bool ed_steps_take (EdSteps *steps, double amount);

void ed_steps_end (EdSteps *steps);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EdSteps, ed_steps_end)

/* Weights for steps: about how much it takes to go through these, in pages of cells. */
double ed_grid_weight (const PfGrid *grid);
double ed_layer_weight (const PfLayer *layer); /* without the members of a group */
double ed_level_weight (const PfLevel *level);

static inline double
ed_objects_weight (size_t count)
{
  return (double)count / 64;
}
