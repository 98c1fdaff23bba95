#include "course.h"

#include "base/error.h"
#include "mechanics/solids.h"
#include "support/support.h"

static PfSolids *
solids_of (const PfLevel *level)
{
  PfSolids *solids = pf_solids_new (level, NULL);

  pf_unref (level);
  return solids;
}

static PfSweep
sweep (const PfSolids *solids, PfBox box, PfAxis axis, double distance)
{
  PfSweep result = pf_sweep_begin (box, axis, distance);

  pf_solids_sweep (solids, &result);
  return result;
}

static void
test_fast_fall_stops_on_a_thin_floor (void)
{
  g_autoptr (PfSolids) solids = solids_of (COURSE ("  ", "  ", "##"));
  const PfSweep fall = sweep (solids, (PfBox){ 0, -1e6, 40, 40 }, PF_AXIS_Y, 1e8);

  g_assert_true (fall.blocked);
  g_assert_cmpfloat (fall.position, ==, 40);
}

static void
test_touching_is_not_hitting (void)
{
  g_autoptr (PfSolids) solids = solids_of (COURSE ("# #", "# #", "###"));

  g_assert_false (sweep (solids, (PfBox){ 40, 0, 40, 40 }, PF_AXIS_Y, 40).blocked);
  g_assert_true (sweep (solids, (PfBox){ 40, 0, 40, 40 }, PF_AXIS_Y, 40.001).blocked);
  g_assert_false (sweep (solids, (PfBox){ 120, 0, 40, 40 }, PF_AXIS_Y, 500).blocked);
}

static void
test_one_way_only_stops_a_landing (void)
{
  g_autoptr (PfSolids) solids = solids_of (COURSE ("   ", "=H,", " H "));
  PfSweep drop = pf_sweep_begin ((PfBox){ 0, 0, 80, 40 }, PF_AXIS_Y, 99);

  g_assert_cmpfloat (sweep (solids, (PfBox){ 0, -5, 40, 40 }, PF_AXIS_Y, 99).position, ==, 0);
  g_assert_cmpfloat (sweep (solids, (PfBox){ 40, -5, 40, 40 }, PF_AXIS_Y, 99).position, ==, 0);
  g_assert_false (sweep (solids, (PfBox){ 80, -5, 40, 40 }, PF_AXIS_Y, 99).blocked);
  g_assert_false (sweep (solids, (PfBox){ 0, 1, 80, 40 }, PF_AXIS_Y, 99).blocked);
  g_assert_false (sweep (solids, (PfBox){ 0, 90, 80, 40 }, PF_AXIS_Y, -99).blocked);
  g_assert_false (sweep (solids, (PfBox){ -50, 40, 40, 40 }, PF_AXIS_X, 200).blocked);
  drop.drops = true;
  pf_solids_sweep (solids, &drop);
  g_assert_false (drop.blocked);
}

static void
test_groups_and_offsets (void)
{
  PfLevel *level = COURSE (" ");
  PfLayer *group = pf_level_add_layer (level, 0, 0, pf_layer_new (PF_LAYER_GROUP, "Walls"));
  PfLayer *inner = pf_level_add_layer (level, group->id, 0, pf_layer_new (PF_LAYER_TILES, ""));

  level->infinite = true;
  course_set (&group->properties, "solid", true);
  group->offset.y = 5;
  inner->offset.y = 2.5;
  inner->visible = false;
  pf_grid_set (&inner->cells, (PfCell){ -100, -3 }, course_gid ('#'));

  g_autoptr (PfSolids) solids = solids_of (level);
  g_assert_cmpfloat (sweep (solids, (PfBox){ -4000, -900, 9, 10 }, PF_AXIS_Y, 2000).position, ==,
                     -120 + 7.5 - 10);
}

static void
test_scattered_tiles_are_refused (void)
{
  pf_auto PfLevel *level = COURSE ("#");
  g_autoptr (GError) error = NULL;

  pf_grid_set (&pf_level_edit_layer (level, COURSE_TILES)->cells, (PfCell){ 1 << 20, 1 << 20 }, 1);
  g_assert_null (pf_solids_new (level, &error));
  g_assert_error (error, PF_ERROR, PF_ERROR_UNPLAYABLE);
}

