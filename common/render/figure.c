#include "render/figure.h"

#include "gfx/scale.h"
#include "render/sample.h"

enum {
  MAX_SPRITE = 3072 * 3072, /* pixels */
  MAX_UNHALVED = 256 * 256, /* larger art is reduced from halved copies, which zooming reuses */
};

PfFigure
pf_figure_of (PfImage art, PfGid flags, bool hexagonal, uint32_t tint)
{
  PfFigure figure = { .art = art, .flips = (PfBlitFlips)(flags >> 29), .tint = tint };

  if (hexagonal) {
    figure.flips &= ~PF_BLIT_TRANSPOSE;
    figure.turn = (flags & PF_GID_TRANSPOSE ? 1 : 0) + (flags & PF_GID_TURN_120 ? 2 : 0);
  }
  if (figure.turn == 3) {
    figure.flips ^= PF_BLIT_FLIP_X | PF_BLIT_FLIP_Y;
    figure.turn = 0;
  }
  return figure;
}

static void
free_image (void *image)
{
  pf_image_free (image);
}

static void
free_sprite (void *sprite)
{
  pf_sprite_free (sprite);
}

static size_t
bytes_in (const PfImage *image)
{
  return (size_t)image->width * image->height * sizeof *image->pixels;
}

/* The art, halved for as long as it stays at least this large. */
static PfImage
halve_towards (PfCache *cache, PfImage art, double width, double height)
{
  PfCacheKey key = { art.pixels, 0, PF_CACHED_HALF, { art.width, art.height } };

  while (art.width >= 2 * MAX (width, 1) && art.height >= 2 * MAX (height, 1)) {
    key.numbers[2]++;

    const PfCacheEntry *entry = pf_cache_find (cache, &key);
    if (entry == NULL) {
      PfImage *half = pf_image_new ((art.width + 1) / 2, (art.height + 1) / 2);
      pf_scale_box (half, &art);
      entry = pf_cache_add (cache, &key, half, free_image, bytes_in (half));
    }
    art = *(const PfImage *)entry->value;
  }
  return art;
}

/* An opaque pixel of the art under the pixel (x, y) of its resized copy, or 0. */
static uint32_t
find_opaque (const PfImage *art, const PfImage *resized, int x, int y)
{
  const int left = (int)((int64_t)x * art->width / resized->width);
  const int top = (int)((int64_t)y * art->height / resized->height);

  for (int v = top; (int64_t)v * resized->height < (int64_t)(y + 1) * art->height; v++)
    for (int u = left; (int64_t)u * resized->width < (int64_t)(x + 1) * art->width; u++)
      if (pf_image_row (art, v)[u] >> 24 == PF_OPAQUE)
        return pf_image_row (art, v)[u];
  return 0;
}

static uint32_t
make_opaque (uint32_t pixel)
{
  const uint32_t alpha = pixel >> 24;
  uint32_t opaque = (uint32_t)PF_OPAQUE << 24;

  for (int shift = 0; shift < 24; shift += 8)
    opaque |= MIN (255, (pixel >> shift & 0xff) * 255 / alpha) << shift;
  return opaque;
}

static void
close_seams (PfImage *resized, const PfImage *art)
{
  for (int y = 0; y < resized->height; y++) {
    uint32_t *row = pf_image_row (resized, y);

    for (int x = 0; x < resized->width; x++) {
      const uint32_t alpha = row[x] >> 24;
      const uint32_t opaque = alpha < PF_OPAQUE ? find_opaque (art, resized, x, y) : 0;

      /* A faint pixel has too few bits of colour left. */
      if (opaque != 0)
        row[x] = alpha >= 32 ? make_opaque (row[x]) : opaque;
    }
  }
}

static PfImage *
resize (PfCache *cache, const PfFigure *figure, int width, int height)
{
  PfImage *image = pf_image_new (width, height);
  PfImage art = figure->art;

  if (art.width * art.height > MAX_UNHALVED)
    art = halve_towards (cache, art, width, height);
  if (width == art.width && height == art.height)
    pf_blit_copy (image, 0, 0, &art, PF_BLIT_UPRIGHT);
  else if (width >= art.width && height >= art.height)
    pf_scale_nearest (image, pf_image_bounds (image), &art);
  else
    pf_scale_box (image, &art);
  if (figure->seamless)
    close_seams (image, &figure->art);
  pf_image_tint (image, figure->tint);
  return image;
}

/* Takes the unit square to the box, turned about its centre. */
static cairo_matrix_t
turn_about_centre (PfBox box, int turn)
{
  const PfPoint centre = pf_box_centre (box);
  cairo_matrix_t matrix;

  cairo_matrix_init_translate (&matrix, centre.x, centre.y);
  cairo_matrix_rotate (&matrix, turn * G_PI / 3);
  cairo_matrix_scale (&matrix, box.width, box.height);
  cairo_matrix_translate (&matrix, -0.5, -0.5);
  return matrix;
}

