#include "level/grid.h"
#include "support/support.h"

enum {
  REACH = 100,
  SIDE = 2 * REACH,
  CELLS = SIDE * SIDE,
};

static const PfRect WHOLE = { -REACH, -REACH, SIDE, SIDE };

/* A grid, and the same cells in a plain array. */
typedef struct {
  PfGrid grid;
  uint32_t plain[CELLS];
} Pair;

static PfCell
cell_at (PfRect area, int index)
{
  return (PfCell){ area.x + index % area.width, area.y + index / area.width };
}

static int
index_of (PfCell cell)
{
  return (cell.y + REACH) * SIDE + cell.x + REACH;
}

static PfCell
random_cell (void)
{
  return cell_at (WHOLE, g_test_rand_int_range (0, CELLS));
}

static void
change (Pair *pair)
{
  const int choice = g_test_rand_int_range (0, 4);
  const PfCell corner = random_cell ();
  const PfRect area = pf_rect_between (corner, choice == 0 ? corner : random_cell ());
  const uint32_t value = choice == 1 ? 0 : g_test_rand_int ();
  g_autofree uint32_t *cells = g_new0 (uint32_t, CELLS);

  for (int i = 0; i < area.width * area.height; i++)
    pair->plain[index_of (cell_at (area, i))] = cells[i] = choice == 3 ? value * (i % 5) : value;
  if (choice == 0)
    pf_grid_set (&pair->grid, corner, value);
  else if (choice == 3)
    pf_grid_write (&pair->grid, area, cells);
  else
    pf_grid_fill (&pair->grid, area, value);
}

static void
copy_run (PfGridRun run, void *cells)
{
  for (int i = 0; i < run.length; i++) {
    g_assert_cmpuint (run.cells[i], !=, 0);
    ((uint32_t *)cells)[index_of (run.start) + i] += run.cells[i];
  }
}

static void
assert_agrees (const Pair *pair)
{
  g_autofree uint32_t *cells = g_new0 (uint32_t, CELLS);
  PfRect bounds = { 0 };

  pf_grid_foreach (&pair->grid, copy_run, cells);
  g_assert_cmpmem (cells, sizeof pair->plain, pair->plain, sizeof pair->plain);
  memset (cells, 0xff, sizeof pair->plain);
  pf_grid_read (&pair->grid, WHOLE, cells);
  g_assert_cmpmem (cells, sizeof pair->plain, pair->plain, sizeof pair->plain);
  for (int i = 0; i < CELLS; i++) {
    const PfCell cell = cell_at (WHOLE, i);

    g_assert_cmpuint (pf_grid_get (&pair->grid, cell), ==, pair->plain[i]);
    if (pair->plain[i] != 0)
      bounds = pf_rect_union (bounds, pf_rect_between (cell, cell));
  }
  g_assert_true (pf_rect_equal (pf_grid_bounds (&pair->grid), bounds));
  g_assert_cmpint (pf_grid_is_empty (&pair->grid), ==, pf_rect_is_empty (bounds));
}

static void
test_every_revision_agrees_with_an_array (void)
{
  const int count = 60;
  g_autofree Pair *pairs = g_new0 (Pair, count);

  for (int i = 1; i < count; i++) {
    const Pair *old = &pairs[g_test_rand_int_range (0, i)];

    pf_grid_assign (&pairs[i].grid, &old->grid);
    memcpy (pairs[i].plain, old->plain, sizeof old->plain);
    change (&pairs[i]);
    g_assert_cmpint (pf_grid_equal (&pairs[i].grid, &old->grid), ==,
                     memcmp (pairs[i].plain, old->plain, sizeof old->plain) == 0);
  }
  for (int i = 0; i < count; i++) {
    assert_agrees (&pairs[i]);
    pf_grid_clear (&pairs[i].grid);
  }
}

static void
test_only_changed_pages_are_copied (void)
{
  g_auto (PfGrid) old = { 0 };
  g_auto (PfGrid) next = { 0 };

  pf_grid_fill (&old, WHOLE, 1);
  pf_grid_assign (&next, &old);
  pf_grid_fill (&next, WHOLE, 1);
  pf_grid_set (&next, (PfCell){ -1, -1 }, 2);
  for (int i = 0; i < 16; i++) {
    const PfCell place = cell_at ((PfRect){ -2, -2, 4, 4 }, i);

    g_assert_cmpint (pf_grid_page (&old, place) != pf_grid_page (&next, place), ==,
                     pf_cell_equal (place, (PfCell){ -1, -1 }));
  }
}

static void
test_far_corners_cost_a_page_each (void)
{
  const PfCell low = { -PF_MAX_COORDINATE, -PF_MAX_COORDINATE };
  const PfCell high = { PF_MAX_COORDINATE - 1, PF_MAX_COORDINATE - 1 };
  g_auto (PfGrid) grid = { 0 };

  pf_grid_set (&grid, high, 1);
  pf_grid_set (&grid, low, 2);
  pf_grid_fill (&grid, WHOLE, 0);
  pf_grid_fill (&grid, (PfRect){ 5, 5, 0, 3 }, 1);
  g_assert_cmpuint (grid.bands.length, ==, 2);
  g_assert_true (pf_rect_equal (pf_grid_bounds (&grid), pf_rect_between (low, high)));
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/grid/every-revision-agrees-with-an-array",
                   test_every_revision_agrees_with_an_array);
  g_test_add_func ("/grid/only-changed-pages-are-copied", test_only_changed_pages_are_copied);
  g_test_add_func ("/grid/far-corners-cost-a-page-each", test_far_corners_cost_a_page_each);
  return g_test_run ();
}
