/* Every long edit tells its progress in order, and stops soon after it is cancelled. */

#include "model/progress.h"
#include "editor/workbench.h"
#include "model/field.h"
#include "model/layers.h"
#include "model/paste.h"
#include "model/resize.h"
#include "model/selection.h"
#include "model/tilesets.h"
#include "model/transform.h"

enum {
  SIDE = 5 * PF_PAGE_SIDE - 7,
  OBJECTS = 2000,
};

/* The same each time. Its top layer has objects, and under it are two of tiles. */
static PfLevel *
busy_level_new (PfOrientation orientation)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  PfLevel *level = pf_level_new (SIDE, SIDE, CELL, CELL);

  level->orientation = orientation;
  level->hex_side = CELL / 2;
  pf_list_append (&level->tilesets, pf_tileset_use_new (1, sheet_new ("sheet", 8, 8)));
  for (size_t i = 0; i < 2; i++) {
    PfLayer *layer = pf_level_add_layer (level, 0, i, pf_layer_new (PF_LAYER_TILES, "Tiles"));

    for (int j = 0; j < SIDE * SIDE / 20; j++)
      pf_grid_set (
          &layer->cells,
          (PfCell){ g_rand_int_range (random, 1, SIDE), g_rand_int_range (random, 1, SIDE) },
          1 + j % 9);
  }

  const int id = pf_level_add_layer (level, 0, 2, pf_layer_new (PF_LAYER_OBJECTS, "Things"))->id;
  for (int i = 0; i < OBJECTS; i++) {
    PfObject *object = pf_level_add_object (level, id, pf_object_new (PF_SHAPE_RECTANGLE));

    object->x = object->y = i;
    object->gid = i % 2;
  }
  return level;
}

static void
flip (EdGesture *gesture)
{
  ed_transform_turn (gesture->state, ED_FLIP_X);
}

static void
move (EdGesture *gesture)
{
  ed_transform_move (gesture->state, (PfCell){ 0, 0 }, (PfCell){ 3, 1 });
}

static void
delete_all (EdGesture *gesture)
{
  ed_selection_delete (gesture->state);
}

static void
duplicate (EdGesture *gesture)
{
  ed_paste_duplicate (gesture->state);
}

static void
paste_elsewhere (EdGesture *gesture)
{
  pf_auto const PfLevel *other = pf_level_new (SIDE, SIDE, CELL, CELL);

  pf_unref (gesture->state);
  gesture->state = ed_state_new (other);
  ed_paste (gesture->state, gesture->base, NULL);
}

static void
resize (EdGesture *gesture)
{
  ed_resize (gesture->state, (PfRect){ 5, 5, SIDE - 10, SIDE - 10 });
}

static void
merge_down (EdGesture *gesture)
{
  ed_layers_merge_down (gesture->state);
}

static void
duplicate_layer (EdGesture *gesture)
{
  ed_state_activate (gesture->state, ed_layers_for_objects (gesture->state));
  ed_layers_duplicate (gesture->state);
}

static void
remove_tileset (EdGesture *gesture)
{
  ed_tilesets_remove (ed_state_edit_level (gesture->state), 0);
}

static void
add_property (EdGesture *gesture)
{
  ed_field_add (gesture->state, (EdSubject){ .kind = ED_SUBJECT_OBJECTS }, NULL, "a",
                PF_PROPERTY_INT);
}

static void
select_same (EdGesture *gesture)
{
  ed_tool_select_same.press (gesture);
}

typedef struct {
  const char *name;
  void (*make) (EdGesture *gesture);
} Edit;

static const Edit EDITS[] = {
  { "flip", flip },
  { "move", move },
  { "delete", delete_all },
  { "duplicate", duplicate },
  { "paste", paste_elsewhere },
  { "resize", resize },
  { "merge-down", merge_down },
  { "duplicate-layer", duplicate_layer },
  { "remove-tileset", remove_tileset },
  { "add-property", add_property },
  { "select-same", select_same },
  { "fill", ed_gesture_press },
};

typedef struct {
  double cancel_at;
  double done, longest_leap;
} Watching;

