#include "formats/import.h"
#include "formats/tiled.h"
#include "games/games.h"
#include "support/support.h"

#include <string.h>

#define DEBIAN_LEVELS "/usr/share/games/frozen-bubble/data/levels"
#define PAIR "0 1 2 3 4 5 6 7\n - 7 - 0 - - 3\n"
#define LEVEL PAIR PAIR PAIR PAIR PAIR

static const PfLevel *
level_at (const PfImport *import, guint index)
{
  return g_array_index (import->levels, PfImportedLevel, index).level;
}

static PfImport *
read_text (const char *text, GError **error)
{
  g_autofree char *path = support_scratch ("set");

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return pf_import_read (path, error);
}

/* The next word of a file is the level's next cell. */
static char **
assert_cells (const PfLevel *level, char **word)
{
  g_assert_cmpint (level->width, ==, 8);
  g_assert_cmpint (level->height, ==, 13);
  g_assert_cmpint (pf_properties_find (level->properties, "drop_every")->integer, ==, 9);
  for (PfCell cell = { 0, 0 }; cell.y < 13; cell.y++)
    for (cell.x = 0; cell.x < 8; cell.x++) {
      PfGid expected = 0;

      if (cell.y < 10 && cell.x < 8 - cell.y % 2) {
        while (**word == '\0')
          word++;
        expected = **word == '-' ? 0 : **word - '0' + 1;
        word++;
      }
      g_assert_cmpuint (pf_grid_get (&level->layers.items[0]->cells, cell), ==, expected);
    }
  return word;
}

static void
test_all_of_debians_levels (void)
{
  g_autofree char *text = NULL;

  if (!g_file_get_contents (DEBIAN_LEVELS, &text, NULL, NULL)) {
    g_test_skip ("frozen-bubble-data is not installed");
    return;
  }

  g_autofree char *folder = support_scratch ("game");
  g_auto (GStrv) words = g_strsplit_set (text, " \n", -1);
  g_autoptr (PfImport) import = pf_import_read (DEBIAN_LEVELS, NULL);
  char **word = words;

  g_assert_cmpuint (import->levels->len, ==, 100);
  g_assert_true (pf_import_write (import, folder, false, NULL));
  for (int i = 1; i <= 100; i++) {
    g_autofree char *path = g_strdup_printf ("%s/level-%03d.tmj", folder, i);
    pf_auto const PfLevel *level = pf_level_load (path, NULL);
    g_autoptr (PfStage) stage = pf_stage_for_level (level, NULL);

    word = assert_cells (level, word);
    g_assert_nonnull (stage);
    g_assert_true (
        g_file_test (level->tilesets.items[0]->tileset->picture->path, G_FILE_TEST_IS_REGULAR));
  }
}

static void
test_white_space_changes_nothing (void)
{
  static const char *const CHANGES[][2] = {
    { "\n", "\n" }, { "\n", "\r\n" }, { " ", "\t" }, { "\n\n", "\n\n \t\n\n" }, { "\n", " \n\n" },
  };
  g_auto (GStrv) words = g_strsplit_set (LEVEL LEVEL, " \n", -1);

  for (size_t i = 0; i < G_N_ELEMENTS (CHANGES); i++) {
    g_autoptr (GString) text = g_string_new ("\n\n" LEVEL "\n" LEVEL);
    g_autoptr (GError) error = NULL;

    g_string_replace (g_string_truncate (text, text->len - 1), CHANGES[i][0], CHANGES[i][1], 0);
    g_autoptr (PfImport) import = read_text (text->str, &error);
    g_assert_no_error (error);
    g_assert_cmpuint (import->levels->len, ==, 2);
    assert_cells (level_at (import, 1), assert_cells (level_at (import, 0), words));
  }
}

static void
test_mistakes_name_their_line (void)
{
  static const char *const CASES[][2] = {
    { PAIR "0 1 2\n", "set: line 3: this row must have 8 cells, and has 3" },
    { "0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0\n", "line 2: this row must have 7 cells, and has 8" },
    { LEVEL "\n" PAIR "0 1 8 3 4 5 6 7\n", "line 14: cell 3 is an unknown colour" },
    { "x 1 2 3 4 5 6 7\n", "line 1: cell 1 is an unknown colour" },
    { "0 12 2 3 4 5 6 7\n", "line 1: cell 2 is an unknown colour" },
    { PAIR PAIR "\n" LEVEL, "line 4: a level has 10 rows, and this one ends after 4" },
    { PAIR "0 1 2 3 4 5 6 7\n\n" LEVEL, "line 3: a level has 10 rows, and this one ends after 3" },
    { LEVEL "\n" PAIR, "line 13: a level has 10 rows, and this one ends after 2" },
    { LEVEL PAIR, "line 11: a level has 10 rows, and a blank line must follow it" },
    { "", "can be imported" },
    { "{\"type\": \"map\"}", "can be imported" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (CASES); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (read_text (CASES[i][0], &error));
    if (strstr (error->message, CASES[i][1]) == NULL)
      g_assert_cmpstr (error->message, ==, CASES[i][1]);
  }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/frozen-bubble/debian", test_all_of_debians_levels);
  g_test_add_func ("/frozen-bubble/white-space", test_white_space_changes_nothing);
  g_test_add_func ("/frozen-bubble/mistakes", test_mistakes_name_their_line);
  return g_test_run ();
}
