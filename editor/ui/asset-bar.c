#include "ui/asset-bar.h"

#include "model/assets.h"
#include "model/tilesets.h"
#include "ui/dialogs.h"
#include "ui/widgets.h"

#include <glib/gi18n-lib.h>

#define ED_TYPE_ASSET_BAR (ed_asset_bar_get_type ())
G_DECLARE_FINAL_TYPE (EdAssetBar, ed_asset_bar, ED, ASSET_BAR, GtkBox)

struct _EdAssetBar {
  GtkBox parent;
  EdDesk *desk;
  const PfLevel *level; /* the one that was last checked, which `missing` borrows from */
  EdAsset missing;
  char *dismissed;
  GHashTable *monitors; /* by path */
  GHashTable *changed;  /* paths */
  guint check;
  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (EdAssetBar, ed_asset_bar, GTK_TYPE_BOX)

static gboolean check (void *data);

/* Waits a moment, since a program writes a file in several steps. */
static void
check_soon (EdAssetBar *self)
{
  g_clear_handle_id (&self->check, g_source_remove);
  self->check = g_timeout_add (120, check, self);
}

static void
on_file_changed (GFileMonitor *monitor, G_GNUC_UNUSED GFile *file, G_GNUC_UNUSED GFile *other,
                 G_GNUC_UNUSED GFileMonitorEvent event, EdAssetBar *self)
{
  g_hash_table_add (self->changed, g_strdup (g_object_get_data (G_OBJECT (monitor), "path")));
  check_soon (self);
}

static void
watch (EdAssetBar *self, const char *path)
{
  if (g_hash_table_contains (self->monitors, path))
    return;

  g_autoptr (GFile) file = g_file_new_for_path (path);
  GFileMonitor *monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (monitor == NULL)
    return;
  g_object_set_data_full (G_OBJECT (monitor), "path", g_strdup (path), g_free);
  g_signal_connect_object (monitor, "changed", G_CALLBACK (on_file_changed), self, 0);
  g_hash_table_insert (self->monitors, g_strdup (path), monitor);
}

static void
reload (EdAssetBar *self)
{
  EdDesk *desk = self->desk;
  const bool was_saved = !ed_document_is_modified (desk->document);
  EdState *state = ed_desk_begin (desk);
  GHashTableIter paths;
  void *path = NULL;

  g_hash_table_iter_init (&paths, self->changed);
  while (g_hash_table_iter_next (&paths, &path, NULL))
    pf_renderer_forget (ed_desk_renderer (desk), path);
  g_hash_table_remove_all (self->changed);
  for (size_t i = 0; i < state->level->tilesets.length; i++) {
    pf_auto const PfTileset *fresh =
        ed_disk_reload (desk->disk, state->level->tilesets.items[i]->tileset);

    if (fresh != NULL)
      ed_tilesets_replace (ed_state_edit_level (state), i, fresh);
  }
  ed_document_commit (desk->document, state, _ ("Reload Tileset"), NULL);
  if (was_saved)
    ed_document_mark_saved (desk->document, ed_desk_state (desk)->level,
                            ed_document_path (desk->document));
  desk->art_version++;
  ed_desk_changed (desk);
}

static void
show_missing (EdAssetBar *self, guint count, const GError *why)
{
  gtk_widget_set_visible (GTK_WIDGET (self),
                          count > 0 && g_strcmp0 (self->dismissed, self->missing.path) != 0);
  if (count == 0)
    return;

  g_autofree char *name = g_filename_display_basename (self->missing.path);
  g_autofree char *text =
      count == 1
          ? g_strdup_printf (_ ("“%s” is missing or cannot be read"), name)
          : g_strdup_printf (
              g_dngettext (GETTEXT_PACKAGE, "“%s” and %u other file are missing or cannot be read",
                           "“%s” and %u other files are missing or cannot be read", count - 1),
              name, count - 1);
  gtk_label_set_text (self->label, text);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->label), why != NULL ? why->message : NULL);
}

static gboolean
check (void *data)
{
  EdAssetBar *self = data;
  g_autoptr (GError) why = NULL;
  guint count = 0;

  /* Not in the middle of a stroke, which a change to the level would end, or of a save. */
  if (ed_hand_is_pressed (&self->desk->hand) || self->desk->saving)
    return G_SOURCE_CONTINUE;
  self->check = 0;
  if (g_hash_table_size (self->changed) > 0)
    reload (self);
  pf_set (&self->level, ed_desk_state (self->desk)->level);

  g_autoptr (GArray) assets = ed_assets_list (self->level);
  for (guint i = 0; i < assets->len; i++) {
    const EdAsset *asset = &g_array_index (assets, EdAsset, i);

    watch (self, asset->path);
    if (ed_asset_is_missing (asset, ed_desk_renderer (self->desk), count == 0 ? &why : NULL)
        && count++ == 0)
      self->missing = *asset;
  }
  show_missing (self, count, why);
  return G_SOURCE_REMOVE;
}

static void
update (EdAssetBar *self)
{
  if (ed_desk_state (self->desk)->level != self->level)
    check_soon (self);
}

static void
on_located (const char *path, void *data)
{
  EdAssetBar *self = data;
  EdState *state = ed_desk_begin (self->desk);
  g_autoptr (GError) error = NULL;

  if (!ed_assets_locate (state, &self->missing, path, &error))
    ed_tell (self, _ ("Could Not Use the File"), error->message);
  ed_desk_commit (self->desk, state, _ ("Locate File"), NULL);
}

static void
locate (EdAssetBar *self)
{
  g_autofree char *name = g_filename_display_basename (self->missing.path);
  g_autofree char *title = g_strdup_printf (_ ("Locate “%s”"), name);

  ed_ask_file (self,
               &(EdFileQuestion){ .title = title,
                                  .kind = self->missing.kind == ED_ASSET_PICTURE ? ED_FILES_IMAGES
                                                                                 : ED_FILES_ANY,
                                  .near = ed_document_path (self->desk->document) },
               on_located, self);
}

static void
dismiss (EdAssetBar *self)
{
  g_free (self->dismissed);
  self->dismissed = g_strdup (self->missing.path);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
ed_asset_bar_dispose (GObject *object)
{
  EdAssetBar *self = ED_ASSET_BAR (object);

  g_clear_handle_id (&self->check, g_source_remove);
  g_clear_pointer (&self->monitors, g_hash_table_unref);
  g_clear_pointer (&self->changed, g_hash_table_unref);
  g_clear_pointer (&self->dismissed, g_free);
  pf_take (&self->level, NULL);
  G_OBJECT_CLASS (ed_asset_bar_parent_class)->dispose (object);
}

static void
ed_asset_bar_class_init (EdAssetBarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = ed_asset_bar_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, ED_UI ("asset-bar"));
  gtk_widget_class_bind_template_child (widget_class, EdAssetBar, label);
  gtk_widget_class_bind_template_callback (widget_class, locate);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
}

static void
ed_asset_bar_init (EdAssetBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->monitors = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  self->changed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

GtkWidget *
ed_asset_bar_new (EdDesk *desk)
{
  EdAssetBar *self = g_object_new (ED_TYPE_ASSET_BAR, NULL);

  self->desk = desk;
  ed_desk_observe (desk, self, G_CALLBACK (update));
  return GTK_WIDGET (self);
}
