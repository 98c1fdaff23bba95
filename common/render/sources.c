#include "render/sources.h"

#include "base/error.h"
#include "gfx/image-file.h"
#include "render/renderer.h"

#include <glib/gi18n-lib.h>

enum {
  PLACEHOLDER_SIDE = 64,
};

typedef struct {
  PfImage *image;
  GError *error;
} Source;

/* An animation plays until its last frame, or one that has no duration. */
typedef struct {
  bool loops;
  size_t last;
  int64_t ends[]; /* of each frame up to that, from the start */
} Reel;

static void
free_source (void *data)
{
  Source *source = data;

  pf_image_free (source->image);
  g_clear_error (&source->error);
  g_free (source);
}

static unsigned
hash_picture (const void *data)
{
  const PfPicture *picture = data;

  return picture->path != NULL ? g_str_hash (picture->path) : g_direct_hash (picture->data);
}

static gboolean
same_pixels (const void *first, const void *second)
{
  const PfPicture *a = first;
  const PfPicture *b = second;

  return a == b
         || (g_strcmp0 (a->path, b->path) == 0 && a->data == b->data
             && a->transparent.is_set == b->transparent.is_set
             && a->transparent.argb == b->transparent.argb);
}

static void
drop_shared (void *value)
{
  pf_unref (value);
}

/* A crossed box, which shows on any background and lets some of it through. */
static PfImage *
draw_placeholder (void)
{
  PfImage *image = pf_image_new (PLACEHOLDER_SIDE, PLACEHOLDER_SIDE);
  cairo_surface_t *surface = pf_image_surface (image);
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, PLACEHOLDER_SIDE / 16.0, PLACEHOLDER_SIDE / 16.0);
  cairo_rectangle (cr, 0.5, 0.5, 15, 15);
  cairo_set_source_rgba (cr, 0.24, 0.1, 0.18, 0.6);
  cairo_fill_preserve (cr);
  cairo_move_to (cr, 5, 5);
  cairo_line_to (cr, 11, 11);
  cairo_move_to (cr, 11, 5);
  cairo_line_to (cr, 5, 11);
  cairo_set_source_rgb (cr, 0.96, 0.38, 0.5);
  cairo_set_line_width (cr, 1);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return image;
}

void
pf_sources_init (PfSources *sources)
{
  sources->pictures = g_hash_table_new_full (hash_picture, same_pixels, drop_shared, free_source);
  sources->reels = g_hash_table_new_full (NULL, NULL, drop_shared, g_free);
  sources->placeholder = draw_placeholder ();
}

void
pf_sources_destroy (PfSources *sources)
{
  g_hash_table_unref (sources->pictures);
  g_hash_table_unref (sources->reels);
  pf_image_free (sources->placeholder);
}

static gboolean
has_path (void *picture, G_GNUC_UNUSED void *source, void *path)
{
  return g_strcmp0 (((const PfPicture *)picture)->path, path) == 0;
}

void
pf_sources_forget (PfSources *sources, const char *path)
{
  /* The path may belong to one of the pictures that are dropped. */
  g_autofree char *copy = g_strdup (path);

  g_hash_table_foreach_remove (sources->pictures, has_path, copy);
}

static gboolean
move_source (void *picture, void *source, void *pictures)
{
  return !g_hash_table_contains (pictures, picture)
         && g_hash_table_insert (pictures, picture, source);
}

void
pf_sources_adopt (PfSources *sources, PfSources *other)
{
  g_hash_table_foreach_steal (other->pictures, move_source, sources->pictures);
}

static PfImage *
read_picture (const PfPicture *picture, GError **error)
{
  if (picture->data == NULL && picture->path != NULL)
    return pf_image_load (picture->path, error);

  g_autoptr (GBytes) contents = g_bytes_new_static (picture->data, pf_shared_size (picture->data));
  return pf_image_decode (contents, _ ("embedded image"), error);
}

