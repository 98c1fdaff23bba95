/* Arranging a runner's segments, by command and with the tool. */
#include "games/games.h"
#include "games/runner/track.h"
#include "modes/runner/arrange.h"
#include "modes/runner/pictures.h"
#include "modes/runner/segment-tool.h"
#include "workbench.h"

#include <string.h>

static PfObject *
place (PfLevel *level, const char *kind, const char *name, PfRect cells)
{
  const PfBox box = pf_segment_box (level, cells);
  PfObject *object = pf_object_new (PF_SHAPE_RECTANGLE);

  object->class_name = pf_text_new (kind);
  object->name = pf_text_new (name);
  object->x = box.x;
  object->y = box.y;
  object->width = box.width;
  object->height = box.height;
  return pf_level_add_object (level, level->layers.items[1]->id, object);
}

/* Three segments with no gaps, as a map made elsewhere may have them. */
static Workbench *
three_segments (void)
{
  PfLevel *level = level_from_rows ("...... 112345");
  PfProperty *solid = pf_property_new ("solid", PF_PROPERTY_BOOL);
  PfProperty *game = pf_property_new ("game", PF_PROPERTY_STRING);

  solid->flag = true;
  game->text = pf_text_new ("runner");
  pf_properties_put (&pf_list_edit (&level->layers, 0)->properties, solid);
  pf_properties_put (&level->properties, game);
  pf_level_add_layer (level, 0, 1, pf_layer_new (PF_LAYER_OBJECTS, "Objects"));
  place (level, "segment", "a", (PfRect){ 0, 0, 2, 2 });
  place (level, "segment", "b", (PfRect){ 2, 0, 3, 2 });
  place (level, "segment", "c", (PfRect){ 5, 0, 1, 2 });
  place (level, "player", "P", (PfRect){ 1, 0, 1, 1 });
  place (level, "diamond", "D", (PfRect){ 4, 0, 1, 1 });
  return workbench_new (level);
}

/* Each segment's name, its ground, and each object in it with its column: "a 11 P1, b …". */
static char *
describe (const PfLevel *level)
{
  g_autoptr (GArray) segments = pf_segments_find (level);
  GString *text = g_string_new (NULL);

  for (int i = 0; i < (int)segments->len; i++) {
    const PfRect cells = pf_segments_get (segments, i)->cells;
    const PfBox box = pf_segment_box (level, cells);

    g_assert_cmpint (cells.x + cells.width, <=, level->width);
    g_string_append_printf (text, "%s%s ", i > 0 ? ", " : "",
                            ed_segment_name (pf_segments_get (segments, i)));
    for (int x = cells.x; x < cells.x + cells.width; x++)
      g_string_append_printf (text, "%u",
                              pf_grid_get (&level->layers.items[0]->cells, (PfCell){ x, 1 }));
    PF_FOREACH (object, level->layers.items[1]->objects)
      if (!pf_is_segment (level, object)
          && pf_box_contains (box, (PfPoint){ object->x, object->y }))
        g_string_append_printf (text, " %s%g", object->name, (object->x - box.x) / CELL);
  }
  return g_string_free (text, false);
}

static void
assert_row (const PfLevel *level, const char *expected)
{
  g_autofree char *actual = describe (level);
  g_autoptr (PfStage) stage = pf_stage_for_level (level, NULL);

  g_assert_cmpstr (actual, ==, expected);
  g_assert_nonnull (stage);
}

static void
test_edits (void)
{
  g_autoptr (Workbench) bench = three_segments ();
  EdState *state = ed_state_copy (state_of (bench));

  ed_segments_move (state, 1, 2);
  assert_row (state->level, "a 11 P1, c 5, b 234 D2");
  ed_segments_duplicate (state, 2);
  ed_segments_duplicate (state, 0);
  assert_row (state->level, "a 11 P1, a 2 11, c 5, b 234 D2, b 2 234 D2");
  ed_segments_resize (state, 3, (PfCell){ 5, 2 });
  ed_segments_resize (state, 4, (PfCell){ 2, 2 });
  assert_row (state->level, "a 11 P1, a 2 11, c 5, b 23444 D2, b 2 23");
  ed_segments_remove (state, 3);
  ed_segments_remove (state, 0);
  assert_row (state->level, "a 2 11 P0, c 5, b 2 23");
  ed_segments_add (state, 1);
  assert_row (state->level, "a 2 11 P0, c 5, Segment 2 555555555555555555555555, b 2 23");
  g_assert_cmpuint (state->level->layers.items[1]->objects.length, ==, 5);
  assert_row (level_of (bench), "a 11 P1, b 234 D2, c 5");
  pf_unref (state);
}

