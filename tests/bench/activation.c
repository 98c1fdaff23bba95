/* A tick in a world of a thousand objects and in one of a million, with the same 500 awake.
 *
 * It is measured twice: for chunk activation alone, with all 500 moving, and for the whole
 * platformer, in which half of them walk and the others are diamonds. The peer is a loop that only
 * tests every object's box against the view. A last row has crates for diamonds, which every walker
 * has to look out for. */
#include "bench.h"

#include "games/games.h"
#include "mechanics/activation.h"
#include "mechanics/course.h"

enum {
  AWAKE = 500,
  SMALL = 1000,
  LARGE = 1000000,
  TICKS = 1000, /* in a run */
  RUNS = 15,
  FLOORS = 20,
};

/* What the platformer's camera makes of the level below. */
static const PfBox AREA = { -160, -160, 1280, 860 };

typedef struct {
  int count;
  PfBox *boxes;
  PfActivation *activation;
  PfStage *stage;
  PfState *state;
  int tick, in_view;
} World;

/* The awake are spread evenly through the list, as they would be in a level that grew over time. */
static PfBox
box_of (int index, int count)
{
  const int spacing = count / AWAKE;
  const int number = index % spacing == 0 ? index / spacing : index;
  const int column = number / FLOORS;
  const int row = number / 1000;

  if (index % spacing == 0)
    return (PfBox){ 10 + 45 * column, 18 + 40 * (number % FLOORS + 1), 22, 22 };
  return (PfBox){ 4000 + 100 * (number % 1000), 100 * row, 22, 22 };
}

static PfStage *
stage_of (const World *world, const char *still)
{
  pf_auto PfLevel *level = COURSE ("P");
  PfGrid *cells = &pf_level_edit_layer (level, COURSE_TILES)->cells;

  level->width = level->height = 2600;
  pf_grid_fill (cells, (PfRect){ 0, 1, 31, FLOORS + 1 }, course_gid ('='));
  for (int i = 0; i < world->count; i++)
    course_add (level, i / (world->count / AWAKE) % 2 ? "walker" : still, world->boxes[i]);
  return pf_stage_for_level (level, NULL);
}

static World
world_new (int count, const char *still)
{
  World world = { .count = count, .boxes = g_new (PfBox, count) };
  PfActivationPlan plan = { .chunk_width = 320, .chunk_height = 320 };

  for (int i = 0; i < count; i++) {
    world.boxes[i] = box_of (i, count);
    pf_activation_plan_add (&plan, world.boxes[i], true);
  }
  world.activation = pf_activation_init (g_malloc0 (pf_activation_size (&plan)), &plan);
  for (int i = 0; i < count; i++)
    pf_activation_add (world.activation, i, world.boxes[i], PF_MEMBER_BRIDGE, PF_TAG_MOVES);
  pf_activation_settle (world.activation, AREA, NULL, NULL);
  world.stage = stage_of (&world, still);
  world.state = pf_state_new (world.stage, 1);
  return world;
}

static void
world_finish (World *world)
{
  int alone = 0;
  int in_game = 0;

  pf_activation_awake (world->activation, &alone);
  pf_activation_awake (world->stage->game->chunking->activation (world->stage, world->state),
                       &in_game);
  g_assert (alone == AWAKE && in_game == AWAKE + 1 && world->state->status == PF_PLAYING);
  g_free (world->boxes);
  g_free (world->activation);
  g_free (world->state);
  pf_stage_free (world->stage);
}

static void
tick_activation (void *data)
{
  World *world = data;

  for (int tick = 0; tick < TICKS; tick++) {
    const double step = world->tick++ / 50 % 2 ? -2 : 2;
    int count = 0;
    const int *awake = pf_activation_awake (world->activation, &count);

    for (int i = 0; i < count; i++) {
      world->boxes[awake[i]].x += step;
      pf_activation_move (world->activation, awake[i], &world->boxes[awake[i]]);
    }
    pf_activation_settle (world->activation, AREA, NULL, NULL);
  }
}

static void
tick_game (void *data)
{
  World *world = data;

  for (int tick = 0; tick < TICKS; tick++)
    pf_state_step (world->stage, world->state, (PfInput){ 0 }, NULL);
}

static void
test_every_object (void *data)
{
  World *world = data;
  int in_view = 0;

  for (int i = 0; i < world->count; i++)
    in_view += pf_box_overlaps (world->boxes[i], AREA);
  world->in_view = in_view;
}

static void
compare (const char *name, BenchWork *work, World *small, World *large, double scan)
{
  g_autofree char *label = g_strdup_printf ("%s, 1000 ticks among 1,000,000", name);
  const double among_few = bench_time (NULL, work, small, RUNS).best;
  const double among_many = bench_time (NULL, work, large, RUNS).best;

  bench_print_ratio (label, among_many, "among 1,000", among_few, 1 / 1.2);
  bench_print_ratio (label, among_many, "testing every object", scan * TICKS, 100);
}

int
main (void)
{
  World small = world_new (SMALL, "diamond");
  World large = world_new (LARGE, "diamond");
  World crowded = world_new (SMALL, "crate");
  const double scan = bench_time (NULL, test_every_object, &large, RUNS).best;

  bench_print_header ();
  compare ("activation", tick_activation, &small, &large, scan);
  compare ("platformer", tick_game, &small, &large, scan);
  bench_print_limit ("platformer, 1000 ticks of 250 walkers among 250 crates",
                     bench_time (NULL, tick_game, &crowded, RUNS).best, 0);
  world_finish (&crowded);
  world_finish (&small);
  world_finish (&large);
  return 0;
}
