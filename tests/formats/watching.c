/* Reading and writing a level tell how far they are, and end when they are told to. */
#include "levels.h"

#include "formats/import.h"

#include <gio/gio.h>

typedef struct {
  double stop_at; /* the progress at which it gives up */
  double done;
  int calls, calls_after_stop;
} Watch;

static bool
goes_on (double done, void *data)
{
  Watch *watch = data;

  g_assert_cmpfloat (done, >=, watch->done - 1e-9);
  g_assert_cmpfloat (done, <=, 1 + 1e-9);
  watch->calls++;
  watch->calls_after_stop += watch->done >= watch->stop_at;
  watch->done = done;
  return done < watch->stop_at;
}

/* Gives whether it succeeded. */
typedef bool Work (const char *path, PfWatcher watcher, GError **error);

static void
assert_is_watched (Work *work, const char *path)
{
  static const double STOPS[] = { 0, 0.3, 0.8, 2 };

  for (size_t i = 0; i < G_N_ELEMENTS (STOPS); i++) {
    Watch watch = { .stop_at = STOPS[i] };
    g_autoptr (GError) error = NULL;

    if (work (path, (PfWatcher){ .goes_on = goes_on, .data = &watch }, &error)) {
      g_assert_cmpfloat (watch.stop_at, >, 1);
      g_assert_cmpfloat (watch.done, >=, 0.9);
      g_assert_cmpint (watch.calls, >, 10);
    } else {
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
      g_assert_cmpfloat (watch.done, <, watch.stop_at + 0.2);
      g_assert_cmpint (watch.calls_after_stop, <=, 1);
    }
  }
}

static const PfLevel *
make_level (void)
{
  PfLevel *level = pf_level_new (256, 256, 8, 8);

  for (int i = 0; i < 4; i++) {
    PfLayer *layer = pf_level_add_layer (level, 0, i, pf_layer_new (PF_LAYER_TILES, "Tiles"));

    pf_grid_set (&layer->cells, (PfCell){ i, i }, 1);
  }

  const int id = pf_level_add_layer (level, 0, 4, pf_layer_new (PF_LAYER_OBJECTS, "Things"))->id;
  for (int i = 0; i < 3000; i++)
    pf_level_add_object (level, id, pf_object_new (PF_SHAPE_POINT));
  return level;
}

static bool
load (const char *path, PfWatcher watcher, GError **error)
{
  pf_auto const PfLevel *level = pf_level_load_watched (path, watcher, error);

  return level != NULL;
}

/* A save that is given up leaves the file alone. */
static bool
save (const char *path, PfWatcher watcher, GError **error)
{
  pf_auto const PfLevel *level = make_level ();
  const bool saved = pf_level_save_watched (level, path, watcher, error);

  g_assert_true (g_file_test (path, G_FILE_TEST_EXISTS) == saved);
  return saved;
}

static void
test_levels (void)
{
  static const char *const NAMES[] = { "level.tmj", "level.tmx" };

  for (size_t i = 0; i < G_N_ELEMENTS (NAMES); i++) {
    g_autofree char *path = support_scratch (NAMES[i]);

    assert_is_watched (save, path);
    assert_is_watched (load, path);
  }
}

static bool
import (const char *path, PfWatcher watcher, GError **error)
{
  g_autoptr (PfImport) read = pf_import_read_watched (path, watcher, error);

  return read != NULL;
}

static void
test_imports (void)
{
  g_autoptr (GString) boards = g_string_new (NULL);
  g_autoptr (GString) project =
      g_string_new ("{'jsonVersion':'1.5.3','defaultGridSize':16,'defs':{},'levels':[");

  for (int i = 0; i < 40; i++) {
    for (int row = 0; row < 5; row++)
      g_string_append (boards, "1 2 3 4 5 6 7 0\n - - - - - - -\n");
    g_string_append (boards, "\n");
    g_string_append_printf (
        project, "%s{'identifier':'L%d','pxWid':16,'pxHei':16,%9000s'layerInstances':[]}",
        i > 0 ? "," : "", i, "");
  }
  g_strdelimit (g_string_append (project, "]}")->str, "'", '"');

  g_autofree char *set = levels_write ("levels", boards->str);
  g_autofree char *ldtk = levels_write ("world.ldtk", project->str);
  assert_is_watched (import, set);
  assert_is_watched (import, ldtk);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/watching/levels", test_levels);
  g_test_add_func ("/watching/imports", test_imports);
  return g_test_run ();
}
