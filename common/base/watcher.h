/* Lets long work tell how far it is, and learn that it is no longer wanted.
 *
 * A watcher is a small value that is passed down to the work. A zeroed one watches nothing. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
  /* Told of progress from 0 to 1, on any thread. Giving false ends the work. May be NULL. */
  bool (*goes_on) (double done, void *data);
  void *data;
  double before, after; /* the shares of the whole that are others' work */
} PfWatcher;

/* False, with a G_IO_ERROR_CANCELLED, if the work is to end. */
bool pf_watcher_goes_on (const PfWatcher *watcher, double done, GError **error);

/* For a step of the work: its progress from 0 to 1 is the work's from `from` to `to`. */
PfWatcher pf_watcher_part (const PfWatcher *watcher, double from, double to);
