/* What tmxrasterizer cannot vouch for: newer features, time, parallax and the caller's hooks. */
#include "scenes.h"

#include "gfx/image-file.h"
#include "render/sources.h"
#include "support/support.h"

#define RED UINT32_C (0xffff0000)
#define GREEN UINT32_C (0xff00ff00)

static const PfView PLAIN = { .scale = 1 };

static PfTileset *
edit_tileset (PfLevel *level, size_t index)
{
  return pf_edit (&pf_list_edit (&level->tilesets, index)->tileset);
}

static PfLayer *
add_cell (PfLevel *level, PfCell cell, PfGid gid)
{
  PfLayer *layer = scene_add_layer (level, PF_LAYER_TILES);

  pf_grid_set (&layer->cells, cell, gid);
  return layer;
}

/* The smallest rectangle around what is drawn. */
static PfRect
drawn_area (const PfLevel *level, PfView view)
{
  g_autoptr (PfImage) image = scene_draw (NULL, level, view, 200, 200);
  PfRect area = { 0 };

  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      if (pf_image_row (image, y)[x] != 0)
        area = pf_rect_union (area, (PfRect){ x, y, 1, 1 });
  return area;
}

static void
assert_area (const PfLevel *level, PfView view, PfRect expected)
{
  const PfRect area = drawn_area (level, view);

  g_assert_cmpint (area.x, ==, expected.x);
  g_assert_cmpint (area.y, ==, expected.y);
  g_assert_cmpint (area.width, ==, expected.width);
  g_assert_cmpint (area.height, ==, expected.height);
}

static uint32_t
first_pixel (PfRenderer *renderer, const PfLevel *level)
{
  g_autoptr (PfImage) image = scene_draw (renderer, level, PLAIN, 1, 1);

  return image->pixels[0];
}

static void
test_tiles_are_cut_out_and_fitted (void)
{
  pf_auto const PfLevel *held = pf_level_new (9, 9, 20, 20);
  PfLevel *level = pf_edit (&held);

  add_cell (level, (PfCell){ 2, 4 }, scene_add_tile (level, 100, 100, RED));
  pf_tileset_edit_tile (edit_tileset (level, 0), 0)->area = (PfRect){ 10, 10, 80, 40 };
  assert_area (level, PLAIN, (PfRect){ 40, 60, 80, 40 });
  edit_tileset (level, 0)->fit_to_grid = true;
  assert_area (level, PLAIN, (PfRect){ 40, 80, 20, 20 });
  edit_tileset (level, 0)->keep_aspect = true;
  assert_area (level, PLAIN, (PfRect){ 40, 85, 20, 10 });
  level->orientation = PF_OBLIQUE;
  level->skew = (PfCell){ 10, -5 };
  assert_area (level, PLAIN, (PfRect){ 90, 75, 20, 10 });
}

static void
test_animations_say_when_they_change (void)
{
  pf_auto const PfLevel *level = scene_new (&SCENE_GRIDS[0], 2, 1);
  pf_auto const PfLevel *still = pf_ref (level);
  g_autoptr (PfRenderer) renderer = pf_renderer_new ();
  g_autoptr (PfImage) image = pf_image_new (1, 1);

  pf_tile_set_frames (pf_tileset_edit_tile (edit_tileset (pf_edit (&level), 0), 0),
                      (PfFrame[]){ { 3, 100 }, { 4, 50 } }, 2);
  add_cell (pf_edit (&level), (PfCell){ 0, 0 }, 1);
  add_cell (pf_edit (&still), (PfCell){ 0, 0 }, 5);

  g_assert_cmpint (pf_render_level (renderer, image, level, &PLAIN, NULL), ==, 100);
  g_assert_cmphex (image->pixels[0], !=, first_pixel (NULL, still));
  g_assert_cmpint (
      pf_render_level (renderer, image, level, &(PfView){ .scale = 1, .time = 1600 }, NULL), ==,
      1650);
  g_assert_cmphex (image->pixels[0], ==, first_pixel (NULL, still));
  g_assert_cmpint (
      pf_render_level (renderer, image, level, &(PfView){ .origin.x = 17, .scale = 1 }, NULL), ==,
      -1);
}

/* Plays it a millisecond at a time. */
static int
frame_at (const PfFrame *frames, int count, int time)
{
  int frame = 0;

  for (int shown = 0; time > 0 && frames[frame].duration > 0; time--)
    if (++shown == frames[frame].duration) {
      frame = (frame + 1) % count;
      shown = 0;
    }
  return frame;
}

