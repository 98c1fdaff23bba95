#include "base/geometry.h"
#include "support/support.h"

static PfRect
random_rect (void)
{
  return (PfRect){ g_test_rand_int_range (-6, 6), g_test_rand_int_range (-6, 6),
                   g_test_rand_int_range (0, 7), g_test_rand_int_range (0, 7) };
}

static void
test_rounding_agrees_with_the_maths_library (void)
{
  for (int value = -40; value <= 40; value++)
    for (int divisor = 1; divisor < 9; divisor++) {
      const double quotient = (double)value / divisor;

      g_assert_cmpint (pf_floor (quotient), ==, (int)floor (quotient));
      g_assert_cmpint (pf_ceil (quotient), ==, (int)ceil (quotient));
      g_assert_cmpint (pf_floor_div (value, divisor), ==, (int)floor (quotient));
      g_assert_cmpint (pf_floor_mod (value, divisor), ==, (value % divisor + divisor) % divisor);
    }
}

static void
test_rounding_stops_at_the_limit (void)
{
  g_assert_cmpint (pf_floor (1e300), ==, PF_MAX_COORDINATE);
  g_assert_cmpint (pf_ceil (-INFINITY), ==, -PF_MAX_COORDINATE);
  g_assert_cmpint (pf_floor (NAN), ==, -PF_MAX_COORDINATE);
}

static void
test_rectangles_agree_with_their_cells (void)
{
  for (int round = 0; round < 500; round++) {
    const PfRect a = random_rect ();
    const PfRect b = random_rect ();
    const PfRect both = pf_rect_intersect (a, b);
    PfCell low = { 99, 99 };
    PfCell high = { -99, -99 };

    for (int i = 0; i < 20 * 20; i++) {
      const PfCell cell = { i % 20 - 7, i / 20 - 7 };
      const int count = pf_rect_contains (a, cell) + pf_rect_contains (b, cell);

      g_assert_cmpint (pf_rect_contains (both, cell), ==, count == 2);
      if (count > 0) {
        low = (PfCell){ MIN (low.x, cell.x), MIN (low.y, cell.y) };
        high = (PfCell){ MAX (high.x, cell.x), MAX (high.y, cell.y) };
      }
    }
    if (low.x <= high.x)
      g_assert_true (pf_rect_equal (pf_rect_union (a, b), pf_rect_between (high, low)));
    else
      g_assert_true (pf_rect_is_empty (pf_rect_union (a, b)));
  }
}

static void
test_touching_boxes_do_not_overlap (void)
{
  const PfBox box = pf_box_between ((PfPoint){ 10, 0 }, (PfPoint){ 0, 10 });
  const PfBox beside = { 10, 0, 5, 5 };

  g_assert_false (pf_box_overlaps (box, beside));
  g_assert_true (pf_box_overlaps (pf_box_grow (box, 0.001), beside));
  g_assert_true (pf_box_contains (box, (PfPoint){ 0, 0 }));
  g_assert_false (pf_box_contains (box, (PfPoint){ 10, 5 }));
  g_assert_cmpfloat (pf_box_centre (pf_box_union (box, (PfBox){ 30, 0, 0, 0 })).x, ==, 15);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/geometry/rounding-agrees-with-the-maths-library",
                   test_rounding_agrees_with_the_maths_library);
  g_test_add_func ("/geometry/rounding-stops-at-the-limit", test_rounding_stops_at_the_limit);
  g_test_add_func ("/geometry/rectangles-agree-with-their-cells",
                   test_rectangles_agree_with_their_cells);
  g_test_add_func ("/geometry/touching-boxes-do-not-overlap", test_touching_boxes_do_not_overlap);
  return g_test_run ();
}
