/* The brush, the eraser, the fill, the shapes and picking. */

#include "editor/workbench.h"
#include "level/topology.h"
#include "model/layers.h"
#include "model/region.h"

static void
test_a_fast_stroke_has_no_gaps_and_is_one_step (void)
{
  g_autoptr (Workbench) bench = workbench_new (level_from_rows ("..... ..... ....."));

  ed_hand_press (&bench->hand, &ed_tool_brush, at_cell (bench, -3, 0, 0));
  ed_hand_move (&bench->hand, at_cell (bench, 4, 0, 0));
  ed_hand_move (&bench->hand, at_cell (bench, 4, 9, 0));
  ed_hand_release (&bench->hand);
  assert_layer (bench, "Ground", "11111 ....1 ....1");
  g_assert_true (pf_rect_equal (pf_grid_bounds (&layer_named (level_of (bench), "Ground")->cells),
                                (PfRect){ 0, 0, 5, 3 }));
  g_assert_cmpuint (ed_document_step (bench->document), ==, 1);
  ed_document_go_to (bench->document, 0);
  assert_layer (bench, "Ground", "..... ..... .....");
  g_assert_false (ed_document_is_modified (bench->document));
}

static void
test_what_changes_nothing_is_no_step (void)
{
  g_autoptr (Workbench) bench = workbench_new (level_from_rows ("1."));

  click_cell (bench, &ed_tool_brush, 0, 0, 0);
  click_cell (bench, &ed_tool_eraser, 1, 0, 0);
  ed_hand_press (&bench->hand, &ed_tool_brush, at_cell (bench, 1, 0, 0));
  ed_hand_cancel (&bench->hand);
  g_assert_cmpuint (ed_document_step_count (bench->document), ==, 1);
  g_assert_false (ed_document_is_modified (bench->document));
}

static void
test_shift_draws_and_erases_lines (void)
{
  g_autoptr (Workbench) bench = workbench_new (level_from_rows (".... 2222 .... ...."));

  click_cell (bench, &ed_tool_brush, 0, 0, 0);
  click_cell (bench, &ed_tool_brush, 3, 3, SHIFT);
  click_cell (bench, &ed_tool_eraser, 3, 1, 0);
  click_cell (bench, &ed_tool_eraser, 2, 1, SHIFT);
  assert_layer (bench, "Ground", "1... 21.. ..1. ...1");
  bench->hand.kit.size = 3;
  click_cell (bench, &ed_tool_eraser, 1, 2, 0);
  assert_layer (bench, "Ground", "1... .... .... ...1");
}

static void
test_gaps_in_a_stamp_leave_what_is_there (void)
{
  g_autoptr (Workbench) bench = workbench_new (level_from_rows ("999 999 999"));

  hold_stamp (bench, "1.2 .3. 4.5");
  click_cell (bench, &ed_tool_brush, 1, 1, 0);
  assert_layer (bench, "Ground", "192 939 495");
}

static void
test_locked_and_hidden_layers_refuse (void)
{
  for (int lock = 0; lock <= 1; lock++) {
    g_autoptr (Workbench) bench = workbench_new (level_from_rows (".."));
    EdState *state = ed_state_copy (state_of (bench));

    ed_layers_group (state);
    ed_layers_toggle (state, state->level->layers.items[0]->id, lock);
    keep (bench, state);
    ed_hand_press (&bench->hand, &ed_tool_brush, at_cell (bench, 0, 0, 0));
    g_assert_nonnull (strstr (bench->hand.gesture->refusal, lock ? "locked" : "hidden"));
    ed_hand_release (&bench->hand);
    assert_layer (bench, "Ground", "..");
  }
}

static void
test_painting_follows_a_layers_offset (void)
{
  PfLevel *level = level_from_rows ("... ...");

  pf_level_edit_layer (level, 1)->offset = (PfPoint){ CELL, -CELL };

  g_autoptr (Workbench) bench = workbench_new (level);
  click_cell (bench, &ed_tool_brush, 2, 0, 0);
  assert_layer (bench, "Ground", "... .1.");
}

