#include "ui/importing.h"

#include "ui/dialogs.h"
#include "ui/widgets.h"

#include <glib/gi18n-lib.h>

typedef struct {
  EdWindow *window;
  PfImport *import;
  GPtrArray *desks; /* one for each level */
  char *path;
} Importing;

static void
importing_free (Importing *importing)
{
  pf_import_free (importing->import);
  g_ptr_array_unref (importing->desks);
  g_free (importing->path);
  g_free (importing);
}

static void
write_folder (const char *folder, void *data)
{
  Importing *importing = data;
  g_autoptr (GError) error = NULL;

  if (folder != NULL && !pf_import_write (importing->import, folder, false, &error))
    ed_tell (importing->window, _ ("Could Not Save the Levels"), error->message);
  for (guint i = 0; folder != NULL && error == NULL && i < importing->desks->len; i++) {
    const PfImportedLevel *level = &g_array_index (importing->import->levels, PfImportedLevel, i);
    g_autofree char *path = g_strconcat (folder, G_DIR_SEPARATOR_S, level->name, ".tmj", NULL);
    EdDesk *desk = g_ptr_array_index (importing->desks, i);

    ed_document_mark_saved (desk->document, level->level, path);
    ed_disk_note (desk->disk, level->level, path);
    ed_desk_changed (desk);
  }
  importing_free (importing);
}

static void
on_response (Importing *importing, const char *response)
{
  if (g_str_equal (response, "save"))
    ed_ask_file (importing->window,
                 &(EdFileQuestion){ .title = _ ("Choose a Folder for the Levels"),
                                    .kind = ED_FILES_FOLDER,
                                    .near = importing->path,
                                    .tell_cancel = true },
                 write_folder, importing);
  else
    importing_free (importing);
}

static GtkWidget *
list_notes (const GPtrArray *notes)
{
  GtkWidget *list = gtk_list_box_new ();

  gtk_list_box_set_selection_mode (GTK_LIST_BOX (list), GTK_SELECTION_NONE);
  gtk_widget_add_css_class (list, "boxed-list");
  gtk_widget_add_css_class (list, "notes");
  for (guint i = 0; i < notes->len; i++)
    gtk_list_box_append (GTK_LIST_BOX (list),
                         g_object_new (GTK_TYPE_LABEL, "label", g_ptr_array_index (notes, i),
                                       "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                       PANGO_WRAP_WORD_CHAR, NULL));
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                       GTK_POLICY_NEVER, "propagate-natural-height", TRUE, "max-content-height",
                       320, "width-request", 440, NULL);
}

void
ed_import_show (EdWindow *window, PfImport *import, const char *path)
{
  Importing *importing = g_new (Importing, 1);
  const guint count = import->levels->len;
  EdPage *first = NULL;

  *importing = (Importing){ window, import, g_ptr_array_new_with_free_func (g_object_unref),
                            g_strdup (path) };
  for (guint i = 0; i < count; i++) {
    const PfImportedLevel *level = &g_array_index (import->levels, PfImportedLevel, i);
    EdPage *page = ed_window_append (window, level->level, NULL, level->name);

    g_ptr_array_add (importing->desks, g_object_ref (ed_page_desk (page)));
    first = i == 0 ? page : first;
  }
  ed_window_show (window, first);

  g_autofree char *heading = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "Imported %u Level", "Imported %u Levels", count), count);
  AdwMessageDialog *dialog =
      ed_message_new (window, heading,
                      import->notes->len > 0
                          ? _ ("Levels are saved as Tiled maps, and the project is left as it is. "
                               "These things were not carried over:")
                          : _ ("Levels are saved as Tiled maps, and the project is left as it is."),
                      _ ("_Edit Now"));
  if (import->notes->len > 0)
    adw_message_dialog_set_extra_child (dialog, list_notes (import->notes));
  ed_message_offer (dialog, "save", _ ("_Save All to Folder…"), ADW_RESPONSE_DEFAULT);
  g_signal_connect_swapped (dialog, "response", G_CALLBACK (on_response), importing);
  gtk_window_present (GTK_WINDOW (dialog));
}
