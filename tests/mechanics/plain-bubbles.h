/* The rules of a landing in their plainest form, a breadth-first search over an array of cells: the
 * reference for mechanics/bubble-board.h, and its peer in the benchmark. */
#pragma once

#include "mechanics/bubble-board.h"

typedef struct {
  int columns, rows;
  uint8_t cells[]; /* row by row, with an unused cell after each odd row */
} Plain;

typedef enum {
  STAYS,
  POPS,
  DROPS,
} Fate;

/* Free these with g_free(). */
Plain *plain_new (int columns, int rows);
Plain *plain_from_board (const PfBubbleBoard *board);
PfBubbleBoard *plain_to_board (const Plain *plain);

/* Fills each cell of the top `depth` rows, with this chance, with one of the first `kinds`. */
void plain_scatter (Plain *plain, GRand *random, int depth, double chance, int kinds);

size_t plain_size (const Plain *plain);
bool plain_has (const Plain *plain, PfCell cell);

static inline int
plain_index (const Plain *plain, PfCell cell)
{
  return cell.y * plain->columns + cell.x;
}

/* Whether the cell is in the top row or beside a bubble. */
bool plain_is_attached (const Plain *plain, PfCell cell);

/* `fates` gets a Fate for each cell. */
bool plain_land (Plain *plain, PfCell cell, int colour, uint8_t *fates);
