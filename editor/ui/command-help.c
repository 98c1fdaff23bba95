#include "ui/command-help.h"

#include "ui/widgets.h"

#include <glib/gi18n-lib.h>

typedef struct {
  GtkWindow *dialog;
  GActionGroup *actions;
  GtkEditable *entry;
  GtkListBox *list;
} Search;

static void
add_result (const Search *search, const EdCommandGroup *group, const EdCommand *command,
            int position)
{
  g_autofree char *keys = ed_command_keys (command);
  GtkWidget *row = gtk_list_box_row_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *hint = gtk_label_new (keys != NULL ? keys : _ (group->title));

  gtk_widget_add_css_class (hint, keys != NULL ? "keys" : "dim-label");
  gtk_widget_set_valign (hint, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (box), ed_label_new (_ (command->label)));
  gtk_box_append (GTK_BOX (box), hint);
  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (row), box);
  g_object_set_data (G_OBJECT (row), "command", (void *)command);
  gtk_widget_set_focusable (row, FALSE);
  gtk_list_box_insert (search->list, row, position);
}

/* Commands whose own words match come before those found through their group. */
static void
find (Search *search)
{
  const char *text = gtk_editable_get_text (search->entry);
  int direct = 0;

  ed_list_box_truncate (search->list, 0);
  for (const EdCommandGroup *const *group = ed_command_groups; *group != NULL; group++)
    for (size_t i = 0; i < (*group)->count; i++) {
      const EdCommand *command = &(*group)->commands[i];

      if (command->label == NULL
          || !g_action_group_get_action_enabled (search->actions, command->name))
        continue;

      g_autofree char *words = g_strjoin (" ", _ ((*group)->title), _ (command->label), NULL);
      if (g_str_match_string (text, _ (command->label), TRUE))
        add_result (search, *group, command, direct++);
      else if (g_str_match_string (text, words, TRUE))
        add_result (search, *group, command, -1);
    }
  gtk_list_box_select_row (search->list, gtk_list_box_get_row_at_index (search->list, 0));
}

static void
run_row (Search *search, GtkListBoxRow *row)
{
  if (row == NULL)
    return;

  const EdCommand *command = g_object_get_data (G_OBJECT (row), "command");
  GActionGroup *actions = search->actions;
  gtk_window_destroy (search->dialog);
  g_action_group_activate_action (actions, command->name, NULL);
}

static gboolean
on_key (Search *search, guint key)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (search->list);
  const int step = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

  if (key == GDK_KEY_Escape) {
    gtk_window_destroy (search->dialog);
  } else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) {
    run_row (search, row);
  } else if (step != 0 && row != NULL) {
    row = gtk_list_box_get_row_at_index (search->list,
                                         MAX (gtk_list_box_row_get_index (row) + step, 0));
    if (row != NULL) {
      gtk_list_box_select_row (search->list, row);
      ed_list_box_show_row (row);
    }
  } else {
    return FALSE;
  }
  return TRUE;
}

void
ed_command_search_show (EdWindow *window)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (ED_UI ("command-search"));
  GtkEventController *keys = gtk_event_controller_key_new ();
  Search *search = g_new (Search, 1);

  *search = (Search){ ED_PART (builder, "dialog"), G_ACTION_GROUP (window),
                      ED_PART (builder, "entry"), ED_PART (builder, "list") };
  g_signal_connect_swapped (search->entry, "changed", G_CALLBACK (find), search);
  g_signal_connect_swapped (search->list, "row-activated", G_CALLBACK (run_row), search);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), search);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (search->dialog), keys);
  find (search);
  ed_present_dialog (search->dialog, GTK_WINDOW (window), search, g_free);
}

/* GTK takes a shortcuts window only as a description. */
static void
describe (GString *xml, const char *title, const char *keys, const char *subtitle)
{
  g_autofree char *child = g_markup_printf_escaped (
      "<child><object class='GtkShortcutsShortcut'><property name='title'>%s</property>"
      "<property name='accelerator'>%s</property><property "
      "name='subtitle'>%s</property></object></child>",
      title, keys, subtitle);

  g_string_append (xml, child);
}

static void
open_group (GString *xml, const char *title)
{
  g_autofree char *start = g_markup_printf_escaped (
      "<child><object class='GtkShortcutsGroup'><property name='title'>%s</property>", title);

  g_string_append (xml, start);
}

void
ed_shortcuts_show (GtkWindow *parent)
{
  static const struct {
    const char *title, *keys, *how;
  } ON_CANVAS[] = {
    { N_ ("Pan"), "space", N_ ("Hold and drag; or the middle button, or the wheel") },
    { N_ ("Zoom at the Pointer"), "Control_L", N_ ("With the wheel; or pinch") },
    { N_ ("Draw a Line"), "Shift_L", N_ ("With a click") },
    { N_ ("Pick a Tile or Lift a Stamp"), "", N_ ("Right click or right drag") },
    { N_ ("Move Over the Cells"), "Left Right", N_ ("With the move tool, nudges the selection") },
    { N_ ("Use the Tool"), "Return", N_ ("Hold it and press arrows to drag") },
  };
  g_autoptr (GString) xml = g_string_new (
      "<interface><object class='GtkShortcutsWindow' id='dialog'><property "
      "name='modal'>1</property>"
      "<child><object class='GtkShortcutsSection'><property name='max-height'>13</property>");

  for (const EdCommandGroup *const *group = ed_command_groups; *group != NULL; group++) {
    open_group (xml, _ ((*group)->title));
    for (size_t i = 0; i < (*group)->count; i++) {
      const EdCommand *command = &(*group)->commands[i];
      g_autofree char *title = ed_command_title (command);
      g_autofree char *keys = ed_command_accelerator (command);

      if (command->label != NULL && keys != NULL)
        describe (xml, title, command->series != NULL ? command->series : keys, "");
    }
    g_string_append (xml, "</object></child>");
  }
  open_group (xml, _ ("On the Canvas"));
  for (size_t i = 0; i < G_N_ELEMENTS (ON_CANVAS); i++)
    describe (xml, _ (ON_CANVAS[i].title), ON_CANVAS[i].keys, _ (ON_CANVAS[i].how));
  g_string_append (xml, "</object></child></object></child></object></interface>");

  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_string (xml->str, -1);
  ed_present_dialog (ED_PART (builder, "dialog"), parent, NULL, NULL);
}
