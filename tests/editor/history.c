/* Thousands of random edits of every sort undo to the same bytes, and redo to the same again. */

#include "editor/workbench.h"
#include "formats/tiled.h"
#include "model/form.h"
#include "model/layers.h"
#include "model/paste.h"
#include "model/resize.h"
#include "model/selection.h"
#include "model/terrain-layout.h"
#include "model/tilesets.h"
#include "model/transform.h"

static int
below (size_t limit)
{
  return g_test_rand_int_range (0, (int)limit);
}

static EdPointer
random_pointer (const Workbench *bench)
{
  const EdPointer cell = at_cell (bench, below (16) - 2, below (16) - 2, 0);

  return at_pixel (cell.point.x + below (CELL) - CELL / 2.0,
                   cell.point.y + below (CELL) - CELL / 2.0, below (4) == 0 ? below (4) : 0);
}

static void
use_a_tool (Workbench *bench)
{
  const EdTool *const tools[] = {
    &ed_tool_brush,       &ed_tool_eraser,      &ed_tool_fill,    &ed_tool_shapes,
    &ed_tool_terrain,     &ed_tool_pick,        &ed_tool_move,    &ed_tool_select_rectangle,
    &ed_tool_select_area, &ed_tool_select_same, &ed_tool_objects, &ed_tool_objects,
    &ed_tool_move,
  };
  const PfShape shapes[] = { PF_SHAPE_RECTANGLE, PF_SHAPE_ELLIPSE,  PF_SHAPE_POINT,
                             PF_SHAPE_POLYGON,   PF_SHAPE_POLYLINE, PF_SHAPE_TEXT };
  const EdPointer from = random_pointer (bench);
  EdKit *kit = &bench->hand.kit;

  kit->random = below (4) == 0;
  kit->filled = kit->wear_tile = below (2);
  kit->all_layers = below (2);
  kit->figure = below (3);
  kit->size = below (3) + 1;
  kit->shape = shapes[below (G_N_ELEMENTS (shapes))];
  if (kit->stamp != NULL && below (3) == 0)
    ed_stamp_turn (pf_edit (&kit->stamp), level_of (bench), below (4));
  drag (bench, tools[below (G_N_ELEMENTS (tools))], from,
        below (3) == 0 ? from : random_pointer (bench));
}

static void
change_a_field (EdState *state, const EdStamp *stamp)
{
  const EdSubject subject = { below (ED_SUBJECT_KINDS), .stamp = stamp };
  pf_auto const EdState *lender = ed_state_copy (state);
  g_autoptr (GArray) fields = ed_form_fields (lender, subject);

  if (fields->len == 0)
    return;

  const EdField *field = &g_array_index (fields, EdField, below (fields->len));
  pf_auto const PfProperty *value = ed_field_get (state, subject, field);
  const PfSetting *setting = &field->setting;
  if (value->type == PF_PROPERTY_STRING)
    pf_text_set (&pf_edit (&value)->text,
                 setting->choices != NULL ? setting->choices[below (2)] : "<a \"b\">");
  else if (value->type == PF_PROPERTY_FLOAT)
    pf_edit (&value)->number = CLAMP (below (4) / 2.0, setting->minimum, setting->maximum);
  else if (value->type == PF_PROPERTY_INT)
    pf_edit (&value)->integer = CELL;
  else if (value->type == PF_PROPERTY_BOOL)
    pf_edit (&value)->flag = !value->flag;

  if (below (3) == 0)
    ed_field_add (state, subject, value->type >= PF_PROPERTY_CLASS ? field : NULL,
                  below (2) ? "a" : "b", below (PF_PROPERTY_LIST + 1));
  else
    ed_field_set (state, subject, field,
                  below (4) == 0 && ed_field_is_stated (state, subject, field) ? NULL : value);
}

static void
change_layers (EdState *state)
{
  const PfLayer *active = ed_state_layer (state);
  const int choice = active != NULL ? below (10) : 0;

  if (choice == 0)
    ed_layers_add (state, below (2) ? PF_LAYER_TILES : below (4));
  else if (choice == 1 && active->layers.length == 0)
    ed_layers_duplicate (state);
  else if (choice == 2)
    (active->kind == PF_LAYER_GROUP ? ed_layers_ungroup : ed_layers_group) (state);
  else if (choice == 3)
    (ed_layers_can_merge_down (state) ? ed_layers_merge_down : ed_layers_remove) (state);
  else if (choice == 4)
    ed_layers_reorder (state, below (2));
  else if (choice == 5 && (!active->visible || active->locked || below (4) == 0))
    ed_layers_toggle (state, active->id, active->locked || (active->visible && below (2)));
  else
    ed_layers_switch (state, below (2));
}

