/* Draws a layer from so far away that a cell is no larger than a pixel.
 *
 * Cells are gathered into square blocks that are still no larger than a pixel, and each block puts
 * its colour into the pixel under it. So every tile counts, and none falls between two samples.
 * The blocks of a page are its thumbnail, which lasts for as long as the page is unchanged. */
#include "render/pass.h"

#include "level/topology.h"

#include <string.h>

enum {
  MAX_REDUCTION = 4,
  MAX_TALLIED = 2,    /* the reduction up to which a block's sum fits in a tally */
  LEAST_COVER = 3,    /* a block with any tile in it counts as at least a third full */
  MAX_SPECK_SIDE = 6, /* pixels; a tile that is larger than this is drawn as itself */
  MAX_UNMEASURED = 3, /* cells; tiles no larger than this are not worth looking for */
  FRACTION_BITS = 20,
};

typedef struct {
  const PfPage *page; /* a reference */
  uint32_t largest;   /* none of its tiles has a longer side */
  uint32_t blocks[];
} Thumbnail;

typedef struct {
  PfPass *pass;
  PfRect cells;
  PfLattice lattice; /* scaled */
  int reduction;     /* a block's side is 1 << reduction cells */
  double large_side; /* level pixels */
} Overview;

static void
free_thumbnail (void *data)
{
  Thumbnail *thumbnail = data;

  pf_unref (thumbnail->page);
  g_free (thumbnail);
}

/* Looks up the colours of a run of cells, and returns the longest side of any of their tiles. */
static inline uint32_t
read_colours (const PfPass *pass, const PfGid *cells, int count, uint32_t *colours)
{
  const PfSpeck *specks = pass->scenery->specks;
  const PfGid last = pass->scenery->last_speck;
  uint32_t largest = 0;

  for (int x = 0; x < count; x++) {
    const PfGid number = MIN (cells[x] & ~PF_GID_FLAGS, last);

    if (G_UNLIKELY (specks[number].side == 0))
      pf_scenery_speck (pass->scenery, &pass->renderer->sources, pass->level, number);
    colours[x] = specks[number].colour;
    largest = MAX (largest, specks[number].side);
  }
  return largest;
}

/* Sums of tallies, with room for any block. Each of the first two has two channels, 24 bits apart.
 */
typedef struct {
  uint64_t even, odd;
  uint32_t filled;
} Sum;

static inline uint32_t
count_in (uint64_t tally, int field)
{
  return tally >> field & ((1 << PF_TALLY_COUNT_BITS) - 1);
}

/* Adds up the tallies of each square of `side` cells. False if some were not known. */
G_ALWAYS_INLINE static inline bool
add_up (const PfScenery *scenery, const PfPage *page, int side, Sum *restrict sums, bool *large)
{
  const uint64_t channels = UINT64_C (0xfff000fff);
  const PfSpeck *specks = scenery->specks;
  const PfGid last = scenery->last_speck;
  uint64_t any = 0;
  uint32_t known = 0;

  for (int top = 0; top < PF_PAGE_SIDE; top += side) {
    uint32_t numbers[1 << MAX_TALLIED][PF_PAGE_SIDE];

    for (int y = 0; y < side; y++)
      for (int x = 0; x < PF_PAGE_SIDE; x++)
        numbers[y][x] =
            (uint32_t)MIN ((int32_t)(page->cells[top + y][x] & ~PF_GID_FLAGS), (int32_t)last);
    for (int left = 0; left < PF_PAGE_SIDE; left += side) {
      uint64_t tally = 0;

#pragma GCC unroll 16
      for (int i = 0; i < side * side; i++)
        tally += specks[numbers[i / side][left + i % side]].tally;
      any |= tally;
      known += count_in (tally, PF_TALLY_KNOWN);
      *sums++ = (Sum){ tally & channels, tally >> PF_TALLY_CHANNEL_BITS & channels,
                       count_in (tally, PF_TALLY_FILLED) };
    }
  }
  *large = count_in (any, PF_TALLY_LARGE) != 0;
  return known == PF_PAGE_SIDE * PF_PAGE_SIDE;
}

/* Makes all of a page's specks known, and returns the longest side of any. */
static uint32_t
survey_page (const PfPass *pass, const PfPage *page)
{
  uint32_t largest = 0;

  for (int y = 0; y < PF_PAGE_SIDE; y++) {
    uint32_t colours[PF_PAGE_SIDE];
    const uint32_t in_row = read_colours (pass, page->cells[y], PF_PAGE_SIDE, colours);

    largest = MAX (largest, in_row);
  }
  return largest;
}

