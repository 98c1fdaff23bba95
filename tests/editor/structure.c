/* Edits to layers, tilesets, the map's size and fields; and what is saved when. */

#include "editor/workbench.h"
#include "formats/tiled.h"
#include "level/topology.h"
#include "mechanics/solids.h"
#include "model/disk.h"
#include "model/form.h"
#include "model/layers.h"
#include "model/resize.h"
#include "model/selection.h"
#include "model/tilesets.h"

static EdState *
state_from_rows (const char *rows)
{
  pf_auto const PfLevel *level = level_from_rows (rows);

  return ed_state_new (level);
}

static void
assert_tree (const EdState *state, const char *expected)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (PfLayerWalk walk = pf_level_walk (state->level); pf_walk_next (&walk);)
    g_string_append_printf (names, "%.*s%s;", walk.depth, ">>>", walk.layer->name);
  g_assert_cmpstr (names->str, ==, expected);
}

static void
test_layers_move_through_groups (void)
{
  pf_auto EdState *state = state_from_rows ("1.");

  ed_layers_group (state);
  ed_layers_add (state, PF_LAYER_TILES);
  assert_tree (state, "Group;>Ground;>Tiles;");
  ed_layers_reorder (state, true);
  assert_tree (state, "Group;>Ground;Tiles;");
  for (int i = 0; i < 4; i++)
    ed_layers_reorder (state, false);
  assert_tree (state, "Tiles;Group;>Ground;");
  ed_layers_move (state, 2, ED_ABOVE, 1);
  assert_tree (state, "Tiles;Group;>Ground;");
  ed_state_activate (state, 2);
  ed_layers_duplicate (state);
  ed_layers_ungroup (state);
  assert_tree (state, "Tiles;Group;>Ground;Ground;");
  g_assert_cmpint (state->layer_id, ==, 5);
  ed_layers_switch (state, false);
  g_assert_cmpint (state->layer_id, ==, 1);
}

static void
test_merging_down_lays_tiles_over (void)
{
  pf_auto EdState *state = state_from_rows ("11.");

  g_assert_false (ed_layers_can_merge_down (state));
  state->layer_id = add_rows (ed_state_edit_level (state), "Top", ".22")->id;
  g_assert_true (ed_layers_can_merge_down (state));
  ed_layers_merge_down (state);
  assert_tree (state, "Ground;");
  assert_grid (state->level, &ed_state_layer (state)->cells, "122");
}

static void
test_resizing_keeps_objects_on_their_cells_on_every_grid (void)
{
  for (PfOrientation orientation = 0; orientation <= PF_OBLIQUE; orientation++) {
    pf_auto EdState *state = state_from_rows ("12 34");
    PfLevel *level = ed_state_edit_level (state);

    level->orientation = orientation;
    level->hex_side = orientation == PF_HEXAGONAL ? CELL / 2 : 0;
    level->skew.x = orientation == PF_OBLIQUE ? 4 : 0;

    PfObject *object =
        pf_level_add_object (level, ed_layers_for_objects (state), pf_object_new (PF_SHAPE_POINT));
    const PfPoint place =
        pf_topology_to_object (level, pf_topology_centre (level, (PfCell){ 0, 1 }));
    object->x = place.x;
    object->y = place.y;
    ed_resize (state, ed_resize_area (level, (PfCell){ 4, 3 }, (PfCell){ 1, 2 }));
    assert_grid (state->level, &ed_state_layer (state)->cells, ".... .12. .34.");

    const PfObject *moved = pf_level_find_object (state->level, 1).object;
    const PfPoint is = pf_topology_from_object (state->level, (PfPoint){ moved->x, moved->y });
    const PfPoint should_be = pf_topology_centre (state->level, (PfCell){ 1, 2 });
    g_assert_cmpfloat (hypot (is.x - should_be.x, is.y - should_be.y), <, 1e-9);
    g_assert_true (state->level->stagger_even == pf_topology_is_staggered (state->level));
  }
}

