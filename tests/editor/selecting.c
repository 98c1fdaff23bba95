/* Selecting, and moving, turning, deleting and pasting what is selected. */

#include "editor/workbench.h"
#include "level/outline.h"
#include "model/layers.h"
#include "model/paste.h"
#include "model/selection.h"
#include "model/transform.h"

#define assert_selected(bench, rows) assert_grid (level_of (bench), &state_of (bench)->cells, rows)

static PfObject *
add_box (PfLevel *level, int layer_id, int column, int row, int refers_to)
{
  PfObject *object = pf_level_add_object (level, layer_id, pf_object_new (PF_SHAPE_RECTANGLE));
  PfProperty *target = pf_property_new ("target", PF_PROPERTY_OBJECT);

  object->x = column * CELL;
  object->y = row * CELL;
  object->width = object->height = CELL;
  target->integer = refers_to;
  pf_properties_put (&object->properties, target);
  return object;
}

/* Objects 1 and 2 stand on the ledge. The first refers to the second, and that to 3, far away. */
static Workbench *
ledge_new (void)
{
  PfLevel *level = level_from_rows (".... 12.. ..99");

  add_rows (level, "Plants", "3... .... ....");

  const int objects =
      pf_level_add_layer (level, 0, 2, pf_layer_new (PF_LAYER_OBJECTS, "Things"))->id;
  add_box (level, objects, 0, 0, 2);
  add_box (level, objects, 1, 0, 3);
  add_box (level, objects, 3, 0, 0);

  Workbench *bench = workbench_new (level);
  drag_cells (bench, &ed_tool_select_rectangle, (PfCell){ 0, 0 }, (PfCell){ 1, 1 }, 0);
  return bench;
}

static const PfObject *
object_of (const Workbench *bench, int id)
{
  return pf_level_find_object (level_of (bench), id).object;
}

static void
assert_in_cell (const Workbench *bench, int id, int column, int row)
{
  const PfPoint middle = pf_box_centre (pf_object_bounds (level_of (bench), object_of (bench, id)));

  g_assert_cmpfloat_with_epsilon (middle.x, (column + 0.5) * CELL, 1e-9);
  g_assert_cmpfloat_with_epsilon (middle.y, (row + 0.5) * CELL, 1e-9);
}

static int64_t
target_of (const Workbench *bench, int id)
{
  return object_of (bench, id)->properties.items[0]->integer;
}

static void
test_shift_adds_and_control_subtracts (void)
{
  g_autoptr (Workbench) bench = workbench_new (level_from_rows ("11.1 .1.1 22.."));

  click_cell (bench, &ed_tool_select_area, 0, 0, 0);
  assert_selected (bench, "11.. .1.. ....");
  click_cell (bench, &ed_tool_select_same, 0, 0, 0);
  assert_selected (bench, "11.1 .1.1 ....");
  click_cell (bench, &ed_tool_select_area, 0, 2, SHIFT);
  drag_cells (bench, &ed_tool_select_rectangle, (PfCell){ 1, 1 }, (PfCell){ 9, 9 }, CONTROL);
  assert_selected (bench, "11.1 .... 1...");
  click_cell (bench, &ed_tool_select_rectangle, 2, 2, 0);
  g_assert_true (ed_selection_is_empty (state_of (bench)));
  g_assert_cmpuint (ed_document_step_count (bench->document), ==, 1);
}

static void
test_tiles_and_objects_move_together_in_one_step (const void *tool)
{
  g_autoptr (Workbench) bench = ledge_new ();

  drag_cells (bench, tool, (PfCell){ 0, 1 }, (PfCell){ 2, 2 }, 0);
  assert_layer (bench, "Ground", ".... .... ..12");
  assert_layer (bench, "Plants", ".... ..3. ....");
  assert_in_cell (bench, 2, 3, 1);
  assert_in_cell (bench, 3, 3, 0);
  g_assert_cmpuint (ed_document_step (bench->document), ==, 1);

  ed_document_go_to (bench->document, 0);
  assert_selected (bench, "11.. 11.. ....");
}

static void
test_a_million_cells_follow_on_release (void)
{
  PfLevel *level = level_from_rows (".");

  level->width = level->height = 1200;
  pf_level_edit_layer (level, layer_named (level, "Ground")->id)->area = pf_level_cells (level);

  g_autoptr (Workbench) bench = workbench_new (level);
  drag_cells (bench, &ed_tool_shapes, (PfCell){ 0, 0 }, (PfCell){ 1099, 1099 }, 0);
  drag_cells (bench, &ed_tool_select_rectangle, (PfCell){ 0, 0 }, (PfCell){ 1099, 1099 }, 0);
  drag_cells (bench, &ed_tool_select_rectangle, (PfCell){ 5, 5 }, (PfCell){ 7, 8 }, 0);

  const PfRect tiles = pf_grid_bounds (&layer_named (level_of (bench), "Ground")->cells);
  g_assert_cmpmem (&tiles, sizeof tiles, (&(PfRect){ 2, 3, 1100, 1100 }), sizeof tiles);
  g_assert_cmpuint (ed_document_step (bench->document), ==, 2);
}

