#include "ui/job.h"

#include "ui/widgets.h"
#include "ui/window.h"

#include <stdatomic.h>

#define PATIENCE (100 * G_TIME_SPAN_MILLISECOND)
#define REFRESH_MS 100

/* What a window has to do, and the card that shows it. */
typedef struct {
  EdWindow *window;
  GtkOverlay *overlay;
  GtkBuilder *card; /* NULL until a job has been slow */
  GQueue waiting;
  EdJob *running;
  bool working_through; /* in run_waiting() */
  guint refresh;        /* a source, while the card shows */
  PfPoint pointer;      /* where it was last seen in the window */
} Jobs;

struct EdJob {
  Jobs *jobs; /* NULL once `done` has been called */
  char *title;
  GtkWidget *open; /* a reference, or NULL */
  EdJobSteps steps;
  void *data;
  GCancellable *cancellable;
  _Atomic double progress; /* negative until it is known */

  GMutex mutex;
  GCond ending;
  bool ended;
  bool slow; /* nobody is waiting on `ending` any longer */
  GError *error;
};

static Jobs *
jobs_of (void *owner)
{
  return g_object_get_data (G_OBJECT (gtk_widget_get_root (owner)), "ed-jobs");
}

static void
job_free (EdJob *job)
{
  if (job->steps.free_data != NULL)
    job->steps.free_data (job->data);
  g_clear_error (&job->error);
  g_cond_clear (&job->ending);
  g_mutex_clear (&job->mutex);
  g_object_unref (job->cancellable);
  g_clear_object (&job->open);
  g_free (job->title);
  g_free (job);
}

static void
hide_card (Jobs *jobs)
{
  if (jobs->refresh == 0)
    return;
  g_clear_handle_id (&jobs->refresh, g_source_remove);
  gtk_widget_hide (ED_PART (jobs->card, "cover"));
  /* A bar that has pulsed goes on asking for frames, hidden or not. */
  gtk_progress_bar_set_fraction (ED_PART (jobs->card, "bar"), 0);
}

static void
finish (EdJob *job, const GError *error)
{
  Jobs *jobs = g_steal_pointer (&job->jobs);

  jobs->running = NULL;
  hide_card (jobs);
  job->steps.done (job->data, error);
  ed_window_count_work (jobs->window, -1);
}

static void
give_up (EdJob *job)
{
  g_autoptr (GError) error = NULL;

  g_cancellable_set_error_if_cancelled (job->cancellable, &error);
  finish (job, error);
}

static void run_waiting (Jobs *jobs, GTimeSpan patience);

/* Cancels those in line as well: one command may have asked for them all. */
static void
cancel (Jobs *jobs)
{
  for (const GList *link = jobs->waiting.head; link != NULL; link = link->next)
    g_cancellable_cancel (((EdJob *)link->data)->cancellable);
  g_cancellable_cancel (jobs->running->cancellable);
  gtk_widget_set_sensitive (ED_PART (jobs->card, "cancel"), FALSE);
  if (jobs->running->steps.may_abandon) {
    give_up (jobs->running);
    run_waiting (jobs, PATIENCE);
  }
}

static gboolean
refresh_card (void *data)
{
  const Jobs *jobs = data;
  const double progress = jobs->running->progress;

  if (progress < 0)
    gtk_progress_bar_pulse (ED_PART (jobs->card, "bar"));
  else
    gtk_progress_bar_set_fraction (ED_PART (jobs->card, "bar"), progress);
  return G_SOURCE_CONTINUE;
}

static bool
is_open (const Jobs *jobs, GtkWidget *widget)
{
  GtkWidget *open = jobs->running->open;

  return open != NULL && widget != NULL && gtk_widget_is_ancestor (widget, open);
}

/* The cover stands aside while the pointer is over what is open. */
static void
follow_pointer (Jobs *jobs, double x, double y)
{
  jobs->pointer = (PfPoint){ x, y };
  if (jobs->refresh == 0)
    return;

  GtkWidget *cover = ED_PART (jobs->card, "cover");
  gtk_widget_set_can_target (cover, FALSE);
  gtk_widget_set_can_target (
      cover, !is_open (jobs, gtk_widget_pick (GTK_WIDGET (jobs->window), x, y, GTK_PICK_DEFAULT)));
}

static void
show_card (Jobs *jobs)
{
  if (jobs->card == NULL) {
    jobs->card = gtk_builder_new_from_resource (ED_UI ("job"));
    gtk_overlay_add_overlay (jobs->overlay, ED_PART (jobs->card, "cover"));
    g_signal_connect_swapped (ED_PART (jobs->card, "cancel"), "clicked", G_CALLBACK (cancel), jobs);
  }
  gtk_label_set_text (ED_PART (jobs->card, "title"), jobs->running->title);
  gtk_widget_set_sensitive (ED_PART (jobs->card, "cancel"), TRUE);
  gtk_widget_show (ED_PART (jobs->card, "cover"));
  jobs->refresh = g_timeout_add (REFRESH_MS, refresh_card, jobs);
  refresh_card (jobs);
  follow_pointer (jobs, jobs->pointer.x, jobs->pointer.y);
}

