/* Builds one level. A first pass over its layers settles the tilesets and the entities' ids, so
 * that the second can number new art after the former and follow references to the latter. */
#include "formats/ldtk/reader.h"

#include <glib/gi18n-lib.h>

PfGid
pf_ldtk_use_tileset (PfLdtkLevel *level, const PfTileset *tileset)
{
  const PfGid first_gid = level->next_gid;
  const PfGid count = MAX (pf_tileset_id_count (tileset), 1);
  const PfGid known = GPOINTER_TO_UINT (g_hash_table_lookup (level->first_gids, tileset));

  if (known != 0)
    return known;
  if (first_gid + count > ~PF_GID_FLAGS) {
    pf_node_fail_too_large (level->node, _ ("the tilesets have too many tiles to number"));
    return 1;
  }
  pf_list_append (&level->level->tilesets, pf_tileset_use_new (first_gid, pf_ref (tileset)));
  g_hash_table_insert (level->first_gids, (void *)tileset, GUINT_TO_POINTER (first_gid));
  level->next_gid += count;
  return first_gid;
}

bool
pf_ldtk_claim_cells (PfLdtkLevel *level)
{
  const int64_t cells = (int64_t)level->level->width * level->level->height;

  if (cells > PF_MAX_LAYER_CELLS || level->cells + cells > PF_MAX_LEVEL_CELLS) {
    pf_node_fail_too_large (level->node, _ ("the level has more cells than the limit of 2²⁶ a "
                                            "layer and 2²⁸ in all"));
    return false;
  }
  level->cells += cells;
  return true;
}

PfObject *
pf_ldtk_add_object (PfLayer *layer, int id, PfBox box, PfGid gid)
{
  PfObject *object = pf_object_new (PF_SHAPE_RECTANGLE);

  object->id = id;
  object->gid = gid;
  object->x = box.x;
  object->y = gid != 0 ? box.y + box.height : box.y;
  object->width = box.width;
  object->height = box.height;
  pf_list_append (&layer->objects, object);
  return object;
}

typedef enum {
  INT_GRID,
  ENTITIES,
  TILES,
  AUTO_LAYER,
} Kind;

static Kind
read_kind (const PfNode *node)
{
  static const char *const NAMES[] = { "IntGrid", "Entities", "Tiles", "AutoLayer", NULL };

  return pf_node_choice (pf_node_require (node, "__type"), TILES, NAMES);
}

/* Resizing a level in LDtk can shift a layer up and left, which gives it one more row or column. */
static PfLevel *
create_level (const PfNode *layers, PfCell size, int grid)
{
  PfCell shift = { 0, 0 };

  for (const PfNode *node = pf_node_items (layers); node != NULL; node = node->next)
    if (read_kind (node) != ENTITIES) {
      const PfCell own = { pf_ldtk_pixels (pf_node_get (node, "pxOffsetX")),
                           pf_ldtk_pixels (pf_node_get (node, "pxOffsetY")) };

      shift = (PfCell){ MIN (shift.x, own.x), MIN (shift.y, own.y) };
    }
  return pf_level_new ((size.x - shift.x + grid - 1) / grid, (size.y - shift.y + grid - 1) / grid,
                       grid, grid);
}

static void
number_entities (PfLdtkLevel *level, const PfNode *layer)
{
  for (const PfNode *node = pf_node_items (pf_node_get (layer, "entityInstances")); node != NULL;
       node = node->next) {
    const char *iid = pf_node_text (pf_node_get (node, "iid"), NULL);
    const int id = level->level->next_object_id++;

    if (iid != NULL)
      g_hash_table_insert (level->object_ids, (void *)iid, GINT_TO_POINTER (id));
  }
}

static PfLdtkLayer
survey_layer (PfLdtkLevel *level, const PfNode *node)
{
  const PfLdtkProject *project = level->project;
  const Kind kind = read_kind (node);
  PfLdtkLayer layer = {
    .node = node,
    .definition = pf_ldtk_find (project->layers, pf_ldtk_uid (node, "layerDefUid")),
    .name = pf_node_text (pf_node_require (node, "__identifier"), ""),
    .grid = pf_ldtk_grid (node, "__gridSize"),
    .offset = { pf_ldtk_pixels (pf_node_get (node, "__pxTotalOffsetX")),
                pf_ldtk_pixels (pf_node_get (node, "__pxTotalOffsetY")) },
    .atlas = pf_ldtk_atlas_find (project, pf_ldtk_uid (node, "__tilesetDefUid")),
    .tiles = pf_node_items (pf_node_get (node, kind == TILES ? "gridTiles" : "autoLayerTiles")),
  };

  if (kind == ENTITIES)
    number_entities (level, node);
  if (kind == INT_GRID)
    layer.values = pf_ldtk_read_values (level, &layer);
  if (layer.tiles != NULL && layer.atlas != NULL && layer.atlas->image == NULL) {
    pf_ldtk_use_tileset (level, layer.atlas->sheet);
    pf_import_note (project->import, "%s", layer.atlas->problem);
  }
  return layer;
}

/* Gives ids to a layer and its members, and puts it under those that the level has. */
static void
add_beneath (PfLevel *level, PfLayer *layer)
{
  pf_level_add_layer (level, 0, 0, layer);
  for (size_t i = 0; i < layer->layers.length; i++) {
    PfLayer *member = pf_list_edit (&layer->layers, i);

    member->id = level->next_layer_id++;
    if (member->kind == PF_LAYER_TILES)
      member->area = pf_level_cells (level);
  }
}