static void
test_a_crowd_follows_on_release (void)
{
  PfLevel *level = pf_level_new (9, 9, CELL, CELL);
  const int layer_id = pf_level_add_layer (level, 0, 0, pf_layer_new (PF_LAYER_OBJECTS, "A"))->id;

  for (int i = 0; i <= ED_CROWD; i++)
    add_box (level, layer_id, 1, 1, 0);

  g_autoptr (Workbench) bench = workbench_new (level);
  EdState *state = ed_state_copy (state_of (bench));

  ed_selection_all (state);
  pf_grid_clear (&state->cells);
  keep (bench, state);
  ed_hand_press (&bench->hand, &ed_tool_move, at_cell (bench, 1, 1, 0));
  ed_hand_move (&bench->hand, at_cell (bench, 4, 2, 0));
  g_assert_true (ed_hand_state (&bench->hand)->level == level_of (bench));
  g_assert_cmpfloat (bench->hand.gesture->band.x, ==, 4 * CELL);
  ed_hand_release (&bench->hand);
  assert_in_cell (bench, 1, 4, 2);
  assert_in_cell (bench, ED_CROWD + 1, 4, 2);
}

/* Against measuring every object in full. */
static void
test_turned_objects_are_found_by_their_bounds (void)
{
  PfLevel *level = level_from_rows (".");
  const int layer_id = pf_level_add_layer (level, 0, 0, pf_layer_new (PF_LAYER_OBJECTS, "A"))->id;
  const PfBox box = { 100, 100, 50, 50 };
  PfBox all = { 0 };

  for (int i = 0; i < 3000; i++) {
    PfObject *object =
        add_box (level, layer_id, g_test_rand_int_range (0, 16), g_test_rand_int_range (0, 16), 0);

    object->gid = i % 2;
    object->width = g_test_rand_int_range (-3, 4) * 20;
    object->height = g_test_rand_int_range (-3, 4) * 20;
    object->rotation = g_test_rand_int_range (0, 360);

    const PfBox bounds = pf_object_bounds (level, object);
    g_assert_cmpint (ed_object_overlaps (object, level, box), ==, pf_box_overlaps (box, bounds));
    all = i > 0 ? pf_box_union (all, bounds) : bounds;
  }

  g_autoptr (Workbench) bench = workbench_new (level);
  pf_auto EdState *state = ed_state_copy (state_of (bench));
  ed_selection_all (state);
  pf_grid_clear (&state->cells);
  g_assert_cmpfloat_with_epsilon (ed_selection_bounds (state).width, all.width, 1e-6);
  g_assert_cmpfloat_with_epsilon (ed_selection_bounds (state).height, all.height, 1e-6);
}

static void
test_moving_on_uncovers_and_brings_back (void)
{
  g_autoptr (Workbench) bench = ledge_new ();

  drag_cells (bench, &ed_tool_move, (PfCell){ 0, 1 }, (PfCell){ 3, 2 }, 0);
  assert_layer (bench, "Ground", ".... .... ..91");
  drag_cells (bench, &ed_tool_move, (PfCell){ 3, 2 }, (PfCell){ 1, 1 }, 0);
  assert_layer (bench, "Ground", ".... .12. ..99");
}

static void
test_locked_layers_and_one_layer_selections_leave_the_rest (void)
{
  g_autoptr (Workbench) bench = ledge_new ();
  EdState *state = ed_state_copy (state_of (bench));

  ed_layers_toggle (state, 1, true);
  ed_selection_delete (state);
  keep (bench, state);
  assert_layer (bench, "Ground", ".... 12.. ..99");
  assert_layer (bench, "Plants", ".... .... ....");
  g_assert_cmpuint (layer_named (level_of (bench), "Things")->objects.length, ==, 1);

  ed_document_go_to (bench->document, 0);
  bench->hand.kit.all_layers = false;
  click_cell (bench, &ed_tool_select_rectangle, 0, 0, 0);
  drag_cells (bench, &ed_tool_select_rectangle, (PfCell){ 0, 0 }, (PfCell){ 1, 1 }, 0);
  drag_cells (bench, &ed_tool_move, (PfCell){ 0, 1 }, (PfCell){ 1, 1 }, 0);
  assert_layer (bench, "Ground", ".... 12.. ..99");
  assert_layer (bench, "Plants", ".3.. .... ....");
  assert_in_cell (bench, 1, 0, 0);
}

static void
test_turning_keeps_objects_with_their_tiles (void)
{
  g_autoptr (Workbench) bench = ledge_new ();
  EdState *state = ed_state_copy (state_of (bench));

  ed_transform_turn (state, ED_TURN_RIGHT);
  ed_transform_turn (state, ED_FLIP_Y);
  keep (bench, state);
  assert_layer (bench, "Ground", "2... 1... ..99");
  assert_layer (bench, "Plants", ".... .3.. ....");
  assert_in_cell (bench, 1, 1, 1);
  assert_in_cell (bench, 2, 1, 0);
}

