#include "formats/cells.h"

#include "formats/bytes.h"

#include <glib/gi18n-lib.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

enum {
  BLOCK_CELLS = 16384, /* small enough for malloc to reuse as a grid's pages */
  LONGEST_GID = 10,
};

typedef struct {
  size_t start, end;
  uint32_t cells[];
} Block;

struct PfCells {
  GQueue blocks;
  size_t count;
  bool is_signed; /* one was written as a negative number */
};

/* One bit for each byte of a window. */
typedef struct {
  uint64_t digits, commas, spaces;
} Classes;

PfCells *
pf_cells_new (void)
{
  return g_new0 (PfCells, 1);
}

void
pf_cells_free (PfCells *cells)
{
  g_queue_clear_full (&cells->blocks, g_free);
  g_free (cells);
}

size_t
pf_cells_count (const PfCells *cells)
{
  return cells->count;
}

static Classes
classify (const char *window)
{
  Classes classes = { 0 };

#pragma GCC unroll 4
  for (size_t i = 0; i < PF_WINDOW; i += sizeof (PfBytes)) {
    const PfBytes bytes = pf_bytes_at (window + i);
    const PfBytes spaces =
        (PfBytes)((bytes == ' ') | (bytes == '\n') | (bytes == '\r') | (bytes == '\t'));

    classes.digits |= pf_bytes_mask ((PfBytes)((PfBytes)(bytes - '0') < 10)) << i;
    classes.commas |= pf_bytes_mask ((PfBytes)(bytes == ',')) << i;
    classes.spaces |= pf_bytes_mask (spaces) << i;
  }
  return classes;
}

/* The value of 1 to 8 digits, worked out in pairs, fours and eights. Reads 8 bytes. */
static uint64_t
digits_value (const char *digits, int count)
{
  uint64_t word;

  memcpy (&word, digits, sizeof word);
  word = (GUINT64_FROM_LE (word) << (64 - 8 * count)) & 0x0f0f0f0f0f0f0f0f;
  word = (word * (10 << 8 | 1)) >> 8 & 0x00ff00ff00ff00ff;
  word = (word * (100 << 16 | 1)) >> 16 & 0x0000ffff0000ffff;
  return (word * (UINT64_C (10000) << 32 | 1)) >> 32;
}

/* Takes the gids before a window's last comma, if they are all plain digits, and returns how many
 * bytes that was. No branch depends on the length of an unflipped gid. */
static size_t
scan_window (const char *window, Block *block)
{
  const Classes all = classify (window);

  if (all.commas == 0)
    return 0;

  const int unused = __builtin_clzll (all.commas);
  const uint64_t used = UINT64_MAX >> unused;
  const uint64_t digits = all.digits & used;
  uint64_t starts = digits & ~(digits << 1);
  uint64_t ends = ~digits & digits << 1;

  /* The sum carries each number's end over the spaces after it, which must lead to a comma. */
  if (((all.digits | all.commas | all.spaces) & used) != used
      || ((all.spaces + ends) & ~all.spaces) != all.commas)
    return 0;

  uint32_t *cell = block->cells + block->end;
  for (; starts != 0; starts &= starts - 1, ends &= ends - 1) {
    const char *first = window + __builtin_ctzll (starts);
    const int count = (int)(window + __builtin_ctzll (ends) - first);
    uint64_t value = 0;

    if (G_LIKELY (count <= 8))
      value = digits_value (first, count);
    else if (count <= LONGEST_GID)
      value = digits_value (first, count - 8) * 100000000 + digits_value (first + count - 8, 8);
    if (count > LONGEST_GID || value > UINT32_MAX)
      return 0;
    *cell++ = (uint32_t)value;
  }
  block->end = cell - block->cells;
  return PF_WINDOW - unused;
}

static const char *
skip_spaces (const char *at, const char *end)
{
  while (at < end && g_ascii_isspace (*at))
    at++;
  return at;
}

