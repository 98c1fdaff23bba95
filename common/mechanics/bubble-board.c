/* The cells lie in one long row of bits, in reading order, with one unused bit after each row:
 *
 *    0   1   2   3  (4)
 *      5   6   7  (8)
 *    9  10  11  12 (13)
 *
 * So on a board of C columns every cell's neighbours are 1, C and C + 1 bits away on either side,
 * whatever its row, and a step over an edge meets an unused bit, which is always empty. A flood
 * fill then grows 128 cells at a time with a few shifts. */
#include "mechanics/bubble-board.h"

#include <string.h>

typedef PfBubbleBits Bits;

enum {
  WORD = 128,
  HALF = 64,
  LEAST_TO_POP = 3,
};

/* What takes `words` is compiled twice: the classic board is one word, which stays in registers. */
#define INLINE static inline __attribute__ ((always_inline))

static int
index_of (int columns, PfCell cell)
{
  return cell.y * columns + (cell.y + 1) / 2 + cell.x;
}

static PfCell
cell_of (int columns, int index)
{
  const int pair = index / (2 * columns + 1);
  const int rest = index % (2 * columns + 1);

  return rest < columns ? (PfCell){ rest, 2 * pair } : (PfCell){ rest - columns - 1, 2 * pair + 1 };
}

static int
count_words (int columns, int rows)
{
  return (index_of (columns, (PfCell){ 0, rows }) + WORD - 1) / WORD;
}

size_t
pf_bubble_board_size (int columns, int rows)
{
  return sizeof (PfBubbleBoard) + count_words (columns, rows) * sizeof (Bits[PF_BUBBLE_PLANES]);
}

PfBubbleBoard *
pf_bubble_board_init (void *block, int columns, int rows)
{
  g_assert (columns >= PF_BUBBLE_MIN_SIDE && columns <= PF_BUBBLE_MAX_COLUMNS);
  g_assert (rows >= PF_BUBBLE_MIN_SIDE && rows <= PF_BUBBLE_MAX_ROWS);

  PfBubbleBoard *board = memset (block, 0, pf_bubble_board_size (columns, rows));
  *board = (PfBubbleBoard){ columns, rows, count_words (columns, rows) };
  return board;
}

int
pf_bubble_board_neighbours (const PfBubbleBoard *board, PfCell cell,
                            PfCell neighbours[PF_BUBBLE_SIDES])
{
  const int left = cell.x - 1 + (cell.y & 1);
  const PfCell around[] = {
    { left, cell.y - 1 },     { left + 1, cell.y - 1 }, { cell.x + 1, cell.y },
    { left + 1, cell.y + 1 }, { left, cell.y + 1 },     { cell.x - 1, cell.y },
  };
  int count = 0;

  for (size_t i = 0; i < G_N_ELEMENTS (around); i++)
    if (pf_bubble_board_has (board, around[i]))
      neighbours[count++] = around[i];
  return count;
}

PfBubble
pf_bubble_board_get (const PfBubbleBoard *board, PfCell cell)
{
  const unsigned index = index_of (board->columns, cell);
  const Bits bit = (Bits)1 << index % WORD;
  unsigned bubble = 0;

  for (int plane = 0; plane < PF_BUBBLE_PLANES; plane++)
    bubble |= (unsigned)((board->planes[index / WORD][plane] & bit) != 0) << plane;
  return bubble;
}

/* All ones if the bubble has a bit in this plane. */
INLINE Bits
plane_of (PfBubble bubble, int plane)
{
  return (Bits)(-(int64_t)(bubble >> plane & 1));
}

INLINE void
add (Bits *planes, Bits cells, PfBubble bubble)
{
  planes[0] |= cells & plane_of (bubble, 0);
  planes[1] |= cells & plane_of (bubble, 1);
  planes[2] |= cells & plane_of (bubble, 2);
  planes[3] |= cells & plane_of (bubble, 3);
}

INLINE void
keep (Bits *planes, Bits cells)
{
  planes[0] &= cells;
  planes[1] &= cells;
  planes[2] &= cells;
  planes[3] &= cells;
}

INLINE Bits
holding (const Bits *planes, PfBubble bubble)
{
  return ~((planes[0] ^ plane_of (bubble, 0)) | (planes[1] ^ plane_of (bubble, 1))
           | (planes[2] ^ plane_of (bubble, 2)) | (planes[3] ^ plane_of (bubble, 3)));
}

