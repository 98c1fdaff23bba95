#include "level/topology.h"
#include "level/outline.h"

#include "support/support.h"

static const PfLevel *
random_level (int round)
{
  PfLevel *level = pf_level_new (g_test_rand_int_range (1, 20), g_test_rand_int_range (1, 20),
                                 g_test_rand_int_range (12, 70), g_test_rand_int_range (12, 70));

  level->orientation = (PfOrientation)(round % (PF_OBLIQUE + 1));
  level->stagger_x = g_test_rand_bit ();
  level->stagger_even = g_test_rand_bit ();
  level->hex_side = g_test_rand_int_range (1, 9);
  level->skew = (PfCell){ g_test_rand_int_range (-10, 10), g_test_rand_int_range (-10, 10) };
  return level;
}

static PfCell
random_cell (void)
{
  return (PfCell){ g_test_rand_int_range (-40, 40), g_test_rand_int_range (-40, 40) };
}

static PfPoint
random_point (void)
{
  return (PfPoint){ g_test_rand_double_range (-900, 900), g_test_rand_double_range (-900, 900) };
}

static void
assert_near (PfPoint a, PfPoint b)
{
  g_assert_cmpfloat_with_epsilon (a.x, b.x, 1e-6);
  g_assert_cmpfloat_with_epsilon (a.y, b.y, 1e-6);
}

static void
test_a_point_is_within_the_corners_of_its_cell (void)
{
  for (int round = 0; round < 5000; round++) {
    pf_auto const PfLevel *level = random_level (round);
    const PfPoint point = random_point ();
    const PfCell cell = pf_topology_cell_at (level, point);
    PfPoint corners[PF_MAX_SIDES];
    const int count = pf_topology_corners (level, cell, corners);

    g_assert_true (
        pf_cell_equal (pf_topology_cell_at (level, pf_topology_centre (level, cell)), cell));
    for (int i = 0; i < count; i++) {
      const PfPoint a = corners[i];
      const PfPoint b = corners[(i + 1) % count];
      g_assert_cmpfloat ((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x), >=, 0);
    }
  }
}

static void
test_each_side_faces_its_neighbour (void)
{
  for (int round = 0; round < 2000; round++) {
    pf_auto const PfLevel *level = random_level (round);
    const PfCell cell = random_cell ();
    const PfPoint centre = pf_topology_centre (level, cell);
    PfPoint corners[PF_MAX_SIDES];
    PfCell neighbours[PF_MAX_SIDES];
    const int count = pf_topology_corners (level, cell, corners);

    g_assert_cmpint (pf_topology_neighbours (level, cell, neighbours), ==, count);
    for (int i = 0; i < count; i++) {
      const PfPoint side = pf_box_centre (pf_box_between (corners[i], corners[(i + 1) % count]));
      assert_near (pf_topology_centre (level, neighbours[i]),
                   (PfPoint){ 2 * side.x - centre.x, 2 * side.y - centre.y });
    }
  }
}

static bool
share_a_corner (const PfLevel *level, PfCell a, PfCell b)
{
  PfPoint first[PF_MAX_SIDES];
  PfPoint second[PF_MAX_SIDES];
  const int count = pf_topology_corners (level, a, first);

  pf_topology_corners (level, b, second);
  for (int i = 0; i < count * count; i++)
    if (first[i / count].x == second[i % count].x && first[i / count].y == second[i % count].y)
      return true;
  return false;
}

static void
test_a_line_has_no_gaps (void)
{
  for (int round = 0; round < 3000; round++) {
    pf_auto const PfLevel *level = random_level (round);
    g_autoptr (GArray) line = g_array_new (false, false, sizeof (PfCell));
    const PfCell from = random_cell ();
    const PfCell to = round % 50 < 5 ? from : random_cell ();

    pf_topology_line (level, from, to, line);

    const PfCell *cells = (const PfCell *)line->data;
    g_assert_true (pf_cell_equal (cells[0], from));
    g_assert_true (pf_cell_equal (cells[line->len - 1], to));
    for (unsigned i = 1; i < line->len; i++) {
      g_assert_false (pf_cell_equal (cells[i - 1], cells[i]));
      g_assert_true (share_a_corner (level, cells[i - 1], cells[i]));
    }
  }
}

static void
test_boxes_and_blocks_hold_each_other (void)
{
  for (int round = 0; round < 2000; round++) {
    pf_auto const PfLevel *level = random_level (round);
    const PfCell start = random_cell ();
    const PfRect block = { start.x, start.y, g_test_rand_int_range (1, 6),
                           g_test_rand_int_range (1, 6) };
    const PfPoint a = random_point ();
    const PfPoint b = random_point ();
    PfBox all = pf_topology_box (level, (PfRect){ start.x, start.y, 1, 1 });

    for (int i = 0; i < block.width * block.height; i++) {
      const PfRect one = { start.x + i % block.width, start.y + i / block.width, 1, 1 };
      all = pf_box_union (all, pf_topology_box (level, one));
    }

    const PfBox box = pf_topology_box (level, block);
    g_assert_cmpmem (&box, sizeof box, &all, sizeof all);
    g_assert_true (pf_rect_contains (pf_topology_cells (level, pf_box_between (a, b)),
                                     pf_topology_cell_at (level, (PfPoint){ a.x, b.y })));
  }
}

