/* How the player moves. */
#include "trial.h"

#include "formats/json.h"
#include "formats/tiled.h"
#include "play/trace.h"
#include "support/support.h"

#include <string.h>

static PfTree *
parse (const char *line)
{
  g_autoptr (GBytes) text = g_bytes_new (line, strlen (line));

  return pf_json_parse (text, "line", NULL);
}

static void
check_line (const char *ours, const char *reference)
{
  static const char *const KEYS[] = { "x", "y", "vx", "vy" };
  g_autoptr (PfTree) first = parse (ours);
  g_autoptr (PfTree) second = parse (reference);
  const PfNode *got = pf_node_get (pf_tree_root (first), "player");
  const PfNode *wanted = pf_node_get (pf_tree_root (second), "player");

  for (size_t i = 0; i < G_N_ELEMENTS (KEYS); i++)
    g_assert_cmpfloat_with_epsilon (pf_node_number (pf_node_get (got, KEYS[i]), NAN),
                                    pf_node_number (pf_node_get (wanted, KEYS[i]), NAN), 1e-6);
  g_assert_cmpint (pf_node_flag (pf_node_get (got, "on_ground"), true), ==,
                   pf_node_flag (pf_node_get (wanted, "on_ground"), false));
}

static void
test_reference_room (void)
{
  g_autofree char *level = support_fixture ("reference/room.tmj");
  g_autofree char *inputs = support_fixture ("reference/room.inputs.json");
  g_autofree char *trace = support_fixture ("reference/room.trace.jsonl");
  g_autofree char *text = NULL;
  g_autoptr (PfReplay) replay = pf_replay_load (inputs, NULL);
  g_auto (Trial) trial = trial_start (pf_level_load (level, NULL));

  g_assert_true (g_file_get_contents (trace, &text, NULL, NULL));

  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  for (size_t i = 0; i < replay->hold_count; i++)
    for (int tick = 0; tick < replay->holds[i].ticks; tick++) {
      trial_hold (&trial, replay->holds[i].input.buttons, 1);

      g_autofree char *line = pf_trace_line (trial.stage, trial.state);
      check_line (line, lines[trial.state->tick - 1]);
    }
  g_assert_cmpint (trial.state->tick, ==, 900);
}

static void
test_physics_scale_with_tiles (void)
{
  for (int tile = 8; tile <= 64; tile += 8) {
    g_auto (Trial) trial = trial_start (course_new (tile, (const char *[]){ "P", "#", NULL }));

    g_assert_cmpfloat_with_epsilon (trial_hold (&trial, JUMP, 30), -150.3 * tile / 40, 1e-9);
    g_assert_cmpint (trial.stage->view_width, ==, 24 * tile);
  }
}

static PfLevel *
with (PfLevel *level, const char *setting, double value)
{
  course_set (&level->properties, setting, value);
  return level;
}

static bool
jumps_late (int coyote, int ticks_in_air)
{
  g_auto (Trial) trial =
      trial_start (with (COURSE ("P   ", "#   ", "", "", ""), "coyote_ticks", coyote));

  trial_hold (&trial, RIGHT, 6);
  g_assert_true (trial.player->on_ground);
  trial_hold (&trial, 0, ticks_in_air);
  trial_hold (&trial, JUMP, 1);
  return trial.player->velocity.y < 0;
}

static void
test_coyote_time (void)
{
  g_assert_true (jumps_late (0, 0));
  g_assert_false (jumps_late (0, 1));
  g_assert_true (jumps_late (5, 5));
  g_assert_false (jumps_late (5, 6));
}

/* The fall takes 13 ticks, so the 14th is the first that can jump. */
static bool
jumps_early (int buffer, int ticks_early)
{
  g_auto (Trial) trial =
      trial_start (with (COURSE ("P", "", "", "#"), "jump_buffer_ticks", buffer));

  trial_hold (&trial, 0, 13 - ticks_early);
  trial_hold (&trial, JUMP, 1);
  trial_hold (&trial, 0, ticks_early);
  return trial.player->velocity.y < 0;
}

