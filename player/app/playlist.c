#include "app/playlist.h"

#include "base/path.h"
#include "formats/game-file.h"
#include "formats/json.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <string.h>

static bool
read_game (const char *path, GStrvBuilder *levels, GError **error)
{
  g_autoptr (PfTree) tree = pf_json_load (path, error);

  if (tree == NULL)
    return false;

  const PfNode *list = pf_node_require (pf_tree_root (tree), "levels");
  pf_node_int (pf_node_get (pf_tree_root (tree), "format"), 1, 1, 1);
  if (list != NULL && pf_node_items (list) == NULL)
    pf_node_fail (list, _ ("the game has no levels"));
  for (const PfNode *item = pf_node_items (list); item != NULL; item = item->next) {
    g_autofree char *level = pf_path_resolve (path, pf_node_text (item, ""));

    g_strv_builder_add (levels, level);
  }
  return pf_tree_check (tree, error);
}

GStrv
pf_playlist_load (const char *path, GError **error)
{
  g_autoptr (GStrvBuilder) levels = g_strv_builder_new ();
  g_autofree char *name = g_path_get_basename (path);

  if (!g_str_equal (name, PF_GAME_FILE_NAME))
    g_strv_builder_add (levels, path);
  else if (!read_game (path, levels, error))
    return NULL;
  return g_strv_builder_end (levels);
}

static int
compare_names (const void *first, const void *second)
{
  return strcmp (*(char *const *)first, *(char *const *)second);
}

static void
add_folder (GStrvBuilder *levels, const char *folder)
{
  g_auto (GStrv) names = g_resources_enumerate_children (folder + strlen ("resource://"), 0, NULL);

  qsort (names, g_strv_length (names), sizeof *names, compare_names);
  for (char **name = names; *name != NULL; name++) {
    g_autofree char *path = g_strconcat (folder, *name, NULL);

    if (g_str_has_suffix (path, "/"))
      add_folder (levels, path);
    else if (pf_path_has_extension (path, ".tmj"))
      g_strv_builder_add (levels, path);
  }
}

GStrv
pf_playlist_bundled (void)
{
  g_autoptr (GStrvBuilder) levels = g_strv_builder_new ();

  add_folder (levels, PF_BUILT_IN "levels/");
  return g_strv_builder_end (levels);
}

char *
pf_playlist_title (const char *path)
{
  g_autofree char *stem = pf_path_stem (path);
  const size_t digits = strspn (stem, "0123456789");
  const bool numbered = digits > 0 && stem[digits] == '-' && stem[digits + 1] != '\0';
  char *title = g_strdelimit (g_strdup (stem + (numbered ? digits + 1 : 0)), "-_", ' ');

  title[0] = g_ascii_toupper (title[0]);
  return title;
}
