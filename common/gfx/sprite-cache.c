#include "gfx/sprite-cache.h"

#include "base/file.h"
#include "gfx/scale.h"
#include "gfx/sprite.h"

#include <librsvg/rsvg.h>

enum {
  LONGEST_SMALL_SIDE = 1024,
  LONGEST_DRAWN_SIDE = 1 << 16, /* cairo takes seconds over far longer curves, and overflows */
  MOST_ROTATION_PIXELS = 8 << 20,
};

typedef struct {
  const PfArt *art;
  int frame, width, height;
  bool mirrored;
} Key;

typedef struct {
  PfRotation *rotation;
  PfCell size;
  int headings;
} Turned;

struct PfSpriteCache {
  GHashTable *drawings; /* PfArt to RsvgHandle */
  GHashTable *sprites;  /* Key to PfSprite */
  GHashTable *turned;   /* a Key with no size to Turned */
  PfSpriteCacheUse use;
};

static guint
key_hash (gconstpointer data)
{
  const Key *key = data;

  return ((g_direct_hash (key->art) * 31 + key->frame) * 1021 + key->width) * 1021 + key->height;
}

static gboolean
key_equal (gconstpointer first, gconstpointer second)
{
  const Key *a = first;
  const Key *b = second;

  return a->art == b->art && a->frame == b->frame && a->width == b->width && a->height == b->height
         && a->mirrored == b->mirrored;
}

static void
turned_free (void *data)
{
  Turned *turned = data;

  pf_rotation_free (turned->rotation);
  g_free (turned);
}

PfSpriteCache *
pf_sprite_cache_new (size_t budget)
{
  PfSpriteCache *cache = g_new0 (PfSpriteCache, 1);

  cache->drawings = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  cache->sprites =
      g_hash_table_new_full (key_hash, key_equal, g_free, (GDestroyNotify)pf_sprite_free);
  cache->turned = g_hash_table_new_full (key_hash, key_equal, g_free, turned_free);
  cache->use.budget = budget;
  return cache;
}

void
pf_sprite_cache_free (PfSpriteCache *cache)
{
  g_hash_table_unref (cache->drawings);
  g_hash_table_unref (cache->sprites);
  g_hash_table_unref (cache->turned);
  g_free (cache);
}

static RsvgHandle *
drawing_of (PfSpriteCache *cache, const PfArt *art)
{
  RsvgHandle *drawing = g_hash_table_lookup (cache->drawings, art);

  if (drawing == NULL) {
    g_autoptr (GBytes) text = pf_file_read (art->path, NULL);

    g_assert (text != NULL);
    drawing =
        rsvg_handle_new_from_data (g_bytes_get_data (text, NULL), g_bytes_get_size (text), NULL);
    g_assert (drawing != NULL);
    g_hash_table_insert (cache->drawings, (void *)art, drawing);
  }
  return drawing;
}

/* The `part` of a frame, in the frame's own pixels. */
static PfImage *
rasterise (PfSpriteCache *cache, const Key *key, PfRect part)
{
  const PfArt *art = key->art;
  const RsvgRectangle strip = { 0, 0, art->width * art->frame_count, art->height };
  PfImage *image = pf_image_new (part.width, part.height);
  cairo_surface_t *surface = pf_image_surface (image);
  cairo_t *cr = cairo_create (surface);

  cairo_translate (cr, (key->mirrored ? key->width : 0) - part.x, -part.y);
  cairo_scale (cr, (key->mirrored ? -1.0 : 1.0) * key->width / art->width,
               (double)key->height / art->height);
  cairo_translate (cr, -key->frame * art->width, 0);
  rsvg_handle_render_document (drawing_of (cache, art), cr, &strip, NULL);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return image;
}

static size_t
bytes_of (int width, int height)
{
  return sizeof (uint32_t) * width * height;
}

static const PfSprite *
sprite_of (PfSpriteCache *cache, const Key *key)
{
  PfSprite *sprite = g_hash_table_lookup (cache->sprites, key);

  if (sprite != NULL) {
    cache->use.hits++;
    return sprite;
  }

  const size_t bytes = bytes_of (key->width, key->height);
  if (cache->use.bytes + bytes > cache->use.budget) {
    g_hash_table_remove_all (cache->sprites);
    cache->use.bytes = 0;
  }

  g_autoptr (PfImage) image = rasterise (cache, key, (PfRect){ 0, 0, key->width, key->height });
  sprite = pf_sprite_new (image, PF_BLIT_UPRIGHT);
  g_hash_table_insert (cache->sprites, g_memdup2 (key, sizeof *key), sprite);
  cache->use.misses++;
  cache->use.bytes += bytes;
  return sprite;
}

