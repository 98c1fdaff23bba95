/* How long a designer waits on a playtest: for control, for the trail after an edit, and for a
 * rewind. No other editor does these, so there are limits and no peers. */
#include "base/path.h"
#include "base/random.h"
#include "bench.h"
#include "formats/tiled.h"
#include "games/games.h"
#include "ui/scene.h"

#include <string.h>

enum {
  MINUTE = 3600,
  WIDTH = 1280,
  HEIGHT = 720,
  RUNS = 7,
};

typedef struct {
  EdDesk *desk;
  const PfLevel *level;
  PfImage *target;
} Work;

/* The editor has read the art, but has not drawn it at the game's scale. */
static void
open_canvas (void *data)
{
  Work *work = data;

  pf_painter_free (work->desk->painter);
  work->desk->painter = pf_painter_new ();
  work->desk->art_version++;
  ed_scene_draw (work->desk, work->target, 1, 0, false);
}

static void
start_and_draw (void *data)
{
  Work *work = data;
  const PfPoint place = work->desk->camera.centre;
  EdGhost ghost = { 0 };

  ed_ghost_start (&ghost, work->level, true, &place, NULL);

  const PfScreen screen = pf_stage_fit (ghost.timeline->run->stage, WIDTH, HEIGHT);
  PfImage *picture = pf_image_new (screen.width, screen.height);
  pf_run_draw (ghost.timeline->run, work->desk->painter, picture, screen.scale, 1, false);
  pf_image_free (picture);
  ed_ghost_clear (&ghost);
}

/* Plays at random for a minute, and takes back two seconds whenever the game ends. */
static void
play_a_minute (PfTimeline *timeline)
{
  static const unsigned BUTTONS[] = { PF_BUTTON_RIGHT, PF_BUTTON_RIGHT | PF_BUTTON_JUMP, 0,
                                      PF_BUTTON_LEFT | PF_BUTTON_UP | PF_BUTTON_FIRE };
  PfRandom random = { 1 };

  while (pf_timeline_tick (timeline) < MINUTE) {
    const PfInput input = { BUTTONS[pf_random_next (&random) % G_N_ELEMENTS (BUTTONS)],
                            pf_random_between (&random, -60, 60) };

    for (uint64_t ticks = pf_random_next (&random) % 30; ticks > 0; ticks--)
      pf_timeline_step (timeline, input);
    if (timeline->run->state->status != PF_PLAYING)
      pf_timeline_seek (timeline,
                        pf_timeline_tick (timeline) - (int)(pf_random_next (&random) % 120));
  }
}

static void
rerun_and_draw (void *data)
{
  Work *work = data;

  ed_ghost_refresh (&work->desk->ghost);
  ed_ghost_rerun (&work->desk->ghost, work->level, G_MAXINT64);
  ed_scene_draw (work->desk, work->target, 1, 0, false);
}

static void
rewind_furthest (void *data)
{
  PfTimeline *timeline = ((Work *)data)->desk->ghost.timeline;

  pf_timeline_seek (timeline, 2 * timeline->interval - 1);
}

static void
report (const char *name, const char *what, BenchWork *function, Work *work, double limit)
{
  g_autofree char *title = g_strdup_printf ("%s: %s", strchr (name, '/') + 1, what);

  bench_print_limit (title, bench_time (open_canvas, function, work, RUNS).best, limit);
}

static void
measure (const char *name)
{
  g_autofree char *path = g_strconcat (PF_BUILT_IN "levels/", name, ".tmj", NULL);
  pf_auto const PfLevel *level = pf_level_load (path, NULL);
  g_autoptr (EdDesk) desk = ed_desk_new (level, NULL, name);
  Work work = { desk, ed_desk_state (desk)->level, pf_image_new (WIDTH, HEIGHT) };

  desk->camera = (EdCamera){ .zoom = 1, .width = WIDTH, .height = HEIGHT };
  ed_ghost_start (&desk->ghost, work.level, true, NULL, NULL);

  const PfRun *run = desk->ghost.timeline->run;
  desk->camera.centre = pf_box_centre (pf_state_frame (run->stage, run->state));
  play_a_minute (desk->ghost.timeline);
  report (name, "first picture from the pointer", start_and_draw, &work, 100);
  report (name, "a minute's trail, run and drawn", rerun_and_draw, &work, 50);
  report (name, "rewind", rewind_furthest, &work, 16);
  pf_image_free (work.target);
}

static void
scrub (void *timeline)
{
  pf_timeline_seek (timeline, g_random_int_range (0, pf_timeline_length (timeline)));
}

static void
measure_scrubbing (void)
{
  pf_auto const PfLevel *level =
      pf_level_load (PF_BUILT_IN "levels/platformer/01-first-steps.tmj", NULL);
  g_autoptr (PfTimeline) timeline =
      pf_timeline_new (pf_stage_for_level (level, NULL), 1, PF_TIMELINE_BUDGET);

  for (int tick = 0; tick < 180 * MINUTE; tick++)
    pf_timeline_step (timeline, (PfInput){ .buttons = tick % 60 < 20 ? PF_BUTTON_JUMP : 0 });
  g_assert (pf_timeline_length (timeline) == 180 * MINUTE);
  bench_print_limit ("01-first-steps: scrub to any tick of a playtest of three hours",
                     bench_time (NULL, scrub, timeline, 101).median, 16);
}

int
main (void)
{
  static const char *const LEVELS[] = {
    "platformer/04-busy-meadow", "templates/large-world",     "runner/01-meadow-dash",
    "bubbles/20-the-deep",       "asteroids/05-meteor-storm", "asteroids/06-stress-test",
  };

  bench_print_header ();
  for (size_t i = 0; i < G_N_ELEMENTS (LEVELS); i++)
    measure (LEVELS[i]);
  measure_scrubbing ();
  return 0;
}
