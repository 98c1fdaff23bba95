/* Objects. An instance of a template is saved as what it overrides. */
#include "formats/tiled/parts.h"
#include "formats/xml.h"

#include <glib/gi18n-lib.h>
#include <string.h>

PF_FIELDS (IDENTITY, 0, PF_FIELD (PfObject, id, "id", ID, ));
PF_FIELDS (NAME, 1, PF_FIELD (PfObject, name, "name", TEXT, .flags = PF_ALWAYS_IN_JSON));
PF_FIELDS (PLACE, 2, PF_FIELD (PfObject, gid, "gid", GID, ),
           PF_FIELD (PfObject, x, "x", NUMBER, .flags = PF_ALWAYS),
           PF_FIELD (PfObject, y, "y", NUMBER, .flags = PF_ALWAYS));
PF_FIELDS (FORM, 5, PF_FIELD (PfObject, width, "width", NUMBER, .flags = PF_ALWAYS_IN_JSON),
           PF_FIELD (PfObject, height, "height", NUMBER, .flags = PF_ALWAYS_IN_JSON),
           PF_FIELD (PfObject, rotation, "rotation", NUMBER, .flags = PF_ALWAYS_IN_JSON),
           PF_FIELD (PfObject, opacity, "opacity", NUMBER, .fallback = 1),
           PF_FIELD (PfObject, visible, "visible", FLAG, .fallback = true,
                     .flags = PF_ALWAYS_IN_JSON));

/* In PfObject.stated, with the bits of the tables. */
enum {
  STATED_SIZE = 3 << 5,
  STATED_CLASS = 1 << 10,
  STATED_SHAPE = 1 << 11,
};

static const char *const HORIZONTAL[] = { "left", "center", "right", "justify", NULL };
static const char *const VERTICAL[] = { "top", "center", "bottom", NULL };

PF_FIELDS (CAPTION, 0, PF_FIELD (PfCaption, font_family, "fontfamily", TEXT, ),
           PF_FIELD (PfCaption, pixel_size, "pixelsize", PLACE, .fallback = 16),
           PF_FIELD (PfCaption, wrap, "wrap", FLAG, ),
           PF_FIELD (PfCaption, colour, "color", COLOUR, ),
           PF_FIELD (PfCaption, bold, "bold", FLAG, ),
           PF_FIELD (PfCaption, italic, "italic", FLAG, ),
           PF_FIELD (PfCaption, underline, "underline", FLAG, ),
           PF_FIELD (PfCaption, strikeout, "strikeout", FLAG, ),
           PF_FIELD (PfCaption, kerning, "kerning", FLAG, .fallback = true),
           PF_FIELD (PfCaption, horizontal, "halign", CHOICE, .names = HORIZONTAL),
           PF_FIELD (PfCaption, vertical, "valign", CHOICE, .names = VERTICAL));
PF_FIELDS (POINT, 0, PF_FIELD (PfPoint, x, "x", NUMBER, .flags = PF_REQUIRED),
           PF_FIELD (PfPoint, y, "y", NUMBER, .flags = PF_REQUIRED));

static const char *const SHAPE_NAMES[] = {
  [PF_SHAPE_ELLIPSE] = "ellipse", [PF_SHAPE_CAPSULE] = "capsule",   [PF_SHAPE_POINT] = "point",
  [PF_SHAPE_POLYGON] = "polygon", [PF_SHAPE_POLYLINE] = "polyline", [PF_SHAPE_TEXT] = "text",
};

static const PfCaption *
read_caption (PfReader *reader, const PfNode *node)
{
  PfPart part = { reader, node, 0, 0 };
  PfCaption *caption = pf_caption_new (pf_node_text (
      reader->xml ? pf_take_content (node, PF_NODE_CONTENT) : pf_take_value (node, "text"), ""));

  pf_read_fields (&part, node, &CAPTION, caption);
  caption->extra = pf_part_extra (&part);
  return caption;
}

/* "0,0 16,-8.5" */
static bool
parse_points (const char *text, GArray *points)
{
  for (char *end = NULL; text[strspn (text, " \t\r\n")] != '\0'; text = end) {
    PfPoint point = { g_ascii_strtod (text, &end), 0 };

    if (end == text || *end != ',')
      return false;
    text = end + 1;
    point.y = g_ascii_strtod (text, &end);
    if (end == text || !isfinite (point.x) || !isfinite (point.y))
      return false;
    g_array_append_val (points, point);
  }
  return true;
}

