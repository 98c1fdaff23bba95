/* Cells that a game does not have, mirror painting, and the edits of a bubble level. */

#include "editor/workbench.h"
#include "model/paste.h"
#include "model/resize.h"
#include "modes/bubbles/bubble-edits.h"
#include "modes/bubbles/shot-tool.h"

static Workbench *
board_from_rows (const char *rows)
{
  PfLevel *level = level_from_rows (rows);
  PfProperty *game = pf_property_new ("game", PF_PROPERTY_STRING);

  level->orientation = PF_HEXAGONAL;
  level->hex_side = CELL * 3 / 4;
  pf_text_set (&game->text, "bubbles");
  pf_properties_put (&level->properties, game);
  return workbench_new (level);
}

static void
test_no_tool_paints_a_missing_cell (void)
{
  g_autoptr (Workbench) bench = board_from_rows ("... ... ... ...");

  click_cell (bench, &ed_tool_brush, 2, 1, 0);
  g_assert_cmpuint (ed_document_step_count (bench->document), ==, 1);
  drag_cells (bench, &ed_tool_shapes, (PfCell){ 0, 0 }, (PfCell){ 2, 3 }, 0);
  assert_layer (bench, "Ground", "111 11. 111 11.");
  hold_stamp (bench, "2");
  click_cell (bench, &ed_tool_fill, 0, 0, 0);
  click_cell (bench, &ed_tool_fill, 2, 3, 0);
  assert_layer (bench, "Ground", "222 22. 222 22.");
  hold_stamp (bench, "333");
  click_cell (bench, &ed_tool_brush, 1, 1, 0);
  assert_layer (bench, "Ground", "222 33. 222 22.");
}

static void
test_a_fill_does_not_leak_through_one (void)
{
  g_autoptr (Workbench) bench = board_from_rows ("... 22. ...");

  click_cell (bench, &ed_tool_fill, 0, 0, 0);
  assert_layer (bench, "Ground", "111 22. ...");
}

static void
test_the_eraser_clears_one (void)
{
  g_autoptr (Workbench) bench = board_from_rows ("... ..2");

  click_cell (bench, &ed_tool_eraser, 2, 1, 0);
  assert_layer (bench, "Ground", "... ...");
}

static void
test_moving_pasting_and_resizing_skip_them (void)
{
  g_autoptr (Workbench) bench = board_from_rows ("12.. 34.. .... ....");

  drag_cells (bench, &ed_tool_select_rectangle, (PfCell){ 0, 0 }, (PfCell){ 1, 1 }, 0);
  pf_auto const EdState *clip = pf_ref (state_of (bench));
  drag_cells (bench, &ed_tool_move, (PfCell){ 0, 0 }, (PfCell){ 2, 0 }, 0);
  assert_layer (bench, "Ground", "..12 ..3. .... ....");
  drag_cells (bench, &ed_tool_move, (PfCell){ 2, 0 }, (PfCell){ 1, 0 }, 0);
  assert_layer (bench, "Ground", ".12. .34. .... ....");

  EdState *state = ed_state_copy (state_of (bench));
  const EdPointer place = at_cell (bench, 2, 2, 0);
  ed_paste (state, clip, &place.point);
  keep (bench, state);
  assert_layer (bench, "Ground", ".12. .34. ..12 ..3.");

  state = ed_state_copy (state_of (bench));
  ed_bubbles_resize (state, (PfCell){ 3, -5 });
  keep (bench, state);
  assert_layer (bench, "Ground", ".12 .3.");

  state = ed_state_copy (state_of (bench));
  ed_resize (state, (PfRect){ 0, -1, 4, 3 });
  keep (bench, state);
  g_assert_false (level_of (bench)->stagger_even);
  assert_layer (bench, "Ground", ".... 12.. .3..");
}

static void
test_mirror_painting (void)
{
  g_autoptr (Workbench) bench = board_from_rows ("..... ..... .....");
  g_autoptr (Workbench) square = workbench_new (level_from_rows ("..... ....."));

  bench->hand.kit.mirror = square->hand.kit.mirror = true;
  drag_cells (bench, &ed_tool_brush, (PfCell){ 0, 0 }, (PfCell){ 0, 1 }, 0);
  assert_layer (bench, "Ground", "1...1 1..1. .....");
  g_assert_cmpuint (ed_document_step (bench->document), ==, 1);
  click_cell (bench, &ed_tool_eraser, 3, 1, 0);
  assert_layer (bench, "Ground", "1...1 ..... .....");

  hold_stamp (square, "123");
  click_cell (square, &ed_tool_brush, 1, 1, 0);
  assert_layer (square, "Ground", "..... 12321");
}

static void
assert_queue (const EdState *state, const char *text)
{
  const PfProperty *queue = pf_properties_find (state->level->properties, "queue");

  g_assert_cmpstr (queue != NULL ? queue->text : NULL, ==, text);
}

static void
test_the_queue_and_the_rules (void)
{
  g_autoptr (Workbench) bench = board_from_rows ("1. ..");
  pf_auto EdState *state = ed_state_copy (state_of (bench));

  ed_bubbles_set_shot (state, 2, 5);
  ed_bubbles_set_shot (state, 0, 8);
  assert_queue (state, "8,5,5");
  ed_bubbles_remove_shots (state, 1, 1);
  ed_bubbles_remove_shots (state, 7, 1);
  assert_queue (state, "8,5");
  ed_bubbles_remove_shots (state, 0, G_MAXUINT);
  assert_queue (state, NULL);

  ed_bubbles_set_rule (state, PF_BUBBLES_SHOT_LIMIT, 4);
  g_assert_cmpint (ed_bubbles_rule (state->level, PF_BUBBLES_SHOT_LIMIT), ==, 4);
  ed_bubbles_set_rule (state, PF_BUBBLES_SHOT_LIMIT, 0);
  g_assert_null (pf_properties_find (state->level->properties, "shot_limit"));
}

static void
test_the_shot_tool (void)
{
  g_autoptr (Workbench) bench = board_from_rows ("..22. ...3. ..... ..... .....");
  g_autoptr (PfBubblesStage) stage = ed_bubbles_stage_new (level_of (bench));
  const EdPointer target = at_cell (bench, 2, 0, 0);

  hold_stamp (bench, "2");
  g_autofree PfBubblesState *after = ed_shot_try (stage, &bench->hand.kit, target.point);
  g_assert_cmpint (after->base.status, ==, PF_WON);
  drag (bench, &ed_tool_shot, target, at_cell (bench, 0, 3, 0));
  g_assert_cmpuint (ed_document_step (bench->document), ==, 0);

  const PfPoint grip = pf_bubbles_to_level (stage, ed_shot_grip_place (stage, ED_GRIP_COLUMNS));
  drag (bench, &ed_tool_shot, at_pixel (grip.x, grip.y, 0), at_pixel (grip.x + 2 * CELL, 0, 0));
  assert_layer (bench, "Ground", "..22... ...3... ....... ....... .......");
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/bubbles/missing-cells", test_no_tool_paints_a_missing_cell);
  g_test_add_func ("/bubbles/fill", test_a_fill_does_not_leak_through_one);
  g_test_add_func ("/bubbles/eraser", test_the_eraser_clears_one);
  g_test_add_func ("/bubbles/moving", test_moving_pasting_and_resizing_skip_them);
  g_test_add_func ("/bubbles/mirror", test_mirror_painting);
  g_test_add_func ("/bubbles/queue", test_the_queue_and_the_rules);
  g_test_add_func ("/bubbles/shot-tool", test_the_shot_tool);
  return g_test_run ();
}
