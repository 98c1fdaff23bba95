#include "model/region.h"

#include "games/games.h"
#include "level/topology.h"
#include "model/cells.h"
#include "model/progress.h"

typedef struct {
  PfGrid *mask;
  const PfGrid *cells;
  PfRect bounds;
  uint32_t value;
} Search;

/* Goes from `cell` in steps of 1 or -1 for as long as cells are open (they have the value and are
 * not in the mask yet) or, without `open`, for as long as they are not. Returns the x that stopped
 * it, which is `end` at the latest. */
static int
skip (const Search *search, PfCell cell, int step, int end, bool open)
{
  static const uint32_t NOTHING[PF_PAGE_SIDE];

  while (cell.x != end) {
    const PfCell place = pf_page_of (cell);
    const PfRect area = pf_page_area (place);
    const PfPage *page = pf_grid_page (search->cells, place);
    const PfPage *done = pf_grid_page (search->mask, place);
    const uint32_t *values = page != NULL ? page->cells[cell.y - area.y] : NOTHING;
    const uint32_t *marks = done != NULL ? done->cells[cell.y - area.y] : NOTHING;
    const int stop = CLAMP (end - area.x, -1, PF_PAGE_SIDE);

    for (int x = cell.x - area.x; x != stop; x += step)
      if ((((values[x] ^ search->value) | marks[x]) == 0) != open)
        return area.x + x;
    cell.x = area.x + stop;
  }
  return end;
}

/* Adds to `starts` the first cell of each open run in one row. */
static void
find_runs (const Search *search, PfRect row, GArray *starts)
{
  row = pf_rect_intersect (row, search->bounds);

  const int end = row.x + row.width;
  for (PfCell at = { row.x, row.y }; (at.x = skip (search, at, 1, end, false)) != end;) {
    g_array_append_val (starts, at);
    at.x = skip (search, at, 1, end, true);
  }
}

static void
add_neighbours (const PfLevel *level, PfCell cell, GArray *seeds)
{
  PfCell neighbours[PF_MAX_SIDES];

  g_array_append_vals (seeds, neighbours, pf_topology_neighbours (level, cell, neighbours));
}

void
ed_region_flood (PfGrid *mask, const PfLevel *level, const PfGrid *cells, PfRect bounds,
                 PfCell start)
{
  const Search search = { mask, cells, bounds, pf_grid_get (cells, start) };
  /* Only among staggered diamonds does a cell not touch the next in its row and its column. */
  const bool rows_join = level->orientation != PF_STAGGERED;
  g_autoptr (GArray) seeds = g_array_new (FALSE, FALSE, sizeof (PfCell));
  g_auto (EdSteps) steps = ed_steps_begin ((double)bounds.width * bounds.height);

  g_array_append_val (seeds, start);
  while (seeds->len > 0) {
    const PfCell seed = g_array_index (seeds, PfCell, --seeds->len);
    if (!pf_rect_contains (bounds, seed))
      continue;

    const int right =
        skip (&search, seed, 1, rows_join ? bounds.x + bounds.width : seed.x + 1, true);
    if (right == seed.x)
      continue;

    const int left = rows_join ? skip (&search, seed, -1, bounds.x - 1, true) + 1 : seed.x;
    if (!ed_steps_take (&steps, right - left))
      return;
    pf_grid_fill (mask, (PfRect){ left, seed.y, right - left, 1 }, 1);
    if (pf_topology_is_staggered (level)) {
      add_neighbours (level, (PfCell){ left, seed.y }, seeds);
      if (right - left > 1)
        add_neighbours (level, (PfCell){ right - 1, seed.y }, seeds);
    }
    if (rows_join) {
      find_runs (&search, (PfRect){ left, seed.y - 1, right - left, 1 }, seeds);
      find_runs (&search, (PfRect){ left, seed.y + 1, right - left, 1 }, seeds);
    }
  }
}

void
ed_region_same (PfGrid *mask, const PfGrid *cells, PfRect bounds, uint32_t value)
{
  g_autofree uint32_t *row = g_new (uint32_t, bounds.width);
  g_auto (EdSteps) steps = ed_steps_begin (bounds.height);

  for (int y = bounds.y; y < bounds.y + bounds.height && ed_steps_take (&steps, 1); y++) {
    const PfRect area = { bounds.x, y, bounds.width, 1 };

    pf_grid_read (cells, area, row);
    for (int x = 0; x < bounds.width; x++)
      row[x] = row[x] == value;
    pf_grid_write (mask, area, row);
  }
}

void
ed_region_line (PfGrid *mask, const PfLevel *level, PfCell from, PfCell to)
{
  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (PfCell));

  pf_topology_line (level, from, to, line);
  for (guint i = 0; i < line->len; i++)
    pf_grid_set (mask, g_array_index (line, PfCell, i), 1);
}

/* How many cells a shape leaves out at each end of a row; half its width outside its rows. */
typedef int InsetFunc (PfRect area, int row);

static int
rectangle_inset (PfRect area, int row)
{
  return row >= 0 && row < area.height ? 0 : (area.width + 1) / 2;
}

static int
ellipse_inset (PfRect area, int row)
{
  if (row < 0 || row >= area.height)
    return (area.width + 1) / 2;

  const double y = (2.0 * row + 1 - area.height) / area.height;
  /* A little under the true width, which rounds the corners of even a 3 by 3. */
  const double half = (area.width / 2.0 - 0.2) * sqrt (1 - y * y);
  const bool widest = ABS (2 * row + 1 - area.height) <= 1;
  return widest ? 0 : MIN (pf_ceil (area.width / 2.0 - half - 0.5), (area.width - 1) / 2);
}

static void
add_shape (PfGrid *mask, PfRect area, bool filled, InsetFunc *inset)
{
  g_auto (EdSteps) steps = ed_steps_begin (area.height);

  for (int row = 0; row < area.height && ed_steps_take (&steps, 1); row++) {
    const int outer = inset (area, row);
    const int beside = MAX (inset (area, row - 1), inset (area, row + 1));
    const int length = filled ? area.width - 2 * outer : MAX (beside - outer, 1);

    pf_grid_fill (mask, (PfRect){ area.x + outer, area.y + row, length, 1 }, 1);
    pf_grid_fill (mask, (PfRect){ area.x + area.width - outer - length, area.y + row, length, 1 },
                  1);
  }
}

void
ed_region_rectangle (PfGrid *mask, PfRect area, bool filled)
{
  add_shape (mask, area, filled, rectangle_inset);
}

void
ed_region_ellipse (PfGrid *mask, PfRect area, bool filled)
{
  add_shape (mask, area, filled, ellipse_inset);
}

void
ed_region_missing (PfGrid *mask, const PfLevel *level)
{
  const PfGame *game = pf_game_of (level);

  if (game == NULL || game->has_cell == NULL || level->infinite)
    return;
  for (PfCell cell = { 0, 0 }; cell.y < level->height; cell.y++)
    for (cell.x = 0; cell.x < level->width; cell.x++)
      if (!game->has_cell (level, cell))
        pf_grid_set (mask, cell, UINT32_MAX);
}

void
ed_region_drop_missing (PfGrid *grid, const PfLevel *level)
{
  g_auto (PfGrid) missing = { 0 };

  ed_region_missing (&missing, level);
  ed_cells_erase (grid, &missing);
}