static void
test_frames_are_found_as_they_are_played (void)
{
  pf_auto const PfLevel *level = scene_new (&SCENE_GRIDS[0], 2, 1);
  PfSources sources;

  pf_sources_init (&sources);
  for (int round = 0; round < 100; round++) {
    PfTileset *tileset = edit_tileset (pf_edit (&level), 0);
    const int count = g_test_rand_int_range (2, 7);
    PfFrame frames[6] = { 0 };

    for (int i = 0; i < count; i++)
      frames[i] = (PfFrame){ i, g_test_rand_int_range (0, 8) };
    pf_tile_set_frames (pf_tileset_edit_tile (tileset, 0), frames, count);
    for (int time = 0; time < 80; time++) {
      const PfShowing showing = pf_sources_showing (&sources, (PfTileRef){ tileset, 0, 0 }, time);
      const int frame = frame_at (frames, count, time);
      int since = time;

      while (since > 0 && frame_at (frames, count, since - 1) == frame)
        since--;
      g_assert_true (showing.art.pixels
                     == pf_sources_tile (&sources, (PfTileRef){ tileset, frame, 0 }).pixels);
      g_assert_cmpint (showing.since, ==, since);
      g_assert_cmpint (showing.until, ==,
                       frames[frame].duration > 0 ? since + frames[frame].duration : INT64_MAX);
    }
  }
  pf_sources_destroy (&sources);
}

static void
test_parallax_follows_the_middle_of_the_view (void)
{
  pf_auto const PfLevel *held = pf_level_new (9, 9, 10, 10);
  PfLevel *level = pf_edit (&held);

  add_cell (level, (PfCell){ 0, 0 }, scene_add_tile (level, 10, 10, RED))->parallax =
      (PfPoint){ 0.5, 0 };
  level->parallax_origin = (PfPoint){ 20, 0 };
  assert_area (level, PLAIN, (PfRect){ 0, 0, 10, 10 });
  assert_area (level, (PfView){ .scale = 1, .parallax = true }, (PfRect){ 40, 100, 10, 10 });
}

static void
test_blend_modes_mix_with_what_is_below (void)
{
  pf_auto const PfLevel *held = pf_level_new (1, 1, 4, 4);
  PfLevel *level = pf_edit (&held);

  add_cell (level, (PfCell){ 0, 0 }, scene_add_tile (level, 4, 4, 0xff80ff00));

  PfLayer *top = add_cell (level, (PfCell){ 0, 0 }, scene_add_tile (level, 4, 4, 0xff804020));
  top->blend_mode = PF_BLEND_MULTIPLY;
  g_assert_cmphex (first_pixel (NULL, level), ==, 0xff404000);
  top->blend_mode = PF_BLEND_ADD;
  g_assert_cmphex (first_pixel (NULL, level), ==, 0xffffff20);
  top->blend_mode = PF_BLEND_DIFFERENCE;
  g_assert_cmphex (first_pixel (NULL, level), ==, 0xff00bf20);
}

static void
test_missing_art_shows_until_it_is_found (void)
{
  g_autofree char *path = support_scratch ("tile.png");
  g_autoptr (PfRenderer) renderer = pf_renderer_new ();
  g_autoptr (PfImage) art = pf_image_new (16, 16);
  pf_auto const PfLevel *held = pf_level_new (4, 4, 16, 16);
  PfLevel *level = pf_edit (&held);

  add_cell (level, (PfCell){ 0, 0 }, 1);
  assert_area (level, PLAIN, (PfRect){ 0, 0, 16, 16 });
  scene_add_tile (level, 16, 16, RED);
  pf_take (&pf_tileset_edit_tile (edit_tileset (level, 0), 0)->picture, pf_picture_new (path));
  assert_area (level, PLAIN, (PfRect){ 0, 0, 16, 16 });

  g_auto (GStrv) missing = pf_renderer_missing (renderer, level);
  g_assert_cmpuint (g_strv_length (missing), ==, 1);
  g_assert_true (g_str_has_prefix (missing[0], path));

  pf_image_fill (art, pf_image_bounds (art), GREEN);
  g_assert_true (pf_image_save_png (art, path, NULL));
  g_assert_cmphex (first_pixel (renderer, level), !=, GREEN);
  pf_renderer_forget (renderer, path);
  g_assert_cmphex (first_pixel (renderer, level), ==, GREEN);
}