static void
read_points (PfReader *reader, const PfNode *node, PfObject *object)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (PfPoint));

  if (reader->xml && !parse_points (pf_node_text (pf_take_value (node, "points"), ""), points))
    pf_node_fail (node, _ ("expected points such as “0,0 16,8”"));
  for (const PfNode *item = reader->xml ? NULL : pf_node_items (node); item != NULL;
       item = item->next) {
    PfPart part = { reader, item, 0, 0 };
    PfPoint point = { 0, 0 };

    pf_read_fields (&part, item, &POINT, &point);
    pf_part_end_plain (&part);
    g_array_append_val (points, point);
  }
  pf_object_set_points (object, (const PfPoint *)points->data, points->len);
}

/* A rectangle, unless the object's member is one that names a shape. */
static PfShape
shape_named_by (const PfNode *member)
{
  if (member->mark != PF_MARK_UNREAD || member->kind == PF_NODE_ATTRIBUTE)
    return PF_SHAPE_RECTANGLE;

  PfShape shape = PF_SHAPE_TEXT;
  while (shape != PF_SHAPE_RECTANGLE && strcmp (member->name, SHAPE_NAMES[shape]) != 0)
    shape--;
  return shape;
}

static bool
read_shape (PfPart *part, const PfNode *node, PfObject *object)
{
  const PfShape shape = shape_named_by (node);

  if (shape == PF_SHAPE_RECTANGLE)
    return false;
  if (pf_mark (node, PF_MARK_READ)->kind == PF_NODE_NULL
      || (shape <= PF_SHAPE_POINT && !part->reader->xml && !pf_node_flag (node, false)))
    return false;
  object->shape = shape;
  pf_take (&object->points, NULL);
  pf_take (&object->caption, shape == PF_SHAPE_TEXT ? read_caption (part->reader, node) : NULL);
  if (shape != PF_SHAPE_TEXT && part->reader->xml)
    pf_mark (node, PF_MARK_WRAPPER);
  if (shape == PF_SHAPE_POLYGON || shape == PF_SHAPE_POLYLINE)
    read_points (part->reader, node, object);
  return true;
}

static const PfObject *
base_of (const PfTemplate *template)
{
  return template != NULL ? template->object : NULL;
}

static PfObject *
new_object (const PfTemplate *template)
{
  const PfObject *base = pf_ref (base_of (template));
  PfObject *object = base != NULL ? pf_edit (&base) : pf_object_new (PF_SHAPE_RECTANGLE);

  object->id = 0;
  object->gid = 0;
  object->x = object->y = 0;
  pf_list_clear (&object->properties);
  pf_set (&object->template, template);
  return object;
}

PfObject *
pf_read_object (PfReader *reader, const PfNode *node)
{
  if (reader->xml && node->kind == PF_NODE_INTEGER)
    return g_steal_pointer (&reader->read_ahead->pdata[node->integer]);

  PfPart part = { reader, node, 0, 0 };
  const char *path = pf_read_path (reader, pf_take_value (node, "template"));
  pf_auto const PfTemplate *template =
      path != NULL ? pf_library_template (reader->library, path) : NULL;
  const PfObject *base = base_of (template);
  PfObject *object = new_object (template);
  uint64_t stated = pf_read_class (&part, &object->class_name) ? STATED_CLASS : 0;

  pf_read_fields (&part, node, &IDENTITY, object);
  pf_read_fields (&part, node, &PLACE, object);
  stated |= pf_read_fields (&part, node, &NAME, object);
  stated |= pf_read_fields (&part, node, &FORM, object);
  if (base != NULL && object->width == 0 && object->height == 0) {
    object->width = base->width;
    object->height = base->height;
    stated &= ~(uint64_t)STATED_SIZE;
  }
  for (const PfNode *member = pf_node_members (node); member != NULL; member = member->next)
    stated |= read_shape (&part, member, object) ? STATED_SHAPE : 0;
  object->stated = template != NULL ? (uint32_t)stated : 0;
  pf_read_properties (&part, &object->properties);
  pf_take (&object->extra, pf_part_extra (&part));
  return object;
}

/* Objects can be most of a file. Read at once, their nodes never pile up or leave the cache. */
void
pf_read_object_ahead (PfTree *tree, PfNode *node, void *reader)
{
  GPtrArray *objects = ((PfReader *)reader)->read_ahead;

  if (!pf_xml_is_layer (node->parent, "objectgroup"))
    return;
  g_ptr_array_add (objects, pf_read_object (reader, node));
  pf_tree_reduce (tree, node, objects->len - 1);
}

