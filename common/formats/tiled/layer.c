/* Layers of every kind, but for a tile layer's cells. */
#include "formats/tiled/parts.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static const char *const TAGS[] = { "layer", "objectgroup", "imagelayer", "group" };
static const char *const TYPES[] = { "tilelayer", "objectgroup", "imagelayer", "group", NULL };
static const char *const DRAW_ORDERS[] = { "topdown", "index", NULL };
static const char *const BLEND_MODES[] = {
  "normal",      "add",        "multiply",   "screen",     "overlay",    "darken",    "lighten",
  "color-dodge", "color-burn", "hard-light", "soft-light", "difference", "exclusion", NULL,
};
static const PfListing LAYERS = { "layers", NULL, NULL };
static const PfListing OBJECTS = { "objects", "object", NULL };

PF_FIELDS (IDENTITY, 0, PF_FIELD (PfLayer, id, "id", ID, ),
           PF_FIELD (PfLayer, name, "name", TEXT, .flags = PF_ALWAYS_IN_JSON),
           PF_FIELD (PfLayer, class_name, "class", TEXT, ));
PF_FIELDS (LOOK, 3,
           PF_FIELD (PfLayer, visible, "visible", FLAG, .fallback = true,
                     .flags = PF_ALWAYS_IN_JSON),
           PF_FIELD (PfLayer, locked, "locked", FLAG, ),
           PF_FIELD (PfLayer, opacity, "opacity", NUMBER, .fallback = 1,
                     .flags = PF_ALWAYS_IN_JSON),
           PF_FIELD (PfLayer, tint, "tintcolor", COLOUR, ));
PF_FIELDS (OFFSET, 7, PF_FIELD (PfPoint, x, "offsetx", NUMBER, ),
           PF_FIELD (PfPoint, y, "offsety", NUMBER, ));
PF_FIELDS (DEPTH, 9, PF_FIELD (PfLayer, parallax.x, "parallaxx", NUMBER, .fallback = 1),
           PF_FIELD (PfLayer, parallax.y, "parallaxy", NUMBER, .fallback = 1),
           PF_FIELD (PfLayer, blend_mode, "mode", CHOICE, .names = BLEND_MODES));
PF_FIELDS (POSITION, 12, PF_FIELD (PfPoint, x, "x", NUMBER, .flags = PF_USUAL_IN_JSON),
           PF_FIELD (PfPoint, y, "y", NUMBER, .flags = PF_USUAL_IN_JSON));
PF_FIELDS (OBJECT_LAYER, 14, PF_FIELD (PfLayer, colour, "color", COLOUR, ),
           PF_FIELD (PfLayer, draw_by_index, "draworder", EITHER, .names = DRAW_ORDERS,
                     .flags = PF_USUAL_IN_JSON));
PF_FIELDS (IMAGE_LAYER, 14, PF_FIELD (PfLayer, repeat_x, "repeatx", FLAG, ),
           PF_FIELD (PfLayer, repeat_y, "repeaty", FLAG, ));

const char *
pf_tiled_layer_type_name (PfLayerKind kind)
{
  return TYPES[kind];
}

/* Steps through the layers that `holder` has, from `*node` being NULL. */
static bool
next_layer (const PfNode *holder, const PfNode **node, PfLayerKind *kind)
{
  if (holder->kind != PF_NODE_ELEMENT) {
    if (!pf_next_item (holder, &LAYERS, node))
      return false;
    *kind = pf_node_choice (pf_mark (pf_node_require (*node, "type"), PF_MARK_READ),
                            PF_LAYER_OBJECTS, TYPES);
    return true;
  }
  for (*node = *node != NULL ? (*node)->next : holder->first; *node != NULL; *node = (*node)->next)
    for (*kind = 0; *kind < G_N_ELEMENTS (TAGS); (*kind)++)
      if ((*node)->kind == PF_NODE_ELEMENT && strcmp ((*node)->name, TAGS[*kind]) == 0)
        return pf_mark (*node, PF_MARK_READ) != NULL;
  return false;
}

/* Holds what the layers declare against the limits, before any is read, and adds up the work. */
static void
check_limits (PfReader *reader, const PfNode *holder, const PfLevel *level, int depth,
              size_t *pages)
{
  PfLayerKind kind = PF_LAYER_TILES;

  for (const PfNode *node = NULL; next_layer (holder, &node, &kind);) {
    if (depth >= PF_MAX_NESTING) {
      pf_node_fail_too_large (node, _ ("the nesting is deeper than the limit of 64"));
    } else if (kind == PF_LAYER_GROUP) {
      check_limits (reader, node, level, depth + 1, pages);
    } else if (kind == PF_LAYER_TILES && !level->infinite) {
      const PfRect area = pf_read_tile_area (&(PfPart){ reader, node, 0, 0 }, level);

      if (pf_check_area (node, area))
        pf_check_pages (node, *pages += pf_count_pages (area));
    } else if (kind == PF_LAYER_TILES) {
      pf_check_pages (node, *pages += pf_count_chunk_pages (reader, node));
    } else if (kind == PF_LAYER_OBJECTS) {
      for (const PfNode *object = NULL; pf_next_item (node, &OBJECTS, &object);)
        reader->work += PF_OBJECT_WORK;
    }
  }
}

static void read_layers (PfPart *part, const PfLevel *level, PfLayers *layers);