static void
test_an_infinite_map_has_no_edge (void)
{
  PfLevel *level = level_from_rows (".");

  level->infinite = true;

  g_autoptr (Workbench) bench = workbench_new (level);
  click_cell (bench, &ed_tool_brush, -100, -3, 0);
  click_cell (bench, &ed_tool_brush, 70, 2, 0);
  click_cell (bench, &ed_tool_fill, 0, 0, 0);
  g_assert_true (pf_rect_equal (pf_level_cells (level_of (bench)), (PfRect){ -100, -3, 171, 6 }));
  g_assert_cmpuint (
      pf_grid_get (&layer_named (level_of (bench), "Ground")->cells, (PfCell){ -100, 2 }), ==, 1);
}

static void
test_fill_repeats_the_stamp_inside_its_area (void)
{
  g_autoptr (Workbench) bench = workbench_new (level_from_rows ("...9. ...9. 999.."));

  hold_stamp (bench, "12");
  click_cell (bench, &ed_tool_fill, 1, 0, 0);
  assert_layer (bench, "Ground", "2129. 2129. 999..");
}

static void
test_painting_stays_in_the_selection (void)
{
  g_autoptr (Workbench) bench = workbench_new (level_from_rows (".9.. ...."));

  drag_cells (bench, &ed_tool_select_rectangle, (PfCell){ 1, 0 }, (PfCell){ 2, 1 }, 0);
  drag_cells (bench, &ed_tool_brush, (PfCell){ 0, 1 }, (PfCell){ 3, 1 }, 0);
  assert_layer (bench, "Ground", ".9.. .11.");
  hold_stamp (bench, "5");
  click_cell (bench, &ed_tool_fill, 2, 0, SHIFT);
  assert_layer (bench, "Ground", ".55. .55.");
}

static void
test_shapes (void)
{
  static const struct {
    EdFigure figure;
    bool filled;
    const char *rows;
  } CASES[] = {
    { ED_FIGURE_LINE, false, "1.... .1... ..1.. ...1. ....1" },
    { ED_FIGURE_RECTANGLE, false, "11111 1...1 1...1 1...1 11111" },
    { ED_FIGURE_RECTANGLE, true, "11111 11111 11111 11111 11111" },
    { ED_FIGURE_ELLIPSE, false, ".111. 1...1 1...1 1...1 .111." },
    { ED_FIGURE_ELLIPSE, true, ".111. 11111 11111 11111 .111." },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (CASES); i++) {
    g_autoptr (Workbench) bench = workbench_new (level_from_rows ("..... ..... ..... ..... ....."));

    bench->hand.kit.figure = CASES[i].figure;
    bench->hand.kit.filled = CASES[i].filled;
    drag_cells (bench, &ed_tool_shapes, (PfCell){ 4, 4 }, (PfCell){ 0, 2 }, SHIFT);
    assert_layer (bench, "Ground", CASES[i].rows);
  }
}

static void
test_random_mode_goes_by_probability (void)
{
  PfLevel *level = level_from_rows (".");
  int counts[4] = { 0 };

  level->width = level->height = 100;
  pf_level_edit_layer (level, 1)->area = (PfRect){ 0, 0, 100, 100 };
  pf_tileset_edit_tile (pf_edit (&pf_list_edit (&level->tilesets, 0)->tileset), 1)->probability = 3;
  pf_tileset_edit_tile (pf_edit (&pf_list_edit (&level->tilesets, 0)->tileset), 2)->probability = 0;

  g_autoptr (Workbench) bench = workbench_new (level);
  hold_stamp (bench, "12.3");
  bench->hand.kit.random = true;
  click_cell (bench, &ed_tool_fill, 0, 0, 0);
  for (int i = 0; i < 10000; i++)
    counts[pf_grid_get (&level_of (bench)->layers.items[0]->cells, (PfCell){ i % 100, i / 100 })]++;
  g_assert_cmpint (counts[0] + counts[3], ==, 0);
  g_assert_cmpint (ABS (counts[1] - 2500), <, 200);
}