static void
test_an_infinite_map_becomes_what_is_painted (void)
{
  pf_auto EdState *state = state_from_rows ("1. ..");

  ed_resize_set_infinite (state, true);
  pf_grid_set (&ed_state_edit_layer (state, 1)->cells, (PfCell){ -2, -1 }, 2);
  ed_resize_set_infinite (state, false);
  assert_grid (state->level, &ed_state_layer (state)->cells, "2.. ..1");
  g_assert_false (ed_resize_is_allowed (state->level, (PfCell){ 8193, 8192 }));
}

static void
test_tiles_stay_themselves_when_a_tileset_grows (void)
{
  pf_auto EdState *state = state_from_rows ("1.");
  pf_auto const PfTileset *second = sheet_new ("second", 2, 2);
  PfLevel *level = ed_state_edit_level (state);
  const PfGid gid = ed_tilesets_adopt (level, (PfTileRef){ second, 3, PF_GID_FLIP_Y });

  pf_grid_set (&pf_level_edit_layer (level, 1)->cells, (PfCell){ 1, 0 }, gid);
  g_assert_cmpuint (
      ed_tilesets_adopt (level, (PfTileRef){ level->tilesets.items[0]->tileset, 70, 0 }), ==, 71);

  const PfTileRef tile =
      pf_level_tile (level, pf_grid_get (&level->layers.items[0]->cells, (PfCell){ 1, 0 }));
  g_assert_true (tile.tileset == second && tile.id == 3 && tile.flags == PF_GID_FLIP_Y);
  ed_tilesets_remove (level, 0);
  assert_grid (level, &level->layers.items[0]->cells, ".+");
}

static void
test_a_new_tileset_comes_after_a_missing_ones_tiles (void)
{
  pf_auto EdState *state = state_from_rows ("9.");
  pf_auto const PfTileset *second = sheet_new ("second", 2, 2);
  PfLevel *level = ed_state_edit_level (state);

  pf_take (&pf_list_edit (&level->tilesets, 0)->tileset, pf_tileset_new (NULL));
  g_assert_cmpuint (ed_tilesets_adopt (level, (PfTileRef){ second, 0, 0 }), ==, 10);
}

static EdField
field_named (const GArray *fields, const char *label)
{
  for (guint i = 0; i < fields->len; i++)
    if (g_strcmp0 (g_array_index (fields, EdField, i).setting.label, label) == 0)
      return g_array_index (fields, EdField, i);
  g_assert_not_reached ();
}

static void
test_settings_show_their_scaled_default_until_stated (void)
{
  pf_auto EdState *state = state_from_rows (".");
  const EdSubject subject = { .kind = ED_SUBJECT_LEVEL };
  PfProperty *game = pf_property_new ("Game", PF_PROPERTY_STRING);

  game->text = pf_text_new ("Platformer");
  pf_properties_put (&ed_state_edit_level (state)->properties, game);

  g_autoptr (GArray) fields = ed_form_fields (state, subject);
  const EdField gravity = field_named (fields, "Gravity");
  pf_auto const PfProperty *value = ed_field_get (state, subject, &gravity);
  g_assert_cmpfloat_with_epsilon (value->number, 0.9 * CELL / 40, 1e-12);
  g_assert_false (ed_field_is_stated (state, subject, &gravity));

  pf_edit (&value)->number = 0.5;
  ed_field_set (state, subject, &gravity, value);
  g_assert_cmpfloat (pf_properties_find (state->level->properties, "gravity")->number, ==, 0.5);
  ed_field_set (state, subject, &gravity, NULL);
  g_assert_cmpuint (state->level->properties.length, ==, 1);
}

