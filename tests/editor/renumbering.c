/* Resized art: a level, its tilesets and the other levels of its game keep their look. */
#include "base/file.h"
#include "formats/game-file.h"
#include "formats/refit.h"
#include "formats/tiled.h"
#include "gfx/image-file.h"
#include "level/numbering.h"
#include "level/renumber.h"
#include "model/disk.h"
#include "model/stamp.h"
#include "model/tilesets.h"
#include "play/check.h"
#include "workbench.h"

#include <glib/gstdio.h>
#include <unistd.h>

static PfCell
size_of (int columns, int rows)
{
  return (PfCell){ columns * CELL, rows * CELL };
}

static PfCell
place_of (const PfTileset *tileset, int id)
{
  return (PfCell){ id % tileset->columns, id / tileset->columns };
}

/* A tile that was cut off must be beyond the sheet, and any other in its column and row. */
static void
assert_same_tile (PfTileRef before, PfTileRef after)
{
  const PfCell was = place_of (before.tileset, before.id), is = place_of (after.tileset, after.id);

  g_assert_cmpstr (after.tileset->name, ==, before.tileset->name);
  g_assert_cmphex (after.flags, ==, before.flags);
  if (was.x < after.tileset->columns)
    g_assert_true (is.x == was.x && is.y == was.y);
  else
    g_assert_cmpint (after.id, >=, after.tileset->tile_count);
}

/* Every tile has an entry that is classed by its id, and is in an animation and a Wang set. */
static PfTileset *
marked_sheet (const char *name, int columns, int rows)
{
  PfTileset *tileset = sheet_new (name, columns, rows);
  PfWangSet *set = pf_wang_set_new ("ground", PF_WANG_CORNER);
  PfWangColour *colour = pf_wang_colour_new ("grass");

  for (int id = 0; id < tileset->tile_count; id++) {
    g_autofree char *class_name = g_strdup_printf ("%d", id);
    PfTile *tile = pf_tileset_edit_tile (tileset, id);

    pf_text_set (&tile->class_name, class_name);
    pf_tile_set_frames (tile, &(PfFrame){ id, 100 }, 1);
    pf_list_append (&set->tiles, pf_wang_tile_new (id));
  }
  colour->tile = tileset->tile_count - 1;
  pf_list_append (&set->colours, colour);
  pf_list_append (&tileset->wang_sets, set);
  return tileset;
}

static void
assert_same_marks (PfTileRef before, PfTileRef after)
{
  const PfWangSet *set = after.tileset->wang_sets.items[0];

  g_assert_cmpstr (pf_tile_ref_entry (after)->class_name, ==,
                   pf_tile_ref_entry (before)->class_name);
  g_assert_cmpint (pf_tile_ref_entry (after)->frames[0].tile, ==, after.id);
  g_assert_cmpint (set->tiles.items[before.id]->tile, ==, after.id);
  g_assert_cmpint (set->tile, ==, -1);
  if (before.id == before.tileset->tile_count - 1)
    g_assert_cmpint (set->colours.items[0]->tile, ==, after.id);
}

static void
test_any_resizing_keeps_every_tile (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int round = 0; round < 300; round++) {
    pf_auto PfLevel *before = pf_level_new (200, 1, CELL, CELL);
    PfLayer *tiles = pf_level_add_layer (before, 0, 0, pf_layer_new (PF_LAYER_TILES, "Tiles"));
    const int objects = pf_level_add_layer (before, 0, 1, pf_layer_new (PF_LAYER_OBJECTS, ""))->id;
    int count = 0;

    for (const char *name = "abc"; *name != '\0'; name++) {
      PfTileset *sheet =
          marked_sheet (name, g_rand_int_range (random, 1, 8), g_rand_int_range (random, 1, 8));

      pf_list_append (&before->tilesets, pf_tileset_use_new (count + 1, sheet));
      count += sheet->tile_count;
    }
    for (int i = 0; i < count; i++) {
      const PfGid gid = (i + 1) | (g_rand_int (random) & PF_GID_FLAGS);

      pf_grid_set (&tiles->cells, (PfCell){ i, 0 }, gid);
      pf_level_add_object (before, objects, pf_object_new (PF_SHAPE_RECTANGLE))->gid = gid;
    }

    pf_auto const PfLevel *after = pf_ref (before);
    pf_level_refit (pf_edit (&after), round % 3,
                    size_of (g_rand_int_range (random, 1, 10), g_rand_int_range (random, 1, 10)));
    for (int i = 0; i < count; i++) {
      const PfGid gid = pf_grid_get (&after->layers.items[0]->cells, (PfCell){ i, 0 });
      const PfTileRef was = pf_level_tile (before, pf_grid_get (&tiles->cells, (PfCell){ i, 0 }));

      assert_same_tile (was, pf_level_tile (after, gid));
      assert_same_marks (was, pf_level_tile (after, gid));
      g_assert_cmphex (after->layers.items[1]->objects.items[i]->gid, ==, gid);
    }
  }
}

