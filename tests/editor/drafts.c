/* What a draft brings back, and to whom. */
#include "base/path.h"
#include "formats/import.h"
#include "formats/tiled.h"
#include "model/draft.h"
#include "model/tilesets.h"
#include "workbench.h"

static EdDraft *
draft_of (const PfLevel *level, const char *path, const EdDisk *disk)
{
  g_autofree char *home = support_scratch ("drafts");
  g_autoptr (EdDocument) document = ed_document_new (level, path, "Untitled");
  g_autoptr (EdDisk) blank = ed_disk_new ();
  g_autoptr (EdWork) work = ed_work_new (document, disk != NULL ? disk : blank);
  EdDraft *draft = ed_draft_new (home);

  g_assert_true (ed_draft_write (draft, work, NULL));
  return draft;
}

static GPtrArray *
claim (guint expected)
{
  g_autofree char *home = support_scratch ("drafts");
  GPtrArray *drafts = ed_drafts_claim (home);

  g_assert_cmpuint (drafts->len, ==, expected);
  return drafts;
}

static EdWork *
recover (void)
{
  g_autoptr (GPtrArray) drafts = claim (1);
  EdWork *work = ed_draft_read (drafts->pdata[0], (PfWatcher){ 0 }, NULL);

  g_assert_nonnull (work);
  ed_draft_discard (drafts->pdata[0]);
  return work;
}

static void
test_a_draft_has_one_holder (void)
{
  pf_auto const PfLevel *level = level_from_rows ("12");
  EdDraft *draft = draft_of (level, NULL, NULL);

  g_ptr_array_unref (claim (0));
  ed_draft_free (draft);

  g_autoptr (GPtrArray) drafts = claim (1);
  g_assert_cmpstr (ed_draft_name (drafts->pdata[0]), ==, "Untitled");
  g_assert_null (ed_draft_path (drafts->pdata[0]));
  g_ptr_array_unref (claim (0));
  ed_draft_discard (drafts->pdata[0]);
  g_ptr_array_unref (claim (0));
}

static void
test_a_later_version_is_left_alone (void)
{
  pf_auto const PfLevel *level = level_from_rows ("12");
  g_autofree char *home = support_scratch ("drafts");
  g_autofree char *contents = NULL;
  size_t size = 0;

  ed_draft_free (draft_of (level, NULL, NULL));

  g_autoptr (GDir) folder = g_dir_open (home, 0, NULL);
  g_autofree char *path = g_build_filename (home, g_dir_read_name (folder), "draft", NULL);
  g_assert_true (g_file_get_contents (path, &contents, &size, NULL));
  contents[0]++;
  g_assert_true (g_file_set_contents (path, contents, (gssize)size, NULL));
  g_ptr_array_unref (claim (0));
  g_assert_true (g_file_test (path, G_FILE_TEST_EXISTS));
}

/* The files that saving it leads to, which is what must not depend on a crash. */
static void
assert_saved_alike (const PfLevel *level)
{
  g_autofree char *path = support_scratch ("level.tmj");
  g_autofree char *expected = NULL, *actual = NULL;

  ed_draft_free (draft_of (level, NULL, NULL));

  g_autoptr (EdWork) work = recover ();
  g_assert_true (pf_level_save (level, path, NULL));
  g_assert_true (g_file_get_contents (path, &expected, NULL, NULL));
  g_assert_true (pf_level_save (ed_work_level (work), path, NULL));
  g_assert_true (g_file_get_contents (path, &actual, NULL, NULL));
  g_assert_cmpstr (actual, ==, expected);
}

static void
test_a_template_keeps_its_edited_built_in_tileset (void)
{
  pf_auto const PfLevel *level =
      pf_level_load (PF_BUILT_IN "levels/templates/platformer.tmj", NULL);

  pf_text_set (&ed_tilesets_edit (pf_edit (&level), 0)->name, "Mine");
  assert_saved_alike (level);
}

static void
test_an_import_keeps_the_art_that_was_made (void)
{
  g_autofree char *path = support_fixture ("ldtk/worlds.ldtk");
  g_autoptr (PfImport) import = pf_import_read (path, NULL);

  for (guint i = 0; i < import->levels->len; i++)
    assert_saved_alike (g_array_index (import->levels, PfImportedLevel, i).level);
}

static void
test_an_edited_tileset_and_a_newer_file_are_still_known (void)
{
  g_autofree char *path = support_scratch ("level.tmx");
  g_autofree char *tileset_path = support_scratch ("sheet.tsx");
  g_autoptr (EdDisk) before = ed_disk_new ();
  g_autoptr (EdDisk) after = ed_disk_new ();
  pf_auto const PfLevel *saved = level_from_rows ("12");

  pf_text_set (&ed_tilesets_edit (pf_edit (&saved), 0)->path, tileset_path);
  g_assert_true (pf_tileset_save (saved->tilesets.items[0]->tileset, NULL));
  g_assert_true (pf_level_save (saved, path, NULL));
  ed_disk_note (before, saved, path);

  pf_auto const PfLevel *edited = pf_ref (saved);
  pf_text_set (&ed_tilesets_edit (pf_edit (&edited), 0)->name, "Mine");
  ed_draft_free (draft_of (edited, path, before));
  pf_text_set (&pf_edit (&saved)->class_name, "theirs");
  g_assert_true (pf_level_save (saved, path, NULL));

  g_autoptr (EdWork) work = recover ();
  g_autoptr (EdDocument) document = ed_document_new (saved, path, NULL);
  ed_disk_note (after, saved, path);
  ed_work_restore (work, document, after, "Recover");

  const PfLevel *level = ed_document_state (document)->level;
  g_assert_true (ed_document_is_modified (document));
  g_assert_cmpstr (level->tilesets.items[0]->tileset->name, ==, "Mine");
  g_assert_true (ed_disk_needs_writing (after, level->tilesets.items[0]->tileset));
  g_assert_cmpstr (ed_disk_conflict (after, level, path, NULL), ==, path);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/drafts/one-holder", test_a_draft_has_one_holder);
  g_test_add_func ("/drafts/later-version", test_a_later_version_is_left_alone);
  g_test_add_func ("/drafts/template", test_a_template_keeps_its_edited_built_in_tileset);
  g_test_add_func ("/drafts/import", test_an_import_keeps_the_art_that_was_made);
  g_test_add_func ("/drafts/files", test_an_edited_tileset_and_a_newer_file_are_still_known);
  return g_test_run ();
}
