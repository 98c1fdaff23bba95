#include "ui/opening.h"

#include "base/path.h"
#include "formats/import.h"
#include "formats/tiled.h"
#include "ui/dialogs.h"
#include "ui/importing.h"
#include "ui/start-page.h"
#include "ui/tileset-dialog.h"

#include <glib/gi18n-lib.h>

static void
read_file (GTask *task, G_GNUC_UNUSED void *window, void *path,
           G_GNUC_UNUSED GCancellable *cancellable)
{
  const bool project = pf_import_recognises (path);
  GError *error = NULL;
  void *result =
      project ? (void *)pf_import_read (path, &error) : (void *)pf_level_load (path, &error);

  if (result != NULL)
    g_task_return_pointer (task, result,
                           project ? (GDestroyNotify)pf_import_free : (GDestroyNotify)pf_unref);
  else
    g_task_return_error (task, error);
}

/* False if that file is not open. */
static bool
show_path (EdWindow *window, const char *path)
{
  EdPage *page = ed_window_find (window, path);

  if (page != NULL)
    ed_window_show (window, page);
  return page != NULL;
}

/* `mark` is from before the file was read, so that a change during the reading is noticed. */
static void
show_level (EdWindow *window, const PfLevel *level, const char *path, EdFileMark mark)
{
  g_autofree char *stem = pf_path_stem (path);

  if (pf_path_is_built_in (path)) {
    ed_window_show (window, ed_window_append (window, level, NULL,
                                              strstr (path, "/templates/") != NULL ? NULL : stem));
  } else if (!show_path (window, path)) {
    EdPage *page = ed_window_append (window, level, path, NULL);

    ed_disk_set_mark (ed_page_desk (page)->disk, path, mark, NULL);
    ed_window_show (window, page);
    ed_recent_add (path);
  }
}

static void read_next (EdWindow *window);

/* The paths being opened. They are read one at a time, so that their tabs are in order. */
static GPtrArray *
queue_of (EdWindow *window)
{
  if (g_object_get_data (G_OBJECT (window), "ed-opening") == NULL)
    g_object_set_data_full (G_OBJECT (window), "ed-opening",
                            g_ptr_array_new_with_free_func (g_free),
                            (GDestroyNotify)g_ptr_array_unref);
  return g_object_get_data (G_OBJECT (window), "ed-opening");
}

static void
on_read (GObject *source, GAsyncResult *result, void *data)
{
  g_autofree EdFileMark *mark = data;
  EdWindow *window = ED_WINDOW (source);
  g_autofree char *path = g_ptr_array_steal_index (queue_of (window), 0);
  g_autoptr (GError) error = NULL;

  void *read = g_task_propagate_pointer (G_TASK (result), &error);
  if (read == NULL) {
    ed_tell (window, _ ("Could Not Open the File"), error->message);
  } else if (pf_import_recognises (path)) {
    ed_import_show (window, read, path);
  } else {
    show_level (window, read, path, *mark);
    pf_unref (read);
  }
  read_next (window);
  ed_window_count_work (window, -1);
}

static void
read_next (EdWindow *window)
{
  if (queue_of (window)->len == 0)
    return;

  char *path = g_ptr_array_index (queue_of (window), 0);
  const EdFileMark mark = ed_file_mark (path);
  g_autoptr (GTask) task = g_task_new (window, NULL, on_read, g_memdup2 (&mark, sizeof mark));
  g_task_set_task_data (task, path, NULL);
  g_task_run_in_thread (task, read_file);
}

void
ed_open_path (EdWindow *window, const char *path)
{
  if (show_path (window, path))
    return;
  ed_window_count_work (window, 1);
  g_ptr_array_add (queue_of (window), g_strdup (path));
  if (queue_of (window)->len == 1)
    read_next (window);
}

static void
open_answer (const char *path, void *window)
{
  ed_open_path (window, path);
}

void
ed_open_ask (EdWindow *window)
{
  EdPage *page = ed_window_page (window);

  ed_ask_file (window,
               &(EdFileQuestion){
                   .title = _ ("Open Level"),
                   .kind = ED_FILES_LEVELS,
                   .near = page != NULL ? ed_document_path (ed_page_desk (page)->document) : NULL },
               open_answer, window);
}

void
ed_open_dropped (EdWindow *window, const char *path)
{
  EdPage *page = ed_window_page (window);
  const bool is_art = pf_path_has_extension (path, ".tsx") || pf_path_has_extension (path, ".tsj")
                      || ed_is_image_name (path);

  if (!is_art)
    ed_open_path (window, path);
  else if (page == NULL)
    ed_tell (window, _ ("No Level Is Open"),
             _ ("Open or start a level, and then drop the tileset on it."));
  else
    ed_tileset_dialog_add (GTK_WINDOW (window), ed_page_desk (page), path);
}
