/* How the runner cuts a level up and proves its joins, against plain ways of doing the same. */
#include "games/runner/joins.h"

#include "games/runner/finder.h"
#include "games/runner/route.h"
#include "games/runner/runner.h"
#include "mechanics/course.h"
#include "support/support.h"

enum {
  ROWS = 9,
  GROUND = 7,
};

static int
below (int end)
{
  return g_test_rand_int_range (0, end);
}

static PfRect
random_cells (int largest)
{
  return (PfRect){ below (200) - 100, below (200) - 100, 1 + below (largest), 1 + below (largest) };
}

/* Segments that lie anywhere, and overlap. */
static PfLevel *
scattered (int count)
{
  PfLevel *level = RUNNER (COURSE ("P."), 7, 2);

  level->infinite = true;
  for (int i = 0; i < count; i++)
    course_add (level, "segment", pf_segment_box (level, random_cells (70)));
  return level;
}

static int
times_found (PfFoundSegments found, int segment)
{
  int count = 0;

  for (int i = 0; i < found.length; i++)
    count += found.items[i] == segment;
  return count;
}

static void
test_finder_agrees_with_a_scan (void)
{
  for (int round = 0; round < 30; round++) {
    pf_auto const PfLevel *level = scattered (round * 2);
    g_autoptr (GArray) segments = pf_segments_find (level);
    g_autoptr (PfSegmentFinder) finder = pf_segment_finder_new (segments, level);

    for (int try = 0; try < 30; try++)
      for (int i = 0; i < (int)segments->len; i++) {
        const PfRect own = pf_segments_get (segments, i)->cells;
        const PfRect cells = random_cells (20);
        const PfPoint place = { try % 2 ? cells.x * 40 : nextafter (own.x * 40, -INFINITY),
                                cells.y * 40 };

        g_assert_cmpint (times_found (pf_segments_over (finder, cells), i), ==,
                         !pf_rect_is_empty (pf_rect_intersect (own, cells)));
        g_assert_cmpint (times_found (pf_segments_holding (finder, place), i), ==,
                         pf_box_contains (pf_segment_box (level, own), place));
      }
  }
}

static void
add_random_layers (PfLevel *level)
{
  for (int i = 0, group = 0; i < 12; i++) {
    const PfLayerKind kind =
        (PfLayerKind[]){ PF_LAYER_TILES, PF_LAYER_OBJECTS, PF_LAYER_GROUP }[below (3)];
    PfLayer *layer = pf_level_add_layer (level, below (3) ? group : 0, 0, pf_layer_new (kind, ""));

    layer->offset = (PfPoint){ below (200) - 100, below (200) - 100 };
    group = kind == PF_LAYER_GROUP ? layer->id : group;
    if (kind == PF_LAYER_TILES)
      pf_grid_fill (&layer->cells, random_cells (90), 1 + i);
    for (int j = 0; kind == PF_LAYER_OBJECTS && j < 40; j++) {
      PfObject *object = pf_level_add_object (level, layer->id, pf_object_new (PF_SHAPE_POINT));

      object->class_name = pf_text_new (j % 4 ? "diamond" : "door");
      object->x = below (8000) - 4000;
      object->y = below (8000) - 4000;
    }
  }
}

static void
check_cut_layer (const PfLayerWalk *walk, const PfLevel *cut, PfRect cells)
{
  const PfLayerWalk there = pf_level_locate (cut, walk->layer->id);
  const PfLayer *layer = there.layer != NULL ? there.layer : &(PfLayer){ 0 };
  const PfBox box = pf_segment_box (cut, cells);
  const PfRect area = pf_segment_cells_on (walk, cells);
  g_autofree uint32_t *gids = g_new (uint32_t, (size_t)area.width * area.height);
  g_auto (PfGrid) expected = { 0 };
  size_t count = 0;

  pf_grid_read (&walk->layer->cells, area, gids);
  pf_grid_write (&expected, area, gids);
  g_assert_true (pf_grid_equal (&layer->cells, &expected));
  PF_FOREACH (object, walk->layer->objects)
    if (g_str_equal (object->class_name, "player")
        || (g_str_equal (object->class_name, "diamond")
            && pf_box_contains (box, pf_segment_anchor (walk, object))))
      g_assert_true (count < layer->objects.length && layer->objects.items[count++] == object);
  g_assert_cmpuint (layer->objects.length, ==, count);
  if (there.layer != NULL) {
    g_assert_cmpint (there.depth, ==, walk->depth);
    g_assert_cmpfloat (there.offset.x, ==, walk->offset.x - box.x);
    g_assert_cmpfloat (there.offset.y, ==, walk->offset.y - (box.y + box.height));
  }
}

static void
test_cuts_hold_what_their_segments_do (void)
{
  for (int round = 0; round < 10; round++) {
    pf_auto PfLevel *level = scattered (12);

    add_random_layers (level);

    g_autoptr (GArray) segments = pf_segments_find (level);
    g_autoptr (GPtrArray) cuts = pf_runner_cut (level, segments, 0, NULL);
    for (int i = 0; i < (int)segments->len; i++)
      for (PfLayerWalk walk = pf_level_walk (level); pf_walk_next (&walk);)
        check_cut_layer (&walk, cuts->pdata[i], pf_segments_get (segments, i)->cells);
  }
}

static void
test_too_much_overlap_is_refused (void)
{
  PfLevel *level = RUNNER (COURSE ("P."), 7, 2);

  for (int i = 0; i < 3000; i++)
    course_add (level, i < 999 ? "segment" : "diamond", (PfBox){ 0, 0, 40, 40 });
  course_add (level, "diamond", (PfBox){ 0, 0, 40, 40 });
  course_assert_refused (level, "*segments overlap so much*");
}

