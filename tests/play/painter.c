#include "play/painter.h"

#include "games/games.h"
#include "mechanics/course.h"
#include "play/run.h"
#include "support/support.h"

static int
count_painted (const PfImage *image)
{
  int count = 0;

  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      count += pf_image_row (image, y)[x] != 0;
  return count;
}

static void
test_every_kind_has_a_picture (void)
{
  g_autoptr (PfPainter) painter = pf_painter_new ();

  for (const PfGame *const *game = pf_games (); *game != NULL; game++)
    for (size_t i = 0; i < (*game)->kind_count; i++) {
      g_autoptr (PfImage) image = pf_image_new (32, 32);

      pf_painter_draw_kind (painter, image, (*game)->kinds[i]);
      g_assert_cmpint (count_painted (image), >, 60);
    }
}

static void
test_objects_at_any_zoom (void)
{
  pf_auto PfLevel *level = COURSE ("X");
  const PfGame *game = pf_game_of (level);
  const PfObject *crate = pf_level_find_object (level, 1).object;
  PfObject *dressed = course_add (level, "crate", (PfBox){ 0, 40, 40, 40 });
  const PfObject *other = course_add (level, "teapot", (PfBox){ 0, 0, 40, 40 });
  g_autoptr (PfPainter) painter = pf_painter_new ();

  dressed->gid = 1;
  for (int doubling = 0; doubling < 16; doubling++) {
    const double scale = (1 << doubling) / 64.0;
    const PfView view = { .origin = { 20 - 4 / scale, 20 - 4 / scale }, .scale = scale };
    g_autoptr (PfImage) image = pf_image_new (8, 8);

    g_assert_false (pf_painter_draw_object (painter, image, &view, game, level, dressed, 1));
    g_assert_false (pf_painter_draw_object (painter, image, &view, game, level, other, 1));
    g_assert_cmpint (count_painted (image), ==, 0);
    g_assert_true (pf_painter_draw_object (painter, image, &view, game, level, crate, 1));
    g_assert_cmpint (count_painted (image), >=, scale < 1 ? 1 : 64);
  }
}

static void
test_art_is_rasterised_once (void)
{
  const PfArt *art = pf_game_kind (pf_games ()[0], "player")->art;
  g_autoptr (PfSpriteCache) cache = pf_sprite_cache_new (20000);
  g_autoptr (PfImage) image = pf_image_new (100, 100);

  for (int x = 0; x < 50; x++)
    pf_sprite_cache_draw (cache, image, art, 2, (PfRect){ x, 0, 40, 40 }, false, PF_OPAQUE);
  g_assert_cmpuint (pf_sprite_cache_use (cache).misses, ==, 1);
  g_assert_cmpuint (pf_sprite_cache_use (cache).hits, ==, 49);

  for (int size = 10; size < 60; size++) {
    pf_sprite_cache_draw (cache, image, art, 2, (PfRect){ 0, 0, size, size }, true, PF_OPAQUE);
    g_assert_cmpuint (pf_sprite_cache_use (cache).bytes, <=, 20000);
  }
}

static void
test_large_art_is_kept_while_in_view (void)
{
  const PfArt *art = pf_game_kind (pf_games ()[0], "crate")->art;
  g_autoptr (PfSpriteCache) cache = pf_sprite_cache_new (1 << 20);
  g_autoptr (PfImage) image = pf_image_new (1100, 20);

  pf_sprite_cache_draw (cache, image, art, 0, (PfRect){ 0, 0, 5000, 20 }, false, PF_OPAQUE);
  g_assert_cmpuint (pf_sprite_cache_use (cache).bytes, ==, 0);
  for (int i = 0; i < 2; i++)
    pf_sprite_cache_draw (cache, image, art, 0, pf_image_bounds (image), false, PF_OPAQUE);
  g_assert_cmpuint (pf_sprite_cache_use (cache).hits, ==, 1);
}

static uint32_t
middle_of_crate (int size, bool mirrored)
{
  const PfArt *art = pf_game_kind (pf_games ()[0], "crate")->art;
  g_autoptr (PfSpriteCache) cache = pf_sprite_cache_new (1 << 20);
  g_autoptr (PfImage) image = pf_image_new (8, 8);

  pf_sprite_cache_draw (cache, image, art, 0, (PfRect){ -size / 2, -size / 2, size, size },
                        mirrored, PF_OPAQUE);
  g_assert_cmpint (count_painted (image), ==, 64);
  return pf_image_row (image, 4)[4];
}

static void
test_vast_art_looks_like_large_art (void)
{
  const uint32_t expected = middle_of_crate (5000, false);

  for (int size = 70001; size < 1 << 29; size *= 7)
    g_assert_cmphex (middle_of_crate (size, size % 4 == 1), ==, expected);
}

static PfImage *
first_frame (const PfLevel *level)
{
  g_autoptr (PfStage) stage = pf_stage_for_level (level, NULL);
  g_autoptr (PfRun) run = pf_run_new (stage, 1);
  g_autoptr (PfPainter) painter = pf_painter_new ();
  PfImage *image = pf_image_new (stage->view_width, stage->view_height);

  pf_run_draw (run, painter, image, 1, 1, false);
  pf_unref (level);
  return image;
}

static void
test_an_object_wears_its_tile (void)
{
  PfLevel *worn = COURSE ("P ");

  course_add (worn, "crate", (PfBox){ 40, 40, 40, 40 })->gid = course_gid ('#');

  g_autoptr (PfImage) as_object = first_frame (worn);
  g_autoptr (PfImage) as_tile = first_frame (COURSE ("P#"));
  for (int y = 0; y < as_tile->height; y++)
    g_assert_cmpmem (pf_image_row (as_object, y), sizeof (uint32_t) * as_object->width,
                     pf_image_row (as_tile, y), sizeof (uint32_t) * as_tile->width);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/painter/kinds", test_every_kind_has_a_picture);
  g_test_add_func ("/painter/zoom", test_objects_at_any_zoom);
  g_test_add_func ("/painter/cache", test_art_is_rasterised_once);
  g_test_add_func ("/painter/large-art", test_large_art_is_kept_while_in_view);
  g_test_add_func ("/painter/vast-art", test_vast_art_looks_like_large_art);
  g_test_add_func ("/painter/worn-tile", test_an_object_wears_its_tile);
  return g_test_run ();
}
