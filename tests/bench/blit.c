/* Draws sprites, tile layers and parallax layers beside pixman, cairo and SDL2, on one thread.
 *
 * Everyone gets the same list of pictures and places, prepares each picture beforehand, and is told
 * which ones are opaque. A result that is not pixman's ends the program. With --kernels, each set
 * of kernels that the processor has gets a row too. */
#include "bench/bench.h"
#include "gfx/kernels.h"

#include <SDL.h>
#include <pixman.h>

enum {
  RUNS = 40,
  TILE = 16,
  TILES_OF_A_KIND = 64,
  SDL_TOLERANCE = 8, /* it blends straight alpha and divides by 256 */
};

/* One picture, in the form that each library draws fastest. */
typedef struct {
  PfImage *image, *straight;
  bool opaque;
  PfSprite *sprite;
  pixman_image_t *pixman;
  cairo_surface_t *cairo;
  SDL_Surface *sdl;
} Picture;

typedef struct {
  const Picture *picture;
  int x, y;
} Place;

typedef struct {
  GRand *random;
  GPtrArray *pictures;
  GArray *places;
  bool stacked;
  PfPlacedSprite *placed;
  Picture *screen;
} Scene;

/* Takes an image whose colours are not premultiplied. */
static Picture *
picture_new (PfImage *straight)
{
  const int width = straight->width;
  const int height = straight->height;
  Picture *picture = g_new0 (Picture, 1);

  picture->straight = straight;
  picture->image = pf_image_new (width, height);
  for (int i = 0; i < width * height; i++)
    picture->image->pixels[i] = pf_colour_premultiply (straight->pixels[i]);
  picture->sprite = pf_sprite_new (picture->image, PF_BLIT_UPRIGHT);
  picture->opaque = pf_sprite_is_opaque (picture->sprite);
  picture->pixman =
      pixman_image_create_bits (PIXMAN_a8r8g8b8, width, height, picture->image->pixels, width * 4);
  picture->cairo = pf_image_surface (picture->image);
  picture->sdl = SDL_CreateRGBSurfaceWithFormatFrom (straight->pixels, width, height, 32, width * 4,
                                                     SDL_PIXELFORMAT_ARGB8888);
  SDL_SetSurfaceBlendMode (picture->sdl,
                           picture->opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
  return picture;
}

static void
picture_free (void *data)
{
  Picture *picture = data;

  SDL_FreeSurface (picture->sdl);
  cairo_surface_destroy (picture->cairo);
  pixman_image_unref (picture->pixman);
  pf_sprite_free (picture->sprite);
  pf_image_free (picture->image);
  pf_image_free (picture->straight);
  g_free (picture);
}

/* How far inside a shape a point is, in pixels. `shape` varies it, from 0 to 1. */
typedef double Depth (double x, double y, double size, double shape);

static double
inside_block (G_GNUC_UNUSED double x, G_GNUC_UNUSED double y, double size,
              G_GNUC_UNUSED double shape)
{
  return size;
}

static double
inside_disc (double x, double y, double size, G_GNUC_UNUSED double shape)
{
  return size / 2 - hypot (x - size / 2, y - size / 2);
}

static double
inside_slope (double x, double y, double size, double shape)
{
  return y - size / 2 + (x - size / 2) * (2 * shape - 1);
}

static double
inside_hills (double x, double y, double size, double shape)
{
  return y - size * (shape + 0.08 * sin (x / size * 7 + 40 * shape) + 0.02 * sin (x / size * 31));
}

/* A shape with a soft edge, filled with noise. */
static const Picture *
add_picture (Scene *scene, int width, int height, Depth *depth, double shape)
{
  PfImage *image = pf_image_new (width, height);

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++) {
      const double cover = depth (x + 0.5, y + 0.5, height, shape) + 0.5;
      pf_image_row (image, y)[x] =
          (uint32_t)(255 * CLAMP (cover, 0, 1)) << 24 | g_rand_int (scene->random) >> 8;
    }

  Picture *picture = picture_new (image);
  SDL_SetSurfaceRLE (picture->sdl, !picture->opaque);
  g_ptr_array_add (scene->pictures, picture);
  return picture;
}

static void
place (Scene *scene, const Picture *picture, int x, int y)
{
  g_array_append_vals (scene->places, &(Place){ picture, x, y }, 1);
}

static const Picture *
any_picture (Scene *scene, int first, int count)
{
  return scene->pictures->pdata[g_rand_int_range (scene->random, first, first + count)];
}