INLINE Bits
occupied (const Bits *planes)
{
  return planes[0] | planes[1] | planes[2] | planes[3];
}

void
pf_bubble_board_set (PfBubbleBoard *board, PfCell cell, PfBubble bubble)
{
  const unsigned index = index_of (board->columns, cell);
  const Bits bit = (Bits)1 << index % WORD;

  keep (board->planes[index / WORD], ~bit);
  add (board->planes[index / WORD], bit, bubble);
}

int
pf_bubble_board_depth (const PfBubbleBoard *board)
{
  for (int word = (int)board->words; word-- > 0;) {
    const Bits bits = occupied (board->planes[word]);

    if (bits != 0) {
      const int above = bits >> HALF != 0 ? __builtin_clzll ((uint64_t)(bits >> HALF))
                                          : HALF + __builtin_clzll ((uint64_t)bits);

      return cell_of (board->columns, (word + 1) * WORD - 1 - above).y + 1;
    }
  }
  return 0;
}

unsigned
pf_bubble_board_colours (const PfBubbleBoard *board)
{
  unsigned colours = 0;

  for (int word = 0; word < board->words; word++)
    for (PfBubble colour = 1; colour <= (int)PF_BUBBLE_COLOURS; colour++)
      colours |= (unsigned)(holding (board->planes[word], colour) != 0) << colour;
  return colours;
}

/* The cells and their neighbours: in their own word, in the next, and in the one before. */
INLINE Bits
spread (Bits cells, int columns)
{
  /* The remainder tells the compiler that no shift is by a whole half. */
  const unsigned shift = (unsigned)(columns - 1) % HALF;
  const Bits later = cells << 1;
  const Bits earlier = cells >> 1;

  return cells | later | earlier | (later | cells << 2) << shift | (earlier | cells >> 2) >> shift;
}

INLINE Bits
spill_later (Bits cells, int columns)
{
  return cells >> (WORD - 1) | cells >> (WORD - columns) | cells >> (WORD - columns - 1);
}

INLINE Bits
spill_earlier (Bits cells, int columns)
{
  return cells << (WORD - 1) | cells << (WORD - columns) | cells << (WORD - columns - 1);
}

/* Adds to `set` the cells of `within` that are among `cells`, and says whether any was new. */
INLINE bool
reach (Bits *set, Bits cells, Bits within)
{
  const Bits fresh = cells & within & ~*set;

  *set |= fresh;
  return fresh != 0;
}

/* Grows `set`, whose cells are all in the word `first`, to all of `within` that it is joined to. */
INLINE void
flood (Bits *set, const Bits *within, int first, int columns, int words)
{
  for (int word = first, last = first; word <= last;) {
    Bits cells = set[word];

    while (reach (&cells, spread (cells, columns), within[word]))
      continue;
    set[word] = cells;
    if (word + 1 < words && reach (&set[word + 1], spill_later (cells, columns), within[word + 1]))
      last = MAX (last, word + 1);
    if (words > 1 && word > 0
        && reach (&set[word - 1], spill_earlier (cells, columns), within[word - 1]))
      word--;
    else
      word++;
  }
}

INLINE void
find_loose (const PfBubbleBoard *board, Bits *loose, int words)
{
  Bits bubbles[PF_BUBBLE_MAX_WORDS];

  bubbles[0] = occupied (board->planes[0]);
  loose[0] = bubbles[0] & UINT64_MAX >> (HALF - board->columns);
  for (int word = 1; word < words; word++) {
    bubbles[word] = occupied (board->planes[word]);
    loose[word] = 0;
  }
  flood (loose, bubbles, 0, board->columns, words);
  for (int word = 0; word < words; word++)
    loose[word] ^= bubbles[word];
}

void
pf_bubble_board_loose (const PfBubbleBoard *board, PfBubbleSet *loose)
{
  find_loose (board, loose->words, (int)board->words);
}

INLINE bool
is_enough_to_pop (const Bits *set, int words)
{
  int wanted = LEAST_TO_POP;

  for (int word = 0; word < words; word++)
    for (Bits cells = set[word]; cells != 0; cells &= cells - 1)
      if (--wanted == 0)
        return true;
  return false;
}

