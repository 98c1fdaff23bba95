/* playfield-editor: the application, which has one window. */

#include "base/i18n.h"
#include "ui/dialogs.h"
#include "ui/opening.h"
#include "ui/recovery.h"

#include <glib/gi18n-lib.h>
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

static void
on_open (GtkApplication *application, GFile **files, int count)
{
  EdWindow *window = the_window (application);

  gtk_window_present (GTK_WINDOW (window));
  for (int i = 0; i < count; i++) {
    g_autofree char *uri = g_file_get_uri (files[i]);

    ed_open_path (window, g_file_peek_path (files[i]) != NULL ? g_file_peek_path (files[i]) : uri);
  }
}

static void
on_startup (void)
{
  gtk_window_set_default_icon_name ("org.playfield.Editor");
  ed_dialogs_end_stray_tooltips ();
}

int
main (int argc, char **argv)
{
  /* A limit on the size of files then fails the save, and does not end the program. */
  (void)signal (SIGXFSZ, SIG_IGN);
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
