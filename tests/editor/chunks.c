/* The chunk grid tool, and the surveys that it waits for. */
#include "workbench.h"

#include "mechanics/course.h"
#include "model/selection.h"
#include "modes/platformer/chunk-tool.h"
#include "play/lint.h"

enum {
  PLATFORM = 3, /* ids, after the player and the goal */
  CRATE,
  DIAMOND,
};

typedef struct {
  Workbench *bench;
  EdChunks *chunks;
} Fixture;

static void
catch_up (const Fixture *fixture)
{
  ed_chunks_follow (fixture->chunks, level_of (fixture->bench));
  while (ed_chunks_is_busy (fixture->chunks))
    g_main_context_iteration (NULL, TRUE);
}

/* From (2000, 2000) the active chunks end at x = 2880, which only the platform reaches across. */
static void
set_up (Fixture *fixture, G_GNUC_UNUSED const void *data)
{
  PfLevel *level = COURSE ("PG");

  level->width = 200;
  level->height = 100;
  course_add (level, "platform", (PfBox){ 2800, 2100, 400, 20 });
  course_add (level, "crate", (PfBox){ 3100, 2060, 40, 40 });
  course_add (level, "diamond", (PfBox){ 6000, 3000, 40, 40 });
  fixture->bench = workbench_new (level);
  fixture->bench->hand.kit.mode_memory = fixture->chunks = ed_chunks_new ();
  catch_up (fixture);
  ed_chunks_look (fixture->chunks, (PfPoint){ 2000, 2000 });
}

static void
tear_down (Fixture *fixture, G_GNUC_UNUSED const void *data)
{
  ed_chunks_release (fixture->chunks);
  workbench_free (fixture->bench);
}

static void
use (const Fixture *fixture, EdChunksAction action, PfPoint from, PfPoint to)
{
  fixture->chunks->action = action;
  drag (fixture->bench, &ed_tool_chunks, at_pixel (from.x, from.y, 0), at_pixel (to.x, to.y, 0));
  catch_up (fixture);
}

static void
click (const Fixture *fixture, EdChunksAction action, double x, double y)
{
  use (fixture, action, (PfPoint){ x, y }, (PfPoint){ x, y });
}

static guint
chain_length (const Fixture *fixture, int object_id)
{
  g_autoptr (GArray) chain = pf_survey_chain (fixture->chunks->survey, object_id);

  return chain->len;
}

static size_t
steps (const Fixture *fixture)
{
  return ed_document_step (fixture->bench->document);
}

static double
setting (const Fixture *fixture, const char *name)
{
  double value = 0;

  g_assert_true (pf_property_number (
      pf_properties_find (level_of (fixture->bench)->properties, name), &value));
  return value;
}

static void
test_frame (Fixture *fixture, G_GNUC_UNUSED const void *data)
{
  g_assert_cmpuint (chain_length (fixture, CRATE), ==, 2);
  use (fixture, ED_CHUNKS_LOOK, (PfPoint){ 1700, 1800 }, (PfPoint){ 2300, 1800 });
  g_assert_cmpfloat (pf_box_centre (fixture->chunks->survey->frame).x, ==, 2600);
  g_assert_cmpuint (chain_length (fixture, CRATE), ==, 1);

  click (fixture, ED_CHUNKS_LOOK, 3120, 2080);
  g_assert_true (ed_selection_has_object (state_of (fixture->bench), CRATE));
  g_assert_cmpfloat (pf_box_centre (fixture->chunks->survey->frame).x, ==, 2600);

  click (fixture, ED_CHUNKS_LOOK, 9000, -500);
  g_assert_cmpfloat (fixture->chunks->survey->frame.x, ==, 8000 - 960);
  g_assert_cmpfloat (fixture->chunks->survey->frame.y, ==, 0);
  g_assert_cmpuint (chain_length (fixture, CRATE), ==, 0);
  g_assert_cmpint (pf_survey_count_asleep (fixture->chunks->survey), ==, 5);
  g_assert_cmpuint (steps (fixture), ==, 0);
}

static void
test_handles (Fixture *fixture, G_GNUC_UNUSED const void *data)
{
  use (fixture, ED_CHUNKS_LOOK, (PfPoint){ 2240, 2240 }, (PfPoint){ 2405, 2245 });
  g_assert_cmpfloat (setting (fixture, "chunk_width"), ==, 480);
  g_assert_null (pf_properties_find (level_of (fixture->bench)->properties, "chunk_height"));
  g_assert_cmpfloat (ed_chunks_sample (fixture->chunks).width, ==, 480);

  use (fixture, ED_CHUNKS_LOOK, (PfPoint){ 1360, 1900 }, (PfPoint){ 1215, 1700 });
  g_assert_cmpfloat (setting (fixture, "active_margin"), ==, 300);
  use (fixture, ED_CHUNKS_LOOK, (PfPoint){ 2100, 1430 }, (PfPoint){ 2100, 2000 });
  g_assert_cmpfloat (setting (fixture, "active_margin"), ==, 0);

  use (fixture, ED_CHUNKS_LOOK, (PfPoint){ 2400, 2240 }, (PfPoint){ 0, 0 });
  g_assert_cmpfloat (setting (fixture, "chunk_width"), ==, 40);
  g_assert_cmpfloat (setting (fixture, "chunk_height"), ==, 40);
  g_assert_cmpuint (steps (fixture), ==, 4);
}