const PfImage *
pf_sources_picture (PfSources *sources, const PfPicture *picture, GError **error)
{
  Source *source = g_hash_table_lookup (sources->pictures, picture);

  if (source == NULL) {
    source = g_new0 (Source, 1);
    source->image = read_picture (picture, &source->error);
    if (source->image != NULL && picture->transparent.is_set)
      pf_image_clear_colour (source->image, picture->transparent.argb);
    g_hash_table_insert (sources->pictures, (void *)pf_ref (picture), source);
  }
  if (source->image == NULL && error != NULL)
    *error = g_error_copy (source->error);
  return source->image;
}

static PfImage
sheet_tile (const PfImage *sheet, PfTileRef tile)
{
  const PfCell count = pf_tileset_slice (tile.tileset, sheet->width, sheet->height);

  if (tile.id < 0 || tile.id >= (int64_t)count.x * count.y)
    return (PfImage){ 0 };
  return pf_image_view (sheet, pf_tileset_sheet_area (tile.tileset, count.x, tile.id));
}

PfImage
pf_sources_tile (PfSources *sources, PfTileRef tile)
{
  const PfTile *entry = pf_tile_ref_entry (tile);
  const PfPicture *own = entry != NULL ? entry->picture : NULL;
  const PfPicture *picture = own == NULL && tile.tileset != NULL ? tile.tileset->picture : own;
  const PfImage *image = picture != NULL ? pf_sources_picture (sources, picture, NULL) : NULL;

  if (image == NULL)
    return (PfImage){ 0 };

  PfImage art = own != NULL ? *image : sheet_tile (image, tile);
  if (own != NULL && !pf_rect_is_empty (entry->area))
    art = pf_image_view (image, entry->area);
  return pf_rect_is_empty (pf_image_bounds (&art)) ? (PfImage){ 0 } : art;
}

static const Reel *
reel_of (PfSources *sources, const PfTile *tile)
{
  const size_t count = pf_tile_frame_count (tile);
  Reel *reel = g_hash_table_lookup (sources->reels, tile->frames);
  size_t last = 0;
  int64_t end = 0;

  if (reel != NULL)
    return reel;
  while (last < count - 1 && tile->frames[last].duration > 0)
    last++;
  reel = g_malloc (sizeof *reel + (last + 1) * sizeof *reel->ends);
  reel->loops = count > 1 && tile->frames[last].duration > 0;
  reel->last = last;
  for (size_t i = 0; i <= last; i++)
    reel->ends[i] = end += tile->frames[i].duration;
  g_hash_table_insert (sources->reels, (void *)pf_ref (tile->frames), reel);
  return reel;
}

/* The id of the frame that shows at `time`. As in Tiled, one of no duration ends the animation. */
static int
find_frame (PfSources *sources, const PfTile *tile, int64_t time, PfShowing *showing)
{
  const Reel *reel = reel_of (sources, tile);
  const int64_t period = reel->ends[reel->last];
  const int64_t start = reel->loops ? time - (time % period + period) % period : 0;
  size_t frame = 0;

  for (size_t high = reel->last; frame < high;) {
    const size_t middle = (frame + high) / 2;

    if (time < start + reel->ends[middle])
      high = middle;
    else
      frame = middle + 1;
  }
  if (pf_tile_frame_count (tile) > 1)
    showing->since = MIN (start + (frame > 0 ? reel->ends[frame - 1] : 0), time);
  if (reel->loops || frame < reel->last)
    showing->until = start + reel->ends[frame];
  return tile->frames[frame].tile;
}

PfShowing
pf_sources_showing (PfSources *sources, PfTileRef tile, int64_t time)
{
  const PfTile *entry = pf_tile_ref_entry (tile);
  PfShowing showing = { .since = INT64_MIN, .until = INT64_MAX };

  if (entry != NULL && entry->frames != NULL && time != PF_STILL)
    tile.id = find_frame (sources, entry, time, &showing);
  showing.art = pf_sources_tile (sources, tile);
  if (showing.art.pixels == NULL)
    showing.art = *sources->placeholder;
  return showing;
}
