#include "ui/recovery.h"

#include "formats/tiled.h"
#include "model/draft.h"
#include "ui/dialogs.h"
#include "ui/job.h"

#include <glib/gi18n-lib.h>

enum {
  DELAY = 500,     /* milliseconds from an edit to writing, in which more edits join it */
  MOST_LISTED = 8, /* drafts, in the question */
};

typedef struct {
  EdDesk *desk;
  EdDraft *draft;
  const PfLevel *drafted; /* what the draft holds, or NULL */
  char *path;             /* of the level, as the draft has it */
  EdFileMark mark;        /* of that file */
  EdWork *writing;        /* while this is set, `draft` belongs to another thread */
  guint timer;
  bool failing, ended;
} Keeper;

static char *
drafts_home (void)
{
  return g_build_filename (g_get_user_state_dir (), "playfield", "drafts", NULL);
}

static Keeper *
keeper_of (EdDesk *desk)
{
  return g_object_get_data (G_OBJECT (desk), "ed-keeper");
}

static void
keeper_free (void *data)
{
  Keeper *keeper = data;

  g_clear_handle_id (&keeper->timer, g_source_remove);
  ed_draft_free (keeper->draft);
  pf_unref (keeper->drafted);
  g_free (keeper->path);
  g_free (keeper);
}

static EdFileMark
mark_of (const EdDesk *desk)
{
  return ed_disk_mark (desk->disk, ed_document_path (desk->document));
}

static void follow (Keeper *keeper);

static void
write_draft (GTask *task, G_GNUC_UNUSED void *desk, void *data,
             G_GNUC_UNUSED GCancellable *cancellable)
{
  const Keeper *keeper = data;
  GError *error = NULL;

  if (ed_draft_write (keeper->draft, keeper->writing, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (G_GNUC_UNUSED GObject *desk, GAsyncResult *result, void *data)
{
  Keeper *keeper = data;
  g_autoptr (GError) error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error) && !keeper->failing) {
    g_autofree char *message =
        g_strdup_printf (_ ("Save soon: no draft can be kept. %s"), error->message);

    ed_desk_say (keeper->desk, message);
  }
  keeper->failing = error != NULL;
  g_clear_pointer (&keeper->writing, ed_work_free);
  follow (keeper);
  g_application_release (g_application_get_default ());
}

static void
start_writing (void *data)
{
  Keeper *keeper = data;
  g_autoptr (GTask) task = g_task_new (keeper->desk, NULL, on_written, keeper);

  keeper->timer = 0;
  keeper->writing = ed_work_new (keeper->desk->document, keeper->desk->disk);
  keeper->mark = mark_of (keeper->desk);
  g_free (keeper->path);
  keeper->path = g_strdup (ed_document_path (keeper->desk->document));
  pf_set (&keeper->drafted, ed_work_level (keeper->writing));
  /* If the level is closed meanwhile, the draft has to be removed before the program ends. */
  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, keeper, NULL);
  g_task_run_in_thread (task, write_draft);
}

static void
follow (Keeper *keeper)
{
  if (keeper->writing != NULL)
    return;
  if (keeper->ended || !ed_document_is_modified (keeper->desk->document)) {
    g_clear_handle_id (&keeper->timer, g_source_remove);
    pf_take (&keeper->drafted, NULL);
    ed_draft_discard (keeper->draft);
  } else if (keeper->timer == 0
             && (keeper->drafted != ed_desk_state (keeper->desk)->level
                 || g_strcmp0 (keeper->path, ed_document_path (keeper->desk->document)) != 0
                 || !ed_file_mark_equal (keeper->mark, mark_of (keeper->desk)))) {
    keeper->timer = g_timeout_add_once (DELAY, start_writing, keeper);
  }
}

void
ed_recovery_keep (EdDesk *desk)
{
  g_autofree char *home = drafts_home ();
  Keeper *keeper = g_new0 (Keeper, 1);

  keeper->desk = desk;
  keeper->draft = ed_draft_new (home);
  g_object_set_data_full (G_OBJECT (desk), "ed-keeper", keeper, keeper_free);
  g_signal_connect_swapped (desk, "changed", G_CALLBACK (follow), keeper);
}

void
ed_recovery_end (EdDesk *desk)
{
  keeper_of (desk)->ended = true;
  follow (keeper_of (desk));
}

typedef struct {
  EdWindow *window;
  EdDraft *draft;
  EdWork *work;
  const PfLevel *filed; /* what the level's own file holds, if that can be read */
} Reading;

static void
reading_free (void *data)
{
  Reading *reading = data;

  g_clear_pointer (&reading->draft, ed_draft_free);
  g_clear_pointer (&reading->work, ed_work_free);
  pf_unref (reading->filed);
  g_free (reading);
}