static void
write_caption (PfWriter *writer, const PfCaption *caption)
{
  pf_auto const PfCaption *shown = caption != NULL ? pf_ref (caption) : pf_caption_new ("");

  pf_write_open (writer, "text", shown->extra);
  pf_write_fields (writer, &CAPTION, shown);
  if (writer->xml)
    pf_write_content (writer, shown->text);
  else
    pf_write_text (writer, "text", shown->text);
  pf_write_close (writer);
}

static void
write_points (PfWriter *writer, const PfObject *object)
{
  const size_t count = pf_object_point_count (object);

  if (writer->xml) {
    GString *text = pf_write_open_text (writer, "points");

    for (size_t i = 0; i < count; i++) {
      pf_write_digits (writer, object->points[i].x);
      g_string_append_c (text, ',');
      pf_write_digits (writer, object->points[i].y);
      g_string_append (text, i + 1 < count ? " " : "");
    }
    pf_write_close_text (writer);
    return;
  }
  for (size_t i = 0; i < count; i++) {
    pf_write_open (writer, "", NULL);
    pf_write_fields (writer, &POINT, &object->points[i]);
    pf_write_close (writer);
  }
}

static void
write_shape (PfWriter *writer, const PfObject *object)
{
  const char *name = SHAPE_NAMES[object->shape];
  const bool has_points = object->shape == PF_SHAPE_POLYGON || object->shape == PF_SHAPE_POLYLINE;

  if (object->shape == PF_SHAPE_TEXT) {
    write_caption (writer, object->caption);
  } else if (!writer->xml && !has_points) {
    pf_write_flag (writer, name, true);
  } else {
    (writer->xml ? pf_write_open_wrapper : pf_write_open_array) (writer, name);
    if (has_points)
      write_points (writer, object);
    pf_write_close (writer);
  }
}

static bool
same_shape (const PfObject *a, const PfObject *b)
{
  const size_t size = pf_shared_size (a->points);

  return a->shape == b->shape && a->caption == b->caption && size == pf_shared_size (b->points)
         && (size == 0 || a->points == b->points || memcmp (a->points, b->points, size) == 0);
}

static bool
is_cleared (const char *text, const char *base)
{
  return pf_text_or_empty (text)[0] == '\0' && pf_text_or_empty (base)[0] != '\0';
}

/* Returns whether its shape is its own. */
static bool
write_instance (PfWriter *writer, const PfObject *object)
{
  const PfObject *base = object->template->object;
  uint64_t stated = object->stated;

  /* Tiled takes a size only as a whole. */
  if (base != NULL && (stated & STATED_SIZE) == 0
      && (object->width != base->width || object->height != base->height))
    stated |= STATED_SIZE;
  pf_write_path (writer, "template", object->template->path, PF_REFERENCE_TEMPLATE);
  pf_write_overrides (writer, &NAME, object, base, stated);
  if (base == NULL || (stated & STATED_CLASS) != 0
      || g_strcmp0 (object->class_name, base->class_name) != 0)
    pf_write_class (writer, object->class_name, false);
  pf_write_fields (writer, &PLACE, object);
  pf_write_overrides (writer, &FORM, object, base, stated);
  if (base != NULL
      && (is_cleared (object->name, base->name) || is_cleared (object->class_name, base->class_name)
          || (object->shape == PF_SHAPE_RECTANGLE && base->shape != PF_SHAPE_RECTANGLE)))
    pf_writer_lose (writer,
                    _ ("Object %d cannot be saved without the name, class or shape that its "
                       "template has."),
                    object->id);
  return base == NULL || (stated & STATED_SHAPE) != 0 || !same_shape (object, base);
}

void
pf_write_object (PfWriter *writer, const PfObject *object)
{
  PfObject identity = { .id = object->id };
  bool has_shape = true;

  if (object->extra != NULL && writer->keeps_filed_ids)
    identity.id = pf_filed_number (object->extra->id, object->id);
  pf_write_open_inline (writer, "object", object->extra);
  pf_write_fields (writer, &IDENTITY, &identity);
  if (object->template != NULL) {
    has_shape = write_instance (writer, object);
  } else {
    pf_write_fields (writer, &NAME, object);
    pf_write_class (writer, object->class_name, !writer->xml);
    pf_write_fields (writer, &PLACE, object);
    pf_write_fields (writer, &FORM, object);
  }
  pf_write_properties (writer, object->properties);
  if (has_shape && object->shape != PF_SHAPE_RECTANGLE)
    write_shape (writer, object);
  pf_write_close (writer);
}
