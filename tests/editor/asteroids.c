/* The Asteroids mode, on its template: a ship at (480, 280), three rocks, and a second wave. */
#include "workbench.h"

#include "formats/tiled.h"
#include "games/asteroids/asteroids.h"
#include "model/form.h"
#include "modes/asteroids/launch.h"
#include "modes/asteroids/waves.h"
#include "tools/handles.h"

typedef struct {
  Workbench *bench;
  EdWaves *waves;
} Fixture;

static void
set_up (Fixture *fixture, G_GNUC_UNUSED const void *data)
{
  fixture->bench = workbench_new (pf_level_load (pf_asteroids.template_path, NULL));
  fixture->waves = fixture->bench->hand.kit.mode_memory = ed_waves_new ();
}

static void
tear_down (Fixture *fixture, G_GNUC_UNUSED const void *data)
{
  workbench_free (fixture->bench);
  ed_waves_free (fixture->waves);
}

/* Drags, and gives what is selected afterwards. */
static EdDrifter
launch (Workbench *bench, PfPoint from, PfPoint to, unsigned modifiers)
{
  drag (bench, &ed_tool_launch, at_pixel (from.x, from.y, modifiers),
        at_pixel (to.x, to.y, modifiers));
  return ed_drifter_of (level_of (bench), ed_selection_only_object (state_of (bench)).object);
}

static void
assert_point (PfPoint point, double x, double y)
{
  g_assert_cmpfloat (point.x, ==, x);
  g_assert_cmpfloat (point.y, ==, y);
}

static void
test_place_and_aim (Fixture *fixture, G_GNUC_UNUSED const void *data)
{
  Workbench *bench = fixture->bench;

  fixture->waves->wave = 3;
  fixture->waves->piece = &ed_pieces[2];
  EdDrifter rock = launch (bench, (PfPoint){ 160, 130 }, (PfPoint){ 340, 85 }, 0);
  g_assert_cmpint (rock.wave, ==, 3);
  g_assert_cmpfloat (rock.box.width, ==, 22);
  assert_point (pf_box_centre (rock.box), 160, 130);
  assert_point (rock.velocity, 2, -0.5);

  rock = launch (bench, rock.tip, (PfPoint){ 163, 220 }, SHIFT);
  assert_point (rock.velocity, 0, 1);
  rock = launch (bench, (PfPoint){ 162, 130 }, (PfPoint){ 202, 140 }, CONTROL);
  assert_point (rock.tip, 200, 230);
  rock = launch (bench, rock.tip, (PfPoint){ 201, 140 }, 0);
  assert_point (rock.velocity, 0, 0);
  launch (bench, rock.tip, rock.tip, 0);
  g_assert_cmpuint (ed_document_step (bench->document), ==, 4);

  fixture->waves->piece = &ed_pieces[4];
  launch (bench, (PfPoint){ 600, 100 }, (PfPoint){ 690, 100 }, 0);
  const PfSpaceStage *stage = ed_waves_stage (fixture->waves, level_of (bench));
  g_assert_null (stage->spare_ship.object);
  assert_point (stage->ship.flier.centre, 600, 100);
  assert_point (stage->ship.flier.velocity, 1, 0);
}

static void
test_assign (Fixture *fixture, G_GNUC_UNUSED const void *data)
{
  EdState *state = ed_state_copy (state_of (fixture->bench));
  EdWaveTally tallies[PF_MAX_WAVES + 1];

  g_assert_cmpint (ed_waves_tally (state->level, tallies), ==, 2);
  g_assert_cmpint (tallies[1].rocks, ==, 3);
  ed_selection_all (state);
  g_assert_true (ed_waves_can_assign (state, 4));
  ed_waves_assign (state, 4);
  g_assert_false (ed_waves_can_assign (state, 4));
  g_assert_cmpint (ed_waves_tally (state->level, tallies), ==, 4);
  g_assert_cmpint (tallies[4].rocks, ==, 4);
  g_assert_cmpint (tallies[4].saucers, ==, 1);
  pf_unref (state);
}

static void
test_forecast_is_the_game (Fixture *fixture, G_GNUC_UNUSED const void *data)
{
  const PfSpaceStage *stage = ed_waves_stage (fixture->waves, level_of (fixture->bench));
  g_autofree PfState *state = pf_state_new (&stage->base, 1);
  const PfSpace space = pf_space (&stage->base, state);
  PfFlier flier;

  space.state->shield = G_MAXINT;
  while (state->tick < 20 * 60)
    pf_state_step (&stage->base, state, (PfInput){ 0 }, NULL);
  for (int i = 0; i < 3; i++) {
    g_assert_true (ed_waves_foresee (stage, &stage->entries[i], 20, &flier));
    g_assert_cmpfloat_with_epsilon (flier.centre.x, space.foes[i].centre.x, 1e-6);
    g_assert_cmpfloat_with_epsilon (flier.centre.y, space.foes[i].centre.y, 1e-6);
  }
  g_assert_false (ed_waves_foresee (stage, &stage->entries[4], 1, &flier));
}

static void
test_field_size_resizes_the_map (Fixture *fixture, G_GNUC_UNUSED const void *data)
{
  const EdSubject subject = { .kind = ED_SUBJECT_LEVEL };
  pf_auto EdState *state = ed_state_copy (state_of (fixture->bench));
  g_autoptr (GArray) fields = ed_form_fields (state, subject);
  pf_auto PfProperty *value = pf_property_new (NULL, PF_PROPERTY_INT);

  value->integer = 30;
  for (guint i = 0; i < fields->len; i++)
    if (g_array_index (fields, EdField, i).kind == ED_FIELD_EXTENT) {
      ed_field_set (state, subject, &g_array_index (fields, EdField, i), value);
      value->integer -= 10;
    }
  assert_point (ed_waves_stage (fixture->waves, state->level)->field, 1200, 800);
}