static void
read_draft (void *data, EdJob *job, GError **error)
{
  Reading *reading = data;
  const PfWatcher watcher = ed_job_watcher (job);
  const char *path = ed_draft_path (reading->draft);

  reading->work = ed_draft_read (reading->draft, pf_watcher_part (&watcher, 0, 0.5), error);
  if (reading->work == NULL)
    return;
  if (path != NULL)
    reading->filed = pf_level_load_watched (path, pf_watcher_part (&watcher, 0.5, 1), NULL);
  pf_watcher_goes_on (&watcher, 1, error);
}

/* The level's own tab, so that Undo leads to what was saved. If that has edits already, a new one
 * with no file. */
static EdPage *
page_for (EdWindow *window, const Reading *reading)
{
  const char *path = ed_draft_path (reading->draft);
  EdPage *page = ed_window_find (window, path);

  if (page != NULL && !ed_document_is_modified (ed_page_desk (page)->document)
      && keeper_of (ed_page_desk (page))->writing == NULL)
    return page;
  if (page == NULL && reading->filed != NULL)
    return ed_window_append (window, reading->filed, path, NULL);

  path = page == NULL ? path : NULL;
  page = ed_window_append (window, ed_work_level (reading->work), NULL,
                           ed_draft_name (reading->draft));
  ed_document_mark_saved (ed_page_desk (page)->document, NULL, path);
  return page;
}

/* A draft that is not recovered stays for the next start. */
static void
on_read (void *data, const GError *error)
{
  Reading *reading = data;

  if (!ed_succeeded (reading->window, _ ("Could Not Recover the Level"), error))
    return;

  EdPage *page = page_for (reading->window, reading);
  EdDesk *desk = ed_page_desk (page);

  ed_work_restore (reading->work, desk->document, desk->disk, _ ("Recover"));
  /* The tab carries on with the same draft, so there is never a moment without one. */
  ed_draft_free (keeper_of (desk)->draft);
  keeper_of (desk)->draft = g_steal_pointer (&reading->draft);
  ed_desk_changed (desk);
  ed_window_show (reading->window, page);
}

static void
recover (EdWindow *window, EdDraft *draft)
{
  static const EdJobSteps STEPS = { read_draft, on_read, reading_free, .may_abandon = false };
  /* Translators: %s is the name of a level. */
  g_autofree char *title = g_strdup_printf (_ ("Recovering “%s”"), ed_draft_name (draft));

  ed_job_run (window, title, &STEPS,
              g_memdup2 (&(Reading){ .window = window, .draft = draft }, sizeof (Reading)));
}

static void
on_response (GObject *dialog, const char *response, EdWindow *window)
{
  g_autoptr (GPtrArray) drafts = g_object_steal_data (dialog, "ed-drafts");

  while (drafts != NULL && drafts->len > 0 && g_str_equal (response, "recover"))
    recover (window, g_ptr_array_steal_index (drafts, 0));
  for (guint i = 0; drafts != NULL && i < drafts->len && g_str_equal (response, "discard"); i++)
    ed_draft_discard (g_ptr_array_index (drafts, i));
}

static char *
describe (const GPtrArray *drafts)
{
  GString *text = g_string_new (_ ("The editor ended before these changes were saved:"));

  g_string_append_c (text, '\n');
  for (guint i = 0; i < MIN (drafts->len, MOST_LISTED); i++) {
    const EdDraft *draft = g_ptr_array_index (drafts, i);
    g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (ed_draft_time (draft));
    /* Translators: when a draft was written, in the format of g_date_time_format(). */
    g_autofree char *when = g_date_time_format (time, _ ("%-d %b, %H:%M"));

    g_string_append_printf (text, "\n%s (%s)", ed_draft_name (draft), when);
  }
  g_string_append (text, drafts->len > MOST_LISTED ? "\n…" : "");
  return g_string_free (text, FALSE);
}

void
ed_recovery_offer (EdWindow *window)
{
  g_autofree char *home = drafts_home ();
  g_autoptr (GPtrArray) drafts = ed_drafts_claim (home);

  if (drafts->len == 0)
    return;

  g_autofree char *body = describe (drafts);
  AdwMessageDialog *dialog =
      ed_message_new (window, _ ("Recover Unsaved Work?"), body, _ ("_Later"));
  ed_message_offer (dialog, "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE);
  ed_message_offer (dialog, "recover", _ ("_Recover"), ADW_RESPONSE_SUGGESTED);
  g_object_set_data_full (G_OBJECT (dialog), "ed-drafts", g_steal_pointer (&drafts),
                          (GDestroyNotify)g_ptr_array_unref);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_response), window, 0);
  gtk_window_present (GTK_WINDOW (dialog));
}