static void
test_a_lifted_stamp_turns_with_its_tiles (void)
{
  g_autoptr (Workbench) bench = workbench_new (level_from_rows ("123.. 4.... ....."));

  drag_cells (bench, &ed_tool_pick, (PfCell){ 0, 0 }, (PfCell){ 2, 1 }, 0);
  ed_stamp_turn (pf_edit (&bench->hand.kit.stamp), level_of (bench), ED_TURN_RIGHT);
  click_cell (bench, &ed_tool_brush, 3, 1, 0);
  assert_layer (bench, "Ground", "12341 4...2 ....3");
  g_assert_cmphex (pf_grid_get (&level_of (bench)->layers.items[0]->cells, (PfCell){ 4, 0 }), ==,
                   1 | PF_GID_TRANSPOSE | PF_GID_FLIP_X);

  click_cell (bench, &ed_tool_pick, 0, 2, 0);
  g_assert_true (bench->hand.tool == &ed_tool_eraser);
}

static PfLevel *
random_level (int size, int values)
{
  PfLevel *level = level_from_rows (".");
  PfLayer *layer = pf_level_edit_layer (level, 1);

  level->orientation = g_test_rand_int_range (0, PF_OBLIQUE + 1);
  level->stagger_x = g_test_rand_bit ();
  level->stagger_even = g_test_rand_bit ();
  level->hex_side = level->orientation == PF_HEXAGONAL ? CELL / 2 : 0;
  level->width = level->height = size;
  layer->area = (PfRect){ 0, 0, size, size };
  for (int i = 0; i < size * size; i++)
    pf_grid_set (&layer->cells, (PfCell){ i % size, i / size },
                 g_test_rand_int_range (0, values) / 2);
  return level;
}

static void
test_turns_come_full_circle (void)
{
  for (int round = 0; round < 100; round++) {
    pf_auto const PfLevel *level = random_level (7, 8);
    const PfGrid *cells = &level->layers.items[0]->cells;
    const EdTurn turn = g_test_rand_int_range (0, ED_TURN_LEFT + 1);
    const int period = turn <= ED_FLIP_Y ? 2 : level->orientation == PF_HEXAGONAL ? 6 : 4;
    g_auto (PfGrid) turned = { 0 };

    pf_grid_assign (&turned, cells);
    for (int i = 0; i < period; i++) {
      g_assert_true (pf_grid_equal (&turned, cells) == (i == 0));
      ed_cells_turn (&turned, level, (PfRect){ 0, 0, 7, 7 }, turn, true);
    }
    g_assert_true (pf_grid_equal (&turned, cells));
  }
}

static void
flood_plainly (PfGrid *mask, const PfLevel *level, PfCell start)
{
  const PfLayer *layer = level->layers.items[0];
  g_autoptr (GArray) queue =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (PfCell)), &start, 1);

  for (guint i = 0; i < queue->len; i++) {
    const PfCell cell = g_array_index (queue, PfCell, i);
    PfCell neighbours[PF_MAX_SIDES];

    if (!pf_rect_contains (layer->area, cell) || pf_grid_get (mask, cell) != 0
        || pf_grid_get (&layer->cells, cell) != pf_grid_get (&layer->cells, start))
      continue;
    pf_grid_set (mask, cell, 1);
    g_array_append_vals (queue, neighbours, pf_topology_neighbours (level, cell, neighbours));
  }
}

static void
test_flood_agrees_with_a_plain_search_on_every_grid (void)
{
  for (int round = 0; round < 200; round++) {
    const int size = round % 10 == 0 ? 140 : 12;
    pf_auto const PfLevel *level = random_level (size, 3);
    const PfCell start = { g_test_rand_int_range (0, size), g_test_rand_int_range (0, size) };
    g_auto (PfGrid) ours = { 0 };
    g_auto (PfGrid) plain = { 0 };

    ed_region_flood (&ours, level, &level->layers.items[0]->cells, level->layers.items[0]->area,
                     start);
    flood_plainly (&plain, level, start);
    g_assert_true (pf_grid_equal (&ours, &plain));
  }
}

