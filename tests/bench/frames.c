/* Times a tick and its frame at 720p in the first level of each bundled game, with its stored win
 * as the input where it has one. */
#include "bench.h"

#include "formats/tiled.h"
#include "games/bundled.h"
#include "games/games.h"
#include "play/run.h"

#include <stdlib.h>

enum {
  MOST_FRAMES = 1200,
};

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void
time_level (const PfBundledLevel *bundled)
{
  g_autofree char *replay_path = pf_replay_path_for (bundled->path);
  pf_auto const PfLevel *level = pf_level_load (bundled->path, NULL);
  g_autoptr (PfStage) stage = pf_stage_for_level (level, NULL);
  g_autoptr (PfReplay) replay = pf_replay_load (replay_path, NULL);
  g_autoptr (PfPainter) painter = pf_painter_new ();
  const PfScreen screen = pf_stage_fit (stage, 1280, 720);
  g_autoptr (PfImage) target = pf_image_new (screen.width, screen.height);
  double times[MOST_FRAMES];
  size_t count = 0;

  if (replay == NULL) {
    replay = pf_replay_new (1);
    pf_replay_add (replay, (PfInput){ .buttons = PF_BUTTON_JUMP }, MOST_FRAMES);
  }

  g_autoptr (PfRun) run = pf_run_new (stage, replay->seed);
  for (size_t i = 0; i < replay->hold_count; i++)
    for (int tick = 0; tick < replay->holds[i].ticks && count < MOST_FRAMES && run->overtime == 0;
         tick++) {
      const double start = bench_now ();

      pf_run_step (run, replay->holds[i].input);
      pf_run_draw (run, painter, target, screen.scale, 0.5, false);
      times[count++] = bench_now () - start;
    }
  qsort (times, count, sizeof *times, compare_times);

  g_autofree char *name = g_strdup_printf (
      "%s at 720p: a tick and its frame, 95th percentile of %zu", bundled->game->label, count);
  bench_print_limit (name, times[count * 95 / 100], 2);
}

int
main (void)
{
  g_autoptr (GArray) levels = pf_bundled_levels ();

  bench_print_header ();
  for (guint i = 0; i < levels->len; i++) {
    const PfBundledLevel *bundled = &g_array_index (levels, PfBundledLevel, i);

    if (i == 0 || bundled->game != bundled[-1].game)
      time_level (bundled);
  }
  return 0;
}
