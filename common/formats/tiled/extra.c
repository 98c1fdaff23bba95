#include "formats/tiled/extra.h"

#include "base/path.h"
#include "formats/xml.h"

#include <string.h>

static const size_t EXTRA_REFERENCES[] = { offsetof (PfExtra, kept) };
static const size_t KEPT_REFERENCES[] = {
  offsetof (PfKept, name),
  offsetof (PfKept, text),
  offsetof (PfKept, members),
};
static const PfSharedType EXTRA_TYPE = PF_SHARED_TYPE (PfExtra, EXTRA_REFERENCES);
static const PfSharedType KEPT_TYPE = PF_SHARED_TYPE (PfKept, KEPT_REFERENCES);

static const char *const SETTINGS[] = {
  "editorsettings", "chunksize", "export", "grid", "transformations", NULL,
};
/* Attributes of Tiled's that are not texts in JSON. */
static const char *const INTEGERS[] = { "width", "height", "compressionlevel", NULL };
static const char *const FLAGS[] = {
  "hflip", "vflip", "dflip", "rotate", "preferuntransformed", NULL,
};
/* Keys that mean something only in JSON. An attribute of that name is kept with "@" before it. */
static const char *const JSON_KEYS[] = {
  "animation", "capsule",    "chunks",    "colors",      "compression", "data",  "ellipse",
  "encoding",  "image",      "layers",    "objectgroup", "objects",     "point", "polygon",
  "polyline",  "properties", "terrains",  "text",        "tileoffset",  "tiles", "tilesets",
  "type",      "wangsets",   "wangtiles", NULL,
};

PfExtra *
pf_extra_new (void)
{
  return pf_shared_new (&EXTRA_TYPE);
}

const PfKept *
pf_kept_find (PfKeptList list, const char *name)
{
  PF_FOREACH (kept, list)
    if (strcmp (kept->name, name) == 0)
      return kept;
  return NULL;
}

const PfKept *
pf_extra_find (const PfExtra *extra, const char *name)
{
  return extra != NULL ? pf_kept_find (extra->kept, name) : NULL;
}

bool
pf_kept_is_settings (const char *name)
{
  return g_strv_contains (SETTINGS, name);
}

const char *
pf_kept_xml_name (const PfKept *kept)
{
  return kept->name + (kept->name[0] == '@' && g_strv_contains (JSON_KEYS, kept->name + 1));
}

static PfKept *
add (PfKeptList *list, const char *name, PfNodeKind kind)
{
  PfKept *kept = pf_shared_new (&KEPT_TYPE);

  kept->name = pf_text_new (name);
  kept->kind = kind;
  pf_list_append (list, kept);
  return kept;
}

void
pf_kept_merge (PfKeptList *list, PfKeptList earlier)
{
  g_autoptr (GHashTable) places = g_hash_table_new (g_str_hash, g_str_equal);

  for (size_t i = 0; i < list->length; i++)
    g_hash_table_insert (places, (void *)list->items[i]->name, GSIZE_TO_POINTER (i + 1));
  PF_FOREACH (kept, earlier) {
    const size_t place = GPOINTER_TO_SIZE (g_hash_table_lookup (places, kept->name));

    if (place == 0) {
      pf_list_append (list, pf_ref (kept));
    } else if (g_str_has_prefix (kept->name, PF_KEPT_PREFIX) && kept->text != NULL
               && list->items[place - 1]->text != NULL) {
      PfKept *markup = pf_list_edit (list, place - 1);
      g_autofree char *both = g_strconcat (kept->text, "\n", markup->text, NULL);

      pf_text_set (&markup->text, both);
    }
  }
}

static void
add_text (PfKeptList *list, const char *name, const PfNode *node, const char *path)
{
  PfKept *kept = add (list, name, PF_NODE_TEXT);

  kept->is_path = strcmp (name, "target") == 0 && strcmp (node->parent->name, "export") == 0;

  g_autofree char *resolved = kept->is_path ? pf_path_resolve (path, node->text) : NULL;
  kept->text = pf_text_new (kept->is_path ? resolved : node->text);
}

static void
add_attribute (PfKeptList *list, const PfNode *node, const char *path)
{
  const char *owner = node->parent->name;
  const bool is_property_type = strcmp (node->name, "type") == 0
                                && (strcmp (owner, "property") == 0 || strcmp (owner, "item") == 0);
  const bool clashes = g_strv_contains (JSON_KEYS, node->name) && !is_property_type;
  g_autofree char *name = g_strconcat (clashes ? "@" : "", node->name, NULL);
  gint64 number = 0;
  const bool is_number =
      g_ascii_string_to_signed (node->text, 10, G_MININT, G_MAXINT, &number, NULL);

  if (is_number && g_strv_contains (INTEGERS, name))
    add (list, name, PF_NODE_INTEGER)->integer = number;
  else if (is_number && (number == 0 || number == 1) && g_strv_contains (FLAGS, name))
    add (list, name, PF_NODE_FLAG)->flag = number == 1;
  else
    add_text (list, name, node, path);
}

static void
add_value (PfKeptList *list, const PfNode *node, const char *path)
{
  if (node->kind == PF_NODE_TEXT) {
    add_text (list, node->name, node, path);
  } else if (node->kind == PF_NODE_CELLS) {
    pf_node_items (node);
    add_value (list, node, path);
  } else if (node->kind == PF_NODE_ARRAY || node->kind == PF_NODE_OBJECT) {
    pf_kept_collect (&add (list, node->name, node->kind)->members, node, path);
  } else {
    /* The widest member carries whichever it is. */
    add (list, node->name, node->kind)->integer = node->integer;
  }
}

static void
add_wrapper (PfKeptList *list, const PfNode *node, const char *path)
{
  PfKeptList members = { 0 };

  pf_kept_collect (&members, node, path);
  if (members.length > 0) {
    g_autofree char *name = g_strconcat (PF_KEPT_PREFIX, node->name, NULL);

    add (list, name, PF_NODE_OBJECT)->members = members;
  }
}

static void
append_markup (GString **markup, const PfNode *node)
{
  g_autoptr (GString) text = g_string_new (NULL);

  pf_xml_print (text, node);
  if (g_strstrip (text->str)[0] == '\0')
    return;
  *markup = *markup != NULL ? g_string_append_c (*markup, '\n') : g_string_new (NULL);
  g_string_append (*markup, text->str);
}

void
pf_kept_collect (PfKeptList *list, const PfNode *node, const char *path)
{
  g_autoptr (GString) before = NULL;
  g_autoptr (GString) markup = NULL;

  for (const PfNode *member = node->first; member != NULL; member = member->next) {
    if (member->mark == PF_MARK_READ)
      continue;
    if (member->mark == PF_MARK_WRAPPER)
      add_wrapper (list, member, path);
    else if (node->kind != PF_NODE_ELEMENT)
      add_value (list, member, path);
    else if (member->kind == PF_NODE_ATTRIBUTE)
      add_attribute (list, member, path);
    else if (member->kind == PF_NODE_ELEMENT && pf_kept_is_settings (member->name)
             && pf_kept_find (*list, member->name) == NULL)
      pf_kept_collect (&add (list, member->name, PF_NODE_OBJECT)->members, member, path);
    else
      append_markup (strcmp (member->name, PF_XML_BEFORE) == 0 ? &before : &markup, member);
  }
  if (before != NULL)
    add (list, PF_XML_BEFORE, PF_NODE_TEXT)->text = pf_text_new (before->str);
  if (markup != NULL)
    add (list, PF_KEPT_MARKUP, PF_NODE_TEXT)->text = pf_text_new (markup->str);
}