static gboolean
on_slow_job_ended (void *data)
{
  EdJob *job = data;
  Jobs *jobs = job->jobs;

  if (jobs != NULL) {
    finish (job, job->error);
    run_waiting (jobs, 0); /* The window has been waiting for long enough. */
  }
  job_free (job);
  return G_SOURCE_REMOVE;
}

static void *
work (void *data)
{
  EdJob *job = data;

  job->steps.work (job->data, job, &job->error);
  g_mutex_lock (&job->mutex);
  const bool slow = job->slow;
  job->ended = true;
  g_cond_signal (&job->ending);
  g_mutex_unlock (&job->mutex);
  if (slow)
    g_idle_add_full (G_PRIORITY_DEFAULT, on_slow_job_ended, job, NULL);
  return NULL;
}

/* False if it has not ended by then. */
static bool
run_until (EdJob *job, gint64 deadline)
{
  g_thread_unref (g_thread_new ("job", work, job));
  g_mutex_lock (&job->mutex);
  while (!job->ended && g_cond_wait_until (&job->ending, &job->mutex, deadline))
    continue;

  const bool ended = job->ended;
  job->slow = !ended;
  g_mutex_unlock (&job->mutex);
  return ended;
}

static void
run_waiting (Jobs *jobs, GTimeSpan patience)
{
  const gint64 deadline = g_get_monotonic_time () + patience;

  if (jobs->working_through)
    return;
  jobs->working_through = true;
  while (jobs->running == NULL && !g_queue_is_empty (&jobs->waiting)) {
    EdJob *job = jobs->running = g_queue_pop_head (&jobs->waiting);

    if (g_cancellable_is_cancelled (job->cancellable)) {
      give_up (job);
      job_free (job);
    } else if (job->steps.work == NULL
               || (job->steps.start != NULL && !job->steps.start (job->data))) {
      finish (job, NULL);
      job_free (job);
    } else if (run_until (job, deadline)) {
      finish (job, job->error);
      job_free (job);
    } else {
      show_card (jobs);
    }
  }
  jobs->working_through = false;
}

void
ed_job_run (void *owner, const char *title, const EdJobSteps *steps, void *data)
{
  Jobs *jobs = jobs_of (owner);
  EdJob *job = g_new (EdJob, 1);

  *job = (EdJob){ .jobs = jobs,
                  .title = g_strdup (title),
                  .open = steps->leaves_owner_open ? g_object_ref (owner) : NULL,
                  .steps = *steps,
                  .data = data,
                  .cancellable = g_cancellable_new (),
                  .progress = -1 };
  g_mutex_init (&job->mutex);
  g_cond_init (&job->ending);
  ed_window_count_work (jobs->window, 1);
  g_queue_push_tail (&jobs->waiting, job);
  run_waiting (jobs, PATIENCE);
}

static bool
goes_on (double done, void *data)
{
  EdJob *job = data;

  job->progress = done;
  return !g_cancellable_is_cancelled (job->cancellable);
}

PfWatcher
ed_job_watcher (EdJob *job)
{
  return (PfWatcher){ .goes_on = goes_on, .data = job };
}

bool
ed_job_is_running (void *owner)
{
  return jobs_of (owner)->running != NULL;
}

bool
ed_job_blocks_input (void *owner)
{
  const EdJob *job = jobs_of (owner)->running;

  return job != NULL && job->open == NULL;
}

/* The focus stays where it was, to be there afterwards, so keys are stopped on their way to it. */
static gboolean
on_key (Jobs *jobs, guint key)
{
  if (jobs->running == NULL)
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_Escape)
    cancel (jobs);
  else if (is_open (jobs, gtk_root_get_focus (GTK_ROOT (jobs->window))))
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
jobs_free (void *data)
{
  Jobs *jobs = data;

  g_clear_object (&jobs->card);
  g_free (jobs);
}

void
ed_job_install (AdwApplicationWindow *window)
{
  g_autoptr (GtkWidget) content = g_object_ref (adw_application_window_get_content (window));
  Jobs *jobs = g_new0 (Jobs, 1);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();

  jobs->window = ED_WINDOW (window);
  jobs->overlay = GTK_OVERLAY (gtk_overlay_new ());
  adw_application_window_set_content (window, GTK_WIDGET (jobs->overlay));
  gtk_overlay_set_child (jobs->overlay, content);
  g_object_set_data_full (G_OBJECT (jobs->window), "ed-jobs", jobs, jobs_free);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), jobs);
  gtk_widget_add_controller (GTK_WIDGET (jobs->window), keys);
  gtk_event_controller_set_propagation_phase (motion, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (follow_pointer), jobs);
  gtk_widget_add_controller (GTK_WIDGET (jobs->window), motion);
}