/* Takes one gid in any spelling, such as 40.0. */
static size_t
scan_one (PfCells *cells, const char *text, const char *end, Block *block)
{
  const char *first = skip_spaces (text, end);
  const char *comma = memchr (first, ',', end - first);

  if (comma == NULL || !g_ascii_isdigit (first[*first == '-']))
    return 0;

  const char *after = first;
  double value = 0;

  while (g_ascii_isdigit (*after))
    value = value * 10 + (*after++ - '0');
  if (after != comma)
    value = g_ascii_strtod (first, (char **)&after);
  if (skip_spaces (after, comma) != comma || value > UINT32_MAX || value != floor (value)
      || (value < 0 && !pf_is_signed_gid (value)))
    return 0;
  cells->is_signed |= value < 0;
  block->cells[block->end++] = (uint32_t)(int64_t)value;
  return comma + 1 - text;
}

size_t
pf_cells_scan (PfCells *cells, const char *text, size_t length)
{
  const char *at = text;
  const char *end = text + length;

  for (size_t step = 1; step > 0 && cells->count <= PF_MAX_LAYER_CELLS;) {
    const size_t room = MIN (BLOCK_CELLS, (size_t)(end - at) / 2 + 1);
    Block *block = g_malloc (sizeof (Block) + (room + PF_WINDOW / 2) * sizeof (uint32_t));

    *block = (Block){ 0 };
    for (; step > 0 && block->end < room; at += step) {
      step = end - at >= PF_WINDOW + 8 ? scan_window (at, block) : 0;
      if (step == 0)
        step = scan_one (cells, at, end, block);
    }
    cells->count += block->end;
    g_queue_push_tail (&cells->blocks,
                       g_realloc (block, sizeof (Block) + block->end * sizeof (uint32_t)));
  }
  return at - text;
}

const char *
pf_cells_complaint (const PfCells *cells)
{
  return cells->count > PF_MAX_LAYER_CELLS ? _ ("the layer has more cells than the limit of 2^26")
                                           : _ ("expected a tile number from 0 to 4294967295");
}

void
pf_cells_take (PfCells *cells, uint32_t *taken, size_t count)
{
  g_assert (count <= cells->count);

  cells->count -= count;
  while (count > 0) {
    Block *block = g_queue_peek_head (&cells->blocks);
    const size_t part = MIN (count, block->end - block->start);

    memcpy (taken, block->cells + block->start, part * sizeof (uint32_t));
    taken += part;
    count -= part;
    block->start += part;
    if (block->start == block->end)
      g_free (g_queue_pop_head (&cells->blocks));
  }
}

int64_t
pf_cells_take_number (PfCells *cells)
{
  uint32_t cell = 0;

  pf_cells_take (cells, &cell, 1);
  return cells->is_signed && pf_is_signed_gid ((int32_t)cell) ? (int32_t)cell : (int64_t)cell;
}

/* The eight decimal digits of a value below 10^8, one a byte, with the first in the lowest. */
static uint64_t
spread_digits (uint32_t value)
{
  const uint64_t fours = value / 10000 | (uint64_t)(value % 10000) << 32;
  const uint64_t hundreds = (fours * 10486 >> 20) & 0x0000007f0000007f;
  const uint64_t pairs = hundreds | (fours - hundreds * 100) << 16;
  const uint64_t tens = (pairs * 103 >> 10) & 0x000f000f000f000f;

  return tens | (pairs - tens * 10) << 8;
}

/* Writes 8 bytes, of which those before the returned place count. */
static inline char *
print_digits (char *at, uint32_t value, bool padded)
{
  const uint64_t digits = spread_digits (value);
  const int zeros = padded ? 0 : __builtin_ctzll (digits | UINT64_C (1) << 56) / 8;
  const uint64_t word = GUINT64_TO_LE ((digits | 0x3030303030303030) >> (8 * zeros));

  memcpy (at, &word, sizeof word);
  return at + 8 - zeros;
}

void
pf_cells_print (GString *text, const uint32_t *cells, size_t count)
{
  const size_t start = text->len;
  char *at = g_string_set_size (text, start + count * (LONGEST_GID + 1))->str + start;

  for (size_t i = 0; i < count; i++) {
    if (G_LIKELY (cells[i] < 100000000))
      at = print_digits (at, cells[i], false);
    else
      at =
          print_digits (print_digits (at, cells[i] / 100000000, false), cells[i] % 100000000, true);
    *at++ = ',';
  }
  g_string_truncate (text, at - text->str);
}

void
pf_cells_print_all (GString *text, PfCells *cells)
{
  while (cells->count > 0)
    g_string_append_printf (text, "%" PRId64 ",", pf_cells_take_number (cells));
}
