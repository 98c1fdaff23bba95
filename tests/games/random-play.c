/* What must hold in any level, whatever the player does. */
#include "allocations.h"
#include "trial.h"

#include "play/trace.h"
#include "support/support.h"

#include <string.h>

static const int SIDE = 24; /* tiles */

static double
up_to (double most)
{
  return g_test_rand_double_range (0, most);
}

static void
add_random_objects (PfLevel *level, double haste)
{
  static const char *const KINDS[] = { "crate",    "crate",   "crate", "walker",
                                       "platform", "spring",  "flyer", "door",
                                       "key",      "diamond", "wall",  "checkpoint" };
  const double tile = level->tile_width;

  for (int i = 0; i <= 36; i++) {
    /* Whole tiles, which meet exactly, are as likely to go wrong as odd sizes. */
    const PfBox odd = { up_to (SIDE * tile), up_to (SIDE * tile), tile * (0.05 + up_to (2.5)),
                        tile * (0.05 + up_to (2.5)) };
    const PfBox even = { floor (odd.x / tile) * tile, floor (odd.y / tile) * tile, tile, tile };
    PfObject *object = course_add (level, i == 36 ? "player" : KINDS[i % G_N_ELEMENTS (KINDS)],
                                   g_test_rand_bit () ? odd : even);

    course_set (&object->properties, "speed", up_to (haste * tile / 10));
    course_set (&object->properties, "travel_x", (up_to (12) - 6) * tile);
    course_set (&object->properties, "travel_y", (up_to (12) - 6) * tile);
  }
}

/* A closed room, so that nothing falls out. */
static PfLevel *
random_level (int tile, double haste)
{
  static const char SYMBOLS[] = "####//\\\\abcd=H";
  PfLevel *level = course_new (tile, (const char *[]){ " ", NULL });
  PfGrid *cells = &pf_level_edit_layer (level, COURSE_TILES)->cells;

  level->width = level->height = SIDE;
  pf_grid_fill (cells, (PfRect){ 0, 0, SIDE, SIDE }, course_gid ('#'));
  pf_grid_fill (cells, (PfRect){ 1, 1, SIDE - 2, SIDE - 2 }, 0);
  for (int i = 0; i < 70; i++)
    pf_grid_set (
        cells, (PfCell){ g_test_rand_int_range (1, SIDE - 1), g_test_rand_int_range (1, SIDE - 1) },
        course_gid (SYMBOLS[i % strlen (SYMBOLS)])
            | (i % 3 == 0 ? (PfGid)g_test_rand_int_range (0, 8) << 29 : 0));
  course_set (&level->properties, "lives", 99);
  course_set (&level->properties, "gravity", up_to (haste * tile / 30));
  course_set (&level->properties, "run_speed", up_to (haste * tile / 4));
  course_set (&level->properties, "jump_speed", up_to (haste * tile / 2));
  course_set (&level->properties, "push_speed", up_to (haste * tile / 8));
  course_set (&level->properties, "climb_speed", up_to (haste * tile / 8));
  add_random_objects (level, haste);
  return level;
}

static unsigned
random_buttons (void)
{
  return g_test_rand_int_range (0, PF_BUTTON_FIRE);
}

/* Compares with every other actor, so as not to rely on the chunks. */
static bool
is_inside_a_wall (const Trial *trial, size_t index)
{
  const PfWorld *world = &trial->world;
  const PfBox core = pf_box_grow (world->actors[index].box, -1e-5);

  for (size_t i = 0; i < world->stage->role_count; i++)
    if (i != index && world->roles[i].behaviour->tags & PF_TAG_SOLID && !world->actors[i].gone
        && pf_box_overlaps (core, world->actors[i].box))
      return true;
  return pf_solids_block (world->stage->solids, core);
}

static void
test_no_body_enters_a_wall (void)
{
  for (int round = 0; round < (g_test_slow () ? 20000 : 150); round++) {
    g_auto (Trial) trial =
        trial_start (random_level (g_test_rand_int_range (8, 65), pow (10, round % 4)));
    bool clear[64] = { false };
    unsigned buttons = 0;

    for (int tick = 0; tick < 300; tick++) {
      /* A checkpoint may be so deep in a wall that there is no way out. */
      clear[PF_HERO] &= trial.hero->hurt != 1;
      buttons = tick % 9 == 0 ? random_buttons () : buttons;
      trial_hold (&trial, buttons, 1);
      for (size_t i = 0; i < trial.world.stage->role_count; i++) {
        if (!(trial.world.roles[i].behaviour->tags & PF_TAG_BODY) || trial.world.actors[i].gone)
          continue;

        const bool inside = is_inside_a_wall (&trial, i);
        if (inside && clear[i])
          g_error ("round %d, tick %d: a %s is inside a wall", round, tick,
                   trial.world.roles[i].behaviour->kind.name);
        clear[i] = !inside;
      }
    }
  }
}

