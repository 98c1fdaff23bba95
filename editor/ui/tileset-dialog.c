#include "ui/tileset-dialog.h"

#include "base/path.h"
#include "formats/tiled.h"
#include "model/tilesets.h"
#include "ui/dialogs.h"
#include "ui/editing.h"
#include "ui/reading-art.h"
#include "ui/sheet-dialog.h"
#include "ui/widgets.h"

#include <glib/gi18n-lib.h>

typedef struct {
  EdSheetDialog frame;
  const PfTileset *tileset;
  PfCell image_size;
  uint32_t corner_colour;
  GtkEditable *name;
  GtkSpinButton *width, *height, *margin, *spacing;
  GtkCheckButton *keyed;
  GtkLabel *summary;
} Slicing;

bool
ed_is_image_name (const char *path)
{
  g_autofree char *type = g_content_type_guess (path, NULL, 0, NULL);
  g_autofree char *mime_type = g_content_type_get_mime_type (type);

  return mime_type != NULL && g_str_has_prefix (mime_type, "image/");
}

static void
adopt (EdState *state, const EdEdit *edit)
{
  ed_tilesets_adopt (ed_state_edit_level (state), (PfTileRef){ edit->data, 0, 0 });
}

static void
take_first_tile (EdDesk *desk, const EdEdit *edit)
{
  ed_desk_set_stamp (desk, ed_stamp_first_of (edit->data));
}

static void
add_tileset (GtkWindow *window, EdDesk *desk, const PfTileset *tileset)
{
  ed_edit_run (window, desk,
               &(EdEdit){ _ ("Add Tileset"), .apply = adopt, .data = (void *)pf_ref (tileset),
                          .free_data = (GDestroyNotify)pf_unref, .then = take_first_tile });
}

static void
slice (Slicing *slicing)
{
  PfTileset *tileset = pf_edit (&slicing->tileset);

  pf_text_set (&tileset->name, gtk_editable_get_text (slicing->name));
  tileset->tile_width = gtk_spin_button_get_value_as_int (slicing->width);
  tileset->tile_height = gtk_spin_button_get_value_as_int (slicing->height);
  tileset->margin = gtk_spin_button_get_value_as_int (slicing->margin);
  tileset->spacing = gtk_spin_button_get_value_as_int (slicing->spacing);
  if (tileset->picture->transparent.is_set != gtk_check_button_get_active (slicing->keyed))
    pf_edit (&tileset->picture)->transparent =
        (PfColour){ gtk_check_button_get_active (slicing->keyed), slicing->corner_colour };

  const PfCell size = pf_tileset_slice (tileset, slicing->image_size.x, slicing->image_size.y);
  const PfCell spare = {
    slicing->image_size.x - tileset->margin - size.x * (tileset->tile_width + tileset->spacing),
    slicing->image_size.y - tileset->margin - size.y * (tileset->tile_height + tileset->spacing)
  };
  g_autoptr (GString) summary = g_string_new (NULL);

  tileset->columns = size.x;
  tileset->tile_count = size.x * size.y;
  g_string_printf (summary, _ ("%d × %d tiles from an image of %d × %d pixels."), size.x, size.y,
                   slicing->image_size.x, slicing->image_size.y);
  if (MAX (spare.x, spare.y) > tileset->margin)
    g_string_append_printf (summary, "\n\n%s",
                            _ ("Some of the image is left over at the right or the bottom."));
  gtk_label_set_text (slicing->summary, summary->str);
  gtk_widget_set_sensitive (slicing->frame.accept, tileset->tile_count > 0);
  ed_sheet_show (slicing->frame.sheet, tileset);
}

static void
accept (void *data)
{
  Slicing *slicing = data;
  GtkSpinButton *const spins[] = { slicing->width, slicing->height, slicing->margin,
                                   slicing->spacing };

  for (size_t i = 0; i < G_N_ELEMENTS (spins); i++)
    gtk_spin_button_update (spins[i]);
  if (slicing->tileset->tile_count > 0)
    add_tileset (gtk_window_get_transient_for (slicing->frame.window), slicing->frame.desk,
                 slicing->tileset);
}