static void
change_tilesets (EdState *state)
{
  PfLevel *level = ed_state_edit_level (state);
  pf_auto PfTileset *added = sheet_new (below (2) ? "blob" : "more", 12, 4);
  PfWangSet *set = pf_wang_set_new ("Ground", PF_WANG_MIXED);

  ed_wang_add_colour (set, "Ground");
  ed_wang_apply_layout (set, &ed_terrain_layouts[0], (PfCell){ 0, 0 }, (PfCell){ 12, 4 });
  pf_list_append (&added->wang_sets, set);
  if (level->tilesets.length > 2)
    ed_tilesets_remove (level, below (level->tilesets.length));
  else
    ed_tilesets_adopt (level, (PfTileRef){ added, 0, 0 });
  ed_selection_prune (state);
}

static void
run_a_command (Workbench *bench, const EdState **clip)
{
  EdState *state = ed_state_copy (state_of (bench));
  const int choice = below (16);

  if (choice < 3)
    change_layers (state);
  else if (choice < 6)
    change_a_field (state, bench->hand.kit.stamp);
  else if (choice == 6)
    change_tilesets (state);
  else if (choice == 7 && below (3) == 0)
    ed_resize_set_infinite (state, !state->level->infinite);
  else if (choice == 7)
    ed_resize (state, (PfRect){ below (3) - 1, below (3) - 1, 10 + below (5), 10 + below (5) });
  else if (choice == 8 && *clip != NULL)
    ed_paste (state, *clip, &(PfPoint){ below (160), below (160) });
  else if (choice == 9 && !ed_selection_is_empty (state))
    pf_set (clip, state_of (bench));
  else if (choice == 10)
    ed_transform_turn (state, below (4));
  else if (choice == 11)
    ed_transform_restack (state, below (2));
  else if (choice < 14)
    ed_selection_delete (state);
  else
    ed_selection_clear (state);
  keep (bench, state);
}

static GBytes *
bytes_of (const Workbench *bench)
{
  return pf_level_encode (level_of (bench), "/levels/level.tmj", NULL);
}

static void
assert_step_is (Workbench *bench, const GPtrArray *saved, guint step)
{
  ed_document_go_to (bench->document, step);

  g_autoptr (GBytes) bytes = bytes_of (bench);
  g_assert_true (g_bytes_equal (bytes, g_ptr_array_index (saved, step)));
}

static void
assert_opens_as_saved (const Workbench *bench)
{
  g_autofree char *path = support_scratch ("level.tmj");

  g_autoptr (GError) error = NULL;

  g_assert_true (pf_level_save (level_of (bench), path, NULL));

  pf_auto const PfLevel *read = pf_level_load (path, &error);
  g_assert_no_error (error);
  for (PfLayerWalk walk = pf_level_walk (level_of (bench)); pf_walk_next (&walk);) {
    const PfLayer *layer = pf_level_layer (read, walk.layer->id);

    g_assert_true (pf_grid_equal (&layer->cells, &walk.layer->cells));
    g_assert_cmpuint (layer->objects.length, ==, walk.layer->objects.length);
  }
}

static void
test_random_edits_undo_and_redo (void)
{
  pf_auto const EdState *clip = NULL;
  guint steps = 0;

  for (int round = 0; round < 10; round++) {
    PfLevel *level = level_from_rows (
        "123456789... ............ ............ ............ ............ ............");

    level->orientation = round % (PF_OBLIQUE + 1);
    level->hex_side = level->orientation == PF_HEXAGONAL ? CELL / 2 : 0;
    level->stagger_x = round > PF_OBLIQUE && level->orientation != PF_ORTHOGONAL;

    g_autoptr (Workbench) bench = workbench_new (level);
    g_autoptr (GPtrArray) saved = g_ptr_array_new_with_free_func ((GDestroyNotify)g_bytes_unref);
    g_ptr_array_add (saved, bytes_of (bench));
    for (int edit = 0; edit < 900; edit++) {
      ed_hand_finish_path (&bench->hand);
      if (ed_document_step (bench->document) < saved->len)
        below (2) ? use_a_tool (bench) : run_a_command (bench, &clip);
      if (ed_document_step (bench->document) == saved->len)
        g_ptr_array_add (saved, bytes_of (bench));
      if (edit % 30 == 0)
        assert_opens_as_saved (bench);
    }
    for (guint step = saved->len; step-- > 0;)
      assert_step_is (bench, saved, step);
    g_assert_false (ed_document_is_modified (bench->document));
    for (guint step = 0; step < saved->len; step++)
      assert_step_is (bench, saved, step);
    steps += saved->len;
  }
  g_assert_cmpuint (steps, >, 2000);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/history/random-edits-undo-and-redo", test_random_edits_undo_and_redo);
  return g_test_run ();
}
