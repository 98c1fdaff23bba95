/* A game's frames allocate nothing once its art is prepared. */
#include "scenes.h"

#include "support/support.h"

#include <stdatomic.h>

static atomic_size_t allocations;

/* The sanitizer has an allocator of its own, and the C library's is known by these names. */
#if defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__)
void *__libc_malloc (size_t size);
void *__libc_calloc (size_t nmemb, size_t size);
void *__libc_realloc (void *ptr, size_t size);

void *
malloc (size_t size)
{
  allocations++;
  return __libc_malloc (size);
}

void *
calloc (size_t nmemb, size_t size)
{
  allocations++;
  return __libc_calloc (nmemb, size);
}

void *
realloc (void *ptr, size_t size)
{
  allocations++;
  return __libc_realloc (ptr, size);
}
#endif

static const PfLevel *
new_game_level (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (g_test_rand_int ());
  g_autoptr (PfImage) sky = pf_image_new (301, 200);
  PfLevel *level = scene_new (&SCENE_GRIDS[0], 120, 20);
  PfTileset *tileset = pf_edit (&pf_list_edit (&level->tilesets, 0)->tileset);
  PfLayer *backdrop = scene_add_layer (level, PF_LAYER_IMAGE);

  pf_tile_set_frames (pf_tileset_edit_tile (tileset, 0), (PfFrame[]){ { 3, 40 }, { 4, 50 } }, 2);
  backdrop->picture = scene_picture (sky);
  backdrop->repeat_x = true;
  backdrop->parallax.x = 0.3;
  scene_scatter (level, random, 1, 0.5)->tint = (PfColour){ true, 0xff8080ff };
  scene_scatter (level, random, SCENE_FIRST_ROUND, 0.2)->opacity = 0.5;

  const int layer = scene_add_layer (level, PF_LAYER_OBJECTS)->id;
  for (int i = 0; i < 30; i++) {
    PfObject *object =
        scene_add_object (level, layer, PF_SHAPE_RECTANGLE, (PfBox){ 50 * i, 90, 31, 20 });
    object->gid = i % 4;
    object->rotation = i % 3 * 20;
  }
  scene_add_object (level, layer, PF_SHAPE_TEXT, (PfBox){ 200, 9, 90, 30 })->caption =
      pf_caption_new ("This way");
  return level;
}

/* Scrolls through the level, and returns how many allocations that took. */
static size_t
play_through (PfRenderer *renderer, PfImage *target, const PfLevel *level, double scale)
{
  const size_t before = allocations;

  for (int frame = 0; frame < 200; frame++) {
    const PfView view = {
      .origin.x = frame * 7.3, .scale = scale, .time = frame * 16, .parallax = true
    };
    pf_render_level (renderer, target, level, &view, NULL);
  }
  return allocations - before;
}

static void
test_warm_frames_allocate_nothing (void)
{
  static const double SCALES[] = { 0.7, 1, 1.37, 3 };
  pf_auto const PfLevel *level = new_game_level ();
  g_autoptr (PfImage) target = pf_image_new (400, 300);

  for (size_t i = 0; i < G_N_ELEMENTS (SCALES); i++) {
    g_autoptr (PfRenderer) renderer = pf_renderer_new ();

    if (play_through (renderer, target, level, SCALES[i]) == 0) {
      g_test_skip ("allocations cannot be counted here");
      return;
    }
    g_assert_cmpuint (play_through (renderer, target, level, SCALES[i]), ==, 0);
  }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/frames/allocations", test_warm_frames_allocate_nothing);
  return g_test_run ();
}
