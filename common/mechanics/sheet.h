/* The inside of PfSolids: one byte for each cell. Layers with the same offset share a sheet. */
#pragma once

#include "mechanics/solids.h"

/* Where layers overlap, the later of these wins. Unflipped slopes rise to the right. */
typedef enum {
  PF_FORM_NONE,
  PF_FORM_ONE_WAY,
  PF_FORM_SLOPE_LOW,
  PF_FORM_SLOPE,
  PF_FORM_SLOPE_HIGH,
  PF_FORM_WALL,
} PfForm;

/* The flips are a gid's, and apply to a slope or to spikes. */
enum {
  PF_CELL_FORM = 7,
  PF_CELL_LADDER = 1 << 3,
  PF_CELL_SPIKES = 1 << 4,
  PF_CELL_FLIPS_SHIFT = 24,
  PF_CELL_TRANSPOSE = PF_GID_TRANSPOSE >> PF_CELL_FLIPS_SHIFT,
  PF_CELL_FLIP_Y = PF_GID_FLIP_Y >> PF_CELL_FLIPS_SHIFT,
  PF_CELL_FLIP_X = PF_GID_FLIP_X >> PF_CELL_FLIPS_SHIFT,
  PF_CELL_FLIPS = PF_CELL_TRANSPOSE | PF_CELL_FLIP_Y | PF_CELL_FLIP_X,
};

typedef struct {
  PfPoint offset;
  PfRect area;
  uint8_t *cells; /* the rows of `area` */
} PfSheet;

struct PfSolids {
  int tile_width, tile_height;
  PfSheet *sheets;
  size_t sheet_count;
};

static inline uint8_t *
pf_sheet_cell (const PfSheet *sheet, PfCell cell)
{
  return &sheet->cells[(size_t)(cell.y - sheet->area.y) * sheet->area.width
                       + (cell.x - sheet->area.x)];
}
