#include "base/file.h"
#include "base/error.h"
#include "base/limits.h"
#include "base/path.h"
#include "support/support.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static bool
write_text (const char *path, const char *text, GError **error)
{
  g_autoptr (GBytes) contents = g_bytes_new (text, strlen (text));

  return pf_file_write (path, contents, error);
}

static char *
old_file (void)
{
  char *path = support_scratch ("level.tmj");

  g_assert_true (write_text (path, "old", NULL));
  return path;
}

static void
assert_holds (const char *path, const char *text)
{
  g_autoptr (GBytes) contents = pf_file_read (path, NULL);

  g_assert_nonnull (contents);
  g_assert_cmpuint (g_bytes_get_size (contents), ==, strlen (text));
  g_assert_cmpstr (g_bytes_get_data (contents, NULL), ==, text);
}

static void
assert_unreadable (const char *path, PfError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (pf_file_read (path, &error));
  g_assert_error (error, PF_ERROR, (int)code);
  g_assert_true (g_str_has_prefix (error->message, path));
}

static void
test_saving_keeps_the_mode (void)
{
  g_autofree char *path = old_file ();
  GStatBuf status;

  umask (077);
  g_assert_cmpint (g_chmod (path, 0664), ==, 0);
  g_assert_true (write_text (path, "new", NULL));
  assert_holds (path, "new");
  g_assert_cmpint (g_stat (path, &status), ==, 0);
  g_assert_cmpint (status.st_mode & 07777, ==, 0664);
}

static void
test_saving_keeps_a_link (void)
{
  g_autofree char *path = old_file ();
  g_autofree char *link = support_scratch ("link.tmj");

  g_assert_cmpint (symlink ("level.tmj", link), ==, 0);
  g_assert_true (write_text (link, "new", NULL));
  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  assert_holds (path, "new");
}

static void
test_a_read_only_file_is_refused (void)
{
  g_autofree char *path = old_file ();
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (g_chmod (path, 0444), ==, 0);
  g_assert_false (write_text (path, "new", &error));
  g_assert_true (g_str_has_suffix (error->message, "level.tmj: the file is read-only"));
  assert_holds (path, "old");
}

static void
test_a_full_disk_leaves_only_the_old_file (void)
{
  g_autofree char *path = old_file ();
  g_autofree char *large = g_strnfill (100000, 'x');
  g_autoptr (GError) error = NULL;
  struct rlimit usual;

  signal (SIGXFSZ, SIG_IGN);
  g_assert_cmpint (getrlimit (RLIMIT_FSIZE, &usual), ==, 0);
  g_assert_cmpint (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 1000, usual.rlim_max }), ==, 0);
  const bool saved = write_text (path, large, &error);
  g_assert_cmpint (setrlimit (RLIMIT_FSIZE, &usual), ==, 0);

  g_assert_false (saved);
  g_assert_true (g_str_has_suffix (error->message, "level.tmj: File too large"));
  assert_holds (path, "old");

  g_autofree char *parent = g_path_get_dirname (path);
  g_autoptr (GDir) folder = g_dir_open (parent, 0, NULL);
  g_assert_cmpstr (g_dir_read_name (folder), ==, "level.tmj");
  g_assert_null (g_dir_read_name (folder));
}

static G_GNUC_NORETURN void
save_for_ever (const char *path, const char *first, const char *second)
{
  while (write_text (path, first, NULL) && write_text (path, second, NULL))
    continue;
  _exit (1);
}

static void
test_a_killed_save_is_all_or_nothing (void)
{
  g_autofree char *path = support_scratch ("level.tmj");
  g_autofree char *first = g_strnfill (30000, 'a');
  g_autofree char *second = g_strnfill (20000, 'b');

  g_assert_true (write_text (path, second, NULL));
  for (int i = 0; i < 200; i++) {
    const pid_t saver = fork ();
    int status = 0;

    g_assert_cmpint (saver, >=, 0);
    if (saver == 0)
      save_for_ever (path, first, second);
    g_usleep (g_test_rand_int_range (0, 3000));
    kill (saver, SIGKILL);
    waitpid (saver, &status, 0);
    g_assert_true (WIFSIGNALED (status));

    g_autofree char *text = NULL;
    g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
    g_assert_true (g_str_equal (text, first) || g_str_equal (text, second));
  }
}

static void
test_only_ordinary_files_are_used (void)
{
  g_autofree char *path = support_scratch ("pipe");

  assert_unreadable (path, PF_ERROR_FILE);
  assert_unreadable (g_get_tmp_dir (), PF_ERROR_FILE);
  assert_unreadable (PF_BUILT_IN "nothing", PF_ERROR_FILE);
  g_assert_cmpint (mkfifo (path, 0600), ==, 0);
  assert_unreadable (path, PF_ERROR_FILE);
  g_assert_false (write_text (path, "new", NULL));
}

static void
test_an_oversize_file_is_refused (void)
{
  g_autofree char *path = old_file ();

  g_assert_cmpint (truncate (path, PF_MAX_FILE_BYTES + 1), ==, 0);
  assert_unreadable (path, PF_ERROR_TOO_LARGE);
}

static void
test_an_empty_file_round_trips (void)
{
  g_autofree char *path = old_file ();

  g_assert_true (write_text (path, "", NULL));
  assert_holds (path, "");
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/file/saving-keeps-the-mode", test_saving_keeps_the_mode);
  g_test_add_func ("/file/saving-keeps-a-link", test_saving_keeps_a_link);
  g_test_add_func ("/file/a-read-only-file-is-refused", test_a_read_only_file_is_refused);
  g_test_add_func ("/file/a-full-disk-leaves-only-the-old-file",
                   test_a_full_disk_leaves_only_the_old_file);
  g_test_add_func ("/file/a-killed-save-is-all-or-nothing", test_a_killed_save_is_all_or_nothing);
  g_test_add_func ("/file/only-ordinary-files-are-used", test_only_ordinary_files_are_used);
  g_test_add_func ("/file/an-oversize-file-is-refused", test_an_oversize_file_is_refused);
  g_test_add_func ("/file/an-empty-file-round-trips", test_an_empty_file_round_trips);
  return g_test_run ();
}
