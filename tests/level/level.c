#include "level/level.h"
#include "support/support.h"

enum {
  GROUND = 1,
  OUTER,
  INNER,
  THINGS,
  EMPTY,
  SKY,
};

static const PfLevel *
nested_level (void)
{
  PfLevel *level = pf_level_new (8, 6, 16, 16);

  pf_level_add_layer (level, 0, 0, pf_layer_new (PF_LAYER_TILES, "ground"));
  pf_level_add_layer (level, 0, 1, pf_layer_new (PF_LAYER_GROUP, "outer"));
  pf_level_add_layer (level, OUTER, 0, pf_layer_new (PF_LAYER_GROUP, "inner"));
  pf_level_add_layer (level, INNER, 0, pf_layer_new (PF_LAYER_OBJECTS, "things"));
  pf_level_add_layer (level, OUTER, 0, pf_layer_new (PF_LAYER_GROUP, "empty"));
  pf_level_add_layer (level, 0, 2, pf_layer_new (PF_LAYER_TILES, "sky"));
  pf_level_add_object (level, THINGS, pf_object_new (PF_SHAPE_POINT));
  pf_level_add_object (level, THINGS, pf_object_new (PF_SHAPE_ELLIPSE));
  return level;
}

static void
test_a_walk_goes_from_the_bottom_up (void)
{
  pf_auto const PfLevel *level = nested_level ();
  pf_auto const PfLevel *bare = pf_level_new (1, 1, 1, 1);
  g_autoptr (GString) seen = g_string_new (NULL);

  for (PfLayerWalk walk = pf_level_walk (level); pf_walk_next (&walk);)
    g_string_append_printf (seen, "%s%d ", walk.layer->name, walk.depth);
  g_assert_cmpstr (seen->str, ==, "ground0 outer0 empty1 inner1 things2 sky0 ");
  g_assert_null (pf_level_layer (bare, GROUND));
}

static void
test_groups_pass_their_settings_down (void)
{
  pf_auto const PfLevel *level = nested_level ();

  for (int id = OUTER; id <= THINGS; id++) {
    PfLayer *layer = pf_level_edit_layer (pf_edit (&level), id);

    layer->offset.x = id;
    layer->parallax.y = 0.5;
    layer->visible = id != OUTER;
    layer->locked = id == INNER;
  }

  const PfLayerWalk inside = pf_level_locate (level, THINGS);
  const PfLayerWalk after = pf_level_locate (level, SKY);
  g_assert_true (!inside.visible && inside.locked);
  g_assert_cmpfloat (inside.offset.x, ==, OUTER + INNER + THINGS);
  g_assert_cmpfloat (inside.parallax.y, ==, 0.125);
  g_assert_true (after.visible && !after.locked && after.offset.x == 0);
}

static void
test_edits_leave_the_old_revision_untouched (void)
{
  pf_auto const PfLevel *old = nested_level ();
  pf_auto const PfLevel *next = pf_ref (old);
  PfLevel *level = pf_edit (&next);

  pf_level_edit_object (level, 2)->x = 5;
  g_assert_cmpint (pf_level_add_object (level, THINGS, pf_object_new (PF_SHAPE_POINT))->id, ==, 3);
  pf_grid_set (&pf_level_edit_layer (level, GROUND)->cells, (PfCell){ 1, 1 }, 9);
  pf_list_remove (pf_level_edit_layers (level, OUTER), 0);

  g_assert_cmpfloat (pf_level_find_object (next, 2).object->x, ==, 5);
  g_assert_cmpfloat (pf_level_find_object (old, 2).object->x, ==, 0);
  g_assert_null (pf_level_find_object (old, 3).object);
  g_assert_true (pf_grid_is_empty (&pf_level_layer (old, GROUND)->cells));
  g_assert_nonnull (pf_level_layer (old, EMPTY));
  g_assert_null (pf_level_edit_layer (level, EMPTY));
  g_assert_null (pf_level_edit_object (level, 99));
  g_assert_true (pf_level_layer (old, SKY) == pf_level_layer (next, SKY));
  g_assert_true (pf_level_find_object (old, 1).object == pf_level_find_object (next, 1).object);
}

static void
test_an_infinite_level_covers_what_is_painted (void)
{
  pf_auto const PfLevel *level = nested_level ();
  const PfCell outside = { -70, 2 };

  g_assert_true (pf_rect_equal (pf_level_cells (level), (PfRect){ 0, 0, 8, 6 }));
  g_assert_false (pf_rect_contains (pf_level_paintable (level, level->layers.items[0]), outside));

  pf_edit (&level)->infinite = true;
  pf_grid_set (&pf_level_edit_layer (pf_edit (&level), GROUND)->cells, outside, 1);
  pf_grid_set (&pf_level_edit_layer (pf_edit (&level), SKY)->cells, (PfCell){ 0, 3 }, 1);
  g_assert_true (pf_rect_equal (pf_level_cells (level), (PfRect){ -70, 2, 71, 2 }));
  g_assert_true (pf_rect_contains (pf_level_paintable (level, level->layers.items[0]), outside));
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/level/a-walk-goes-from-the-bottom-up", test_a_walk_goes_from_the_bottom_up);
  g_test_add_func ("/level/groups-pass-their-settings-down", test_groups_pass_their_settings_down);
  g_test_add_func ("/level/edits-leave-the-old-revision-untouched",
                   test_edits_leave_the_old_revision_untouched);
  g_test_add_func ("/level/an-infinite-level-covers-what-is-painted",
                   test_an_infinite_level_covers_what_is_painted);
  return g_test_run ();
}