static void
test_keep_active (Fixture *fixture, G_GNUC_UNUSED const void *data)
{
  use (fixture, ED_CHUNKS_KEEP, (PfPoint){ 5810, 2890 }, (PfPoint){ 6070, 3070 });
  g_assert_cmpuint (chain_length (fixture, DIAMOND), ==, 2);
  click (fixture, ED_CHUNKS_KEEP, 6020, 3020);
  g_assert_cmpuint (chain_length (fixture, DIAMOND), ==, 0);
  g_assert_nonnull (pf_level_find_object (level_of (fixture->bench), DIAMOND).object);
  g_assert_cmpuint (steps (fixture), ==, 2);
}

static void
test_static (Fixture *fixture, G_GNUC_UNUSED const void *data)
{
  click (fixture, ED_CHUNKS_PIN, 2900, 2110);
  g_assert_cmpuint (chain_length (fixture, CRATE), ==, 0);
  click (fixture, ED_CHUNKS_PIN, 2900, 2110);
  g_assert_cmpuint (chain_length (fixture, CRATE), ==, 2);
  g_assert_cmpuint (
      pf_level_find_object (level_of (fixture->bench), PLATFORM).object->properties.length, ==, 0);

  EdState *state = ed_state_copy (state_of (fixture->bench));
  ed_state_edit_layer (state, COURSE_OBJECTS)->locked = true;
  keep (fixture->bench, state);
  click (fixture, ED_CHUNKS_PIN, 2900, 2110);
  g_assert_cmpuint (chain_length (fixture, CRATE), ==, 2);
}

static void
edit_object (const Fixture *fixture, int id, const char *class_name, double width)
{
  EdState *state = ed_state_copy (state_of (fixture->bench));
  PfObject *object = pf_level_edit_object (ed_state_edit_level (state), id);

  pf_text_set (&object->class_name, class_name);
  object->width = width;
  keep (fixture->bench, state);
  ed_chunks_follow (fixture->chunks, level_of (fixture->bench));
}

static void
test_latest_revision_wins (Fixture *fixture, G_GNUC_UNUSED const void *data)
{
  g_assert_cmpuint (fixture->chunks->findings->len, ==, 0);
  for (int width = 500; width <= 4000; width += 100) {
    edit_object (fixture, PLATFORM, "platform", width);
    g_main_context_iteration (NULL, FALSE);
  }
  catch_up (fixture);
  g_assert_true (fixture->chunks->survey->stage->level == level_of (fixture->bench));
  g_assert_cmpfloat (pf_box_centre (fixture->chunks->survey->frame).x, ==, 2000);
  g_assert_cmpint (((PfFinding *)fixture->chunks->findings->pdata[0])->object_id, ==, PLATFORM);
  g_assert_cmpint (fixture->chunks->heat->worst, ==, 3);
}

static void
test_unplayable (Fixture *fixture, G_GNUC_UNUSED const void *data)
{
  edit_object (fixture, 1, "crate", 40);
  catch_up (fixture);
  g_assert_null (fixture->chunks->survey);
  g_assert_null (fixture->chunks->heat);
  g_assert_nonnull (fixture->chunks->problem);
  click (fixture, ED_CHUNKS_KEEP, 100, 100);
  g_assert_cmpuint (steps (fixture), ==, 1);

  edit_object (fixture, 1, "player", 40);
  catch_up (fixture);
  g_assert_null (fixture->chunks->problem);
  g_assert_cmpuint (chain_length (fixture, 1), ==, 1);
}

static void
test_release_while_busy (Fixture *fixture, G_GNUC_UNUSED const void *data)
{
  g_autoptr (EdChunks) chunks = ed_chunks_new ();

  ed_chunks_follow (chunks, level_of (fixture->bench));
  ed_chunks_release (g_object_ref (chunks));
  while (ed_chunks_is_busy (chunks))
    g_main_context_iteration (NULL, TRUE);
  g_assert_null (chunks->heat);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add ("/chunks/frame", Fixture, NULL, set_up, test_frame, tear_down);
  g_test_add ("/chunks/handles", Fixture, NULL, set_up, test_handles, tear_down);
  g_test_add ("/chunks/keep-active", Fixture, NULL, set_up, test_keep_active, tear_down);
  g_test_add ("/chunks/static", Fixture, NULL, set_up, test_static, tear_down);
  g_test_add ("/chunks/latest", Fixture, NULL, set_up, test_latest_revision_wins, tear_down);
  g_test_add ("/chunks/unplayable", Fixture, NULL, set_up, test_unplayable, tear_down);
  g_test_add ("/chunks/release", Fixture, NULL, set_up, test_release_while_busy, tear_down);
  return g_test_run ();
}
