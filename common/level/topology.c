/* Orthogonal, isometric and oblique cells are the parallelograms of a lattice. Staggered and
 * hexagonal cells lie like bricks, and are worked on as if it were the rows that are shifted. */
#include "level/topology.h"

typedef struct {
  PfLattice (*lattice) (const PfLevel *level);
  PfCell (*cell_at) (const PfLevel *level, PfPoint point);
  PfPoint (*centre) (const PfLevel *level, PfCell cell);
  PfPoint (*foot) (const PfLevel *level, PfCell cell);
  int (*neighbours) (const PfLevel *level, PfCell cell, PfCell *neighbours);
  int (*corners) (const PfLevel *level, PfCell cell, PfPoint *corners);
  void (*line) (const PfLevel *level, PfCell from, PfCell to, GArray *cells);
} Topology;

static PfLattice
orthogonal_lattice (const PfLevel *level)
{
  return (PfLattice){ { 0, 0 }, { level->tile_width, 0 }, { 0, level->tile_height } };
}

static PfLattice
isometric_lattice (const PfLevel *level)
{
  const PfPoint half = { level->tile_width / 2.0, level->tile_height / 2.0 };

  return (PfLattice){ { floor (level->height * half.x), 0 }, half, { -half.x, half.y } };
}

static PfLattice
oblique_lattice (const PfLevel *level)
{
  /* Such a skew would fold the map flat. */
  if ((double)level->skew.x * level->skew.y == (double)level->tile_width * level->tile_height)
    return orthogonal_lattice (level);
  return (PfLattice){ { 0, 0 },
                      { level->tile_width, level->skew.y },
                      { level->skew.x, level->tile_height } };
}

static PfPoint
place (const PfLevel *level, double x, double y)
{
  const PfLattice lattice = pf_topology_lattice (level);

  return (PfPoint){ lattice.origin.x + x * lattice.across.x + y * lattice.down.x,
                    lattice.origin.y + x * lattice.across.y + y * lattice.down.y };
}

static PfPoint
locate (const PfLevel *level, PfPoint point)
{
  const PfLattice lattice = pf_topology_lattice (level);
  const double area = lattice.across.x * lattice.down.y - lattice.across.y * lattice.down.x;
  const double x = point.x - lattice.origin.x;
  const double y = point.y - lattice.origin.y;

  return (PfPoint){ (x * lattice.down.y - y * lattice.down.x) / area,
                    (y * lattice.across.x - x * lattice.across.y) / area };
}

static PfCell
lattice_cell_at (const PfLevel *level, PfPoint point)
{
  const PfPoint at = locate (level, point);

  return (PfCell){ pf_floor (at.x), pf_floor (at.y) };
}

static PfPoint
lattice_centre (const PfLevel *level, PfCell cell)
{
  return place (level, cell.x + 0.5, cell.y + 0.5);
}

static PfPoint
lattice_foot (const PfLevel *level, PfCell cell)
{
  return place (level, cell.x, cell.y + 1);
}

static PfPoint
isometric_foot (const PfLevel *level, PfCell cell)
{
  const PfPoint foot = place (level, cell.x + 0.5, cell.y + 1.5);

  /* Tiled loses half a pixel in halving an odd height. */
  return (PfPoint){ foot.x, foot.y + level->tile_height % 2 / 2.0 };
}

static int
lattice_neighbours (G_GNUC_UNUSED const PfLevel *level, PfCell cell, PfCell *neighbours)
{
  neighbours[0] = (PfCell){ cell.x, cell.y - 1 };
  neighbours[1] = (PfCell){ cell.x + 1, cell.y };
  neighbours[2] = (PfCell){ cell.x, cell.y + 1 };
  neighbours[3] = (PfCell){ cell.x - 1, cell.y };
  return 4;
}

static int
lattice_corners (const PfLevel *level, PfCell cell, PfPoint *corners)
{
  corners[0] = place (level, cell.x, cell.y);
  corners[1] = place (level, cell.x + 1, cell.y);
  corners[2] = place (level, cell.x + 1, cell.y + 1);
  corners[3] = place (level, cell.x, cell.y + 1);
  return 4;
}

