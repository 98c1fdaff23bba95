#include "model/cells.h"

#include "level/topology.h"
#include "model/progress.h"

#include <string.h>

enum {
  PAGE_CELLS = PF_PAGE_SIDE * PF_PAGE_SIDE,
};

static const uint32_t NOTHING[PAGE_CELLS];

static void
foreach_page (const PfGrid *grid, PfPageFunc *func, void *data)
{
  g_auto (EdSteps) steps = ed_steps_begin (ed_grid_weight (grid));

  PF_FOREACH (band, grid->bands)
    PF_FOREACH (page, band->pages) {
      if (!ed_steps_take (&steps, 1))
        return;
      func (page, (PfCell){ page->column, band->row }, data);
    }
}

typedef struct {
  PfGridRunFunc *func;
  void *data;
} Call;

static void
call_for_runs (const PfPage *page, PfCell place, void *data)
{
  const Call *call = data;

  pf_page_foreach (page, place, call->func, call->data);
}

void
ed_cells_foreach (const PfGrid *grid, PfGridRunFunc *func, void *data)
{
  foreach_page (grid, call_for_runs, &(Call){ func, data });
}

/* A turn on a staggered map: about the middle cell, in a space that is stretched to make the cells
 * regular. */
typedef struct {
  PfPoint pivot, unit;
  PfPoint across, down; /* where that space's axes go */
} Swing;

/* What the callbacks work with; each reads the members that its operation sets. */
typedef struct {
  PfGrid *target;
  const PfLevel *level;
  PfRect area;
  PfCell step;
  PfPoint shift;
  EdTurn turn;
  Swing swing;
  PfGid flips[16]; /* for each set of a gid's flags, those that the turn changes */

  PfPage *page; /* of `target`: the last that was written, which is at `place` */
  PfCell place;
} Work;

/* As pf_grid_set(), without looking the page up for each cell. */
static inline void
put (Work *work, PfCell cell, uint32_t value)
{
  if (work->page == NULL || !pf_cell_equal (pf_page_of (cell), work->place)) {
    work->place = pf_page_of (cell);
    work->page = pf_grid_edit_page (work->target, work->place);
  }
  work->page->cells[cell.y & (PF_PAGE_SIDE - 1)][cell.x & (PF_PAGE_SIDE - 1)] = value;
}

/* Replaces a grid with one built from its pages. */
static void
rebuild (PfGrid *grid, PfPageFunc *func, Work work)
{
  g_auto (PfGrid) built = { 0 };

  work.target = &built;
  foreach_page (grid, func, &work);
  pf_grid_assign (grid, &built);
}

typedef enum {
  OVERLAY, /* the other's cell, where that is not empty */
  ERASE,   /* nothing, where the other's is not empty */
  KEEP,    /* nothing, where the other's is empty */
} Rule;

typedef struct {
  PfGrid *target;
  const PfGrid *grid;
  PfRect clip;
  Rule rule;
} Combining;

static bool
holds (const PfPage *page, const uint32_t *cells)
{
  return memcmp (page != NULL ? &page->cells[0][0] : NOTHING, cells, sizeof NOTHING) == 0;
}