static void
test_members_of_a_class_are_edited_on_every_tile_of_the_stamp (void)
{
  pf_auto EdState *state = state_from_rows (".");
  pf_auto const EdStamp *stamp = ed_stamp_from_tileset (state->level->tilesets.items[0]->tileset,
                                                        (int[]){ 4, 6 }, (PfCell){ 2, 1 });
  const EdSubject subject = { ED_SUBJECT_TILES, .stamp = stamp };
  const EdField loot = { .setting = { "loot", .type = PF_PROPERTY_CLASS },
                         .kind = ED_FIELD_CUSTOM };
  const EdField gold = { .setting.name = "loot", .kind = ED_FIELD_CUSTOM, .depth = 1 };

  ed_field_add (state, subject, NULL, "loot", PF_PROPERTY_CLASS);
  ed_field_add (state, subject, &loot, "gold", PF_PROPERTY_INT);

  pf_auto const PfProperty *value = ed_field_get (state, subject, &gold);
  pf_edit (&value)->integer = 12;
  ed_field_set (state, subject, &gold, value);
  ed_field_add (state, subject, NULL, "loot", PF_PROPERTY_BOOL);
  g_assert_cmpuint (state->level->tilesets.items[0]->tileset->tiles.length, ==, 2);
  PF_FOREACH (tile, state->level->tilesets.items[0]->tileset->tiles)
    g_assert_cmpint (tile->properties.items[0]->members.items[0]->integer, ==, 12);
}

static void
test_a_series_is_one_step_but_stops_at_a_save (void)
{
  g_autoptr (Workbench) bench = workbench_new (level_from_rows ("."));

  for (int i = 1; i <= 4; i++) {
    EdState *state = ed_state_copy (state_of (bench));

    ed_state_edit_layer (state, 1)->opacity = i / 10.0;
    ed_document_commit (bench->document, state, "Fade", "opacity");
    if (i == 2)
      ed_document_mark_saved (bench->document, level_of (bench), "/level.tmj");
  }
  g_assert_cmpuint (ed_document_step (bench->document), ==, 2);
  ed_document_go_to (bench->document, 1);
  g_assert_false (ed_document_is_modified (bench->document));
}

static void
save (EdDisk *disk, const PfLevel *level, const char *path)
{
  EdSave *saving = ed_save_begin (disk, level, path);

  g_assert_true (ed_save_write (saving, (PfWatcher){ 0 }, NULL));
  ed_save_end (saving, disk);
}

static void
assert_tileset_is_named (const char *path, const char *name)
{
  pf_auto const PfTileset *tileset = pf_tileset_load (path, NULL);

  g_assert_cmpstr (tileset->name, ==, name);
}

static void
test_a_tileset_is_written_only_when_it_was_edited (void)
{
  g_autofree char *path = support_scratch ("level.tmj");
  g_autofree char *tileset_path = support_scratch ("tiles.tsx");
  g_autoptr (EdDisk) disk = ed_disk_new ();
  pf_auto const PfLevel *level = level_from_rows ("1");
  pf_auto PfTileset *theirs = sheet_new ("somebody else's", 8, 8);

  pf_text_set (&ed_tilesets_edit (pf_edit (&level), 0)->path, tileset_path);
  pf_text_set (&theirs->path, tileset_path);
  g_assert_true (pf_tileset_save (level->tilesets.items[0]->tileset, NULL));
  ed_disk_note (disk, level, NULL);
  pf_text_set (&ed_tilesets_edit (pf_edit (&level), 0)->name, "edited");
  save (disk, level, path);
  assert_tileset_is_named (tileset_path, "edited");

  g_assert_true (pf_tileset_save (theirs, NULL));
  g_assert_null (ed_disk_conflict (disk, level, path, NULL));
  save (disk, level, path);
  assert_tileset_is_named (tileset_path, theirs->name);

  pf_auto const PfLevel *clashing = pf_ref (level);
  pf_text_set (&ed_tilesets_edit (pf_edit (&clashing), 0)->name, "again");
  g_assert_cmpstr (ed_disk_conflict (disk, clashing, path, NULL), ==, tileset_path);

  /* Undoing a reload must not write the old tileset over theirs. */
  pf_auto const PfLevel *reloaded = pf_ref (level);
  g_autoptr (GPtrArray) fresh = ed_disk_reread_tilesets (disk, reloaded);
  ed_disk_take_tilesets (pf_edit (&reloaded), fresh);
  g_assert_cmpstr (reloaded->tilesets.items[0]->tileset->name, ==, theirs->name);
  save (disk, level, path);
  assert_tileset_is_named (tileset_path, theirs->name);
}

