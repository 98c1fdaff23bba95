/* Whole-grid operations, on tiles and on masks alike. A mask is a grid whose cells count only as
 * zero or not. Each costs in proportion to the pages that are in use, and tells its progress
 * (see model/progress.h). */
#pragma once

#include "level/renumber.h"

typedef enum {
  ED_FLIP_X,
  ED_FLIP_Y,
  ED_TURN_RIGHT,
  ED_TURN_LEFT,
} EdTurn;

static inline bool
ed_turn_is_flip (EdTurn turn)
{
  return turn == ED_FLIP_X || turn == ED_FLIP_Y;
}

/* As pf_grid_foreach(). */
void ed_cells_foreach (const PfGrid *grid, PfGridRunFunc *func, void *data);

/* Copies the cells of `over` that are not empty and lie in `clip`. */
void ed_cells_overlay (PfGrid *grid, const PfGrid *over, PfRect clip);

/* Empties the cells that are in `mask`, or those that are not. */
void ed_cells_erase (PfGrid *grid, const PfGrid *mask);
void ed_cells_keep (PfGrid *grid, const PfGrid *mask);

void ed_cells_crop (PfGrid *grid, PfRect area);

/* Adds `step` to every cell's coordinates. */
void ed_cells_offset (PfGrid *grid, PfCell step);

/* Moves the pattern so that what was at `from` is at `to`, keeping its shape on staggered maps. */
void ed_cells_move (PfGrid *grid, const PfLevel *level, PfCell from, PfCell to);

/* Mirrors or turns the pattern about the middle of `area`, and returns where that area went. A turn
 * is 60° on a hexagonal map and 90° on others. With `tiles`, the values are gids and turn too. */
PfRect ed_cells_turn (PfGrid *grid, const PfLevel *level, PfRect area, EdTurn turn, bool tiles);

/* Where that takes one cell, which need not be in the area. */
PfCell ed_cell_turn (PfCell cell, const PfLevel *level, PfRect area, EdTurn turn);

PfGid ed_gid_turn (PfGid gid, EdTurn turn, bool hexagonal);

static inline PfCell
ed_rect_middle (PfRect area)
{
  return (PfCell){ area.x + (area.width - 1) / 2, area.y + (area.height - 1) / 2 };
}

static inline PfRect
ed_run_area (PfGridRun run)
{
  return (PfRect){ run.start.x, run.start.y, run.length, 1 };
}
