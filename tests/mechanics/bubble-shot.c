#include "mechanics/bubble-shot.h"

#include "plain-bubbles.h"
#include "support/support.h"

static const double STEP = 0.01;

static double
distance (PfPoint a, PfPoint b)
{
  return hypot (a.x - b.x, a.y - b.y);
}

/* How far a centre at this point is from touching a bubble or the ceiling. */
static double
clearance (const Plain *plain, PfPoint point)
{
  const PfCell near = { (int)point.x, (int)(point.y / PF_BUBBLE_PITCH) };
  double least = point.y - 0.5;

  for (PfCell cell = { 0, near.y - 2 }; cell.y <= near.y + 2; cell.y++)
    for (cell.x = near.x - 2; cell.x <= near.x + 1; cell.x++)
      if (plain_has (plain, cell) && plain->cells[plain_index (plain, cell)] != 0)
        least = fmin (least, distance (point, pf_bubble_centre (cell)) - PF_BUBBLE_TOUCH);
  return least;
}

/* Flies the shot in small steps, which must touch nothing before its end. */
static void
assert_path (const Plain *plain, const PfBubbleShot *shot, double aim)
{
  PfPoint point = shot->from;
  PfPoint step = { sin (aim * G_PI / 180) * STEP, -cos (aim * G_PI / 180) * STEP };
  int steps = 0;
  int bounces = 0;

  for (; (steps + 1) * STEP < shot->length; steps++) {
    point = (PfPoint){ point.x + step.x, point.y + step.y };
    if (point.x < 0.5 || point.x > plain->columns - 0.5) {
      point.x = (point.x < 0.5 ? 1 : 2 * plain->columns - 1) - point.x;
      step.x = -step.x;
      bounces++;
    }
    if (steps % 8 == 0)
      g_assert_cmpfloat (clearance (plain, point), >, -1e-6);
  }
  g_assert_cmpfloat (distance (point, pf_bubble_shot_at (shot, steps * STEP)), <, 1e-6);
  g_assert_cmpint (pf_bubble_shot_bounces (shot, steps * STEP), ==, bounces);
  g_assert_cmpfloat_with_epsilon (clearance (plain, pf_bubble_shot_at (shot, shot->length)), 0,
                                  1e-9);
}

static void
test_random_shots_land_free_and_attached (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (g_test_rand_int ());

  for (int trial = 0; trial < 400; trial++) {
    const int columns = g_rand_int_range (random, 2, trial % 8 == 0 ? 65 : 12);
    g_autofree Plain *plain = plain_new (columns, g_rand_int_range (random, 2, 24));
    const PfPoint from = { columns / 2.0, pf_bubble_centre ((PfCell){ 0, plain->rows }).y };

    plain_scatter (plain, random, g_rand_int_range (random, 0, plain->rows), g_rand_double (random),
                   3);
    g_autofree PfBubbleBoard *board = plain_to_board (plain);
    for (int i = 0; i < 20; i++) {
      const double aim = i == 0 ? 0 : g_rand_double_range (random, -85, 85);
      const PfBubbleShot shot = pf_bubble_shot (board, from, aim);

      assert_path (plain, &shot, aim);
      g_assert_true (plain_has (plain, shot.cell));
      g_assert_cmpint (pf_bubble_board_get (board, shot.cell), ==, PF_BUBBLE_NONE);
      g_assert_true (plain_is_attached (plain, shot.cell));
      g_assert_cmpfloat (
          distance (pf_bubble_shot_at (&shot, shot.length), pf_bubble_centre (shot.cell)), <, 0.59);
    }
  }
}

static void
test_a_flat_shot_still_reaches_the_ceiling (void)
{
  g_autofree Plain *plain = plain_new (2, PF_BUBBLE_MAX_ROWS);
  g_autofree PfBubbleBoard *board = plain_to_board (plain);
  const PfBubbleShot shot = pf_bubble_shot (board, (PfPoint){ 1, 224.5 }, 1e300);

  g_assert_cmpint (shot.cell.y, ==, 0);
  g_assert_cmpint (pf_bubble_shot_bounces (&shot, shot.length), ==, 2560);
}

static void
test_points_and_neighbours_go_by_distance (void)
{
  g_autofree Plain *plain = plain_new (5, 7);
  g_autofree PfBubbleBoard *board = plain_to_board (plain);

  for (int i = 0; i < 2000; i++) {
    const PfPoint point = { g_test_rand_double_range (-1, 6), g_test_rand_double_range (0, 5.7) };
    const PfCell found = pf_bubble_cell_at (board, point);
    PfCell around[PF_BUBBLE_SIDES];
    const int count = pf_bubble_board_neighbours (board, found, around);
    int touching = 0;

    g_assert_true (plain_has (plain, found));
    for (PfCell cell = { 0, 0 }; cell.y < plain->rows; cell.y++)
      for (cell.x = 0; plain_has (plain, cell); cell.x++) {
        g_assert_cmpfloat (distance (point, pf_bubble_centre (found)), <=,
                           distance (point, pf_bubble_centre (cell)));
        touching += distance (pf_bubble_centre (found), pf_bubble_centre (cell)) < 1.1;
      }
    g_assert_cmpint (count, ==, touching - 1);
    for (int side = 0; side < count; side++)
      g_assert_cmpfloat_with_epsilon (
          distance (pf_bubble_centre (found), pf_bubble_centre (around[side])), 1, 0.01);
  }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/bubble-shot/random", test_random_shots_land_free_and_attached);
  g_test_add_func ("/bubble-shot/flat", test_a_flat_shot_still_reaches_the_ceiling);
  g_test_add_func ("/bubble-shot/cells", test_points_and_neighbours_go_by_distance);
  return g_test_run ();
}
