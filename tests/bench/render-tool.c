/* Times `playfield-tool render` beside tmxrasterizer, from start to exit, on 256 x 256 tiles.
 * Its argument is the tool. */
#include "bench.h"

#include "base/path.h"
#include "formats/tiled.h"

#include <glib/gstdio.h>

enum {
  SIDE = 256,
};

/* Ground of any tile from the built-in meadow, under a sparser layer of them. */
static void
write_level (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  const PfTileset *tileset = pf_tileset_load (PF_BUILT_IN "art/meadow.tsj", &error);
  g_assert_no_error (error);

  pf_auto const PfLevel *level =
      pf_level_new (SIDE, SIDE, tileset->tile_width, tileset->tile_height);
  pf_list_append (&pf_edit (&level)->tilesets, pf_tileset_use_new (1, tileset));
  for (int depth = 0; depth < 2; depth++) {
    PfLayer *layer =
        pf_level_add_layer (pf_edit (&level), 0, depth, pf_layer_new (PF_LAYER_TILES, ""));

    for (int i = 0; i < SIDE * SIDE; i++)
      if (depth == 0 || g_rand_double (random) < 0.1)
        pf_grid_set (&layer->cells, (PfCell){ i % SIDE, i / SIDE },
                     1 + g_rand_int_range (random, 0, tileset->tile_count));
  }
  pf_level_save (level, path, &error);
  g_assert_no_error (error);
}

static void
run (void *command)
{
  g_autoptr (GError) error = NULL;
  int status = 0;

  if (g_spawn_sync (NULL, command, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL,
                    NULL, NULL, NULL, &status, &error))
    g_spawn_check_wait_status (status, &error);
  g_assert_no_error (error);
}

static double
megabytes_in (const char *path)
{
  GStatBuf status;

  return g_stat (path, &status) == 0 ? (double)status.st_size / 1e6 : NAN;
}

int
main (G_GNUC_UNUSED int argc, char **argv)
{
  g_autofree char *folder = g_dir_make_tmp ("playfield-XXXXXX", NULL);
  g_autofree char *level = g_build_filename (folder, "level.tmj", NULL);
  g_autofree char *ours = g_build_filename (folder, "ours.png", NULL);
  g_autofree char *theirs = g_build_filename (folder, "theirs.png", NULL);

  g_setenv ("QT_QPA_PLATFORM", "offscreen", true);
  write_level (level);
  bench_print_header ();
  bench_print_ratio (
      "render 256 x 256 tiles to PNG",
      bench_time (NULL, run, (const char *[]){ argv[1], "render", level, ours, NULL }, 3).best,
      "tmxrasterizer",
      bench_time (NULL, run, (const char *[]){ "tmxrasterizer", level, theirs, NULL }, 1).best, 3);

  const double ratio = megabytes_in (ours) / megabytes_in (theirs);
  g_print (
      "| The size of that PNG | %.1f MB | tmxrasterizer | %.2fx as large | within 1.5x, %s |\n",
      megabytes_in (ours), ratio, ratio <= 1.5 ? "met" : "missed");
  run ((const char *[]){ "rm", "-r", folder, NULL });
  return 0;
}