/* Adds to `popped` the bombs that a landing at `bit` of the word `home` sets off, and all that they
 * touch. False if there are none. */
static bool
blast (const PfBubbleBoard *board, int home, Bits bit, Bits *popped)
{
  const int words = (int)board->words;
  PfBubbleSet bombs = { 0 };
  PfBubbleSet lit = { 0 };
  bool any = false;

  for (int word = 0; word < words; word++)
    bombs.words[word] = holding (board->planes[word], PF_BUBBLE_BOMB);
  lit.words[home] = bit;
  flood (lit.words, bombs.words, home, board->columns, words);
  lit.words[home] ^= bit;

  for (int word = 0; word < words; word++) {
    const Bits hit = spread (lit.words[word], board->columns)
                     | (word > 0 ? spill_later (lit.words[word - 1], board->columns) : 0)
                     | (word + 1 < words ? spill_earlier (lit.words[word + 1], board->columns) : 0);

    popped[word] |= hit & occupied (board->planes[word]);
    any |= hit != 0;
  }
  return any;
}

INLINE bool
land (PfBubbleBoard *board, unsigned index, PfBubble colour, PfBubbleClearing *clearing, int words)
{
  const int home = words > 1 ? (int)(index / WORD) : 0;
  const Bits bit = (Bits)1 << index % WORD;
  Bits *popped = clearing->popped.words;
  Bits matches[PF_BUBBLE_MAX_WORDS];
  Bits bombs = 0;

  for (int word = 0; word < words; word++) {
    const Bits *planes = board->planes[word];

    matches[word] = holding (planes, colour) | holding (planes, PF_BUBBLE_RAINBOW);
    bombs |= holding (planes, PF_BUBBLE_BOMB);
    popped[word] = clearing->dropped.words[word] = 0;
  }
  add (board->planes[home], bit, colour);
  popped[home] = bit;
  flood (popped, matches, home, board->columns, words);

  bool pops = is_enough_to_pop (popped, words);
  if (!pops)
    memset (popped, 0, words * sizeof *popped);
  if (bombs != 0)
    pops |= blast (board, home, bit, popped);
  if (!pops)
    return false;

  for (int word = 0; word < words; word++)
    keep (board->planes[word], ~popped[word]);
  find_loose (board, clearing->dropped.words, words);
  for (int word = 0; word < words; word++)
    keep (board->planes[word], ~clearing->dropped.words[word]);
  return true;
}

/* Kept apart, so that the classic board does not pay for its large frame. */
static __attribute__ ((noinline)) bool
land_on_many (PfBubbleBoard *board, unsigned index, PfBubble colour, PfBubbleClearing *clearing)
{
  return land (board, index, colour, clearing, (int)board->words);
}

bool
pf_bubble_board_land (PfBubbleBoard *board, PfCell cell, PfBubble colour,
                      PfBubbleClearing *clearing)
{
  const unsigned index = index_of (board->columns, cell);

  return board->words > 1 ? land_on_many (board, index, colour, clearing)
                          : land (board, index, colour, clearing, 1);
}

void
pf_bubble_board_keep (PfBubbleBoard *board, const PfBubbleSet *set)
{
  for (int word = 0; word < board->words; word++)
    keep (board->planes[word], set->words[word]);
}

int
pf_bubble_set_count (const PfBubbleSet *set, const PfBubbleBoard *board)
{
  int count = 0;

  for (int word = 0; word < board->words; word++)
    count += __builtin_popcountll ((uint64_t)set->words[word])
             + __builtin_popcountll ((uint64_t)(set->words[word] >> HALF));
  return count;
}

bool
pf_bubble_walk_next (PfBubbleWalk *walk)
{
  while (walk->left == 0) {
    if (++walk->word >= walk->board->words)
      return false;
    walk->left = walk->set != NULL ? walk->set->words[walk->word]
                                   : occupied (walk->board->planes[walk->word]);
  }

  const int below = (uint64_t)walk->left != 0
                        ? __builtin_ctzll ((uint64_t)walk->left)
                        : HALF + __builtin_ctzll ((uint64_t)(walk->left >> HALF));
  walk->cell = cell_of (walk->board->columns, walk->word * WORD + below);
  walk->left &= walk->left - 1;
  return true;
}