/* Whole rows with no branch in them are several times faster than runs of scattered cells. */
static void
combine_page (const PfPage *other, PfCell place, void *data)
{
  const Combining *combining = data;
  const PfRect area = pf_page_area (place);
  const PfRect part = pf_rect_intersect (combining->clip, area);
  const PfPage *own = pf_grid_page (combining->grid, place);
  const uint32_t *ours = own != NULL ? &own->cells[0][0] : NOTHING;
  const uint32_t *theirs = &other->cells[0][0];
  const uint32_t take = combining->rule == OVERLAY ? UINT32_MAX : 0;
  const uint32_t invert = combining->rule == KEEP ? UINT32_MAX : 0;
  uint32_t cells[PAGE_CELLS];

  if (pf_rect_is_empty (part))
    return;
  for (size_t i = 0; i < PAGE_CELLS; i++)
    cells[i] = (ours[i] & ((theirs[i] == 0 ? UINT32_MAX : 0) ^ invert)) | (theirs[i] & take);
  if (!pf_rect_equal (part, area)) {
    for (int y = part.y; y < part.y + part.height; y++)
      pf_grid_write (combining->target, (PfRect){ part.x, y, part.width, 1 },
                     &cells[(y - area.y) * PF_PAGE_SIDE + part.x - area.x]);
  } else if (holds (own, cells)) {
    /* Most pages of a large edit come out as one that there is already, and need no memory. */
    pf_grid_share_page (combining->target, place, own);
  } else if (holds (NULL, cells)) {
    pf_grid_share_page (combining->target, place, NULL);
  } else if (holds (other, cells)) {
    pf_grid_share_page (combining->target, place, other);
  } else {
    pf_grid_write (combining->target, area, cells);
  }
}

/* Applies a rule to the cells of `grid` under each page of `other`, and writes them to `target`. */
static void
combine (PfGrid *target, const PfGrid *grid, const PfGrid *other, PfRect clip, Rule rule)
{
  foreach_page (other, combine_page, &(Combining){ target, grid, clip, rule });
}

void
ed_cells_overlay (PfGrid *grid, const PfGrid *over, PfRect clip)
{
  combine (grid, grid, over, clip, OVERLAY);
}

void
ed_cells_crop (PfGrid *grid, PfRect area)
{
  const PfRect bounds = pf_grid_bounds (grid);
  g_auto (PfGrid) cropped = { 0 };

  if (pf_rect_equal (pf_rect_intersect (bounds, area), bounds))
    return;
  ed_cells_overlay (&cropped, grid, area);
  pf_grid_assign (grid, &cropped);
}

void
ed_cells_erase (PfGrid *grid, const PfGrid *mask)
{
  combine (grid, grid, mask, PF_EVERY_CELL, ERASE);
}

void
ed_cells_keep (PfGrid *grid, const PfGrid *mask)
{
  g_auto (PfGrid) kept = { 0 };

  combine (&kept, grid, mask, PF_EVERY_CELL, KEEP);
  pf_grid_assign (grid, &kept);
}

static void
offset_page (const PfPage *page, PfCell place, void *data)
{
  const Work *work = data;
  PfRect area = pf_page_area (place);

  area.x += work->step.x;
  area.y += work->step.y;
  pf_grid_write (work->target, area, &page->cells[0][0]);
}

void
ed_cells_offset (PfGrid *grid, PfCell step)
{
  if (step.x != 0 || step.y != 0)
    rebuild (grid, offset_page, (Work){ .step = step });
}

static void
shift_run (PfGridRun run, void *data)
{
  Work *work = data;

  for (int i = 0; i < run.length; i++) {
    const PfPoint at = pf_topology_centre (work->level, (PfCell){ run.start.x + i, run.start.y });
    const PfPoint moved = { at.x + work->shift.x, at.y + work->shift.y };

    put (work, pf_topology_cell_at (work->level, moved), run.cells[i]);
  }
}

static void
shift_page (const PfPage *page, PfCell place, void *work)
{
  pf_page_foreach (page, place, shift_run, work);
}

void
ed_cells_move (PfGrid *grid, const PfLevel *level, PfCell from, PfCell to)
{
  const PfCell step = { to.x - from.x, to.y - from.y };

  if (pf_topology_is_staggered (level) && (level->stagger_x ? step.x : step.y) % 2 != 0) {
    const PfPoint a = pf_topology_centre (level, from);
    const PfPoint b = pf_topology_centre (level, to);

    rebuild (grid, shift_page, (Work){ .level = level, .shift = { b.x - a.x, b.y - a.y } });
  } else {
    ed_cells_offset (grid, step);
  }
}