/* Whether a point of a tile, from 0 to 1 each way, is filled: the flips are undone one by one. */
static bool
fills (char symbol, PfGid flips, double u, double v)
{
  const double across = flips & PF_GID_FLIP_X ? 1 - u : u;
  const double down = flips & PF_GID_FLIP_Y ? 1 - v : v;
  const double x = flips & PF_GID_TRANSPOSE ? down : across;
  const double height = 1 - (flips & PF_GID_TRANSPOSE ? across : down);

  switch (symbol) {
  case '/':
    return height < x;
  case '\\':
    return height < 1 - x;
  case 'a':
    return height < x / 2;
  case 'b':
    return height < 0.5 + x / 2;
  case 'c':
    return height < 1 - x / 2;
  case 'd':
    return height < 0.5 - x / 2;
  default:
    return height < 0.5;
  }
}

static void
test_every_flip_of_slopes_and_spikes (void)
{
  for (const char *symbol = "/\\abcd^"; *symbol != '\0'; symbol++)
    for (PfGid flips = 0; flips < 8; flips++) {
      PfLevel *level = COURSE (" ");

      pf_grid_set (&pf_level_edit_layer (level, COURSE_TILES)->cells, (PfCell){ 0, 0 },
                   course_gid (*symbol) | flips << 29);

      g_autoptr (PfSolids) solids = solids_of (level);
      for (int i = 0; i < 100; i++) {
        const int row = i / 10;
        const PfBox dot = { i % 10 * 4 + 1.3, row * 4 + 1.9, 0.01, 0.01 };

        g_assert_cmpint (*symbol == '^' ? pf_solids_hurt (solids, dot)
                                        : pf_solids_block (solids, dot),
                         ==, fills (*symbol, flips << 29, dot.x / 40, dot.y / 40));
      }
    }
}

/* A sweep must end where creeping forward first finds a wall. */
static void
check_sweep (const PfSolids *solids, PfBox box, PfAxis axis, double distance)
{
  const PfSweep result = sweep (solids, box, axis, distance);
  const double got = pf_sweep_distance (&result);

  for (int i = 0; i <= 100; i++) {
    const PfSweep part = pf_sweep_begin (box, axis, got * i / 100);
    g_assert_false (pf_solids_block (solids, pf_sweep_end (&part)));
  }

  const PfSweep further = pf_sweep_begin (box, axis, got + copysign (1e-3, distance));
  if (result.blocked)
    g_assert_true (pf_solids_block (solids, pf_sweep_end (&further)));
  else
    g_assert_cmpfloat_with_epsilon (got, distance, 1e-9);
}

static void
test_sweeps_agree_with_creeping (void)
{
  for (int round = 0; round < 60; round++) {
    PfLevel *level = course_new (g_test_rand_int_range (7, 50), (const char *const[]){ " ", NULL });
    PfLayer *tiles = pf_level_edit_layer (level, COURSE_TILES);
    const double tile = level->tile_width;

    for (int i = 0; i < 40; i++)
      pf_grid_set (&tiles->cells,
                   (PfCell){ g_test_rand_int_range (-8, 8), g_test_rand_int_range (-8, 8) },
                   course_gid ("##/\\abcd"[i % 8]) | (PfGid)g_test_rand_int_range (0, 8) << 29);

    g_autoptr (PfSolids) solids = solids_of (level);
    for (int i = 0; i < 100; i++) {
      const PfBox box = { tile * g_test_rand_double_range (-9, 8),
                          tile * g_test_rand_double_range (-9, 8),
                          tile * g_test_rand_double_range (0.05, 2.5),
                          tile * g_test_rand_double_range (0.05, 2.5) };

      if (!pf_solids_block (solids, box))
        check_sweep (solids, box, i % 2, tile * g_test_rand_double_range (-12, 12));
    }
  }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/solids/fast-fall", test_fast_fall_stops_on_a_thin_floor);
  g_test_add_func ("/solids/touching", test_touching_is_not_hitting);
  g_test_add_func ("/solids/one-way", test_one_way_only_stops_a_landing);
  g_test_add_func ("/solids/groups-and-offsets", test_groups_and_offsets);
  g_test_add_func ("/solids/scattered", test_scattered_tiles_are_refused);
  g_test_add_func ("/solids/flips", test_every_flip_of_slopes_and_spikes);
  g_test_add_func ("/solids/creeping", test_sweeps_agree_with_creeping);
  return g_test_run ();
}