static double
read_parallax (const PfLdtkLayer *layer, const char *key)
{
  return 1 - pf_node_number (pf_node_get (layer->definition, key), 0);
}

/* `offset` is what its contents do not include already. */
static void
add_layer (PfLdtkLevel *level, const PfLdtkLayer *source, PfLayer *layer, PfCell offset)
{
  layer->visible &= pf_node_flag (pf_node_get (source->node, "visible"), true);
  layer->opacity *= pf_ldtk_fraction (pf_node_get (source->node, "__opacity"), 1);
  layer->offset = (PfPoint){ layer->offset.x + offset.x, layer->offset.y + offset.y };
  layer->parallax = (PfPoint){ read_parallax (source, "parallaxFactorX"),
                               read_parallax (source, "parallaxFactorY") };
  if (source->grid != level->project->grid)
    pf_ldtk_add_int (&layer->properties, "ldtk.grid", source->grid);
  if (layer->parallax.x != 1 || layer->parallax.y != 1)
    level->level->parallax_origin = (PfPoint){ level->size.x / 2.0, level->size.y / 2.0 };
  if (layer->parallax.x != 1
      && pf_node_flag (pf_node_get (source->definition, "parallaxScaling"), true))
    pf_import_note (level->project->import,
                    _ ("The layer “%s” keeps its parallax, but is not scaled by it."),
                    source->name);
  add_beneath (level->level, layer);
}

static void
build_layer (PfLdtkLevel *level, const PfLdtkLayer *layer)
{
  if (read_kind (layer->node) == ENTITIES) {
    add_layer (level, layer, pf_ldtk_read_entities (level, layer), (PfCell){ 0, 0 });
    return;
  }
  if (layer->values == NULL) {
    add_layer (level, layer, pf_ldtk_read_tiles (level, layer, layer->name), layer->offset);
    return;
  }
  if (layer->tiles != NULL) {
    g_autofree char *name = g_strconcat (layer->name, " tiles", NULL);

    add_layer (level, layer, pf_ldtk_read_tiles (level, layer, name), layer->offset);
  }
  /* LDtk shows the values only where it cannot show tiles for them. */
  layer->values->visible = layer->atlas == NULL || layer->atlas->image == NULL;
  add_layer (level, layer, layer->values, layer->offset);
}

static void
read_layers (PfLdtkLevel *level, const PfNode *list)
{
  g_autoptr (GArray) layers = g_array_new (FALSE, FALSE, sizeof (PfLdtkLayer));

  /* Every level has the same gids for the project's art, used or not, ready for painting. */
  for (guint i = 0; i < level->project->atlases->len; i++) {
    const PfLdtkAtlas *atlas = level->project->atlases->pdata[i];

    if (atlas->image != NULL && atlas->sheet->tile_count > 0)
      pf_ldtk_use_tileset (level, atlas->sheet);
  }
  for (const PfNode *node = pf_node_items (list); node != NULL; node = node->next) {
    const PfLdtkLayer layer = survey_layer (level, node);

    g_array_append_val (layers, layer);
  }
  for (guint i = 0; i < layers->len; i++)
    build_layer (level, &g_array_index (layers, PfLdtkLayer, i));
  if (level->pieces->tile_count > 0)
    pf_ldtk_use_tileset (level, level->pieces);
  if (level->level->next_object_id - 1 > PF_MAX_OBJECTS)
    pf_node_fail_too_large (list, _ ("the level has more objects than the limit of 2 million"));
}

const PfLevel *
pf_ldtk_read_level (PfLdtkProject *project, const PfNode *node)
{
  const PfNode *layers = pf_node_require (node, "layerInstances");
  const PfCell size = { pf_node_int (pf_node_require (node, "pxWid"), 1, 1, PF_LDTK_REACH),
                        pf_node_int (pf_node_require (node, "pxHei"), 1, 1, PF_LDTK_REACH) };
  g_autoptr (GHashTable) object_ids = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) piece_ids = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) first_gids = g_hash_table_new (NULL, NULL);
  PfLdtkLevel level = {
    .project = project,
    .node = node,
    .level = create_level (layers, size, project->grid),
    .size = size,
    .object_ids = object_ids,
    .first_gids = first_gids,
    .next_entity_id = 1,
    .pieces = pf_tileset_new ("Pieces"),
    .piece_ids = piece_ids,
    .next_gid = 1,
  };

  read_layers (&level, layers);
  pf_unref (level.pieces);

  PfLayer *background = pf_ldtk_read_background (&level);
  if (background != NULL)
    add_beneath (level.level, background);
  level.level->background = pf_ldtk_colour (pf_node_get (node, "__bgColor"));
  pf_ldtk_read_fields (&level, NULL, node, &level.level->properties);
  pf_ldtk_add_text (&level.level->properties, "ldtk.iid",
                    pf_node_text (pf_node_get (node, "iid"), NULL));
  pf_ldtk_add_int (&level.level->properties, "ldtk.width", size.x);
  pf_ldtk_add_int (&level.level->properties, "ldtk.height", size.y);
  return level.level;
}
