#include "level/resolve.h"
#include "support/support.h"

static void
put_int (PfProperties *properties, const char *name, int value)
{
  PfProperty *property = pf_property_new (name, PF_PROPERTY_INT);

  property->integer = value;
  pf_properties_put (properties, property);
}

/* Gids from 3 are a sheet of 16 × 8 tiles, and gids from 100 a collection that holds a coin. */
static const PfLevel *
level_with_tilesets (void)
{
  PfLevel *level = pf_level_new (4, 4, 16, 16);
  PfTileset *sheet = pf_tileset_new ("sheet");
  PfTileset *collection = pf_tileset_new ("collection");
  PfTile *coin = pf_tileset_edit_tile (collection, 2);

  sheet->tile_width = 16;
  sheet->tile_height = 8;
  coin->area = (PfRect){ 1, 1, 5, 7 };
  pf_text_set (&coin->class_name, "coin");
  put_int (&coin->properties, "value", 1);
  put_int (&coin->properties, "weight", 1);
  pf_list_append (&level->tilesets, pf_tileset_use_new (3, sheet));
  pf_list_append (&level->tilesets, pf_tileset_use_new (100, collection));
  return level;
}

static void
assert_box (PfBox box, double x, double y, double width, double height)
{
  g_assert_true (box.x == x && box.y == y && box.width == width && box.height == height);
}

static void
test_a_gid_belongs_to_the_last_tileset_not_above_it (void)
{
  pf_auto const PfLevel *level = level_with_tilesets ();
  const PfTileRef coin = pf_level_tile (level, 102 | PF_GID_FLIP_X);

  g_assert_null (pf_level_tile (level, PF_GID_FLAGS).tileset);
  g_assert_cmpint (pf_level_tileset_index (level, 2), ==, -1);
  g_assert_cmpint (pf_level_tileset_index (level, 99 | PF_GID_FLAGS), ==, 0);
  g_assert_cmpint (pf_level_tileset_index (level, 100), ==, 1);
  g_assert_true (coin.id == 2 && coin.flags == PF_GID_FLIP_X);
  g_assert_true (pf_cell_equal (pf_tile_ref_size (coin), (PfCell){ 5, 7 }));
}

static void
test_an_object_inherits_from_its_template_then_its_tile (void)
{
  pf_auto const PfLevel *level = level_with_tilesets ();
  pf_auto const PfObject *object = pf_object_new (PF_SHAPE_RECTANGLE);
  PfObject *original = pf_object_new (PF_SHAPE_RECTANGLE);
  PfTemplate *template = pf_template_new ("/coin.tx");

  original->gid = 3;
  put_int (&original->properties, "value", 2);
  template->object = original;
  template->first_gid = 1;
  template->tileset = pf_ref (level->tilesets.items[1]->tileset);
  pf_edit (&object)->template = template;
  g_assert_cmpstr (pf_object_class (level, object), ==, "coin");
  g_assert_cmpint (pf_object_property (level, object, "weight")->integer, ==, 1);
  g_assert_cmpint (pf_object_property (level, object, "value")->integer, ==, 2);

  pf_edit (&object)->gid = 3;
  put_int (&pf_edit (&object)->properties, "value", 3);
  g_assert_cmpstr (pf_object_class (level, object), ==, "");
  g_assert_null (pf_object_property (level, object, "weight"));
  g_assert_cmpint (pf_object_property (level, object, "value")->integer, ==, 3);
}

static void
test_boxes_follow_anchors_and_points (void)
{
  pf_auto const PfLevel *level = level_with_tilesets ();
  pf_auto const PfObject *object = pf_object_new (PF_SHAPE_RECTANGLE);

  pf_edit (&object)->gid = 3;
  assert_box (pf_object_box (level, object), 0, -8, 16, 8);
  pf_edit (&level)->orientation = PF_ISOMETRIC;
  assert_box (pf_object_box (level, object), -8, -8, 16, 8);
  pf_edit (&pf_list_edit (&pf_edit (&level)->tilesets, 0)->tileset)->anchor = PF_ANCHOR_RIGHT;
  pf_edit (&object)->width = 40;
  assert_box (pf_object_box (level, object), -40, -4, 40, 8);

  pf_take (&object, pf_object_new (PF_SHAPE_POLYLINE));
  pf_object_set_points (pf_edit (&object), (PfPoint[]){ { 2, 9 }, { 7, 3 } }, 2);
  assert_box (pf_object_box (level, object), 2, 3, 5, 6);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/resolve/a-gid-belongs-to-the-last-tileset-not-above-it",
                   test_a_gid_belongs_to_the_last_tileset_not_above_it);
  g_test_add_func ("/resolve/an-object-inherits-from-its-template-then-its-tile",
                   test_an_object_inherits_from_its_template_then_its_tile);
  g_test_add_func ("/resolve/boxes-follow-anchors-and-points",
                   test_boxes_follow_anchors_and_points);
  return g_test_run ();
}