static void
test_jump_buffer (void)
{
  g_auto (Trial) trial = trial_start (with (COURSE ("P", "#"), "jump_buffer_ticks", 4));

  g_assert_true (jumps_early (0, 0));
  g_assert_false (jumps_early (0, 1));
  g_assert_true (jumps_early (4, 4));
  g_assert_false (jumps_early (4, 5));

  g_assert_cmpfloat (trial_hold (&trial, JUMP, 45), <, -150);
  g_assert_cmpfloat (trial_hold (&trial, JUMP, 45), ==, 0);
}

static void
test_jump_cut (void)
{
  g_auto (Trial) trial = trial_start (with (COURSE ("P", "#"), "jump_cut", 0.5));

  trial_hold (&trial, JUMP, 2);
  g_assert_cmpfloat_with_epsilon (trial_hold (&trial, 0, 40), -51, 1);
  g_assert_cmpfloat_with_epsilon (trial_hold (&trial, JUMP, 30), -150.3, 1e-9);
}

static void
test_acceleration_and_fall_cap (void)
{
  g_auto (Trial) trial =
      trial_start (with (with (COURSE ("P", "", "", ""), "acceleration", 2), "max_fall_speed", 3));

  trial_hold (&trial, RIGHT, 5);
  g_assert_cmpfloat (trial.player->box.x, ==, 2 + 4 + 6 + 7 + 7);
  g_assert_cmpfloat (trial.player->velocity.y, ==, 3);
  trial_hold (&trial, 0, 1);
  g_assert_cmpfloat (trial.player->velocity.x, ==, 5);
}

static void
test_slopes_keep_speed_and_footing (void)
{
  g_auto (Trial) trial = trial_start (COURSE ("                    ", "     /\\    ab#cd    ",
                                              "P   /##\\ ab#####\\   ", "####################"));

  for (int tick = 1; tick <= 200; tick++) {
    trial_hold (&trial, tick <= 100 ? RIGHT : LEFT, 1);
    g_assert_true (trial.player->on_ground);
    g_assert_cmpfloat_with_epsilon (trial.player->box.x, 7 * MIN (tick, 200 - tick), 1e-6);
  }
  g_assert_cmpfloat (trial.player->box.y, ==, 80);
}

static void
test_no_speed_climbs_a_wall (void)
{
  g_auto (Trial) trial =
      trial_start (with (COURSE ("    #  ", "P /##  ", "#######"), "run_speed", 5000));

  trial_hold (&trial, RIGHT, 5);
  g_assert_cmpfloat (trial.player->box.x, ==, 120);
  g_assert_cmpfloat_with_epsilon (trial.player->box.y, 0, 1e-6);
}

static void
test_one_way_floor (void)
{
  g_auto (Trial) trial = trial_start (COURSE (" ", "=", "P", "#"));

  trial_hold (&trial, JUMP, 2);
  trial_hold (&trial, 0, 60);
  g_assert_cmpfloat (trial.player->box.y, ==, 0);
  trial_hold (&trial, DOWN | JUMP, 1);
  trial_hold (&trial, 0, 30);
  g_assert_cmpfloat (trial.player->box.y, ==, 80);
  g_assert_cmpfloat (trial_hold (&trial, DOWN | JUMP, 5), <, 80);
}

static void
test_ladder (void)
{
  g_auto (Trial) trial = trial_start (COURSE ("   ", "#H#", " H ", " H ", "PH ", "###"));

  trial_hold (&trial, RIGHT, 4);
  trial_hold (&trial, UP, 10);
  trial_hold (&trial, 0, 20);
  g_assert_true (trial.hero->climbing);
  g_assert_cmpfloat (trial.player->box.x, ==, 40);
  g_assert_cmpfloat (trial.player->box.y, ==, 120);

  trial_hold (&trial, UP, 60);
  g_assert_true (trial.player->on_ground);
  g_assert_cmpfloat (trial.player->box.y, ==, 0);

  trial_hold (&trial, DOWN, 60);
  g_assert_false (trial.hero->climbing);
  g_assert_cmpfloat (trial.player->box.y, ==, 160);

  trial_hold (&trial, UP, 5);
  trial_hold (&trial, UP | JUMP, 3);
  g_assert_false (trial.hero->climbing);
}

