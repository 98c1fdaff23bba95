/* Draws a layer from so far away that a cell is no larger than a pixel.
 *
 * Cells are gathered into square blocks that are still no larger than a pixel, and each block puts
 * its colour into the pixel under it. So every tile counts, and none falls between two samples.
 * The blocks of a page are its thumbnail, which lasts for as long as the page is unchanged. */
#include "render/pass.h"

#include "level/topology.h"
#include "render/sample.h"

enum {
  MAX_REDUCTION = 4,  /* the sum of a channel over a block has to fit in 16 bits */
  LEAST_COVER = 3,    /* a block with any tile in it counts as at least a third full */
  MAX_SPECK_SIDE = 6, /* pixels; a tile that is larger than this is drawn as itself */
  FRACTION_BITS = 20,
};

typedef struct {
  const PfPage *page; /* a reference */
  uint32_t largest;   /* the longest side of any of its tiles */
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

static inline PfSpeck
speck_of (const PfPass *pass, PfGid gid)
{
  return pf_scenery_speck (pass->scenery, &pass->renderer->sources, pass->level, gid);
}

static inline uint32_t
block_colour (uint64_t sums, int count, int reduction)
{
  const int cells = 1 << 2 * reduction;
  uint64_t means = sums >> 2 * reduction & PF_WIDE_CHANNELS;

  if (count * LEAST_COVER < cells && count > 0) {
    const uint64_t lanes = UINT64_C (0x0000ffff0000ffff);
    const uint64_t factor = 0x10000 / (count * LEAST_COVER);
    means = ((sums & lanes) * factor >> 16 & lanes) | ((sums >> 16 & lanes) * factor & lanes << 16);
  }
  return pf_pixel_narrow (means);
}

/* Fills one row of blocks from the rows of cells that start at `cells`. */
static inline uint32_t
reduce_row (const PfPass *pass, const PfGid (*cells)[PF_PAGE_SIDE], int reduction, uint32_t *blocks)
{
  const int side = 1 << reduction;
  uint32_t largest = 0;

  for (int left = 0; left < PF_PAGE_SIDE; left += side) {
    uint64_t sums = 0;
    int count = 0;

    for (int y = 0; y < side; y++)
      for (int x = left; x < left + side; x++) {
        const PfSpeck speck = speck_of (pass, cells[y][x]);

        sums += pf_pixel_widen (speck.colour);
        count += speck.colour != 0;
        largest = MAX (largest, speck.side);
      }
    *blocks++ = block_colour (sums, count, reduction);
  }
  return largest;
}

static const Thumbnail *
get_thumbnail (const PfPass *pass, const PfPage *page, int reduction)
{
  PfCache *cache = &pass->renderer->cache;
  const PfCacheKey key = { page, 0, PF_CACHED_THUMBNAIL, { pass->scenery->serial, reduction } };
  const PfCacheEntry *entry = pf_cache_find (cache, &key);

  if (entry != NULL)
    return entry->value;

  const int side = PF_PAGE_SIDE >> reduction;
  const size_t size = sizeof (Thumbnail) + side * side * sizeof (uint32_t);
  Thumbnail *thumbnail = g_malloc (size);
  *thumbnail = (Thumbnail){ pf_ref (page), 0 };
  for (int y = 0; y < side; y++) {
    const uint32_t largest =
        reduce_row (pass, &page->cells[y << reduction], reduction, &thumbnail->blocks[y * side]);
    thumbnail->largest = MAX (thumbnail->largest, largest);
  }
  /* The page is mostly the level's, but a share of it is charged, to bound how many are kept. */
  pf_cache_add (cache, &key, thumbnail, free_thumbnail, size + sizeof (PfPage) / 16);
  return thumbnail;
}

static inline int64_t
to_fixed (double value)
{
  return (int64_t)(value * (1 << FRACTION_BITS));
}

/* The few blocks that share a pixel are averaged, and empty ones leave it alone. */
static inline void
drop_colour (const PfImage *target, int64_t x, int64_t y, uint32_t colour)
{
  const uint64_t column = (uint64_t)(x >> FRACTION_BITS);
  const uint64_t row = (uint64_t)(y >> FRACTION_BITS);

  if (column < (uint64_t)target->width && row < (uint64_t)target->height) {
    uint32_t *pixel = pf_image_row (target, (int)row) + column;
    const uint32_t old = *pixel != 0 ? *pixel : colour;
    const uint32_t added = colour != 0 ? colour : old;

    *pixel = (old & added) + (((old ^ added) & 0xfefefefe) >> 1);
  }
}

static void
draw_page (const PfPage *page, PfCell place, void *data)
{
  const Overview *overview = data;
  const PfPass *pass = overview->pass;
  const PfImage target = *pass->target;
  const PfLattice *lattice = &overview->lattice;
  const int shift = overview->reduction;
  const PfRect area = pf_page_area (place);
  const PfRect part = pf_rect_intersect (area, overview->cells);
  const PfCell first = { (part.x - area.x) >> shift, (part.y - area.y) >> shift };
  const PfCell last = { (part.x - area.x + part.width - 1) >> shift,
                        (part.y - area.y + part.height - 1) >> shift };
  const uint32_t *blocks = shift > 0 ? get_thumbnail (pass, page, shift)->blocks : NULL;
  /* The centre of the page's first block, and the way from one block to the next. */
  const PfPoint cell = { area.x + (1 << shift) / 2.0, area.y + (1 << shift) / 2.0 };
  const PfPoint start = { lattice->origin.x + cell.x * lattice->across.x + cell.y * lattice->down.x,
                          lattice->origin.y + cell.x * lattice->across.y
                              + cell.y * lattice->down.y };
  const int64_t left = to_fixed (start.x) + to_fixed (pass->corner.x);
  const int64_t top = to_fixed (start.y) + to_fixed (pass->corner.y);
  const PfCell across = { (int)to_fixed (lattice->across.x * (1 << shift)),
                          (int)to_fixed (lattice->across.y * (1 << shift)) };
  const PfCell down = { (int)to_fixed (lattice->down.x * (1 << shift)),
                        (int)to_fixed (lattice->down.y * (1 << shift)) };

  for (int y = first.y; y <= last.y; y++)
    for (int x = first.x; x <= last.x; x++)
      drop_colour (&target, left + x * across.x + y * down.x, top + x * across.y + y * down.y,
                   blocks != NULL ? blocks[(y << (PF_PAGE_SHIFT - shift)) + x]
                                  : speck_of (pass, page->cells[y][x]).colour);
}

static void
draw_large_tiles (const PfPage *page, PfCell place, void *data)
{
  const Overview *overview = data;
  const PfRect part = pf_rect_intersect (pf_page_area (place), overview->cells);

  if (get_thumbnail (overview->pass, page, MAX (1, overview->reduction))->largest
      >= overview->large_side)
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

  pf_each_page (&pass->layer->cells, NULL, overview.cells, draw_page, &overview);
  pf_image_tint (pass->target, pass->tint);
  if (pass->scenery->largest >= overview.large_side) {
    overview.cells = pf_pass_cells (pass);
    pf_each_page (&pass->layer->cells, NULL, overview.cells, draw_large_tiles, &overview);
  }
}
