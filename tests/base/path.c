#include "base/path.h"
#include "support/support.h"

typedef struct {
  const char *holder, *reference, *path;
} Case;

static void
assert_made (char *made, const char *expected)
{
  g_assert_cmpstr (made, ==, expected);
  g_free (made);
}

static void
test_references_round_trip (void)
{
  static const Case CASES[] = {
    { "/game/one.tmj", "tiles.png", "/game/tiles.png" },
    { "/game/levels/one.tmj", "../art/é è.png", "/game/art/é è.png" },
    { "/game/art/one.tmj", "../art-old/a.png", "/game/art-old/a.png" },
    { "/game/one.tmj", "../a.png", "/a.png" },
    { "/game/one.tmj", "./odd:name.png", "/game/odd:name.png" },
    { "/game/one.tmj", "C:\\art\\a.png", "C:\\art\\a.png" },
    { "/game/one.tmj", "https://example.org/a.png", "https://example.org/a.png" },
    { "/game/one.tmj", "", "" },
    { "/game/one.tmj", PF_BUILT_IN "art/a.png", PF_BUILT_IN "art/a.png" },
    { PF_BUILT_IN "levels/one.tmj", "../art/a.png", PF_BUILT_IN "art/a.png" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (CASES); i++) {
    assert_made (pf_path_resolve (CASES[i].holder, CASES[i].reference), CASES[i].path);
    assert_made (pf_path_relative (CASES[i].holder, CASES[i].path), CASES[i].reference);
  }
}

static void
test_references_are_tidied (void)
{
  assert_made (pf_path_resolve ("/game/one.tmj", "art\\old\\..\\a.png"), "/game/art/a.png");
  assert_made (pf_path_resolve ("/game/one.tmj", "/art//a.png"), "/art/a.png");
  assert_made (pf_path_absolute ("/game/./levels/../one.tmj"), "/game/one.tmj");
}

static void
test_names_come_apart (void)
{
  g_assert_true (pf_path_has_extension ("ONE.TMX", ".tmx"));
  g_assert_false (pf_path_has_extension ("levels.tmx/one", ".tmx"));
  assert_made (pf_path_stem ("/game/one.replay.json"), "one.replay");
  assert_made (pf_path_stem ("/game.old/.hidden"), ".hidden");
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/path/references-round-trip", test_references_round_trip);
  g_test_add_func ("/path/references-are-tidied", test_references_are_tidied);
  g_test_add_func ("/path/names-come-apart", test_names_come_apart);
  return g_test_run ();
}