static void
test_places_are_those_of_tiled (void)
{
  pf_auto const PfLevel *held = pf_level_new (10, 5, 64, 32);
  PfLevel *level = pf_edit (&held);

  level->orientation = PF_ISOMETRIC;
  assert_near (pf_topology_centre (level, (PfCell){ 0, 0 }), (PfPoint){ 160, 16 });
  assert_near (pf_topology_from_object (level, (PfPoint){ 32, 0 }), (PfPoint){ 192, 16 });
  level->orientation = PF_STAGGERED;
  assert_near (pf_topology_foot (level, (PfCell){ 1, 1 }), (PfPoint){ 96, 48 });
  level->orientation = PF_OBLIQUE;
  level->skew = (PfCell){ 8, -4 };
  assert_near (pf_topology_foot (level, (PfCell){ 2, 1 }), (PfPoint){ 144, 56 });
  assert_near (pf_topology_from_object (level, (PfPoint){ 64, 32 }), (PfPoint){ 72, 28 });
}

static PfObject *
new_object (PfShape shape, PfBox box)
{
  PfObject *object = pf_object_new (shape);

  object->x = box.x;
  object->y = box.y;
  object->width = box.width;
  object->height = box.height;
  return object;
}

static void
test_projecting_an_object_can_be_undone (void)
{
  for (int round = 0; round < 1000; round++) {
    pf_auto const PfLevel *level = random_level (round);
    const PfShape shape = g_test_rand_bit () ? PF_SHAPE_TEXT : PF_SHAPE_RECTANGLE;
    const PfBox box = pf_box_between (random_point (), random_point ());
    pf_auto const PfObject *object = new_object (shape, box);
    const PfPoint point = random_point ();

    pf_edit (&object)->rotation = g_test_rand_double_range (-400, 400);

    const PfPoint pixel = pf_object_project (level, object, point);
    const bool inside = pf_box_contains (box, point);
    assert_near (pf_object_unproject (level, object, pixel), point);
    g_assert_cmpint (pf_object_hit (level, object, pixel, 0), ==, inside);
    g_assert_true (!inside || pf_box_contains (pf_object_bounds (level, object), pixel));
  }
}

static void
test_each_shape_is_hit_where_it_is (void)
{
  static const PfPoint CORNERS[] = { { 0, 0 }, { 100, 0 }, { 100, 40 } };
  static const struct {
    PfPoint pixel;
    PfShape shape;
    bool hit;
  } CASES[] = {
    { { 3, 3 }, PF_SHAPE_RECTANGLE, true },     { { 101, 20 }, PF_SHAPE_RECTANGLE, true },
    { { 103, 20 }, PF_SHAPE_RECTANGLE, false }, { { 12, 2 }, PF_SHAPE_ELLIPSE, false },
    { { 50, 1 }, PF_SHAPE_ELLIPSE, true },      { { 12, 2 }, PF_SHAPE_CAPSULE, true },
    { { 2, 2 }, PF_SHAPE_CAPSULE, false },      { { 1, -1 }, PF_SHAPE_POINT, true },
    { { 9, 9 }, PF_SHAPE_POINT, false },        { { 80, 15 }, PF_SHAPE_POLYGON, true },
    { { 20, 30 }, PF_SHAPE_POLYGON, false },    { { 50, 20 }, PF_SHAPE_POLYLINE, false },
    { { 99, 20 }, PF_SHAPE_POLYLINE, true },
  };
  pf_auto const PfLevel *level = pf_level_new (1, 1, 16, 16);

  for (size_t i = 0; i < G_N_ELEMENTS (CASES); i++) {
    pf_auto const PfObject *object = new_object (CASES[i].shape, (PfBox){ 0, 0, 100, 40 });

    if (object->shape == PF_SHAPE_POLYGON || object->shape == PF_SHAPE_POLYLINE)
      pf_object_set_points (pf_edit (&object), CORNERS, G_N_ELEMENTS (CORNERS));
    g_assert_cmpint (pf_object_hit (level, object, CASES[i].pixel, 2), ==, CASES[i].hit);
  }
}

static void
test_a_tile_object_stands_upright_with_its_offset (void)
{
  pf_auto const PfLevel *held = pf_level_new (4, 4, 64, 32);
  pf_auto const PfObject *object = new_object (PF_SHAPE_RECTANGLE, (PfBox){ 32, 32, 40, 80 });
  PfLevel *level = pf_edit (&held);
  PfTileset *tileset = pf_tileset_new ("trees");

  level->orientation = PF_ISOMETRIC;
  tileset->tile_width = 20;
  tileset->tile_height = 40;
  tileset->offset = (PfCell){ 0, 5 };
  pf_list_append (&level->tilesets, pf_tileset_use_new (1, tileset));
  pf_edit (&object)->gid = 1;

  const PfBox bounds = pf_object_bounds (level, object);
  assert_near ((PfPoint){ bounds.x, bounds.y }, (PfPoint){ 108, -38 });
  assert_near ((PfPoint){ bounds.width, bounds.height }, (PfPoint){ 40, 80 });
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/topology/cell-at", test_a_point_is_within_the_corners_of_its_cell);
  g_test_add_func ("/topology/neighbours", test_each_side_faces_its_neighbour);
  g_test_add_func ("/topology/line", test_a_line_has_no_gaps);
  g_test_add_func ("/topology/blocks", test_boxes_and_blocks_hold_each_other);
  g_test_add_func ("/topology/places", test_places_are_those_of_tiled);
  g_test_add_func ("/outline/project", test_projecting_an_object_can_be_undone);
  g_test_add_func ("/outline/hit", test_each_shape_is_hit_where_it_is);
  g_test_add_func ("/outline/tile", test_a_tile_object_stands_upright_with_its_offset);
  return g_test_run ();
}