static Scene
scene_new (int width, int height)
{
  return (Scene){
    .random = g_rand_new (),
    .pictures = g_ptr_array_new_with_free_func (picture_free),
    .places = g_array_new (false, false, sizeof (Place)),
    .screen = picture_new (pf_image_new (width, height)),
  };
}

static Scene
sprite_scene (int width, int height, int size, int count)
{
  Scene scene = scene_new (width, height);

  for (int i = 0; i < 8; i++)
    add_picture (&scene, size, size, inside_disc, 0);
  for (int i = 0; i < count; i++)
    place (&scene, any_picture (&scene, 0, 8),
           g_rand_int_range (scene.random, -size / 2, width - size / 2),
           g_rand_int_range (scene.random, -size / 2, height - size / 2));
  return scene;
}

/* Ground in every cell, walls and slopes in two of five, and round decorations in one of five. The
 * view is scrolled, so that no tile is aligned in memory and those at the edges are clipped. */
static Scene
tile_scene (int width, int height)
{
  Depth *const kinds[] = { inside_block, inside_slope, inside_disc };
  const struct {
    double share;
    int first_kind, kinds;
  } layers[] = { { 1, 0, 1 }, { 0.4, 0, 2 }, { 0.2, 2, 1 } };
  Scene scene = scene_new (width, height);

  for (int i = 0; i < 3 * TILES_OF_A_KIND; i++)
    add_picture (&scene, TILE, TILE, kinds[i / TILES_OF_A_KIND], g_rand_double (scene.random));
  for (size_t i = 0; i < G_N_ELEMENTS (layers); i++)
    for (int y = -3; y < height; y += TILE)
      for (int x = -5; x < width; x += TILE)
        if (g_rand_double (scene.random) < layers[i].share)
          place (&scene,
                 any_picture (&scene, layers[i].first_kind * TILES_OF_A_KIND,
                              layers[i].kinds * TILES_OF_A_KIND),
                 x, y);
  return scene;
}

/* A sky and three ranges of hills, each as large as the screen, scrolled and repeated. */
static Scene
parallax_scene (int width, int height)
{
  Scene scene = scene_new (width, height);

  scene.stacked = true;
  place (&scene, add_picture (&scene, width, height, inside_block, 0), 0, 0);
  for (int i = 0; i < 3; i++) {
    const Picture *hills = add_picture (&scene, width, height, inside_hills, 0.35 + 0.2 * i);
    const int scroll = g_rand_int_range (scene.random, 1, width);

    place (&scene, hills, -scroll, 0);
    place (&scene, hills, width - scroll, 0);
  }
  return scene;
}

static void
draw_ours (void *data)
{
  const Scene *scene = data;
  const PfPlacedSprite *placed = scene->placed;

  if (scene->stacked)
    pf_sprite_draw_stack (scene->screen->image, placed, scene->places->len);
  else
    for (size_t i = 0; i < scene->places->len; i++)
      pf_sprite_draw (scene->screen->image, placed[i].x, placed[i].y, placed[i].sprite, PF_OPAQUE);
}

static void
draw_pixman (void *data)
{
  const Scene *scene = data;

  for (size_t i = 0; i < scene->places->len; i++) {
    const Place at = g_array_index (scene->places, Place, i);
    pixman_image_composite32 (at.picture->opaque ? PIXMAN_OP_SRC : PIXMAN_OP_OVER,
                              at.picture->pixman, NULL, scene->screen->pixman, 0, 0, 0, 0, at.x,
                              at.y, at.picture->image->width, at.picture->image->height);
  }
}

static void
draw_cairo (void *data)
{
  const Scene *scene = data;
  cairo_t *cr = cairo_create (scene->screen->cairo);

  for (size_t i = 0; i < scene->places->len; i++) {
    const Place at = g_array_index (scene->places, Place, i);
    cairo_set_operator (cr, at.picture->opaque ? CAIRO_OPERATOR_SOURCE : CAIRO_OPERATOR_OVER);
    cairo_set_source_surface (cr, at.picture->cairo, at.x, at.y);
    cairo_rectangle (cr, at.x, at.y, at.picture->image->width, at.picture->image->height);
    cairo_fill (cr);
  }
  cairo_destroy (cr);
}

static void
draw_sdl (void *data)
{
  const Scene *scene = data;

  for (size_t i = 0; i < scene->places->len; i++) {
    const Place at = g_array_index (scene->places, Place, i);
    SDL_BlitSurface (at.picture->sdl, NULL, scene->screen->sdl, &(SDL_Rect){ at.x, at.y, 0, 0 });
  }
}