/* A large frame that is mostly out of view, or that would crowd out all others, is better drawn
 * from its vectors each time. One that is in view, such as a background, is not. */
static bool
is_worth_caching (const PfSpriteCache *cache, PfRect place, PfRect seen)
{
  return MAX (place.width, place.height) <= LONGEST_SMALL_SIDE
         || bytes_of (place.width, place.height)
                <= MIN (2 * bytes_of (seen.width, seen.height), cache->use.budget / 4 * 3);
}

/* As rasterise(), for a frame of any size: a vast one is drawn smaller, and enlarged. */
static PfImage *
rasterise_large (PfSpriteCache *cache, Key key, PfRect part)
{
  const PfCell grain = { (key.width - 1) / LONGEST_DRAWN_SIDE + 1,
                         (key.height - 1) / LONGEST_DRAWN_SIDE + 1 };

  if (grain.x == 1 && grain.y == 1)
    return rasterise (cache, &key, part);
  key.width = (key.width - 1) / grain.x + 1;
  key.height = (key.height - 1) / grain.y + 1;

  g_autoptr (PfImage) coarse =
      rasterise (cache, &key,
                 (PfRect){ part.x / grain.x, part.y / grain.y, part.width / grain.x + 2,
                           part.height / grain.y + 2 });
  PfImage *image = pf_image_new (part.width, part.height);
  pf_scale_nearest (image,
                    (PfRect){ -(part.x % grain.x), -(part.y % grain.y), coarse->width * grain.x,
                              coarse->height * grain.y },
                    coarse);
  return image;
}

void
pf_sprite_cache_draw (PfSpriteCache *cache, PfImage *target, const PfArt *art, int frame,
                      PfRect place, bool mirrored, uint8_t opacity)
{
  const Key key = { art, frame, place.width, place.height, mirrored };
  const PfRect seen = pf_rect_intersect (place, pf_image_bounds (target));

  g_assert (frame >= 0 && frame < art->frame_count);
  if (pf_rect_is_empty (seen))
    return;
  if (is_worth_caching (cache, place, seen)) {
    pf_sprite_draw (target, place.x, place.y, sprite_of (cache, &key), opacity);
    return;
  }

  const PfRect part = { seen.x - place.x, seen.y - place.y, seen.width, seen.height };
  g_autoptr (PfImage) image = rasterise_large (cache, key, part);
  pf_blit_blend (target, seen.x, seen.y, image, PF_BLIT_UPRIGHT, opacity);
}

const PfRotation *
pf_sprite_cache_rotation (PfSpriteCache *cache, const PfArt *art, int frame, PfCell size,
                          int headings)
{
  const Key key = { .art = art, .frame = frame };
  Turned *turned = g_hash_table_lookup (cache->turned, &key);

  g_assert (frame >= 0 && frame < art->frame_count);
  if (turned != NULL && pf_cell_equal (turned->size, size) && turned->headings == headings) {
    cache->use.hits++;
    return turned->rotation;
  }

  const int density = headings > 1 && MAX (size.x, size.y) <= LONGEST_SMALL_SIDE ? 2 : 1;
  const int affordable = MAX (MOST_ROTATION_PIXELS / size.x / size.y, PF_MIN_HEADINGS);
  const Key dense = { art, frame, density * size.x, density * size.y, false };
  g_autoptr (PfImage) image =
      rasterise (cache, &dense, (PfRect){ 0, 0, dense.width, dense.height });

  turned = g_new (Turned, 1);
  *turned =
      (Turned){ pf_rotation_new (image, density, MIN (headings, affordable)), size, headings };
  g_hash_table_insert (cache->turned, g_memdup2 (&key, sizeof key), turned);
  cache->use.misses++;
  return turned->rotation;
}

PfSpriteCacheUse
pf_sprite_cache_use (const PfSpriteCache *cache)
{
  return cache->use;
}
