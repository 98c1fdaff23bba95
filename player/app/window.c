#include "app/window.h"

#include "app/playlist.h"
#include "formats/tiled.h"
#include "games/bundled.h"
#include "view/game-view.h"

#include <glib/gi18n-lib.h>

struct _PfPlayerWindow {
  AdwApplicationWindow parent;
  GtkWidget *back;
  GtkStack *pages;
  GtkBox *games;
  AdwStatusPage *problem;
  PfGameView *game;

  GtkFileChooserNative *chooser;
  GArray *bundled;     /* of PfBundledLevel */
  GtkWidget *last_row; /* where the focus returns to */
  GStrv levels;
  guint current;
};

G_DEFINE_FINAL_TYPE (PfPlayerWindow, pf_player_window, ADW_TYPE_APPLICATION_WINDOW)

static void
show_page (PfPlayerWindow *self, const char *page, const char *title)
{
  if (!g_str_equal (page, "game"))
    pf_game_view_stop (self->game);
  /* GTK moves the focus on from a page that is hidden, and does so later, over whatever we set. */
  if (!g_str_equal (page, gtk_stack_get_visible_child_name (self->pages)))
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_stack_set_visible_child_name (self->pages, page);
  gtk_widget_set_visible (self->back, !g_str_equal (page, "levels"));
  gtk_window_set_title (GTK_WINDOW (self), title != NULL ? title : g_get_application_name ());
}

static void
show_levels (PfPlayerWindow *self)
{
  show_page (self, "levels", NULL);
  gtk_widget_grab_focus (self->last_row);
}

static void
show_problem (PfPlayerWindow *self, const char *message)
{
  g_autofree char *markup = g_markup_escape_text (message, -1);

  adw_status_page_set_description (self->problem, markup);
  show_page (self, "problem", NULL);
}

static void
play_current (PfPlayerWindow *self)
{
  const char *path = self->levels[self->current];
  g_autoptr (GError) error = NULL;
  g_autofree char *name = g_filename_display_name (path);
  pf_auto const PfLevel *level = pf_level_load (path, &error);

  if (level != NULL && !pf_game_view_play (self->game, level, path, &error))
    g_prefix_error (&error, "%s: ", name);
  if (error != NULL) {
    show_problem (self, error->message);
    return;
  }

  g_autofree char *title = pf_playlist_title (level, path);
  pf_game_view_set_has_next (self->game, self->levels[self->current + 1] != NULL);
  show_page (self, "game", title);
  gtk_widget_grab_focus (GTK_WIDGET (self->game));
}

static void
play_levels (PfPlayerWindow *self, GStrv levels)
{
  g_strfreev (self->levels);
  self->levels = levels;
  self->current = 0;
  play_current (self);
}

static void
on_next (PfPlayerWindow *self)
{
  self->current++;
  play_current (self);
}

static void
on_row_activated (PfPlayerWindow *self, GtkWidget *row)
{
  const PfBundledLevel *level = g_object_get_data (G_OBJECT (row), "level");

  self->last_row = row;
  play_levels (self, pf_playlist_bundled (self->bundled,
                                          (guint)(level - (PfBundledLevel *)self->bundled->data)));
}

void
pf_player_window_open (PfPlayerWindow *self, GFile *file)
{
  g_autofree char *path = g_file_is_native (file) ? g_file_get_path (file) : g_file_get_uri (file);
  g_autoptr (GError) error = NULL;
  GStrv levels = pf_playlist_load (path, &error);

  if (levels != NULL)
    play_levels (self, levels);
  else
    show_problem (self, error->message);
}

