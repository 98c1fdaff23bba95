#include "support/support.h"

void
support_init (int *argc, char ***argv)
{
  g_test_init (argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
}

char *
support_fixture (const char *name)
{
  return g_test_build_filename (G_TEST_DIST, "fixtures", name, NULL);
}

char *
support_corpus (const char *name)
{
  g_autofree char *corpus =
      g_canonicalize_filename ("../../shared/corpus", g_test_get_dir (G_TEST_DIST));

  if (!g_file_test (corpus, G_FILE_TEST_IS_DIR)) {
    g_test_skip ("no corpus beside the source tree");
    return NULL;
  }
  return g_build_filename (corpus, name, NULL);
}

char *
support_scratch (const char *name)
{
  g_assert_cmpint (g_mkdir_with_parents (g_get_user_cache_dir (), 0700), ==, 0);
  return g_build_filename (g_get_user_cache_dir (), name, NULL);
}