/* Returns a value for Thumbnail.largest. */
static uint32_t
sum_page (const PfPass *pass, const PfPage *page, int reduction, Sum *sums)
{
  bool large = false;

  /* The side is a constant in each, so that its loops are unrolled. */
  while (!(reduction == 1 ? add_up (pass->scenery, page, 2, sums, &large)
                          : add_up (pass->scenery, page, 1 << MAX_TALLIED, sums, &large)))
    survey_page (pass, page);
  return large ? survey_page (pass, page)
               : (uint32_t)MAX (pass->level->tile_width, pass->level->tile_height);
}

/* Takes a square of sums, `count` on a side, to one of half that, in place. */
static void
halve_sums (Sum *sums, int count)
{
  Sum *to = sums;

  for (int y = 0; y < count; y += 2)
    for (const Sum *a = sums + y * count, *b = a + count; a < sums + (y + 1) * count;
         a += 2, b += 2)
      *to++ = (Sum){ a[0].even + a[1].even + b[0].even + b[1].even,
                     a[0].odd + a[1].odd + b[0].odd + b[1].odd,
                     a[0].filled + a[1].filled + b[0].filled + b[1].filled };
}

static inline uint32_t
scale_channels (uint64_t pair, uint32_t factor)
{
  const uint64_t both = pair * factor;

  return (uint32_t)((both >> 16 & 0xff) | (both >> 24 & 0xff0000));
}

static inline int
block_count (int reduction)
{
  return PF_PAGE_SIDE * PF_PAGE_SIDE >> 2 * reduction;
}

static void
average_sums (uint32_t *blocks, const Sum *sums, int reduction)
{
  const uint32_t cells = 1 << 2 * reduction;
  const uint32_t full = cells / LEAST_COVER + 1;
  uint32_t factors[(1 << 2 * MAX_REDUCTION) / LEAST_COVER + 2];

  /* A division for each block would be half the work of a thumbnail. */
  for (uint32_t filled = 0; filled <= full; filled++)
    factors[filled] = 0x10000 / CLAMP (filled * LEAST_COVER, 1, cells);
  for (int i = 0; i < block_count (reduction); i++) {
    const uint32_t factor = factors[MIN (sums[i].filled, full)];

    blocks[i] = scale_channels (sums[i].even, factor) | scale_channels (sums[i].odd, factor) << 8;
  }
}

/* Reading the cells is most of the work, and the coarser reductions are small. So one thumbnail has
 * them all, one after another, and only the finest is apart. */
static inline int
first_kept_with (int reduction)
{
  return MIN (reduction, MAX_TALLIED);
}

static const uint32_t *
blocks_of (const Thumbnail *thumbnail, int reduction)
{
  const uint32_t *blocks = thumbnail->blocks;

  for (int finer = first_kept_with (reduction); finer < reduction; finer++)
    blocks += block_count (finer);
  return blocks;
}

static const Thumbnail *
get_thumbnail (const PfPass *pass, const PfPage *page, int reduction)
{
  const int first = first_kept_with (reduction);
  const int last = first < MAX_TALLIED ? first : MAX_REDUCTION;
  PfCache *cache = &pass->renderer->cache;
  const PfCacheKey key = { page, 0, PF_CACHED_THUMBNAIL, { pass->scenery->serial, first } };
  const PfCacheEntry *entry = pf_cache_find (cache, &key);
  size_t size = sizeof (Thumbnail);

  if (entry != NULL)
    return entry->value;
  for (int each = first; each <= last; each++)
    size += block_count (each) * sizeof (uint32_t);

  Sum sums[PF_PAGE_SIDE * PF_PAGE_SIDE / 4];
  Thumbnail *thumbnail = g_malloc (size);
  uint32_t *blocks = thumbnail->blocks;

  *thumbnail = (Thumbnail){ pf_ref (page), sum_page (pass, page, first, sums) };
  for (int each = first; each <= last; blocks += block_count (each++)) {
    if (each > first)
      halve_sums (sums, PF_PAGE_SIDE >> (each - 1));
    average_sums (blocks, sums, each);
  }
  /* The page is mostly the level's, but a share of it is charged, to bound how many are kept. */
  pf_cache_add (cache, &key, thumbnail, free_thumbnail, size + sizeof (PfPage) / 16);
  return thumbnail;
}

/* A place in the target, with FRACTION_BITS. */
typedef struct {
  int64_t x, y;
} Fixed;

static inline Fixed
to_fixed (double x, double y)
{
  return (Fixed){ (int64_t)(x * (1 << FRACTION_BITS)), (int64_t)(y * (1 << FRACTION_BITS)) };
}

/* The few blocks that share a pixel are averaged, and empty ones leave it alone. Whether a block is
 * empty cannot be predicted, so masks stand in for branches. */