/* GtkFileDialog replaces these from GTK 4.10. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

static void
on_file_chosen (PfPlayerWindow *self, int response)
{
  g_autoptr (GtkFileChooserNative) chooser = g_steal_pointer (&self->chooser);
  g_autoptr (GFile) file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser));

  if (response == GTK_RESPONSE_ACCEPT && file != NULL)
    pf_player_window_open (self, file);
}

static void
activate_open (GtkWidget *widget, G_GNUC_UNUSED const char *name, G_GNUC_UNUSED GVariant *parameter)
{
  PfPlayerWindow *self = PF_PLAYER_WINDOW (widget);

  if (self->chooser != NULL)
    return;

  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  gtk_file_filter_set_name (filter, _ ("Levels and games"));
  gtk_file_filter_add_suffix (filter, "tmj");
  gtk_file_filter_add_suffix (filter, "tmx");
  gtk_file_filter_add_suffix (filter, "json");

  self->chooser = gtk_file_chooser_native_new (_ ("Open a Level"), GTK_WINDOW (self),
                                               GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (self->chooser), filter);
  g_signal_connect_swapped (self->chooser, "response", G_CALLBACK (on_file_chosen), self);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (self->chooser), true);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (self->chooser));
}

G_GNUC_END_IGNORE_DEPRECATIONS

static void
activate_levels (GtkWidget *widget, G_GNUC_UNUSED const char *name,
                 G_GNUC_UNUSED GVariant *parameter)
{
  show_levels (PF_PLAYER_WINDOW (widget));
}

static void
pf_player_window_dispose (GObject *object)
{
  PfPlayerWindow *self = PF_PLAYER_WINDOW (object);

  g_clear_object (&self->chooser);
  g_clear_pointer (&self->levels, g_strfreev);
  g_clear_pointer (&self->bundled, g_array_unref);
  G_OBJECT_CLASS (pf_player_window_parent_class)->dispose (object);
}

static void
pf_player_window_class_init (PfPlayerWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = pf_player_window_dispose;
  g_type_ensure (PF_TYPE_GAME_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/playfield/Player/window.ui");
  gtk_widget_class_bind_template_child (widget_class, PfPlayerWindow, back);
  gtk_widget_class_bind_template_child (widget_class, PfPlayerWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, PfPlayerWindow, games);
  gtk_widget_class_bind_template_child (widget_class, PfPlayerWindow, problem);
  gtk_widget_class_bind_template_child (widget_class, PfPlayerWindow, game);
  gtk_widget_class_bind_template_callback (widget_class, on_next);

  gtk_widget_class_install_action (widget_class, "win.open", NULL, activate_open);
  gtk_widget_class_install_action (widget_class, "win.levels", NULL, activate_levels);
  gtk_widget_class_install_property_action (widget_class, "win.fullscreen", "fullscreened");
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_o, GDK_CONTROL_MASK, "win.open", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.levels", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F11, 0, "win.fullscreen", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_q, GDK_CONTROL_MASK, "window.close",
                                       NULL);
}

static AdwPreferencesGroup *
add_game (PfPlayerWindow *self, const PfGame *game)
{
  g_autofree char *label = g_markup_escape_text (_ (game->label), -1);
  g_autofree char *controls = g_markup_escape_text (_ (game->controls), -1);
  GtkWidget *group =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", label, "description", controls, NULL);

  gtk_box_append (self->games, group);
  return ADW_PREFERENCES_GROUP (group);
}

static void
add_level (PfPlayerWindow *self, AdwPreferencesGroup *group, PfBundledLevel *level)
{
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", false, "title", level->title, "activatable",
                    true, "subtitle", level->is_template ? _ ("Template") : "", NULL);

  adw_action_row_add_suffix (row, gtk_image_new_from_icon_name ("media-playback-start-symbolic"));
  g_object_set_data (G_OBJECT (row), "level", level);
  g_signal_connect_swapped (row, "activated", G_CALLBACK (on_row_activated), self);
  adw_preferences_group_add (group, GTK_WIDGET (row));
  if (self->last_row == NULL)
    self->last_row = GTK_WIDGET (row);
}

static void
pf_player_window_init (PfPlayerWindow *self)
{
  AdwPreferencesGroup *group = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->bundled = pf_bundled_levels ();
  for (guint i = 0; i < self->bundled->len; i++) {
    PfBundledLevel *level = &g_array_index (self->bundled, PfBundledLevel, i);

    if (i == 0 || level->game != level[-1].game)
      group = add_game (self, level->game);
    add_level (self, group, level);
  }
  show_levels (self);
}

PfPlayerWindow *
pf_player_window_new (GtkApplication *application)
{
  return g_object_new (PF_TYPE_PLAYER_WINDOW, "application", application, NULL);
}
