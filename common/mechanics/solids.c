#include "mechanics/sheet.h"

enum {
  GROUND_REACH = 12, /* cells to either side that level ground is followed for */
};

/* The part of a cell where x * u + y * v >= limit, with u and v from 0 to 1 across and down it. */
typedef struct {
  double x, y, limit;
} HalfPlane;

static HalfPlane
flipped (HalfPlane plane, uint8_t cell)
{
  if (cell & PF_CELL_TRANSPOSE)
    plane = (HalfPlane){ plane.y, plane.x, plane.limit };
  if (cell & PF_CELL_FLIP_X)
    plane = (HalfPlane){ -plane.x, plane.y, plane.limit - plane.x };
  if (cell & PF_CELL_FLIP_Y)
    plane = (HalfPlane){ plane.x, -plane.y, plane.limit - plane.y };
  return plane;
}

static HalfPlane
plane_of (uint8_t cell)
{
  static const HalfPlane PLANES[] = {
    [PF_FORM_SLOPE_LOW] = { 0.5, 1, 1 },
    [PF_FORM_SLOPE] = { 1, 1, 1 },
    [PF_FORM_SLOPE_HIGH] = { 0.5, 1, 0.5 },
    [PF_FORM_WALL] = { 0, 1, 0 },
  };

  return flipped (PLANES[cell & PF_CELL_FORM], cell);
}

/* The most that `factor` times a position in `span` comes to, with `cell` running from 0 to 1. */
static double
reach (double factor, PfSpan span, PfSpan cell)
{
  const double furthest = factor > 0 ? MIN (span.to, cell.to) : MAX (span.from, cell.from);

  return factor * (furthest - cell.from) / (cell.to - cell.from);
}

static bool
plane_overlaps (HalfPlane plane, PfBox place, PfBox box)
{
  const PfBox core = pf_box_grow (box, -PF_FACE_DEPTH);

  return reach (plane.x, pf_box_along (core, PF_AXIS_X), pf_box_along (place, PF_AXIS_X))
             + reach (plane.y, pf_box_along (core, PF_AXIS_Y), pf_box_along (place, PF_AXIS_Y))
         > plane.limit;
}

static PfBox
place_of (const PfSolids *solids, const PfSheet *sheet, PfCell cell)
{
  return (PfBox){ sheet->offset.x + (double)cell.x * solids->tile_width,
                  sheet->offset.y + (double)cell.y * solids->tile_height, solids->tile_width,
                  solids->tile_height };
}

/* The sheet's cells that overlap the spans. */
static inline PfRect
cells_in (const PfSolids *solids, const PfSheet *sheet, PfSpan x, PfSpan y)
{
  const int left = pf_floor ((x.from - sheet->offset.x) / solids->tile_width);
  const int top = pf_floor ((y.from - sheet->offset.y) / solids->tile_height);
  const int right = pf_ceil ((x.to - sheet->offset.x) / solids->tile_width);
  const int bottom = pf_ceil ((y.to - sheet->offset.y) / solids->tile_height);

  return pf_rect_intersect ((PfRect){ left, top, right - left, bottom - top }, sheet->area);
}

static PfSpan
without_skin (PfSpan span)
{
  return (PfSpan){ span.from + PF_SKIN, span.to - PF_SKIN };
}

static void
sweep_slope (PfSweep *sweep, HalfPlane plane, PfBox place)
{
  const bool sideways = sweep->axis == PF_AXIS_X;
  const double factor = sideways ? plane.x : plane.y;
  const double most = reach (sideways ? plane.y : plane.x, pf_box_across (sweep->box, sweep->axis),
                             pf_box_across (place, sweep->axis));
  PfSpan filled = pf_box_along (place, sweep->axis);
  const double edge = filled.from + (plane.limit - most) / factor * (filled.to - filled.from);
  const bool slanted = sweep->forwards ? factor > 0 && edge > filled.from - PF_FACE_DEPTH
                                       : factor < 0 && edge < filled.to + PF_FACE_DEPTH;

  if (factor > 0)
    filled.from = MAX (filled.from, edge);
  else
    filled.to = MIN (filled.to, edge);
  if (filled.from < filled.to && pf_sweep_stop_at (sweep, filled))
    sweep->slope = slanted && plane.y > 0;
}

