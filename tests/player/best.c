#include "view/best.h"

#include "support/support.h"

#include <glib/gstdio.h>

/* One test, because GLib looks for the data folder only once. */
static void
test_storing (void)
{
  g_autofree char *data = support_scratch ("data");
  g_autoptr (GError) error = NULL;

  g_setenv ("XDG_DATA_HOME", data, true);
  g_assert_cmpstr (g_get_user_data_dir (), ==, data);
  g_assert_true (g_file_set_contents (data, "not a folder", -1, NULL));
  g_assert_false (pf_best_store ("/a.tmj", 30, &error));
  g_assert_nonnull (error);

  g_assert_no_errno (g_remove (data));
  g_assert_cmpint (pf_best_load ("/a.tmj"), ==, 0);
  g_assert_true (pf_best_store ("/a.tmj", 5000000000, NULL));
  g_assert_true (pf_best_store ("/a.tmj", 30, NULL));
  g_assert_true (pf_best_store ("/b.tmj", 30, NULL));
  g_assert_cmpint (pf_best_load ("/a.tmj"), ==, 5000000000);
  g_assert_cmpint (pf_best_load ("/b.tmj"), ==, 30);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/best/storing", test_storing);
  return g_test_run ();
}
