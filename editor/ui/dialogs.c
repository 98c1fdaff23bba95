#include "ui/dialogs.h"

#include "base/path.h"

#include <glib/gi18n-lib.h>
#include <math.h>

typedef struct {
  GWeakRef owner;
  GCallback answer;
  void *data;
  bool tell_cancel;
} Asking;

static void
asking_free (void *data, G_GNUC_UNUSED GClosure *closure)
{
  Asking *asking = data;

  g_weak_ref_clear (&asking->owner);
  g_free (asking);
}

static void
await_response (void *dialog, GCallback on_response, void *owner, Asking asking)
{
  Asking *kept = g_memdup2 (&asking, sizeof asking);

  g_weak_ref_init (&kept->owner, owner);
  g_signal_connect_data (dialog, "response", on_response, kept, asking_free, 0);
}

static GtkWindow *
window_of (void *owner)
{
  return GTK_WINDOW (gtk_widget_get_root (owner));
}

static void
on_file_response (GtkFileChooser *chooser, int response, Asking *asking)
{
  g_autoptr (GtkWidget) owner = g_weak_ref_get (&asking->owner);
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;
  const char *path = file != NULL ? g_file_peek_path (file) : NULL;

  if (owner != NULL && file != NULL && path == NULL)
    ed_tell (owner, _ ("Not a Local File"),
             _ ("Choose a place on this computer, or a mounted one."));
  if (owner != NULL && (path != NULL || asking->tell_cancel))
    ((EdFileAnswer *)asking->answer) (path, asking->data);
  g_object_unref (chooser);
}

static void
add_filters (GtkFileChooser *chooser, EdFileKind kind)
{
  static const struct {
    const char *name, *suffixes;
  } FILTERS[] = {
    [ED_FILES_ANY] = { N_ ("All Files"), NULL },
    [ED_FILES_LEVELS] = { N_ ("Tiled, LDtk and Frozen Bubble Levels"), "tmj tmx json ldtk" },
    [ED_FILES_MAPS] = { N_ ("Tiled Maps"), "tmj tmx json" },
    [ED_FILES_IMAGES] = { N_ ("Images"), "png jpg jpeg gif bmp" },
    [ED_FILES_TILESETS] = { N_ ("Images and Tiled Tilesets"), "png jpg jpeg gif bmp tsx tsj json" },
  };
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  g_auto (GStrv) suffixes =
      g_strsplit (kind != ED_FILES_ANY ? FILTERS[kind].suffixes : "", " ", -1);

  gtk_file_filter_set_name (filter, _ (FILTERS[kind].name));
  for (char **suffix = suffixes; *suffix != NULL; suffix++)
    gtk_file_filter_add_suffix (filter, *suffix);
  if (kind == ED_FILES_LEVELS)
    gtk_file_filter_add_pattern (filter, "*levels");
  if (kind == ED_FILES_ANY)
    gtk_file_filter_add_pattern (filter, "*");
  gtk_file_chooser_add_filter (chooser, filter);
}