static void
slicing_free (void *data)
{
  pf_unref (((Slicing *)data)->tileset);
  g_free (data);
}

static GtkSpinButton *
spin_for (Slicing *slicing, GtkBuilder *builder, const char *id, int value, int least)
{
  GtkSpinButton *spin = ED_PART (builder, id);

  gtk_adjustment_configure (gtk_spin_button_get_adjustment (spin), value, least, PF_MAX_IMAGE_SIDE,
                            1, 8, 0);
  g_signal_connect_swapped (spin, "value-changed", G_CALLBACK (slice), slicing);
  return spin;
}

static void
open_dialog (GtkWindow *parent, EdDesk *desk, PfPicture *picture, const PfImage *image)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (ED_UI ("tileset-dialog"));
  g_autofree char *name = pf_path_stem (picture->path);
  const PfLevel *level = ed_desk_state (desk)->level;
  PfTileset *tileset = pf_tileset_new (name);
  Slicing *slicing = g_new0 (Slicing, 1);

  picture->width = image->width;
  picture->height = image->height;
  tileset->picture = pf_ref (picture);
  slicing->tileset = tileset;
  slicing->image_size = (PfCell){ image->width, image->height };
  slicing->corner_colour = image->pixels[0];
  slicing->name = ED_PART (builder, "name");
  slicing->keyed = ED_PART (builder, "keyed");
  slicing->summary = ED_PART (builder, "summary");
  slicing->width = spin_for (slicing, builder, "width", MIN (level->tile_width, image->width), 1);
  slicing->height =
      spin_for (slicing, builder, "height", MIN (level->tile_height, image->height), 1);
  slicing->margin = spin_for (slicing, builder, "margin", 0, 0);
  slicing->spacing = spin_for (slicing, builder, "spacing", 0, 0);
  gtk_editable_set_text (slicing->name, name);
  gtk_widget_set_visible (GTK_WIDGET (slicing->keyed), slicing->corner_colour >> 24 == 255);
  g_signal_connect_swapped (slicing->name, "changed", G_CALLBACK (slice), slicing);
  g_signal_connect_swapped (slicing->keyed, "toggled", G_CALLBACK (slice), slicing);
  ed_sheet_dialog_open (&slicing->frame, parent, desk,
                        &(EdSheetDialogOptions){ _ ("Add Tileset"),
                                                 _ ("_Add"),
                                                 ED_PART (builder, "controls"),
                                                 { .data = slicing },
                                                 accept,
                                                 slicing_free });
  slice (slicing);
  gtk_widget_grab_focus (GTK_WIDGET (slicing->width));
}

static void
refuse (void *parent, const GError *error)
{
  ed_tell (parent, _ ("Could Not Add the Tileset"), error->message);
}

static void
on_image_read (GtkWidget *parent, EdDesk *desk, const GPtrArray *pictures)
{
  g_autoptr (GError) error = NULL;
  pf_auto const PfPicture *picture = pf_ref ((const PfPicture *)pictures->pdata[0]);
  const PfImage *image = pf_renderer_picture (ed_desk_renderer (desk), picture, &error);

  if (image != NULL)
    open_dialog (GTK_WINDOW (parent), desk, pf_edit (&picture), image);
  else
    refuse (parent, error);
}

void
ed_tileset_dialog_add (GtkWindow *parent, EdDesk *desk, const char *path)
{
  if (ed_is_image_name (path)) {
    GPtrArray *pictures = ed_pictures_new ();

    g_ptr_array_add (pictures, pf_picture_new (path));
    ed_read_art (GTK_WIDGET (parent), desk, pictures, on_image_read);
    return;
  }

  g_autoptr (GError) error = NULL;
  pf_auto const PfTileset *tileset = pf_tileset_load (path, &error);
  if (tileset != NULL)
    add_tileset (parent, desk, tileset);
  else
    refuse (parent, error);
}
