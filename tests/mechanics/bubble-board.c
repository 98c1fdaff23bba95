#include "formats/json.h"
#include "plain-bubbles.h"
#include "support/support.h"

static void
assert_set_is (const PfBubbleBoard *board, const PfBubbleSet *set, const uint8_t *fates, Fate fate)
{
  PfBubbleWalk walk = pf_bubble_walk (board, set);
  int count = 0;

  for (int i = 0; i < board->columns * board->rows; i++)
    if (fates[i] == fate) {
      g_assert_true (pf_bubble_walk_next (&walk));
      g_assert_cmpint (walk.cell.y, ==, i / board->columns);
      g_assert_cmpint (walk.cell.x, ==, i % board->columns);
      count++;
    }
  g_assert_false (pf_bubble_walk_next (&walk));
  g_assert_cmpint (pf_bubble_set_count (set, board), ==, count);
}

static void
assert_board_is (const PfBubbleBoard *board, const Plain *plain)
{
  g_autofree Plain *read = plain_from_board (board);
  unsigned kinds = 0;
  int depth = 0;

  g_assert_cmpmem (read, (int)plain_size (read), plain, (int)plain_size (plain));
  for (int i = 0; i < plain->columns * plain->rows; i++)
    if (plain->cells[i] != 0) {
      kinds |= 1U << plain->cells[i];
      depth = i / plain->columns + 1;
    }
  g_assert_cmpint (pf_bubble_board_depth (board), ==, depth);
  g_assert_cmphex (pf_bubble_board_colours (board), ==, kinds & 0x1fe);
}

/* Lands a bubble both ways. The result is the fates, on which they agree. */
static uint8_t *
land_both (Plain *plain, PfCell cell, int colour, int *gone)
{
  g_autofree PfBubbleBoard *board = plain_to_board (plain);
  uint8_t *fates = g_malloc ((size_t)plain->columns * plain->rows);
  PfBubbleClearing clearing;

  g_assert_cmpint (pf_bubble_board_land (board, cell, colour, &clearing), ==,
                   plain_land (plain, cell, colour, fates));
  assert_set_is (board, &clearing.popped, fates, POPS);
  assert_set_is (board, &clearing.dropped, fates, DROPS);
  assert_board_is (board, plain);
  *gone = pf_bubble_set_count (&clearing.popped, board)
          + pf_bubble_set_count (&clearing.dropped, board);
  return fates;
}

static int
number (const PfNode *node)
{
  return pf_node_int (node, -1, 0, 100);
}

static int
assert_listed (const PfNode *list, const uint8_t *fates, Fate fate)
{
  int count = 0;

  for (const PfNode *pair = pf_node_items (list); pair != NULL; pair = pair->next, count++)
    g_assert_cmpint (fates[number (pair->first) * 8 + number (pair->first->next)], ==, fate);
  return count;
}

static void
test_reference_cases (void)
{
  g_autofree char *path = support_fixture ("reference/bubble-cases.json");
  g_autoptr (PfTree) tree = pf_json_load (path, NULL);
  int cases = 0;

  for (const PfNode *item = pf_node_items (pf_tree_root (tree)); item != NULL; item = item->next) {
    const PfNode *landed = pf_node_get (item, "landed");
    const PfCell cell = { number (pf_node_get (landed, "column")),
                          number (pf_node_get (landed, "row")) };
    g_autofree Plain *plain = plain_new (8, 13);
    PfCell at = { 0, 0 };
    int gone = 0;

    for (const PfNode *row = pf_node_items (pf_node_get (item, "board")); row != NULL;
         row = row->next, at = (PfCell){ 0, at.y + 1 })
      for (const PfNode *bubble = pf_node_items (row); bubble != NULL;
           bubble = bubble->next, at.x++)
        plain->cells[plain_index (plain, at)] = (uint8_t)number (bubble);

    g_autofree uint8_t *fates =
        land_both (plain, cell, number (pf_node_get (landed, "colour")), &gone);
    g_assert_cmpint (gone, ==,
                     assert_listed (pf_node_get (item, "popped"), fates, POPS)
                         + assert_listed (pf_node_get (item, "dropped"), fates, DROPS));
    cases++;
  }
  g_assert_cmpint (cases, ==, 40);
}

