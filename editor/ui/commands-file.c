/* Commands on files, tabs and the program itself. */

#include "ui/command-help.h"
#include "ui/map-dialogs.h"
#include "ui/opening.h"
#include "ui/saving.h"
#include "ui/window.h"

#include <glib/gi18n-lib.h>

static void
show_start_page (const EdContext *context)
{
  ed_window_show_start_page (context->window);
}

static void
new_blank (const EdContext *context)
{
  ed_new_map_dialog_show (context->window);
}

static void
open_level (const EdContext *context)
{
  ed_open_ask (context->window);
}

static void
save (const EdContext *context)
{
  ed_save_page (context->page, context->argument, NULL);
}

static void
close_tab (const EdContext *context)
{
  ed_window_close_tab (context->window);
}

static void
quit (const EdContext *context)
{
  gtk_window_close (GTK_WINDOW (context->window));
}

static void
search (const EdContext *context)
{
  ed_command_search_show (context->window);
}

static void
list_shortcuts (const EdContext *context)
{
  ed_shortcuts_show (GTK_WINDOW (context->window));
}

static void
about (const EdContext *context)
{
  adw_show_about_window (GTK_WINDOW (context->window), "application-name",
                         g_get_application_name (), "application-icon", "org.playfield.Editor",
                         "version", PF_VERSION, "license-type", GTK_LICENSE_MIT_X11, "comments",
                         _ ("A 2D level editor that holds the real game"), NULL);
}

#define ALWAYS .availability = ED_ALWAYS

static const EdCommand COMMANDS[] = {
  { "new", N_ ("New Level…"), "<Control>n|<Control>t", show_start_page, ALWAYS },
  { "new-blank", N_ ("New Blank Map…"), NULL, new_blank, ALWAYS },
  { "open", N_ ("Open…"), "<Control>o", open_level, ALWAYS },
  { "save", N_ ("Save"), "<Control>s", save, .availability = ED_WHILE_OPEN },
  { "save-as", N_ ("Save As…"), "<Control><Shift>s", save, .argument = 1,
    .availability = ED_WHILE_OPEN },
  { "close", N_ ("Close Tab"), "<Control>w", close_tab, ALWAYS },
  { "search", N_ ("Search Commands…"), "<Control><Shift>p", search, ALWAYS },
  { "shortcuts", N_ ("Keyboard Shortcuts"), "<Control>question", list_shortcuts, ALWAYS },
  { "about", N_ ("About Playfield Editor"), NULL, about, ALWAYS },
  { "quit", N_ ("Quit"), "<Control>q", quit, ALWAYS },
};

const EdCommandGroup ed_file_commands = { N_ ("General"), COMMANDS, G_N_ELEMENTS (COMMANDS) };
