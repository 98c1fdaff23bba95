#include "app/playlist.h"

#include "base/error.h"
#include "base/path.h"
#include "formats/game-file.h"
#include "games/bundled.h"

#include <glib/gi18n-lib.h>
#include <string.h>

GStrv
pf_playlist_load (const char *path, GError **error)
{
  if (!pf_game_file_recognises (path))
    return g_strdupv ((char *[]){ (char *)path, NULL });

  g_autoptr (PfGameFile) game = pf_game_file_load (path, error);
  g_autofree char *name = g_filename_display_name (path);

  if (game != NULL && game->levels[0] != NULL)
    return g_steal_pointer (&game->levels);
  if (game != NULL)
    g_set_error (error, PF_ERROR, PF_ERROR_INVALID, _ ("%s: levels: the game has no levels"), name);
  return NULL;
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