static bool
is_ladder_top (const PfSheet *sheet, PfCell cell)
{
  return *pf_sheet_cell (sheet, cell) & PF_CELL_LADDER
         && (cell.y == sheet->area.y
             || !(*pf_sheet_cell (sheet, (PfCell){ cell.x, cell.y - 1 }) & PF_CELL_LADDER));
}

static void
sweep_cell (const PfSolids *solids, const PfSheet *sheet, PfCell cell, PfSweep *sweep)
{
  const uint8_t content = *pf_sheet_cell (sheet, cell);
  const PfForm form = content & PF_CELL_FORM;
  const PfBox place = place_of (solids, sheet, cell);

  if (form == PF_FORM_WALL
      || (pf_sweep_lands (sweep) && (form == PF_FORM_ONE_WAY || is_ladder_top (sheet, cell))))
    pf_sweep_stop_at (sweep, pf_box_along (place, sweep->axis));
  else if (form > PF_FORM_ONE_WAY)
    sweep_slope (sweep, plane_of (content), place);
}

static void
sweep_sheet (const PfSolids *solids, const PfSheet *sheet, PfSweep *sweep)
{
  const bool sideways = sweep->axis == PF_AXIS_X;
  const PfSpan start = pf_box_along (sweep->box, sweep->axis);
  const PfSpan end = pf_box_along (pf_sweep_end (sweep), sweep->axis);
  const PfSpan across = without_skin (pf_box_across (sweep->box, sweep->axis));
  const PfSpan path = sweep->forwards ? (PfSpan){ start.to - PF_FACE_DEPTH, end.to + PF_SKIN }
                                      : (PfSpan){ end.from - PF_SKIN, start.from + PF_FACE_DEPTH };
  const PfRect cells = cells_in (solids, sheet, sideways ? path : across, sideways ? across : path);
  const int lines = sideways ? cells.width : cells.height;
  const int breadth = sideways ? cells.height : cells.width;
  const double unhindered = sweep->position;

  /* Whatever stops the box in one line of cells is nearer than all of the next. */
  for (int i = 0; i < lines && sweep->position == unhindered; i++) {
    const int line = sweep->forwards ? i : lines - 1 - i;

    for (int j = 0; j < breadth; j++) {
      const PfCell cell = { cells.x + (sideways ? line : j), cells.y + (sideways ? j : line) };

      if (*pf_sheet_cell (sheet, cell) != 0)
        sweep_cell (solids, sheet, cell, sweep);
    }
  }
}

void
pf_solids_sweep (const PfSolids *solids, PfSweep *sweep)
{
  for (size_t i = 0; i < solids->sheet_count; i++)
    sweep_sheet (solids, &solids->sheets[i], sweep);
}

static bool
is_flat (const PfSheet *sheet, PfCell cell)
{
  const PfForm form =
      pf_rect_contains (sheet->area, cell) ? *pf_sheet_cell (sheet, cell) & PF_CELL_FORM : 0;

  return form == PF_FORM_WALL || form == PF_FORM_ONE_WAY;
}

/* The run of flat cells that the middle of a box stands flush on. Empty if there is none. */
static PfSpan
floor_under (const PfSolids *solids, const PfSheet *sheet, PfBox box)
{
  const PfCell under = {
    pf_floor ((pf_box_centre (box).x - sheet->offset.x) / solids->tile_width),
    pf_floor ((box.y + box.height - sheet->offset.y) / solids->tile_height + 0.5),
  };
  PfCell first = under;
  PfCell end = under;

  if (place_of (solids, sheet, under).y - box.height != box.y || !is_flat (sheet, under))
    return (PfSpan){ 0 };
  while (first.x > under.x - GROUND_REACH && is_flat (sheet, (PfCell){ first.x - 1, first.y }))
    first.x--;
  while (end.x <= under.x + GROUND_REACH && is_flat (sheet, end))
    end.x++;
  return (PfSpan){ place_of (solids, sheet, first).x, place_of (solids, sheet, end).x };
}