static void
set_setting (EdState *state, EdSubjectKind kind, const PfSetting *setting, const PfProperty *value)
{
  ed_field_set (state, (EdSubject){ .kind = kind },
                &(EdField){ *setting, .kind = ED_FIELD_SETTING }, value);
}

static void
assert_rock_is (const EdState *state, double side)
{
  const PfBox box = pf_object_box (state->level, ed_selection_only_object (state).object);

  assert_point (pf_box_centre (box), 160, 130);
  assert_point ((PfPoint){ box.width, box.height }, side, side);
}

static void
test_a_rocks_box_follows_its_size (Fixture *fixture, G_GNUC_UNUSED const void *data)
{
  launch (fixture->bench, (PfPoint){ 160, 130 }, (PfPoint){ 160, 130 }, 0);

  pf_auto EdState *state = ed_state_copy (state_of (fixture->bench));
  pf_auto PfProperty *small = pf_property_new ("size", PF_PROPERTY_STRING);
  pf_auto PfProperty *pixels = pf_property_new ("rock_size", PF_PROPERTY_INT);

  small->text = pf_text_new ("small");
  pixels->integer = 200;
  assert_rock_is (state, 88);
  set_setting (state, ED_SUBJECT_OBJECTS, &pf_rock_kind.settings.items[PF_ROCK_SIZE], small);
  assert_rock_is (state, 22);
  set_setting (state, ED_SUBJECT_LEVEL, &pf_space_rules[PF_SPACE_ROCK_SIZE], pixels);
  assert_rock_is (state, 50);
}

static bool
has_field (const EdState *state, const char *name)
{
  g_autoptr (GArray) fields = ed_form_fields (state, (EdSubject){ .kind = ED_SUBJECT_OBJECTS });

  for (guint i = 0; i < fields->len; i++)
    if (g_str_equal (g_array_index (fields, EdField, i).setting.name, name))
      return true;
  return false;
}

static void
test_a_rock_cannot_be_resized (Fixture *fixture, G_GNUC_UNUSED const void *data)
{
  launch (fixture->bench, (PfPoint){ 160, 130 }, (PfPoint){ 160, 130 }, 0);

  const EdState *state = state_of (fixture->bench);
  g_autoptr (GArray) handles =
      ed_handles_of (state->level, ed_selection_only_object (state).object, 1);

  for (guint i = 0; i < handles->len; i++)
    g_assert_cmpint (g_array_index (handles, EdHandle, i).kind, !=, ED_HANDLE_RESIZE);
  g_assert_true (has_field (state, "size"));
  g_assert_false (has_field (state, "width"));
}

static void
select_new (EdState *state, const char *class)
{
  const int layer_id = ed_state_nearest_layer (state, PF_LAYER_OBJECTS);
  PfObject *object = pf_object_new (PF_SHAPE_RECTANGLE);

  object->class_name = pf_text_new (class);
  ed_selection_mark_object (
      state, pf_level_add_object (ed_state_edit_level (state), layer_id, object)->id, true);
}

/* The rock states its size and its wave, which must not show as custom properties either. */
static void
test_several_kinds_show_what_they_share (Fixture *fixture, G_GNUC_UNUSED const void *data)
{
  fixture->waves->wave = 2;
  fixture->waves->piece = &ed_pieces[1];
  launch (fixture->bench, (PfPoint){ 160, 130 }, (PfPoint){ 200, 130 }, 0);

  pf_auto EdState *state = ed_state_copy (state_of (fixture->bench));
  const char *speed = pf_rock_kind.settings.items[PF_DRIFT_VX].name;

  ed_field_add (state, (EdSubject){ .kind = ED_SUBJECT_OBJECTS }, NULL, "own", PF_PROPERTY_INT);
  select_new (state, "Rock");
  g_assert_true (has_field (state, "size"));
  select_new (state, "saucer");
  g_assert_true (has_field (state, "wave"));
  g_assert_false (has_field (state, "size") || has_field (state, "reload"));
  select_new (state, "player");
  g_assert_true (has_field (state, speed));
  g_assert_false (has_field (state, "wave"));
  select_new (state, "scenery");
  g_assert_false (has_field (state, speed));
  g_assert_true (has_field (state, "own") && has_field (state, "rotation"));
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add ("/asteroids/launch", Fixture, NULL, set_up, test_place_and_aim, tear_down);
  g_test_add ("/asteroids/assign", Fixture, NULL, set_up, test_assign, tear_down);
  g_test_add ("/asteroids/forecast", Fixture, NULL, set_up, test_forecast_is_the_game, tear_down);
  g_test_add ("/asteroids/field", Fixture, NULL, set_up, test_field_size_resizes_the_map,
              tear_down);
  g_test_add ("/asteroids/box", Fixture, NULL, set_up, test_a_rocks_box_follows_its_size,
              tear_down);
  g_test_add ("/asteroids/no-resizing", Fixture, NULL, set_up, test_a_rock_cannot_be_resized,
              tear_down);
  g_test_add ("/asteroids/several-kinds", Fixture, NULL, set_up,
              test_several_kinds_show_what_they_share, tear_down);
  return g_test_run ();
}
