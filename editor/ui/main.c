/* playfield-editor: the application, which has one window. */

#include "base/i18n.h"
#include "ui/dialogs.h"
#include "ui/opening.h"
#include "ui/recovery.h"

#include <glib/gi18n-lib.h>
#include <malloc.h>
#include <signal.h>

static EdWindow *
the_window (GtkApplication *application)
{
  GtkWindow *window = gtk_application_get_active_window (application);

  if (window == NULL) {
    window = GTK_WINDOW (ed_window_new (application));
    g_signal_connect_after (window, "show", G_CALLBACK (ed_recovery_offer), NULL);
  }
  return ED_WINDOW (window);
}

static void
on_activate (GtkApplication *application)
{
  EdWindow *window = the_window (application);

  if (ed_window_page (window) == NULL)
    ed_window_show_start_page (window);
  gtk_window_present (GTK_WINDOW (window));
}

/* The window shows last, so that its first tab is built while the icons are being listed. */
static void
on_open (GtkApplication *application, GFile **files, int count)
{
  EdWindow *window = the_window (application);

  for (int i = 0; i < count; i++) {
    g_autofree char *uri = g_file_get_uri (files[i]);

    ed_open_path (window, g_file_peek_path (files[i]) != NULL ? g_file_peek_path (files[i]) : uri);
  }
  gtk_window_present (GTK_WINDOW (window));
}

/* GTK goes through every folder of icons at the first question, which any thread may ask. */
static void
list_icons (GTask *task, void *theme, G_GNUC_UNUSED void *data,
            G_GNUC_UNUSED GCancellable *cancellable)
{
  g_task_return_boolean (task, gtk_icon_theme_has_icon (theme, "pf-brush-symbolic"));
}

static void
on_startup (void)
{
  g_autoptr (GTask) task =
      g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()), NULL, NULL, NULL);

  g_task_run_in_thread (task, list_icons);
  gtk_window_set_default_icon_name ("org.playfield.Editor");
  ed_dialogs_end_stray_tooltips ();
}

/* glibc works its way up to these limits as large blocks are freed. Until then, each decoded image
 * is mapped and faulted in afresh, which holds up the thread that is loading GTK's libraries. */
static void
reuse_large_blocks (void)
{
#ifdef M_MMAP_THRESHOLD
  mallopt (M_MMAP_THRESHOLD, 32 << 20);
  mallopt (M_TRIM_THRESHOLD, 64 << 20);
#endif
}

int
main (int argc, char **argv)
{
  /* A limit on the size of files then fails the save, and does not end the program. */
  (void)signal (SIGXFSZ, SIG_IGN);
  reuse_large_blocks ();
  pf_i18n_init ();
  gtk_disable_setlocale (); /* It is set, and the thread that reads ahead is using it. */
  g_set_application_name (_ ("Playfield Editor"));

  g_autoptr (AdwApplication) application =
      adw_application_new ("org.playfield.Editor", G_APPLICATION_HANDLES_OPEN);
  g_application_set_option_context_parameter_string (G_APPLICATION (application), _ ("[FILE…]"));
  g_application_set_option_context_summary (G_APPLICATION (application),
                                            _ ("Edit and playtest Tiled and LDtk levels."));
  g_signal_connect (application, "startup", G_CALLBACK (on_startup), NULL);
  g_signal_connect (application, "activate", G_CALLBACK (on_activate), NULL);
  g_signal_connect (application, "open", G_CALLBACK (on_open), NULL);
  if (argc > 1)
    ed_open_read_ahead (G_APPLICATION (application), argv[1]);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