/* Cuts `ground` short at the walls beside the box, and at the slopes beside or just under it. */
static PfSpan
clear_part (const PfSolids *solids, const PfSheet *sheet, PfBox box, PfSpan ground)
{
  const PfSpan height = without_skin (pf_box_along (box, PF_AXIS_Y));
  const PfRect beside = cells_in (solids, sheet, ground, height);
  const PfRect cells =
      cells_in (solids, sheet, ground, (PfSpan){ height.from, height.to + 2 * PF_FACE_DEPTH });

  for (PfCell cell = { .y = cells.y }; cell.y < cells.y + cells.height; cell.y++)
    for (cell.x = cells.x; cell.x < cells.x + cells.width; cell.x++) {
      const PfForm form = *pf_sheet_cell (sheet, cell) & PF_CELL_FORM;

      if (form <= PF_FORM_ONE_WAY || (form == PF_FORM_WALL && !pf_rect_contains (beside, cell)))
        continue;

      const PfSpan taken = pf_box_along (place_of (solids, sheet, cell), PF_AXIS_X);
      if (taken.from < box.x)
        ground.from = MAX (ground.from, taken.to);
      else
        ground.to = MIN (ground.to, taken.from);
    }
  return ground;
}

PfSpan
pf_solids_level_ground (const PfSolids *solids, PfBox box)
{
  const PfSpan body = pf_box_along (box, PF_AXIS_X);
  PfSpan ground = { 0 };

  for (size_t i = 0; i < solids->sheet_count && !pf_span_holds (ground, body); i++)
    ground = floor_under (solids, &solids->sheets[i], box);
  for (size_t i = 0; i < solids->sheet_count && pf_span_holds (ground, body); i++)
    ground = clear_part (solids, &solids->sheets[i], box, ground);
  return pf_span_holds (ground, body) ? ground : (PfSpan){ 0 };
}

typedef bool CellTest (uint8_t cell, PfBox place, PfBox box);

/* Finds the first cell under `box` that passes a test. */
static inline bool
find_cell (const PfSolids *solids, PfBox box, CellTest *test, PfBox *place)
{
  for (size_t i = 0; i < solids->sheet_count; i++) {
    const PfSheet *sheet = &solids->sheets[i];
    const PfRect cells = cells_in (solids, sheet, without_skin (pf_box_along (box, PF_AXIS_X)),
                                   without_skin (pf_box_along (box, PF_AXIS_Y)));

    for (int y = cells.y; y < cells.y + cells.height; y++)
      for (int x = cells.x; x < cells.x + cells.width; x++) {
        *place = place_of (solids, sheet, (PfCell){ x, y });
        if (test (*pf_sheet_cell (sheet, (PfCell){ x, y }), *place, box))
          return true;
      }
  }
  return false;
}

static bool
blocks (uint8_t cell, PfBox place, PfBox box)
{
  return (cell & PF_CELL_FORM) > PF_FORM_ONE_WAY && plane_overlaps (plane_of (cell), place, box);
}

static bool
hurts (uint8_t cell, PfBox place, PfBox box)
{
  return cell & PF_CELL_SPIKES
         && plane_overlaps (flipped ((HalfPlane){ 0, 1, 0.5 }, cell), place, box);
}

static bool
is_ladder (uint8_t cell, G_GNUC_UNUSED PfBox place, G_GNUC_UNUSED PfBox box)
{
  return cell & PF_CELL_LADDER;
}

bool
pf_solids_block (const PfSolids *solids, PfBox box)
{
  return find_cell (solids, box, blocks, &(PfBox){ 0 });
}

bool
pf_solids_hurt (const PfSolids *solids, PfBox box)
{
  return find_cell (solids, box, hurts, &(PfBox){ 0 });
}

bool
pf_solids_ladder (const PfSolids *solids, PfBox box, double *middle)
{
  PfBox place = { 0 };
  const bool found = find_cell (solids, box, is_ladder, &place);

  *middle = pf_box_centre (place).x;
  return found;
}

void
pf_solids_describe (const PfSolids *solids, double x, GByteArray *bytes)
{
  for (const PfSheet *sheet = solids->sheets; sheet < solids->sheets + solids->sheet_count;
       sheet++) {
    const PfRect cells =
        cells_in (solids, sheet, (PfSpan){ x, INFINITY }, (PfSpan){ -INFINITY, INFINITY });

    for (PfCell cell = { .y = cells.y }; cell.y < cells.y + cells.height; cell.y++)
      for (cell.x = cells.x; cell.x < cells.x + cells.width; cell.x++) {
        const PfBox place = place_of (solids, sheet, cell);
        const double tile[] = { place.x, place.y, *pf_sheet_cell (sheet, cell),
                                (double)(sheet - solids->sheets) };

        if (*pf_sheet_cell (sheet, cell) != 0)
          g_byte_array_append (bytes, (const guint8 *)tile, sizeof tile);
      }
  }
}
