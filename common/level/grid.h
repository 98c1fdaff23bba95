/* A sparse, unbounded grid of 32-bit cells: the tiles of a layer, a stamp, a selection.
 *
 * Cells lie in square pages, which are shared values, so a copy of a grid costs nothing and a
 * change copies one page. Zero is the empty cell. A grid is held by value, like a list: all zero
 * is the empty grid, and it counts as one reference of the struct that holds it. */
#pragma once

#include "base/geometry.h"
#include "base/shared.h"

#include <stdint.h>

enum {
  PF_PAGE_SHIFT = 6,
  PF_PAGE_SIDE = 1 << PF_PAGE_SHIFT,
};

typedef struct {
  int column;                                 /* in pages */
  uint32_t cells[PF_PAGE_SIDE][PF_PAGE_SIDE]; /* [y][x] */
} PfPage;

/* One row of pages, from left to right. */
typedef struct {
  int row; /* in pages */
  PF_LIST_OF (PfPage) pages;
} PfBand;

typedef struct {
  PF_LIST_OF (PfBand) bands; /* from top to bottom */
} PfGrid;

#define PF_EVERY_CELL pf_rect_grow ((PfRect){ 0 }, PF_MAX_COORDINATE)

/* A run of cells in one row of one page. */
typedef struct {
  PfCell start;
  int length;
  const uint32_t *cells;
} PfGridRun;

typedef void PfGridRunFunc (PfGridRun run, void *data);

void pf_grid_assign (PfGrid *grid, const PfGrid *other);
void pf_grid_clear (PfGrid *grid);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PfGrid, pf_grid_clear)

uint32_t pf_grid_get (const PfGrid *grid, PfCell cell);

/* The writers leave a page shared if they would not change it. */
void pf_grid_set (PfGrid *grid, PfCell cell, uint32_t value);
void pf_grid_fill (PfGrid *grid, PfRect area, uint32_t value);

/* `cells` holds the rows of `area` one after another. */
void pf_grid_write (PfGrid *grid, PfRect area, const uint32_t *cells);
void pf_grid_read (const PfGrid *grid, PfRect area, uint32_t *cells);

/* The smallest rectangle around the cells that are not empty. */
PfRect pf_grid_bounds (const PfGrid *grid);
bool pf_grid_is_empty (const PfGrid *grid);
bool pf_grid_equal (const PfGrid *a, const PfGrid *b);

/* Calls `func` for every run of cells that are not empty, page by page. */
void pf_grid_foreach (const PfGrid *grid, PfGridRunFunc *func, void *data);
void pf_page_foreach (const PfPage *page, PfCell place, PfGridRunFunc *func, void *data);

/* Calls `func` for the pages under `cells`, but for those shared with `other`, if there is one. */
typedef void PfPageFunc (const PfPage *page, PfCell place, void *data);
void pf_grid_foreach_page (const PfGrid *grid, const PfGrid *other, PfRect cells, PfPageFunc *func,
                           void *data);

/* A page by its column and row in pages; NULL stands for an empty one. */
const PfPage *pf_grid_page (const PfGrid *grid, PfCell place);

/* The same for writing, made if need be. */
PfPage *pf_grid_edit_page (PfGrid *grid, PfCell place);

/* Shares the page that another grid has at that place. NULL drops the one that is there. */
void pf_grid_share_page (PfGrid *grid, PfCell place, const PfPage *page);

static inline PfCell
pf_page_of (PfCell cell)
{
  return (PfCell){ cell.x >> PF_PAGE_SHIFT, cell.y >> PF_PAGE_SHIFT };
}

/* The cells of the page at `place`. */
static inline PfRect
pf_page_area (PfCell place)
{
  return (PfRect){ place.x * PF_PAGE_SIDE, place.y * PF_PAGE_SIDE, PF_PAGE_SIDE, PF_PAGE_SIDE };
}
