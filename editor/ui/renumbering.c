#include "ui/renumbering.h"

#include "formats/refit.h"
#include "level/renumber.h"
#include "ui/dialogs.h"

#include <glib/gi18n-lib.h>

typedef struct {
  EdWindow *window;
  const char *image;
  PfCell size;
} Renumbering;

static void
renumbering_clear (void *data)
{
  const Renumbering *renumbering = data;

  g_object_unref (renumbering->window);
  pf_unref (renumbering->image);
}

static void
renumbering_release (void *data)
{
  g_rc_box_release_full (data, renumbering_clear);
}

/* The files of the open levels that need it, and of their tilesets. */
static GStrv
list_starts (const Renumbering *renumbering, const GPtrArray *desks)
{
  g_autoptr (GStrvBuilder) starts = g_strv_builder_new ();

  for (guint i = 0; i < desks->len; i++) {
    const EdDesk *desk = g_ptr_array_index (desks, i);
    pf_auto const PfLevel *level = pf_ref (ed_desk_state (desk)->level);

    if (!pf_level_refit_image (pf_edit (&level), renumbering->image, renumbering->size))
      continue;
    if (ed_document_path (desk->document) != NULL)
      g_strv_builder_add (starts, ed_document_path (desk->document));
    PF_FOREACH (use, level->tilesets)
      if (use->tileset->path != NULL && use->tileset->picture != NULL
          && g_strcmp0 (use->tileset->picture->path, renumbering->image) == 0)
        g_strv_builder_add (starts, use->tileset->path);
  }
  return g_strv_builder_end (starts);
}

static void
renumber_desk (const Renumbering *renumbering, EdDesk *desk)
{
  const char *path = ed_document_path (desk->document);
  const bool was_saved = path != NULL && !ed_document_is_modified (desk->document);
  EdState *state = ed_desk_begin (desk);

  if (!pf_level_refit_image (ed_state_edit_level (state), renumbering->image, renumbering->size)) {
    pf_unref (state);
    return;
  }
  ed_document_commit (desk->document, state, _ ("Renumber Tiles"), NULL);
  if (was_saved)
    ed_document_mark_saved (desk->document, ed_desk_state (desk)->level, path);
  ed_desk_changed (desk);
}

static void
report (EdWindow *window, int count, const GError *error)
{
  if (error != NULL) {
    g_autofree char *body = g_strdup_printf (_ ("%s\n\nNothing was renumbered."), error->message);

    ed_tell (window, _ ("Could Not Renumber"), body);
  } else if (count > 0 && ed_window_page (window) != NULL) {
    g_autofree char *message = g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "Renumbered %d file", "Renumbered %d files", count), count);

    ed_desk_say (ed_page_desk (ed_window_page (window)), message);
  }
}

/* On the main thread, so that nothing is edited or saved between one file and the next. */
static gboolean
renumber (void *data)
{
  const Renumbering *renumbering = data;
  g_autoptr (GPtrArray) desks = ed_window_desks (renumbering->window);
  g_autoptr (GPtrArray) begun = g_ptr_array_new ();
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < desks->len; i++)
    if (((EdDesk *)desks->pdata[i])->saving)
      return G_SOURCE_CONTINUE;
  for (guint i = 0; i < desks->len; i++)
    g_ptr_array_add (begun, ed_disk_begin_refit (((EdDesk *)desks->pdata[i])->disk));

  g_auto (GStrv) starts = list_starts (renumbering, desks);
  const int count =
      pf_refit_files ((const char *const *)starts, renumbering->image, renumbering->size, &error);
  for (guint i = 0; i < desks->len; i++) {
    EdDesk *desk = g_ptr_array_index (desks, i);

    ed_disk_end_refit (desk->disk, begun->pdata[i], error == NULL ? renumbering->image : NULL,
                       renumbering->size);
    if (error == NULL)
      renumber_desk (renumbering, desk);
  }
  report (renumbering->window, count, error);
  return G_SOURCE_REMOVE;
}

static void
on_agreed (Renumbering *renumbering)
{
  g_timeout_add_full (G_PRIORITY_DEFAULT, 20, renumber, g_rc_box_acquire (renumbering),
                      renumbering_release);
}

void
ed_renumbering_offer (EdWindow *window, PfResized resized)
{
  Renumbering *renumbering = g_rc_box_new (Renumbering);
  const bool narrower =
      pf_tileset_slice (resized.tileset, resized.image_size.x, resized.image_size.y).x
      < resized.tileset->columns;
  g_autofree char *change = pf_resized_describe (resized);
  g_autofree char *body = g_strdup_printf (
      "%s.\n\n%s%s%s", change,
      _ ("Renumbering keeps the look of every level in this game and folder that uses the image, "
         "and saves their files."),
      narrower ? " " : "",
      narrower ? _ ("Tiles from the columns that were cut off stay in place, as missing tiles.")
               : "");
  AdwMessageDialog *dialog =
      ed_message_new (window, _ ("The Art Has Been Resized"), body, _ ("_Not Now"));

  *renumbering = (Renumbering){ g_object_ref (window), pf_ref (resized.tileset->picture->path),
                                resized.image_size };
  ed_message_offer (dialog, "renumber", _ ("_Renumber"), ADW_RESPONSE_SUGGESTED);
  g_object_set_data_full (G_OBJECT (dialog), "ed-renumbering", renumbering, renumbering_release);
  g_signal_connect_swapped (dialog, "response::renumber", G_CALLBACK (on_agreed), renumbering);
  gtk_window_present (GTK_WINDOW (dialog));
}