/* A hexagonal tile is flipped and then turned by up to three sixths; flipping it both ways is
 * three sixths more. */
static PfGid
turn_hexagonal (PfGid gid, EdTurn turn)
{
  int sixths = (gid & PF_GID_TRANSPOSE ? 1 : 0) + (gid & PF_GID_TURN_120 ? 2 : 0);

  if (ed_turn_is_flip (turn)) {
    gid ^= turn == ED_FLIP_X ? PF_GID_FLIP_X : PF_GID_FLIP_Y;
    sixths = -sixths;
  } else {
    sixths += turn == ED_TURN_RIGHT ? 1 : -1;
  }
  sixths = pf_floor_mod (sixths, 6);
  if (sixths >= 3)
    gid ^= PF_GID_FLIP_X | PF_GID_FLIP_Y;
  gid &= ~(PF_GID_TRANSPOSE | PF_GID_TURN_120);
  return gid | (sixths % 3 == 1 ? PF_GID_TRANSPOSE : sixths % 3 == 2 ? PF_GID_TURN_120 : 0);
}

PfGid
ed_gid_turn (PfGid gid, EdTurn turn, bool hexagonal)
{
  if (hexagonal)
    return turn_hexagonal (gid, turn);
  if (ed_turn_is_flip (turn))
    return gid ^ (turn == ED_FLIP_X ? PF_GID_FLIP_X : PF_GID_FLIP_Y);

  /* A quarter turn is a transposition, which swaps the two flips, and then one flip. */
  if (!(gid & PF_GID_FLIP_X) != !(gid & PF_GID_FLIP_Y))
    gid ^= PF_GID_FLIP_X | PF_GID_FLIP_Y;
  return gid ^ PF_GID_TRANSPOSE ^ (turn == ED_TURN_RIGHT ? PF_GID_FLIP_X : PF_GID_FLIP_Y);
}

static PfCell
turn_square (PfRect area, PfCell cell, EdTurn turn)
{
  const PfCell near = { cell.x - area.x, cell.y - area.y };
  const PfCell far = { area.width - 1 - near.x, area.height - 1 - near.y };
  /* Rounding towards zero brings the area back to its place after a turn each way. */
  const int slide = (area.width - area.height) / 2;

  switch (turn) {
  case ED_FLIP_X:
    return (PfCell){ area.x + far.x, cell.y };
  case ED_FLIP_Y:
    return (PfCell){ cell.x, area.y + far.y };
  case ED_TURN_RIGHT:
    return (PfCell){ area.x + slide + far.y, area.y - slide + near.x };
  default:
    return (PfCell){ area.x + slide + near.y, area.y - slide + far.x };
  }
}

static Swing
swing_of (const PfLevel *level, PfRect area, EdTurn turn)
{
  const bool hexagonal = level->orientation == PF_HEXAGONAL;
  const PfPoint zero = pf_topology_centre (level, (PfCell){ 0, 0 });
  const PfPoint two = pf_topology_centre (level, (PfCell){ 2, 2 });
  const double across = hexagonal ? sqrt (3) : 1;
  const double angle = (turn == ED_TURN_RIGHT ? G_PI : -G_PI) / (hexagonal ? 3 : 2);
  Swing swing = { .pivot = pf_topology_centre (level, ed_rect_middle (area)),
                  .unit = { (two.x - zero.x) / (level->stagger_x ? across : 2),
                            (two.y - zero.y) / (level->stagger_x ? 2 : across) },
                  .across = { cos (angle), sin (angle) },
                  .down = { -sin (angle), cos (angle) } };

  if (ed_turn_is_flip (turn)) {
    swing.across = (PfPoint){ turn == ED_FLIP_X ? -1 : 1, 0 };
    swing.down = (PfPoint){ 0, -swing.across.x };
  }
  return swing;
}