static void
test_a_duplicate_keeps_references (void)
{
  g_autoptr (Workbench) bench = ledge_new ();
  EdState *state = ed_state_copy (state_of (bench));

  ed_paste_duplicate (state);
  keep (bench, state);
  assert_layer (bench, "Ground", ".... 12.. .129");
  assert_in_cell (bench, 4, 1, 1);
  g_assert_cmpint (target_of (bench, 4), ==, 5);
  g_assert_cmpint (target_of (bench, 5), ==, 3);
  g_assert_cmpint (target_of (bench, 1), ==, 2);
}

static void
test_pasting_into_another_level_brings_what_it_needs (void)
{
  g_autoptr (Workbench) source = ledge_new ();
  PfLevel *level = level_from_rows ("4444 4444 4444");

  pf_take (&pf_list_edit (&level->tilesets, 0)->tileset, sheet_new ("other", 2, 2));

  g_autoptr (Workbench) bench = workbench_new (level);
  EdState *state = ed_state_copy (state_of (bench));
  ed_paste (state, state_of (source), &(PfPoint){ 2.5 * CELL, 1.5 * CELL });
  keep (bench, state);
  g_assert_cmpstr (level_of (bench)->tilesets.items[1]->tileset->name, ==, "first");
  assert_layer (bench, "Ground", "4444 4444 4456");
  assert_layer (bench, "Plants", ".... ..7. ....");
  assert_in_cell (bench, 1, 2, 1);
  g_assert_cmpint (target_of (bench, 1), ==, 2);
  g_assert_cmpint (target_of (bench, 2), ==, 0);
  g_assert_cmpuint (ed_document_step (bench->document), ==, 1);

  drag_cells (bench, &ed_tool_move, (PfCell){ 2, 2 }, (PfCell){ 0, 1 }, 0);
  assert_layer (bench, "Ground", "4444 5644 4444");
}

static void
test_one_layer_pastes_onto_the_active_one (void)
{
  g_autoptr (Workbench) bench = ledge_new ();

  click_cell (bench, &ed_tool_select_area, 0, 0, 0);

  pf_auto const EdState *clip = pf_ref (state_of (bench));
  EdState *state = ed_state_copy (clip);
  ed_state_activate (state, 1);
  ed_paste (state, clip, NULL);
  keep (bench, state);
  assert_layer (bench, "Ground", "3... 12.. ..99");
}

static void
test_layers_of_one_name_each_take_one_paste (void)
{
  PfLevel *source = level_from_rows ("1..");
  PfLevel *level = level_from_rows ("..9");

  add_rows (source, "Ground", "2..");
  add_rows (source, "Ground", "3..");
  add_rows (level, "Other", "..8");
  add_rows (level, "Ground", "..7");

  g_autoptr (Workbench) from = workbench_new (source);
  g_autoptr (Workbench) bench = workbench_new (level);
  pf_auto EdState *clip = ed_state_copy (state_of (from));
  pf_auto EdState *state = ed_state_copy (state_of (bench));
  static const char *const ROWS[] = { "1.9", "..8", "2.7", "3.." };

  ed_selection_all (clip);
  ed_paste (state, clip, NULL);
  g_assert_cmpuint (state->level->layers.length, ==, G_N_ELEMENTS (ROWS));
  for (size_t i = 0; i < G_N_ELEMENTS (ROWS); i++)
    assert_grid (state->level, &state->level->layers.items[i]->cells, ROWS[i]);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/selecting/shift-adds-and-control-subtracts",
                   test_shift_adds_and_control_subtracts);
  g_test_add_data_func ("/selecting/tiles-and-objects-move-together-in-one-step", &ed_tool_move,
                        test_tiles_and_objects_move_together_in_one_step);
  g_test_add_data_func ("/selecting/the-rectangle-tool-moves-them-too", &ed_tool_select_rectangle,
                        test_tiles_and_objects_move_together_in_one_step);
  g_test_add_func ("/selecting/moving-on-uncovers-and-brings-back",
                   test_moving_on_uncovers_and_brings_back);
  g_test_add_func ("/selecting/locked-layers-and-one-layer-selections-leave-the-rest",
                   test_locked_layers_and_one_layer_selections_leave_the_rest);
  g_test_add_func ("/selecting/turning-keeps-objects-with-their-tiles",
                   test_turning_keeps_objects_with_their_tiles);
  g_test_add_func ("/selecting/a-duplicate-keeps-references", test_a_duplicate_keeps_references);
  g_test_add_func ("/selecting/pasting-into-another-level-brings-what-it-needs",
                   test_pasting_into_another_level_brings_what_it_needs);
  g_test_add_func ("/selecting/one-layer-pastes-onto-the-active-one",
                   test_one_layer_pastes_onto_the_active_one);
  g_test_add_func ("/selecting/a-million-cells-follow-on-release",
                   test_a_million_cells_follow_on_release);
  g_test_add_func ("/selecting/layers-of-one-name-each-take-one-paste",
                   test_layers_of_one_name_each_take_one_paste);
  g_test_add_func ("/selecting/a-crowd-follows-on-release", test_a_crowd_follows_on_release);
  g_test_add_func ("/selecting/turned-objects-are-found-by-their-bounds",
                   test_turned_objects_are_found_by_their_bounds);
  return g_test_run ();
}