static void
test_objects_are_sorted_turned_and_outlined (void)
{
  pf_auto const PfLevel *held = pf_level_new (9, 9, 16, 16);
  PfLevel *level = pf_edit (&held);
  PfLayer *layer = scene_add_layer (level, PF_LAYER_OBJECTS);
  const PfGid red = scene_add_tile (level, 8, 8, RED);
  const PfGid green = scene_add_tile (level, 8, 8, GREEN);

  scene_add_object (level, 1, PF_SHAPE_RECTANGLE, (PfBox){ 0, 30, 30, 30 })->gid = red;
  scene_add_object (level, 1, PF_SHAPE_RECTANGLE, (PfBox){ 0, 8, 0, 0 })->gid = green;
  g_assert_cmphex (first_pixel (NULL, level), ==, RED);
  layer->draw_by_index = true;
  g_assert_cmphex (first_pixel (NULL, level), ==, GREEN);

  pf_list_clear (&layer->objects);
  PfObject *object = scene_add_object (level, 1, PF_SHAPE_RECTANGLE, (PfBox){ 50, 60, 40, 20 });
  assert_area (level, PLAIN, (PfRect){ 0 });
  assert_area (level, (PfView){ .scale = 1, .outlines = true }, (PfRect){ 50, 60, 41, 21 });
  object->gid = red;
  object->rotation = 90;
  assert_area (level, PLAIN, (PfRect){ 50, 60, 20, 40 });
}

static void
test_text_is_aligned_in_its_box (void)
{
  pf_auto const PfLevel *held = pf_level_new (9, 9, 16, 16);
  PfLevel *level = pf_edit (&held);
  PfCaption *caption = pf_caption_new ("<b>");

  scene_add_layer (level, PF_LAYER_OBJECTS);
  scene_add_object (level, 1, PF_SHAPE_TEXT, (PfBox){ 10, 10, 180, 180 })->caption = caption;
  g_assert_false (pf_rect_is_empty (drawn_area (level, PLAIN)));
  g_assert_cmpint (drawn_area (level, PLAIN).x, <, 20);
  caption->horizontal = caption->vertical = PF_TEXT_END;
  g_assert_cmpint (drawn_area (level, PLAIN).x, >, 130);
  g_assert_cmpint (drawn_area (level, PLAIN).y, >, 160);
}

static double
show_hidden (const PfLayerWalk *walk, G_GNUC_UNUSED void *data)
{
  return !walk->visible;
}

static bool
note_object (G_GNUC_UNUSED PfImage *target, const PfView *view, const PfObject *object,
             double opacity, void *log)
{
  g_string_append_printf (log, "object %d at %d, %d%%; ", object->id,
                          (int)(object->x - view->origin.x), (int)(opacity * 100));
  return true;
}

static void
note_layer (G_GNUC_UNUSED PfImage *target, G_GNUC_UNUSED const PfView *view,
            const PfLayerWalk *walk, void *log)
{
  g_string_append_printf (log, "layer %d; ", walk->layer->id);
}

static void
test_hooks_replace_the_drawing (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (PfRenderer) renderer = pf_renderer_new ();
  g_autoptr (PfImage) image = pf_image_new (16, 16);
  pf_auto const PfLevel *held = scene_new (&SCENE_GRIDS[0], 4, 4);
  PfLevel *level = pf_edit (&held);
  const PfRenderHooks hooks = { show_hidden, note_object, note_layer, log, NULL };

  add_cell (level, (PfCell){ 0, 0 }, 1);

  PfLayer *layer = scene_add_layer (level, PF_LAYER_OBJECTS);
  layer->visible = false;
  layer->opacity = 0.5;
  layer->offset.x = -3;
  scene_add_object (level, 2, PF_SHAPE_RECTANGLE, (PfBox){ 0, 16, 16, 16 })->gid = 1;
  scene_add_object (level, 2, PF_SHAPE_RECTANGLE, (PfBox){ 900, 16, 16, 16 });
  pf_render_level (renderer, image, level, &PLAIN, &hooks);
  g_assert_cmpstr (log->str, ==, "layer 1; object 1 at -3, 50%; layer 2; ");
  g_assert_cmphex (image->pixels[0], ==, 0);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/layers/fit", test_tiles_are_cut_out_and_fitted);
  g_test_add_func ("/layers/animation", test_animations_say_when_they_change);
  g_test_add_func ("/layers/frames", test_frames_are_found_as_they_are_played);
  g_test_add_func ("/layers/parallax", test_parallax_follows_the_middle_of_the_view);
  g_test_add_func ("/layers/blend", test_blend_modes_mix_with_what_is_below);
  g_test_add_func ("/layers/missing", test_missing_art_shows_until_it_is_found);
  g_test_add_func ("/layers/objects", test_objects_are_sorted_turned_and_outlined);
  g_test_add_func ("/layers/text", test_text_is_aligned_in_its_box);
  g_test_add_func ("/layers/hooks", test_hooks_replace_the_drawing);
  return g_test_run ();
}
