/* Entities become objects with the same bounds. Tiled can only stretch a tile over an object, so
 * for LDtk's other ways of fitting one the tile is first padded, cropped or repeated. */
#include "formats/ldtk/reader.h"

#include "gfx/blit.h"

#include <glib/gi18n-lib.h>

typedef struct {
  const PfNode *node, *definition;
  PfPoint pivot;
  PfBox box;
} Entity;

static bool
has_mode (const Entity *entity, const char *key, const char *mode)
{
  return pf_text_matches (pf_node_text (pf_node_get (entity->definition, key), NULL), mode);
}

static bool
fits_by (const Entity *entity, const char *mode)
{
  return has_mode (entity, "tileRenderMode", mode);
}

static PfRect
read_area (const PfNode *tile)
{
  /* Before 1.0 it was a list. */
  const PfNode *list = pf_node_get (tile, "srcRect");
  static const char *const KEYS[] = { "x", "y", "w", "h" };
  int parts[G_N_ELEMENTS (KEYS)];

  for (int i = 0; i < (int)G_N_ELEMENTS (KEYS); i++)
    parts[i] =
        pf_ldtk_pixels (list != NULL ? pf_ldtk_item (list, i) : pf_node_require (tile, KEYS[i]));
  return (PfRect){ parts[0], parts[1], parts[2], parts[3] };
}

static void
read_borders (const Entity *entity, PfLdtkLook *look)
{
  const PfNode *list = pf_node_get (entity->definition, "nineSliceBorders");
  int *borders[] = { &look->top, &look->right, &look->bottom, &look->left };

  for (int i = 0; i < (int)G_N_ELEMENTS (borders) && pf_node_items (list) != NULL; i++)
    *borders[i] = pf_ldtk_pixels (pf_ldtk_item (list, i));
}

/* The picture keeps the resolution of the art, and the object stretches it. */
static PfLdtkLook
read_look (const Entity *entity, const PfLdtkAtlas *atlas, PfRect area)
{
  const double across = entity->box.width / area.width;
  const double down = entity->box.height / area.height;
  const double opacity = pf_ldtk_fraction (pf_node_get (entity->definition, "tileOpacity"), 1);
  PfLdtkLook look = pf_ldtk_look (atlas, area);
  double scale = 1;

  look.opacity = pf_floor (opacity * PF_OPAQUE + 0.5);
  look.repeats = fits_by (entity, "Repeat") || fits_by (entity, "NineSlice");
  if (fits_by (entity, "NineSlice"))
    read_borders (entity, &look);
  else if (fits_by (entity, "FitInside"))
    scale = MIN (across, down);
  else if (fits_by (entity, "Cover"))
    scale = MAX (across, down);
  else if (!look.repeats && !fits_by (entity, "FullSizeCropped"))
    return look;

  look.size = (PfCell){ pf_floor (MAX (entity->box.width / scale + 0.5, 1)),
                        pf_floor (MAX (entity->box.height / scale + 0.5, 1)) };
  look.corner = (PfCell){ pf_floor ((look.size.x - area.width) * entity->pivot.x + 0.5),
                          pf_floor ((look.size.y - area.height) * entity->pivot.y + 0.5) };
  return look;
}

/* Gives 0 if the entity shows no tile. `box` receives where the tile goes. */
static PfGid
read_tile (PfLdtkLevel *level, const Entity *entity, PfBox *box)
{
  const PfNode *tile = pf_node_get (entity->node, "__tile");
  const PfLdtkAtlas *atlas = pf_ldtk_atlas_find (level->project, pf_ldtk_uid (tile, "tilesetUid"));
  const PfRect area = read_area (tile);

  *box = entity->box;
  if (atlas == NULL || pf_rect_is_empty (area) || box->width == 0 || box->height == 0)
    return 0;
  if (atlas->image == NULL) {
    pf_import_note (level->project->import, "%s", atlas->problem);
    return 0;
  }
  if (fits_by (entity, "FullSizeUncropped"))
    *box =
        (PfBox){ box->x + (box->width - area.width) * entity->pivot.x,
                 box->y + (box->height - area.height) * entity->pivot.y, area.width, area.height };

  const PfLdtkLook look = read_look (entity, atlas, area);
  return pf_ldtk_gid (level, &look);
}

