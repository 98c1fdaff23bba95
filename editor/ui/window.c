#include "ui/window.h"

#include "base/path.h"
#include "ui/dialogs.h"
#include "ui/game-panel.h"
#include "ui/job.h"
#include "ui/main-menu.h"
#include "ui/opening.h"
#include "ui/recovery.h"
#include "ui/saving.h"
#include "ui/start-page.h"
#include "ui/widgets.h"
#include "view/window-state.h"

#include <glib/gi18n-lib.h>

struct _EdWindow {
  AdwApplicationWindow parent;
  EdShelf shelf;
  int work;
  int untitled; /* how many there have been */
  bool closing;

  AdwWindowTitle *title;
  AdwButtonContent *play_content;
  GtkWidget *level_start, *level_end, *tab_bar;
  GtkMenuButton *menu_button;
  GtkSpinner *spinner;
  AdwTabView *tabs;
  AdwTabPage *start_tab; /* NULL while there is none */

  GtkPaned *paned;
  GtkWidget *game_button;
  EdGamePanel *game; /* NULL while there is none */
  AdwToastOverlay *toasts;
  AdwToast *toast; /* weak */
};

G_DEFINE_FINAL_TYPE (EdWindow, ed_window, ADW_TYPE_APPLICATION_WINDOW)

/* NULL for the start page. */
static EdPage *
page_of (AdwTabPage *tab)
{
  GtkWidget *child = tab != NULL ? adw_tab_page_get_child (tab) : NULL;

  return ED_IS_PAGE (child) ? ED_PAGE (child) : NULL;
}

static EdDocument *
document_of (AdwTabPage *tab)
{
  return page_of (tab) != NULL ? ed_page_desk (page_of (tab))->document : NULL;
}

EdPage *
ed_window_page (EdWindow *self)
{
  return self->tabs != NULL ? page_of (adw_tab_view_get_selected_page (self->tabs)) : NULL;
}

EdShelf *
ed_window_shelf (EdWindow *self)
{
  return &self->shelf;
}

static char *
title_of (const EdDocument *document)
{
  return g_strconcat (ed_document_is_modified (document) ? "• " : "", ed_document_name (document),
                      NULL);
}

static char *
folder_of (const EdDocument *document)
{
  if (ed_document_path (document) == NULL)
    return g_strdup (_ ("Not saved yet"));
  return ed_folder_for_display (ed_document_path (document));
}

/* The game's name for one of its levels, and the folder for any other. */
static char *
subtitle_of (const EdWindow *self, const EdDesk *desk)
{
  if (self->game != NULL && ed_game_tabs_level_of (ed_game_panel_tabs (self->game), desk) != NULL)
    return ed_project_name (ed_game_panel_project (self->game));
  return folder_of (desk->document);
}

static void
update (EdWindow *self)
{
  EdPage *page = ed_window_page (self);
  const EdDesk *desk = page != NULL ? ed_page_desk (page) : NULL;
  const bool playing = desk != NULL && desk->playing;
  g_autofree char *title =
      desk != NULL ? title_of (desk->document) : g_strdup (g_get_application_name ());
  g_autofree char *folder = desk != NULL ? subtitle_of (self, desk) : NULL;

  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, pf_text_or_empty (folder));
  gtk_widget_set_visible (self->level_start, desk != NULL);
  gtk_widget_set_visible (self->level_end, desk != NULL);
  adw_button_content_set_label (self->play_content, playing ? _ ("Stop") : _ ("Play"));
  adw_button_content_set_icon_name (self->play_content, playing ? "media-playback-stop-symbolic"
                                                                : "media-playback-start-symbolic");
  gtk_widget_set_visible (self->game_button, self->game != NULL);
  if (self->game != NULL)
    ed_game_panel_follow_tabs (self->game);
  ed_commands_update (self);
}

static void
on_tab_selected (EdWindow *self)
{
  if (ed_window_page (self) != NULL)
    ed_page_focus_canvas (ed_window_page (self));
  update (self);
}

static void
dismiss_toast (EdWindow *self)
{
  ed_toast_dismiss (&self->toast);
}

void
ed_window_say (EdWindow *self, const char *message, const char *undo_action)
{
  AdwToast *toast = ed_toast_replace (&self->toast, message);

  if (undo_action != NULL)
    g_object_set (toast, "button-label", _ ("_Undo"), "action-name", undo_action, NULL);
  adw_toast_overlay_add_toast (self->toasts, toast);
}

EdGamePanel *
ed_window_game (EdWindow *self)
{
  return self->game;
}

