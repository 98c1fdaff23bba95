#include "ui/renumbering.h"

#include "formats/refit.h"
#include "level/numbering.h"
#include "level/renumber.h"
#include "model/progress.h"
#include "ui/dialogs.h"
#include "ui/editing.h"
#include "ui/job.h"

#include <glib/gi18n-lib.h>

enum {
  RETRY_MILLISECONDS = 20,
};

/* An open level. Its desk counts as saving, so that its files are left alone meanwhile. */
typedef struct {
  EdDesk *desk;
  GPtrArray *begun; /* see ed_disk_begin_refit() */
  const PfLevel *before, *after;
} Open;

typedef struct {
  EdWindow *window;
  PfRefit *refit;
  GArray *open;
  GStrv starts;
  int count; /* of the files that were written */
} Renumbering;

static void
open_clear (void *data)
{
  const Open *open = data;

  g_object_unref (open->desk);
  pf_unref (open->before);
  pf_unref (open->after);
}

static void
renumbering_free (void *data)
{
  Renumbering *renumbering = data;

  pf_refit_free (renumbering->refit);
  g_array_unref (renumbering->open);
  g_strfreev (renumbering->starts);
  g_free (renumbering);
}

static void
add_starts (GStrvBuilder *starts, const PfRefit *refit, const EdDesk *desk)
{
  bool is_affected = false;

  PF_FOREACH (use, ed_desk_state (desk)->level->tilesets)
    if (pf_refit_affects (refit, use->tileset)) {
      is_affected = true;
      if (use->tileset->path != NULL)
        g_strv_builder_add (starts, use->tileset->path);
    }
  if (is_affected && ed_document_path (desk->document) != NULL)
    g_strv_builder_add (starts, ed_document_path (desk->document));
}

static void
renumber (void *data, EdJob *job, GError **error)
{
  Renumbering *renumbering = data;

  renumbering->count = pf_refit_files (renumbering->refit, (const char *const *)renumbering->starts,
                                       ed_job_watcher (job), error);
  for (guint i = 0; renumbering->count >= 0 && i < renumbering->open->len; i++) {
    Open *open = &g_array_index (renumbering->open, Open, i);

    open->after = pf_refit_level (renumbering->refit, open->before);
  }
}

static void
renumber_desk (const PfRefit *refit, Open *open)
{
  EdDesk *desk = open->desk;
  const char *path = ed_document_path (desk->document);
  const bool was_saved = path != NULL && !ed_document_is_modified (desk->document);
  const PfLevel *level = ed_desk_state (desk)->level;

  /* The user can do nothing meanwhile, but a draft may have been recovered. */
  if (level != open->before)
    pf_take (&open->after, pf_refit_level (refit, level));
  if (open->after == level)
    return;

  EdState *state = ed_desk_begin (desk);
  ed_state_edit_level (state);
  pf_set (&state->level, open->after);
  ed_document_commit (desk->document, state, _ ("Renumber Tiles"), NULL);
  if (was_saved)
    ed_document_mark_saved (desk->document, ed_desk_state (desk)->level, path);
  ed_desk_changed (desk);
}

static void
report (EdWindow *window, int count, const GError *error)
{
  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    g_autofree char *body = g_strdup_printf (_ ("%s\n\nNothing was renumbered."), error->message);

    ed_tell (window, _ ("Could Not Renumber"), body);
  } else if (count > 0 && ed_window_page (window) != NULL) {
    g_autofree char *message = g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "Renumbered %d file", "Renumbered %d files", count), count);

    ed_desk_say (ed_page_desk (ed_window_page (window)), message);
  }
}

static void
on_renumbered (void *data, const GError *error)
{
  const Renumbering *renumbering = data;

  for (guint i = 0; i < renumbering->open->len; i++) {
    Open *open = &g_array_index (renumbering->open, Open, i);

    open->desk->saving = false;
    ed_disk_end_refit (open->desk->disk, open->begun, renumbering->refit, error == NULL);
    if (error == NULL)
      renumber_desk (renumbering->refit, open);
  }
  report (renumbering->window, renumbering->count, error);
}

/* Waits for saves and other jobs, so that the open levels stay as they are taken here. */
static gboolean
start (void *data)
{
  static const EdJobSteps STEPS = { renumber, on_renumbered, .free_data = renumbering_free };
  Renumbering *renumbering = data;
  EdWindow *window = renumbering->window;

  if (ed_window_is_saving (window) || ed_job_is_running (window))
    return G_SOURCE_CONTINUE;

  g_autoptr (GPtrArray) desks = ed_window_desks (window);
  g_autoptr (GStrvBuilder) starts = g_strv_builder_new ();
  for (guint i = 0; i < desks->len; i++) {
    EdDesk *desk = g_ptr_array_index (desks, i);
    const Open open = { g_object_ref (desk), ed_disk_begin_refit (desk->disk),
                        pf_ref (ed_desk_state (desk)->level), NULL };

    desk->saving = true;
    g_array_append_val (renumbering->open, open);
    add_starts (starts, renumbering->refit, desk);
  }
  renumbering->starts = g_strv_builder_end (starts);
  ed_job_run (window, _ ("Renumbering"), &STEPS, renumbering);
  ed_window_count_work (window, -1);
  return G_SOURCE_REMOVE;
}