void
ed_ask_file (void *owner, const EdFileQuestion *question, EdFileAnswer *answer, void *data)
{
  const GtkFileChooserAction action = question->save_as != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE
                                      : question->kind == ED_FILES_FOLDER
                                          ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
                                          : GTK_FILE_CHOOSER_ACTION_OPEN;
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (
      gtk_file_chooser_native_new (question->title, window_of (owner), action, NULL, NULL));

  if (question->kind != ED_FILES_ANY && question->kind != ED_FILES_FOLDER) {
    add_filters (chooser, question->kind);
    add_filters (chooser, ED_FILES_ANY);
  }
  if (question->near != NULL && !pf_path_is_built_in (question->near)) {
    g_autofree char *path = g_path_get_dirname (question->near);
    g_autoptr (GFile) folder = g_file_new_for_path (path);

    if (g_file_test (path, G_FILE_TEST_IS_DIR))
      gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  }
  if (question->save_as != NULL)
    gtk_file_chooser_set_current_name (chooser, question->save_as);
  await_response (chooser, G_CALLBACK (on_file_response), owner,
                  (Asking){ .answer = G_CALLBACK (answer),
                            .data = data,
                            .tell_cancel = question->tell_cancel });
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static uint32_t
channel (float value, int shift)
{
  return (uint32_t)lroundf (value * 255) << shift;
}

static void
on_colour_response (GtkColorChooser *chooser, int response, Asking *asking)
{
  g_autoptr (GtkWidget) owner = g_weak_ref_get (&asking->owner);
  GdkRGBA rgba;

  gtk_color_chooser_get_rgba (chooser, &rgba);
  if (owner != NULL && response == GTK_RESPONSE_OK)
    ((EdColourAnswer *)asking->answer) (
        (PfColour){ true, channel (rgba.alpha, 24) | channel (rgba.red, 16)
                              | channel (rgba.green, 8) | channel (rgba.blue, 0) },
        asking->data);
  gtk_window_destroy (GTK_WINDOW (chooser));
}

void
ed_ask_colour (void *owner, PfColour colour, EdColourAnswer *answer, void *data)
{
  GtkWidget *chooser = gtk_color_chooser_dialog_new (_ ("Choose a Colour"), window_of (owner));
  const uint32_t argb = colour.is_set ? colour.argb : 0xffffffff;

  gtk_color_chooser_set_rgba (GTK_COLOR_CHOOSER (chooser),
                              &(GdkRGBA){ (float)(argb >> 16 & 255) / 255,
                                          (float)(argb >> 8 & 255) / 255, (float)(argb & 255) / 255,
                                          (float)(argb >> 24) / 255 });
  await_response (chooser, G_CALLBACK (on_colour_response), owner,
                  (Asking){ .answer = G_CALLBACK (answer), .data = data });
  gtk_window_set_modal (GTK_WINDOW (chooser), TRUE);
  gtk_window_present (GTK_WINDOW (chooser));
}

AdwMessageDialog *
ed_message_new (void *owner, const char *heading, const char *body, const char *cancel_label)
{
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (window_of (owner), heading, body));

  /* A file on the command line is opened before the window shows. */
  gtk_widget_show (GTK_WIDGET (window_of (owner)));
  adw_message_dialog_add_response (dialog, "cancel", cancel_label);
  adw_message_dialog_set_default_response (dialog, "cancel");
  adw_message_dialog_set_close_response (dialog, "cancel");
  return dialog;
}

void
ed_message_offer (AdwMessageDialog *dialog, const char *response, const char *label,
                  AdwResponseAppearance appearance)
{
  adw_message_dialog_add_response (dialog, response, label);
  adw_message_dialog_set_response_appearance (dialog, response, appearance);
  if (appearance == ADW_RESPONSE_SUGGESTED)
    adw_message_dialog_set_default_response (dialog, response);
}

void
ed_tell (void *owner, const char *heading, const char *body)
{
  gtk_window_present (GTK_WINDOW (ed_message_new (owner, heading, body, _ ("_Close"))));
}

bool
ed_succeeded (void *owner, const char *heading, const GError *error)
{
  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    ed_tell (owner, heading, error->message);
  return error == NULL;
}

/* A hook runs before GTK's own handler. A window has no tooltip, so asking it for one ends any. */
static gboolean
on_any_event (G_GNUC_UNUSED GSignalInvocationHint *hint, G_GNUC_UNUSED guint count,
              const GValue *arguments, G_GNUC_UNUSED void *data)
{
  GdkEvent *event = g_value_peek_pointer (&arguments[1]);
  g_autoptr (GList) windows =
      gdk_event_get_event_type (event) == GDK_KEY_PRESS ? gtk_window_list_toplevels () : NULL;

  for (const GList *item = windows; item != NULL; item = item->next)
    if (gtk_widget_get_mapped (item->data)
        && gtk_native_get_surface (item->data) != gdk_event_get_surface (event))
      gtk_widget_trigger_tooltip_query (item->data);
  return TRUE;
}

void
ed_dialogs_end_stray_tooltips (void)
{
  g_autoptr (GTypeClass) class = g_type_class_ref (GDK_TYPE_SURFACE);

  g_signal_add_emission_hook (g_signal_lookup ("event", G_TYPE_FROM_CLASS (class)), 0, on_any_event,
                              NULL, NULL);
}