static inline uint32_t
mix (uint32_t pixel, uint32_t colour)
{
  const uint32_t old = pixel | (colour & -(uint32_t)(pixel == 0));
  const uint32_t added = colour | (pixel & -(uint32_t)(colour == 0));

  return (old & added) + (((old ^ added) & 0xfefefefe) >> 1);
}

static inline void
drop_colours (PfImage target, Fixed at, Fixed step, const uint32_t *colours, int count)
{
  for (int i = 0; i < count; i++, at.x += step.x, at.y += step.y) {
    const uint64_t column = (uint64_t)(at.x >> FRACTION_BITS);
    const uint64_t row = (uint64_t)(at.y >> FRACTION_BITS);

    if (column < (uint64_t)target.width && row < (uint64_t)target.height) {
      uint32_t *pixel = target.pixels + row * target.stride + column;

      *pixel = mix (*pixel, colours[i]);
    }
  }
}

/* On an upright grid each row of a page falls on the same columns of the target. Going by those
 * rather than by blocks, no pixel waits for another, and the compiler can make vector code. */
typedef struct {
  int left, width, depth;
  /* For each column its first block, its second and so on; PF_PAGE_SIDE where it has no more. */
  uint8_t blocks[PF_PAGE_SIDE][PF_PAGE_SIDE];
} Columns;

static void
find_columns (Columns *columns, int target_width, int64_t x, int64_t step, int count)
{
  int depth = 0;

  columns->left = (int)CLAMP (x >> FRACTION_BITS, 0, target_width);
  columns->width = columns->depth = 0;
  for (int i = 0; i < count && x >> FRACTION_BITS < target_width; i++, x += step) {
    if (x < 0)
      continue;

    const int column = (int)(x >> FRACTION_BITS) - columns->left;
    depth = column < columns->width ? depth + 1 : 0;
    if (depth == columns->depth)
      memset (columns->blocks[columns->depth++], PF_PAGE_SIDE, PF_PAGE_SIDE);
    columns->blocks[depth][column] = (uint8_t)i;
    columns->width = column + 1;
  }
}

/* `colours` has a clear one at PF_PAGE_SIDE. */
static inline void
drop_in_columns (uint32_t *pixels, const Columns *columns, const uint32_t *colours)
{
  enum {
    LANES = 4
  };
  const int whole = columns->width / LANES * LANES;

  for (int depth = 0; depth < columns->depth; depth++) {
    const uint8_t *blocks = columns->blocks[depth];

    for (int x = 0; x < whole; x += LANES) {
      const uint32_t gathered[LANES] = { colours[blocks[x]], colours[blocks[x + 1]],
                                         colours[blocks[x + 2]], colours[blocks[x + 3]] };
      uint32_t *lanes = pixels + x;

      for (int i = 0; i < LANES; i++)
        lanes[i] = mix (lanes[i], gathered[i]);
    }
    for (int x = whole; x < columns->width; x++)
      pixels[x] = mix (pixels[x], colours[blocks[x]]);
  }
}

static void
draw_page (const PfPage *page, PfCell place, void *data)
{
  const Overview *overview = data;
  const PfPass *pass = overview->pass;
  const PfLattice *lattice = &overview->lattice;
  const int shift = overview->reduction;
  const int side = 1 << shift;
  const PfRect area = pf_page_area (place);
  const PfRect part = pf_rect_intersect (area, overview->cells);
  const PfCell first = { (part.x - area.x) >> shift, (part.y - area.y) >> shift };
  const PfCell last = { (part.x - area.x + part.width - 1) >> shift,
                        (part.y - area.y + part.height - 1) >> shift };
  const int count = last.x - first.x + 1;
  const uint32_t *blocks = shift > 0 ? blocks_of (get_thumbnail (pass, page, shift), shift) : NULL;
  /* Places count from the page's first block, so they do not depend on what is being redrawn. */
  const PfPoint cell = { area.x + side / 2.0, area.y + side / 2.0 };
  const Fixed start =
      to_fixed (lattice->origin.x + cell.x * lattice->across.x + cell.y * lattice->down.x,
                lattice->origin.y + cell.x * lattice->across.y + cell.y * lattice->down.y);
  const Fixed corner = to_fixed (pass->corner.x, pass->corner.y);
  const Fixed across = to_fixed (lattice->across.x * side, lattice->across.y * side);
  const Fixed down = to_fixed (lattice->down.x * side, lattice->down.y * side);
  const bool upright = across.y == 0 && down.x == 0;
  uint32_t colours[PF_PAGE_SIDE + 1] = { 0 };
  Columns columns;

  find_columns (&columns, pass->target->width, corner.x + start.x + first.x * across.x, across.x,
                upright ? count : 0);
  for (int y = first.y; y <= last.y; y++) {
    const Fixed at = { corner.x + start.x + first.x * across.x + y * down.x,
                       corner.y + start.y + first.x * across.y + y * down.y };
    const int64_t row = at.y >> FRACTION_BITS;

    if (upright && (row < 0 || row >= pass->target->height))
      continue;
    if (blocks == NULL)
      read_colours (pass, &page->cells[y][first.x], count, colours);
    else
      memcpy (colours, &blocks[y * (PF_PAGE_SIDE >> shift) + first.x], count * sizeof *colours);
    if (upright)
      drop_in_columns (pf_image_row (pass->target, (int)row) + columns.left, &columns, colours);
    else
      drop_colours (*pass->target, at, across, colours, count);
  }
}