/* The whole number nearest to the point `step` of `steps` along the way. */
static int
between (int from, int to, int step, int steps)
{
  return from + (int)floor (((double)to - from) * step / MAX (steps, 1) + 0.5);
}

static void
lattice_line (G_GNUC_UNUSED const PfLevel *level, PfCell from, PfCell to, GArray *cells)
{
  const int steps = MAX (ABS (to.x - from.x), ABS (to.y - from.y));

  for (int i = 0; i <= steps; i++) {
    const PfCell cell = { between (from.x, to.x, i, steps), between (from.y, to.y, i, steps) };
    g_array_append_val (cells, cell);
  }
}

/* A brick's measures, with its rows running across. A diamond is a hexagon with no upright side. */
typedef struct {
  double width, height;
  double slope; /* the height of the pointed top */
  double pitch; /* from one row to the next */
} Brick;

static Brick
brick_of (const PfLevel *level)
{
  /* Tiled makes the sizes even. */
  const int width = MAX (2, (level->stagger_x ? level->tile_height : level->tile_width) & ~1);
  const int height = MAX (2, (level->stagger_x ? level->tile_width : level->tile_height) & ~1);
  const int side = level->orientation == PF_HEXAGONAL ? CLAMP (level->hex_side, 0, 1 << 24) : 0;
  const int slope = (height - side) / 2;

  return (Brick){ width, height, slope, slope + side };
}

/* Between the level's axes and the bricks', either way. */
static PfPoint
turn (const PfLevel *level, PfPoint point)
{
  return level->stagger_x ? (PfPoint){ point.y, point.x } : point;
}

/* A brick's place counts half bricks across, so that its neighbours are the same in every row. */
static PfCell
brick_from_cell (const PfLevel *level, PfCell cell)
{
  const int shift = pf_topology_is_shifted (level, cell);

  return level->stagger_x ? (PfCell){ 2 * cell.y + shift, cell.x }
                          : (PfCell){ 2 * cell.x + shift, cell.y };
}

static PfCell
brick_to_cell (const PfLevel *level, PfCell brick)
{
  return level->stagger_x ? (PfCell){ brick.y, brick.x >> 1 } : (PfCell){ brick.x >> 1, brick.y };
}

static PfLattice
brick_lattice (const PfLevel *level)
{
  const Brick brick = brick_of (level);
  const PfPoint pitch = turn (level, (PfPoint){ brick.width, brick.pitch });

  return (PfLattice){ turn (level, (PfPoint){ brick.width / 4, brick.slope / 2 }),
                      { pitch.x, 0 },
                      { 0, pitch.y } };
}

/* A point given from the top left corner of the box around the cell. */
static PfPoint
brick_point (const PfLevel *level, PfCell cell, double x, double y)
{
  const Brick brick = brick_of (level);
  const PfCell at = brick_from_cell (level, cell);

  return turn (level, (PfPoint){ at.x * brick.width / 2 + x, at.y * brick.pitch + y });
}

static PfCell
brick_cell_at (const PfLevel *level, PfPoint point)
{
  const Brick brick = brick_of (level);
  const PfPoint at = turn (level, point);
  const int row = pf_floor (at.y / brick.pitch);
  const int shift = (row & 1) != level->stagger_even;
  const int column = 2 * pf_floor (at.x / brick.width - shift / 2.0) + shift;
  const double from_middle = at.x / (brick.width / 2) - (column + 1);

  /* Beside the pointed top are the bricks of the row above. */
  if (at.y - row * brick.pitch < fabs (from_middle) * brick.slope)
    return brick_to_cell (level, (PfCell){ column + (from_middle < 0 ? -1 : 1), row - 1 });
  return brick_to_cell (level, (PfCell){ column, row });
}

static PfPoint
brick_centre (const PfLevel *level, PfCell cell)
{
  const Brick brick = brick_of (level);

  return brick_point (level, cell, brick.width / 2, (brick.pitch + brick.slope) / 2);
}

