#include "level/tileset.h"
#include "level/numbering.h"
#include "support/support.h"

static void
test_slicing_takes_every_tile_that_fits (void)
{
  pf_auto const PfTileset *tileset = pf_tileset_new ("sheet");

  for (int round = 0; round < 2000; round++) {
    PfTileset *sheet = pf_edit (&tileset);
    const PfRect image = { 0, 0, g_test_rand_int_range (1, 60), g_test_rand_int_range (1, 60) };
    int id = 0;

    sheet->tile_width = g_test_rand_int_range (1, 20);
    sheet->tile_height = g_test_rand_int_range (1, 20);
    sheet->margin = g_test_rand_int_range (0, 4);
    sheet->spacing = g_test_rand_int_range (0, 4);

    const PfCell count = pf_tileset_slice (sheet, image.width, image.height);
    PfRect tile = { 0, sheet->margin, sheet->tile_width, sheet->tile_height };
    for (; tile.y + tile.height <= image.height; tile.y += tile.height + sheet->spacing)
      for (tile.x = sheet->margin; tile.x + tile.width <= image.width;
           tile.x += tile.width + sheet->spacing)
        g_assert_true (pf_rect_equal (pf_tileset_sheet_area (sheet, count.x, id++), tile));
    g_assert_cmpint (count.x * count.y, ==, id);
  }
}

static void
test_entries_are_sparse_and_in_order (void)
{
  pf_auto const PfTileset *old = pf_tileset_new ("collection");

  for (int i = 0; i < 20; i++)
    pf_tileset_edit_tile (pf_edit (&old), i * 7 % 10 * 3);
  g_assert_cmpint (pf_tileset_id_count (old), ==, 28);
  g_assert_cmpuint (old->tiles.length, ==, 10);
  for (int id = -1; id < 31; id++)
    g_assert_true (pf_tileset_tile (old, id)
                   == (id % 3 == 0 && id < 30 ? old->tiles.items[id / 3] : NULL));

  pf_auto const PfTileset *next = pf_ref (old);
  pf_tile_set_frames (pf_tileset_edit_tile (pf_edit (&next), 3), (PfFrame[]){ { 6, 100 } }, 1);
  g_assert_cmpuint (pf_tile_frame_count (pf_tileset_tile (next, 3)), ==, 1);
  g_assert_cmpuint (pf_tile_frame_count (pf_tileset_tile (old, 3)), ==, 0);
}

static void
test_namesakes_are_told_apart_among_many (void)
{
  pf_auto PfLevel *level = pf_level_new (1, 1, 8, 8);
  int namesakes[5] = { 0 };

  for (int i = 0; i < 100; i++) {
    const int name = g_test_rand_int_range (0, G_N_ELEMENTS (namesakes));
    g_autofree char *path = g_strdup_printf ("/%d/%d.tsj", i, name);
    g_autofree char *number =
        ++namesakes[name] > 1 ? g_strdup_printf (":%d", namesakes[name]) : g_strdup ("");
    g_autofree char *key = g_strdup_printf ("playfield:columns:%d.tsj%s", name, number);
    PfProperty *mark = pf_property_new (key, PF_PROPERTY_INT);
    PfTileset *tileset = pf_tileset_new (NULL);

    tileset->path = pf_text_new (path);
    tileset->picture = pf_picture_new (path);
    tileset->columns = 1;
    mark->integer = i + 2;
    pf_list_append (&level->tilesets, pf_tileset_use_new (i + 1, tileset));
    pf_list_append (&level->properties, mark);
    for (int j = 0; j <= i; j++)
      g_assert_cmpint (pf_level_columns (level, j), ==, j + 2);
  }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/tileset/slicing-takes-every-tile-that-fits",
                   test_slicing_takes_every_tile_that_fits);
  g_test_add_func ("/tileset/entries-are-sparse-and-in-order",
                   test_entries_are_sparse_and_in_order);
  g_test_add_func ("/tileset/namesakes", test_namesakes_are_told_apart_among_many);
  return g_test_run ();
}
