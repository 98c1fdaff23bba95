/* A board of bubbles on a hexagonal grid, and what a landing does to it.
 *
 * A cell's x is its column and y its row, from the ceiling down. Odd rows are shifted half a bubble
 * to the right and hold one fewer. A board is one block with no pointers in it, so a copy is a
 * snapshot: 80 bytes for the classic 8 by 13. Nothing here allocates. mechanics/bubble-shot.h finds
 * where a shot lands. */
#pragma once

#include "base/geometry.h"

#include <stdint.h>

enum {
  PF_BUBBLE_MIN_SIDE = 2,
  PF_BUBBLE_MAX_COLUMNS = 64,
  PF_BUBBLE_MAX_ROWS = 256,
  PF_BUBBLE_SIDES = 6,
  PF_BUBBLE_COLOURS = 8,
};

/* What a cell holds: nothing, a colour from 1 to PF_BUBBLE_COLOURS, or one of these. */
typedef enum {
  PF_BUBBLE_NONE,
  PF_BUBBLE_STONE = PF_BUBBLE_COLOURS + 1, /* matches nothing */
  PF_BUBBLE_BOMB,                          /* a landing beside it pops all that touches it */
  PF_BUBBLE_RAINBOW,                       /* matches every colour */
  PF_BUBBLE_KINDS,
} PfBubble;

/* One bit for each of 128 cells, in a vector register where the processor has one. */
typedef uint64_t PfBubbleBits __attribute__ ((vector_size (16)));

enum {
  PF_BUBBLE_PLANES = 4,
  PF_BUBBLE_MAX_WORDS = (2 * PF_BUBBLE_MAX_COLUMNS + 1) * (PF_BUBBLE_MAX_ROWS / 2) / 128,
};

typedef struct {
  int columns, rows;
  int64_t words;
  PfBubbleBits planes[][PF_BUBBLE_PLANES]; /* plane n has bit n of each cell's PfBubble */
} PfBubbleBoard;

/* Some of a board's cells. It means something only with a board of the same size. */
typedef struct {
  PfBubbleBits words[PF_BUBBLE_MAX_WORDS];
} PfBubbleSet;

/* What a landing takes off the board. */
typedef struct {
  PfBubbleSet popped, dropped;
} PfBubbleClearing;

size_t pf_bubble_board_size (int columns, int rows);

/* Makes an empty board in a block of that size, aligned as malloc() aligns. */
PfBubbleBoard *pf_bubble_board_init (void *block, int columns, int rows);

static inline int
pf_bubble_row_length (int columns, int row)
{
  return columns - (row & 1);
}

static inline bool
pf_bubble_board_has (const PfBubbleBoard *board, PfCell cell)
{
  return cell.y >= 0 && cell.y < board->rows && cell.x >= 0
         && cell.x < pf_bubble_row_length (board->columns, cell.y);
}

/* Those of the six cells around `cell` that the board has. Returns how many. */
int pf_bubble_board_neighbours (const PfBubbleBoard *board, PfCell cell,
                                PfCell neighbours[PF_BUBBLE_SIDES]);

/* These are for cells that the board has. */
PfBubble pf_bubble_board_get (const PfBubbleBoard *board, PfCell cell);
void pf_bubble_board_set (PfBubbleBoard *board, PfCell cell, PfBubble bubble);

/* How many rows there are down to the lowest bubble: 0 for an empty board. */
int pf_bubble_board_depth (const PfBubbleBoard *board);

/* Bit n is set if the board has a bubble of colour n. */
unsigned pf_bubble_board_colours (const PfBubbleBoard *board);

/* Finds the bubbles that have no chain to the top row. */
void pf_bubble_board_loose (const PfBubbleBoard *board, PfBubbleSet *loose);

/* Puts a colour in a free cell, and takes off what then pops and drops. False if nothing does. */
bool pf_bubble_board_land (PfBubbleBoard *board, PfCell cell, PfBubble colour,
                           PfBubbleClearing *clearing);

/* Empties every cell that is not in the set. */
void pf_bubble_board_keep (PfBubbleBoard *board, const PfBubbleSet *set);

int pf_bubble_set_count (const PfBubbleSet *set, const PfBubbleBoard *board);

/* Goes through the bubbles of a board, or with a set through its cells, in reading order:
 *
 *   for (PfBubbleWalk walk = pf_bubble_walk (board, NULL); pf_bubble_walk_next (&walk);)
 *     use (walk.cell); */
typedef struct {
  PfCell cell;

  const PfBubbleBoard *board;
  const PfBubbleSet *set;
  int half; /* of a word */
  uint64_t left;
} PfBubbleWalk;

static inline PfBubbleWalk
pf_bubble_walk (const PfBubbleBoard *board, const PfBubbleSet *set)
{
  return (PfBubbleWalk){ .board = board, .set = set, .half = -1 };
}

bool pf_bubble_walk_next (PfBubbleWalk *walk);