static PfLayer *
read_layer (PfReader *reader, const PfNode *node, PfLayerKind kind, const PfLevel *level)
{
  PfLayer *layer = pf_layer_new (kind, "");
  PfPart part = { reader, node, 0, 0 };
  PfPoint position = { 0, 0 };

  pf_read_fields (&part, node, &IDENTITY, layer);
  pf_read_fields (&part, node, &LOOK, layer);
  pf_read_fields (&part, node, &DEPTH, layer);

  const bool has_offset = pf_read_fields (&part, node, &OFFSET, &layer->offset) != 0;
  pf_read_properties (&part, &layer->properties);
  if (kind == PF_LAYER_TILES)
    pf_read_tile_data (&part, level, layer);
  else
    pf_read_fields (&part, node, &POSITION, &position);

  if (kind == PF_LAYER_OBJECTS) {
    pf_read_fields (&part, node, &OBJECT_LAYER, layer);
    for (const PfNode *object = NULL;
         pf_next_item (node, &OBJECTS, &object) && pf_reader_advance (reader, PF_OBJECT_WORK);)
      pf_list_append (&layer->objects, pf_read_object (reader, object));
  } else if (kind == PF_LAYER_IMAGE) {
    pf_read_fields (&part, node, &IMAGE_LAYER, layer);
    layer->picture = pf_read_picture (&part, true);
    if (reader->xml && !has_offset && (position.x != 0 || position.y != 0)) {
      layer->offset = position;
      part.habits |= PF_HABIT_OFFSET_AS_X_Y;
    }
  } else if (kind == PF_LAYER_GROUP) {
    read_layers (&part, level, &layer->layers);
  }
  layer->extra = pf_part_extra (&part);
  if (position.x != 0 || position.y != 0)
    pf_edit (&layer->extra)->position = position;
  return layer;
}

static void
read_layers (PfPart *part, const PfLevel *level, PfLayers *layers)
{
  PfLayerKind kind = PF_LAYER_TILES;

  for (const PfNode *node = NULL;
       pf_tree_check (part->reader->tree, NULL) && next_layer (part->node, &node, &kind);)
    pf_list_append (layers, read_layer (part->reader, node, kind, level));
}

void
pf_read_layers (PfPart *part, PfLevel *level)
{
  size_t pages = 0;

  check_limits (part->reader, part->node, level, 0, &pages);
  part->reader->work += pages * PF_PAGE_SIDE * PF_PAGE_SIDE;
  read_layers (part, level, &level->layers);
}

PfLayer *
pf_read_collision (PfReader *reader, const PfNode *node)
{
  if (!reader->xml)
    pf_take_value (node, "type");
  return read_layer (reader, node, PF_LAYER_OBJECTS, NULL);
}

static void
write_attributes (PfWriter *writer, const PfLevel *level, const PfLayer *layer)
{
  const PfExtra *extra = layer->extra;
  const PfPoint offset = layer->offset;
  const bool is_old = pf_extra_has (extra, PF_HABIT_OFFSET_AS_X_Y) && offset.x == floor (offset.x)
                      && offset.y == floor (offset.y);
  const PfPoint position = is_old ? offset : extra != NULL ? extra->position : (PfPoint){ 0, 0 };
  /* Without an offset, an image layer's x and y would be taken for one. */
  const bool needs_offset =
      offset.x != 0 || offset.y != 0
      || (layer->kind == PF_LAYER_IMAGE && writer->xml && (position.x != 0 || position.y != 0));
  PfLayer identity = *layer;

  identity.id = extra != NULL ? pf_filed_number (extra->id, layer->id) : layer->id;
  if (!writer->xml)
    pf_write_text (writer, "type", TYPES[layer->kind]);
  if (layer->kind == PF_LAYER_OBJECTS)
    pf_write_fields (writer, &OBJECT_LAYER, layer);
  pf_write_fields (writer, &IDENTITY, &identity);
  if (layer->kind == PF_LAYER_TILES)
    pf_write_tile_area (writer, level, layer);
  else
    pf_write_fields (writer, &POSITION, &position);
  pf_write_fields (writer, &LOOK, layer);
  if (!is_old || !writer->xml)
    pf_write_fields_fully (writer, &OFFSET, &offset, needs_offset);
  pf_write_fields (writer, &DEPTH, layer);
  if (layer->kind == PF_LAYER_IMAGE)
    pf_write_fields (writer, &IMAGE_LAYER, layer);
}

void
pf_write_layer (PfWriter *writer, const PfLevel *level, const PfLayer *layer)
{
  pf_write_open (writer, TAGS[layer->kind], layer->extra);
  write_attributes (writer, level, layer);
  if (layer->kind == PF_LAYER_IMAGE && layer->picture == NULL && !writer->xml)
    pf_write_text (writer, "image", "");
  if (layer->kind == PF_LAYER_IMAGE)
    pf_write_picture (writer, layer->picture);
  pf_write_properties (writer, layer->properties);
  if (layer->kind == PF_LAYER_TILES) {
    pf_write_tile_data (writer, level, layer);
  } else if (layer->kind == PF_LAYER_GROUP) {
    pf_write_layers (writer, level, layer->layers);
  } else if (layer->kind == PF_LAYER_OBJECTS) {
    pf_write_open_list (writer, &OBJECTS);
    pf_write_objects (writer, layer->objects);
    pf_write_close_list (writer, &OBJECTS);
  }
  pf_write_close (writer);
}

void
pf_write_layers (PfWriter *writer, const PfLevel *level, PfLayers layers)
{
  pf_write_open_list (writer, &LAYERS);
  PF_FOREACH (layer, layers)
    pf_write_layer (writer, level, layer);
  pf_write_close_list (writer, &LAYERS);
}