static void
test_edges_of_the_level (void)
{
  g_auto (Trial) open = trial_start (COURSE ("P ", "##"));
  g_auto (Trial) walled = trial_start (with (COURSE ("P ", "##"), "side_walls", true));

  trial_hold (&open, LEFT, 60);
  g_assert_cmpint (open.state->status, ==, PF_LOST);
  trial_hold (&walled, LEFT, 60);
  g_assert_cmpfloat (walled.player->box.x, ==, 0);
  trial_hold (&walled, RIGHT, 60);
  g_assert_cmpfloat (walled.player->box.x, ==, 40);
}

static void
test_rectangles_on_a_solid_layer (void)
{
  PfLevel *level = COURSE ("P");

  level->infinite = true;
  course_add (level, "", (PfBox){ -3000, 300, 6000, 5 });
  course_add (level, "", (PfBox){ -1500, 0, 10, 300 });
  course_set (&pf_level_edit_layer (level, COURSE_OBJECTS)->properties, "solid", true);
  pf_level_edit_layer (level, COURSE_OBJECTS)->offset = (PfPoint){ -7, 3 };

  g_auto (Trial) trial = trial_start (level);
  trial_hold (&trial, LEFT, 300);
  g_assert_cmpfloat (trial.player->box.x, ==, -1497);
  g_assert_cmpfloat (trial.player->box.y, ==, 263);
  g_assert_true (
      pf_box_overlaps (trial.stage->game->view (trial.stage, trial.state, 1), trial.player->box));
}

static void
test_start_inside_the_floor (void)
{
  PfLevel *level = COURSE ("   ", "###", "###");

  course_add (level, "Player", (PfBox){ 50, 43, 0, 0 })->shape = PF_SHAPE_POINT;

  g_auto (Trial) trial = trial_start (level);
  g_assert_cmpfloat (trial.player->box.y + trial.player->box.height, ==, 40);
}

/* Where the middle of the view is from the player's, after a run to the right. */
static double
camera_lead (double look_ahead, int ticks)
{
  PfLevel *level = COURSE ("                              P", "");

  level->width = 100;
  course_add (level, "wall", (PfBox){ 0, 40, 4000, 40 });

  g_auto (Trial) trial = trial_start (with (level, "look_ahead", look_ahead));
  trial_hold (&trial, RIGHT, ticks);
  return pf_box_centre (trial.stage->game->view (trial.stage, trial.state, 1)).x
         - pf_box_centre (trial.player->box).x;
}

static void
test_camera (void)
{
  g_assert_cmpfloat (camera_lead (0, 5), ==, -35);
  g_assert_cmpfloat (camera_lead (0, 100), ==, -40);
  g_assert_cmpfloat_with_epsilon (camera_lead (200, 200), 160, 1);
}

static void
test_ladder_in_a_narrow_shaft (void)
{
  for (int off_centre = -18; off_centre <= 18; off_centre += 6) {
    PfLevel *level = COURSE ("...", "#H#", "#H#", "#H#", "###");

    course_add (level, "player", (PfBox){ 46 + off_centre, 2, 28, 38 });

    g_auto (Trial) trial = trial_start (level);
    trial_hold (&trial, DOWN, 50);
    g_assert_cmpfloat (trial.player->box.y, ==, 122);
  }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/movement/reference-room", test_reference_room);
  g_test_add_func ("/movement/tile-size", test_physics_scale_with_tiles);
  g_test_add_func ("/movement/coyote-time", test_coyote_time);
  g_test_add_func ("/movement/jump-buffer", test_jump_buffer);
  g_test_add_func ("/movement/jump-cut", test_jump_cut);
  g_test_add_func ("/movement/acceleration", test_acceleration_and_fall_cap);
  g_test_add_func ("/movement/slopes", test_slopes_keep_speed_and_footing);
  g_test_add_func ("/movement/fast-slope", test_no_speed_climbs_a_wall);
  g_test_add_func ("/movement/one-way", test_one_way_floor);
  g_test_add_func ("/movement/ladder", test_ladder);
  g_test_add_func ("/movement/edges", test_edges_of_the_level);
  g_test_add_func ("/movement/solid-rectangles", test_rectangles_on_a_solid_layer);
  g_test_add_func ("/movement/start-in-floor", test_start_inside_the_floor);
  g_test_add_func ("/movement/camera", test_camera);
  g_test_add_func ("/movement/ladder-in-a-narrow-shaft", test_ladder_in_a_narrow_shaft);
  return g_test_run ();
}
