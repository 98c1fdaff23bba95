/* Goes through a project's definitions, worlds and levels. */
#include "formats/ldtk/ldtk.h"

#include "base/path.h"
#include "formats/json.h"
#include "formats/ldtk/reader.h"

#include <glib/gi18n-lib.h>

/* A level's entry in the project file. */
#define PARSED 0.6 /* of the work on a file */

typedef struct {
  const PfNode *node;
  const char *world; /* NULL unless the project has a list of worlds */
  int64_t x, y;      /* in its world */
} Entry;

static void
check_version (const PfLdtkProject *project, const PfNode *node)
{
  const char *version = pf_node_text (node, "1.5");
  char *rest = NULL;
  const guint64 major = g_ascii_strtoull (version, &rest, 10);
  const guint64 minor = *rest == '.' ? g_ascii_strtoull (rest + 1, NULL, 10) : 0;

  if (major == 0 && minor < 8)
    pf_node_fail (node, _ ("LDtk %.20s is too old; save the project with 0.9 or later"), version);
  else if (major > 1 || (major == 1 && minor > 5))
    pf_import_note (project->import,
                    _ ("The project is from LDtk %s. Whatever is newer than 1.5 is left out."),
                    version);
}

static int
common_divisor (int a, int b)
{
  return b == 0 ? a : common_divisor (b, a % b);
}

/* The largest grid that holds every IntGrid cell whole, and is no coarser than any tile layer's. A
 * tile layer whose grid is much finer than its tiles is for placing them freely. */
static int
choose_grid (const PfLdtkProject *project, const PfNode *root)
{
  int for_values = 0;
  int for_tiles = 0;

  for (const PfNode *layer = pf_node_items (pf_node_get (project->definitions, "layers"));
       layer != NULL; layer = layer->next) {
    const char *type = pf_node_text (pf_node_get (layer, "__type"), NULL);
    const PfLdtkAtlas *atlas = pf_ldtk_atlas_find (project, pf_ldtk_uid (layer, "tilesetDefUid"));
    const int grid = pf_ldtk_grid (layer, "gridSize");
    const int side =
        atlas != NULL && atlas->sheet->tile_width > 4 * grid ? atlas->sheet->tile_width : grid;

    if (pf_text_matches (type, "IntGrid"))
      for_values = common_divisor (for_values, grid);
    else if (!pf_text_matches (type, "Entities"))
      for_tiles = for_tiles > 0 ? MIN (for_tiles, side) : side;
  }
  if (for_tiles > 0 && for_values % for_tiles == 0)
    return for_tiles;
  return for_values > 0 ? for_values : pf_ldtk_grid (root, "defaultGridSize");
}

static void
read_definitions (PfLdtkProject *project, const PfNode *root)
{
  project->definitions = pf_node_require (root, "defs");
  for (const PfNode *node = pf_node_items (pf_node_get (project->definitions, "tilesets"));
       node != NULL; node = node->next) {
    PfLdtkAtlas *atlas = pf_ldtk_atlas_read (node, project->path);

    g_ptr_array_add (project->atlases, atlas);
    if (pf_ldtk_atlas_find (project, atlas->uid) == NULL)
      g_hash_table_insert (project->atlas_uids, GINT_TO_POINTER (atlas->uid), atlas);
  }
  project->grid = choose_grid (project, root);

  for (const PfNode *layer = pf_node_items (pf_node_get (project->definitions, "layers"));
       layer != NULL; layer = layer->next)
    if (pf_node_items (pf_node_get (layer, "autoRuleGroups")) != NULL)
      pf_import_note (project->import, _ ("Auto-layer rules are left out. The tiles that they made "
                                          "are kept, but no longer follow the IntGrid values."));
  if (pf_node_items (pf_node_get (project->definitions, "entities")) != NULL
      || pf_node_items (pf_node_get (project->definitions, "levelFields")) != NULL)
    pf_import_note (
        project->import,
        _ ("Entities and levels keep their fields’ values, but the definitions are left "
           "out: defaults, limits and the choices of each enum."));
}

/* In a linear layout the file holds no positions, and levels follow one another. */
static void
list_levels (const PfNode *world, const char *name, GArray *entries)
{
  const char *layout = pf_node_text (pf_node_get (world, "worldLayout"), NULL);
  const bool across = pf_text_matches (layout, "LinearHorizontal");
  const bool down = pf_text_matches (layout, "LinearVertical");
  int64_t along = 0;

  for (const PfNode *node = pf_node_items (pf_node_get (world, "levels")); node != NULL;
       node = node->next) {
    Entry entry = { node, name, across ? along : 0, down ? along : 0 };

    if (across || down) {
      along += pf_ldtk_size (node, across ? "pxWid" : "pxHei");
    } else {
      entry.x = pf_node_int (pf_node_get (node, "worldX"), 0, G_MININT, G_MAXINT);
      entry.y = pf_node_int (pf_node_get (node, "worldY"), 0, G_MININT, G_MAXINT);
    }
    g_array_append_val (entries, entry);
  }
}