/* A game whose levels, in two folders, show tile 9 of an external sheet of 8 columns. */
typedef struct {
  char *image, *tileset, *levels[4];
} Game;

static void
game_clear (Game *game)
{
  g_free (game->image);
  g_free (game->tileset);
  for (size_t i = 0; i < G_N_ELEMENTS (game->levels); i++)
    g_free (game->levels[i]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Game, game_clear)

static Game
game_new (void)
{
  Game game = { support_scratch ("sheet.png"),
                support_scratch ("sheet.tsx"),
                { support_scratch ("a/one.tmj"), support_scratch ("b/two.tmx"),
                  support_scratch ("a/unlisted.json") } };
  g_autofree char *path = support_scratch ("game.json");
  g_autoptr (GBytes) list =
      pf_game_file_encode ("", (const char *[]){ game.levels[0], game.levels[1], NULL }, path);
  pf_auto PfLevel *level = level_from_rows ("9");
  PfTileset *tileset = ed_tilesets_edit (level, 0);

  pf_text_set (&tileset->path, game.tileset);
  pf_text_set (&pf_edit (&tileset->picture)->path, game.image);
  g_assert_true (pf_tileset_save (tileset, NULL) && pf_file_write (path, list, NULL));
  for (char **file = game.levels; *file != NULL; file++) {
    g_autofree char *folder = g_path_get_dirname (*file);

    g_mkdir (folder, 0700);
    g_assert_true (pf_level_save (level, *file, NULL));
  }
  return game;
}

static int
widen (const Game *game, GError **error)
{
  g_autoptr (PfRefit) refit = pf_refit_new (game->image, size_of (10, 8));

  return pf_refit_files (refit, (const char *[]){ game->levels[0], NULL }, (PfWatcher){ 0 }, error);
}

static void
assert_columns (const Game *game, int columns)
{
  for (char *const *file = game->levels; *file != NULL; file++) {
    pf_auto const PfLevel *level = pf_level_load (*file, NULL);

    g_assert_cmpint (level->tilesets.items[0]->tileset->columns, ==, columns);
    g_assert_cmpint (pf_grid_get (&level->layers.items[0]->cells, (PfCell){ 0, 0 }), ==,
                     columns + 1);
  }
}

static void
test_the_whole_game_is_renumbered_once (void)
{
  g_auto (Game) game = game_new ();
  g_autofree char *alias = support_scratch ("a/alias.tmj");

  g_assert_no_errno (symlink (game.levels[0], alias));
  g_assert_cmpint (widen (&game, NULL), ==, 4);
  g_assert_cmpint (widen (&game, NULL), ==, 0);
  assert_columns (&game, 10);
}

static guint
count_findings (const char *path)
{
  g_autoptr (PfRenderer) renderer = pf_renderer_new ();
  g_autoptr (GPtrArray) findings = pf_findings_new ();
  pf_auto const PfLevel *level = pf_level_load (path, NULL);

  pf_check_art (renderer, level, findings);
  return findings->len;
}

static void
test_check_reports_it_until_it_is_renumbered (void)
{
  g_auto (Game) game = game_new ();
  g_autoptr (PfImage) taller = pf_image_new (8 * CELL, 10 * CELL);
  g_autoptr (PfImage) wider = pf_image_new (10 * CELL, 8 * CELL);

  pf_image_save_png (taller, game.image, NULL);
  g_assert_cmpuint (count_findings (game.levels[1]), ==, 0);
  pf_image_save_png (wider, game.image, NULL);
  g_assert_cmpuint (count_findings (game.levels[1]), ==, 1);
  widen (&game, NULL);
  g_assert_cmpuint (count_findings (game.levels[1]), ==, 0);
}

/* The second half of the work is the writing, so by then a file has been replaced. */
static bool
stop_while_writing (double done, G_GNUC_UNUSED void *data)
{
  return done <= 0.5;
}

static void
test_a_failure_changes_no_file (void)
{
  g_auto (Game) game = game_new ();
  g_autoptr (PfRefit) refit = pf_refit_new (game.image, size_of (10, 8));
  g_autoptr (GError) error = NULL;

  g_chmod (game.tileset, 0444);
  g_assert_cmpint (widen (&game, &error), ==, -1);
  g_assert_true (g_str_has_prefix (error->message, game.tileset));
  assert_columns (&game, 8);

  g_chmod (game.tileset, 0644);
  g_assert_cmpint (pf_refit_files (refit, (const char *const *)game.levels,
                                   (PfWatcher){ .goes_on = stop_while_writing }, NULL),
                   ==, -1);
  assert_columns (&game, 8);
}

/* A crash leaves some levels written, and the tileset not. */
static void
test_a_second_go_finishes_after_a_crash (void)
{
  g_auto (Game) game = game_new ();
  g_autoptr (GBytes) tileset = pf_file_read (game.tileset, NULL);
  g_autoptr (GBytes) level = pf_file_read (game.levels[1], NULL);

  widen (&game, NULL);
  pf_file_write (game.tileset, tileset, NULL);
  pf_file_write (game.levels[1], level, NULL);
  g_assert_cmpint (widen (&game, NULL), ==, 2);
  assert_columns (&game, 10);
}

static PfGid
first_gid (const PfLevel *level)
{
  return pf_grid_get (&level->layers.items[0]->cells, (PfCell){ 0, 0 });
}

static void
test_a_level_that_was_left_out_is_noticed (void)
{
  g_auto (Game) game = game_new ();
  g_autofree char *path = support_scratch ("b/elsewhere.tmj");
  g_autoptr (PfImage) wider = pf_image_new (10 * CELL, 8 * CELL);
  pf_auto const PfLevel *level = pf_level_load (game.levels[0], NULL);

  pf_level_save (level, path, NULL);
  pf_image_save_png (wider, game.image, NULL);
  widen (&game, NULL);
  g_assert_cmpuint (count_findings (path), ==, 1);

  pf_take (&level, pf_level_load (path, NULL));
  const PfTileset *tileset = level->tilesets.items[0]->tileset;
  g_assert_cmpint (pf_level_columns (level, 0), ==, PF_UNKNOWN_COLUMNS);
  pf_level_catch_up (pf_edit (&level), 0, pf_tileset_former_columns (tileset).columns[0]);
  g_assert_cmpint (first_gid (level), ==, 11);
  pf_level_save (level, path, NULL);
  g_assert_cmpuint (count_findings (path), ==, 0);

  /* A level that takes the tileset up afterwards is in step with it. */
  pf_auto PfLevel *fresh = pf_level_new (1, 1, CELL, CELL);
  ed_tilesets_adopt (fresh, pf_level_tile (level, 11));
  g_assert_cmpint (pf_level_columns (fresh, 0), ==, 10);
}

static void
test_templates_are_renumbered_too (void)
{
  static const char TEMPLATE[] = "{\"type\": \"template\", \"studio\": 7, \"object\": {\"gid\": 9},"
                                 "\"tileset\": {\"firstgid\": 1, \"source\": \"../sheet.tsx\"}}";
  g_auto (Game) game = game_new ();
  g_autofree char *used = support_scratch ("b/used.tj"), *loose = support_scratch ("a/loose.tj");
  g_autofree char *text = NULL;
  pf_auto const PfLevel *level = pf_level_load (game.levels[0], NULL);
  const int layer =
      pf_level_add_layer (pf_edit (&level), 0, 1, pf_layer_new (PF_LAYER_OBJECTS, ""))->id;

  g_file_set_contents (used, TEMPLATE, -1, NULL);
  g_file_set_contents (loose, TEMPLATE, -1, NULL);
  pf_level_add_object (pf_edit (&level), layer, pf_object_new (PF_SHAPE_RECTANGLE))->template =
      pf_template_load (used);
  pf_level_save (level, game.levels[0], NULL);
  g_assert_cmpint (widen (&game, NULL), ==, 6);

  pf_take (&level, pf_level_load (game.levels[0], NULL));
  const PfObject *instance = level->layers.items[1]->objects.items[0];
  g_assert_cmpint (instance->gid, ==, 0);
  g_assert_cmpint (pf_object_tile (level, instance).id, ==, 10);
  g_file_get_contents (loose, &text, NULL, NULL);
  g_assert_nonnull (strstr (text, "\"gid\": 11"));
  g_assert_nonnull (strstr (text, "\"studio\": 7"));
}

static void
test_what_was_copied_before_keeps_its_look (void)
{
  g_auto (Game) game = game_new ();
  pf_auto const PfLevel *before = pf_level_load (game.levels[0], NULL);
  pf_auto const PfLevel *after = pf_ref (before);
  pf_auto const EdStamp *stamp =
      ed_stamp_from_layer (before, before->layers.items[0], (PfRect){ 0, 0, 1, 1 });
  g_auto (PfGrid) cells = { 0 };

  pf_level_refit (pf_edit (&after), 0, size_of (10, 8));
  ed_stamp_adopt (stamp, pf_edit (&after), &cells);
  g_assert_cmpint (pf_grid_get (&cells, (PfCell){ 0, 0 }), ==, 11);
  g_assert_cmpint (ed_tilesets_adopt (pf_edit (&after), pf_level_tile (before, 9)), ==, 11);
  ed_stamp_follow (pf_edit (&stamp), before, after);
  g_assert_cmpint (ed_stamp_first (stamp).id, ==, 10);
  ed_stamp_follow (pf_edit (&stamp), after, before);
  g_assert_cmpint (ed_stamp_first (stamp).id, ==, 8);
}

static void
test_saving_after_undo_keeps_the_shared_numbering (void)
{
  g_auto (Game) game = game_new ();
  g_autoptr (EdDisk) disk = ed_disk_new ();
  pf_auto const PfLevel *old = pf_level_load (game.levels[0], NULL);

  ed_disk_note (disk, old, game.levels[0]);
  GPtrArray *begun = ed_disk_begin_refit (disk);
  g_autoptr (PfRefit) refit = pf_refit_new (game.image, size_of (10, 8));
  pf_refit_files (refit, (const char *[]){ game.levels[0], NULL }, (PfWatcher){ 0 }, NULL);
  ed_disk_end_refit (disk, begun, refit, true);
  g_assert_null (ed_disk_conflict (disk, old, game.levels[0], NULL));

  pf_text_set (&pf_edit (&old)->class_name, "edited");
  EdSave *save = ed_save_begin (disk, old, game.levels[0]);
  g_assert_true (ed_save_write (save, (PfWatcher){ 0 }, NULL));
  ed_save_end (save, disk);
  assert_columns (&game, 10);
}

static void
test_a_change_meanwhile_is_not_taken_for_the_renumbering (void)
{
  g_auto (Game) game = game_new ();
  g_autoptr (EdDisk) disk = ed_disk_new ();
  pf_auto const PfLevel *level = pf_level_load (game.levels[0], NULL);
  g_autoptr (PfRefit) refit = pf_refit_new (game.image, size_of (10, 8));

  ed_disk_note (disk, level, game.levels[0]);
  ed_disk_note (disk, level, game.levels[1]);
  GPtrArray *begun = ed_disk_begin_refit (disk);
  g_chmod (game.tileset, 0444); /* It comes last, so the levels are written and put back. */
  g_assert_cmpint (pf_refit_files (refit, (const char *const *)game.levels, (PfWatcher){ 0 }, NULL),
                   ==, -1);
  g_assert_true (g_file_set_contents (game.levels[1], "theirs", -1, NULL));
  ed_disk_end_refit (disk, begun, refit, false);
  g_assert_false (ed_disk_has_changed (disk, game.levels[0]));
  g_assert_true (ed_disk_has_changed (disk, game.levels[1]));
}

static void
test_an_open_level_follows_its_renumbered_tileset (void)
{
  g_auto (Game) game = game_new ();
  g_autoptr (EdDisk) disk = ed_disk_new ();
  pf_auto const PfLevel *level = pf_level_load (game.levels[0], NULL);

  ed_disk_note (disk, level, NULL);
  widen (&game, NULL);

  g_autoptr (GPtrArray) fresh = ed_disk_reread_tilesets (disk, level);
  g_assert_true (ed_disk_take_tilesets (pf_edit (&level), fresh));
  g_assert_cmpint (pf_grid_get (&level->layers.items[0]->cells, (PfCell){ 0, 0 }), ==, 11);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/renumbering/every-tile", test_any_resizing_keeps_every_tile);
  g_test_add_func ("/renumbering/whole-game", test_the_whole_game_is_renumbered_once);
  g_test_add_func ("/renumbering/check", test_check_reports_it_until_it_is_renumbered);
  g_test_add_func ("/renumbering/failure", test_a_failure_changes_no_file);
  g_test_add_func ("/renumbering/crash", test_a_second_go_finishes_after_a_crash);
  g_test_add_func ("/renumbering/left-out", test_a_level_that_was_left_out_is_noticed);
  g_test_add_func ("/renumbering/templates", test_templates_are_renumbered_too);
  g_test_add_func ("/renumbering/copies", test_what_was_copied_before_keeps_its_look);
  g_test_add_func ("/renumbering/undo", test_saving_after_undo_keeps_the_shared_numbering);
  g_test_add_func ("/renumbering/meanwhile",
                   test_a_change_meanwhile_is_not_taken_for_the_renumbering);
  g_test_add_func ("/renumbering/follow", test_an_open_level_follows_its_renumbered_tileset);
  return g_test_run ();
}
