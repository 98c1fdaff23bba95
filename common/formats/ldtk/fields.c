/* Turns fields into flat properties of simple types, which every version of Tiled keeps. A list
 * becomes NAME.count, NAME[0] and so on, and a compound value NAME.PART. */
#include "formats/ldtk/reader.h"

#include "base/path.h"

#include <glib/gi18n-lib.h>

typedef struct {
  PfLdtkLevel *level;
  const PfLdtkLayer *layer; /* NULL for a level's own field */
  PfProperties *properties;
  const char *type; /* of the value, or of each item of a list */
} Field;

static PfProperty *
add (PfProperties *properties, const char *name, PfPropertyType type)
{
  PfProperty *property = pf_property_new (name, type);

  pf_list_append (properties, property);
  return property;
}

void
pf_ldtk_add_int (PfProperties *properties, const char *name, int64_t value)
{
  add (properties, name, PF_PROPERTY_INT)->integer = value;
}

void
pf_ldtk_add_number (PfProperties *properties, const char *name, double value)
{
  add (properties, name, PF_PROPERTY_FLOAT)->number = value;
}

void
pf_ldtk_add_text (PfProperties *properties, const char *name, const char *text)
{
  if (text != NULL)
    add (properties, name, PF_PROPERTY_STRING)->text = pf_text_new (text);
}

void
pf_ldtk_add_colour (PfProperties *properties, const char *name, PfColour colour)
{
  if (colour.is_set)
    add (properties, name, PF_PROPERTY_COLOUR)->colour = colour;
}

static PfProperty *
add_part (const Field *field, const char *name, const char *part, PfPropertyType type)
{
  g_autofree char *full_name = g_strconcat (name, ".", part, NULL);

  return add (field->properties, full_name, type);
}

static void
read_point (const Field *field, const char *name, const PfNode *value)
{
  const PfCell cell = { pf_ldtk_pixels (pf_node_require (value, "cx")),
                        pf_ldtk_pixels (pf_node_require (value, "cy")) };
  const PfLdtkLayer *layer = field->layer;

  add_part (field, name, "cx", PF_PROPERTY_INT)->integer = cell.x;
  add_part (field, name, "cy", PF_PROPERTY_INT)->integer = cell.y;
  if (layer == NULL)
    return;
  add_part (field, name, "x", PF_PROPERTY_FLOAT)->number =
      (cell.x + 0.5) * layer->grid + layer->offset.x;
  add_part (field, name, "y", PF_PROPERTY_FLOAT)->number =
      (cell.y + 0.5) * layer->grid + layer->offset.y;
}

static void
read_tile (const Field *field, const char *name, const PfNode *value)
{
  static const char *const PARTS[] = { "x", "y", "w", "h" };
  const PfLdtkAtlas *atlas =
      pf_ldtk_atlas_find (field->level->project, pf_ldtk_uid (value, "tilesetUid"));

  if (atlas != NULL)
    add_part (field, name, "tileset", PF_PROPERTY_STRING)->text = pf_ref (atlas->sheet->name);
  for (size_t i = 0; i < G_N_ELEMENTS (PARTS); i++)
    add_part (field, name, PARTS[i], PF_PROPERTY_INT)->integer =
        pf_ldtk_pixels (pf_node_require (value, PARTS[i]));
}

static void
read_reference (const Field *field, const char *name, const PfNode *value)
{
  const PfLdtkProject *project = field->level->project;
  const char *entity = pf_node_text (pf_node_require (value, "entityIid"), "");
  const char *level = pf_node_text (pf_node_get (value, "levelIid"), "");
  const int id = GPOINTER_TO_INT (g_hash_table_lookup (field->level->object_ids, entity));

  add (field->properties, name, PF_PROPERTY_OBJECT)->integer = id;
  if (id != 0)
    return;

  const char *level_name = g_hash_table_lookup (project->level_names, level);
  add_part (field, name, "level", PF_PROPERTY_STRING)->text =
      pf_text_new (pf_text_or_empty (level_name));
  add_part (field, name, "entity", PF_PROPERTY_STRING)->text = pf_text_new (entity);
  pf_import_note (project->import,
                  _ ("An object property cannot point into another level. Such a reference is kept "
                     "as the texts NAME.level and NAME.entity, the target’s ldtk.iid."));
}

static void
read_path (const Field *field, const char *name, const PfNode *value)
{
  g_autofree char *path = pf_path_resolve (field->level->project->path, pf_node_text (value, ""));

  add (field->properties, name, PF_PROPERTY_FILE)->text = pf_text_new (path);
}

static bool
has_type (const Field *field, const char *type)
{
  const size_t length = strcspn (field->type, ">");

  return strlen (type) == length && strncmp (field->type, type, length) == 0;
}

static void
read_value (const Field *field, const char *name, const PfNode *value)
{
  if (value == NULL || value->kind == PF_NODE_NULL)
    return;
  if (has_type (field, "Int"))
    pf_ldtk_add_int (field->properties, name, pf_node_int64 (value, 0, INT64_MIN, INT64_MAX));
  else if (has_type (field, "Float"))
    pf_ldtk_add_number (field->properties, name, pf_node_number (value, 0));
  else if (has_type (field, "Bool"))
    add (field->properties, name, PF_PROPERTY_BOOL)->flag = pf_node_flag (value, false);
  else if (has_type (field, "Color"))
    pf_ldtk_add_colour (field->properties, name, pf_ldtk_colour (value));
  else if (has_type (field, "FilePath"))
    read_path (field, name, value);
  else if (has_type (field, "Point"))
    read_point (field, name, value);
  else if (has_type (field, "Tile"))
    read_tile (field, name, value);
  else if (has_type (field, "EntityRef"))
    read_reference (field, name, value);
  else if (value->kind == PF_NODE_TEXT)
    pf_ldtk_add_text (field->properties, name, value->text);
  else
    pf_import_note (field->level->project->import,
                    _ ("Fields of the unknown type “%.*s” are left out."),
                    (int)strcspn (field->type, ">"), field->type);
}

static void
read_list (const Field *field, const char *name, const PfNode *list)
{
  PfProperty *count = add_part (field, name, "count", PF_PROPERTY_INT);

  for (const PfNode *item = pf_node_items (list); item != NULL; item = item->next) {
    g_autofree char *item_name = g_strdup_printf ("%s[%d]", name, (int)count->integer++);

    read_value (field, item_name, item);
  }
}

void
pf_ldtk_read_fields (PfLdtkLevel *level, const PfLdtkLayer *layer, const PfNode *owner,
                     PfProperties *properties)
{
  static const char LIST[] = "Array<";

  for (const PfNode *node = pf_node_items (pf_node_get (owner, "fieldInstances")); node != NULL;
       node = node->next) {
    const char *name = pf_node_text (pf_node_require (node, "__identifier"), "");
    const char *type = pf_node_text (pf_node_require (node, "__type"), "");
    const bool is_list = g_str_has_prefix (type, LIST);
    const Field field = { level, layer, properties, is_list ? type + strlen (LIST) : type };

    (is_list ? read_list : read_value) (&field, name, pf_node_get (node, "__value"));
  }
}