static void
drop_game (EdWindow *self)
{
  EdGamePanel *game = g_steal_pointer (&self->game);

  dismiss_toast (self);
  if (game == NULL)
    return;
  g_signal_handlers_disconnect_by_data (ed_game_panel_project (game), self);
  g_signal_handlers_disconnect_by_data (game, self);
  gtk_root_set_focus (GTK_ROOT (self), NULL);
  gtk_paned_set_start_child (self->paned, NULL);
}

void
ed_window_set_game (EdWindow *self, EdProject *project)
{
  drop_game (self);
  if (project != NULL) {
    self->game = ed_game_panel_new (self, project);
    gtk_paned_set_start_child (self->paned, GTK_WIDGET (self->game));
    pf_window_state_keep_property (GTK_WINDOW (self), "game-shown", self->game, "visible");
    g_signal_connect_swapped (self->game, "notify::visible", G_CALLBACK (on_tab_selected), self);
    g_signal_connect_swapped (project, "changed", G_CALLBACK (dismiss_toast), self);
    g_signal_connect_swapped (project, "changed", G_CALLBACK (update), self);
  }
  on_tab_selected (self);
}

static void
update_tab (AdwTabPage *tab)
{
  g_autofree char *title = title_of (document_of (tab));
  g_autofree char *folder = folder_of (document_of (tab));
  g_autofree char *tooltip = g_markup_escape_text (folder, -1);

  adw_tab_page_set_title (tab, title);
  adw_tab_page_set_tooltip (tab, tooltip);
}

static char *
next_untitled_name (EdWindow *self)
{
  return ++self->untitled > 1 ? g_strdup_printf (_ ("Untitled %d"), self->untitled)
                              : g_strdup (_ ("Untitled"));
}

EdPage *
ed_window_append (EdWindow *self, const PfLevel *level, const char *path, const char *name)
{
  return ed_window_append_prepared (self, level, path, name, NULL);
}

EdPage *
ed_window_append_prepared (EdWindow *self, const PfLevel *level, const char *path, const char *name,
                           PfPainter *painter)
{
  g_autofree char *untitled = path == NULL && name == NULL ? next_untitled_name (self) : NULL;
  g_autoptr (EdDesk) desk = ed_desk_new (level, path, untitled != NULL ? untitled : name);

  if (painter != NULL) {
    pf_painter_free (desk->painter);
    desk->painter = painter;
  }

  EdPage *page = ed_page_new (desk);
  ed_recovery_keep (desk);
  ed_desk_observe (desk, adw_tab_view_append (self->tabs, GTK_WIDGET (page)),
                   G_CALLBACK (update_tab));
  g_signal_connect_object (desk, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return page;
}

/* While the pointer is on the tab bar, closing a tab freezes the widths of the others, even that of
 * one so new that it has none. A bar that has been unmapped has forgotten the pointer. */
static void
close_tab (EdWindow *self, AdwTabPage *tab)
{
  gtk_widget_set_child_visible (self->tab_bar, FALSE);
  gtk_widget_set_child_visible (self->tab_bar, TRUE);
  adw_tab_view_close_page (self->tabs, tab);
}

void
ed_window_show (EdWindow *self, EdPage *page)
{
  adw_tab_view_set_selected_page (self->tabs,
                                  adw_tab_view_get_page (self->tabs, GTK_WIDGET (page)));
  if (self->start_tab != NULL)
    close_tab (self, self->start_tab);
  ed_page_focus_canvas (page);
}

EdPage *
ed_window_find (EdWindow *self, const char *path)
{
  for (int i = 0; i < adw_tab_view_get_n_pages (self->tabs); i++) {
    AdwTabPage *tab = adw_tab_view_get_nth_page (self->tabs, i);

    if (page_of (tab) != NULL && pf_path_is_same_file (ed_document_path (document_of (tab)), path))
      return page_of (tab);
  }
  return NULL;
}

GPtrArray *
ed_window_desks (EdWindow *self)
{
  GPtrArray *desks = g_ptr_array_new ();

  for (int i = 0; self->tabs != NULL && i < adw_tab_view_get_n_pages (self->tabs); i++) {
    EdPage *page = page_of (adw_tab_view_get_nth_page (self->tabs, i));

    if (page != NULL)
      g_ptr_array_add (desks, ed_page_desk (page));
  }
  return desks;
}

bool
ed_window_is_saving (EdWindow *self)
{
  g_autoptr (GPtrArray) desks = ed_window_desks (self);

  for (guint i = 0; i < desks->len; i++)
    if (((const EdDesk *)desks->pdata[i])->saving)
      return true;
  return false;
}

void
ed_window_show_start_page (EdWindow *self)
{
  if (self->start_tab == NULL) {
    self->start_tab = adw_tab_view_append (self->tabs, ed_start_page_new (self));
    adw_tab_page_set_title (self->start_tab, _ ("New Level"));
  }
  adw_tab_view_set_selected_page (self->tabs, self->start_tab);
}

void
ed_window_close_tab (EdWindow *self)
{
  AdwTabPage *tab = adw_tab_view_get_selected_page (self->tabs);

  if (tab == NULL || (tab == self->start_tab && adw_tab_view_get_n_pages (self->tabs) == 1))
    gtk_window_close (GTK_WINDOW (self));
  else
    close_tab (self, tab);
}

void
ed_window_close_page (EdWindow *self, EdPage *page)
{
  close_tab (self, adw_tab_view_get_page (self->tabs, GTK_WIDGET (page)));
}

static void
close_later (void *window)
{
  gtk_window_close (window);
  g_object_unref (window);
}

/* Takes the next step after something that the window was waiting for. */
static void
carry_on (EdWindow *self)
{
  if (self->closing && self->work == 0)
    g_idle_add_once (close_later, g_object_ref (self));
  else if (self->work == 0 && adw_tab_view_get_n_pages (self->tabs) == 0)
    ed_window_show_start_page (self);
}

void
ed_window_count_work (EdWindow *self, int change)
{
  self->work += change;
  gtk_spinner_set_spinning (self->spinner, self->work > 0);
  carry_on (self);
}

/* A click on a close button leaves libadwaita an idle call with the tab's widget, which it neither
 * holds nor takes back. One that outlasted the tab would use freed memory. */
static void
forget_clicks (GtkWidget *widget, AdwTabPage *tab)
{
  g_autoptr (AdwTabPage) shown = NULL;

  if (g_object_class_find_property (G_OBJECT_GET_CLASS (widget), "page") != NULL)
    g_object_get (widget, "page", &shown, NULL);
  while (shown == tab && g_idle_remove_by_data (widget))
    continue;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); shown == NULL && child != NULL;
       child = gtk_widget_get_next_sibling (child))
    forget_clicks (child, tab);
}

