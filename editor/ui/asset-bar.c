#include "ui/asset-bar.h"

#include "formats/tiled.h"
#include "model/assets.h"
#include "ui/dialogs.h"
#include "ui/editing.h"
#include "ui/notice.h"
#include "ui/reading-art.h"
#include "ui/renumbering.h"

#include <glib/gi18n-lib.h>

#define ED_TYPE_ASSET_BAR (ed_asset_bar_get_type ())
G_DECLARE_FINAL_TYPE (EdAssetBar, ed_asset_bar, ED, ASSET_BAR, GtkBox)

struct _EdAssetBar {
  GtkBox parent;
  EdDesk *desk;
  const PfLevel *level; /* the one that was last checked, which `missing` borrows from */
  EdAsset missing;
  GHashTable *monitors; /* by path */
  GHashTable *changed;  /* paths */
  guint check;

  const PfLevel *reloading; /* the level on show while its file is being read again */
  EdFileMark tried;         /* the version of that file that was last read */
  char *fault;              /* why that one could not be used */
  char *offered;            /* the resizing that the user was last asked about */

  EdNotice *newer_notice, *resized_notice, *missing_notice;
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
  if (path == NULL || g_hash_table_contains (self->monitors, path))
    return;

  GFileMonitor *monitor = ed_file_watch (path);
  if (monitor == NULL)
    return;
  g_object_set_data_full (G_OBJECT (monitor), "path", g_strdup (path), g_free);
  g_signal_connect_object (monitor, "changed", G_CALLBACK (on_file_changed), self, 0);
  g_hash_table_insert (self->monitors, g_strdup (path), monitor);
}

static void
read_level (GTask *task, G_GNUC_UNUSED void *bar, void *path,
            G_GNUC_UNUSED GCancellable *cancellable)
{
  GError *error = NULL;
  const PfLevel *level = pf_level_load (path, &error);

  if (level != NULL)
    g_task_return_pointer (task, (void *)level, (GDestroyNotify)pf_unref);
  else
    g_task_return_error (task, error);
}

static void
on_level_read (GObject *source, GAsyncResult *result, G_GNUC_UNUSED void *data)
{
  EdAssetBar *self = ED_ASSET_BAR (source);
  EdDesk *desk = self->desk;
  const char *path = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  pf_auto const PfLevel *level = g_task_propagate_pointer (G_TASK (result), &error);
  pf_auto const PfLevel *shown = pf_steal (&self->reloading);

  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;
  g_free (self->fault);
  self->fault = error != NULL ? g_strdup (error->message) : NULL;
  /* After an edit or a save in the meantime, the next check decides afresh. */
  if (level != NULL && shown == ed_desk_state (desk)->level && !desk->saving
      && !ed_hand_is_pressed (&desk->hand)
      && g_strcmp0 (path, ed_document_path (desk->document)) == 0) {
    ed_document_replace (desk->document, level, _ ("Reload"));
    pf_set (&level, ed_desk_state (desk)->level);
    ed_document_mark_saved (desk->document, level, path);
    ed_disk_note_reloaded (desk->disk, level, path);
    ed_disk_set_mark (desk->disk, path, self->tried, NULL);
    ed_desk_changed (desk);
    if (level != shown)
      ed_desk_say (desk, _ ("Reloaded from disk. Undo goes back."));
  }
  check_soon (self);
}

static void
reload_level (EdAssetBar *self)
{
  const char *path = ed_document_path (self->desk->document);

  if (self->reloading != NULL)
    return;

  g_autoptr (GTask) task = g_task_new (self, NULL, on_level_read, NULL);
  self->reloading = pf_ref (ed_desk_state (self->desk)->level);
  self->tried = ed_file_mark (path);
  g_task_set_task_data (task, g_strdup (path), g_free);
  g_task_run_in_thread (task, read_level);
}

static void
check_level (EdAssetBar *self)
{
  const EdDocument *document = self->desk->document;
  const char *path = ed_document_path (document);
  g_autofree char *text = NULL;

  watch (self, path);
  if (!ed_disk_has_changed (self->desk->disk, path))
    g_clear_pointer (&self->fault, g_free);
  else if (self->fault != NULL && ed_file_mark_equal (self->tried, ed_file_mark (path)))
    text = g_strdup_printf (_ ("“%s” has changed on disk, and cannot be read"),
                            ed_document_name (document));
  else if (ed_document_is_modified (document))
    text = g_strdup_printf (_ ("“%s” has changed on disk, and has unsaved edits here"),
                            ed_document_name (document));
  else
    reload_level (self);
  ed_notice_set (self->newer_notice, text, self->fault);
}

