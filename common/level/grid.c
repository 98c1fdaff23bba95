#include "level/grid.h"

#include <string.h>

enum {
  IN_PAGE = PF_PAGE_SIDE - 1,
};

static const size_t BAND_REFERENCES[] = { offsetof (PfBand, pages) };
static const PfSharedType BAND_TYPE = PF_SHARED_TYPE (PfBand, BAND_REFERENCES);
static const PfPage EMPTY_PAGE;

/* Bands and pages both start with the number that they are sorted by. */
static int
key_at (const PfList *list, size_t index)
{
  return *(const int *)list->items[index];
}

/* Whether the list has `key`; either way `index` is where it belongs. */
static bool
search (const void *any_list, int key, size_t *index)
{
  const PfList *list = any_list;
  size_t low = 0;
  size_t high = list->length;

  /* Most grids have no gaps, and then the place follows from the first key. */
  *index = high > 0 ? (size_t)(key - key_at (list, 0)) : 0;
  if (*index < high && key_at (list, *index) == key)
    return true;

  while (low < high) {
    const size_t middle = (low + high) / 2;
    if (key_at (list, middle) < key)
      low = middle + 1;
    else
      high = middle;
  }
  *index = low;
  return low < list->length && key_at (list, low) == key;
}

const PfPage *
pf_grid_page (const PfGrid *grid, PfCell place)
{
  size_t index = 0;

  if (!search (&grid->bands, place.y, &index))
    return NULL;

  const PfBand *band = grid->bands.items[index];
  return search (&band->pages, place.x, &index) ? band->pages.items[index] : NULL;
}

static const PfPage *
page_or_empty (const PfGrid *grid, PfCell place)
{
  const PfPage *page = pf_grid_page (grid, place);

  return page != NULL ? page : &EMPTY_PAGE;
}

static PfBand *
edit_band (PfGrid *grid, int row, size_t *index)
{
  if (!search (&grid->bands, row, index)) {
    PfBand *added = pf_shared_new (&BAND_TYPE);
    added->row = row;
    pf_list_insert (&grid->bands, *index, added);
  }
  return pf_list_edit (&grid->bands, *index);
}

PfPage *
pf_grid_edit_page (PfGrid *grid, PfCell place)
{
  size_t index = 0;
  PfBand *band = edit_band (grid, place.y, &index);

  if (!search (&band->pages, place.x, &index)) {
    PfPage *added = pf_shared_block (sizeof (PfPage));
    added->column = place.x;
    pf_list_insert (&band->pages, index, added);
  }
  return pf_list_edit (&band->pages, index);
}

void
pf_grid_share_page (PfGrid *grid, PfCell place, const PfPage *page)
{
  size_t row = 0, column = 0;

  g_assert (page == NULL || page->column == place.x);
  if (pf_grid_page (grid, place) == page)
    return;

  PfBand *band = edit_band (grid, place.y, &row);
  if (search (&band->pages, place.x, &column))
    pf_list_remove (&band->pages, column);
  if (page != NULL)
    pf_list_insert (&band->pages, column, pf_ref (page));
  else if (band->pages.length == 0)
    pf_list_remove (&grid->bands, row);
}

void
pf_grid_assign (PfGrid *grid, const PfGrid *other)
{
  pf_list_set (&grid->bands, other->bands);
}

void
pf_grid_clear (PfGrid *grid)
{
  pf_list_clear (&grid->bands);
}

uint32_t
pf_grid_get (const PfGrid *grid, PfCell cell)
{
  return page_or_empty (grid, pf_page_of (cell))->cells[cell.y & IN_PAGE][cell.x & IN_PAGE];
}

void
pf_grid_set (PfGrid *grid, PfCell cell, uint32_t value)
{
  if (pf_grid_get (grid, cell) != value)
    pf_grid_edit_page (grid, pf_page_of (cell))->cells[cell.y & IN_PAGE][cell.x & IN_PAGE] = value;
}

/* Steps `part`, which starts all zero, through the pieces of `area` that lie in one page each. */
static bool
next_part (PfRect area, PfRect *part)
{
  PfCell corner = { part->x + part->width, part->y };

  if (part->width == 0)
    corner = (PfCell){ area.x, area.y };
  else if (corner.x == area.x + area.width)
    corner = (PfCell){ area.x, part->y + part->height };
  *part = pf_rect_intersect (area, pf_page_area (pf_page_of (corner)));
  return pf_rect_contains (area, corner);
}

/* `part` lies in one page, and its rows are `stride` apart in `cells`. */
static void
write_part (PfGrid *grid, PfRect part, const uint32_t *cells, size_t stride)
{
  const PfCell place = pf_page_of ((PfCell){ part.x, part.y });
  const PfPage *old = page_or_empty (grid, place);
  const size_t bytes = part.width * sizeof (uint32_t);
  const int x = part.x & IN_PAGE;
  const int top = part.y & IN_PAGE;
  int y = 0;

  while (y < part.height && memcmp (&old->cells[top + y][x], cells + y * stride, bytes) == 0)
    y++;
  if (y == part.height)
    return;

  PfPage *page = pf_grid_edit_page (grid, place);
  for (; y < part.height; y++)
    memcpy (&page->cells[top + y][x], cells + y * stride, bytes);
}

static size_t
offset_in (PfRect area, int x, int y)
{
  return (size_t)(y - area.y) * area.width + (x - area.x);
}

void
pf_grid_write (PfGrid *grid, PfRect area, const uint32_t *cells)
{
  for (PfRect part = { 0 }; next_part (area, &part);)
    write_part (grid, part, cells + offset_in (area, part.x, part.y), area.width);
}

