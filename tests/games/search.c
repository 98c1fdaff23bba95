/* The platformer's search: what it solves, what it does not, and what it says is in reach. */
#include "trial.h"

#include "formats/tiled.h"
#include "games/bundled.h"
#include "games/games.h"
#include "games/platformer/reach.h"
#include "games/platformer/rehearsal.h"

#include <string.h>

static PfSolution *
solve_with (const PfLevel *level, PfSolveOptions options)
{
  g_auto (Trial) trial = trial_start (level);
  PfSolution *solution = pf_solve (trial.stage, &options);

  g_assert_true ((solution->verdict == PF_VERDICT_WON) == (solution->replay != NULL));
  if (solution->replay != NULL) {
    for (size_t i = 0; i < solution->replay->hold_count; i++)
      trial_hold (&trial, solution->replay->holds[i].input.buttons,
                  solution->replay->holds[i].ticks);
    g_assert_cmpint (trial.state->status, ==, PF_WON);
    g_assert_cmpint (trial.state->tick, ==, solution->ticks);
  }
  return solution;
}

static PfVerdict
verdict_on (const PfLevel *level)
{
  g_autoptr (PfSolution) solution = solve_with (level, (PfSolveOptions){ .win_only = true });

  return solution->verdict;
}

#define assert_won(level) g_assert_cmpint (verdict_on (level), ==, PF_VERDICT_WON)
#define assert_no_route(level) g_assert_cmpint (verdict_on (level), ==, PF_VERDICT_NO_ROUTE)

static PfLevel *
wall_of (int height)
{
  PfLevel *level = COURSE ("       ", "       ", "       ", "       ", " P   G ", "#######");

  pf_grid_fill (&pf_level_edit_layer (level, COURSE_TILES)->cells,
                (PfRect){ 3, 5 - height, 1, height }, course_gid ('#'));
  return level;
}

static void
test_walls (void)
{
  assert_won (wall_of (3));
  assert_no_route (wall_of (4));
}

static void
test_keys_and_doors (void)
{
  assert_won (COURSE ("###########", "#K  P  L G#", "###########"));
  assert_no_route (COURSE ("###########", "#   P  LKG#", "###########"));
  assert_no_route (COURSE ("###########", "#K  P L LG#", "###########"));

  /* The nearer door wastes the only key. */
  assert_won (COURSE ("############", "# LPK    LG#", "############"));
}

static void
test_springs_ladders_and_one_way (void)
{
  assert_won (COURSE ("     G", "    ##", "    ##", "    ##", "    ##", "P S ##", "######"));
  assert_won (COURSE ("     G", "   H##", "   H##", "   H##", "   H##", "P  H##", "######"));
  assert_won (COURSE ("#P   #", "##==##", "#G   #", "######"));
  assert_no_route (COURSE ("#P   #", "######", "#G   #", "######"));
}

static void
test_crates (void)
{
  assert_won (COURSE ("           G", "          ##", "          ##", "          ##",
                      "P X       ##", "############"));

  /* It is beyond the player, and has to be brought back. */
  assert_won (COURSE ("G             ", "##            ", "##            ", "##            ",
                      "##  P      X  ", "##############"));
}

static void
test_enemies (void)
{
  assert_won (COURSE ("       G", "      ##", "      ##", "      ##", "P   W ##", "########"));
  assert_no_route (COURSE ("#########", "#P   W G#", "#########"));
}

static PfLevel *
ferry (double travel)
{
  PfLevel *level = COURSE ("P                       G", "##                     ##");
  PfObject *platform = course_add (level, "platform", (PfBox){ 800, 40, 80, 20 });

  course_set (&platform->properties, "travel_x", travel);
  course_add (level, "keep_active", (PfBox){ 0, 0, 1000, 80 });
  return level;
}

static void
test_waits_for_a_platform (void)
{
  assert_won (ferry (-680));
  assert_no_route (ferry (-200));
}

static void
test_time_limit (void)
{
  for (int seconds = 1; seconds <= 2; seconds++) {
    PfLevel *level = COURSE ("P                   G", "#####################");

    course_set (&level->properties, "time_limit", seconds);
    g_assert_cmpint (verdict_on (level), ==, seconds == 2 ? PF_VERDICT_WON : PF_VERDICT_NO_ROUTE);
  }
}