static void
test_a_copy_of_the_state_plays_on_alike (void)
{
  for (int round = 0; round < 20; round++) {
    g_auto (Trial) trial = trial_start (random_level (40, 1));

    for (int i = 0; i < 10; i++)
      trial_hold (&trial, random_buttons (), 9);

    g_autofree PfState *copy = g_memdup2 (trial.state, trial.stage->state_size);
    for (int tick = 0; tick < 200; tick++) {
      const unsigned buttons = random_buttons ();

      trial_hold (&trial, buttons, 1);
      pf_state_step (trial.stage, copy, (PfInput){ .buttons = buttons }, NULL);
    }

    g_autofree char *original = pf_trace_line (trial.stage, trial.state);
    g_autofree char *resumed = pf_trace_line (trial.stage, copy);
    g_assert_cmpstr (resumed, ==, original);
  }
}

/* Shelves with walkers on them, on the room's own tiles and on a layer that is out of line. */
static PfLevel *
with_shelves (PfLevel *level)
{
  const double tile = level->tile_width;
  const int shifted = pf_level_add_layer (level, 0, 1, pf_layer_new (PF_LAYER_TILES, ""))->id;

  course_set (&pf_level_edit_layer (level, shifted)->properties, "solid", 1);
  pf_level_edit_layer (level, shifted)->offset = (PfPoint){ up_to (9), g_test_rand_bit () * 0.3 };
  for (int i = 0; i < 12; i++) {
    const PfRect shelf = { (int)up_to (SIDE - 8), 2 + (int)up_to (SIDE - 2), 8, 1 };
    PfObject *walker = course_add (level, "walker",
                                   (PfBox){ (shelf.x + up_to (8)) * tile, (shelf.y - 1) * tile,
                                            up_to (1.2 * tile), up_to (tile) });

    course_set (&walker->properties, "turns_at_edges", i % 4 != 0);
    pf_grid_fill (&pf_level_edit_layer (level, i % 3 == 0 ? shifted : COURSE_TILES)->cells, shelf,
                  course_gid (g_test_rand_bit () ? '#' : '='));
  }
  course_set (&level->properties, "side_walls", g_test_rand_bit ());
  return level;
}

static void
sweep_nothing (G_GNUC_UNUSED const PfWorld *world, G_GNUC_UNUSED PfSweep *sweep)
{
}

/* In a world that has others beside it, no body trusts its footing. */
static void
step_by_sweeps (PfWorld world, unsigned buttons)
{
  world.sweep_beyond = sweep_nothing;
  world.buttons = buttons;
  world.state->base.tick++;
  pf_world_step_others (&world);
  pf_player.step (&world, PF_HERO);
  pf_world_touch (&world);
  pf_camera_follow (&world);
  pf_world_settle (&world);
}

static bool
is_placed_alike (const PfActor *a, const PfActor *b)
{
  return a->box.x == b->box.x && a->box.y == b->box.y && a->velocity.y == b->velocity.y
         && a->support == b->support && a->facing == b->facing && a->on_ground == b->on_ground
         && a->on_slope == b->on_slope && a->gone == b->gone;
}

static void
test_footing_agrees_with_sweeps (void)
{
  int footed = 0;

  for (int round = 0; round < (g_test_slow () ? 5000 : 60); round++) {
    g_auto (Trial) trial = trial_start (
        with_shelves (random_level (g_test_rand_int_range (8, 65), round % 4 == 0 ? 10 : 1)));
    g_autofree PfState *copy = g_memdup2 (trial.state, trial.stage->state_size);
    const PfWorld swept = pf_world (trial.stage, copy);
    unsigned buttons = 0;

    for (int tick = 0; tick < 300 && trial.state->status == PF_PLAYING; tick++) {
      buttons = tick % 20 == 0 ? random_buttons () : buttons;
      trial_hold (&trial, buttons, 1);
      step_by_sweeps (swept, buttons);
      for (size_t i = 0; i < swept.stage->role_count; i++) {
        const PfActor *actor = &trial.world.actors[i];

        g_assert_true (is_placed_alike (actor, &swept.actors[i]));
        footed += actor->footing.from < actor->footing.to;
      }
    }
  }
  g_assert_cmpint (footed, >, 10000);
}

/* Heaps of crates and walkers, some on platforms, and many exactly in line with each other. */
static PfLevel *
with_crowd (PfLevel *level)
{
  const double tile = level->tile_width;
  const double unit = tile / g_test_rand_int_range (1, 4);

  for (int i = 0; i < 120; i++) {
    const PfBox box = { tile + unit * g_test_rand_int_range (0, 32) / 2,
                        tile + unit * g_test_rand_int_range (0, 16), unit * (i % 20 == 0 ? 6 : 1),
                        unit };
    PfObject *object = course_add (level,
                                   i % 20 == 0  ? "platform"
                                   : i % 4 == 1 ? "walker"
                                                : "crate",
                                   box);

    course_set (&object->properties, "travel_y", (up_to (4) - 2) * tile);
  }
  course_set (&level->properties, "chunk_width", tile * g_test_rand_int_range (7, 12));
  return level;
}