static void
draw_large_tiles (const PfPage *page, PfCell place, void *data)
{
  const Overview *overview = data;
  const PfRect part = pf_rect_intersect (pf_page_area (place), overview->cells);

  if (get_thumbnail (overview->pass, page, MAX_REDUCTION)->largest >= overview->large_side)
    pf_draw_tiles (overview->pass, part, overview->large_side);
}

/* The furthest that one cell is from the next along either axis, in target pixels. */
static double
longest_step (const PfPass *pass)
{
  const PfLattice lattice = pf_topology_lattice (pass->level);

  return pass->view.scale
         * MAX (MAX (fabs (lattice.across.x), fabs (lattice.across.y)),
                MAX (fabs (lattice.down.x), fabs (lattice.down.y)));
}

bool
pf_overview_applies (const PfPass *pass)
{
  return pass->view.scale < 1 && longest_step (pass) <= 1;
}

void
pf_draw_overview (PfPass *pass)
{
  const double scale = pass->view.scale;
  const PfLattice lattice = pf_topology_lattice (pass->level);
  Overview overview = {
    .pass = pass,
    .cells = pf_topology_cells (pass->level, pf_pass_visible (pass, 1)),
    .lattice = { { lattice.origin.x * scale, lattice.origin.y * scale },
                 { lattice.across.x * scale, lattice.across.y * scale },
                 { lattice.down.x * scale, lattice.down.y * scale } },
    .reduction = CLAMP (pf_floor (-log2 (longest_step (pass))), 0, MAX_REDUCTION),
    .large_side = MAX_SPECK_SIDE / scale,
  };

  pf_grid_foreach_page (&pass->layer->cells, NULL, overview.cells, draw_page, &overview);
  pf_image_tint (pass->target, pass->tint);
  if (pass->largest >= overview.large_side) {
    overview.cells = pf_pass_cells (pass);
    pf_grid_foreach_page (&pass->layer->cells, NULL, overview.cells, draw_large_tiles, &overview);
  }
}

typedef struct {
  PfGrid cells;
  uint32_t largest; /* of any tile that the layer has had */
} Measure;

typedef struct {
  const PfPass *pass;
  Measure *measure;
} Measuring;

static void
free_measure (void *measure)
{
  pf_grid_clear (&((Measure *)measure)->cells);
  g_free (measure);
}

static void
measure_page (const PfPage *page, G_GNUC_UNUSED PfCell place, void *data)
{
  const Measuring *measuring = data;
  const uint32_t largest = survey_page (measuring->pass, page);

  measuring->measure->largest = MAX (measuring->measure->largest, largest);
}

/* Large tiles are often there for objects alone. Were every layer searched for them far around the
 * view, each would be several times slower. */
int
pf_measure_layer (const PfPass *pass)
{
  const int64_t cell = MAX (pass->level->tile_width, pass->level->tile_height);
  const PfCacheKey key = { NULL, 0, PF_CACHED_MEASURE, { pass->scenery->serial, pass->layer->id } };
  PfCache *cache = &pass->renderer->cache;

  if (pass->scenery->largest <= MAX_UNMEASURED * cell)
    return pass->scenery->largest;

  const PfCacheEntry *entry = pf_cache_find (cache, &key);
  if (entry == NULL)
    entry = pf_cache_add (cache, &key, g_new0 (Measure, 1), free_measure, sizeof (Measure));

  Measure *measure = entry->value;
  pf_grid_foreach_page (&pass->layer->cells, &measure->cells,
                        pf_rect_grow ((PfRect){ 0 }, PF_MAX_COORDINATE + 1), measure_page,
                        &(Measuring){ pass, measure });
  pf_grid_assign (&measure->cells, &pass->layer->cells);
  return (int)MAX (measure->largest, cell);
}
