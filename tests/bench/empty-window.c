/* The peer for start-up times: a libadwaita window with nothing in it. */
#include <adwaita.h>

static void
show_window (GtkApplication *application)
{
  GtkWindow *window = GTK_WINDOW (adw_application_window_new (application));

  adw_application_window_set_content (ADW_APPLICATION_WINDOW (window), adw_header_bar_new ());
  gtk_window_set_default_size (window, 1400, 860);
  gtk_window_present (window);
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application = adw_application_new ("org.playfield.Empty", 0);

  g_signal_connect (application, "activate", G_CALLBACK (show_window), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
