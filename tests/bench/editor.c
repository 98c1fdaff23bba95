/* Times the editor's own work for a gesture on a very large level: the tool, the history, and
 * drawing the canvas with its overlays. Presenting the frame is the toolkit's, and is left out. */
#include "bench.h"

#include "model/paste.h"
#include "render/scenes.h"
#include "ui/scene.h"

enum {
  SIDE = 4096,
  CELL = 16,
  RUNS = 21,
};

typedef struct {
  EdDesk *desk;
  PfImage *canvas, *minimap;
  int step;
} Editor;

static void
redraw (Editor *editor)
{
  ed_scene_draw (editor->desk, editor->canvas, 1, 0, true);
}

/* The minimap follows the document, so it is drawn after each step of history. */
static void
redraw_all (Editor *editor)
{
  ed_scene_draw_level (editor->desk->painter, editor->minimap, ed_desk_state (editor->desk)->level,
                       &(PfView){ .scale = (double)editor->minimap->width / (SIDE * CELL) });
  redraw (editor);
}

static EdPointer
pointer_at (const Editor *editor, PfPoint place)
{
  return (EdPointer){ .point = ed_camera_to_level (&editor->desk->camera, place) };
}

static EdPointer
pointer_in (PfCell cell)
{
  return (EdPointer){ .point = { (cell.x + 0.5) * CELL, (cell.y + 0.5) * CELL } };
}

/* The pointer goes at least a cell, and at least 8 pixels, further. */
static void
brush_step (void *data)
{
  Editor *editor = data;
  const double stride = MAX (8, CELL * editor->desk->camera.zoom);

  editor->step++;
  ed_desk_point (editor->desk,
                 pointer_at (editor, (PfPoint){ 300 + fmod (editor->step * stride, 500), 400 }));
  redraw (editor);
}

static void
redo (void *data)
{
  Editor *editor = data;

  ed_desk_go_to (editor->desk, ed_document_step_count (editor->desk->document) - 1);
  redraw_all (editor);
}

static void
undo (void *data)
{
  Editor *editor = data;

  ed_desk_go_to (editor->desk, ed_document_step (editor->desk->document) - 1);
  redraw_all (editor);
}

static void
pan (void *data)
{
  Editor *editor = data;

  ed_camera_pan (&editor->desk->camera, (PfPoint){ 12, 7 });
  redraw (editor);
}

static void
time_at_every_zoom (Editor *editor)
{
  static const char *const NAMES[] = { "brush step", "undo", "pan" };
  const double zooms[] = {
    700.0 / (SIDE * CELL), 1 / 32.0, 1 / 16.0, 1 / 8.0, 0.25, 0.5, 1, 1.37, 4
  };
  double worst[3] = { 0 };
  double worst_zoom[3] = { 0 };

  for (size_t i = 0; i < G_N_ELEMENTS (zooms); i++) {
    double times[3];

    editor->desk->camera.centre = (PfPoint){ SIDE * CELL / 2.0, SIDE * CELL / 2.0 };
    editor->desk->camera.zoom = zooms[i];
    ed_desk_press (editor->desk, &ed_tool_brush, pointer_at (editor, (PfPoint){ 300, 400 }));
    editor->step = 0;
    times[0] = bench_time (NULL, brush_step, editor, RUNS).median;
    ed_desk_release (editor->desk);
    ed_desk_leave (editor->desk);
    times[1] = bench_time (redo, undo, editor, RUNS).median;
    times[2] = bench_time (NULL, pan, editor, RUNS).median;
    for (int work = 0; work < 3; work++)
      if (times[work] > worst[work]) {
        worst[work] = times[work];
        worst_zoom[work] = zooms[i];
      }
  }
  for (int work = 0; work < 3; work++) {
    g_autofree char *name =
        g_strdup_printf ("Editor, 4096² × 3 layers: %s, at its slowest zoom (%.3g%%)", NAMES[work],
                         worst_zoom[work] * 100);
    bench_print_limit (name, worst[work], 4);
  }
}

static void
start_over (void *data)
{
  ed_desk_go_to (((Editor *)data)->desk, 0);
}

static void
fill (void *data)
{
  EdDesk *desk = ((Editor *)data)->desk;

  ed_desk_press (desk, &ed_tool_fill, pointer_in ((PfCell){ 500, 500 }));
  ed_desk_release (desk);
}

static void
select_block (void *data)
{
  EdDesk *desk = ((Editor *)data)->desk;

  start_over (data);
  ed_desk_press (desk, &ed_tool_select_rectangle, pointer_in ((PfCell){ 2000, 2000 }));
  ed_desk_point (desk, pointer_in ((PfCell){ 2255, 2255 }));
  ed_desk_release (desk);
}

static void
duplicate (void *data)
{
  EdDesk *desk = ((Editor *)data)->desk;
  EdState *state = ed_desk_begin (desk);

  ed_paste_duplicate (state);
  ed_desk_commit (desk, state, "Duplicate", NULL);
}

/* Its top layer has an empty square of 1000 cells a side, with a wall around it. */
static const PfLevel *
large_level (void)
{
  g_autoptr (GRand) random = g_rand_new ();
  PfLevel *level = scene_new (&SCENE_GRIDS[0], SIDE, SIDE);

  g_assert (level->tile_width == CELL);
  scene_scatter (level, random, 1, 1);
  scene_scatter (level, random, 1, 0.3);

  PfLayer *top = scene_scatter (level, random, SCENE_FIRST_ROUND, 0.1);
  pf_grid_fill (&top->cells, (PfRect){ 9, 9, 1002, 1002 }, 2);
  pf_grid_fill (&top->cells, (PfRect){ 10, 10, 1000, 1000 }, 0);
  return level;
}

int
main (void)
{
  pf_auto const PfLevel *level = large_level ();
  g_autoptr (EdDesk) desk = ed_desk_new (level, NULL, "large");
  g_autoptr (PfImage) canvas = pf_image_new (1040, 724);
  g_autoptr (PfImage) minimap = pf_image_new (130, 130);
  Editor editor = { desk, canvas, minimap, 0 };

  desk->camera = (EdCamera){ .width = canvas->width, .height = canvas->height };
  bench_print_header ();
  time_at_every_zoom (&editor);
  bench_print_limit ("Editor: bucket fill of a million cells",
                     bench_time (start_over, fill, &editor, RUNS).median, 20);
  bench_print_limit ("Editor: duplicate 256² cells of 3 layers",
                     bench_time (select_block, duplicate, &editor, RUNS).median, 0);
  return 0;
}