static void
on_agreed (GObject *dialog)
{
  Renumbering *renumbering = g_object_steal_data (dialog, "ed-renumbering");

  if (renumbering == NULL)
    return;
  ed_window_count_work (renumbering->window, 1);
  g_timeout_add (RETRY_MILLISECONDS, start, renumbering);
}

static void
offer_for_game (EdWindow *window, PfResized resized, const char *change)
{
  Renumbering *renumbering = g_new (Renumbering, 1);
  const bool narrower =
      pf_tileset_slice (resized.tileset, resized.image_size.x, resized.image_size.y).x
      < resized.tileset->columns;
  g_autofree char *body = g_strdup_printf (
      "%s.\n\n%s%s%s", change,
      _ ("Renumbering keeps the look of every level in this game and folder that uses the image, "
         "and saves their files."),
      narrower ? " " : "",
      narrower ? _ ("Tiles from the columns that were cut off stay in place, as missing tiles.")
               : "");
  AdwMessageDialog *dialog =
      ed_message_new (window, _ ("The Art Has Been Resized"), body, _ ("_Not Now"));

  *renumbering =
      (Renumbering){ .window = window,
                     .refit = pf_refit_new (resized.tileset->picture->path, resized.image_size),
                     .open = g_array_new (FALSE, FALSE, sizeof (Open)) };
  g_array_set_clear_func (renumbering->open, open_clear);
  ed_message_offer (dialog, "renumber", _ ("_Renumber"), ADW_RESPONSE_SUGGESTED);
  g_object_set_data_full (G_OBJECT (dialog), "ed-renumbering", renumbering, renumbering_free);
  g_signal_connect (dialog, "response::renumber", G_CALLBACK (on_agreed), NULL);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
catch_up (EdState *state, const EdEdit *edit)
{
  pf_auto const PfLevel *level = pf_ref (state->level);

  for (size_t i = 0; i < level->tilesets.length; i++) {
    const PfTileset *tileset = level->tilesets.items[i]->tileset;

    if (g_strcmp0 (tileset->path, edit->data) == 0
        && pf_level_columns (level, i) != tileset->columns)
      pf_level_catch_up_watched (ed_state_edit_level (state), i, edit->argument,
                                 ed_progress_hand_over ());
  }
}

/* A response is the count of columns that the level is numbered for. */
static void
on_columns_told (GObject *dialog, const char *response, EdDesk *desk)
{
  const int columns = (int)g_ascii_strtoll (response, NULL, 10);
  const PfTileset *tileset = g_object_get_data (dialog, "ed-tileset");

  if (columns > 0)
    ed_edit_run (
        gtk_window_get_transient_for (GTK_WINDOW (dialog)), desk,
        &(EdEdit){ columns != tileset->columns ? _ ("Renumber Tiles") : _ ("Keep Tile Numbers"),
                   .apply = catch_up, .argument = columns, .data = g_strdup (tileset->path),
                   .free_data = g_free });
}

static void
offer_columns (AdwMessageDialog *dialog, int columns, const char *label, bool is_default)
{
  g_autofree char *response = g_strdup_printf ("%d", columns);

  ed_message_offer (dialog, response, label,
                    is_default ? ADW_RESPONSE_SUGGESTED : ADW_RESPONSE_DEFAULT);
}

static void
offer_for_level (EdWindow *window, EdDesk *desk, PfResized resized, const char *change)
{
  const PfFormerColumns former = resized.columns != PF_UNKNOWN_COLUMNS
                                     ? (PfFormerColumns){ 1, { resized.columns } }
                                     : pf_tileset_former_columns (resized.tileset);
  g_autofree char *body = g_strdup_printf (
      "%s.\n\n%s", change,
      _ ("If its tiles are scrambled, renumbering brings their look back. You can undo it."));
  AdwMessageDialog *dialog =
      ed_message_new (window, _ ("Does This Level Look Right?"), body, _ ("_Not Now"));

  offer_columns (dialog, resized.tileset->columns, _ ("It _Looks Right"), false);
  for (int i = former.count; i-- > 0;) {
    const int columns = former.columns[i];
    g_autofree char *label =
        g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Renumber from %d Column",
                                      "Renumber from %d Columns", columns),
                         columns);

    offer_columns (dialog, columns, former.count > 1 ? label : _ ("_Renumber"), i == 0);
  }
  g_object_set_data_full (G_OBJECT (dialog), "ed-tileset", (void *)pf_ref (resized.tileset),
                          (GDestroyNotify)pf_unref);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_columns_told), desk, 0);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
ed_renumbering_offer (EdWindow *window, EdDesk *desk, PfResized resized)
{
  g_autofree char *change = pf_resized_describe (resized);

  if (resized.image_size.x > 0)
    offer_for_game (window, resized, change);
  else
    offer_for_level (window, desk, resized, change);
}
