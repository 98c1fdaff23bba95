#include "app/playlist.h"

#include "base/path.h"
#include "formats/game-file.h"
#include "formats/json.h"
#include "games/bundled.h"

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

GStrv
pf_playlist_bundled (const GArray *bundled, guint first)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();
  const PfBundledLevel *levels = (const PfBundledLevel *)bundled->data;

  g_strv_builder_add (paths, levels[first].path);
  for (guint i = first + 1;
       i < bundled->len && levels[i].game == levels[first].game && !levels[i].is_template; i++)
    g_strv_builder_add (paths, levels[i].path);
  return g_strv_builder_end (paths);
}

char *
pf_playlist_title (const PfLevel *level, const char *path)
{
  const PfProperty *own = pf_properties_find (level->properties, "title");

  /* A user's level that was made from a template still has the template's title. */
  if (own != NULL && pf_path_is_built_in (path))
    return g_strdup (_ (own->text));

  g_autofree char *stem = pf_path_stem (path);
  const size_t digits = strspn (stem, "0123456789");
  const bool numbered = digits > 0 && stem[digits] == '-' && stem[digits + 1] != '\0';
  char *title = g_strdelimit (g_strdup (stem + (numbered ? digits + 1 : 0)), "-_", ' ');

  title[0] = g_ascii_toupper (title[0]);
  return title;
}