static void
test_the_preview_is_what_the_click_gives (void)
{
  const EdTool *const tools[] = { &ed_tool_brush, &ed_tool_eraser, &ed_tool_fill, &ed_tool_shapes,
                                  &ed_tool_objects };

  for (int round = 0; round < 200; round++) {
    g_autoptr (Workbench) bench = workbench_new (random_level (8, 6));
    const EdTool *tool = tools[round % G_N_ELEMENTS (tools)];
    const EdPointer pointer =
        at_cell (bench, g_test_rand_int_range (0, 8), g_test_rand_int_range (0, 8), 0);

    hold_stamp (bench, "567 8.9");
    bench->hand.kit.random = g_test_rand_bit ();
    ed_hand_choose (&bench->hand, tool);
    ed_hand_move (&bench->hand, at_cell (bench, 3, 3, 0));
    ed_hand_move (&bench->hand, pointer);
    g_assert_false (ed_document_is_modified (bench->document));

    pf_auto const PfLevel *previewed = pf_ref (ed_hand_state (&bench->hand)->level);
    drag (bench, tool, pointer, pointer);
    g_assert_true (pf_shared_equal (previewed, level_of (bench)));
    g_assert_true (ed_document_is_modified (bench->document) || tool == &ed_tool_eraser);
  }
}

static void
test_a_vast_stamp_is_bounded_and_leaves_no_gaps (void)
{
  PfLevel *level = level_from_rows (".");
  PfLayer *ground = pf_list_edit (&level->layers, 0);

  level->width = level->height = ground->area.width = ground->area.height = 4096;
  pf_grid_fill (&ground->cells, (PfRect){ 0, 0, 2048, 2048 }, 3);

  g_autoptr (Workbench) bench = workbench_new (level);
  drag_cells (bench, &ed_tool_pick, (PfCell){ 2047, 2047 }, (PfCell){ 0, 0 }, 0);
  g_assert_true (pf_rect_equal (bench->hand.kit.stamp->area, (PfRect){ 1024, 1024, 1024, 1024 }));
  drag_cells (bench, &ed_tool_brush, (PfCell){ 3000, 600 }, (PfCell){ 3000, 3000 }, 0);
  for (int y = 600; y <= 3000; y++)
    g_assert_cmpuint (
        pf_grid_get (&layer_named (level_of (bench), "Ground")->cells, (PfCell){ 3000, y }), ==, 3);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/painting/a-fast-stroke-has-no-gaps-and-is-one-step",
                   test_a_fast_stroke_has_no_gaps_and_is_one_step);
  g_test_add_func ("/painting/what-changes-nothing-is-no-step",
                   test_what_changes_nothing_is_no_step);
  g_test_add_func ("/painting/shift-draws-and-erases-lines", test_shift_draws_and_erases_lines);
  g_test_add_func ("/painting/gaps-in-a-stamp-leave-what-is-there",
                   test_gaps_in_a_stamp_leave_what_is_there);
  g_test_add_func ("/painting/locked-and-hidden-layers-refuse",
                   test_locked_and_hidden_layers_refuse);
  g_test_add_func ("/painting/painting-follows-a-layers-offset",
                   test_painting_follows_a_layers_offset);
  g_test_add_func ("/painting/an-infinite-map-has-no-edge", test_an_infinite_map_has_no_edge);
  g_test_add_func ("/painting/fill-repeats-the-stamp-inside-its-area",
                   test_fill_repeats_the_stamp_inside_its_area);
  g_test_add_func ("/painting/painting-stays-in-the-selection",
                   test_painting_stays_in_the_selection);
  g_test_add_func ("/painting/shapes", test_shapes);
  g_test_add_func ("/painting/random-mode-goes-by-probability",
                   test_random_mode_goes_by_probability);
  g_test_add_func ("/painting/a-lifted-stamp-turns-with-its-tiles",
                   test_a_lifted_stamp_turns_with_its_tiles);
  g_test_add_func ("/painting/turns-come-full-circle", test_turns_come_full_circle);
  g_test_add_func ("/painting/flood-agrees-with-a-plain-search-on-every-grid",
                   test_flood_agrees_with_a_plain_search_on_every_grid);
  g_test_add_func ("/painting/the-preview-is-what-the-click-gives",
                   test_the_preview_is_what_the_click_gives);
  g_test_add_func ("/painting/a-vast-stamp", test_a_vast_stamp_is_bounded_and_leaves_no_gaps);
  return g_test_run ();
}