static Entity
read_entity (const PfLdtkLevel *level, const PfLdtkLayer *layer, const PfNode *node)
{
  const PfNode *pivots = pf_node_require (node, "__pivot");
  const PfPoint pivot = { pf_node_number (pf_ldtk_item (pivots, 0), 0),
                          pf_node_number (pf_ldtk_item (pivots, 1), 0) };
  const PfCell place = pf_ldtk_pair (pf_node_require (node, "px"));
  const double width = pf_ldtk_size (node, "width");
  const double height = pf_ldtk_size (node, "height");

  if (fabs (pivot.x) + fabs (pivot.y) > PF_LDTK_REACH)
    pf_node_fail (pivots, _ ("the pivot is out of range"));
  return (Entity){ node,
                   pf_ldtk_find (level->project->entities, pf_ldtk_uid (node, "defUid")),
                   pivot,
                   { place.x + layer->offset.x - width * pivot.x,
                     place.y + layer->offset.y - height * pivot.y, width, height } };
}

static PfColour
read_colour (const Entity *entity)
{
  const PfNode *own = pf_node_get (entity->node, "__smartColor");

  return pf_ldtk_colour (own != NULL ? own : pf_node_get (entity->definition, "color"));
}

static void
describe (PfObject *object, const Entity *entity)
{
  g_autoptr (GString) tags = g_string_new (NULL);

  for (const PfNode *tag = pf_node_items (pf_node_get (entity->definition, "tags")); tag != NULL;
       tag = tag->next)
    g_string_append_printf (tags, "%s%s", tags->len > 0 ? "," : "", pf_node_text (tag, ""));

  object->class_name = pf_ref (object->name);
  if (object->gid == 0 && has_mode (entity, "renderMode", "Ellipse"))
    object->shape = PF_SHAPE_ELLIPSE;
  pf_ldtk_add_text (&object->properties, "ldtk.iid",
                    pf_node_text (pf_node_get (entity->node, "iid"), NULL));
  pf_ldtk_add_colour (&object->properties, "ldtk.colour", read_colour (entity));
  pf_ldtk_add_number (&object->properties, "ldtk.pivot_x", entity->pivot.x);
  pf_ldtk_add_number (&object->properties, "ldtk.pivot_y", entity->pivot.y);
  pf_ldtk_add_text (&object->properties, "ldtk.tags", tags->len > 0 ? tags->str : NULL);
}

PfLayer *
pf_ldtk_read_entities (PfLdtkLevel *level, const PfLdtkLayer *layer)
{
  PfLayer *objects = pf_layer_new (PF_LAYER_OBJECTS, layer->name);

  objects->draw_by_index = true;
  for (const PfNode *node = pf_node_items (pf_node_get (layer->node, "entityInstances"));
       node != NULL; node = node->next) {
    const Entity entity = read_entity (level, layer, node);
    PfBox picture = { 0 };
    const PfGid gid = read_tile (level, &entity, &picture);
    const bool fills_box = picture.width == entity.box.width && picture.height == entity.box.height;

    /* A picture of another size is an object of its own, so that the entity keeps its bounds. */
    if (gid != 0 && !fills_box)
      pf_ldtk_add_object (objects, level->level->next_object_id++, picture, gid);

    PfObject *object =
        pf_ldtk_add_object (objects, level->next_entity_id++, entity.box, fills_box ? gid : 0);
    object->name = pf_text_new (pf_node_text (pf_node_require (node, "__identifier"), ""));
    pf_ldtk_read_fields (level, layer, node, &object->properties);
    describe (object, &entity);
    if (!objects->colour.is_set)
      objects->colour = read_colour (&entity);
  }
  return objects;
}