static void
test_odd_rules_come_to_an_end (void)
{
  static const char *const RULES[] = { "gravity", "run_speed", "jump_speed" };

  for (size_t i = 0; i < G_N_ELEMENTS (RULES); i++) {
    PfLevel *level = COURSE ("  ###", "P #G#", "#####");

    course_set (&level->properties, RULES[i], 0);
    assert_no_route (level);
  }
}

static void
test_reach (void)
{
  g_autoptr (PfSolution) solution = solve_with (
      COURSE ("#########", "# D # D #", "#P G#  G#", "#########"), (PfSolveOptions){ 0 });
  const PfReach *reach = solution->detail;
  const PfFinding *const *findings = (const PfFinding *const *)solution->findings->pdata;

  g_assert_cmpint (solution->verdict, ==, PF_VERDICT_WON);
  g_assert_true (pf_rect_equal (pf_grid_bounds (&reach->cells), (PfRect){ 1, 1, 3, 2 }));
  g_assert_cmpuint (solution->findings->len, ==, 2);
  g_assert_cmpint (findings[0]->object_id, ==, 5);
  g_assert_cmpint (findings[1]->object_id, ==, 2);
  g_assert_cmpstr (solution->summary, ==, "Diamonds in reach: 1 of 2.");
}

static void
test_rough_look_says_when_there_is_more_to_try (void)
{
  g_autoptr (PfSolution) low = solve_with (wall_of (3), (PfSolveOptions){ .rough = true });
  g_autoptr (PfSolution) high = solve_with (wall_of (4), (PfSolveOptions){ .rough = true });

  g_assert_false (low->provisional);
  g_assert_true (high->provisional);
  g_assert_nonnull (high->detail);
}

static PfLevel *
random_room (const char *symbols)
{
  enum {
    WIDTH = 16,
    HEIGHT = 10,
  };
  char cells[HEIGHT][WIDTH + 1] = { 0 };
  const char *rows[HEIGHT + 1] = { NULL };

  for (int y = 0; y < HEIGHT; y++) {
    rows[y] = memset (cells[y], '#', WIDTH);
    for (int x = 1; y > 0 && y < HEIGHT - 1 && x < WIDTH - 1; x++)
      cells[y][x] = symbols[g_test_rand_int_range (0, (int)strlen (symbols))];
  }
  cells[HEIGHT - 2][1] = ' ';

  g_autofree char *picture = g_strjoinv ("|", (char **)rows);
  PfLevel *level = course_new (40, rows);

  g_test_message ("%s", picture);
  /* One that fills a tile gets through a gap only when it lines up exactly. */
  course_add (level, "player",
              g_test_rand_bit () ? (PfBox){ 46, 322, 28, 38 } : (PfBox){ 40, 320, 40, 40 });
  if (g_test_rand_bit ()) {
    course_set (&level->properties, "acceleration", 1.2);
    course_set (&level->properties, "coyote_ticks", 6);
    course_set (&level->properties, "jump_buffer_ticks", 7);
    course_set (&level->properties, "jump_cut", 0.5);
  }
  return level;
}

/* The middle of the player where random walks got furthest from the start. */
static PfPoint
furthest_walked (const PfLevel *level)
{
  PfPoint best = { 60, 340 };

  for (int walk = 0; walk < 10; walk++) {
    g_auto (Trial) trial = trial_start (pf_ref (level));

    while (trial.state->tick < 2000 && trial.state->status == PF_PLAYING) {
      const PfPoint at = pf_box_centre (trial.player->box);

      if (at.x - at.y > best.x - best.y)
        best = at;
      trial_hold (&trial, g_test_rand_int_range (0, 2 * JUMP), g_test_rand_int_range (1, 16));
    }
  }
  return best;
}

static void
test_rooms_that_a_walk_has_crossed (const void *symbols)
{
  int far = 0;

  for (int room = 0; room < (g_test_slow () ? 1000 : 40); room++) {
    PfLevel *level = random_room (symbols);
    const PfPoint end = furthest_walked (level);

    course_add (level, "goal", (PfBox){ end.x - 20, end.y - 20, 40, 40 });
    far += end.x > 8 * 40;
    assert_won (level);
  }
  g_assert_cmpint (far, >, 5);
}

