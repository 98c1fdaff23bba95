#include "view/best.h"

static void
test_only_better_is_kept (void)
{
  g_assert_cmpint (pf_best_load ("/a.tmj"), ==, 0);
  g_assert_true (pf_best_store ("/a.tmj", 5000000000, NULL));
  g_assert_true (pf_best_store ("/a.tmj", 30, NULL));
  g_assert_true (pf_best_store ("/b.tmj", 30, NULL));
  g_assert_cmpint (pf_best_load ("/a.tmj"), ==, 5000000000);
  g_assert_cmpint (pf_best_load ("/b.tmj"), ==, 30);
}

static void
test_failure_is_told (void)
{
  g_autofree char *obstacle = g_build_filename (g_get_user_data_dir (), "playfield", NULL);
  g_autoptr (GError) error = NULL;

  g_mkdir_with_parents (g_get_user_data_dir (), 0700);
  g_assert_true (g_file_set_contents (obstacle, "", 0, NULL));
  g_assert_false (pf_best_store ("/a.tmj", 30, &error));
  g_assert_nonnull (error);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/best/only-better-is-kept", test_only_better_is_kept);
  g_test_add_func ("/best/failure-is-told", test_failure_is_told);
  return g_test_run ();
}
