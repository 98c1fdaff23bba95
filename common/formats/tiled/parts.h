/* How each part of a level is read and written. Each file in this folder does both for one part.
 * What a reading function returns is a new reference, even after a complaint. */
#pragma once

#include "formats/tiled/field.h"

/* property.c */
void pf_read_properties (PfPart *part, PfProperties *properties);
void pf_write_properties (PfWriter *writer, PfProperties properties);

/* The same where old JSON has the values and their types apart, as a tileset has for its tiles.
 * `types` may be NULL. */
void pf_read_keyed_properties (PfReader *reader, const PfNode *values, const PfNode *types,
                               PfProperties *properties);
void pf_write_keyed_values (PfWriter *writer, const char *name, PfProperties properties);
void pf_write_keyed_types (PfWriter *writer, const char *name, PfProperties properties);
bool pf_properties_need_types (PfProperties properties);

/* An object's members by name, for matching two that have the same keys. NULL for NULL. */
GHashTable *pf_index_members (const PfNode *object);

static inline const PfNode *
pf_indexed_member (GHashTable *index, const char *name)
{
  return index != NULL ? g_hash_table_lookup (index, name) : NULL;
}

/* picture.c. In XML a picture is an element, and in JSON it is keys of the part that has it. */
const PfPicture *pf_read_picture (PfPart *part, bool may_be_blank);
void pf_write_picture (PfWriter *writer, const PfPicture *picture);

/* object.c */
PfObject *pf_read_object (PfReader *reader, const PfNode *node);
void pf_read_object_ahead (PfTree *tree, PfNode *node, void *reader);
void pf_write_object (PfWriter *writer, const PfObject *object);

/* slices.c */
void pf_write_objects (PfWriter *writer, PfObjects objects);

/* tile-data.c */
void pf_read_tile_data (PfPart *part, const PfLevel *level, PfLayer *layer);
void pf_write_tile_area (PfWriter *writer, const PfLevel *level, const PfLayer *layer);
void pf_write_tile_data (PfWriter *writer, const PfLevel *level, const PfLayer *layer);

/* The cells of a layer as its node declares them. */
PfRect pf_read_tile_area (PfPart *part, const PfLevel *level);

/* Complains, and gives false, if `area` is too large for a layer. */
bool pf_check_area (const PfNode *node, PfRect area);

/* How many of a grid's pages the area touches, and the check of a level's sum of those. */
size_t pf_count_pages (PfRect area);
size_t pf_count_chunk_pages (PfReader *reader, const PfNode *layer);
bool pf_check_pages (const PfNode *node, size_t count);

/* layer.c. A tile's collision shapes are an object layer with no level. */
void pf_read_layers (PfPart *part, PfLevel *level);
void pf_write_layers (PfWriter *writer, const PfLevel *level, PfLayers layers);
PfLayer *pf_read_collision (PfReader *reader, const PfNode *node);
void pf_write_layer (PfWriter *writer, const PfLevel *level, const PfLayer *layer);

/* ids.c. Gives every layer and object an id of its own, and sets the level's counters past them. */
void pf_settle_ids (PfLevel *level);

/* False once a property points to an object by an id that the file does not have. */
bool pf_can_keep_filed_ids (const PfLevel *level);

/* The number to save for one that is `given` now. */
static inline int
pf_filed_number (PfRenumbering renumbering, int given)
{
  return renumbering.given == given && given != 0 ? renumbering.filed : given;
}

/* wang.c */
void pf_read_wang_sets (PfPart *part, PfTileset *tileset);
void pf_write_wang_sets (PfWriter *writer, const PfTileset *tileset);

/* terrain.c. Terrains are the first Wang set, for as long as they can say all that it does. */
void pf_read_terrains (PfPart *part, PfTileset *tileset);
void pf_read_tile_terrain (PfPart *part, PfTileset *tileset, int tile);
const PfWangSet *pf_terrain_set (const PfTileset *tileset);
void pf_write_terrains (PfWriter *writer, const PfWangSet *set);
void pf_write_tile_terrain (PfWriter *writer, const PfWangTile *tile);

/* What terrains share with Wang sets. A list of numbers is an array in JSON and has commas in XML,
 * where an empty place is -1. Reading gives false for other numbers. */
PfWangColour *pf_read_wang_colour (PfReader *reader, const PfNode *node, unsigned habits);
void pf_write_wang_colour (PfWriter *writer, const char *tag, const PfWangColour *colour);
bool pf_read_numbers (const PfNode *node, int *numbers, int count);
void pf_write_numbers (PfWriter *writer, const char *name, const int *numbers, int count);

/* tileset.c. These leave out what makes it a file or a level's. Reading ends the part. */
PfTileset *pf_read_tileset (PfPart *part);
void pf_write_tileset (PfWriter *writer, const PfTileset *tileset);

/* external.c. A file that cannot be read gives a value with a `problem`. */
const PfTemplate *pf_library_template (PfLibrary *library, const char *path);
PfTilesetUse *pf_read_tileset_use (PfReader *reader, const PfNode *node);
void pf_write_tileset_use (PfWriter *writer, const PfTilesetUse *use);

/* What a map, a tileset and a template do as whole files. */
const PfExtra *pf_read_file_extra (PfPart *root);
void pf_write_file_head (PfWriter *writer, const char *kind, const PfExtra *extra);
void pf_write_tileset_file (PfWriter *writer, const PfTileset *tileset);
void pf_write_template_file (PfWriter *writer, const PfTemplate *template);

/* map.c */
void pf_write_level (PfWriter *writer, const PfLevel *level);