static bool
goes_on (double done, void *data)
{
  Watching *watching = data;

  g_assert_cmpfloat (done, >=, watching->done);
  g_assert_cmpfloat (done, <=, 1);
  watching->longest_leap = MAX (watching->longest_leap, done - watching->done);
  watching->done = done;
  return done < watching->cancel_at;
}

static EdGesture *
carry_out (const Workbench *bench, const Edit *edit, Watching *watching)
{
  EdGesture *gesture =
      ed_gesture_new (&bench->hand, &ed_tool_fill, at_cell (bench, 0, 0, 0), false);

  if (watching != NULL)
    ed_progress_watch ((PfWatcher){ .goes_on = goes_on, .data = watching });
  edit->make (gesture);
  ed_progress_watch ((PfWatcher){ 0 });
  return gesture;
}

static bool
have_same_outcome (const EdGesture *a, const EdGesture *b)
{
  return pf_shared_equal (a->state->level, b->state->level)
         && pf_grid_equal (&a->state->cells, &b->state->cells);
}

static void
check_edit (const Edit *edit, PfOrientation orientation)
{
  g_autoptr (Workbench) bench = workbench_new (busy_level_new (orientation));
  pf_auto const PfLevel *untouched = busy_level_new (orientation);
  EdState *state = ed_state_copy (state_of (bench));
  Watching watching = { .cancel_at = 2 };

  ed_selection_all (state);
  keep (bench, state);
  hold_stamp (bench, "12");

  g_autoptr (EdGesture) unwatched = carry_out (bench, edit, NULL);
  g_autoptr (EdGesture) watched = carry_out (bench, edit, &watching);
  g_assert_true (have_same_outcome (watched, unwatched));
  g_assert_cmpfloat (watching.done, >, 0.9);
  g_assert_cmpfloat (watching.longest_leap, <, 0.3);

  for (int tenths = 0; tenths < 8; tenths++) {
    watching = (Watching){ .cancel_at = tenths / 10.0 };

    g_autoptr (EdGesture) cancelled = carry_out (bench, edit, &watching);
    g_assert_cmpfloat (watching.done, <, watching.cancel_at + 0.3);
    /* What is left near the end may be a pass that finds nothing to change. */
    g_assert_true (tenths > 4 || !have_same_outcome (cancelled, watched));
    g_assert_true (pf_shared_equal (level_of (bench), untouched));
  }
}

static void
test_edit (const void *edit)
{
  check_edit (edit, PF_ORTHOGONAL);
  check_edit (edit, PF_HEXAGONAL);
}

/* Against moving each cell on its own. */
static void
test_pages_turn_as_their_cells_do (void)
{
  pf_auto const PfLevel *level = pf_level_new (1, 1, CELL, CELL);

  for (EdTurn turn = ED_FLIP_X; turn <= ED_TURN_LEFT; turn++) {
    const PfRect area = { g_test_rand_int_range (-99, 99), g_test_rand_int_range (-99, 99),
                          g_test_rand_int_range (65, 200), g_test_rand_int_range (65, 200) };
    g_auto (PfGrid) grid = { 0 };
    g_auto (PfGrid) expected = { 0 };

    for (int i = 0; i < 5000; i++) {
      const PfCell cell = { area.x + g_test_rand_int_range (0, area.width),
                            area.y + g_test_rand_int_range (0, area.height) };
      const PfGid gid = (PfGid)g_test_rand_int () | 1;

      pf_grid_set (&grid, cell, gid);
      pf_grid_set (&expected, ed_cell_turn (cell, level, area, turn),
                   ed_gid_turn (gid, turn, false));
    }
    ed_cells_turn (&grid, level, area, turn, true);
    g_assert_true (pf_grid_equal (&grid, &expected));
  }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  for (size_t i = 0; i < G_N_ELEMENTS (EDITS); i++) {
    g_autofree char *path = g_strconcat ("/progress/", EDITS[i].name, NULL);

    g_test_add_data_func (path, &EDITS[i], test_edit);
  }
  g_test_add_func ("/progress/pages-turn-as-their-cells-do", test_pages_turn_as_their_cells_do);
  return g_test_run ();
}
