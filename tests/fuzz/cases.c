/* The fuzzers' entry points over the fixtures, over the files in fixtures/fuzz/TARGET that once
 * found a fault, and over a few damaged copies of each. */
#include "base/file.h"
#include "fuzz/damage.h"
#include "fuzz/targets.h"
#include "support/support.h"

#include <string.h>

enum {
  DAMAGED_COPIES = 6,
};

static const char *const FIXTURES[] = { "formats", "ldtk", "reference" };

static void
run_damaged (const FuzzTarget *target, const char *path, PfPainter *painter)
{
  g_autoptr (GBytes) contents = pf_file_read (path, NULL);
  g_autofree char *copy = support_scratch (target->file_name);

  for (int i = 0; i < DAMAGED_COPIES; i++) {
    g_autoptr (GString) text = g_string_new (g_bytes_get_data (contents, NULL));

    fuzz_damage (text, g_test_rand_int ());
    fuzz_run (target, copy, text->str, text->len, painter);
  }
}

/* Returns how many files were accepted. Those of other formats must be refused cleanly. */
static int
run_folder (const FuzzTarget *target, const char *name, PfPainter *painter)
{
  g_autofree char *folder = support_fixture (name);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  g_autoptr (GList) paths = NULL;
  int accepted = 0;

  for (const char *file; listing != NULL && (file = g_dir_read_name (listing)) != NULL;)
    paths =
        g_list_insert_sorted (paths, g_build_filename (folder, file, NULL), (GCompareFunc)strcmp);
  for (const GList *item = paths; item != NULL; item = item->next) {
    g_autofree char *path = item->data;

    g_test_message ("%s", path);
    if (target->run (path, painter)) {
      run_damaged (target, path, painter);
      accepted++;
    }
  }
  return accepted;
}

static void
test_target (const void *data)
{
  const FuzzTarget *target = data;
  g_autoptr (PfPainter) painter = pf_painter_new ();
  g_autofree char *own = g_build_filename ("fuzz", target->name, NULL);
  int accepted = run_folder (target, own, painter);

  for (size_t i = 0; i < G_N_ELEMENTS (FIXTURES); i++)
    accepted += run_folder (target, FIXTURES[i], painter);
  g_assert_cmpint (accepted, >, 0);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  for (const FuzzTarget *target = FUZZ_TARGETS; target->name != NULL; target++) {
    g_autofree char *path = g_strconcat ("/fuzz/", target->name, NULL);

    g_test_add_data_func (path, target, test_target);
  }
  return g_test_run ();
}
