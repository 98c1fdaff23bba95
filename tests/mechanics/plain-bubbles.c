#include "plain-bubbles.h"

#include <string.h>

enum {
  MOST_CELLS = PF_BUBBLE_MAX_COLUMNS * PF_BUBBLE_MAX_ROWS,
};

static const PfCell STEPS[2][6] = {
  { { -1, 0 }, { 1, 0 }, { -1, -1 }, { 0, -1 }, { -1, 1 }, { 0, 1 } },
  { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 1, -1 }, { 0, 1 }, { 1, 1 } },
};

Plain *
plain_new (int columns, int rows)
{
  Plain *plain = g_malloc0 (sizeof (Plain) + (size_t)columns * rows);

  plain->columns = columns;
  plain->rows = rows;
  return plain;
}

size_t
plain_size (const Plain *plain)
{
  return sizeof (Plain) + (size_t)plain->columns * plain->rows;
}

bool
plain_has (const Plain *plain, PfCell cell)
{
  return cell.y >= 0 && cell.y < plain->rows && cell.x >= 0
         && cell.x < plain->columns - (cell.y & 1);
}

Plain *
plain_from_board (const PfBubbleBoard *board)
{
  Plain *plain = plain_new (board->columns, board->rows);

  for (PfCell cell = { 0, 0 }; cell.y < plain->rows; cell.y++)
    for (cell.x = 0; plain_has (plain, cell); cell.x++)
      plain->cells[plain_index (plain, cell)] = (uint8_t)pf_bubble_board_get (board, cell);
  return plain;
}

PfBubbleBoard *
plain_to_board (const Plain *plain)
{
  PfBubbleBoard *board = pf_bubble_board_init (
      g_malloc (pf_bubble_board_size (plain->columns, plain->rows)), plain->columns, plain->rows);

  for (PfCell cell = { 0, 0 }; cell.y < plain->rows; cell.y++)
    for (cell.x = 0; plain_has (plain, cell); cell.x++)
      pf_bubble_board_set (board, cell, plain->cells[plain_index (plain, cell)]);
  return board;
}

void
plain_scatter (Plain *plain, GRand *random, int depth, double chance, int kinds)
{
  for (PfCell cell = { 0, 0 }; cell.y < depth; cell.y++)
    for (cell.x = 0; plain_has (plain, cell); cell.x++)
      if (g_rand_double (random) < chance)
        plain->cells[plain_index (plain, cell)] = (uint8_t)g_rand_int_range (random, 1, kinds + 1);
}

static PfCell
beside (PfCell cell, int side)
{
  return (PfCell){ cell.x + STEPS[cell.y & 1][side].x, cell.y + STEPS[cell.y & 1][side].y };
}

static int
get (const Plain *plain, PfCell cell)
{
  return plain_has (plain, cell) ? plain->cells[plain_index (plain, cell)] : 0;
}

static bool
touches (const Plain *plain, PfCell cell, unsigned kinds)
{
  for (int side = 0; side < 6; side++)
    if (kinds >> get (plain, beside (cell, side)) & 1)
      return true;
  return false;
}

bool
plain_is_attached (const Plain *plain, PfCell cell)
{
  return cell.y == 0 || touches (plain, cell, ~1U);
}

/* Adds to the `count` cells in the queue all that they are joined to, through the bubbles whose
 * bits are in `kinds`. Returns the new count. */
static int
search (const Plain *plain, PfCell *queue, int count, unsigned kinds, uint8_t *seen)
{
  memset (seen, 0, (size_t)plain->columns * plain->rows);
  for (int i = 0; i < count; i++)
    seen[plain_index (plain, queue[i])] = 1;
  for (int i = 0; i < count; i++)
    for (int side = 0; side < 6; side++) {
      const PfCell cell = beside (queue[i], side);

      if (kinds >> get (plain, cell) & 1 && !seen[plain_index (plain, cell)]) {
        seen[plain_index (plain, cell)] = 1;
        queue[count++] = cell;
      }
    }
  return count;
}

bool
plain_land (Plain *plain, PfCell cell, int colour, uint8_t *fates)
{
  static PfCell queue[MOST_CELLS];
  static uint8_t seen[MOST_CELLS];
  const int cells = plain->columns * plain->rows;

  memset (fates, STAYS, cells);
  plain->cells[plain_index (plain, cell)] = (uint8_t)colour;
  queue[0] = cell;

  const int matched = search (plain, queue, 1, 1U << colour | 1U << PF_BUBBLE_RAINBOW, seen);
  for (int i = 0; matched >= 3 && i < matched; i++)
    fates[plain_index (plain, queue[i])] = POPS;

  const int lit = touches (plain, cell, 1U << PF_BUBBLE_BOMB)
                      ? search (plain, queue, 1, 1U << PF_BUBBLE_BOMB, seen)
                      : 1;
  for (int i = 1; i < lit; i++) {
    fates[plain_index (plain, queue[i])] = POPS;
    for (int side = 0; side < 6; side++)
      if (get (plain, beside (queue[i], side)) != 0)
        fates[plain_index (plain, beside (queue[i], side))] = POPS;
  }
  if (matched < 3 && lit == 1)
    return false;

  int held = 0;
  for (int i = 0; i < cells; i++)
    if (fates[i] == POPS)
      plain->cells[i] = 0;
  for (int x = 0; x < plain->columns; x++)
    if (plain->cells[x] != 0)
      queue[held++] = (PfCell){ x, 0 };
  search (plain, queue, held, ~1U, seen);
  for (int i = 0; i < cells; i++)
    if (plain->cells[i] != 0 && !seen[i]) {
      fates[i] = DROPS;
      plain->cells[i] = 0;
    }
  return true;
}