static void
test_no_move_nests_groups_too_deep (void)
{
  pf_auto EdState *state = state_from_rows ("1.");

  for (int i = 0; i < PF_MAX_NESTING; i++)
    ed_layers_group (state);

  const int outermost = state->level->layers.items[0]->id;
  ed_state_activate (state, outermost);
  ed_layers_duplicate (state);
  ed_layers_move (state, state->layer_id, ED_ABOVE, 1);
  g_assert_cmpuint (state->level->layers.length, ==, 2);
  ed_layers_move (state, state->layer_id, ED_BELOW, outermost);
  g_assert_cmpint (state->level->layers.items[1]->id, ==, outermost);
}

static void
test_members_of_a_solid_group_are_walls (void)
{
  pf_auto EdState *state = state_from_rows ("1.");
  PfProperty *solid = pf_property_new ("solid", PF_PROPERTY_BOOL);
  const int walls = ed_layers_for_objects (state);

  ed_state_activate (state, walls);
  ed_layers_group (state);

  const int group = state->level->layers.items[1]->id;
  solid->flag = true;
  pf_properties_put (&ed_state_edit_layer (state, group)->properties, solid);
  ed_state_activate (state, group);
  g_assert_cmpint (ed_state_nearest_layer (state, PF_LAYER_OBJECTS), ==, 0);

  ed_layers_toggle (state, group, true);
  ed_layers_ungroup (state);

  const PfLayerWalk walk = pf_level_locate (state->level, walls);
  g_assert_true (pf_layer_is_solid (&walk) && walk.locked);
}

static const EdSubject SELECTED = { .kind = ED_SUBJECT_OBJECTS };

static EdState *
two_objects_new (void)
{
  EdState *state = state_from_rows (".");
  const int layer_id = ed_layers_for_objects (state);

  for (int i = 0; i < 2; i++)
    pf_level_add_object (ed_state_edit_level (state), layer_id, pf_object_new (PF_SHAPE_POINT));
  return state;
}

/* Selects objects 1 and 2 by a bit each. */
static void
select_objects (EdState *state, int bits)
{
  for (int id = 1; id <= 2; id++)
    ed_selection_mark_object (state, id, bits & id);
}

static EdField
row_named (const EdState *state, const char *label)
{
  g_autoptr (GArray) fields = ed_form_fields (state, SELECTED);

  return field_named (fields, label);
}

static int64_t
number_in (const EdState *state, const char *label)
{
  const EdField field = row_named (state, label);
  pf_auto const PfProperty *value = ed_field_get (state, SELECTED, &field);

  return value->integer;
}

static bool
differs_in (const EdState *state, const char *label)
{
  const EdField field = row_named (state, label);

  return ed_field_differs (state, SELECTED, &field);
}

static void
set_number (EdState *state, const char *label, int64_t number)
{
  pf_auto const EdState *before = ed_state_copy (state);
  const EdField field = row_named (before, label);
  pf_auto const PfProperty *value = ed_field_get (state, SELECTED, &field);

  pf_edit (&value)->integer = number;
  ed_field_set (state, SELECTED, &field, value);
}