static void
draw_on_black (Scene *scene, BenchWork *draw, PfImage *screen)
{
  pf_image_fill (screen, pf_image_bounds (screen), PF_OPAQUE_BLACK);
  draw (scene);
}

/* The best time to draw the scene, once the picture has proved to be the expected one. */
static double
measure (Scene *scene, BenchWork *draw, const char *name, const PfImage *expected)
{
  PfImage *screen = draw == draw_sdl ? scene->screen->straight : scene->screen->image;
  const int tolerance = draw == draw_sdl ? SDL_TOLERANCE : 0;

  draw_on_black (scene, draw, screen);
  for (int i = 0; i < screen->width * screen->height; i++)
    for (int shift = 0; shift < 32; shift += 8)
      if (abs ((uint8_t)(screen->pixels[i] >> shift) - (uint8_t)(expected->pixels[i] >> shift))
          > tolerance)
        g_error ("%s drew %08x for %08x", name, screen->pixels[i], expected->pixels[i]);
  return bench_time (NULL, draw, scene, RUNS).best;
}

static double
measure_ours (Scene *scene, const PfKernels *kernels, const PfImage *expected)
{
  g_autofree PfPlacedSprite *placed = g_new (PfPlacedSprite, scene->places->len);

  for (size_t i = 0; i < scene->pictures->len; i++) {
    Picture *picture = scene->pictures->pdata[i];
    pf_sprite_free (picture->sprite);
    picture->sprite = pf_sprite_new_with (kernels, picture->image, PF_BLIT_UPRIGHT);
  }
  for (size_t i = 0; i < scene->places->len; i++) {
    const Place at = g_array_index (scene->places, Place, i);
    placed[i] = (PfPlacedSprite){ at.picture->sprite, at.x, at.y, PF_OPAQUE };
  }
  scene->placed = placed;
  return measure (scene, draw_ours, kernels->name, expected);
}

/* Prints a row for each peer. The target is against the fastest. Frees the scene. */
static void
compare (Scene scene, const char *what, double target, bool all_kernels)
{
  static const struct {
    const char *name;
    BenchWork *draw;
  } peers[] = { { "pixman", draw_pixman }, { "cairo", draw_cairo }, { "SDL2 RLE", draw_sdl } };
  PfImage *screen = scene.screen->image;
  g_autoptr (PfImage) expected = pf_image_new (screen->width, screen->height);
  g_autofree char *work = g_strdup_printf ("%s, %dp", what, screen->height);
  double times[G_N_ELEMENTS (peers)];
  size_t fastest = 0;

  draw_on_black (&scene, draw_pixman, screen);
  pf_blit_copy (expected, 0, 0, screen, PF_BLIT_UPRIGHT);
  for (size_t i = 0; i < G_N_ELEMENTS (peers); i++) {
    times[i] = measure (&scene, peers[i].draw, peers[i].name, expected);
    fastest = times[i] < times[fastest] ? i : fastest;
  }

  const double ours = measure_ours (&scene, pf_kernels_best (), expected);
  for (size_t i = 0; i < G_N_ELEMENTS (peers); i++)
    bench_print_ratio (i == 0 ? work : "", ours, peers[i].name, times[i],
                       i == fastest ? target : 0);
  for (int set = 0; all_kernels && set < PF_KERNELS_COUNT; set++) {
    const PfKernels *kernels = pf_kernels_get (set);
    if (kernels && kernels != pf_kernels_best ())
      bench_print_ratio (kernels->name, measure_ours (&scene, kernels, expected),
                         peers[fastest].name, times[fastest], 0);
  }

  g_rand_free (scene.random);
  g_ptr_array_unref (scene.pictures);
  g_array_unref (scene.places);
  picture_free (scene.screen);
}

int
main (int argc, char **argv)
{
  const bool all_kernels = argc > 1 && g_str_equal (argv[1], "--kernels");
  const int heights[] = { 180, 720, 1080 };

  bench_print_header ();
  for (size_t i = 0; i < G_N_ELEMENTS (heights); i++) {
    const int height = heights[i];
    const int width = height * 16 / 9;
    const int count = height < 720 ? 100 : 10000;

    for (int size = 32; size <= 40; size += 8) {
      g_autofree char *what = g_strdup_printf ("%d round sprites of %d px", count, size);
      compare (sprite_scene (width, height, size, count), what, 2, all_kernels);
    }
    compare (tile_scene (width, height), "Three layers of 16 px tiles", 2.5, all_kernels);
    compare (parallax_scene (width, height), "A background and three parallax layers", 3,
             all_kernels);
  }
  return 0;
}
