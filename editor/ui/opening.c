#include "ui/opening.h"

#include "base/path.h"
#include "formats/game-file.h"
#include "formats/import.h"
#include "formats/tiled.h"
#include "games/bundled.h"
#include "games/games.h"
#include "ui/dialogs.h"
#include "ui/game-panel.h"
#include "ui/importing.h"
#include "ui/job.h"
#include "ui/minimap.h"
#include "ui/recent.h"
#include "ui/tileset-dialog.h"

#include <glib/gi18n-lib.h>
#include <stdatomic.h>

typedef struct {
  EdWindow *window;
  char *path;
  GThread *ahead;     /* reading it already, or NULL */
  EdJob *_Atomic job; /* once there is one */
  EdOpenedFunc *done; /* set if only a level will do */
  void *data;

  EdFileMark mark;      /* from before the reading, so that a change meanwhile is noticed */
  const PfLevel *level; /* or else `import` or `error` */
  PfPainter *painter;
  PfImport *import;
  GError *error;
} Opening;

static Opening *
opening_new (const char *path)
{
  Opening *opening = g_new0 (Opening, 1);

  opening->path = g_strdup (path);
  return opening;
}

static void
opening_free (void *data)
{
  Opening *opening = data;

  g_clear_pointer (&opening->ahead, g_thread_join);
  g_clear_pointer (&opening->painter, pf_painter_free);
  g_clear_pointer (&opening->import, pf_import_free);
  g_clear_error (&opening->error);
  pf_unref (opening->level);
  g_free (opening->path);
  g_free (opening);
}

/* Fills the painter's caches for the first frame, if its zoom can be told without the window. */
static void
prepare_first_frame (PfPainter *painter, const PfLevel *level)
{
  EdCamera usual = { .width = 1040, .height = 720 };
  EdCamera wider = { .width = 1280, .height = 800 };

  ed_camera_open (&usual, level, ed_level_box (level));
  ed_camera_open (&wider, level, ed_level_box (level));
  if (usual.zoom != wider.zoom)
    return;

  g_autoptr (PfImage) scrap = pf_image_new (usual.width, usual.height);
  PfView view = ed_camera_view (&usual, 1);
  view.parallax = true;
  view.backdrop_drop = ed_camera_backdrop_drop (&usual, level);
  pf_painter_draw_level (painter, scrap, &view, pf_game_of (level), level);
}

static bool
goes_on (double done, void *data)
{
  EdJob *job = ((Opening *)data)->job;
  const PfWatcher watcher = job != NULL ? ed_job_watcher (job) : (PfWatcher){ 0 };

  return pf_watcher_goes_on (&watcher, done, NULL);
}

static void
read_level (Opening *opening, const PfWatcher *watcher)
{
  const char *path = opening->path;
  GError **error = &opening->error;

  opening->level = pf_path_is_built_in (path)
                       ? pf_level_load_translated (path, error)
                       : pf_level_load_watched (path, pf_watcher_part (watcher, 0, 0.7), error);
  if (opening->level == NULL)
    return;
  opening->painter = pf_painter_new_for_level (pf_game_of (opening->level), opening->level);
  if (!pf_watcher_goes_on (watcher, 0.75, error))
    return;
  ed_minimap_prepare (opening->painter, opening->level);
  if (pf_watcher_goes_on (watcher, 0.95, error))
    prepare_first_frame (opening->painter, opening->level);
}

static void *
read_file (void *data)
{
  Opening *opening = data;
  const PfWatcher watcher = { .goes_on = goes_on, .data = opening };

  opening->mark = ed_file_mark (opening->path);
  if (opening->done == NULL && pf_import_recognises (opening->path))
    opening->import = pf_import_read_watched (opening->path, watcher, &opening->error);
  else
    read_level (opening, &watcher);
  return NULL;
}

static void
await_file (void *data, EdJob *job, GError **error)
{
  Opening *opening = data;

  opening->job = job;
  if (opening->ahead != NULL)
    g_thread_join (g_steal_pointer (&opening->ahead));
  else
    read_file (opening);
  *error = g_steal_pointer (&opening->error);
}

static bool
is_game (const char *path)
{
  return pf_game_file_recognises (path) || g_file_test (path, G_FILE_TEST_IS_DIR);
}

void
ed_open_read_ahead (GApplication *application, const char *argument)
{
  g_autofree char *path = pf_path_is_built_in (argument) ? g_strdup (argument)
                                                         : g_canonicalize_filename (argument, NULL);

  if (is_game (path)
      || (!pf_path_is_built_in (path) && !g_file_test (path, G_FILE_TEST_IS_REGULAR)))
    return;

  Opening *opening = opening_new (path);
  opening->ahead = g_thread_new ("read ahead", read_file, opening);
  g_object_set_data_full (G_OBJECT (application), "ed-read-ahead", opening, opening_free);
}

