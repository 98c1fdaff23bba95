/* Times the redrawing of an editor's view of a very large level, and of a game's frame. */
#include "bench.h"

#include "level/topology.h"
#include "render/scenes.h"

enum {
  SIDE = 4096,
  VIEW_WIDTH = 1100,
  VIEW_HEIGHT = 800,
  OBJECT_COUNT = 50000,
  RUNS = 21,
};

static const double LIMIT = 4;

typedef struct {
  PfRenderer *renderer;
  PfImage *target;
  const PfLevel *level, *undone;
  PfView view;
  int step;
} Canvas;

static Canvas
canvas_new (const PfLevel *level, int width, int height)
{
  return (Canvas){ .renderer = pf_renderer_new (),
                   .target = pf_image_new (width, height),
                   .level = level,
                   .view.outlines = true };
}

static void
canvas_clear (Canvas *canvas)
{
  pf_renderer_free (canvas->renderer);
  pf_image_free (canvas->target);
  pf_unref (canvas->level);
  pf_unref (canvas->undone);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Canvas, canvas_clear)

static void
redraw (void *data)
{
  Canvas *canvas = data;

  pf_image_fill (canvas->target, pf_image_bounds (canvas->target), 0xff303030);
  pf_render_level (canvas->renderer, canvas->target, canvas->level, &canvas->view, NULL);
}

static PfBox
level_box (const Canvas *canvas)
{
  return pf_topology_box (canvas->level, pf_level_cells (canvas->level));
}

static double
fitting_scale (const Canvas *canvas)
{
  const PfBox box = level_box (canvas);

  return MIN (canvas->target->width / box.width, canvas->target->height / box.height);
}

static void
look_at_middle (Canvas *canvas, double scale)
{
  const PfPoint centre = pf_box_centre (level_box (canvas));

  canvas->view.scale = scale;
  canvas->view.origin = (PfPoint){ centre.x - canvas->target->width / (2 * scale),
                                   centre.y - canvas->target->height / (2 * scale) };
}

static void
paint (void *data)
{
  Canvas *canvas = data;
  const PfRect dab = { SIDE / 2 - 10 + canvas->step % 20, SIDE / 2 - 1, 3, 3 };

  pf_set (&canvas->undone, canvas->level);
  pf_grid_fill (&pf_level_edit_layer (pf_edit (&canvas->level), 2)->cells, dab,
                1 + canvas->step++ % SCENE_KINDS);
  redraw (canvas);
}

static void
undo (void *data)
{
  Canvas *canvas = data;

  pf_set (&canvas->level, canvas->undone);
  redraw (canvas);
}

/* Each step uncovers ground that has not been seen at this scale. */
static void
pan (void *data)
{
  Canvas *canvas = data;

  canvas->view.origin.x += 12 / canvas->view.scale;
  canvas->view.origin.y += 7 / canvas->view.scale;
  redraw (canvas);
}

static void
zoom (void *data)
{
  Canvas *canvas = data;

  look_at_middle (canvas, canvas->view.scale * 0.999);
  redraw (canvas);
}

/* Keeps the slowest of the scales. */
typedef struct {
  const char *work;
  BenchWork *prepare, *step;
  int runs;
  double limit;
  double time, scale;
} Worst;

static void
time_editing (const SceneGrid *grid, GRand *random)
{
  PfLevel *level = scene_new (grid, SIDE, SIDE);
  /* Many levels have such a picture for their objects. */
  scene_add_tile (level, 1024, 1024, 0xff000000);
  scene_scatter (level, random, 1, 1);
  scene_scatter (level, random, 1, 0.5);
  scene_scatter (level, random, SCENE_FIRST_ROUND, 0.2);

  g_auto (Canvas) canvas = canvas_new (level, VIEW_WIDTH, VIEW_HEIGHT);
  Worst worst[] = {
    { "brush step", NULL, paint, RUNS, LIMIT, 0, 0 },
    { "undo", paint, undo, RUNS, LIMIT, 0, 0 },
    { "pan", NULL, pan, RUNS, LIMIT, 0, 0 },
    { "zoom step", NULL, zoom, 3, 0, 0, 0 },
  };
  const double fit = fitting_scale (&canvas);
  const double start = bench_now ();

  look_at_middle (&canvas, fit);
  redraw (&canvas);

  g_autofree char *first = g_strdup_printf ("%s 4096², first frame of the whole map", grid->name);
  bench_print_limit (first, bench_now () - start, 0);
  /* From the whole map up to 3200%, in steps that fall on no round number. */
  for (int step = 0; fit * pow (1.27, step) < 32; step++)
    for (Worst *entry = worst; entry < worst + G_N_ELEMENTS (worst); entry++) {
      const double scale = fit * pow (1.27, step);

      look_at_middle (&canvas, scale);

      const double time = bench_time (entry->prepare, entry->step, &canvas, entry->runs).median;
      g_debug ("%s at %.4f: %.2f ms", entry->work, scale, time);
      if (time > entry->time) {
        entry->time = time;
        entry->scale = scale;
      }
    }
  for (const Worst *entry = worst; entry < worst + G_N_ELEMENTS (worst); entry++) {
    g_autofree char *work = g_strdup_printf ("%s 4096², %s at the slowest zoom (%.3g%%)",
                                             grid->name, entry->work, entry->scale * 100);
    bench_print_limit (work, entry->time, entry->limit);
  }
}