static void
test_random_boards_of_every_width (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (g_test_rand_int ());
  int clearings = 0;

  for (int trial = 0; trial < 63 * 40; trial++) {
    const int rows = trial % 20 == 0 ? PF_BUBBLE_MAX_ROWS : g_rand_int_range (random, 2, 30);
    const int kinds = trial % 4 == 0 ? PF_BUBBLE_KINDS - 1 : g_rand_int_range (random, 1, 4);
    g_autofree Plain *plain = plain_new (2 + trial / 40, rows);

    plain_scatter (plain, random, rows, g_rand_double_range (random, 0.4, 0.95), kinds);
    for (int shot = 0; shot < 5; shot++) {
      const int y = g_rand_int_range (random, 0, rows);
      const int length = plain->columns - y % 2;
      /* The ends of rows are where a bitboard goes wrong. */
      const PfCell cell = { shot < 2 ? shot * (length - 1) : g_rand_int_range (random, 0, length),
                            y };
      int gone = 0;

      plain->cells[plain_index (plain, cell)] = 0;
      g_free (land_both (plain, cell, g_rand_int_range (random, 1, MIN (kinds, 8) + 1), &gone));
      clearings += gone > 0;
    }
  }
  g_assert_cmpint (clearings, >, 2000);
}

/* One chain from the top left corner that winds across and down, or down and up again. */
static int
draw_snake (Plain *plain, bool upright, int colour)
{
  int length = 0;

  for (PfCell cell = { 0, 0 }; cell.y < plain->rows; cell.y++)
    for (cell.x = 0; plain_has (plain, cell); cell.x++) {
      const bool across = cell.y % 2 == 0 || cell.x == (cell.y % 4 == 1 ? plain->columns - 2 : 0);
      const bool down = (cell.x % 2 == 0 && (cell.y > 0 || cell.x == 0))
                        || cell.y == (cell.x % 4 == 1 ? plain->rows - 1 : 1);

      if (upright ? down && cell.x < plain->columns - 1 : across) {
        plain->cells[plain_index (plain, cell)] = (uint8_t)colour;
        length++;
      }
    }
  return length;
}

static void
test_long_snakes (void)
{
  for (int columns = 4; columns <= PF_BUBBLE_MAX_COLUMNS; columns += 3)
    for (int upright = 0; upright < 2; upright++) {
      g_autofree Plain *plain = plain_new (columns, PF_BUBBLE_MAX_ROWS);
      const int length = draw_snake (plain, upright, 1);
      const PfCell start = { 0, upright ? PF_BUBBLE_MAX_ROWS - 1 : PF_BUBBLE_MAX_ROWS - 2 };
      int gone = 0;

      plain->cells[plain_index (plain, start)] = 0;
      g_free (land_both (plain, start, 1, &gone));
      g_assert_cmpint (gone, ==, length);

      /* All of it hangs by its head, and so none of it may drop. */
      draw_snake (plain, upright, 1);
      g_autofree PfBubbleBoard *board = plain_to_board (plain);
      PfBubbleSet loose;
      pf_bubble_board_loose (board, &loose);
      g_assert_cmpint (pf_bubble_set_count (&loose, board), ==, 0);
      for (PfCell cell = { 0, 0 }; cell.x < columns; cell.x++)
        pf_bubble_board_set (board, cell, PF_BUBBLE_NONE);
      pf_bubble_board_loose (board, &loose);
      g_assert_cmpint (pf_bubble_set_count (&loose, board), ==, length - (upright ? 1 : columns));
    }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/bubble-board/reference", test_reference_cases);
  g_test_add_func ("/bubble-board/random", test_random_boards_of_every_width);
  g_test_add_func ("/bubble-board/snakes", test_long_snakes);
  return g_test_run ();
}