typedef struct {
  GPtrArray *tilesets;
  bool counts_as_saved;
} Reload;

static void
reload_free (void *reload)
{
  g_ptr_array_unref (((Reload *)reload)->tilesets);
  g_free (reload);
}

static void
take_tilesets (EdState *state, const EdEdit *edit)
{
  Reload *reload = edit->data;

  if (ed_disk_take_tilesets (ed_state_edit_level (state), reload->tilesets))
    reload->counts_as_saved = false;
}

static void
on_tilesets_taken (EdDesk *desk, const EdEdit *edit)
{
  if (((const Reload *)edit->data)->counts_as_saved)
    ed_document_mark_saved (desk->document, ed_desk_state (desk)->level,
                            ed_document_path (desk->document));
  ed_desk_announce (desk);
}

static void
check_tilesets (EdAssetBar *self)
{
  EdDesk *desk = self->desk;
  const Reload reload = { ed_disk_reread_tilesets (desk->disk, ed_desk_state (desk)->level),
                          !ed_document_is_modified (desk->document) };

  if (reload.tilesets != NULL)
    ed_edit_run (self, desk,
                 &(EdEdit){ _ ("Reload Tileset"), .apply = take_tilesets,
                            .data = g_memdup2 (&reload, sizeof reload), .free_data = reload_free,
                            .then = on_tilesets_taken });
}

static void
on_art_read (GtkWidget *self, G_GNUC_UNUSED EdDesk *desk, G_GNUC_UNUSED const GPtrArray *pictures)
{
  check_soon (ED_ASSET_BAR (self));
}

/* False if none of the level's images has changed. Otherwise there is another check afterwards. */
static bool
reload_art (EdAssetBar *self)
{
  g_autoptr (GArray) assets = ed_assets_list (ed_desk_state (self->desk)->level);
  g_autoptr (GPtrArray) pictures = ed_pictures_new ();
  GHashTableIter paths;
  void *path = NULL;

  for (guint i = 0; i < assets->len; i++) {
    const EdAsset *asset = &g_array_index (assets, EdAsset, i);

    if (asset->kind == ED_ASSET_PICTURE && g_hash_table_remove (self->changed, asset->path))
      g_ptr_array_add (pictures, (void *)pf_ref (asset->picture));
  }
  /* Among the rest may be an image that an undo will bring back. */
  g_hash_table_iter_init (&paths, self->changed);
  while (g_hash_table_iter_next (&paths, &path, NULL))
    if (g_strcmp0 (path, ed_document_path (self->desk->document)) != 0) {
      pf_renderer_forget (ed_desk_renderer (self->desk), path);
      self->desk->art_version++;
    }
  g_hash_table_remove_all (self->changed);
  if (pictures->len == 0 || gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return false;
  ed_read_art (GTK_WIDGET (self), self->desk, g_steal_pointer (&pictures), on_art_read);
  return true;
}

static char *
describe_missing (const EdAsset *first, guint count)
{
  g_autofree char *name = g_filename_display_basename (first->path);

  if (count == 1)
    return g_strdup_printf (_ ("“%s” is missing or cannot be read"), name);
  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "“%s” and %u other file are missing or cannot be read",
                   "“%s” and %u other files are missing or cannot be read", count - 1),
      name, count - 1);
}

static void
check_assets (EdAssetBar *self)
{
  g_autoptr (GArray) assets = ed_assets_list (self->level);
  g_autoptr (GError) why = NULL;
  guint count = 0;

  self->missing = (EdAsset){ 0 };
  for (guint i = 0; i < assets->len; i++) {
    const EdAsset *asset = &g_array_index (assets, EdAsset, i);

    watch (self, asset->path);
    if (ed_asset_is_missing (asset, ed_desk_renderer (self->desk), count == 0 ? &why : NULL)
        && count++ == 0)
      self->missing = *asset;
  }

  g_autofree char *text = count > 0 ? describe_missing (&self->missing, count) : NULL;
  ed_notice_set (self->missing_notice, text, why != NULL ? why->message : NULL);
}

/* All zero if there is none. */
static PfResized
first_resized (const EdAssetBar *self)
{
  PfResized resized = { 0 };

  pf_resized_next (ed_desk_renderer (self->desk), ed_desk_state (self->desk)->level, &resized);
  return resized;
}

static void
offer_renumbering (EdAssetBar *self)
{
  const PfResized resized = first_resized (self);

  if (resized.tileset != NULL)
    ed_renumbering_offer (ED_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), self->desk, resized);
}