static void
test_several_objects_show_where_they_differ (void)
{
  pf_auto EdState *state = two_objects_new ();

  pf_level_edit_object (ed_state_edit_level (state), 2)->x = 5;
  select_objects (state, 2);
  ed_field_add (state, SELECTED, NULL, "lives", PF_PROPERTY_INT);
  set_number (state, "lives", 3);
  g_assert_false (differs_in (state, "X"));

  select_objects (state, 3);
  ed_field_add (state, SELECTED, NULL, "lives", PF_PROPERTY_INT);
  g_assert_true (differs_in (state, "X") && differs_in (state, "lives"));
  g_assert_false (differs_in (state, "Y") || differs_in (state, "Name"));
  set_number (state, "lives", 3);
  g_assert_false (differs_in (state, "lives"));
}

static void
test_a_member_changes_without_the_rest_of_its_class (void)
{
  static const char *const MEMBERS[] = { "gold", "gems" };
  const EdField loot = { .setting = { "loot", .type = PF_PROPERTY_CLASS },
                         .kind = ED_FIELD_CUSTOM };
  pf_auto EdState *state = two_objects_new ();

  for (int id = 1; id <= 2; id++) {
    select_objects (state, id);
    ed_field_add (state, SELECTED, NULL, "loot", PF_PROPERTY_CLASS);
    for (int i = 0; i < 2; i++)
      ed_field_add (state, SELECTED, &loot, MEMBERS[(id + i) % 2], PF_PROPERTY_INT);
    set_number (state, "gems", id);
  }
  select_objects (state, 3);
  set_number (state, "gold", 12);
  ed_field_add (state, SELECTED, &loot, "keys", PF_PROPERTY_INT);
  g_assert_true (differs_in (state, "loot") && differs_in (state, "gems"));
  g_assert_false (differs_in (state, "gold") || differs_in (state, "keys"));
  select_objects (state, 2);
  g_assert_cmpint (number_in (state, "gold"), ==, 12);
  g_assert_cmpint (number_in (state, "gems"), ==, 2);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/structure/layers-move-through-groups", test_layers_move_through_groups);
  g_test_add_func ("/structure/merging-down-lays-tiles-over", test_merging_down_lays_tiles_over);
  g_test_add_func ("/structure/resizing-keeps-objects-on-their-cells-on-every-grid",
                   test_resizing_keeps_objects_on_their_cells_on_every_grid);
  g_test_add_func ("/structure/an-infinite-map-becomes-what-is-painted",
                   test_an_infinite_map_becomes_what_is_painted);
  g_test_add_func ("/structure/tiles-stay-themselves-when-a-tileset-grows",
                   test_tiles_stay_themselves_when_a_tileset_grows);
  g_test_add_func ("/structure/a-new-tileset-comes-after-a-missing-ones-tiles",
                   test_a_new_tileset_comes_after_a_missing_ones_tiles);
  g_test_add_func ("/structure/settings-show-their-scaled-default-until-stated",
                   test_settings_show_their_scaled_default_until_stated);
  g_test_add_func ("/structure/members-of-a-class-are-edited-on-every-tile-of-the-stamp",
                   test_members_of_a_class_are_edited_on_every_tile_of_the_stamp);
  g_test_add_func ("/structure/a-series-is-one-step-but-stops-at-a-save",
                   test_a_series_is_one_step_but_stops_at_a_save);
  g_test_add_func ("/structure/a-tileset-is-written-only-when-it-was-edited",
                   test_a_tileset_is_written_only_when_it_was_edited);
  g_test_add_func ("/structure/no-move-nests-groups-too-deep", test_no_move_nests_groups_too_deep);
  g_test_add_func ("/structure/members-of-a-solid-group-are-walls",
                   test_members_of_a_solid_group_are_walls);
  g_test_add_func ("/structure/several-objects-show-where-they-differ",
                   test_several_objects_show_where_they_differ);
  g_test_add_func ("/structure/a-member-changes-without-the-rest-of-its-class",
                   test_a_member_changes_without_the_rest_of_its_class);
  return g_test_run ();
}