static PfCell
turn_staggered (const PfLevel *level, Swing swing, PfCell cell)
{
  const PfPoint centre = pf_topology_centre (level, cell);
  const PfPoint at = { (centre.x - swing.pivot.x) / swing.unit.x,
                       (centre.y - swing.pivot.y) / swing.unit.y };
  const PfPoint to = { at.x * swing.across.x + at.y * swing.down.x,
                       at.x * swing.across.y + at.y * swing.down.y };

  return pf_topology_cell_at (
      level, (PfPoint){ swing.pivot.x + to.x * swing.unit.x, swing.pivot.y + to.y * swing.unit.y });
}

PfCell
ed_cell_turn (PfCell cell, const PfLevel *level, PfRect area, EdTurn turn)
{
  return pf_topology_is_staggered (level)
             ? turn_staggered (level, swing_of (level, area, turn), cell)
             : turn_square (area, cell, turn);
}

enum {
  FLAGS_SHIFT = 28,
};
G_STATIC_ASSERT (PF_GID_FLAGS == UINT32_MAX << FLAGS_SHIFT);

static inline uint32_t
turn_value (const Work *work, uint32_t value)
{
  return value ^ (work->flips[value >> FLAGS_SHIFT] & -(uint32_t)(value != 0));
}

static void
turn_staggered_run (PfGridRun run, void *data)
{
  Work *work = data;

  for (int i = 0; i < run.length; i++)
    put (work, turn_staggered (work->level, work->swing, (PfCell){ run.start.x + i, run.start.y }),
         turn_value (work, run.cells[i]));
}

static void
turn_staggered_page (const PfPage *page, PfCell place, void *work)
{
  pf_page_foreach (page, place, turn_staggered_run, work);
}

static PfRect
turn_rect (PfRect area, PfRect rect, EdTurn turn)
{
  const PfCell last = { rect.x + rect.width - 1, rect.y + rect.height - 1 };

  return pf_rect_between (turn_square (area, (PfCell){ rect.x, rect.y }, turn),
                          turn_square (area, last, turn));
}

/* A page stays a square, so it is turned within itself and then written whole. */
static void
turn_square_page (const PfPage *page, PfCell place, void *data)
{
  enum {
    ROW = PF_PAGE_SIDE,
  };
  /* Where the first cell goes, and how far from it the next in its row and in its column. */
  static const struct {
    int first, across, down;
  } WAYS[] = {
    [ED_FLIP_X] = { ROW - 1, -1, ROW },
    [ED_FLIP_Y] = { PAGE_CELLS - ROW, 1, -ROW },
    [ED_TURN_RIGHT] = { ROW - 1, ROW, -1 },
    [ED_TURN_LEFT] = { PAGE_CELLS - ROW, -ROW, 1 },
  };
  const Work *work = data;
  const int across = WAYS[work->turn].across;
  uint32_t cells[PAGE_CELLS];

  for (int y = 0; y < PF_PAGE_SIDE; y++) {
    const int start = WAYS[work->turn].first + y * WAYS[work->turn].down;

    for (int x = 0; x < PF_PAGE_SIDE; x++)
      cells[start + x * across] = turn_value (work, page->cells[y][x]);
  }
  pf_grid_write (work->target, turn_rect (work->area, pf_page_area (place), work->turn), cells);
}

PfRect
ed_cells_turn (PfGrid *grid, const PfLevel *level, PfRect area, EdTurn turn, bool tiles)
{
  Work work = { .level = level, .area = area, .turn = turn, .swing = swing_of (level, area, turn) };

  for (PfGid i = 0; tiles && i < G_N_ELEMENTS (work.flips); i++)
    work.flips[i] =
        ed_gid_turn (i << FLAGS_SHIFT, turn, level->orientation == PF_HEXAGONAL) ^ i << FLAGS_SHIFT;
  if (pf_topology_is_staggered (level)) {
    rebuild (grid, turn_staggered_page, work);
    return pf_grid_bounds (grid);
  }
  rebuild (grid, turn_square_page, work);
  return turn_rect (area, area, turn);
}
