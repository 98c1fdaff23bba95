/* Opens and saves large levels beside Tiled, each as a whole process on files that Tiled wrote.
 *
 * The program starts itself for every piece of work, so that peak memory is that work's alone. */
#include "bench.h"

#include "base/path.h"
#include "formats/tiled.h"

#include <sys/resource.h>
#include <sys/wait.h>

typedef struct {
  const char *work;
  const char *format; /* as Tiled names it, and the extension */
  int side;           /* of three tile layers */
  PfEncoding encoding;
  int objects;
  double target; /* the ratio; a row without one only opens its level */
} Row;

static const Row ROWS[] = {
  { "Open and save 1024² × 3 layers, JSON arrays", "json", 1024, PF_ENCODING_CSV, 0, 15 },
  { "The same as TMX CSV", "tmx", 1024, PF_ENCODING_CSV, 0, 5 },
  { "The same as TMX zstd", "tmx", 1024, PF_ENCODING_ZSTD, 0, 4 },
  { "The same as TMX zlib", "tmx", 1024, PF_ENCODING_ZLIB, 0, 2 },
  { "Open and save 100,000 objects, JSON", "json", 16, PF_ENCODING_CSV, 100000, 4 },
  { "The same as TMX", "tmx", 16, PF_ENCODING_CSV, 100000, 4 },
  { "Open 4096² × 3 layers, JSON arrays", "json", 4096, PF_ENCODING_CSV, 0, 0 },
};

typedef struct {
  const char *const *arguments;
  long megabytes;
} Process;

/* Ground everywhere, and fewer tiles on each layer above. A few are flipped. */
static void
paint (PfLayer *layer, int sparseness)
{
  for (int y = 0; y < layer->area.height; y++)
    for (int x = 0; x < layer->area.width; x++)
      if (g_random_int_range (0, sparseness) == 0)
        pf_grid_set (&layer->cells, (PfCell){ x, y },
                     g_random_int_range (1, 89) | (g_random_int () % 50 == 0 ? PF_GID_FLIP_X : 0));
}

static void
add_object (PfLevel *level, int layer_id)
{
  static const char *const CLASSES[] = { "diamond", "walker", "crate" };
  PfObject *object = pf_level_add_object (level, layer_id, pf_object_new (PF_SHAPE_RECTANGLE));

  object->class_name = pf_text_new (CLASSES[g_random_int_range (0, G_N_ELEMENTS (CLASSES))]);
  object->x = g_random_int_range (0, 4000000) / 100.0;
  object->y = g_random_int_range (0, 40000);
  object->width = object->height = 32;
  if (object->id % 4 == 0) {
    PfProperty *speed = pf_property_new ("speed", PF_PROPERTY_INT);

    speed->integer = g_random_int_range (0, 300);
    pf_list_append (&object->properties, speed);
  }
}

static const PfLevel *
make_level (const Row *row)
{
  PfLevel *level = pf_level_new (row->side, row->side, 40, 40);

  pf_list_append (&level->tilesets,
                  pf_tileset_use_new (1, pf_tileset_load (PF_BUILT_IN "art/meadow.tsj", NULL)));
  for (int i = 0; i < 3; i++) {
    PfLayer *layer = pf_level_add_layer (level, 0, i, pf_layer_new (PF_LAYER_TILES, "Tiles"));

    layer->encoding = row->encoding;
    paint (layer, 1 + i * i);
  }

  const int id = pf_level_add_layer (level, 0, 3, pf_layer_new (PF_LAYER_OBJECTS, "Things"))->id;
  for (int i = 0; i < row->objects; i++)
    add_object (level, id);
  return level;
}

/* "make ROW OUT", "open IN" or "convert IN OUT". */
static int
work (char **arguments)
{
  g_autoptr (GError) error = NULL;
  pf_auto const PfLevel *level = g_str_equal (arguments[0], "make")
                                     ? make_level (&ROWS[arguments[1][0] - '0'])
                                     : pf_level_load (arguments[1], &error);

  if (level != NULL && arguments[2] != NULL)
    pf_level_save (level, arguments[2], &error);
  g_assert_no_error (error);
  return 0;
}

static void
run (void *data)
{
  Process *process = data;
  g_autoptr (GError) error = NULL;
  struct rusage usage;
  GPid child = 0;
  int status = 0;

  g_spawn_async (NULL, (char **)process->arguments, NULL,
                 G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL, NULL,
                 NULL, &child, &error);
  g_assert_no_error (error);
  g_assert_true (wait4 (child, &status, 0, &usage) == child && status == 0);
  process->megabytes = usage.ru_maxrss * 1024 / 1000000;
}

#define PROCESS(...) ((Process){ (const char *const[]){ __VA_ARGS__, NULL }, 0 })

static void
measure (const char *program, const char *folder, size_t index)
{
  const Row *row = &ROWS[index];
  const char number[] = { (char)('0' + index), '\0' };
  g_autofree char *in = g_strdup_printf ("%s/in.%s", folder, row->format);
  g_autofree char *out = g_strdup_printf ("%s/out.%s", folder, row->format);
  Process ours =
      row->target > 0 ? PROCESS (program, "convert", in, out) : PROCESS (program, "open", in);
  Process tiled = PROCESS ("tiled", "--export-map", row->format, in, out);

  run (&PROCESS (program, "make", number, in));
  if (row->target > 0)
    run (&PROCESS ("tiled", "--export-map", row->format, in, in));

  const double our_time = bench_time (NULL, run, &ours, 5).best;
  const double their_time = row->target > 0 ? bench_time (NULL, run, &tiled, 2).best : 0;
  g_autofree char *work = g_strdup_printf ("%s (%ld MB)", row->work, ours.megabytes);
  g_autofree char *peer = g_strdup_printf ("Tiled (%ld MB)", tiled.megabytes);

  if (row->target > 0)
    bench_print_ratio (work, our_time, peer, their_time, row->target);
  else
    bench_print_limit (work, our_time, 500);
}

int
main (int argc, char **argv)
{
  if (argc > 2)
    return work (argv + 1);

  g_autofree char *folder = g_dir_make_tmp ("playfield-bench-XXXXXX", NULL);

  g_setenv ("QT_QPA_PLATFORM", "offscreen", TRUE);
  g_setenv ("XDG_CONFIG_HOME", folder, TRUE);
  bench_print_header ();
  for (size_t i = 0; i < G_N_ELEMENTS (ROWS); i++)
    measure (argv[0], folder, i);
  run (&PROCESS ("rm", "-r", folder));
  return 0;
}
