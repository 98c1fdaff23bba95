/* The project's tilesets. LDtk counts a part tile at the edge of an image and Tiled does not, so
 * their ids can differ, and tiles are matched up by their pixels. */
#include "formats/ldtk/reader.h"

#include "base/path.h"
#include "gfx/image-file.h"

#include <glib/gi18n-lib.h>

/* The id of the tile at `area` among `columns`, or -1. */
static int
id_at (const PfTileset *sheet, int columns, PfRect area)
{
  const int pitch = sheet->tile_width + sheet->spacing;
  const int column = (area.x - sheet->margin) / pitch;
  const int row = (area.y - sheet->margin) / pitch;

  if (column < 0 || column >= columns || row < 0 || row * pitch > PF_MAX_IMAGE_SIDE)
    return -1;

  const int id = row * columns + column;
  return pf_rect_equal (pf_tileset_sheet_area (sheet, columns, id), area) ? id : -1;
}

int
pf_ldtk_sheet_id (const PfLdtkAtlas *atlas, PfRect area)
{
  const int id = id_at (atlas->sheet, atlas->sheet->columns, area);

  return id < atlas->sheet->tile_count ? id : -1;
}

const PfTile *
pf_ldtk_atlas_entry (const PfLdtkAtlas *atlas, PfRect area)
{
  return pf_tileset_tile (atlas->entries, id_at (atlas->sheet, atlas->columns, area));
}

static int
read_id (const PfNode *id)
{
  return pf_node_int (id, 0, 0, G_MAXINT - 1);
}

static PfProperties *
edit_properties (PfTileset *entries, const PfNode *id)
{
  return &pf_tileset_edit_tile (entries, read_id (id))->properties;
}

static const PfTileset *
read_entries (const PfNode *node)
{
  PfTileset *entries = pf_tileset_new (NULL);
  g_autoptr (GHashTable) tagged = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (const PfNode *data = pf_node_items (pf_node_get (node, "customData")); data != NULL;
       data = data->next)
    pf_ldtk_add_text (edit_properties (entries, pf_node_require (data, "tileId")), "ldtk.data",
                      pf_node_text (pf_node_get (data, "data"), NULL));

  for (const PfNode *tag = pf_node_items (pf_node_get (node, "enumTags")); tag != NULL;
       tag = tag->next) {
    const char *name = pf_node_text (pf_node_require (tag, "enumValueId"), "");
    pf_auto const PfProperty *property = pf_property_new (name, PF_PROPERTY_BOOL);

    pf_edit (&property)->flag = true;
    for (const PfNode *id = pf_node_items (pf_node_get (tag, "tileIds")); id != NULL; id = id->next)
      if (g_hash_table_add (tagged, g_strdup_printf ("%d %s", read_id (id), name))) {
        PfProperties *properties = edit_properties (entries, id);

        pf_list_append (properties, pf_ref (property));
      }
  }
  return entries;
}

static void
copy_entries (const PfLdtkAtlas *atlas, PfTileset *sheet)
{
  PF_FOREACH (entry, atlas->entries->tiles) {
    const int column = entry->id % atlas->columns;
    const int64_t id = (int64_t)(entry->id / atlas->columns) * sheet->columns + column;

    if (column < sheet->columns && id < sheet->tile_count)
      pf_list_set (&pf_tileset_edit_tile (sheet, (int)id)->properties, entry->properties);
  }
}

/* The picture has a path even if LDtk gave none, so that the user can supply the image. */
static PfPicture *
read_picture (PfLdtkAtlas *atlas, const PfNode *node, const char *project_path)
{
  const char *name = atlas->sheet->name;
  const char *reference = pf_node_text (pf_node_get (node, "relPath"), NULL);
  g_autofree char *stand_in = g_strconcat (name, ".png", NULL);
  g_autofree char *path = pf_path_resolve (project_path, reference != NULL ? reference : stand_in);
  g_autoptr (GError) error = NULL;
  PfPicture *picture = pf_picture_new (path);

  if (pf_node_get (node, "embedAtlas") != NULL)
    atlas->problem =
        g_strdup (_ ("LDtk’s built-in icons are not part of the project. Entities "
                     "that show them become plain shapes, and tiles have no picture."));
  else if (reference == NULL)
    atlas->problem = g_strdup_printf (_ ("The tileset “%s” has no image."), name);
  else if ((atlas->image = pf_image_load (path, &error)) == NULL)
    atlas->problem =
        g_strdup_printf (_ ("The tileset “%s” has no picture (%s). Its tiles are kept: export the "
                            "image as a PNG and point the tileset at it."),
                         name, error->message);

  const PfImage *image = atlas->image;
  picture->width = image != NULL ? image->width : pf_ldtk_size (node, "pxWid");
  picture->height = image != NULL ? image->height : pf_ldtk_size (node, "pxHei");
  picture->width = MIN (picture->width, PF_MAX_IMAGE_SIDE);
  picture->height = MIN (picture->height, PF_MAX_IMAGE_SIDE);
  return picture;
}

PfLdtkAtlas *
pf_ldtk_atlas_read (const PfNode *node, const char *project_path)
{
  PfLdtkAtlas *atlas = g_new0 (PfLdtkAtlas, 1);
  PfTileset *sheet = pf_tileset_new (pf_node_text (pf_node_require (node, "identifier"), ""));

  atlas->uid = pf_node_int (pf_node_require (node, "uid"), 0, 0, G_MAXINT);
  atlas->sheet = sheet;
  sheet->tile_width = sheet->tile_height = pf_ldtk_grid (node, "tileGridSize");
  sheet->margin = pf_node_int (pf_node_get (node, "padding"), 0, 0, PF_LDTK_MAX_GRID);
  sheet->spacing = pf_node_int (pf_node_get (node, "spacing"), 0, 0, PF_LDTK_MAX_GRID);
  sheet->picture = read_picture (atlas, node, project_path);

  const PfCell count = pf_tileset_slice (sheet, sheet->picture->width, sheet->picture->height);
  sheet->columns = count.x;
  sheet->tile_count = count.x * count.y;

  const double inner_width = pf_ldtk_size (node, "pxWid") - 2 * sheet->margin;
  const int columns = pf_ceil (inner_width / (sheet->tile_width + sheet->spacing));
  atlas->columns = CLAMP (columns, 1, PF_MAX_IMAGE_SIDE);
  atlas->entries = read_entries (node);
  copy_entries (atlas, sheet);
  return atlas;
}

void
pf_ldtk_atlas_free (PfLdtkAtlas *atlas)
{
  pf_unref (atlas->sheet);
  pf_unref (atlas->entries);
  g_clear_pointer (&atlas->image, pf_image_free);
  g_free (atlas->problem);
  g_free (atlas);
}

const PfLdtkAtlas *
pf_ldtk_atlas_find (const PfLdtkProject *project, int uid)
{
  return g_hash_table_lookup (project->atlas_uids, GINT_TO_POINTER (uid));
}