static void
test_crowd_grid_agrees_with_chunks (void)
{
  int crowded = 0;

  for (int round = 0; round < (g_test_slow () ? 1000 : 20); round++) {
    g_auto (Trial) trial = trial_start (
        with_crowd (random_level (g_test_rand_int_range (8, 65), round % 4 == 0 ? 10 : 1)));
    PfPlatformStage plain = *trial.world.stage;

    crowded += plain.crowd_at > 0;
    plain.crowd_at = 0;

    g_autofree PfState *state = pf_state_new (&plain.base, 1);
    const int size = (int)(plain.role_count * sizeof (PfActor));
    unsigned buttons = 0;
    for (int tick = 0; tick < 200; tick++) {
      buttons = tick % 20 == 0 ? random_buttons () : buttons;

      const size_t before = allocations_so_far ();
      trial_hold (&trial, buttons, 1);
      g_assert_cmpuint (allocations_so_far (), ==, before);
      pf_state_step (&plain.base, state, (PfInput){ .buttons = buttons }, NULL);
      g_assert_cmpmem (trial.world.actors, size, pf_world (&plain.base, state).actors, size);
    }
  }
  g_assert_cmpint (crowded, >, 10);
}

static void
test_a_long_row_of_crates_is_carried (void)
{
  for (int way = -1; way <= 1; way += 2) {
    PfLevel *level = COURSE ("P", "#");
    PfObject *deck = course_add (level, "platform", (PfBox){ 200, 40, 200 * 40, 20 });

    course_set (&deck->properties, "travel_x", way * 100);
    for (int i = 0; i < 200; i++)
      course_add (level, "crate", (PfBox){ 200 + i * 40, 0, 40, 40 });

    g_auto (Trial) trial = trial_start (level);
    trial_hold (&trial, 0, 20);
    for (int i = 0; i < 200; i++)
      g_assert_cmpfloat (trial.world.actors[2 + i].box.x, ==, 200 + i * 40 + way * 40);
  }
}

static PfLevel *
crates (int count, double spacing)
{
  PfLevel *level = COURSE ("P");

  course_set (&level->properties, "chunk_width", 8000);
  course_set (&level->properties, "chunk_height", 8000);
  for (int i = 0; i < count; i++) {
    const int row = i / 100;

    course_add (level, "crate", (PfBox){ 80 + i % 100 * spacing, row * spacing, 40, 40 });
  }
  return level;
}

static void
test_only_a_pile_is_refused (void)
{
  pf_stage_free (course_stage (crates (10000, 40)));
  pf_stage_free (course_stage (crates (1400, 0)));
  course_assert_refused (crates (1500, 0), "*on top of each other at object 14*");
}

/* Plays the same game each time. With a painter, it also draws. */
static size_t
count_allocations (const PfStage *stage, PfPainter *painter)
{
  const PfScreen screen = pf_stage_fit (stage, 640, 400);
  g_autoptr (PfImage) image = pf_image_new (screen.width, screen.height);
  g_autoptr (PfRun) run = pf_run_new (stage, 1);
  const size_t before = allocations_so_far ();

  for (unsigned tick = 0; tick < 1500; tick++) {
    pf_run_step (run, (PfInput){ .buttons = tick / 20 * 2654435761U >> 27 });
    if (painter != NULL && tick % 3 == 0)
      pf_run_draw (run, painter, image, screen.scale, 0.5, false);
  }
  return allocations_so_far () - before;
}

static void
test_play_allocates_nothing (void)
{
  for (int round = 0; round < 3; round++) {
    g_auto (Trial) trial = trial_start (random_level (40, 1));
    g_autoptr (PfPainter) painter = pf_painter_new ();

    g_assert_cmpuint (count_allocations (trial.stage, NULL), ==, 0);
    g_assert_cmpuint (count_allocations (trial.stage, painter), >, 0);
    g_assert_cmpuint (count_allocations (trial.stage, painter), ==, 0);
  }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/random-play/walls", test_no_body_enters_a_wall);
  g_test_add_func ("/random-play/snapshots", test_a_copy_of_the_state_plays_on_alike);
  g_test_add_func ("/random-play/footing", test_footing_agrees_with_sweeps);
  g_test_add_func ("/random-play/crowds", test_crowd_grid_agrees_with_chunks);
  g_test_add_func ("/random-play/rows", test_a_long_row_of_crates_is_carried);
  g_test_add_func ("/random-play/piles", test_only_a_pile_is_refused);
  g_test_add_func ("/random-play/allocations", test_play_allocates_nothing);
  return g_test_run ();
}
