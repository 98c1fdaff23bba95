/* The terrains that tilesets had before Tiled 1.5: a list of names, and four corners on each tile.
 *
 * The model has them as a Wang set of corners, which is saved as terrains again, edits included,
 * because an engine that reads those knows nothing of Wang sets. */
#include "formats/tiled/parts.h"

static const char SET_NAME[] = "Terrains"; /* as Tiled calls it */
static const PfListing TERRAINS = { "terrains", "terrain", "terraintypes" };
static const PfWangPlace CORNERS[] = {
  PF_WANG_TOP_LEFT,
  PF_WANG_TOP_RIGHT,
  PF_WANG_BOTTOM_LEFT,
  PF_WANG_BOTTOM_RIGHT,
};

/* A terrain has no colour in its file. */
static uint32_t
colour_for (size_t index)
{
  static const uint32_t COLOURS[] = {
    0xffe01b24, 0xff33d17a, 0xff3584e4, 0xffff7800, 0xff2ec9d6, 0xff9141ac, 0xfff6d32d, 0xff986a44,
  };

  return COLOURS[index % G_N_ELEMENTS (COLOURS)];
}

void
pf_read_terrains (PfPart *part, PfTileset *tileset)
{
  PfWangSet *set = NULL;

  for (const PfNode *node = NULL; pf_next_item (part->node, &TERRAINS, &node);) {
    PfWangColour *colour = pf_read_wang_colour (part->reader, node, 0);

    if (set == NULL) {
      set = pf_wang_set_new (SET_NAME, PF_WANG_CORNER);
      set->extra = pf_part_extra (&(PfPart){ part->reader, NULL, 0, PF_HABIT_TERRAINS });
      pf_list_append (&tileset->wang_sets, set);
    }
    if (!colour->colour.is_set)
      colour->colour = (PfColour){ true, colour_for (set->colours.length) };
    pf_list_append (&set->colours, colour);
  }
}

/* Corners that name no terrain of the tileset's stay unread, and so are kept. */
void
pf_read_tile_terrain (PfPart *part, PfTileset *tileset, int tile)
{
  const PfNode *node = pf_node_get (part->node, "terrain");
  int corners[G_N_ELEMENTS (CORNERS)];

  if (tileset->wang_sets.length == 0 || !pf_read_numbers (node, corners, G_N_ELEMENTS (corners)))
    return;

  PfWangSet *set = pf_list_edit (&tileset->wang_sets, 0);
  for (size_t i = 0; i < G_N_ELEMENTS (corners); i++)
    if (corners[i] >= (int)MIN (set->colours.length, UINT8_MAX))
      return;

  PfWangTile *wang_tile = pf_wang_tile_new (tile);
  for (size_t i = 0; i < G_N_ELEMENTS (corners); i++)
    wang_tile->colours[CORNERS[i]] = (uint8_t)(corners[i] + 1);
  pf_list_append (&set->tiles, wang_tile);
  pf_mark (node, PF_MARK_READ);
}

const PfWangSet *
pf_terrain_set (const PfTileset *tileset)
{
  const PfWangSet *set = tileset->wang_sets.length > 0 ? tileset->wang_sets.items[0] : NULL;

  if (set == NULL || !pf_extra_has (set->extra, PF_HABIT_TERRAINS) || set->kind != PF_WANG_CORNER
      || g_strcmp0 (set->name, SET_NAME) != 0 || set->class_name != NULL || set->tile != -1
      || set->properties.length > 0 || set->colours.length == 0)
    return NULL;
  PF_FOREACH (tile, set->tiles)
    for (int edge = PF_WANG_TOP; edge < PF_WANG_PLACES; edge += 2)
      if (tile->colours[edge] != 0)
        return NULL;
  return set;
}

void
pf_write_terrains (PfWriter *writer, const PfWangSet *set)
{
  pf_write_open_list (writer, &TERRAINS);
  for (size_t i = 0; i < set->colours.length; i++) {
    PfWangColour terrain = *set->colours.items[i];

    terrain.colour.is_set &= terrain.colour.argb != colour_for (i);
    pf_write_wang_colour (writer, TERRAINS.tag, &terrain);
  }
  pf_write_close_list (writer, &TERRAINS);
}

void
pf_write_tile_terrain (PfWriter *writer, const PfWangTile *tile)
{
  int corners[G_N_ELEMENTS (CORNERS)];

  for (size_t i = 0; i < G_N_ELEMENTS (corners); i++)
    corners[i] = tile->colours[CORNERS[i]] - 1;
  pf_write_numbers (writer, "terrain", corners, G_N_ELEMENTS (corners));
}
