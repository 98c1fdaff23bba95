#include "formats/tiled/reader.h"

#include "base/path.h"
#include "formats/json.h"
#include "formats/tiled/parts.h"
#include "formats/xml.h"

#include <glib/gi18n-lib.h>

static const char *const KIND_NAMES[] = { "map", "tileset", "template" };

static GHashTable *
new_cache (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify)pf_unref);
}

PfLibrary
pf_library_new (void)
{
  return (PfLibrary){ .tilesets = new_cache (), .templates = new_cache () };
}

void
pf_library_clear (PfLibrary *library)
{
  g_hash_table_unref (library->tilesets);
  g_hash_table_unref (library->templates);
}

/* JSON had no "type" before Tiled 1.0. */
static const char *
kind_name (const PfNode *root)
{
  if (root->kind == PF_NODE_ELEMENT)
    return root->name;
  if (root->kind != PF_NODE_OBJECT)
    return "";

  const PfNode *type = pf_take_value (root, "type");
  if (type != NULL && type->kind == PF_NODE_TEXT)
    return type->text;
  if (pf_node_get (root, "tilewidth") == NULL)
    return pf_node_get (root, "object") != NULL ? "template" : "";
  return pf_node_get (root, "layers") != NULL ? "map" : "tileset";
}

static void
check_kind (const PfReader *reader, PfTiledKind kind)
{
  static const char *const INSTEAD[][3] = {
    { N_ ("this is not a Tiled map"), N_ ("this is a tileset, not a map; open a map that uses it"),
      N_ ("this is an object template, not a map; open a map that uses it") },
    { N_ ("this is a map, not a tileset"), N_ ("this is not a Tiled tileset"),
      N_ ("this is an object template, not a tileset") },
    { N_ ("this is a map, not an object template"),
      N_ ("this is a tileset, not an object template"),
      N_ ("this is not a Tiled object template") },
  };
  const char *name = kind_name (reader->root);
  size_t found = kind;

  if (pf_text_matches (name, KIND_NAMES[kind]))
    return;
  for (size_t i = 0; i < G_N_ELEMENTS (KIND_NAMES); i++)
    if (pf_text_matches (name, KIND_NAMES[i]))
      found = i;
  if (found == kind && !reader->xml && name[0] != '\0')
    pf_node_fail (pf_node_get (reader->root, "type"), _ ("expected “%s”, not “%.40s”"),
                  KIND_NAMES[kind], name);
  pf_tree_fail_at_line (reader->tree, 0, _ (INSTEAD[kind][found]));
}

bool
pf_reader_open (PfReader *reader, const char *path, PfTiledKind kind, PfLibrary *library,
                PfWatcher watcher, GError **error)
{
  const double parsed = 0.75;
  g_auto (PfSource) source = { 0 };

  *reader = (PfReader){ .path = path,
                        .watcher = pf_watcher_part (&watcher, parsed, 1),
                        .library = library,
                        .paths = new_cache () };
  reader->read_ahead = g_ptr_array_new_with_free_func ((GDestroyNotify)pf_unref);
  if (!pf_source_open (&source, path, pf_watcher_part (&watcher, 0, parsed), error))
    return false;
  reader->xml = pf_xml_sniff (&source);
  reader->tree = reader->xml ? pf_xml_parse (
                     &source, kind == PF_TILED_MAP ? pf_read_object_ahead : NULL, reader, error)
                             : pf_json_parse_level (&source, error);
  if (reader->tree == NULL)
    return false;
  reader->root = pf_tree_root (reader->tree);
  check_kind (reader, kind);
  return pf_tree_check (reader->tree, error);
}

void
pf_reader_clear (PfReader *reader)
{
  g_clear_pointer (&reader->tree, pf_tree_free);
  g_clear_pointer (&reader->read_ahead, g_ptr_array_unref);
  g_clear_pointer (&reader->paths, g_hash_table_unref);
  for (size_t i = 0; i < PF_PLAIN_EXTRAS; i++)
    pf_unref (reader->plain[i]);
  for (size_t i = 0; i < PF_RECENT_CLASSES; i++)
    pf_unref (reader->classes[i]);
}

bool
pf_reader_advance (PfReader *reader, size_t work)
{
  g_autoptr (GError) error = NULL;

  reader->done += work;
  if (reader->work == 0
      || pf_watcher_goes_on (&reader->watcher, MIN ((double)reader->done / (double)reader->work, 1),
                             &error))
    return true;
  pf_tree_fail_with (reader->tree, error);
  return false;
}