static void
test_margins_go_along (void)
{
  g_autoptr (Workbench) bench = three_segments ();
  EdState *state = ed_state_copy (state_of (bench));

  ed_segments_move (state, 2, 0);
  pf_grid_set (&ed_state_edit_layer (state, 1)->cells, (PfCell){ 9, 1 }, 9);
  assert_grid (state->level, &state->level->layers.items[0]->cells,
               "..................... 5......119.....234...");
  ed_segments_move (state, 1, 2);
  assert_grid (state->level, &state->level->layers.items[0]->cells,
               "..................... 5......234......119..");
  pf_unref (state);
}

static void
test_too_large (void)
{
  g_autoptr (Workbench) bench = three_segments ();
  EdState *state = ed_state_copy (state_of (bench));

  pf_level_edit_object (ed_state_edit_level (state), 3)->width = 1e12;
  pf_auto const PfLevel *before = pf_ref (state->level);
  g_assert_cmpint (ed_segments_duplicate (state, 0), ==, 0);
  ed_segments_remove (state, 2);
  g_assert_true (state->level == before);
  pf_unref (state);
}

static void
test_first_segment (void)
{
  g_autoptr (Workbench) bench = workbench_new (level_from_rows ("... 123"));
  EdState *state = ed_state_copy (state_of (bench));

  ed_segments_add (state, -1);
  g_autofree char *row = describe (state->level);
  g_assert_cmpstr (row, ==, "Start 123");
  pf_unref (state);
}

static void
test_tool (void)
{
  g_autoptr (Workbench) bench = three_segments ();
  EdRunnerMemory memory = { 0 };

  bench->hand.kit.mode_memory = &memory;
  click_cell (bench, &ed_tool_segments, 3, 0, 0);
  g_assert_cmpint (memory.chosen_id, ==, 2);
  g_assert_cmpuint (ed_document_step_count (bench->document), ==, 1);

  drag_cells (bench, &ed_tool_segments, (PfCell){ 3, 0 }, (PfCell){ -5, 0 }, 0);
  assert_row (level_of (bench), "b 234 D2, a 11 P1, c 5");
  drag (bench, &ed_tool_segments, at_pixel (3 * CELL, 5, 0), at_pixel (5 * CELL, 5, 0));
  assert_row (level_of (bench), "b 23444 D2, a 11 P1, c 5");
  g_assert_cmpuint (ed_document_step_count (bench->document), ==, 3);
}

static void
test_tool_on_a_large_level (void)
{
  g_autoptr (Workbench) bench = three_segments ();
  EdState *state = ed_state_copy (state_of (bench));
  EdRunnerMemory memory = { 0 };

  ed_state_edit_level (state)->height = 500000;
  keep (bench, state);
  g_assert_true (ed_level_is_large (level_of (bench)));
  bench->hand.kit.mode_memory = &memory;
  drag_cells (bench, &ed_tool_segments, (PfCell){ 3, 0 }, (PfCell){ 0, 0 }, 0);
  assert_row (level_of (bench), "b 234 D2, a 11 P1, c 5");
  drag (bench, &ed_tool_segments, at_pixel (3 * CELL, 5, 0), at_pixel (5 * CELL, 5, 0));
  assert_row (level_of (bench), "b 23444 D2, a 11 P1, c 5");
}

static void
test_preview_is_the_run (void)
{
  g_autoptr (Workbench) bench = three_segments ();
  g_autoptr (PfStage) stage = pf_stage_for_level (level_of (bench), NULL);
  g_autoptr (GArray) segments = pf_segments_find (level_of (bench));
  g_autofree PfState *state = pf_state_new (stage, 77);
  const PfTrackState *track = (const PfTrackState *)state;
  const PfLink first = ed_run_first (level_of (bench), segments, 77);

  g_assert_cmpint (track->count, >, 8);
  for (int i = 0; i < track->count; i++) {
    const PfInstance *instance = pf_track_instance ((const PfTrackStage *)stage, track, i);

    g_assert_cmpint (ed_run_at (segments, first, instance->left / CELL).segment, ==,
                     instance->segment);
  }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/segments/edits", test_edits);
  g_test_add_func ("/segments/margins-go-along", test_margins_go_along);
  g_test_add_func ("/segments/too-large", test_too_large);
  g_test_add_func ("/segments/first-segment", test_first_segment);
  g_test_add_func ("/segments/tool", test_tool);
  g_test_add_func ("/segments/tool-on-a-large-level", test_tool_on_a_large_level);
  g_test_add_func ("/segments/preview-is-the-run", test_preview_is_the_run);
  return g_test_run ();
}