static PfSprite *
make_turned (PfCache *cache, const PfFigure *figure, int width, int height)
{
  const double sine = sin (G_PI / 3);
  const int across = pf_ceil ((height * sine - width / 2.0) / 2);
  const int down = pf_ceil ((width * sine - height / 2.0) / 2);
  g_autoptr (PfImage) image = pf_image_new (width + 2 * across, height + 2 * down);
  const cairo_matrix_t matrix =
      turn_about_centre ((PfBox){ across, down, width, height }, figure->turn);

  pf_figure_draw_turned (cache, image, figure, &matrix, PF_OPAQUE);
  return pf_sprite_new (image, PF_BLIT_UPRIGHT);
}

static PfSprite *
make_sprite (PfCache *cache, const PfFigure *figure, int width, int height)
{
  const PfCell size =
      figure->flips & PF_BLIT_TRANSPOSE ? (PfCell){ height, width } : (PfCell){ width, height };

  if (figure->turn != 0)
    return make_turned (cache, figure, width, height);
  if (size.x == figure->art.width && size.y == figure->art.height && figure->tint == PF_NO_TINT)
    return pf_sprite_new (&figure->art, figure->flips);

  g_autoptr (PfImage) image = resize (cache, figure, size.x, size.y);
  return pf_sprite_new (image, figure->flips);
}

PfCacheEntry *
pf_cache_add_sprite (PfCache *cache, const PfCacheKey *key, PfSprite *sprite)
{
  const size_t bytes = bytes_in (pf_sprite_image (sprite));

  /* A small sprite has its pixels twice over. */
  return pf_cache_add (cache, key, sprite, free_sprite, 256 + bytes + MIN (bytes, 1 << 16));
}

const PfSprite *
pf_figure_sprite (PfCache *cache, const PfFigure *figure, int width, int height)
{
  const PfCacheKey key = {
    .subject = figure->art.pixels,
    .kind = PF_CACHED_SPRITE,
    .numbers = { figure->art.width, figure->art.height, width, height, figure->tint,
                 figure->flips << 1 | figure->seamless, figure->turn },
  };
  const PfCacheEntry *entry = pf_cache_find (cache, &key);

  if (entry == NULL)
    entry = pf_cache_add_sprite (cache, &key, make_sprite (cache, figure, width, height));
  return entry->value;
}

bool
pf_figure_fits (const PfFigure *figure, double width, double height, double limit)
{
  const double own = (double)figure->art.width * figure->art.height;

  return MAX (width, 1) * MAX (height, 1) <= MIN (MAX (limit, own), MAX_SPRITE);
}

PfImage
pf_figure_pixels (PfCache *cache, const PfFigure *figure, double width, double height)
{
  const bool transposed = figure->flips & PF_BLIT_TRANSPOSE;
  const PfImage art =
      halve_towards (cache, figure->art, transposed ? height : width, transposed ? width : height);
  const PfFigure unturned = { figure->art, figure->flips, figure->tint, false, 0 };

  if (figure->flips == PF_BLIT_UPRIGHT && figure->tint == PF_NO_TINT)
    return art;
  return *pf_sprite_image (pf_figure_sprite (cache, &unturned, transposed ? art.height : art.width,
                                             transposed ? art.width : art.height));
}

void
pf_figure_draw (PfCache *cache, PfImage *target, const PfFigure *figure, PfBox box, uint8_t opacity)
{
  if (figure->turn != 0) {
    const cairo_matrix_t matrix = turn_about_centre (box, figure->turn);
    pf_figure_draw_turned (cache, target, figure, &matrix, opacity);
  } else if (!pf_box_overlaps (pf_snap_box (box), (PfBox){ 0, 0, target->width, target->height })) {
    return;
  } else if (pf_figure_fits (figure, box.width, box.height, PF_MAX_TILE_SPRITE)) {
    const PfBox whole = pf_snap_box (box);
    const PfSprite *sprite = pf_figure_sprite (cache, figure, (int)whole.width, (int)whole.height);
    pf_sprite_draw (target, (int)whole.x, (int)whole.y, sprite, opacity);
  } else {
    const PfImage pixels = pf_figure_pixels (cache, figure, box.width, box.height);
    pf_sample_upright (target, box, &pixels, false, false, opacity);
  }
}

void
pf_figure_draw_turned (PfCache *cache, PfImage *target, const PfFigure *figure,
                       const cairo_matrix_t *matrix, uint8_t opacity)
{
  const double width = hypot (matrix->xx, matrix->yx);
  const double height = hypot (matrix->xy, matrix->yy);
  const PfImage pixels = pf_figure_pixels (cache, figure, width, height);
  const bool enlarged = width >= 1.99 * pixels.width && height >= 1.99 * pixels.height;
  cairo_matrix_t from_pixels = *matrix;

  cairo_matrix_scale (&from_pixels, 1.0 / pixels.width, 1.0 / pixels.height);
  pf_sample_turned (target, &from_pixels, &pixels, !enlarged, opacity);
}
