#include "ui/sheet-dialog.h"

#include "ui/widgets.h"

void
ed_sheet_dialog_open (EdSheetDialog *dialog, GtkWindow *parent, EdDesk *desk,
                      const EdSheetDialogOptions *options)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (ED_UI ("sheet-dialog"));

  *dialog = (EdSheetDialog){ ED_PART (builder, "dialog"), desk,
                             ED_SHEET (ed_sheet_new (ed_desk_renderer (desk), options->hooks)),
                             ED_PART (builder, "accept") };
  g_object_set_data_full (G_OBJECT (dialog->window), "ed-desk", g_object_ref (desk),
                          g_object_unref);
  gtk_window_set_title (dialog->window, options->title);
  gtk_button_set_label (GTK_BUTTON (dialog->accept), options->accept_label);
  gtk_scrolled_window_set_child (ED_PART (builder, "scroller"), GTK_WIDGET (dialog->sheet));
  adw_bin_set_child (ED_PART (builder, "controls"), options->controls);
  g_signal_connect_swapped (dialog->accept, "clicked", G_CALLBACK (options->accept),
                            options->hooks.data);
  g_signal_connect_swapped (dialog->accept, "clicked", G_CALLBACK (gtk_window_destroy),
                            dialog->window);
  ed_present_dialog (dialog->window, parent, options->hooks.data, options->free_data);
}