static void
test_bundled_levels (void)
{
  g_autoptr (GArray) levels = pf_bundled_levels ();
  int count = 0;

  for (guint i = 0; i < levels->len; i++) {
    pf_auto const PfLevel *level =
        pf_level_load (g_array_index (levels, PfBundledLevel, i).path, NULL);

    if (pf_game_of (level) == pf_game_named ("platformer")) {
      assert_won (pf_ref (level));
      count++;
    }
  }
  g_assert_cmpint (count, >, 0);
}

static void
assert_same_actors (const PfWorld *world, const PfWorld *other)
{
  for (int i = 0; i < (int)world->stage->role_count; i++) {
    g_assert_cmpmem (&world->actors[i].box, sizeof (PfBox), &other->actors[i].box, sizeof (PfBox));
    g_assert_cmpint (world->actors[i].gone, ==, other->actors[i].gone);
    g_assert_cmpint (pf_activation_is_active (world->activation, i), ==,
                     pf_activation_is_active (other->activation, i));
  }
}

/* Going back to a moment is the same as going back to a copy of the whole state. */
static void
test_rehearsal_goes_back (void)
{
  enum {
    COUNT = 300,
  };
  PfLevel *level = COURSE ("     W    W      W     W    W     W  W    W    ",
                           "    ===  ===    ===   ===  ===   ======  ===   ",
                           "#                                             #",
                           "#  K   L   K    L    K P K    L    K   L   K  #",
                           "###############################################");
  PfMoment *moments[COUNT];
  PfState *copies[COUNT];

  course_set (&level->properties, "view_width", 200);
  course_set (&level->properties, "chunk_width", 80);
  course_set (&level->properties, "active_margin", 20);

  g_auto (Trial) trial = trial_start (level);
  g_autoptr (PfRehearsal) rehearsal = pf_rehearsal_new (trial.world.stage);
  for (int i = 0; i < COUNT; i++) {
    const int from = g_test_rand_int_range (i * 3 / 4, i + 1);
    const unsigned buttons = g_test_rand_int_range (0, 2 * JUMP);

    moments[i] = pf_rehearsal_keep (rehearsal);
    copies[i] = g_memdup2 (trial.state, trial.stage->state_size);
    pf_rehearsal_go_back (rehearsal, moments[from]);
    memcpy (trial.run->state, copies[from], trial.stage->state_size);
    for (int ticks = g_test_rand_int_range (1, 60); ticks > 0; ticks--) {
      assert_same_actors (&rehearsal->world, &trial.world);
      pf_rehearsal_step (rehearsal, buttons);
      trial_hold (&trial, buttons, 1);
    }
  }
  for (int i = 0; i < COUNT; i++) {
    pf_rehearsal_drop (rehearsal, moments[i]);
    g_free (copies[i]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/search/walls", test_walls);
  g_test_add_func ("/search/keys-and-doors", test_keys_and_doors);
  g_test_add_func ("/search/springs-ladders-and-one-way", test_springs_ladders_and_one_way);
  g_test_add_func ("/search/crates", test_crates);
  g_test_add_func ("/search/enemies", test_enemies);
  g_test_add_func ("/search/waits-for-a-platform", test_waits_for_a_platform);
  g_test_add_func ("/search/time-limit", test_time_limit);
  g_test_add_func ("/search/odd-rules", test_odd_rules_come_to_an_end);
  g_test_add_func ("/search/reach", test_reach);
  g_test_add_func ("/search/rough", test_rough_look_says_when_there_is_more_to_try);
  g_test_add_func ("/search/rehearsal", test_rehearsal_goes_back);
  g_test_add_data_func ("/search/rooms/tiles", "                  #####=H^/\\",
                        test_rooms_that_a_walk_has_crossed);
  g_test_add_data_func ("/search/rooms/objects",
                        "                                                ############==HH^SKLXW",
                        test_rooms_that_a_walk_has_crossed);
  g_test_add_func ("/search/bundled", test_bundled_levels);
  return g_test_run ();
}
