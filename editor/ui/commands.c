#include "ui/commands.h"

#include "ui/editing.h"
#include "ui/job.h"
#include "ui/window.h"

#include <glib/gi18n-lib.h>

const EdCommandGroup *const ed_command_groups[] = {
  &ed_tool_commands,
  &ed_stamp_commands,
  &ed_edit_commands,
  &ed_view_commands,
  &ed_layer_commands,
  &ed_level_commands,
  &ed_play_commands,
  &ed_proof_commands,
  &ed_game_commands,
  &ed_file_commands,
  NULL,
};

const EdCommand *
ed_command_find (const char *name)
{
  for (const EdCommandGroup *const *group = ed_command_groups; *group != NULL; group++)
    for (size_t i = 0; i < (*group)->count; i++)
      if (g_str_equal ((*group)->commands[i].name, name))
        return &(*group)->commands[i];
  g_assert_not_reached ();
}

char *
ed_command_title (const EdCommand *command)
{
  GString *title = g_string_new (command->label != NULL ? _ (command->label) : command->name);

  g_string_replace (title, "\u00a0…", "", 0); /* German sets a space before the dots. */
  g_string_replace (title, "…", "", 0);
  return g_string_free (title, FALSE);
}

static char *
first_accelerator (const EdCommand *command)
{
  return command->keys != NULL ? g_strndup (command->keys, strcspn (command->keys, "|")) : NULL;
}

char *
ed_command_keys (const EdCommand *command)
{
  g_autofree char *accelerator = first_accelerator (command);
  GdkModifierType modifiers = 0;
  guint key = 0;

  if (accelerator == NULL || !gtk_accelerator_parse (accelerator, &key, &modifiers))
    return NULL;
  g_autofree char *label = gtk_accelerator_get_label (key, modifiers);
  return g_strconcat (label, command->numbered ? "–9" : "", NULL);
}

char *
ed_command_tooltip (const EdCommand *command)
{
  g_autofree char *title = ed_command_title (command);
  g_autofree char *keys = ed_command_keys (command);

  return keys != NULL ? g_strdup_printf ("%s (%s)", title, keys) : g_steal_pointer (&title);
}

static EdContext
context_of (EdWindow *window, const EdCommand *command)
{
  EdPage *page = ed_window_page (window);
  EdDesk *desk = page != NULL ? ed_page_desk (page) : NULL;

  return (EdContext){ window, page, desk, desk != NULL ? ed_desk_state (desk) : NULL,
                      command->argument };
}

static bool
is_enabled (const EdCommand *command, const EdContext *context)
{
  if (command->availability != ED_ALWAYS
      && (context->desk == NULL
          || (context->desk->playing && command->availability == ED_WHILE_EDITING)))
    return false;
  return command->enabled == NULL || command->enabled (context);
}

static void
activate_in_turn (void *action, const GError *error)
{
  if (error == NULL)
    g_action_activate (action, NULL);
}

static void
on_activate (GAction *action, G_GNUC_UNUSED GVariant *parameter, EdWindow *window)
{
  const EdCommand *command = ed_command_find (g_action_get_name (action));
  EdPage *page = ed_window_page (window);

  if (ed_job_blocks_input (window))
    return;
  /* What is being typed or painted is kept, and comes first. Escape is the way to drop it. */
  if (page != NULL && !g_str_equal (command->name, "escape"))
    ed_page_settle (page);
  if (ed_job_is_running (window)) {
    ed_job_run (window, NULL, &(EdJobSteps){ .done = activate_in_turn }, action);
    return;
  }

  const EdContext context = context_of (window, command);
  if (!is_enabled (command, &context))
    return;
  if (command->run != NULL) {
    command->run (&context);
    return;
  }

  g_autofree char *title = ed_command_title (command);
  ed_edit_run (window, context.desk,
               &(EdEdit){ title, .apply_argument = command->edit, .argument = command->argument });
}

static void
install (EdWindow *window, GtkShortcutController *shortcuts, const EdCommand *command)
{
  g_autoptr (GSimpleAction) action =
      command->checked != NULL
          ? g_simple_action_new_stateful (command->name, NULL, g_variant_new_boolean (FALSE))
          : g_simple_action_new (command->name, NULL);
  g_autofree char *detailed = g_strconcat ("win.", command->name, NULL);

  g_signal_connect (action, "activate", G_CALLBACK (on_activate), window);
  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (action));
  if (command->keys != NULL)
    gtk_shortcut_controller_add_shortcut (
        shortcuts, gtk_shortcut_new (gtk_shortcut_trigger_parse_string (command->keys),
                                     gtk_named_action_new (detailed)));
}

void
ed_commands_install (EdWindow *window)
{
  /* Unlike the application's accelerators, this sees a key only if a text entry did not want it. */
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  for (const EdCommandGroup *const *group = ed_command_groups; *group != NULL; group++)
    for (size_t i = 0; i < (*group)->count; i++)
      install (window, GTK_SHORTCUT_CONTROLLER (shortcuts), &(*group)->commands[i]);
  gtk_widget_add_controller (GTK_WIDGET (window), shortcuts);
}

void
ed_commands_update (EdWindow *window)
{
  for (const EdCommandGroup *const *group = ed_command_groups; *group != NULL; group++)
    for (size_t i = 0; i < (*group)->count; i++) {
      const EdCommand *command = &(*group)->commands[i];
      const EdContext context = context_of (window, command);
      GSimpleAction *action =
          G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), command->name));

      g_simple_action_set_enabled (action, is_enabled (command, &context));
      if (command->checked != NULL)
        g_simple_action_set_state (
            action,
            g_variant_new_boolean ((context.desk != NULL || command->availability == ED_ALWAYS)
                                   && command->checked (&context)));
    }
}

static void
add_item (GMenu *section, const EdCommand *command)
{
  g_autofree char *detailed = g_strconcat ("win.", command->name, NULL);
  g_autofree char *accelerator = first_accelerator (command);
  g_autoptr (GMenuItem) item = g_menu_item_new (_ (command->label), detailed);

  if (accelerator != NULL)
    g_menu_item_set_attribute (item, "accel", "s", accelerator);
  g_menu_append_item (section, item);
}

GMenu *
ed_commands_menu (const char *names)
{
  GMenu *menu = g_menu_new ();
  g_auto (GStrv) sections = g_strsplit (names, " | ", -1);

  for (char **listed = sections; *listed != NULL; listed++) {
    g_autoptr (GMenu) section = g_menu_new ();
    g_auto (GStrv) items = g_strsplit (*listed, " ", -1);

    for (char **name = items; *name != NULL; name++)
      add_item (section, ed_command_find (*name));
    g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
  }
  return menu;
}
