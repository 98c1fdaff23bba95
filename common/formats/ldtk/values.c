/* An IntGrid layer becomes a tile layer with a tileset of its own, in which the tile with id N - 1
 * is a square in the colour of value N. Where the layer's grid is coarser than the map's, a block
 * of tiles fills each of its cells. */
#include "formats/ldtk/reader.h"

#include <glib/gi18n-lib.h>

enum {
  MAX_VALUE = 1 << 16,
  MAX_SHEET_PIXELS = 1 << 26,
  USUAL_COLUMNS = 16,
};

static const uint32_t UNDEFINED_COLOUR = 0xff808080;

typedef struct {
  PfCell size; /* in the layer's own cells */
  int highest; /* of its values */
} Shape;

static int
read_value (const PfNode *node, int fallback)
{
  return pf_node_int (node, fallback, 0, MAX_VALUE);
}

static void
describe_value (PfTile *tile, const PfNode *value, GHashTable *groups)
{
  const PfNode *group = pf_ldtk_find (groups, pf_ldtk_uid (value, "groupUid"));

  pf_text_set (&tile->class_name, pf_node_text (pf_node_get (value, "identifier"), NULL));
  pf_list_clear (&tile->properties);
  pf_ldtk_add_int (&tile->properties, "value", tile->id + 1);
  pf_ldtk_add_text (&tile->properties, "identifier", tile->class_name);
  pf_ldtk_add_colour (&tile->properties, "colour", pf_ldtk_colour (pf_node_get (value, "color")));
  pf_ldtk_add_text (&tile->properties, "group",
                    pf_node_text (pf_node_get (group, "identifier"), NULL));
}

static void
describe_values (PfTileset *tileset, const PfNode *definition)
{
  g_autoptr (GHashTable) groups = pf_ldtk_by_uid (pf_node_get (definition, "intGridValuesGroups"));
  int position = 0;

  for (const PfNode *node = pf_node_items (pf_node_get (definition, "intGridValues")); node != NULL;
       node = node->next) {
    const int value = read_value (pf_node_get (node, "value"), ++position);

    if (value > 0)
      describe_value (pf_tileset_edit_tile (tileset, value - 1), node, groups);
  }
}

static void
draw_sheet (PfTileset *tileset, int rows)
{
  const int side = tileset->tile_width;
  g_autoptr (PfImage) image = pf_image_new (tileset->columns * side, rows * side);

  pf_image_fill (image, pf_image_bounds (image), UNDEFINED_COLOUR);
  PF_FOREACH (tile, tileset->tiles) {
    const PfProperty *colour = pf_properties_find (tile->properties, "colour");

    if (colour != NULL)
      pf_image_fill (image, pf_tileset_sheet_area (tileset, tileset->columns, tile->id),
                     colour->colour.argb);
  }
  tileset->picture = pf_ldtk_picture_new (image);
}

/* Gives the first gid. */
static PfGid
add_tileset (PfLdtkLevel *level, const PfLdtkLayer *layer, Shape shape)
{
  const int side = level->project->grid;
  PfTileset *tileset = pf_tileset_new (layer->name);
  pf_auto const PfTileset *owner = tileset;

  describe_values (tileset, layer->definition);

  const int count = MAX (pf_tileset_id_count (tileset), MAX (shape.highest, 1));
  const int columns = count <= USUAL_COLUMNS ? count : pf_ceil (sqrt (count));
  const int rows = (count + columns - 1) / columns;

  if (columns * side > PF_MAX_IMAGE_SIDE || (int64_t)count * side * side > MAX_SHEET_PIXELS) {
    pf_node_fail_too_large (layer->node, _ ("there are too many values for a grid of this size"));
    return 1;
  }
  tileset->tile_width = tileset->tile_height = side;
  tileset->columns = columns;
  tileset->tile_count = columns * rows;
  draw_sheet (tileset, rows);
  return pf_ldtk_use_tileset (level, owner);
}

static Shape
read_shape (const PfLdtkLayer *layer, const PfNode *list)
{
  Shape shape = { { pf_ldtk_size (layer->node, "__cWid"), pf_ldtk_size (layer->node, "__cHei") },
                  0 };
  long long count = 0;

  for (const PfNode *item = pf_node_items (list); item != NULL; item = item->next, count++) {
    const int value = read_value (item, 0);

    shape.highest = MAX (shape.highest, value);
  }
  if (count != (long long)shape.size.x * shape.size.y) {
    pf_node_fail (list,
                  g_dngettext (GETTEXT_PACKAGE, "there is %lld value for %d × %d cells",
                               "there are %lld values for %d × %d cells", (gulong)count),
                  count, shape.size.x, shape.size.y);
    shape.size = (PfCell){ 0, 0 };
  }
  return shape;
}

PfLayer *
pf_ldtk_read_values (PfLdtkLevel *level, const PfLdtkLayer *layer)
{
  const PfRect map = pf_level_cells (level->level);
  const PfNode *list = pf_node_require (layer->node, "intGridCsv");
  const Shape shape = read_shape (layer, list);
  const PfGid first_gid = add_tileset (level, layer, shape);
  const double scale = (double)layer->grid / level->project->grid;
  const PfNode *item = pf_node_items (list);
  PfLayer *values = pf_layer_new (PF_LAYER_TILES, layer->name);

  if (!pf_ldtk_claim_cells (level))
    return values;
  for (int y = 0; y < shape.size.y; y++)
    for (int x = 0; x < shape.size.x && item != NULL; x++, item = item->next) {
      const int value = read_value (item, 0);
      const PfCell from = { pf_floor (x * scale), pf_floor (y * scale) };
      const PfCell to = { pf_floor ((x + 1) * scale) - 1, pf_floor ((y + 1) * scale) - 1 };

      if (value > 0)
        pf_grid_fill (&values->cells, pf_rect_intersect (pf_rect_between (from, to), map),
                      first_gid + value - 1);
    }
  return values;
}