/* Only the level in front asks, and only once for each resizing. */
static void
check_sizes (EdAssetBar *self)
{
  const PfResized resized = first_resized (self);
  g_autofree char *text = resized.tileset != NULL ? pf_resized_describe (resized) : NULL;

  ed_notice_set (self->resized_notice, text, NULL);
  if (text != NULL && g_strcmp0 (text, self->offered) != 0
      && gtk_widget_get_mapped (GTK_WIDGET (self))) {
    g_free (self->offered);
    self->offered = g_steal_pointer (&text);
    offer_renumbering (self);
  }
}

static gboolean
check (void *data)
{
  EdAssetBar *self = data;

  /* Not in the middle of a stroke, which a change to the level would end, a save or an edit. */
  if (ed_hand_is_pressed (&self->desk->hand) || self->desk->saving || self->reloading != NULL
      || self->desk->edits_under_way > 0)
    return G_SOURCE_CONTINUE;
  self->check = 0;
  check_level (self);
  if (self->reloading != NULL)
    return G_SOURCE_REMOVE;
  check_tilesets (self);
  if (reload_art (self))
    return G_SOURCE_REMOVE;
  pf_set (&self->level, ed_desk_state (self->desk)->level);
  check_assets (self);
  check_sizes (self);
  return G_SOURCE_REMOVE;
}

static void
update (EdAssetBar *self)
{
  const char *path = ed_document_path (self->desk->document);

  if (ed_desk_state (self->desk)->level != self->level
      || (path != NULL && !g_hash_table_contains (self->monitors, path)))
    check_soon (self);
}

typedef struct {
  EdAssetBar *bar;
  const PfLevel *level; /* that `asset` borrows from */
  EdAsset asset;
  char *path;
  GError *error;
} Locating;

static void
locating_free (void *data)
{
  Locating *locating = data;

  g_object_unref (locating->bar);
  pf_unref (locating->level);
  g_free (locating->path);
  g_clear_error (&locating->error);
  g_free (locating);
}

static void
use_file (EdState *state, const EdEdit *edit)
{
  Locating *locating = edit->data;

  ed_assets_locate (state, &locating->asset, locating->path, &locating->error);
}

static void
tell_of_failure (G_GNUC_UNUSED EdDesk *desk, const EdEdit *edit)
{
  const Locating *locating = edit->data;

  if (locating->error != NULL)
    ed_tell (locating->bar, _ ("Could Not Use the File"), locating->error->message);
}

static void
on_located (const char *path, void *data)
{
  EdAssetBar *self = data;

  /* It may have turned up while the user was looking. */
  if (self->missing.path == NULL)
    return;

  const Locating locating = { g_object_ref (self), pf_ref (self->level), self->missing,
                              g_strdup (path), NULL };
  ed_edit_run (self, self->desk,
               &(EdEdit){ _ ("Locate File"), .apply = use_file,
                          .data = g_memdup2 (&locating, sizeof locating),
                          .free_data = locating_free, .then = tell_of_failure });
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
ed_asset_bar_dispose (GObject *object)
{
  EdAssetBar *self = ED_ASSET_BAR (object);

  g_clear_handle_id (&self->check, g_source_remove);
  g_clear_pointer (&self->monitors, g_hash_table_unref);
  g_clear_pointer (&self->changed, g_hash_table_unref);
  g_clear_pointer (&self->fault, g_free);
  g_clear_pointer (&self->offered, g_free);
  pf_take (&self->level, NULL);
  G_OBJECT_CLASS (ed_asset_bar_parent_class)->dispose (object);
}

static void
ed_asset_bar_class_init (EdAssetBarClass *class)
{
  G_OBJECT_CLASS (class)->dispose = ed_asset_bar_dispose;
}

static void
ed_asset_bar_init (EdAssetBar *self)
{
  GtkBox *box = GTK_BOX (self);

  self->newer_notice =
      ed_notice_add (box, _ ("Reload"), _ ("Reload the File"), G_CALLBACK (reload_level));
  self->resized_notice = ed_notice_add (box, _ ("Renumber…"), _ ("Renumber the Tiles"),
                                        G_CALLBACK (offer_renumbering));
  self->missing_notice =
      ed_notice_add (box, _ ("Locate…"), _ ("Locate the Missing File"), G_CALLBACK (locate));
  g_signal_connect (self, "map", G_CALLBACK (check_soon), NULL);
  self->monitors = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  self->changed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

GtkWidget *
ed_asset_bar_new (EdDesk *desk)
{
  EdAssetBar *self = g_object_new (ED_TYPE_ASSET_BAR, "orientation", GTK_ORIENTATION_VERTICAL,
                                   "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_START, NULL);

  self->desk = desk;
  ed_desk_observe (desk, self, G_CALLBACK (update));
  return GTK_WIDGET (self);
}