/* Joins. */

static void
add_hazard (PfLevel *level, int x)
{
  static const char *const KINDS[] = { "walker", "crate", "spring", "wall", "flyer", "platform" };
  PfGrid *cells = &pf_level_edit_layer (level, COURSE_TILES)->cells;
  const int choice = below (11);

  if (choice < 6) {
    PfObject *object =
        course_add (level, KINDS[choice], (PfBox){ x * 40, (GROUND - 1) * 40, 40, 40 });

    course_set (&object->properties, "travel_x", below (400) - 200);
    course_set (&object->properties, "speed", below (9));
  } else if (choice < 8) {
    pf_grid_fill (cells, (PfRect){ x, GROUND, 1 + below (3), 2 }, 0);
  } else {
    pf_grid_fill (cells, (PfRect){ x, GROUND - 1 - below (2), 1 + below (3), 1 },
                  course_gid ("^#/"[choice - 8]));
  }
}

/* Segments of few widths, so that many end alike, with hazards up to their very edges. */
static PfLevel *
random_track (int count, int hazards)
{
  PfLevel *level = course_new (40, (const char *[]){ "", "", "", "", "", "", "P", NULL });

  level->infinite = true;
  course_set_text (&level->properties, "game", "runner");
  course_set (&level->properties, "run_speed", g_test_rand_double_range (6, 8));
  for (int i = 0; i < count; i++) {
    const PfRect cells = { i * 30, 0, 14 + 5 * below (2), ROWS };
    PfObject *mark = course_add (level, "segment", pf_segment_box (level, cells));

    course_set (&mark->properties, "min_distance", below (4) == 0 ? 300 : 0);
    pf_grid_fill (&pf_level_edit_layer (level, COURSE_TILES)->cells,
                  (PfRect){ cells.x, GROUND, cells.width, 2 }, course_gid ('#'));
    for (int j = below (hazards + 1); j > 0; j--)
      add_hazard (level, cells.x + 3 + below (cells.width - 3));
  }
  return level;
}

static bool
gets_through (const PfPair *pair, const PfReplay *replay)
{
  const PfTrackStage *stage = &pair->stage;
  g_autofree PfTrackState *state = (PfTrackState *)pf_state_new (&stage->base, replay->seed);

  for (size_t i = 0; i < replay->hold_count; i++)
    for (int tick = 0; tick < replay->holds[i].ticks; tick++)
      pf_state_step (&stage->base, &state->base, replay->holds[i].input, NULL);
  return state->base.status == PF_PLAYING
         && stage->hero.x + stage->hero.width + state->distance + stage->values[PF_RUNNER_RUN_SPEED]
                >= pair->end - PF_SKIN;
}

/* In the join's own level, a clear one's route is played and a blocked one is searched again. */
static void
check_join (const PfLevel *level, PfJoin join, const PfJoinResult *result)
{
  g_autoptr (GArray) segments = pf_segments_find (level);
  g_autoptr (PfStage) stage = course_stage (pf_join_level (level, join));
  const PfPair pair = { .stage = *(const PfTrackStage *)stage,
                        .end = 40.0
                               * (pf_segments_get (segments, join.from)->cells.width
                                  + pf_segments_get (segments, join.to)->cells.width) };
  g_autofree PfState *start = pf_state_new (stage, 1);
  g_autoptr (PfReplay) route = pf_join_replay (result);
  g_autoptr (PfReplay) plain = NULL;
  PfSearch search = { .stage = stage, .options = &(PfSolveOptions){ .seed = 1 } };

  if (result->verdict == PF_JOIN_CLEAR)
    g_assert_true (gets_through (&pair, route));
  else
    g_assert_false (pf_pair_route (&search, &pair, start, NULL, &plain));
}

static void
test_shared_routes_hold_for_each_join (void)
{
  const int count = 10;
  int shared = 0;

  for (int round = 0; round < (g_test_slow () ? 300 : 8); round++) {
    g_autoptr (PfStage) stage = course_stage (random_track (count, 3));
    g_autoptr (PfSolution) solution = pf_solve (stage, &(PfSolveOptions){ .seed = 1 });

    for (int i = 0; i < count * count * PF_PACES; i++) {
      const PfJoin join = pf_join_numbered (solution->detail, i);
      const PfJoinResult *result = pf_join_result (solution->detail, join);

      g_assert_cmpint (result->verdict, !=, PF_JOIN_UNTRIED);
      if (result->verdict != PF_JOIN_NEVER)
        check_join (stage->level, join, result);
      shared += result->lead != NULL;
    }
  }
  g_assert_cmpint (shared, >, 200);
}

static void
test_searches_grow_with_the_segments (void)
{
  const int count = 100;
  g_autoptr (PfStage) stage = course_stage (random_track (count, 0));
  g_autoptr (PfSolution) solution = pf_solve (stage, &(PfSolveOptions){ .seed = 1 });
  const PfJoinMatrix *matrix = solution->detail;

  /* At each of three speeds: alone, and after each of two widths and after the start. */
  g_assert_cmpint (solution->verdict, ==, PF_VERDICT_WON);
  g_assert_cmpuint (matrix->routes->len, <=, 3 * 4 * count);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/joins/finder", test_finder_agrees_with_a_scan);
  g_test_add_func ("/joins/cuts", test_cuts_hold_what_their_segments_do);
  g_test_add_func ("/joins/overlap", test_too_much_overlap_is_refused);
  g_test_add_func ("/joins/shared-routes", test_shared_routes_hold_for_each_join);
  g_test_add_func ("/joins/growth", test_searches_grow_with_the_segments);
  return g_test_run ();
}