/* Names come first, because a field may refer to a later level. */
static void
name_level (PfLdtkProject *project, const Entry *entry, bool with_world)
{
  const char *own = pf_node_text (pf_node_require (entry->node, "identifier"), "");
  const char *iid = pf_node_text (pf_node_get (entry->node, "iid"), NULL);
  g_autofree char *full = with_world ? g_strconcat (entry->world, "-", own, NULL) : g_strdup (own);
  const PfImportedLevel *added = pf_import_add_level (project->import, full);

  if (iid != NULL)
    g_hash_table_insert (project->level_names, (void *)iid, added->name);
}

static const PfLevel *
read_level (PfLdtkProject *project, const Entry *entry, PfWatcher watcher, GError **error)
{
  const char *reference = pf_node_text (pf_node_get (entry->node, "externalRelPath"), NULL);
  g_autoptr (PfTree) own_file = NULL;

  if (!pf_watcher_goes_on (&watcher, 0, error))
    return NULL;
  if (reference != NULL && pf_node_get (entry->node, "layerInstances") == NULL) {
    g_autofree char *path = pf_path_resolve (project->path, reference);

    if ((own_file = pf_json_load_project (path, pf_watcher_part (&watcher, 0, PARSED), error))
        == NULL)
      return NULL;
  }

  pf_auto const PfLevel *level =
      pf_ldtk_read_level (project, own_file != NULL ? pf_tree_root (own_file) : entry->node);
  PfProperties *properties = &pf_edit (&level)->properties;

  pf_ldtk_add_text (properties, "ldtk.world", entry->world);
  pf_ldtk_add_int (properties, "ldtk.world_x", entry->x);
  pf_ldtk_add_int (properties, "ldtk.world_y", entry->y);
  pf_ldtk_add_int (properties, "ldtk.world_depth",
                   pf_ldtk_pixels (pf_node_get (entry->node, "worldDepth")));
  return own_file == NULL || pf_tree_check (own_file, error) ? pf_steal (&level) : NULL;
}

static bool
read_project (PfLdtkProject *project, const PfTree *tree, PfWatcher watcher, GError **error)
{
  const PfNode *root = pf_tree_root (tree);
  const PfNode *worlds = pf_node_items (pf_node_get (root, "worlds"));
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));

  if (pf_node_get (root, "jsonVersion") == NULL)
    pf_node_fail (root, _ ("this is not an LDtk project"));
  check_version (project, pf_node_get (root, "jsonVersion"));
  read_definitions (project, root);

  g_autoptr (GHashTable) layers = pf_ldtk_by_uid (pf_node_get (project->definitions, "layers"));
  g_autoptr (GHashTable) entities = pf_ldtk_by_uid (pf_node_get (project->definitions, "entities"));
  project->layers = layers;
  project->entities = entities;

  if (worlds == NULL)
    list_levels (root, NULL, entries);
  for (const PfNode *world = worlds; world != NULL; world = world->next)
    list_levels (world, pf_node_text (pf_node_require (world, "identifier"), ""), entries);
  if (entries->len == 0)
    pf_node_fail (root, _ ("the project has no levels"));
  for (guint i = 0; i < entries->len; i++)
    name_level (project, &g_array_index (entries, Entry, i),
                worlds != NULL && worlds->next != NULL);

  for (guint i = 0; i < entries->len && pf_tree_check (tree, NULL); i++) {
    PfImportedLevel *imported = &g_array_index (project->import->levels, PfImportedLevel, i);

    imported->level = read_level (
        project, &g_array_index (entries, Entry, i),
        pf_watcher_part (&watcher, (double)i / entries->len, (i + 1.0) / entries->len), error);
    if (imported->level == NULL)
      return false;
  }
  return pf_tree_check (tree, error);
}

bool
pf_ldtk_read (const char *path, PfImport *import, PfWatcher watcher, GError **error)
{
  g_autoptr (PfTree) tree =
      pf_json_load_project (path, pf_watcher_part (&watcher, 0, PARSED), error);
  g_autoptr (GPtrArray) atlases =
      g_ptr_array_new_with_free_func ((GDestroyNotify)pf_ldtk_atlas_free);
  g_autoptr (GHashTable) pictures = g_hash_table_new_full (
      g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, (GDestroyNotify)pf_unref);
  g_autoptr (GHashTable) level_names = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) atlas_uids = g_hash_table_new (NULL, NULL);
  PfLdtkProject project = { .path = path,
                            .import = import,
                            .atlases = atlases,
                            .atlas_uids = atlas_uids,
                            .pictures = pictures,
                            .level_names = level_names };

  return tree != NULL
         && read_project (&project, tree, pf_watcher_part (&watcher, PARSED, 1), error);
}
