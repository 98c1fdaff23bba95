#include "ui/map-dialogs.h"

#include "model/resize.h"
#include "ui/dialogs.h"
#include "ui/editing.h"
#include "ui/widgets.h"

#include <glib/gi18n-lib.h>

static int
number_in (GtkBuilder *builder, const char *id)
{
  GtkSpinButton *spin = ED_PART (builder, id);

  gtk_spin_button_update (spin);
  return gtk_spin_button_get_value_as_int (spin);
}

static PfCell
size_in (GtkBuilder *builder)
{
  return (PfCell){ number_in (builder, "width"), number_in (builder, "height") };
}

static bool
check_size (void *owner, const PfLevel *level, PfCell size)
{
  const bool allowed = ed_resize_is_allowed (level, size);

  if (!allowed)
    ed_tell (owner, _ ("That Map Would Be Too Large"),
             _ ("A layer can have as many cells as 8192 × 8192, and a level four times that."));
  return allowed;
}

static AdwMessageDialog *
dialog_for (GtkBuilder *builder, GtkWindow *parent, const char *heading, const char *accept_label)
{
  AdwMessageDialog *dialog = ed_message_new (parent, heading, NULL, _ ("_Cancel"));

  ed_message_offer (dialog, "accept", accept_label, ADW_RESPONSE_SUGGESTED);
  gtk_widget_set_margin_top (ED_PART (builder, "form"), 12);
  adw_message_dialog_set_extra_child (dialog, ED_PART (builder, "form"));
  ed_present_dialog (dialog, parent, builder, g_object_unref);
  gtk_widget_grab_focus (ED_PART (builder, "width"));
  return dialog;
}

static void
create_map (GtkWindow *dialog, G_GNUC_UNUSED const char *response, GtkBuilder *builder)
{
  EdWindow *window = ED_WINDOW (gtk_window_get_transient_for (dialog));
  const PfCell size = size_in (builder);
  PfLevel *level = pf_level_new (size.x, size.y, number_in (builder, "tile_width"),
                                 number_in (builder, "tile_height"));

  level->orientation = gtk_drop_down_get_selected (ED_PART (builder, "orientation"));
  level->infinite = gtk_check_button_get_active (ED_PART (builder, "infinite"));
  if (level->orientation == PF_HEXAGONAL)
    level->hex_side = level->tile_height / 2;
  if (level->orientation == PF_OBLIQUE)
    level->skew.x = level->tile_width / 2;
  pf_level_add_layer (level, 0, 0, pf_layer_new (PF_LAYER_TILES, _ ("Ground")));
  if (check_size (window, level, size))
    ed_window_show (window, ed_window_append (window, level, NULL, NULL));
  pf_unref (level);
}

void
ed_new_map_dialog_show (EdWindow *window)
{
  GtkBuilder *builder = gtk_builder_new_from_resource (ED_UI ("new-map-dialog"));

  g_signal_connect (dialog_for (builder, GTK_WINDOW (window), _ ("New Blank Map"), _ ("C_reate")),
                    "response::accept", G_CALLBACK (create_map), builder);
}

static void
resize_to_area (EdState *state, const EdEdit *edit)
{
  ed_resize (state, edit->area);
}

static void
show_whole (EdDesk *desk, G_GNUC_UNUSED const EdEdit *edit)
{
  ed_camera_open (&desk->camera, ed_desk_state (desk)->level, ed_desk_extent (desk));
  ed_desk_moved (desk);
}

static void
resize_map (GtkWindow *dialog, G_GNUC_UNUSED const char *response, EdDesk *desk)
{
  GtkBuilder *builder = g_object_get_data (G_OBJECT (dialog), "ed-dialog");
  const PfCell size = size_in (builder);
  PfCell anchor = { 0, 0 };

  for (int i = 0; i < 9; i++)
    if (gtk_toggle_button_get_active (
            GTK_TOGGLE_BUTTON (gtk_grid_get_child_at (ED_PART (builder, "anchors"), i % 3, i / 3))))
      anchor = (PfCell){ i % 3, i / 3 };
  if (!check_size (gtk_window_get_transient_for (dialog), ed_desk_state (desk)->level, size))
    return;
  ed_edit_run (gtk_window_get_transient_for (dialog), desk,
               &(EdEdit){ _ ("Resize Map"), .apply = resize_to_area,
                          .area = ed_resize_area (ed_desk_state (desk)->level, size, anchor),
                          .then = show_whole });
}

void
ed_resize_dialog_show (GtkWindow *parent, EdDesk *desk)
{
  static const char *const ANCHORS[9][2] = {
    { "↖", N_ ("Top Left") },    { "↑", N_ ("Top") },    { "↗", N_ ("Top Right") },
    { "←", N_ ("Left") },        { "•", N_ ("Middle") }, { "→", N_ ("Right") },
    { "↙", N_ ("Bottom Left") }, { "↓", N_ ("Bottom") }, { "↘", N_ ("Bottom Right") },
  };
  GtkBuilder *builder = gtk_builder_new_from_resource (ED_UI ("resize-dialog"));
  const PfLevel *level = ed_desk_state (desk)->level;
  GtkWidget *first = NULL;

  gtk_spin_button_set_value (ED_PART (builder, "width"), level->width);
  gtk_spin_button_set_value (ED_PART (builder, "height"), level->height);
  for (int i = 0; i < 9; i++) {
    GtkWidget *button =
        g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", ANCHORS[i][0], "tooltip-text",
                      _ (ANCHORS[i][1]), "group", first, "active", i == 0, NULL);

    gtk_grid_attach (ED_PART (builder, "anchors"), button, i % 3, i / 3, 1, 1);
    first = i == 0 ? button : first;
  }
  g_signal_connect_object (dialog_for (builder, parent, _ ("Resize Map"), _ ("_Resize")),
                           "response::accept", G_CALLBACK (resize_map), desk, 0);
}
