/* Runs long work off the main thread, with progress and Cancel.
 *
 * Work that ends within a tenth of a second is just waited for, and so is as a plain call. After
 * that the window shows a card with its progress, and takes no input but Cancel until it has ended.
 * A window's jobs run one at a time, in order, and it does not close while it has any. */
#pragma once

#include "base/watcher.h"

#include <adwaita.h>

typedef struct EdJob EdJob;

typedef struct {
  /* On a worker thread. It may read levels and states, which never change, but no widget or desk.
   * It has failed if it sets `error`. With NULL, the job only waits for its turn. */
  void (*work) (void *data, EdJob *job, GError **error);

  /* On the main thread, once, and perhaps before ed_job_run() has returned. `error` is NULL after
   * success; it is G_IO_ERROR_CANCELLED if the work gave up, never began or was abandoned. */
  void (*done) (void *data, const GError *error);

  GDestroyNotify free_data; /* on the main thread, once both have ended; may be NULL */

  /* The work changes nothing but `data`, so Cancel need not wait for it. After that `done` must not
   * read what the work writes. */
  bool may_abandon;

  /* On the main thread, when its turn has come. False skips the work. May be NULL. */
  bool (*start) (void *data);

  /* The widgets within the owner go on taking input, so that nothing typed there is lost. */
  bool leaves_owner_open;
} EdJobSteps;

/* `owner` is an EdWindow or a widget in one. `title` is plain text, such as “Opening “cave””. */
void ed_job_run (void *owner, const char *title, const EdJobSteps *steps, void *data);

/* For `work`: it takes the progress, and tells of Cancel. Until it is used the bar only pulses. */
PfWatcher ed_job_watcher (EdJob *job);

/* Whether the window of `owner` is waiting for a job. */
bool ed_job_is_running (void *owner);

/* The same, unless the job leaves its owner open. */
bool ed_job_blocks_input (void *owner);

/* The window calls this once, when it has its content. */
void ed_job_install (AdwApplicationWindow *window);
