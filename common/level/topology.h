/* Where a level's cells are and how they join, whatever its orientation.
 *
 * Points are level pixels, with the origin where Tiled has it. A layer's offset is left to the
 * caller. Cells outside the map have places and neighbours like any other. */
#pragma once

#include "level/level.h"

enum {
  PF_MAX_SIDES = 6,
};

PfCell pf_topology_cell_at (const PfLevel *level, PfPoint point);
PfPoint pf_topology_centre (const PfLevel *level, PfCell cell);

/* The cells that share a side with `cell`, clockwise. Returns how many: 4 or 6. */
int pf_topology_neighbours (const PfLevel *level, PfCell cell, PfCell neighbours[PF_MAX_SIDES]);

/* The cell's corners, clockwise. The side from corner i to the next faces neighbour i. */
int pf_topology_corners (const PfLevel *level, PfCell cell, PfPoint corners[PF_MAX_SIDES]);

/* Appends to an array of PfCell the cells of a straight line without gaps, both ends included. */
void pf_topology_line (const PfLevel *level, PfCell from, PfCell to, GArray *cells);

/* The box around a block of cells, and a block that has every cell that touches a box. */
PfBox pf_topology_box (const PfLevel *level, PfRect cells);
PfRect pf_topology_cells (const PfLevel *level, PfBox box);

/* Between object space, in which objects state their positions, and level pixels. */
PfPoint pf_topology_from_object (const PfLevel *level, PfPoint point);
PfPoint pf_topology_to_object (const PfLevel *level, PfPoint point);

/* The bottom left corner of a tile that stands on the cell. */
PfPoint pf_topology_foot (const PfLevel *level, PfCell cell);

/* Cells as a regular pattern: the point (x, y), counted in cells, is at origin + x·across + y·down.
 * On a staggered map this leaves out the shift of every other row or column. */
typedef struct {
  PfPoint origin, across, down;
} PfLattice;

PfLattice pf_topology_lattice (const PfLevel *level);

/* Whether the cell is in one of the shifted rows or columns of a staggered map. */
static inline bool
pf_topology_is_shifted (const PfLevel *level, PfCell cell)
{
  return ((level->stagger_x ? cell.x : cell.y) & 1) != level->stagger_even;
}

/* Whether every other row or column is shifted. */
static inline bool
pf_topology_is_staggered (const PfLevel *level)
{
  return level->orientation == PF_STAGGERED || level->orientation == PF_HEXAGONAL;
}
