#include "ui/saving.h"

#include "base/path.h"
#include "formats/tiled.h"
#include "model/tilesets.h"
#include "ui/dialogs.h"
#include "ui/recent.h"
#include "ui/window.h"

#include <glib/gi18n-lib.h>
#include <stdatomic.h>

#define REFRESH_MS 100

typedef struct {
  EdPage *page;
  EdDesk *desk;
  EdWindow *window;
  EdSavedFunc *done;
  char *path;     /* NULL for the file that the level has when its turn comes */
  char *obstacle; /* the file that stopped the last attempt, if known */
  const PfLevel *level;

  /* The attempt that a worker is making. */
  EdSave *save;
  bool looks_for_losses;
  GStrv losses; /* if there are any, nothing has been written */
  GCancellable *cancellable;
  _Atomic double progress;
  guint refresh;

  /* What has been asked under this name. Only going ahead leads past a question. */
  GHashTable *asked_to_replace; /* paths */
  bool asked_about_losses;
} Job;

static void ask_for_name (Job *job);

static void
finish (Job *job, bool saved)
{
  if (job->done != NULL)
    job->done (job->page, saved);
  ed_window_count_work (job->window, -1);
  g_object_unref (job->page);
  g_object_unref (job->window);
  pf_unref (job->level);
  g_object_unref (job->cancellable);
  g_free (job->path);
  g_free (job->obstacle);
  g_hash_table_unref (job->asked_to_replace);
  g_free (job);
}

static bool
goes_on (double done, void *data)
{
  Job *job = data;

  job->progress = done;
  return !g_cancellable_is_cancelled (job->cancellable);
}

static void
write_files (GTask *task, G_GNUC_UNUSED void *page, void *data,
             G_GNUC_UNUSED GCancellable *cancellable)
{
  Job *job = data;
  g_auto (GStrv) losses = job->looks_for_losses ? pf_level_losses (job->level, job->path) : NULL;
  GError *error = NULL;

  if (losses != NULL && losses[0] != NULL)
    job->losses = g_steal_pointer (&losses);
  else
    ed_save_write (job->save, (PfWatcher){ .goes_on = goes_on, .data = job }, &error);
  g_task_return_pointer (task, error, (GDestroyNotify)g_error_free);
}

static gboolean
show_progress (void *data)
{
  const Job *job = data;

  job->desk->slow_save = job->cancellable;
  job->desk->save_progress = job->progress;
  ed_desk_moved (job->desk);
  return G_SOURCE_CONTINUE;
}

static gboolean check_and_write (void *data);

static void
on_response (Job *job, const char *response)
{
  if (g_str_equal (response, "write"))
    check_and_write (job);
  else if (g_str_equal (response, "elsewhere"))
    ask_for_name (job);
  else
    finish (job, false);
}

/* Offers Save As and, under `write_label` if that is not NULL, to go ahead. */
static void
ask_what_now (Job *job, const char *heading, const char *body, const char *write_label)
{
  AdwMessageDialog *dialog = ed_message_new (job->window, heading, body, _ ("_Cancel"));

  if (write_label != NULL)
    ed_message_offer (dialog, "write", write_label, ADW_RESPONSE_DESTRUCTIVE);
  ed_message_offer (dialog, "elsewhere", _ ("Save _As…"), ADW_RESPONSE_SUGGESTED);
  g_signal_connect_swapped (dialog, "response", G_CALLBACK (on_response), job);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
set_obstacle (Job *job, const char *path)
{
  g_free (job->obstacle);
  job->obstacle = g_strdup (path);
}

/* Where a tileset's file was in the way, another name for the level would not help by itself. */
static void
embed_obstacle (Job *job)
{
  EdState *state = ed_desk_begin (job->desk);

  for (size_t i = 0; job->obstacle != NULL && i < state->level->tilesets.length; i++)
    if (g_strcmp0 (state->level->tilesets.items[i]->tileset->path, job->obstacle) == 0) {
      PfTileset *tileset = ed_tilesets_edit (ed_state_edit_level (state), i);

      pf_take (&tileset->path, NULL);
    }
  ed_desk_commit (job->desk, state, _ ("Embed Tileset"), NULL);
}

static void
on_written (G_GNUC_UNUSED GObject *page, GAsyncResult *result, void *data)
{
  Job *job = data;
  g_autoptr (GError) error = g_task_propagate_pointer (G_TASK (result), NULL);
  g_auto (GStrv) losses = g_steal_pointer (&job->losses);

  job->desk->saving = false;
  g_clear_handle_id (&job->refresh, g_source_remove);
  if (g_steal_pointer (&job->desk->slow_save) != NULL)
    ed_desk_moved (job->desk);
  set_obstacle (job, error != NULL ? ed_save_failed_tileset (job->save) : NULL);
  ed_save_end (g_steal_pointer (&job->save), job->desk->disk);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    ed_desk_say (job->desk, _ ("The level was not saved"));
    finish (job, false);
  } else if (error != NULL) {
    g_autofree char *body = g_strdup_printf (
        _ ("%s\n\nThe file is as it was, and your changes are still here."), error->message);

    ask_what_now (job, _ ("Could Not Save"), body, NULL);
  } else if (losses != NULL) {
    g_autofree char *body = g_strjoinv ("\n\n", losses);

    job->asked_about_losses = true;
    ask_what_now (job, _ ("This Format Cannot Hold Everything"), body, _ ("_Save Anyway"));
  } else {
    ed_document_mark_saved (job->desk->document, job->level, job->path);
    ed_recent_add (job->path);
    ed_desk_announce (job->desk);
    finish (job, true);
  }
}

