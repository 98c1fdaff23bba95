#include "formats/game-file.h"

#include "base/path.h"

#include <json.h>

enum {
  FORMAT = 1,
  STYLE = JSON_C_TO_STRING_PRETTY | JSON_C_TO_STRING_SPACED | JSON_C_TO_STRING_NOSLASHESCAPE,
};

GBytes *
pf_game_file_encode (const char *title, const char *const *levels, const char *path)
{
  json_object *game = json_object_new_object ();
  json_object *list = json_object_new_array ();

  for (; *levels != NULL; levels++) {
    g_autofree char *reference = pf_path_relative (path, *levels);

    json_object_array_add (list, json_object_new_string (reference));
  }
  json_object_object_add (game, "format", json_object_new_int (FORMAT));
  json_object_object_add (game, "title", json_object_new_string (title));
  json_object_object_add (game, "levels", list);

  char *text = g_strconcat (json_object_to_json_string_ext (game, STYLE), "\n", NULL);
  json_object_put (game);
  return g_bytes_new_take (text, strlen (text));
}