const char *
pf_read_path (PfReader *reader, const PfNode *node)
{
  const char *reference = pf_node_text (node, "");
  const char *path = g_hash_table_lookup (reader->paths, reference);

  if (path == NULL && reference[0] != '\0') {
    g_autofree char *resolved = pf_path_resolve (reader->path, reference);

    path = pf_text_new (resolved);
    g_hash_table_insert (reader->paths, g_strdup (reference), (char *)path);
  }
  return path;
}

/* From `member` on, the first of that name, where it is not of the kind to pass over. */
static const PfNode *
find (const PfNode *member, const char *name, PfNodeKind passed_over)
{
  for (; member != NULL; member = member->next)
    if (pf_names_equal (member->name, name) && member->kind != passed_over)
      return member;
  return NULL;
}

static const PfNode *
take (const PfNode *node, const char *name, PfNodeKind passed_over, PfMark mark)
{
  const PfNode *member = pf_mark (find (pf_node_members (node), name, passed_over), PF_MARK_READ);

  return member != NULL && member->kind != PF_NODE_NULL ? pf_mark (member, mark) : NULL;
}

const PfNode *
pf_take_value (const PfNode *node, const char *name)
{
  return take (node, name, PF_NODE_ELEMENT, PF_MARK_READ);
}

const PfNode *
pf_take_number (const PfNode *node, const char *name)
{
  return pf_mark (find (pf_node_members (node), name, PF_NODE_ELEMENT), PF_MARK_READ);
}

const PfNode *
pf_take_child (const PfNode *node, const char *name)
{
  return take (node, name, PF_NODE_ATTRIBUTE, PF_MARK_READ);
}

const PfNode *
pf_take_wrapper (const PfNode *node, const char *name)
{
  const PfNode *wrapper = pf_take_child (node, name);

  return pf_node_members (wrapper) != NULL ? pf_mark (wrapper, PF_MARK_WRAPPER) : wrapper;
}

const PfNode *
pf_take_content (const PfNode *element, PfNodeKind kind)
{
  const PfNode *member = pf_node_members (element);

  while (member != NULL && member->kind != kind)
    member = member->next;
  return pf_mark (member, PF_MARK_READ);
}

/* Goes on to the next wrapper when one runs out. */
static const PfNode *
next_wrapped (const PfNode *node, const PfListing *listing, const PfNode *item)
{
  const PfNode *wrapper = item != NULL ? item->parent : NULL;

  item = item != NULL ? find (item->next, listing->tag, PF_NODE_ATTRIBUTE) : NULL;
  while (item == NULL) {
    wrapper =
        find (wrapper != NULL ? wrapper->next : node->first, listing->wrapper, PF_NODE_ATTRIBUTE);
    if (pf_mark (wrapper, PF_MARK_WRAPPER) == NULL)
      return NULL;
    item = find (wrapper->first, listing->tag, PF_NODE_ATTRIBUTE);
  }
  return item;
}

bool
pf_next_item (const PfNode *node, const PfListing *listing, const PfNode **item)
{
  if (node == NULL)
    *item = NULL;
  else if (node->kind != PF_NODE_ELEMENT)
    *item = *item != NULL ? (*item)->next : pf_node_items (pf_take_child (node, listing->key));
  else if (listing->wrapper != NULL)
    *item = next_wrapped (node, listing, *item);
  else
    *item = find (*item != NULL ? (*item)->next : node->first, listing->tag, PF_NODE_ATTRIBUTE);
  return pf_mark (*item, PF_MARK_READ) != NULL;
}

const PfExtra *
pf_part_extra (const PfPart *part)
{
  const unsigned habits = part->habits | (part->reader->xml ? PF_HABIT_XML : 0);
  const PfExtra **plain = &part->reader->plain[(part->stated + habits) % PF_PLAIN_EXTRAS];
  PfKeptList kept = { 0 };

  if (pf_node_members (part->node) != NULL)
    pf_kept_collect (&kept, part->node, part->reader->path);
  if (kept.length == 0 && *plain != NULL && (*plain)->stated == part->stated
      && (*plain)->habits == habits)
    return pf_ref (*plain);

  PfExtra *extra = pf_extra_new ();
  extra->stated = part->stated;
  extra->habits = habits;
  extra->kept = kept;
  if (kept.length == 0)
    pf_set (plain, extra);
  return extra;
}

void
pf_part_end_plain (const PfPart *part)
{
  pf_auto const PfExtra *extra = pf_part_extra (part);

  if (extra->kept.length > 0)
    part->reader->habits |= PF_HABIT_DROPPED;
}