static PfPoint
brick_foot (const PfLevel *level, PfCell cell)
{
  const Brick brick = brick_of (level);

  return level->stagger_x ? brick_point (level, cell, brick.width, 0)
                          : brick_point (level, cell, 0, brick.height);
}

/* Which of a hexagon's six sides is the brick's side `index`. Swapping the axes mirrors the brick,
 * so its sides are then taken backwards. */
static int
brick_side (const PfLevel *level, int index)
{
  static const int DIAMOND[] = { 0, 2, 3, 5 };
  const int side = level->orientation == PF_HEXAGONAL ? index : DIAMOND[index];

  return level->stagger_x ? 5 - side : side;
}

static int
brick_neighbours (const PfLevel *level, PfCell cell, PfCell *neighbours)
{
  static const PfCell STEPS[] = { { 1, -1 }, { 2, 0 }, { 1, 1 }, { -1, 1 }, { -2, 0 }, { -1, -1 } };
  const PfCell at = brick_from_cell (level, cell);
  const int count = level->orientation == PF_HEXAGONAL ? 6 : 4;

  for (int i = 0; i < count; i++) {
    const PfCell step = STEPS[brick_side (level, i)];
    neighbours[i] = brick_to_cell (level, (PfCell){ at.x + step.x, at.y + step.y });
  }
  return count;
}

static int
brick_corners (const PfLevel *level, PfCell cell, PfPoint *corners)
{
  const Brick brick = brick_of (level);
  const PfPoint hexagon[] = {
    { brick.width / 2, 0 },       { brick.width, brick.slope },
    { brick.width, brick.pitch }, { brick.width / 2, brick.pitch + brick.slope },
    { 0, brick.pitch },           { 0, brick.slope },
  };
  const int count = level->orientation == PF_HEXAGONAL ? 6 : 4;

  for (int i = 0; i < count; i++) {
    const PfPoint corner = hexagon[(brick_side (level, i) + level->stagger_x) % 6];
    corners[i] = brick_point (level, cell, corner.x, corner.y);
  }
  return count;
}

/* Steps along the two diagonals. A hexagon's third direction is one of each, so on the longest of
 * its three axes a line takes one cell a step, and any other axis can be rounded. */
static void
brick_line (const PfLevel *level, PfCell from, PfCell to, GArray *cells)
{
  const PfCell start = brick_from_cell (level, from);
  const PfCell end = brick_from_cell (level, to);
  const int rows = end.y - start.y;
  const int falling = (end.x - start.x + rows) / 2;
  const int rising = falling - rows;
  const int diagonal = MAX (ABS (falling), ABS (rising));
  const bool by_rows = level->orientation == PF_HEXAGONAL && ABS (rows) > diagonal;
  const int steps = by_rows ? ABS (rows) : diagonal;

  for (int i = 0; i <= steps; i++) {
    const int down = between (0, falling, i, steps);
    const int up = by_rows ? down - between (0, rows, i, steps) : between (0, rising, i, steps);
    const PfCell cell = brick_to_cell (level, (PfCell){ start.x + down + up, start.y + down - up });

    g_array_append_val (cells, cell);
  }
}

static const Topology TOPOLOGIES[] = {
  [PF_ORTHOGONAL] = { orthogonal_lattice, lattice_cell_at, lattice_centre, lattice_foot,
                      lattice_neighbours, lattice_corners, lattice_line },
  [PF_ISOMETRIC] = { isometric_lattice, lattice_cell_at, lattice_centre, isometric_foot,
                     lattice_neighbours, lattice_corners, lattice_line },
  [PF_STAGGERED] = { brick_lattice, brick_cell_at, brick_centre, brick_foot, brick_neighbours,
                     brick_corners, brick_line },
  [PF_HEXAGONAL] = { brick_lattice, brick_cell_at, brick_centre, brick_foot, brick_neighbours,
                     brick_corners, brick_line },
  [PF_OBLIQUE] = { oblique_lattice, lattice_cell_at, lattice_centre, lattice_foot,
                   lattice_neighbours, lattice_corners, lattice_line },
};

PfLattice
pf_topology_lattice (const PfLevel *level)
{
  return TOPOLOGIES[level->orientation].lattice (level);
}