void
pf_grid_fill (PfGrid *grid, PfRect area, uint32_t value)
{
  uint32_t row[PF_PAGE_SIDE];

  for (int x = 0; x < PF_PAGE_SIDE; x++)
    row[x] = value;
  for (PfRect part = { 0 }; next_part (area, &part);)
    write_part (grid, part, row, 0);
}

void
pf_grid_read (const PfGrid *grid, PfRect area, uint32_t *cells)
{
  for (PfRect part = { 0 }; next_part (area, &part);) {
    const PfPage *page = page_or_empty (grid, pf_page_of ((PfCell){ part.x, part.y }));

    for (int y = part.y; y < part.y + part.height; y++)
      memcpy (cells + offset_in (area, part.x, y), &page->cells[y & IN_PAGE][part.x & IN_PAGE],
              part.width * sizeof (uint32_t));
  }
}

static bool
row_is_empty (const uint32_t row[PF_PAGE_SIDE])
{
  return memcmp (row, EMPTY_PAGE.cells[0], sizeof EMPTY_PAGE.cells[0]) == 0;
}

void
pf_page_foreach (const PfPage *page, PfCell place, PfGridRunFunc *func, void *data)
{
  const PfRect area = pf_page_area (place);

  for (int y = 0; y < PF_PAGE_SIDE; y++) {
    const uint32_t *row = page->cells[y];

    for (int x = row_is_empty (row) ? PF_PAGE_SIDE : 0; x < PF_PAGE_SIDE; x++) {
      const int start = x;

      while (x < PF_PAGE_SIDE && row[x] != 0)
        x++;
      if (x > start)
        func ((PfGridRun){ { area.x + start, area.y + y }, x - start, row + start }, data);
    }
  }
}

void
pf_grid_foreach (const PfGrid *grid, PfGridRunFunc *func, void *data)
{
  PF_FOREACH (band, grid->bands)
    PF_FOREACH (page, band->pages)
      pf_page_foreach (page, (PfCell){ page->column, band->row }, func, data);
}

static bool
has_band (const PfGrid *grid, const PfBand *band)
{
  size_t index = 0;

  return search (&grid->bands, band->row, &index) && grid->bands.items[index] == band;
}

void
pf_grid_foreach_page (const PfGrid *grid, const PfGrid *other, PfRect cells, PfPageFunc *func,
                      void *data)
{
  const PfCell first = pf_page_of ((PfCell){ cells.x, cells.y });
  const PfCell last =
      pf_page_of ((PfCell){ cells.x + cells.width - 1, cells.y + cells.height - 1 });
  size_t i = 0, j = 0;

  search (&grid->bands, first.y, &i);
  for (; i < grid->bands.length && grid->bands.items[i]->row <= last.y; i++) {
    const PfBand *band = grid->bands.items[i];

    if (other != NULL && has_band (other, band))
      continue;
    search (&band->pages, first.x, &j);
    for (; j < band->pages.length && band->pages.items[j]->column <= last.x; j++) {
      const PfPage *page = band->pages.items[j];
      const PfCell place = { page->column, band->row };

      if (other == NULL || pf_grid_page (other, place) != page)
        func (page, place, data);
    }
  }
}

static PfRect
page_bounds (const PfPage *page, PfRect area)
{
  uint32_t columns[PF_PAGE_SIDE] = { 0 };
  PfCell first = { 0, 0 };
  PfCell last = { IN_PAGE, IN_PAGE };

  while (first.y < PF_PAGE_SIDE && row_is_empty (page->cells[first.y]))
    first.y++;
  if (first.y == PF_PAGE_SIDE)
    return (PfRect){ 0 };
  while (row_is_empty (page->cells[last.y]))
    last.y--;
  for (int y = first.y; y <= last.y && (columns[0] == 0 || columns[IN_PAGE] == 0); y++)
    for (int x = 0; x < PF_PAGE_SIDE; x++)
      columns[x] |= page->cells[y][x];
  while (first.x < last.x && columns[first.x] == 0)
    first.x++;
  while (last.x > first.x && columns[last.x] == 0)
    last.x--;
  return pf_rect_between ((PfCell){ area.x + first.x, area.y + first.y },
                          (PfCell){ area.x + last.x, area.y + last.y });
}

PfRect
pf_grid_bounds (const PfGrid *grid)
{
  PfRect bounds = { 0 };

  /* The last band first: once the top and bottom are known, inner pages need no look. */
  for (size_t i = 0; i < grid->bands.length; i++) {
    const PfBand *band = grid->bands.items[(i > 0 ? i : grid->bands.length) - 1];

    PF_FOREACH (page, band->pages) {
      const PfRect area = pf_page_area ((PfCell){ page->column, band->row });

      if (!pf_rect_equal (pf_rect_intersect (bounds, area), area))
        bounds = pf_rect_union (bounds, page_bounds (page, area));
    }
  }
  return bounds;
}

/* Whether every page of `a` has the same cells in `b`. */
static bool
pages_match (const PfGrid *a, const PfGrid *b)
{
  PF_FOREACH (band, a->bands)
    PF_FOREACH (page, band->pages) {
      const PfPage *other = page_or_empty (b, (PfCell){ page->column, band->row });

      if (page != other && memcmp (page->cells, other->cells, sizeof page->cells) != 0)
        return false;
    }
  return true;
}

bool
pf_grid_is_empty (const PfGrid *grid)
{
  return pages_match (grid, &(PfGrid){ 0 });
}

bool
pf_grid_equal (const PfGrid *a, const PfGrid *b)
{
  return a->bands.items == b->bands.items || (pages_match (a, b) && pages_match (b, a));
}