static void
start_writing (Job *job)
{
  g_autoptr (GTask) task = g_task_new (job->page, NULL, on_written, job);
  const bool is_idle = !ed_document_is_modified (job->desk->document)
                       && g_strcmp0 (job->path, ed_document_path (job->desk->document)) == 0;

  pf_set (&job->level, ed_desk_state (job->desk)->level);
  job->save = ed_save_begin (job->desk->disk, job->level, job->path);
  job->looks_for_losses = !is_idle && !job->asked_about_losses;
  job->progress = 0;
  job->refresh = g_timeout_add (REFRESH_MS, show_progress, job);
  job->desk->saving = true;
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, write_files);
}

static gboolean
check_and_write (void *data)
{
  Job *job = data;

  /* Two saves at once could land in the wrong order. */
  if (job->desk->saving) {
    g_timeout_add (20, check_and_write, job);
    return G_SOURCE_REMOVE;
  }
  if (job->path == NULL)
    job->path = g_strdup (ed_document_path (job->desk->document));

  const PfLevel *level = ed_desk_state (job->desk)->level;
  const char *changed = ed_disk_conflict (job->desk->disk, level, job->path, job->asked_to_replace);

  set_obstacle (job, changed);
  if (changed != NULL) {
    g_autofree char *name = g_filename_display_basename (changed);
    g_autofree char *body = g_strdup_printf (
        _ ("Another program has changed “%s” since it was opened. Saving replaces those changes."),
        name);

    g_hash_table_add (job->asked_to_replace, g_strdup (changed));
    ask_what_now (job, _ ("File Changed on Disk"), body, _ ("_Replace"));
  } else {
    start_writing (job);
  }
  return G_SOURCE_REMOVE;
}

static void
on_name (const char *path, void *data)
{
  Job *job = data;

  if (path == NULL) {
    finish (job, false);
    return;
  }

  const bool typed = pf_path_has_extension (path, ".tmj") || pf_path_has_extension (path, ".tmx")
                     || pf_path_has_extension (path, ".json")
                     || pf_path_has_extension (path, ".xml");
  g_free (job->path);
  job->path = g_strconcat (path, typed ? "" : ".tmj", NULL);
  g_hash_table_remove_all (job->asked_to_replace);
  job->asked_about_losses = false;

  g_autofree char *name = g_filename_display_basename (job->path);
  const EdPage *holder = ed_window_find (job->window, job->path);
  if (holder != NULL && holder != job->page) {
    g_autofree char *body = g_strdup_printf (_ ("Close “%s” first, or choose another name."), name);

    ask_what_now (job, _ ("That File Is Open in Another Tab"), body, NULL);
    return;
  }
  embed_obstacle (job);
  if (!typed && g_file_test (job->path, G_FILE_TEST_EXISTS)) {
    g_autofree char *body = g_strdup_printf (_ ("There is already a file named “%s”."), name);

    ask_what_now (job, _ ("Replace File?"), body, _ ("_Replace"));
  } else {
    check_and_write (job);
  }
}

static void
ask_for_name (Job *job)
{
  const char *path = ed_document_path (job->desk->document);
  g_autofree char *name =
      g_strconcat (ed_document_name (job->desk->document), path != NULL ? "" : ".tmj", NULL);

  ed_ask_file (job->window,
               &(EdFileQuestion){ .title = _ ("Save Level"),
                                  .kind = ED_FILES_MAPS,
                                  .near = path,
                                  .save_as = name,
                                  .tell_cancel = true },
               on_name, job);
}

static Job *
begin (EdPage *page, EdSavedFunc *done)
{
  Job *job = g_new0 (Job, 1);

  job->page = g_object_ref (page);
  job->desk = ed_page_desk (page);
  job->window = g_object_ref (ED_WINDOW (gtk_widget_get_root (GTK_WIDGET (page))));
  job->done = done;
  job->cancellable = g_cancellable_new ();
  job->asked_to_replace = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  ed_window_count_work (job->window, 1);
  return job;
}

void
ed_save_page_to (EdPage *page, const char *path, EdSavedFunc *done)
{
  Job *job = begin (page, done);

  job->path = g_strdup (path);
  check_and_write (job);
}

void
ed_save_page (EdPage *page, bool ask, EdSavedFunc *done)
{
  Job *job = begin (page, done);

  if (ask || ed_document_path (job->desk->document) == NULL)
    ask_for_name (job);
  else
    check_and_write (job);
}
