/* ThreadSanitizer cannot see the locks inside GLib, so this tells it of the two calls by which the
 * editor hands work to a thread and results back. The linker puts these in their place. */
#include <gio/gio.h>
#include <sanitizer/tsan_interface.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
__typeof__ (g_task_run_in_thread) __real_g_task_run_in_thread, __wrap_g_task_run_in_thread;
__typeof__ (g_idle_add_once) __real_g_idle_add_once, __wrap_g_idle_add_once;

typedef struct {
  GTaskThreadFunc work;
  GSourceOnceFunc receive;
  void *data;
} Handover;

static void
start_work (GTask *task, void *source, void *data, GCancellable *cancellable)
{
  Handover *handover = g_object_get_data (G_OBJECT (task), "handover");

  __tsan_acquire (handover);
  handover->work (task, source, data, cancellable);
}

void
__wrap_g_task_run_in_thread (GTask *task, GTaskThreadFunc work)
{
  Handover *handover = g_new (Handover, 1);

  handover->work = work;
  g_object_set_data_full (G_OBJECT (task), "handover", handover, g_free);
  __tsan_release (handover);
  __real_g_task_run_in_thread (task, start_work);
}

static void
deliver (void *data)
{
  g_autofree Handover *handover = data;

  __tsan_acquire (handover);
  handover->receive (handover->data);
}

guint
__wrap_g_idle_add_once (GSourceOnceFunc receive, void *data)
{
  Handover *handover = g_new (Handover, 1);

  *handover = (Handover){ .receive = receive, .data = data };
  __tsan_release (handover);
  return __real_g_idle_add_once (deliver, handover);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