PfCell
pf_topology_cell_at (const PfLevel *level, PfPoint point)
{
  return TOPOLOGIES[level->orientation].cell_at (level, point);
}

PfPoint
pf_topology_centre (const PfLevel *level, PfCell cell)
{
  return TOPOLOGIES[level->orientation].centre (level, cell);
}

PfPoint
pf_topology_foot (const PfLevel *level, PfCell cell)
{
  return TOPOLOGIES[level->orientation].foot (level, cell);
}

int
pf_topology_neighbours (const PfLevel *level, PfCell cell, PfCell neighbours[PF_MAX_SIDES])
{
  return TOPOLOGIES[level->orientation].neighbours (level, cell, neighbours);
}

int
pf_topology_corners (const PfLevel *level, PfCell cell, PfPoint corners[PF_MAX_SIDES])
{
  return TOPOLOGIES[level->orientation].corners (level, cell, corners);
}

void
pf_topology_line (const PfLevel *level, PfCell from, PfCell to, GArray *cells)
{
  TOPOLOGIES[level->orientation].line (level, from, to, cells);
}

PfBox
pf_topology_box (const PfLevel *level, PfRect cells)
{
  if (pf_rect_is_empty (cells))
    return (PfBox){ 0 };

  /* The outermost cells are those at the block's corners, or the shifted ones next to them. */
  const PfCell next = { cells.width > 1, cells.height > 1 };
  const PfCell last = { cells.x + cells.width - 1, cells.y + cells.height - 1 };
  const PfCell outer[] = {
    { cells.x, cells.y }, { cells.x + next.x, cells.y }, { cells.x, cells.y + next.y },
    { last.x, last.y },   { last.x - next.x, last.y },   { last.x, last.y - next.y },
    { last.x, cells.y },  { cells.x, last.y },
  };
  const PfPoint inside = pf_topology_centre (level, last);
  PfBox box = pf_box_between (inside, inside);

  for (size_t i = 0; i < G_N_ELEMENTS (outer); i++) {
    PfPoint corners[PF_MAX_SIDES];
    for (int j = pf_topology_corners (level, outer[i], corners); j-- > 0;)
      box = pf_box_union (box, pf_box_between (corners[j], corners[j]));
  }
  return box;
}

PfRect
pf_topology_cells (const PfLevel *level, PfBox box)
{
  const double right = box.x + box.width;
  const double bottom = box.y + box.height;
  const PfBox span = pf_box_union (pf_box_between (locate (level, (PfPoint){ box.x, box.y }),
                                                   locate (level, (PfPoint){ right, bottom })),
                                   pf_box_between (locate (level, (PfPoint){ right, box.y }),
                                                   locate (level, (PfPoint){ box.x, bottom })));
  const PfBox reach = pf_box_grow (span, pf_topology_is_staggered (level) ? 0.5 : 0);
  const PfCell first = { pf_floor (reach.x), pf_floor (reach.y) };

  return (PfRect){ first.x, first.y, MAX (1, pf_ceil (reach.x + reach.width) - first.x),
                   MAX (1, pf_ceil (reach.y + reach.height) - first.y) };
}

/* The size of a cell in object space, or none where that space is level pixels. */
static PfPoint
object_cell (const PfLevel *level)
{
  if (level->orientation == PF_ISOMETRIC)
    return (PfPoint){ level->tile_height, level->tile_height };
  if (level->orientation == PF_OBLIQUE)
    return (PfPoint){ level->tile_width, level->tile_height };
  return (PfPoint){ 0, 0 };
}

PfPoint
pf_topology_from_object (const PfLevel *level, PfPoint point)
{
  const PfPoint cell = object_cell (level);

  return cell.x > 0 ? place (level, point.x / cell.x, point.y / cell.y) : point;
}

PfPoint
pf_topology_to_object (const PfLevel *level, PfPoint point)
{
  const PfPoint cell = object_cell (level);

  if (cell.x <= 0)
    return point;

  const PfPoint at = locate (level, point);
  return (PfPoint){ at.x * cell.x, at.y * cell.y };
}