static void
answer_closing (EdWindow *self, AdwTabPage *tab, bool close)
{
  forget_clicks (self->tab_bar, tab);
  adw_tab_view_close_page_finish (self->tabs, tab, close);
}

static void
finish_closing (EdPage *page, bool close)
{
  EdWindow *self = ED_WINDOW (gtk_widget_get_root (GTK_WIDGET (page)));

  self->closing &= close;
  if (close)
    ed_recovery_end (ed_page_desk (page));
  answer_closing (self, adw_tab_view_get_page (self->tabs, GTK_WIDGET (page)), close);
  update (self);
  carry_on (self);
}

/* An edit made while the save was under way is not in the file. */
static void
close_if_saved (EdPage *page, bool saved)
{
  finish_closing (page, saved && !ed_document_is_modified (ed_page_desk (page)->document));
}

static void
on_unsaved_response (EdPage *page, const char *response)
{
  if (g_str_equal (response, "save"))
    ed_save_page (page, false, close_if_saved);
  else
    finish_closing (page, g_str_equal (response, "discard"));
}

static void
ask_to_save (EdWindow *self, EdPage *page)
{
  g_autofree char *body =
      g_strdup_printf (_ ("“%s” has changes that will be lost unless they are saved."),
                       ed_document_name (ed_page_desk (page)->document));
  AdwMessageDialog *dialog = ed_message_new (self, _ ("Save Changes?"), body, _ ("_Cancel"));

  ed_message_offer (dialog, "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE);
  ed_message_offer (dialog, "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_unsaved_response), page,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static gboolean
on_close_page (EdWindow *self, AdwTabPage *tab)
{
  EdPage *page = page_of (tab);

  if (page == NULL) {
    self->start_tab = NULL;
    answer_closing (self, tab, true);
    carry_on (self);
    return GDK_EVENT_STOP;
  }
  ed_page_settle (page);
  /* A save under way may be writing an edit that has since been undone, and a job making one. */
  if (ed_document_is_modified (document_of (tab)) || ed_page_desk (page)->saving
      || ed_page_desk (page)->edits_under_way > 0) {
    adw_tab_view_set_selected_page (self->tabs, tab);
    ask_to_save (self, page);
  } else {
    finish_closing (page, true);
  }
  return GDK_EVENT_STOP;
}

/* An open popover would outlive the window, and GTK would still try to show its tooltip. */
static void
close_popovers (GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      close_popovers (child);
  if (GTK_IS_POPOVER (widget))
    gtk_popover_popdown (GTK_POPOVER (widget));
}

/* Asks about one unsaved level at a time; each answer but Cancel leads back here. */
static gboolean
ed_window_close_request (GtkWindow *window)
{
  EdWindow *self = ED_WINDOW (window);

  if (ed_window_page (self) != NULL)
    ed_page_settle (ed_window_page (self));
  self->closing = true;
  if (self->work > 0)
    return GDK_EVENT_STOP;
  for (int i = 0; i < adw_tab_view_get_n_pages (self->tabs); i++) {
    AdwTabPage *tab = adw_tab_view_get_nth_page (self->tabs, i);

    if (page_of (tab) != NULL && ed_document_is_modified (document_of (tab))) {
      close_tab (self, tab);
      return GDK_EVENT_STOP;
    }
  }
  close_popovers (GTK_WIDGET (self));
  return GTK_WINDOW_CLASS (ed_window_parent_class)->close_request (window);
}

static gboolean
on_drop (EdWindow *self, const GValue *value)
{
  for (const GSList *file = g_value_get_boxed (value); file != NULL; file = file->next)
    if (g_file_peek_path (file->data) != NULL)
      ed_open_dropped (self, g_file_peek_path (file->data));
  return TRUE;
}

static void
ed_window_dispose (GObject *object)
{
  EdWindow *self = ED_WINDOW (object);
  g_autoptr (GPtrArray) desks = ed_window_desks (self);

  if (self->tabs != NULL)
    g_signal_handlers_disconnect_by_data (self->tabs, self);
  for (guint i = 0; i < desks->len; i++)
    g_signal_handlers_disconnect_by_data (g_ptr_array_index (desks, i), self);
  self->tabs = NULL;
  drop_game (self);
  pf_take (&self->shelf.clip, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (self->shelf.stamps); i++)
    pf_take (&self->shelf.stamps[i], NULL);
  G_OBJECT_CLASS (ed_window_parent_class)->dispose (object);
}

static void
ed_window_class_init (EdWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = ed_window_dispose;
  GTK_WINDOW_CLASS (class)->close_request = ed_window_close_request;
  gtk_widget_class_set_template_from_resource (widget_class, ED_UI ("window"));
  gtk_widget_class_bind_template_child (widget_class, EdWindow, title);
  gtk_widget_class_bind_template_child (widget_class, EdWindow, play_content);
  gtk_widget_class_bind_template_child (widget_class, EdWindow, level_start);
  gtk_widget_class_bind_template_child (widget_class, EdWindow, level_end);
  gtk_widget_class_bind_template_child (widget_class, EdWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, EdWindow, spinner);
  gtk_widget_class_bind_template_child (widget_class, EdWindow, tabs);
  gtk_widget_class_bind_template_child (widget_class, EdWindow, tab_bar);
  gtk_widget_class_bind_template_child (widget_class, EdWindow, paned);
  gtk_widget_class_bind_template_child (widget_class, EdWindow, game_button);
  gtk_widget_class_bind_template_child (widget_class, EdWindow, toasts);
}

static void
ed_window_init (EdWindow *self)
{
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));
  ed_job_install (ADW_APPLICATION_WINDOW (self));
  ed_commands_install (self);
  ed_name_controls (self);
  ed_main_menu_offer (self->menu_button);
  /* Ctrl with Page Up and Page Down is for layers, as in Tiled. */
  adw_tab_view_set_shortcuts (self->tabs, ADW_TAB_VIEW_SHORTCUT_CONTROL_TAB
                                              | ADW_TAB_VIEW_SHORTCUT_CONTROL_SHIFT_TAB
                                              | ADW_TAB_VIEW_SHORTCUT_ALT_DIGITS);
  g_signal_connect_swapped (self->tabs, "close-page", G_CALLBACK (on_close_page), self);
  g_signal_connect_swapped (self->tabs, "notify::selected-page", G_CALLBACK (on_tab_selected),
                            self);
  /* There is one window, so a tab has nowhere to be dragged to. */
  ed_confine_drags (self->tab_bar);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
  update (self);
}

EdWindow *
ed_window_new (GtkApplication *application)
{
  EdWindow *self = g_object_new (ED_TYPE_WINDOW, "application", application, NULL);

  pf_window_state_keep (GTK_WINDOW (self), "editor");
  pf_window_state_keep_property (GTK_WINDOW (self), "game-width", self->paned, "position");
  return self;
}