static void
drag_object (void *data)
{
  Canvas *canvas = data;

  pf_list_edit (&pf_level_edit_layer (pf_edit (&canvas->level), 1)->objects, OBJECT_COUNT / 2)->y++;
  redraw (canvas);
}

static void
time_objects (const char *name, PfShape shape, PfGid gid, GRand *random)
{
  static const PfPoint CORNERS[] = { { 0, 0 }, { 30, 6 }, { 24, 28 }, { 4, 20 } };
  PfLevel *level = scene_new (&SCENE_GRIDS[0], 1100, 800);
  const int layer = scene_add_layer (level, PF_LAYER_OBJECTS)->id;

  for (int i = 0; i < OBJECT_COUNT; i++) {
    const PfBox box = { g_rand_int_range (random, 0, 1100 * 16),
                        g_rand_int_range (random, 0, 800 * 16), 32, 32 };
    PfObject *object = scene_add_object (level, layer, shape, box);

    object->gid = gid > 0 ? gid + i % SCENE_KINDS : 0;
    if (shape == PF_SHAPE_POLYGON)
      pf_object_set_points (object, CORNERS, G_N_ELEMENTS (CORNERS));
  }

  g_auto (Canvas) canvas = canvas_new (level, VIEW_WIDTH, VIEW_HEIGHT);
  const double scales[] = { 1, 0.25, fitting_scale (&canvas) };
  for (size_t i = 0; i < G_N_ELEMENTS (scales); i++) {
    g_autofree char *work =
        g_strdup_printf ("50,000 %s, dragging one at %.3g%%", name, scales[i] * 100);

    look_at_middle (&canvas, scales[i]);
    bench_print_limit (work, bench_time (NULL, drag_object, &canvas, RUNS).median, 0);
  }
}

/* Hills that repeat sideways, and hide all that is behind them from `horizon` down. */
static void
add_backdrop (PfLevel *level, int horizon, double parallax)
{
  g_autoptr (PfImage) image = pf_image_new (1280, 720);
  PfLayer *layer = scene_add_layer (level, PF_LAYER_IMAGE);

  for (int x = 0; x < image->width; x++) {
    const int top = horizon > 0 ? horizon + (int)(40 * sin (x * G_PI / 160)) : 0;
    pf_image_fill (image, (PfRect){ x, top, 1, image->height }, 0xff406080 + horizon);
  }
  layer->picture = scene_picture (image);
  layer->repeat_x = true;
  layer->parallax.x = parallax;
}

static void
scroll (void *data)
{
  Canvas *canvas = data;

  canvas->view.origin.x += 5.3;
  pf_render_level (canvas->renderer, canvas->target, canvas->level, &canvas->view, NULL);
}

static void
time_game (double scale, GRand *random)
{
  PfLevel *level = scene_new (&(SceneGrid){ "game", PF_ORTHOGONAL, 40, 40, 0, false }, 400, 18);

  for (int i = 0; i < 4; i++)
    add_backdrop (level, i > 0 ? 200 + 110 * i : 0, 0.2 * i);
  scene_scatter (level, random, 1, 0.3);
  scene_scatter (level, random, SCENE_FIRST_ROUND, 0.1);

  g_auto (Canvas) canvas = canvas_new (level, (int)(1280 * scale), (int)(720 * scale));
  g_autofree char *work =
      g_strdup_printf ("game frame of %d x %d, four backdrops and two tile layers",
                       canvas.target->width, canvas.target->height);
  canvas.view = (PfView){ .scale = scale, .parallax = true };
  bench_print_limit (work, bench_time (NULL, scroll, &canvas, 10 * RUNS).median, 0);
}

/* Arguments pick the parts to run: a grid's name, "objects" or "game". */
static bool
is_wanted (char **argv, const char *part)
{
  return argv[1] == NULL || g_strv_contains ((const char *const *)argv + 1, part);
}

int
main (G_GNUC_UNUSED int argc, char **argv)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  bench_print_header ();
  for (int i = 0; i < 4; i++)
    if (is_wanted (argv, SCENE_GRIDS[i].name))
      time_editing (&SCENE_GRIDS[i], random);
  if (is_wanted (argv, "objects")) {
    time_objects ("tile objects", PF_SHAPE_RECTANGLE, SCENE_FIRST_ROUND, random);
    time_objects ("rectangles", PF_SHAPE_RECTANGLE, 0, random);
    time_objects ("points", PF_SHAPE_POINT, 0, random);
    time_objects ("polygons", PF_SHAPE_POLYGON, 0, random);
  }
  if (is_wanted (argv, "game")) {
    time_game (1, random);
    time_game (1.5, random);
  }
  return 0;
}