/* It is for the first file only: by any later time it would be out of date. */
static Opening *
take_up (EdWindow *window, const char *path)
{
  Opening *opening = g_object_steal_data (
      G_OBJECT (gtk_window_get_application (GTK_WINDOW (window))), "ed-read-ahead");

  if (opening != NULL && !g_str_equal (opening->path, path))
    g_clear_pointer (&opening, opening_free);
  if (opening == NULL)
    opening = opening_new (path);
  opening->window = window;
  return opening;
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

static void
show_level (Opening *opening)
{
  EdWindow *window = opening->window;
  const char *path = opening->path;
  const bool copied = pf_path_is_built_in (path);
  g_autofree char *name =
      copied && strstr (path, "/templates/") == NULL ? pf_path_stem (path) : NULL;

  if (show_path (window, path))
    return;

  EdPage *page = ed_window_append_prepared (window, opening->level, copied ? NULL : path, name,
                                            g_steal_pointer (&opening->painter));
  if (!copied)
    ed_disk_set_mark (ed_page_desk (page)->disk, path, opening->mark, NULL);
  if (!copied && opening->done == NULL)
    ed_recent_add (path);
  ed_window_show (window, page);
}

static bool
succeeded (EdWindow *window, const GError *error)
{
  return ed_succeeded (window, _ ("Could Not Open the File"), error);
}

static void
on_read (void *data, const GError *error)
{
  Opening *opening = data;

  if (succeeded (opening->window, error) && opening->import != NULL)
    ed_import_show (opening->window, g_steal_pointer (&opening->import), opening->path);
  else if (error == NULL)
    show_level (opening);
  if (opening->done != NULL)
    opening->done (error == NULL ? ed_window_page (opening->window) : NULL, opening->data);
}

static bool
open_game (EdWindow *window, const char *given)
{
  g_autofree char *path = g_file_test (given, G_FILE_TEST_IS_DIR)
                              ? g_build_filename (given, PF_GAME_FILE_NAME, NULL)
                              : g_strdup (given);
  EdGamePanel *panel = ed_window_game (window);
  g_autoptr (GError) error = NULL;

  if (panel == NULL
      || !pf_path_is_same_file (ed_project_path (ed_game_panel_project (panel)), path)) {
    g_autoptr (EdProject) project = ed_project_open (path, &error);

    if (!succeeded (window, error))
      return false;
    ed_window_set_game (window, project);
    panel = ed_window_game (window);
  }
  ed_recent_add (path);
  if (ed_game_panel_selected (panel) < 0 && ed_project_length (ed_game_panel_project (panel)) > 0)
    ed_game_panel_go_to (panel, 0);
  return true;
}

bool
ed_open_new_game (EdWindow *window, const char *path)
{
  if (!open_game (window, path))
    return false;
  gtk_widget_show (GTK_WIDGET (ed_window_game (window)));
  return true;
}

/* A game's file is small, but waits its turn: an earlier job may be working on the open game. */
static void
wait_only (G_GNUC_UNUSED void *data, G_GNUC_UNUSED EdJob *job, G_GNUC_UNUSED GError **error)
{
}

static void
on_games_turn (void *data, const GError *error)
{
  const Opening *opening = data;

  if (error == NULL)
    open_game (opening->window, opening->path);
}

static void
start (Opening *opening)
{
  static const EdJobSteps LEVEL = { await_file, on_read, opening_free, .may_abandon = true };
  static const EdJobSteps GAME = { wait_only, on_games_turn, opening_free, .may_abandon = true };
  g_autofree char *name = g_filename_display_basename (opening->path);
  /* Translators: %s is the name of a file. */
  g_autofree char *title = g_strdup_printf (_ ("Opening “%s”"), name);

  ed_job_run (opening->window, title,
              opening->done == NULL && is_game (opening->path) ? &GAME : &LEVEL, opening);
}

void
ed_open_path (EdWindow *window, const char *path)
{
  if (!show_path (window, path))
    start (take_up (window, path));
}

void
ed_open_level (EdWindow *window, const char *path, EdOpenedFunc *done, void *data)
{
  if (show_path (window, path)) {
    done (ed_window_page (window), data);
    return;
  }

  Opening *opening = opening_new (path);
  opening->window = window;
  opening->done = done;
  opening->data = data;
  start (opening);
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

bool
ed_is_art_name (const char *path)
{
  return pf_path_has_extension (path, ".tsx") || pf_path_has_extension (path, ".tsj")
         || ed_is_image_name (path);
}

void
ed_open_dropped (EdWindow *window, const char *path)
{
  EdPage *page = ed_window_page (window);

  if (!ed_is_art_name (path))
    ed_open_path (window, path);
  else if (page == NULL)
    ed_tell (window, _ ("No Level Is Open"),
             _ ("Open or start a level, and then drop the tileset on it."));
  else
    ed_tileset_dialog_add (GTK_WINDOW (window), ed_page_desk (page), path);
}
